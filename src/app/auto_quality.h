/* Chooses the quality for `--quality auto`, from how frames have gone.
 *
 * Late frames alone prove nothing, since a desktop may slow a covered window; and with vsync,
 * frames on time say nothing of what is to spare. So now and then a frame is also measured: timed
 * until the graphics card has finished it, without the wait for the display. A level that proves
 * too slow is tried once more, much later, and then not again, so the choice settles. */
#pragma once

#include "render/renderer.h"

typedef struct {
    float period;   /* what a frame may take */
    float interval; /* from the last frame to this one */
    float cost;     /* 0 unless this frame was measured */
    int pixels;
} FrameTiming;

/* All zeros is ready. Times are in seconds. */
typedef struct {
    struct {
        int frames, measured;
        float seconds, intervals, cheapest, dearest;
    } sample; /* the frames since the last verdict */
    int slow_samples, easy_samples;
    int failures[QUALITY_COUNT];
    int pixels; /* at which those were counted */
} AutoQuality;

bool auto_quality_wants_cost(const AutoQuality *chooser);
/* Returns the quality for the next frame. */
Quality auto_quality_update(AutoQuality *chooser, Quality quality, const FrameTiming *timing);
