/* Seeded random numbers that are the same on every processor. Each system has its own stream. */
#pragma once

#include <cglm/struct.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

typedef struct {
    float low, high;
} Span;

typedef enum {
    STREAM_RAIN,
    STREAM_TARGET,
    STREAM_EFFECTS,
    STREAM_ROUND,
    STREAM_SCENERY,
    STREAM_DIRECTOR,
    STREAM_SOUND,
    STREAM_LIGHTNING,
    STREAM_SHUFFLE,
} RandomStream;

Random random_seeded(uint64_t seed, RandomStream stream);

/* C leaves open the order in which arguments and initialisers are evaluated, and compilers differ:
 * draw at most one number in each statement. */
uint32_t random_bits(Random *random);
float random_between(Random *random, float low, float high);
int random_below(Random *random, int limit);
vec3s random_in_ball(Random *random);

/* --- Smooth noise from integer arithmetic and polynomials, so the same on every processor. */

/* About -1 to 1, with features a unit apart. */
float noise(float x, float y);
/* Octaves of it, each half the size and half as strong as the last. */
float noise_fractal(float x, float y, int octaves);
