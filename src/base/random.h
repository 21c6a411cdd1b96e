/* Seeded random numbers and Perlin noise, which are the same on every processor. */
#pragma once

#include <cglm/struct.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* A range to draw from. */
typedef struct {
    float low, high;
} Span;

/* Each system has its own stream, so that none disturbs the numbers of another. */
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
    STREAM_LIFE,
} RandomStream;

Random random_seeded(uint64_t seed, RandomStream stream);
/* As it would be after `count` draws. */
Random random_skipped(Random random, int count);

/* C leaves open the order in which arguments and initialisers are evaluated, and compilers differ:
 * draw at most one number in each statement. */
uint32_t random_bits(Random *random);
float random_between(Random *random, float low, float high);
float random_in_span(Random *random, Span span);
int random_below(Random *random, int limit);
vec3s random_in_ball(Random *random);

/* --- Perlin gradient noise, from integer arithmetic and polynomials alone. */

/* About -1 to 1, with features a unit apart. */
float noise(float x, float y);
/* Fractal Brownian motion (fBm): octaves of it, each half the size and half as strong as the last.
 */
float noise_fractal(float x, float y, int octaves);
