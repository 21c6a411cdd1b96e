/* The demo's director. It reads the world and sends commands, exactly as a player does. It plays
 * the programme's visits in turn, and the acts of each in an order that varies with the seed. */
#pragma once

#include "app/demo/programme.h"
#include "app/script/app_command.h"

enum { DIRECTOR_COMMAND_CAPACITY = 24 };

typedef struct {
    bool fixed[SETTING_COUNT]; /* what it must leave alone */
    bool is_calm;              /* it fires nothing */
    float aspect;              /* of the window, which changes nothing but the lens */
    float fade;                /* to black, from 0 to 1, for whoever draws */

    Random random;
    const Visit *visit;
    const Beat *acts[VISIT_ACT_CAPACITY + 3]; /* of that, with its arrival and its departure */
    int next_act;

    const Beat *beat; /* NULL until it has taken over */
    int beat_ticks, beat_length;
    bool needs_shot;
    CameraShot shot;
    CameraShotLog log;
    float speed;
    float old_hour;  /* from which the hours run on */
    vec2s stroke[4]; /* the control points of the finger's curve */

    LevelSource puzzle;

    AppCommand *commands; /* of this step */
    int command_count;
} Director;

/* It leaves alone any scene, pond, weather, ground, hour or koi that is `asked` in the settings. */
void director_init(Director *director, const Settings *settings, uint64_t seed);
/* Takes over again from a visitor, whatever state they left the game in. */
void director_resume(Director *director);
/* Call once before each of the world's ticks, and apply the commands in order. Returns how many. */
int director_step(Director *director, const World *world,
                  AppCommand commands[DIRECTOR_COMMAND_CAPACITY]);
