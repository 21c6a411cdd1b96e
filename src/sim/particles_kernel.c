#include "base/simd_vector.h"
#include "sim/particles.h"
#include "sim/units.h"

#include <math.h>

/* A breath of air far too faint to see. In still air, drag would shrink a velocity until it was a
 * subnormal number, and those are slow. */
#define FAINTEST_PUSH 1e-20f

/* Gravity, then drag towards the wind, gathered into: velocity = keep * velocity + push. */
typedef struct {
    float keep, push[3];
    float floor; /* what falls below this has landed */
} Forces;

static Forces forces_of(const ParticlePhysics *physics) {
    Forces forces = {.keep = 1 - physics->drag, .floor = physics->lands ? 0 : -INFINITY};
    for (int axis = 0; axis < 3; axis++)
        forces.push[axis] = physics->drag * physics->wind[axis] + FAINTEST_PUSH;
    forces.push[1] -= forces.keep * physics->gravity * TICK_SECONDS;
    return forces;
}

/* Returns a bit for each lane that died. */
VECTOR_INLINE unsigned move_lanes(const ParticlePool *pool, const Forces *forces, int at) {
    Floats position[3], velocity[3];
    for (int axis = 0; axis < 3; axis++) {
        velocity[axis] = forces->keep * floats_load(pool->velocity[axis] + at) + forces->push[axis];
        position[axis] = floats_load(pool->position[axis] + at) + velocity[axis] * TICK_SECONDS;
    }
    Floats life = floats_load(pool->life + at) - floats_load(pool->fade + at) * TICK_SECONDS;
    for (int axis = 0; axis < 3; axis++) {
        floats_store(pool->velocity[axis] + at, velocity[axis]);
        floats_store(pool->position[axis] + at, position[axis]);
    }
    floats_store(pool->life + at, life);
    return ints_to_bits((life <= 0) | ((position[1] <= forces->floor) & (velocity[1] < 0)));
}

void KERNEL(particles_move)(const ParticlePool *pool) {
    /* The compiler can see that no store changes a copy, so its pointers stay in registers. */
    const ParticlePool arrays = *pool;
    const Forces forces = forces_of(&pool->physics);
    for (int block = 0; block * SIMD_BLOCK < arrays.count; block++) {
        unsigned dead = 0;
        for (int lane = 0; lane < SIMD_BLOCK; lane += LANES)
            dead |= move_lanes(&arrays, &forces, block * SIMD_BLOCK + lane) << lane;
        arrays.dead[block] = (uint16_t)dead;
    }
}
