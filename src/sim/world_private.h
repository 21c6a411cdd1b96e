/* Shared by the files that make up the world, and by nothing else. */
#pragma once

#include "sim/world.h"

/* world_step.c */
/* Adds an event of the step to come, and lets loose its particles. */
void world_report(World *world, Event event);
/* A tick of rain and of the particles in the air, with a ring for each that lands. */
void world_step_falling(World *world);

/* world_settings.c */
/* Puts in force the settings that go with a round's being on or off. */
bool world_enforce_settings(World *world, bool in_round);
bool world_resize_picture(World *world, int width, int height);

/* world_commands.c */
/* Carries out a drop, blob, wake or flatten. */
void world_stir(World *world, const Command *command);
/* Takes away the missiles, their particles and their marks. */
void world_clear_range(World *world);
