/* An emitter is data: the ranges from which new particles are drawn at random. */
#pragma once

#include "sim/particles/pool.h"
#include "sim/random.h"

typedef struct {
    float low, high;
} Range;

typedef struct {
    int count;
    float scatter;    /* they start within this distance of the source */
    float height;     /* the source's, above the given place */
    Range outward;    /* speed away from the source */
    bool level;       /* scatter and outward speed are horizontal, which makes a ring */
    Range upward;     /* speed added on top */
    Range seconds;    /* of life */
    Range size;       /* radius in metres */
    float spin;       /* at most this many radians in a life, either way */
    vec3s colours[2]; /* each gets a mix of the two */
} Emitter;

/* The particles are spread evenly from one place to another, and also take on `velocity`. */
void emitter_emit(const Emitter *emitter, ParticlePool *pool, Random *random, vec3s from, vec3s to,
                  vec3s velocity);
