/* What the demo shows: short acts, each a list of beats, in an order that varies with the seed. */
#pragma once

#include "app/demo/shots.h"

/* What a beat does, besides showing its shot. */
typedef enum {
    CUE_NONE,
    CUE_AIM_TARGET,
    CUE_FRESH_TARGET, /* mends it, and aims at it */
    CUE_AIM_WATER,
    CUE_FIRE,
    CUE_SALVO,     /* a shot every so often, walking across the pond and on to the target */
    CUE_DRIPS,     /* if the rain makes too few rings, a fingertip makes more */
    CUE_STROKE,    /* a finger draws a curve through the water */
    CUE_NEXT_MOOD, /* the weather turns and the hours run on */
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
} ActBeat;

enum { REEL_LENGTH = 9 };

/* A few minutes of acts. When they run out, they are shuffled and played again. */
typedef struct {
    const ActBeat *acts[REEL_LENGTH];
    int next;
} Reel;

extern const ActBeat act_opening[], act_slide_show[];

/* All zeros is a reel that has yet to be shuffled. */
const ActBeat *reel_next_act(Reel *reel, Random *random);
