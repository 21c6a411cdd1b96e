/* An emitter is data: the ranges from which new particles are drawn at random. */
#pragma once

#include "sim/particles/pool.h"
#include "sim/random.h"

typedef struct {
    float low, high;
} Span;

typedef struct {
    int count;
    float scatter;    /* they start within this distance of the source */
    float height;     /* the source's, above the given place */
    Span outward;     /* speed away from the source */
    bool level;       /* scatter and outward speed are horizontal, which makes a ring */
    Span upward;      /* speed added on top */
    Span seconds;     /* of life */
    Span size;        /* radius in metres */
    float spin;       /* at most this many radians in a life, either way */
    vec3s colours[2]; /* each gets a mix of the two */
} Emitter;

/* The particles are spread evenly from one place to another, and also take on `velocity`. */
void emitter_emit(const Emitter *emitter, ParticlePool *pool, Random *random, vec3s from, vec3s to,
                  vec3s velocity);
