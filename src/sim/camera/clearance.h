/* Keeps a camera out of things. */
#pragma once

#include "sim/world.h"

/* The lowest that an eye may be at a place: above the ground and the water. */
float clearance_over_ground(const World *world, vec3s place);
/* The same, but also above the props, the launcher, the target and the crates. It has no steps, so
 * an eye that is held above it rides smoothly over whatever is in its way. */
float clearance_floor(const World *world, vec3s place);
