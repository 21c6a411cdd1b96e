/* The demo's director. It reads the world and sends commands, exactly as a player does. It plays
 * short acts, each a list of beats, in an order that varies with the seed. */
#pragma once

#include "app/demo/shots.h"
#include "app/script/app_command.h"

/* What a beat does, besides showing its shot. */
typedef enum {
    CUE_NONE,
    CUE_AIM_TARGET,
    CUE_FRESH_TARGET, /* resets the range, which aims at it */
    CUE_AIM_WATER,
    CUE_FIRE,
    CUE_SALVO,           /* a shot every so often, walking across the pond and on to the target */
    CUE_BARRAGE,         /* as many shots at the target as it takes to burst it */
    CUE_TOW,             /* a boat crosses the pond; the next fresh target clears it away */
    CUE_DRIPS,           /* if the rain makes too few rings, a fingertip makes more */
    CUE_STROKE,          /* a finger draws a curve through the water */
    CUE_NEXT_CONDITIONS, /* the weather turns and the hours run on */
    CUE_NEXT_SLIDE_WEATHER,
} Cue;

typedef struct {
    /* Of the world's time; 0 ends an act. If negative, it ends that long before a missile lands. */
    float seconds;
    Role role;
    Cue cue;
    float speed; /* 0 is full speed */
    bool glides; /* into its shot, instead of cutting */
    Scene scene;
} Beat;

enum { REEL_LENGTH = 11, DIRECTOR_COMMAND_CAPACITY = 16 };

typedef struct {
    Random random;
    bool fixed[SETTING_COUNT];     /* what it must leave alone */
    const Beat *reel[REEL_LENGTH]; /* a few minutes of acts, shuffled each time round */
    int next_act;
    uint32_t turns[ROLE_COUNT]; /* through each role's shots */

    const Beat *beat; /* NULL until it has taken over */
    int beat_ticks, beat_length;
    Shot shot;
    float shot_seconds; /* of the viewer's time */
    float speed;
    uint32_t days;
    float old_hour, new_hour; /* of the latest change of conditions */
    vec2s stroke[4];          /* the control points of the finger's curve */

    AppCommand *commands; /* of this step */
    int command_count;
} Director;

/* It leaves alone any scene, weather, ground or hour that is `asked` in the settings. */
void director_init(Director *director, const Settings *settings, uint64_t seed);
/* Takes over again from a visitor, whatever state they left the game in. */
void director_resume(Director *director);
/* Call once before each of the world's ticks, and apply the commands in order. Returns how many. */
int director_step(Director *director, const World *world,
                  AppCommand commands[DIRECTOR_COMMAND_CAPACITY]);
