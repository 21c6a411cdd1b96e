#include "sim/random.h"

/* The SplitMix64 generator: a counter, scrambled. */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

Random random_seeded(uint64_t seed, RandomStream stream) {
    return (Random){scramble(scramble(seed) + stream)};
}

uint32_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return (uint32_t)(scramble(random->state) >> 32);
}

float random_between(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_bits(random) >> 8) * 0x1p-24f);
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
