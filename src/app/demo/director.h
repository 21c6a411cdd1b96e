/* The demo's director. It reads the world and sends commands, exactly as a player does. */
#pragma once

#include "app/demo/acts.h"
#include "app/demo/moods.h"
#include "settings/settings.h"

enum { DIRECTOR_COMMAND_CAPACITY = 16 };

typedef struct {
    Random random;
    bool fixed[SETTING_COUNT]; /* what it must leave alone */
    Reel reel;
    uint32_t turns[ROLE_COUNT]; /* through each role's shots */

    const ActBeat *beat; /* NULL until it has taken over */
    int beat_ticks, beat_length;
    Shot shot;
    float shot_seconds; /* of the viewer's time */
    float speed;
    Mood old_mood, mood;
    vec2s stroke[4]; /* the control points of the finger's curve */

    Command *commands; /* of this step */
    int command_count;
} Director;

/* It leaves alone any scene, weather, ground or hour that is `asked` in the settings. */
void director_init(Director *director, const Settings *settings, uint64_t seed);
/* Takes over again from a visitor, whatever state they left the game in. */
void director_resume(Director *director);
/* Call once before each of the world's ticks, and apply the commands in order. Returns how many. */
int director_step(Director *director, const World *world,
                  Command commands[DIRECTOR_COMMAND_CAPACITY]);
