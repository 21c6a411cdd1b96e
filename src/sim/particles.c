#include "sim/particles.h"

#include "base/hash.h"
#include "base/simd.h"
#include "sim/direction.h"
#include "sim/units.h"

#include <stdlib.h>

/* Position, velocity, life and fade: arrays that follow each other in one piece of memory. */
enum { FIELDS = 8 };

static int blocks_for(int count) {
    return simd_round_up(count) / SIMD_BLOCK;
}

/* An odd number of blocks, so that no two arrays compete for the same sets of the cache. */
static size_t field_length(int capacity) {
    return (size_t)(blocks_for(capacity) | 1) * SIMD_BLOCK;
}

static float *field(const ParticlePool *pool, int index) {
    return pool->position[0] + index * field_length(pool->capacity);
}

bool particles_create(ParticlePool *pool, int capacity, ParticlePhysics physics) {
    size_t length = field_length(capacity);
    *pool = (ParticlePool){
        .physics = physics,
        .capacity = capacity,
        .position = {simd_allocate(FIELDS * length)},
        .look = calloc(length, sizeof *pool->look),
        .dead = calloc(length / SIMD_BLOCK, sizeof *pool->dead),
    };
    if (!pool->position[0] || !pool->look || !pool->dead) {
        particles_free(pool);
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

void particles_free(ParticlePool *pool) {
    simd_free(pool->position[0]);
    free(pool->look);
    free(pool->dead);
    *pool = (ParticlePool){0};
}

bool particles_add(ParticlePool *pool, const Particle *particle) {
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
            int lane = 31 - __builtin_clz(dead), index = block * SIMD_BLOCK + lane;
            dead ^= 1u << lane;
            if (index >= pool->count) continue;
            if (landed && has_landed(pool, index))
                landed(listener, landing_point(pool, index), &pool->look[index]);
            replace_with_last(pool, index);
        }
    }
}

void particles_step(ParticlePool *pool, const Cpu *cpu, ParticleLanded landed, void *listener) {
    KERNEL_PICK(particles_move, cpu)(pool);
    remove_dead(pool, landed, listener);
}

uint32_t particles_hash(const ParticlePool *pool, const Cpu *cpu, uint32_t hash) {
    hash = hash_bytes(hash, &pool->count, sizeof pool->count);
    if (pool->count == 0) return hash;
    for (int i = 0; i < FIELDS; i++)
        hash = hash_bulk(hash, field(pool, i), pool->count * sizeof(float), cpu);
    return hash_bulk(hash, pool->look, pool->count * sizeof *pool->look, cpu);
}

void emitter_emit(const Emitter *emitter, ParticlePool *pool, Random *random, vec3s from, vec3s to,
                  vec3s velocity) {
    for (int i = 0; i < emitter->count; i++) {
        vec3s offset = random_in_ball(random);
        if (emitter->flat) offset.y = 0;
        vec3s direction = vec3_direction(offset);
        vec3s source = glms_vec3_lerp(from, to, ((float)i + 0.5f) / (float)emitter->count);
        source.y += emitter->height;

        Particle particle;
        particle.position =
            glms_vec3_muladds(emitter->flat ? direction : offset, emitter->scatter, source);
        particle.velocity =
            glms_vec3_muladds(direction, random_in_span(random, emitter->outward), velocity);
        particle.velocity.y += random_in_span(random, emitter->upward);
        particle.fade = 1 / random_in_span(random, emitter->seconds);
        particle.look.colour =
            glms_vec3_lerp(emitter->colours[0], emitter->colours[1], random_between(random, 0, 1));
        particle.look.size = random_in_span(random, emitter->size);
        particle.look.spin = random_between(random, -emitter->spin, emitter->spin);
        particle.look.seed = random_between(random, 0, 1);
        particles_add(pool, &particle);
    }
}
