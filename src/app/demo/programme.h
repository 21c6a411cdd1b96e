/* What the demo shows: a day of visits to the ponds, each a few acts, each a list of beats. */
#pragma once

#include "app/demo/shots.h"
#include "settings/settings.h"

/* What a beat does, besides showing its shot. */
typedef enum {
    CUE_NONE,
    CUE_AIM_TARGET,
    CUE_FRESH_TARGET, /* resets the range, which aims at it */
    CUE_AIM_WATER,
    CUE_FIRE,
    CUE_SALVO,    /* a few shots at the open water, each a little aside */
    CUE_BARRAGE,  /* as many shots at the target as it takes to burst it */
    CUE_TOWER,    /* toys are stacked on the target */
    CUE_FLOTILLA, /* and set afloat beside the open water */
    CUE_SOLVE,    /* the puzzle's stored solution; the beat ends with the attempt */
    CUE_TOW,      /* a boat crosses the pond */
    CUE_DRIPS,    /* if the rain makes too few rings, a fingertip makes more */
    CUE_FEED,     /* it touches one place again and again, which brings the koi up */
    CUE_STROKE,   /* it draws a curve through the water */
    CUE_LATER,    /* the weather turns and the hours run on */
    CUE_FADE_OUT,
    CUE_NEXT_VISIT, /* in the dark */
    CUE_NEXT_SLIDE_WEATHER,
} Cue;

typedef struct {
    /* Of the world's time; 0 ends an act. If negative, it ends that long before a missile lands. */
    float seconds;
    Role role;
    Cue cue;
    float speed; /* 0 is full speed */
} Beat;

typedef struct {
    float hour;
    Weather weather;
} Conditions;

enum { VISIT_ACT_CAPACITY = 6 };

typedef struct {
    Pond pond;
    Conditions conditions;
    const Beat *acts[VISIT_ACT_CAPACITY]; /* played in any order, up to the first NULL */
    Conditions later; /* if it has an hour, the visit ends by running on to it */
    Ground ground;
    Scene scene;
    const char *puzzle; /* a level of the campaign to solve, in place of the pond */
} Visit;

extern const Visit visits[];
extern const int visit_count;

/* How the demo begins, and how each visit begins and ends. */
extern const Beat act_opening[], act_arrival[], act_arrival_at_twilight[], act_later[],
    act_departure[];
/* In place of the opening or an arrival, where there is a puzzle. */
extern const Beat act_solve[];
/* In place of all that, when the scene is kept to the picture. */
extern const Beat act_slide_show[];
