#include "app/timestep.h"

#include "sim/units.h"

#include <SDL_stdinc.h>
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

bool timestep_next(Timestep *timestep, Nanoseconds *time, float speed, StepsDue *due) {
    int64_t tick_rate = progress_per_nanosecond(speed), camera_rate = progress_per_nanosecond(1);
    while (*time > 0) {
        due->tick = tick_rate > 0 && timestep->tick_left <= 0;
        due->camera = timestep->camera_left <= 0;
        if (due->tick) timestep->tick_left += WHOLE_STEP;
        if (due->camera) timestep->camera_left += WHOLE_STEP;
        if (due->tick || due->camera) return true;

        Nanoseconds spent = SDL_min(*time, time_for(timestep->camera_left, camera_rate));
        if (tick_rate > 0) spent = SDL_min(spent, time_for(timestep->tick_left, tick_rate));
        timestep->tick_left -= spent * tick_rate;
        timestep->camera_left -= spent * camera_rate;
        *time -= spent;
    }
    return false;
}

Nanoseconds timestep_time_for(const Timestep *timestep, int ticks, float speed) {
    return time_for(timestep->tick_left + ticks * WHOLE_STEP, progress_per_nanosecond(speed));
}

static float share_passed(int64_t left) {
    return left > 0 ? 1 - (float)left / (float)WHOLE_STEP : 1;
}

float timestep_tick_alpha(const Timestep *timestep) {
    return share_passed(timestep->tick_left);
}

float timestep_camera_alpha(const Timestep *timestep) {
    return share_passed(timestep->camera_left);
}
