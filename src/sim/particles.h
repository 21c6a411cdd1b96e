/* Particles that share their physics, stored a field to an array so that a tick is vector code. */
#pragma once

#include "base/random.h"
#include "base/simd.h"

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
} ParticlePool;

/* Told where a particle crossed y = 0. It must not add to the pool being stepped. */
typedef void (*ParticleLanded)(void *listener, vec3s position, const ParticleLook *look);

bool particles_create(ParticlePool *pool, int capacity, ParticlePhysics physics);
void particles_free(ParticlePool *pool);
/* A full pool drops the newcomer and returns false. */
bool particles_add(ParticlePool *pool, const Particle *particle);
/* One tick: velocity, then position, then life; then the dead are removed. */
void particles_step(ParticlePool *pool, const Cpu *cpu, ParticleLanded landed, void *listener);
uint32_t particles_hash(const ParticlePool *pool, const Cpu *cpu, uint32_t hash);

/* Moves the particles on by a tick, and sets the pool's `dead` bits. The unused end of the last
 * block is moved too, and means nothing. */
typedef void ParticlesMove(const ParticlePool *pool);
KERNEL_DECLARE(ParticlesMove, particles_move);

/* --- An emitter is data: the ranges from which new particles are drawn at random. */

typedef struct {
    int count;
    float scatter;    /* they start within this distance of the source */
    float height;     /* the source's, above the given place */
    Span outward;     /* speed away from the source */
    bool flat;        /* scatter and outward speed are horizontal, which makes a ring */
    Span upward;      /* speed added on top */
    Span seconds;     /* of life */
    Span size;        /* radius in metres */
    float spin;       /* at most this many radians in a life, either way */
    vec3s colours[2]; /* each gets a mix of the two */
} Emitter;

/* The particles are spread evenly from one place to another, and also take on `velocity`. */
void emitter_emit(const Emitter *emitter, ParticlePool *pool, Random *random, vec3s from, vec3s to,
                  vec3s velocity);
