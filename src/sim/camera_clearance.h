/* Where an eye may be, so that its near plane cuts through nothing. */
#pragma once

#include "sim/world.h"

/* The lowest that an eye may be at a place: above the ground, or the pond's bed. */
float clearance_over_ground(const World *world, vec3s place);
/* The same, but also above the props, the launcher, the target and the crates. It has no steps, so
 * an eye that is held above it rides smoothly over whatever is in its way. */
float clearance_floor(const World *world, vec3s place);
/* The lowest for an eye that is to stay dry, and the highest for one that is to stay under. */
float clearance_over_water(const World *world, vec3s place);
float clearance_under_water(const World *world, vec3s place);

/* Above the floor, and clear of walls, bridges and the other structures. It may be under water. */
bool clearance_is_open(const World *world, vec3s place);
/* An open place at or near the eye. */
vec3s clearance_keep_out(const World *world, vec3s eye);
