#include "sim/world.h"

#include "base/hash.h"

#include <stdlib.h>

World *world_create(const WorldSettings *settings, uint64_t seed, const Cpu *cpu) {
    World *world = calloc(1, sizeof *world);
    if (!world) return NULL;
    world->seed = seed;
    world->cpu = *cpu;
    world->launcher = launcher_ready();
    target_init(&world->target, seed);
    if (effects_create(&world->effects, seed) && world_configure(world, settings)) return world;
    world_destroy(world);
    return NULL;
}

void world_destroy(World *world) {
    if (!world) return;
    water_free(&world->ripples);
    water_free(&world->swell);
    effects_free(&world->effects);
    free(world);
}

/* Only for values with no padding in them. */
#define HASH(hash, value) hash_bytes((hash), &(value), sizeof(value))

static uint32_t hash_round(const Round *round, uint32_t hash) {
    const int tally[] = {(int)round->phase, round->ticks_left, round->missiles_left,
                         round->score,      round->hits,       round->streak};
    hash = HASH(hash, tally);
    hash = HASH(hash, round->random);
    for (const Crate *crate = round->crates; crate < round->crates + CRATE_CAPACITY; crate++) {
        if (!crate->afloat) continue;
        hash = HASH(hash, crate->pose);
        hash = HASH(hash, crate->velocity);
    }
    return hash;
}

/* The hour and the ground are left out: they change only how things look. */
uint32_t world_hash(const World *world) {
    uint32_t hash = HASH(0, world->tick);
    hash = HASH(hash, world->weather.share);
    hash = HASH(hash, world->rain.random);
    hash = water_hash(&world->ripples, &world->cpu, hash);
    hash = water_hash(&world->swell, &world->cpu, hash);
    hash = HASH(hash, world->launcher);
    for (int i = 0; i < world->missile_count; i++) hash = HASH(hash, world->missiles[i]);
    hash = HASH(hash, world->target.bulge);
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        hash = particles_hash(&world->effects.pools[kind], &world->cpu, hash);
    return hash_round(&world->round, hash);
}
