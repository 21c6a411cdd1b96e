/* What lies under a point of the window. */
#pragma once

#include "sim/pond.h"
#include "sim/view.h"
#include "sim/world.h"

typedef enum { PICK_SKY, PICK_WATER, PICK_GROUND, PICK_TARGET, PICK_CRATE } PickKind;

typedef struct {
    PickKind kind;
    vec3s position; /* for the sky, a far place in that direction; for a crate, its centre */
    WaterUv spot;   /* for water */
} Pick;

/* `point` runs from 0 to 1 across the window, from its top left. */
Pick pick_in_view(const World *world, const View *view, float aspect, vec2s point);
/* The water or the ground at a place on the range. */
Pick pick_on_range(const World *world, vec3s position);
