/* Crates that float on the swell and drift about the pond. */
#pragma once

#include "base/random.h"
#include "ripple/water.h"

#include <cglm/struct.h>
#include <stdbool.h>

enum { CRATE_CAPACITY = 8 };

typedef struct {
    vec3s centre;
    vec3s up, front; /* unit axes, at right angles */
} BodyPose;

typedef struct {
    bool afloat; /* false for an empty slot */
    float size;  /* the cube's side */
    BodyPose pose, pose_before;
    vec3s velocity;

    vec3s course;  /* the level unit vector along which the current carries it */
    float speed;   /* of that current */
    vec3s rocking; /* how fast `up` is changing */
    float spin;    /* radians a second about `up` */
    int age;       /* in ticks */
} Crate;

/* Lets one bob up in open water. NULL if there is no room just now. */
Crate *crates_add(Crate crates[CRATE_CAPACITY], Random *random, float size, float speed);
void crates_step(Crate crates[CRATE_CAPACITY], const Water *swell);
/* Shoves them away from a splash, the nearest hardest. */
void crates_push(Crate crates[CRATE_CAPACITY], vec3s splash);
