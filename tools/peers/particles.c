/* The textbook's particles: an array of records, each of which is born again where it dies. They
 * are the game's spray, with the same forces and as many random draws from the same generator. */
#include "timing.h"

#include <stdint.h>
#include <stdlib.h>

enum { PARTICLES_PER_TRIAL = 10000000 };

#define TICK (1.0f / 60)
#define GRAVITY 9.81f
#define DRAG 0.004f

typedef struct {
    float position[3], velocity[3], life, fade;
    float shade, size, spin, seed;
} Particle;

typedef struct {
    Particle *particles;
    int count, births;
    uint64_t random;
} Fountain;

/* SplitMix64. */
static float between(uint64_t *random, float low, float high) {
    uint64_t bits = *random += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return low + (high - low) * ((float)((bits ^ (bits >> 31)) >> 40) * 0x1p-24f);
}

static Particle new_drop(uint64_t *random) {
    float x, y, z;
    do {
        x = between(random, -1, 1);
        y = between(random, -1, 1);
        z = between(random, -1, 1);
    } while (x * x + y * y + z * z > 1);
    float scale = 1 / sqrtf(x * x + z * z + 1e-12f);
    float outward = scale * between(random, 0.4f, 2.9f), upward = between(random, 1.6f, 5.4f);
    Particle drop = {.position = {0.2f * scale * x, 0.06f, 0.2f * scale * z},
                     .velocity = {outward * x, upward, outward * z},
                     .life = 1};
    drop.fade = 1 / between(random, 2.9f, 3.1f);
    drop.shade = between(random, 0, 1);
    drop.size = between(random, 0.003f, 0.008f);
    drop.spin = between(random, -1, 1);
    drop.seed = between(random, 0, 1);
    return drop;
}

static void step(void *state) {
    Fountain *fountain = state;
    for (int i = 0; i < fountain->count; i++) {
        Particle *drop = &fountain->particles[i];
        if (drop->life <= 0 || drop->position[1] <= 0) {
            *drop = new_drop(&fountain->random);
            fountain->births++;
        }
        drop->velocity[1] -= GRAVITY * TICK;
        for (int axis = 0; axis < 3; axis++) {
            drop->velocity[axis] *= 1 - DRAG;
            drop->position[axis] += drop->velocity[axis] * TICK;
        }
        drop->life -= drop->fade * TICK;
    }
}

int main(int argc, char **argv) {
    for (int argument = 1; argument < argc; argument++) {
        int count = size_from(argv[argument]);
        Fountain fountain = {calloc(count, sizeof(Particle)), count};
        if (!fountain.particles) abort();
        int ticks = PARTICLES_PER_TRIAL / fountain.count;
        double ms = time_steps(step, &fountain, ticks);
        report("particles", fountain.count, ms, (double)fountain.births / TRIALS / ticks);
        free(fountain.particles);
    }
}
