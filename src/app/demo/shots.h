/* The demo's camera set-ups. Each plays a role, and most roles have several to choose from. */
#pragma once

#include "sim/world.h"

typedef enum {
    ROLE_SAME, /* the shot before carries on */
    ROLE_OVERVIEW,
    ROLE_VISTA,
    ROLE_RINGS,
    ROLE_LAUNCH,
    ROLE_RIDE,
    ROLE_FLIGHT,
    ROLE_ARC,
    ROLE_IMPACT,
    ROLE_DENTS,
    ROLE_SPLASH,
    ROLE_SWELL,
    ROLE_BOARDS,
    ROLE_WAKE,
    ROLE_COUNT,
} Role;

typedef struct {
    Role role;
    CameraMode camera; /* only the free one needs the fields after `subject` */
    vec3s subject;     /* unless the role follows a missile or a boat */
    vec3s from, to;    /* the eye drifts from one towards the other */
    vec2s place;       /* of the subject in a 16:9 frame, from -1 to 1 with y up */
    float lens;
} Shot;

/* Where a deliberate miss comes down. */
vec3s shot_miss(const World *world);
/* `turn` counts through a role's shots, passing over any that the scenery spoils. */
Shot shot_choose(Role role, uint32_t *turn, const World *world);
/* Where it will be after `seconds` of the world's time. */
vec3s shot_subject(const Shot *shot, const World *world, float seconds);
/* What moves the camera on by a tick, `seconds` of the viewer's time into the shot. */
Command shot_move(const Shot *shot, const World *world, float seconds, float speed);
