/* All on the range that is only for show: particles, splashes, fires and debris, and the emitters
 * that turn events into them. Nothing here moves a body or changes a score. */
#pragma once

#include "base/random.h"
#include "sim/debris.h"
#include "sim/event.h"
#include "sim/particles.h"
#include "sim/splash.h"
#include "sim/terrain.h"

typedef enum {
    PARTICLE_FLAME, /* a rocket's */
    PARTICLE_TRAIL,
    PARTICLE_FIRE,  /* a fireball's billows */
    PARTICLE_FLARE, /* tongues of flame round those */
    PARTICLE_BLAZE, /* and on a target */
    PARTICLE_FUME,  /* behind a burning splinter */
    PARTICLE_SMOKE, /* what a fireball tears into */
    PARTICLE_WISP,  /* the stem that rises from what smoulders */
    PARTICLE_DUST,
    PARTICLE_STEAM,
    PARTICLE_MIST,
    PARTICLE_SPARK,
    PARTICLE_EMBER,
    PARTICLE_DEBRIS, /* chips and clods */
    PARTICLE_SHARD,
    PARTICLE_CONFETTI,
    PARTICLE_STAR, /* from a goal that is met */
    PARTICLE_SPRAY,
    PARTICLE_BLOB, /* a drop that is large enough to show its shape */
    PARTICLE_BUBBLE,
    PARTICLE_RAIN,
    PARTICLE_KIND_COUNT,
} ParticleKind;

/* Where a missile exploded. Its hot air rolls up as a vortex ring, and its shock runs outwards. */
typedef struct {
    vec3s centre;
    int age, lifetime; /* in ticks. One on a target smoulders on */
} Fire;

enum { SPLASH_CAPACITY = 256, FIRE_CAPACITY = 16, SHARD_CAPACITY = 96, CONFETTI_CAPACITY = 480 };
/* After a win, fireworks burst on a beat of so many ticks, and burn for so many seconds. */
enum { FIREWORK_COUNT = 6, FIREWORK_TICKS = 26, CELEBRATION_TICKS = 320 };
#define FIREWORK_SECONDS 1.5f

typedef struct {
    ParticlePool pools[PARTICLE_KIND_COUNT];
    Splash splashes[SPLASH_CAPACITY];
    Fire fires[FIRE_CAPACITY]; /* oldest first */
    int splash_count, fire_count;
    int celebration_left; /* in ticks */
    vec3s confetti_source;
    Debris debris;
    Random random;
} Effects;

#define SHOCK_SECONDS 1.1f

/* How far a fire's shock has run over the water. */
static inline float shock_radius(float seconds) {
    return 0.8f + 8.5f * seconds / (0.75f + seconds);
}

/* The middle of a fire's vortex ring. */
static inline vec3s fireball_centre(const Fire *fire, float seconds) {
    return glms_vec3_muladds(GLMS_YUP, 0.6f + 3.1f * seconds / (1.9f + seconds), fire->centre);
}

/* Since a win, at a fraction of the last tick. 0 if none is being celebrated. */
float celebration_seconds(const Effects *effects, float alpha);
/* Rises to 1 as the first fireworks climb, and sinks again once the last have burnt out. */
float celebration_share(const Effects *effects, float alpha);

/* The one whose fireball is nearest to a place, or NULL. */
const Fire *effects_nearest_fire(const Effects *effects, vec3s place);

bool effects_create(Effects *effects, uint64_t seed);
void effects_free(Effects *effects);
void effects_clear(Effects *effects);
/* Of particles. */
int effects_count(const Effects *effects);
uint32_t effects_hash(const Effects *effects, const Cpu *cpu, uint32_t hash);

/* Told of each thing that falls into the water, and each bubble that pops, with its radius. */
typedef void (*EffectsLanded)(void *listener, vec3s position, ParticleKind kind, float size);
void effects_step(Effects *effects, const Terrain *terrain, const Cpu *cpu, EffectsLanded landed,
                  void *listener);

/* Flame and trail along the path that a nozzle took in one tick. */
void effects_exhaust(Effects *effects, vec3s from, vec3s to);
/* For each tick of a fuse that is alight. */
void effects_sputter(Effects *effects, vec3s place);
/* The burst that belongs to an event, if any does. */
void effects_react(Effects *effects, const Event *event);
/* The splash of a body of that size that meets the water at that speed. */
void effects_plunge(Effects *effects, vec3s place, float size, float speed);
/* A few bubbles from a place under the water. */
void effects_breathe(Effects *effects, vec3s place, int count);
/* For each tick of a living pond: now and then the bed lets go a string of bubbles. */
void effects_seep(Effects *effects, const Terrain *terrain);
