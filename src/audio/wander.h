/* A number that drifts at random between -1 and 1: gusts of wind, and the roll of thunder. */
#pragma once

#include "base/random.h"

/* All zeros starts at 0. */
typedef struct {
    float from, to;
    float progress; /* 0 to 1 between them */
} Wander;

/* A `stride` of 1 reaches the next random value. */
static inline float wander_step(Wander *wander, float stride, Random *random) {
    wander->progress += stride;
    if (wander->progress >= 1) *wander = (Wander){wander->to, random_between(random, -1, 1), 0};
    return glm_lerp(wander->from, wander->to, glm_smooth(wander->progress));
}
