/* What effects.c asks of the files beside it. */
#pragma once

#include "render/effects/effects.h"

extern const VertexLayout decal_layout, collar_layout, billboard_layout, streak_layout,
    splash_layout, drop_layout, debris_layout;

void decals_update(EffectsPass *effects, const DrawContext *context);
void billboards_update(EffectsPass *effects, const DrawContext *context, float view_area);
void streaks_update(EffectsPass *effects, const DrawContext *context, vec2s half_view);
void splashes_update(EffectsPass *effects, const DrawContext *context);
void drops_update(EffectsPass *effects, const DrawContext *context);
void collars_update(EffectsPass *effects, const DrawContext *context);
void debris_update(EffectsPass *effects, const DrawContext *context);

void streaks_add(EffectsPass *effects, Streak streak);
void fireworks_add(EffectsPass *effects, const Frame *frame, vec2s half_view);
void guides_add(EffectsPass *effects, const Frame *frame);

/* At the instant of the frame, for something of this age in ticks. */
static inline float seconds_old(int age, const Frame *frame) {
    return fmaxf((float)age * TICK_SECONDS - frame_lag(frame), 0);
}

/* The front of a fire's shock, so many turns round. It runs unevenly, and dies at the shore. */
typedef struct {
    vec3s place, outward;
    float strength;
} ShockPoint;

bool shock_is_seen(const Fire *fire, const Frame *frame);
ShockPoint shock_point(const Fire *fire, const Frame *frame, float turns);

/* For those who ask for no flashes, what is bright fades in: this rises to 1. */
static inline float gentle_start(const DrawnParticle *particle, const Frame *frame) {
    const float seconds = 0.45f;
    return frame->reduced_motion ? glm_smoothstep(0, seconds, particle->seconds) : 1;
}

/* How many pixels a length at a place spans in the view. 0 if it is well out of it. */
float pixels_across(const DrawContext *context, vec3s place, float metres);
