/* Tells the user how far a recording has got and how long it will yet take. */
#pragma once

#include "platform/system.h"

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    bool in_place; /* a terminal gets one line that changes, and a log a line now and then */

    int frames;
    Nanoseconds started, shown; /* when the first frame was done, and the last line written */
    double done_at_start;
    int line_length; /* of a line that has not been ended */
} Progress;

/* After each frame. `done` is 0 to 1, or 0 if the length is not known. */
void progress_count_frame(Progress *progress, double done, Nanoseconds now);
/* After the last, from 0 to 1 again. */
void progress_finish(Progress *progress, double done, Nanoseconds now);
/* Leaves the cursor on a fresh line. */
void progress_end_line(Progress *progress);
