/* Joins the end of a video to its beginning. The first frames, the lead-in, are held back. After
 * the last, as many more are drawn, and fade into them. So the video ends on the very frame that
 * came before its first. Where the two stretches are alike already, the fade changes nothing. */
#pragma once

#include "asset/image/picture.h"
#include "base/file.h"

/* All zeros is none. Frames are counted from 0, at the start of the lead-in. */
typedef struct {
    int frames;     /* of the lead-in, and of the fade */
    int fade_start; /* 0 until the video's length is known */

    const char *name; /* for messages */
    char path[PATH_CAPACITY];
    FILE *pixels; /* of the lead-in, which may be too large for memory */
    float *sound;
    int sound_capacity, sound_count, sound_faded; /* pairs of samples */
} Crossfade;

/* `path` is a scratch file. Close it even if this fails. */
bool crossfade_open(Crossfade *crossfade, int frames, int fps, const char *path, const char *name,
                    Error *error);
void crossfade_close(Crossfade *crossfade);

static inline bool crossfade_holds_back(const Crossfade *crossfade, int frame) {
    return frame < crossfade->frames;
}

/* Every frame and all of its sound go through these in order, and may be changed. */
bool crossfade_pass_frame(Crossfade *crossfade, int frame, Picture *picture, Error *error);
void crossfade_pass_sound(Crossfade *crossfade, int frame, float *samples, int count);
