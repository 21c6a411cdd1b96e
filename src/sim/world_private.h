/* Shared by world.c, which sets the world up, and the other world_*.c, which play it. */
#pragma once

#include "sim/world.h"

/* Puts in force the settings that go with a round's being on or off. */
bool world_enforce_settings(World *world, bool in_round);
bool world_resize_picture(World *world, int width, int height);
/* Takes away the missiles, their particles and their decals. */
void world_clear_air(World *world);
void world_end_round(World *world);

/* A tick of rain and of the particles in the air, with a ring for each that lands. */
void world_step_particles(World *world);
/* Adds an event of the step to come, and lets loose its particles. */
void world_report(World *world, Event event);
/* The same, as an EventListener. */
void world_hear(void *world, Event event);

/* Brings the creatures' view of the world up to date, and returns it. */
const Habitat *world_habitat(World *world);

/* Leaves only the loose bodies that the level starts with, on a calm swell; or none, in a round.
 * In a puzzle, that begins an attempt. */
void world_reset_bodies(World *world);
void world_command_bodies(World *world, const Command *command);
void world_step_loose_bodies(World *world);

/* Launches the next shot, if there is one to take. */
void world_fire(World *world);
/* A tick of the missiles, and of the fuses that they have lit. */
void world_step_shots(World *world);
/* Lights a barrel, dooms a vase or swamps a boat. Other bodies take no harm. */
void world_damage(World *world, Body *body);
