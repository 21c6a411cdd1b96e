/* The look of each effect, as data: how each kind of particle moves, and what each event emits. */
#pragma once

#include "sim/effects.h"

typedef struct {
    int capacity;
    ParticlePhysics physics;
    float turbulence; /* the speed of the eddies that it is caught in, in m/s */
} ParticleKindDesc;

extern const ParticleKindDesc particle_kinds[PARTICLE_KIND_COUNT];

typedef struct {
    EventType event;
    ParticleKind kind;
    const Emitter *emitter;
} Burst;

/* It ends with one that has no emitter. */
extern const Burst bursts[];

/* Those that belong to no event: they run tick by tick, or are scaled to a splash. */
extern const Emitter flame_emitter, trail_emitter, fume_emitter, lick_emitter, mist_emitter,
    shed_spray_emitter, blaze_emitter, wisp_emitter, ember_emitter, shock_spray_emitter,
    blob_emitter, spray_emitter, jet_spray_emitter, plume_emitter, fuse_emitter, confetti_emitter;
extern const FragmentEmitter board_emitter, splinter_emitter;

/* Bright colours, which repeat: of bomblets and confetti. */
vec3s party_colour(int index);
