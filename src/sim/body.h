/* The solid things that a shot can hit: targets, which stand on land, and crates, which float. */
#pragma once

#include "sim/pond.h"
#include "sim/target.h"

enum { CRATE_CAPACITY = 8, BODY_CAPACITY = TARGET_CAPACITY + CRATE_CAPACITY };

typedef enum { BODY_TARGET, BODY_CRATE } BodyKind;

typedef struct {
    vec3s centre;
    vec3s up, front; /* unit axes, at right angles */
} BodyPose;

/* How a crate moves with the current and the swell. */
typedef struct {
    vec3s course;  /* the level unit vector along which the current carries it */
    float speed;   /* of that current */
    vec3s rocking; /* how fast `up` is changing */
    float spin;    /* radians a second about `up` */
} Drift;

/* Each is a cube. */
typedef struct {
    uint32_t id; /* counts up from 1, and is never used again */
    BodyKind kind;
    int slot; /* the least number that no other of its kind had */
    int age;  /* in ticks */
    float size;
    BodyPose pose, pose_before;
    vec3s velocity;
    Drift drift;
} Body;

typedef struct {
    Body list[BODY_CAPACITY]; /* oldest first */
    int count;
    uint32_t last_id;
    Target targets[TARGET_CAPACITY]; /* their dents, by slot */
} Bodies;

/* Leaves only the level's targets, whole. */
void bodies_place_targets(Bodies *bodies, const Level *level, uint64_t seed);
/* Lets a crate bob up in open water. False if there is no room just now. */
bool bodies_add_crate(Bodies *bodies, const Terrain *terrain, Random *random, float size,
                      float speed);
/* NULL if it has gone. */
const Body *bodies_find(const Bodies *bodies, uint32_t id);
int bodies_count(const Bodies *bodies, BodyKind kind);
void bodies_remove(Bodies *bodies, uint32_t id);
void bodies_remove_crates(Bodies *bodies);

void bodies_step(Bodies *bodies, const Terrain *terrain, const Water *swell);
/* Shoves crates away from a splash, the nearest hardest. */
void bodies_push(Bodies *bodies, vec3s splash);
