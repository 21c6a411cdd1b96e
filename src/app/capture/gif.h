/* What a GIF needs besides ffmpeg: fewer changes between its frames, and its parts joined. */
#pragma once

#include "asset/image/picture.h"

#include <stdio.h>

/* Temporal denoising: keeps a pixel of `held` as it was until it differs from the frame's by more
 * than the tolerance. Drifting clouds and dithering stir nearly every pixel a little, and a GIF
 * would pay for each of them in every frame. `held` is all zeros before the first. */
enum { DENOISE_TOLERANCE = 6 };
void gif_denoise(Picture *held, const Picture *frame);

/* Makes one GIF of several that have the same size and palette. */
typedef struct {
    FILE *stream;
    int fps;
    int frames; /* so far */
} GifJoiner;

/* A frame holds only what has changed. So each part after the first must begin with the last frame
 * of the one before, which is left out. False if the part is no whole GIF. */
bool gif_join(GifJoiner *joiner, FILE *part);
/* With a comment, which ffmpeg cannot write. */
void gif_end(GifJoiner *joiner, const char *comment);
