/* Turns the viewer's time into fixed steps: the world's ticks, which follow the game's speed, and
 * the camera's, which do not. It is all integers, so however time is cut into frames, the same
 * steps come in the same order.
 *
 * A step is taken as soon as time enters it, and frames then show how much of it has passed. */
#pragma once

#include "platform/system.h"

#include <stdbool.h>

/* All zeros is the start: both steps are complete. */
typedef struct {
    int64_t tick_left, camera_left;
} Timeline;

typedef struct {
    bool tick, camera;
} Beat;

/* Spends `time` until a step is due, and says which; false once it has all been spent. At a speed
 * of 0 only the camera steps. */
bool timeline_next(Timeline *timeline, Nanoseconds *time, float speed, Beat *beat);

/* How long the rest of this tick and `ticks` more will last for the viewer. */
Nanoseconds timeline_time_for(const Timeline *timeline, int ticks, float speed);

/* The share of each step that has passed, up to 1. */
float timeline_tick_alpha(const Timeline *timeline);
float timeline_camera_alpha(const Timeline *timeline);
