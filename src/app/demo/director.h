/* The demo's director. It reads the world and sends commands, exactly as a player does. */
#pragma once

#include "app/settings/settings.h"

enum { DIRECTOR_COMMAND_CAPACITY = 16 };

typedef struct {
    Random random;
} Director;

/* It leaves alone any scene, weather, ground or hour that is `asked` in the settings. */
void director_init(Director *director, const Settings *settings, uint64_t seed);
/* Takes over again from a visitor, whatever state they left the game in. */
void director_resume(Director *director);
/* Call once before each of the world's ticks, and apply the commands in order. Returns how many. */
int director_step(Director *director, const World *world,
                  Command commands[DIRECTOR_COMMAND_CAPACITY]);
