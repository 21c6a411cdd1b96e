/* Picking: what a point of the window, or a place on the range, stands for in the world. */
#pragma once

#include "sim/world.h"

typedef enum { PICK_SKY, PICK_WATER, PICK_GROUND, PICK_TARGET, PICK_CRATE } PickKind;

/* What lies under a point of the window. */
typedef struct {
    PickKind kind;
    vec3s position;  /* for the sky, a far place in that direction; for a crate, its centre */
    WaterUv spot;    /* for water */
    uint32_t body;   /* a loose one that is there too, or 0 */
    bool is_on_body; /* the very line of sight meets that, and does so... */
    vec3s on_body;   /* ...here */
} Pick;

/* Points run from 0 to 1 across the window, from its top left. */
Pick pick_in_view(const World *world, const View *view, float aspect, vec2s point);
/* The water or the ground at a place on the range. */
Pick pick_on_range(const World *world, vec3s position);
