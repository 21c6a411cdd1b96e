/* What the demo's camera looks at, and how to find it in any pond. */
#pragma once

#include "sim/world.h"

typedef enum {
    SUBJECT_POND,
    SUBJECT_DEEP_WATER, /* anywhere well offshore */
    SUBJECT_SHALLOWS,
    SUBJECT_OPEN_WATER, /* where a deliberate miss comes down */
    SUBJECT_KOI,
    SUBJECT_SHOAL, /* the surface over some koi, which stays put */
    SUBJECT_DUCK,
    SUBJECT_LILY,
    SUBJECT_SPOUT,
    SUBJECT_BRIDGE,
    SUBJECT_LANTERN,
    SUBJECT_LAUNCHER,
    SUBJECT_MID_FLIGHT,
    SUBJECT_MISSILE,
    SUBJECT_TARGET,
    SUBJECT_BOAT,     /* the newest body */
    SUBJECT_FLOTILLA, /* the newest few */
} SubjectKind;

enum { FLOTILLA_SIZE = 7 };

typedef struct {
    SubjectKind kind;
    int index;      /* of a creature */
    vec3s position; /* when it was found */
    vec2s facing;   /* zero if it has no front */
} Subject;

bool subject_exists(SubjectKind kind, const World *world);
/* One that exists. Of several, it picks among those that are easy to see. */
Subject subject_find(SubjectKind kind, const World *world, Random *random);
/* Where it will be after a short time, as far as that can be known. */
vec3s subject_position(const Subject *subject, const World *world, float seconds);
/* Metres from the nearest bank or structure, for a place on the water. */
float subject_room(const World *world, vec3s place);
