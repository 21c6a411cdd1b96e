/* Every particle on the range, and the emitters that turn events into them. */
#pragma once

#include "base/random.h"
#include "sim/event.h"
#include "sim/particles.h"
#include "sim/terrain.h"

typedef enum {
    PARTICLE_FLAME,
    PARTICLE_TRAIL,
    PARTICLE_FIRE,
    PARTICLE_SMOKE,
    PARTICLE_DUST,
    PARTICLE_STEAM,
    PARTICLE_MIST,
    PARTICLE_SPARK,
    PARTICLE_DEBRIS,
    PARTICLE_SPRAY,
    PARTICLE_BLOB,
    PARTICLE_BUBBLE,
    PARTICLE_RAIN,
    PARTICLE_KIND_COUNT,
} ParticleKind;

typedef struct {
    ParticlePool pools[PARTICLE_KIND_COUNT];
    Random random;
} Effects;

bool effects_create(Effects *effects, uint64_t seed);
void effects_free(Effects *effects);
void effects_clear(Effects *effects);
int effects_count(const Effects *effects);
uint32_t effects_hash(const Effects *effects, const Cpu *cpu, uint32_t hash);

/* Told of each thing that falls into the water, and each bubble that pops, with its radius. */
typedef void (*EffectsLanded)(void *listener, vec3s position, ParticleKind kind, float size);
void effects_step(Effects *effects, const Terrain *terrain, const Cpu *cpu, EffectsLanded landed,
                  void *listener);

/* Flame and trail along the path that a nozzle took in one tick. */
void effects_exhaust(Effects *effects, vec3s from, vec3s to);
/* The burst that belongs to an event, if any does. */
void effects_react(Effects *effects, const Event *event);
/* The spray round a body of that size that meets the water at that speed. */
void effects_plunge(Effects *effects, vec3s place, float size, float speed);
/* A few bubbles from a place under the water. */
void effects_breathe(Effects *effects, vec3s place, int count);
/* For each tick of a living pond: now and then the bed lets go a string of bubbles. */
void effects_seep(Effects *effects, const Terrain *terrain);
