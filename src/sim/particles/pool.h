/* Particles that share their physics, stored a field to an array so that a tick is vector code. */
#pragma once

#include "sim/compute/compute.h"

#include <cglm/struct.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    float gravity; /* m/s² downwards; negative for what rises */
    float drag;    /* share of the speed through the air lost a tick */
    float wind[3]; /* the air's velocity */
    bool lands;    /* dies on falling to y = 0, and is reported */
} ParticlePhysics;

/* What a tick never touches. */
typedef struct {
    vec3s colour; /* linear */
    float size;   /* radius in metres */
    float spin;   /* radians over a whole life */
    float seed;   /* 0 to 1: picks a sprite, an axis and a starting angle */
} ParticleLook;

typedef struct {
    vec3s position, velocity;
    float fade; /* life runs from 1 to 0, by this much a second */
    ParticleLook look;
} Particle;

/* The first `count` of each array are alive, in no particular order. */
typedef struct {
    ParticlePhysics physics;
    int count, capacity;
    float *position[3], *velocity[3], *life, *fade;
    ParticleLook *look;

    uint16_t *dead; /* during a tick, a bit for each particle */
    bool backwards; /* which way the next tick runs through the arrays */
} ParticlePool;

/* Told where a particle crossed y = 0. It must not add to the pool being stepped. */
typedef void (*ParticleLanded)(void *listener, vec3s position, const ParticleLook *look);

bool pool_create(ParticlePool *pool, int capacity, ParticlePhysics physics);
void pool_free(ParticlePool *pool);
/* A full pool drops the newcomer and returns false. */
bool pool_add(ParticlePool *pool, const Particle *particle);
/* One tick: velocity, then position, then life; then the dead are removed. */
void pool_step(ParticlePool *pool, const Compute *compute, ParticleLanded landed, void *listener);
/* How many threads a tick is shared between. */
int pool_threads(const ParticlePool *pool, const Compute *compute);
uint32_t pool_hash(const ParticlePool *pool, const Compute *compute, uint32_t hash);
