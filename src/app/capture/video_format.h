/* What ffmpeg is told for each kind of film.
 *
 * Every film takes two runs. The first packs the frames as they come into a scratch file. The
 * second joins that with a companion that is only complete at the end: the sound, or a GIF's
 * palette. So one pipe is enough, and neither run holds more than a few frames however long the
 * film is. */
#pragma once

#include <stdbool.h>

/* Arguments are separated by spaces. */
typedef struct {
    const char *extension;
    int default_fps;
    int fastest_fps;  /* that players keep to; 0 for any */
    bool has_sound;   /* as its companion */
    bool even_sides;  /* players need them */
    bool holds_still; /* a pixel costs nothing only if it is exactly as in the frame before */

    const char *filters;       /* on the way into the first run */
    const char *pack;          /* how the first run writes the scratch file */
    const char *scratch_type;  /* which both runs must agree on */
    const char *write_palette; /* the first run's second output, if any */
    const char *read_companion;
    const char *join; /* how the second run writes the film */
} VideoFormat;

/* By the ending, in any letter case. NULL if it is none of ours. */
const VideoFormat *video_format_for(const char *path);
