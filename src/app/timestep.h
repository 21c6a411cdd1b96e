/* The fixed timestep. It turns the viewer's time into steps: the world's ticks, which follow the
 * game's speed, and the camera's, which do not. It is all integers, so however time is cut into
 * frames, the same steps come in the same order.
 *
 * A step is taken as soon as time enters it, and frames then show how much of it has passed. */
#pragma once

#include "platform/system.h"

#include <stdbool.h>

/* All zeros is the start: both steps are complete. */
typedef struct {
    int64_t tick_left, camera_left;
} Timestep;

typedef struct {
    bool tick, camera;
} StepsDue;

/* Spends `time` until a step is due, and says which; false once it has all been spent. At a speed
 * of 0 only the camera steps. */
bool timestep_next(Timestep *timestep, Nanoseconds *time, float speed, StepsDue *due);

/* How long the rest of this tick and `ticks` more will last for the viewer. */
Nanoseconds timestep_time_for(const Timestep *timestep, int ticks, float speed);

/* The share of each step that has passed, up to 1. */
float timestep_tick_alpha(const Timestep *timestep);
float timestep_camera_alpha(const Timestep *timestep);
