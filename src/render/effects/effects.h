/* Draws sim/effects.h, and the aim. Each file beside effects.c makes one kind of mesh. */
#pragma once

#include "render/draw_context.h"

/* A soft particle of smoke, dust or fire. */
typedef struct {
    vec3s centre;
    float radius, angle, atlas_cell;
    float tallness; /* how far it is stretched upwards */
    vec3s colour;
    float opacity, heat;
    vec3s from_core;    /* of its fireball, which is hottest there */
    float floor_height; /* of the ground or the water under it */
    vec2s churn;        /* where it reads the noise that tears it, which slides as it ages */
    float tearing;      /* 0 to 1 */
} Billboard;

/* A rounded line or a glow: rain, spray, sparks, flames, flashes and the aim. */
typedef struct {
    vec3s head, trail; /* the trail points from its tail to its head */
    float radius;
    vec3s colour;
    float strength;
    float solidity; /* 1 hides what is behind it, and 0 only adds light */
} Streak;

/* A ball that is drawn on a quad: water in the air, or air or a mote in the water. */
typedef struct {
    vec3s centre;
    vec3s stretch; /* the way that it is drawn out, and by what share of its radius */
    float radius;
    vec2s wobble; /* how three-cornered it is, each way */
    float opacity;
    float is_mote;
} Drop;

enum { STREAK_CAPACITY = 17000, DROP_CAPACITY = 4096 };

typedef struct {
    Mesh decals, shocks, collars, billboards, debris, splinters;
    int plain_plank_indices; /* the debris has a plain plank, and after it a bevelled one */
    Mesh glows, droplets;    /* streaks that the water reflects, and those that it does not */
    Mesh sheets, ligaments, sprays, cavities;
    Mesh blobs, bubbles;
    /* Room to work in. */
    int streak_count;
    union {
        Streak streaks[STREAK_CAPACITY];
        Drop drops[DROP_CAPACITY];
        struct {
            Billboard unsorted[SORT_CAPACITY], sorted[SORT_CAPACITY];
        };
    };
} EffectsPass;

/* `half_view` is from view_half_extent. */
void effects_pass_update(EffectsPass *effects, const DrawContext *context, vec2s half_view);
void effects_pass_draw_solid(const EffectsPass *effects, const DrawContext *context);
void effects_pass_draw_decals(const EffectsPass *effects, const DrawContext *context);
void effects_pass_draw(const EffectsPass *effects, const DrawContext *context);
void effects_pass_free(EffectsPass *effects);

/* A particle at the instant of the frame. */
typedef struct {
    vec3s position, velocity;
    float age; /* 0 to 1 */
    float seconds;
    float angle;
    ParticleLook look;
} DrawnParticle;

DrawnParticle particle_at(const ParticlePool *pool, int index, const Frame *frame);
/* The axis that a chip or a shard turns about as it flies. */
vec3s tumbling_axis(const DrawnParticle *particle);

extern const Program effects_programs[];
