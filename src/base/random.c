#include "base/random.h"

#include <cglm/util.h>

/* The SplitMix64 generator: a counter, scrambled. */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

Random random_seeded(uint64_t seed, RandomStream stream) {
    return (Random){scramble(scramble(seed) + stream)};
}

Random random_skipped(Random random, int count) {
    return (Random){random.state + (uint64_t)count * 0x9e3779b97f4a7c15U};
}

uint32_t random_bits(Random *random) {
    *random = random_skipped(*random, 1);
    return (uint32_t)(scramble(random->state) >> 32);
}

float random_between(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_bits(random) >> 8) * 0x1p-24f);
}

float random_in_span(Random *random, Span span) {
    return random_between(random, span.low, span.high);
}

int random_below(Random *random, int limit) {
    return (int)(((uint64_t)random_bits(random) * (uint64_t)limit) >> 32);
}

vec3s random_in_ball(Random *random) {
    vec3s point;
    do {
        for (int axis = 0; axis < 3; axis++) point.raw[axis] = random_between(random, -1, 1);
    } while (glms_vec3_norm2(point) > 1);
    return point;
}

/* The height at (x, y) of a randomly tilted plane through a lattice point. */
static float gradient_at(int column, int row, float x, float y) {
    uint32_t bits = (uint32_t)column * 0x8da6b343U + (uint32_t)row * 0xd8163841U + 0x68e31da4U;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
    return ((float)(bits >> 24) / 127.5f - 1) * x + ((float)(bits >> 16 & 255) / 127.5f - 1) * y;
}

float noise(float x, float y) {
    int column = (int)x - (x < 0), row = (int)y - (y < 0);
    x -= (float)column;
    y -= (float)row;
    float across = glm_smooth(x), down = glm_smooth(y);
    float near =
        glm_lerp(gradient_at(column, row, x, y), gradient_at(column + 1, row, x - 1, y), across);
    float far = glm_lerp(gradient_at(column, row + 1, x, y - 1),
                         gradient_at(column + 1, row + 1, x - 1, y - 1), across);
    return 1.7f * glm_lerp(near, far, down);
}

float noise_fractal(float x, float y, int octaves) {
    float sum = 0, amplitude = 0.7f;
    for (int octave = 0; octave < octaves; octave++) {
        sum += amplitude * noise(x, y);
        amplitude /= 2;
        /* Turning each octave hides the lattice. */
        float turned = 1.6f * x - 1.2f * y + 5.3f;
        y = 1.2f * x + 1.6f * y + 1.7f;
        x = turned;
    }
    return sum;
}
