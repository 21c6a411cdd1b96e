/* Reads the raw frames that ffmpeg writes to a pipe as Matroska. Unlike bare pixels, that tells
 * their size, their colours and the time of each, however uneven those times are. */
#pragma once

#include "platform/process.h"
#include "platform/system.h"

/* Numbers that are not given are 0. */
typedef struct {
    int width, height;
    int display_width, display_height; /* only their ratio counts */
    int matrix, transfer, primaries;   /* as ITU-T H.273 numbers them */
    bool is_interlaced;
    Nanoseconds frame_length; /* the usual one */
} MatroskaTrack;

/* Start with all but the source zero. */
typedef struct {
    Process *source;
    MatroskaTrack track; /* complete from the first frame on */
    int64_t cluster_milliseconds;
} Matroska;

/* Reads up to the next frame's bytes, which the caller must then read or skip. False at the end. */
bool matroska_next_frame(Matroska *matroska, Nanoseconds *time, uint64_t *size);
bool matroska_skip(Matroska *matroska, uint64_t size);
