/* Dragonflies and fireflies. They touch nothing, so their flight is a function of the time alone.
 */
#pragma once

#include "render/draw_context.h"

enum { DRAGONFLY_COUNT = 5, FIREFLY_COUNT = 144 };

typedef struct {
    vec3s centre, forward;
    float length, seed;
    float wingbeat; /* a phase */
} DragonflyInstance;

typedef struct {
    vec3s centre;
    float glow;
} FireflyInstance;

/* Each returns how many are out. */
int dragonflies_at(const DrawContext *context, DragonflyInstance dragonflies[DRAGONFLY_COUNT]);
int fireflies_at(const DrawContext *context, FireflyInstance fireflies[FIREFLY_COUNT]);
