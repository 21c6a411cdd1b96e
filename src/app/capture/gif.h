/* A GIF, from frames and the palette that ffmpeg finds for them. That is only known at the end, so
 * until then each frame's changes wait in a scratch file.
 *
 * ffmpeg could do the rest too, with the same pixels. But it looks up every pixel of every frame,
 * on one core, which takes longer than all the other steps of a recording together. */
#pragma once

#include "app/capture/progress.h"
#include "asset/image/picture.h"

#include <stdio.h>

/* Temporal denoising: keeps a pixel of `held` as it was until it differs from the frame's by more
 * than the tolerance. Drifting clouds and dithering stir nearly every pixel a little, and a GIF
 * would pay for each of them in every frame. `held` is all zeros before the first. */
enum { DENOISE_TOLERANCE = 6 };
void gif_denoise(Picture *held, const Picture *frame);

/* Appends the pixels of `frame` that differ from those of `written`, which it then makes the same.
 * That is all zeros before the first. */
void gif_write_changes(FILE *changes, Picture *written, const Picture *frame);

/* Red, green, blue and alpha. The last is not used: its number stands for "unchanged". */
enum { GIF_COLOURS = 256 };
typedef uint8_t GifPalette[GIF_COLOURS][4];

typedef struct {
    int width, height, fps, frames;
    FILE *changes;
    GifPalette palette;
    const char *comment;
    Progress *progress; /* or NULL */
} GifDesc;

/* The message is the cause alone. It is for the caller to check the stream. */
bool gif_write(FILE *stream, const GifDesc *desc, Error *error);
