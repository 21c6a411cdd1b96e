#include "sim/particles/pool.h"

#include "sim/compute/blocks.h"
#include "sim/compute/hash.h"
#include "sim/particles/pool_kernel.h"
#include "sim/units.h"

#include <stdlib.h>

/* Position, velocity, life and fade: arrays that follow each other in one piece of memory. */
enum { FIELDS = 8 };

/* Calling on another thread takes about as long as moving this many particles. */
enum { THREAD_OVERHEAD_PARTICLES = 16 * 1024 };

typedef struct {
    const ParticlePool *pool;
    PoolMove *kernel;
} Move;

static int blocks_for(int count) {
    return round_up_to_block(count) / BLOCK;
}

/* An odd number of blocks, so that no two arrays compete for the same sets of the cache. */
static size_t field_length(int capacity) {
    return (size_t)(blocks_for(capacity) | 1) * BLOCK;
}

static float *field(const ParticlePool *pool, int index) {
    return pool->position[0] + index * field_length(pool->capacity);
}

bool pool_create(ParticlePool *pool, int capacity, ParticlePhysics physics) {
    size_t length = field_length(capacity);
    *pool = (ParticlePool){
        .physics = physics,
        .capacity = capacity,
        .position = {blocks_allocate(FIELDS * length)},
        .look = calloc(length, sizeof *pool->look),
        .dead = calloc(length / BLOCK, sizeof *pool->dead),
    };
    if (!pool->position[0] || !pool->look || !pool->dead) {
        pool_free(pool);
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        pool->position[axis] = field(pool, axis);
        pool->velocity[axis] = field(pool, 3 + axis);
    }
    pool->life = field(pool, 6);
    pool->fade = field(pool, 7);
    return true;
}

void pool_free(ParticlePool *pool) {
    blocks_free(pool->position[0]);
    free(pool->look);
    free(pool->dead);
    *pool = (ParticlePool){0};
}

bool pool_add(ParticlePool *pool, const Particle *particle) {
    if (pool->count == pool->capacity) return false;
    int index = pool->count++;
    for (int axis = 0; axis < 3; axis++) {
        pool->position[axis][index] = particle->position.raw[axis];
        pool->velocity[axis][index] = particle->velocity.raw[axis];
    }
    pool->life[index] = 1;
    pool->fade[index] = particle->fade;
    pool->look[index] = particle->look;
    return true;
}

static bool has_landed(const ParticlePool *pool, int index) {
    return pool->physics.lands && pool->position[1][index] <= 0 && pool->velocity[1][index] < 0;
}

/* Back along the last tick's path to y = 0, or to its start if all of it was lower. */
static vec3s landing_point(const ParticlePool *pool, int index) {
    float since = glm_min(pool->position[1][index] / pool->velocity[1][index], TICK_SECONDS);
    return (vec3s){{pool->position[0][index] - pool->velocity[0][index] * since, 0,
                    pool->position[2][index] - pool->velocity[2][index] * since}};
}

static void replace_with_last(ParticlePool *pool, int index) {
    int last = --pool->count;
    for (int i = 0; i < FIELDS; i++) field(pool, i)[index] = field(pool, i)[last];
    pool->look[index] = pool->look[last];
}

/* From the end, so that the particle which fills a gap is known to be alive. */
static void remove_dead(ParticlePool *pool, ParticleLanded landed, void *listener) {
    for (int block = blocks_for(pool->count) - 1; block >= 0; block--) {
        for (unsigned dead = pool->dead[block]; dead;) {
            int lane = 31 - __builtin_clz(dead), index = block * BLOCK + lane;
            dead ^= 1u << lane;
            if (index >= pool->count) continue;
            if (landed && has_landed(pool, index))
                landed(listener, landing_point(pool, index), &pool->look[index]);
            replace_with_last(pool, index);
        }
    }
}

static void move_part(void *work, int part, int parts) {
    const Move *move = work;
    int blocks = blocks_for(move->pool->count);
    move->kernel(move->pool, blocks * part / parts, blocks * (part + 1) / parts);
}

int pool_threads(const ParticlePool *pool, const Compute *compute) {
    return compute_parts(compute, pool->count, THREAD_OVERHEAD_PARTICLES);
}

void pool_step(ParticlePool *pool, const Compute *compute, ParticleLanded landed, void *listener) {
    Move move = {pool, KERNEL_PICK(pool_move, compute)};
    parallel_for(&compute->parallel, move_part, &move, pool_threads(pool, compute));
    pool->backwards = !pool->backwards;
    remove_dead(pool, landed, listener);
}

uint32_t pool_hash(const ParticlePool *pool, const Compute *compute, uint32_t hash) {
    hash = hash_bytes(hash, &pool->count, sizeof pool->count);
    if (pool->count == 0) return hash;
    for (int i = 0; i < FIELDS; i++)
        hash = hash_bulk(hash, field(pool, i), pool->count * sizeof(float), compute);
    return hash_bulk(hash, pool->look, pool->count * sizeof *pool->look, compute);
}
