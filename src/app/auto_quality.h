/* Chooses the quality and the render scale where they are `auto`, from how frames have gone.
 *
 * Late frames alone prove nothing, since a desktop may slow a covered window; and with vsync,
 * frames on time say nothing of what is to spare. So now and then a frame is also measured: timed
 * until the graphics card has finished it, without the wait for the display.
 *
 * The scale gives way first, since a step of it is hardly seen and compiles nothing. Whatever has
 * proved too slow waits longer before it is tried again, so the choice settles. */
#pragma once

#include "render/renderer.h"

/* Times are in seconds. */
typedef struct {
    float period;   /* what a frame may take */
    float interval; /* from the last frame to this one */
    float cost;     /* 0 unless this frame was measured */
    int width, height;
    bool keeps_quality, keeps_scale; /* the one that is not `auto` */
} FrameTiming;

typedef struct {
    Quality quality;
    int scale_steps;

    struct {
        int frames, measured;
        float seconds, intervals, cheapest, dearest;
    } sample; /* the frames since the last verdict */
    struct {
        int slow, roomy, easy;
    } streak; /* of samples, since the last change */
    struct {
        int of_quality[QUALITY_COUNT], of_scale;
        int pixels; /* at which they were counted */
    } failures;
} AutoQuality;

/* The first guess, for a window of that height. */
AutoQuality auto_quality_start(bool is_slow_machine, int height);
bool auto_quality_wants_cost(const AutoQuality *chooser);
void auto_quality_update(AutoQuality *chooser, const FrameTiming *timing);
float auto_quality_scale(const AutoQuality *chooser);
