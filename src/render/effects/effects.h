/* Decals, splashes, billboards and streaks. */
#pragma once

#include "render/draw_context.h"

/* A soft particle of smoke, dust, mist or fire. */
typedef struct {
    vec3s centre;
    float radius, angle, atlas_cell;
    vec3s colour;
    float opacity, heat;
    float floor_height; /* of the ground or the water under it */
} Billboard;

/* A rounded line or a glow: rain, spray, sparks, flames, flashes and the aim. */
typedef struct {
    vec3s head, trail; /* the trail points from its tail to its head */
    float radius;
    vec3s colour;
    float strength;
    float solidity; /* 1 hides what is behind it, and 0 only adds light */
} Streak;

enum { STREAK_CAPACITY = 17000 };

typedef struct {
    Mesh decals, splashes, billboards;
    Mesh glows, droplets; /* streaks that the water reflects, and those that it does not */
    /* Room to work in. */
    int streak_count;
    Streak streaks[STREAK_CAPACITY];
    Billboard unsorted[SORT_CAPACITY], sorted[SORT_CAPACITY];
} EffectsPass;

/* `view_area` is the view's, at a distance of one. */
void effects_pass_update(EffectsPass *effects, const DrawContext *context, float view_area);
void effects_pass_draw_decals(const EffectsPass *effects, const DrawContext *context);
void effects_pass_draw(const EffectsPass *effects, const DrawContext *context);
void effects_pass_free(EffectsPass *effects);

/* A particle at the instant of the frame. */
typedef struct {
    vec3s position, velocity;
    float age; /* 0 to 1 */
    float angle;
    ParticleLook look;
} DrawnParticle;

DrawnParticle particle_at(const ParticlePool *pool, int index, const Frame *frame);

extern const Program effects_programs[];
