/* The demo's camera work. Each role has a few set-ups, which say how far from a subject the eye is
 * and how it moves, but not where it stands. That is searched for in the pond as it is: in the
 * open, with water and scenery in the frame, and unlike any shot of the last ten minutes. */
#pragma once

#include "app/demo/subjects.h"

typedef enum {
    ROLE_SAME, /* the shot before carries on */
    ROLE_OVERVIEW,
    /* The place */
    ROLE_ARRIVAL,
    ROLE_VISTA,
    ROLE_RINGS,
    ROLE_CAUSTICS,
    ROLE_LANDMARK,
    ROLE_SPOUT,
    /* What lives there */
    ROLE_KOI,
    ROLE_FEEDING,
    ROLE_DUCKS,
    ROLE_LILIES,
    /* At the surface and under it */
    ROLE_SPLIT,
    ROLE_DESCENT,
    ROLE_DIVE,
    ROLE_WINDOW,
    ROLE_FROM_BELOW,
    /* The toys, from here to the end */
    ROLE_LAUNCH,
    ROLE_RIDE,
    ROLE_FLIGHT,
    ROLE_ARC,
    ROLE_IMPACT,
    ROLE_BOARDS,
    ROLE_TOWER,
    ROLE_SPLASH,
    ROLE_SPLASH_SPLIT,
    ROLE_SWELL,
    ROLE_FLOTILLA,
    ROLE_WAKE,
    ROLE_COUNT,
} Role;

static inline bool role_shows_toys(Role role) {
    return role >= ROLE_LAUNCH;
}

typedef struct Setup Setup;

typedef struct {
    Role role;
    CameraMode camera; /* only the free one needs the fields after `subject` */
    Subject subject;
    const Setup *setup;
    float bearing; /* of the eye from the subject at first, in radians right of -Z */
    float side;    /* -1 mirrors the set-up */
    float scale;   /* of its distances */

    float seconds;      /* of the viewer's time */
    vec3s anchor, gaze; /* what the eye moves round and what it looks at, which trail the subject */
    vec3s anchor_goal;
    vec3s aside; /* how far the eye has given way to creatures */
} CameraShot;

/* How a shot began. */
typedef struct {
    uint32_t terrain_id;
    uint64_t tick;
    vec3s eye, forward;
} Take;

/* More than ten minutes have. */
enum { TAKE_CAPACITY = 192 };

typedef struct {
    Random random;
    uint32_t turns[ROLE_COUNT]; /* through each role's set-ups */
    Take takes[TAKE_CAPACITY];
    int next_take;
} CameraShotLog;

CameraShotLog shot_log_start(Random *random);
/* False if the pond has nothing for that role to look at. */
bool shot_is_possible(Role role, const World *world);
CameraShot shot_choose(Role role, CameraShotLog *log, const World *world);
/* Moves on by a tick at that speed of the world, and returns what moves the camera. */
Command shot_step(CameraShot *shot, const World *world, float speed, float aspect);
/* What should be in the frame. */
vec3s shot_subject(const CameraShot *shot, const World *world);
