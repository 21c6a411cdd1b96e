/* What a missile's nose runs into between one tick and the next. */
#pragma once

#include "sim/event.h"
#include "sim/round.h"

typedef struct {
    EventType type; /* hit, crate, splash or ground */
    vec3s position;
    int crate; /* which one, if a crate */
} Contact;

/* The height of the target, a boulder, the ground or the calm water, whichever is uppermost. */
float collision_top(float x, float z);
/* The target as it was before any hit: its dents do not count. */
BodyPose collision_target_cube(void);
/* The share of a line that comes before it enters a cube; infinite if it never does. */
float collision_sweep_cube(vec3s from, vec3s to, const BodyPose *cube, float half_side);
/* Finds the first thing on a straight line, however long. False if the way is clear. */
bool collision_sweep(vec3s from, vec3s to, const Crate crates[CRATE_CAPACITY], Contact *contact);
