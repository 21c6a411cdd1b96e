/* Shared by effects.c, effects_fire.c and effects_water.c. */
#pragma once

#include "sim/direction.h"
#include "sim/emitters.h"
#include "sim/units.h"

/* What a tick needs to know, and to tell. */
typedef struct {
    Effects *effects;
    const Terrain *terrain;
    EffectsLanded landed;
    void *listener;
    ParticleKind kind; /* of the pool that is being stepped */
} EffectsStep;

static inline void emit(Effects *effects, ParticleKind kind, const Emitter *emitter, vec3s place,
                        vec3s velocity) {
    emitter_emit(emitter, &effects->pools[kind], &effects->random, place, place, velocity);
}

static inline vec3s position_of(const ParticlePool *pool, int index) {
    return (vec3s){{pool->position[0][index], pool->position[1][index], pool->position[2][index]}};
}

/* For one tick, adds this to the velocity of the air or the water round a particle. */
static inline void blow(ParticlePool *pool, int index, vec3s flow) {
    for (int axis = 0; axis < 3; axis++)
        pool->velocity[axis][index] += pool->physics.drag * flow.raw[axis];
}

/* Shortens the lives of the particles near a blast. */
void effects_blow_away(ParticlePool *smoke, vec3s blast, float lives_a_second);

/* --- effects_fire.c */

void effects_start_fire(Effects *effects, const Event *event);
void effects_drop_fire(Effects *effects, vec3s target_centre);
void effects_step_fires(const EffectsStep *step);
void effects_fume(Effects *effects);
/* The air's velocity: up through the middle of the ring, out over its top, and down its outside. */
vec3s fire_vortex_at(const Fire *fire, vec3s place);

/* --- effects_water.c */

/* The one that belongs to the event, if any does. */
void effects_start_splash(Effects *effects, const Event *event);
/* A FragmentSplashed, whose listener is the EffectsStep. */
void effects_splash_fragment(void *listener, const Fragment *fragment);
void effects_step_splashes(const EffectsStep *step);
void effects_raise_bubbles(const EffectsStep *step);
