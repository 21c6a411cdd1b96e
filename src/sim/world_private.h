/* Shared by world.c, which sets the world up, and world_step.c, which plays it. */
#pragma once

#include "sim/world.h"

/* Puts in force the settings that go with a round's being on or off. */
bool world_enforce_settings(World *world, bool in_round);
bool world_resize_picture(World *world, int width, int height);
/* Takes away the missiles, their particles and their decals. */
void world_clear_air(World *world);
void world_end_round(World *world);

/* A tick of rain and of the particles in the air, with a ring for each that lands. */
void world_step_falling(World *world);
