#include "app/timeline.h"

#include "sim/units.h"

#include <math.h>

/* Progress is counted so finely that a nanosecond, at any speed, is a whole amount of it. */
enum { SPEED_STEPS = 10000 };
#define WHOLE_STEP (SECOND * SPEED_STEPS)

static int64_t progress_per_nanosecond(float speed) {
    return TICKS_PER_SECOND * (int64_t)ceilf(speed * SPEED_STEPS);
}

static Nanoseconds time_for(int64_t progress, int64_t rate) {
    return (progress + rate - 1) / rate;
}

static Nanoseconds shorter(Nanoseconds a, Nanoseconds b) {
    return a < b ? a : b;
}

bool timeline_next(Timeline *timeline, Nanoseconds *time, float speed, Beat *beat) {
    int64_t tick_rate = progress_per_nanosecond(speed), camera_rate = progress_per_nanosecond(1);
    while (*time > 0) {
        beat->tick = tick_rate > 0 && timeline->tick_left <= 0;
        beat->camera = timeline->camera_left <= 0;
        if (beat->tick) timeline->tick_left += WHOLE_STEP;
        if (beat->camera) timeline->camera_left += WHOLE_STEP;
        if (beat->tick || beat->camera) return true;

        Nanoseconds spent = shorter(*time, time_for(timeline->camera_left, camera_rate));
        if (tick_rate > 0) spent = shorter(spent, time_for(timeline->tick_left, tick_rate));
        timeline->tick_left -= spent * tick_rate;
        timeline->camera_left -= spent * camera_rate;
        *time -= spent;
    }
    return false;
}

Nanoseconds timeline_time_for(const Timeline *timeline, int ticks, float speed) {
    return time_for(timeline->tick_left + ticks * WHOLE_STEP, progress_per_nanosecond(speed));
}

static float share_passed(int64_t left) {
    return left > 0 ? 1 - (float)left / (float)WHOLE_STEP : 1;
}

float timeline_tick_alpha(const Timeline *timeline) {
    return share_passed(timeline->tick_left);
}

float timeline_camera_alpha(const Timeline *timeline) {
    return share_passed(timeline->camera_left);
}
