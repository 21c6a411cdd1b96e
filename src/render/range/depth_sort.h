/* Puts sprites in order from the farthest to the nearest, as blending needs, in linear time. */
#pragma once

#include "render/gpu/builder.h"

enum { SORT_CAPACITY = 8192, SORT_DEPTHS = 1024 };

/* A list of sprites for each depth. */
typedef struct {
    vec3s eye;
    int count, depth;
    int first_at[SORT_DEPTHS], next[SORT_CAPACITY];
    Sprite sprites[SORT_CAPACITY];
} DepthSort;

void depth_sort_begin(DepthSort *sort, vec3s eye);
/* One too many is left out. */
void depth_sort_add(DepthSort *sort, const Sprite *sprite);
/* Removes the farthest. NULL when none is left. */
Sprite *depth_sort_take(DepthSort *sort);
