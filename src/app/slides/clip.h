/* A video file that plays as a slide, round and round. A thread of its own keeps a few frames
 * ready, and its owner takes whichever is due. */
#pragma once

#include "app/slides/fit.h"
#include "platform/system.h"

typedef struct {
    const char *path;
    SlideLayout layout;
    Nanoseconds start;
    /* For the decoder, so that every frame comes at its time. Otherwise late ones are dropped. */
    bool wait;
} ClipDesc;

typedef struct Clip Clip;

/* Returns once the first frame is ready, so it is not for the thread that draws. */
Clip *clip_open(const ClipDesc *desc, Error *error);
/* NULL is allowed. */
void clip_close(Clip *clip);

/* The frame for the clip's present time, unless that has been taken already. It lasts until the
 * next call. */
const Picture *clip_take_frame(Clip *clip);
/* With `stops_at_end`, one that has not yet gone round stays on its last frame. */
void clip_advance(Clip *clip, Nanoseconds elapsed, bool stops_at_end);
/* From its beginning. */
Nanoseconds clip_position(Clip *clip);
bool clip_has_reached_end(Clip *clip);
/* True at most once, for damage that was met on the way. */
bool clip_take_problem(Clip *clip, Error *problem);

/* Adds its sound for the time of the last clip_advance, which was `count` pairs of samples long.
 * Unless the clip may wait, its sound begins a quarter of a second after the first call. */
void clip_mix_sound(Clip *clip, float *samples, int count, float gain);
