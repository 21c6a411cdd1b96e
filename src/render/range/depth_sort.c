#include "render/range/depth_sort.h"

enum { NONE = -1 };

void depth_sort_begin(DepthSort *sort, vec3s eye) {
    sort->eye = eye;
    sort->count = 0;
    sort->depth = SORT_DEPTHS - 1;
    for (int depth = 0; depth < SORT_DEPTHS; depth++) sort->first_at[depth] = NONE;
}

void depth_sort_add(DepthSort *sort, const Sprite *sprite) {
    if (sort->count == SORT_CAPACITY) return;
    /* Depths are a few centimetres apart by the eye, and widen with distance. */
    float range = glms_vec3_distance(sprite->position, sort->eye);
    int depth = (int)((SORT_DEPTHS - 1) * range / (range + 16));
    sort->sprites[sort->count] = *sprite;
    sort->next[sort->count] = sort->first_at[depth];
    sort->first_at[depth] = sort->count++;
}

Sprite *depth_sort_take(DepthSort *sort) {
    while (sort->depth > 0 && sort->first_at[sort->depth] == NONE) sort->depth--;
    int index = sort->first_at[sort->depth];
    if (index == NONE) return NULL;
    sort->first_at[sort->depth] = sort->next[index];
    return &sort->sprites[index];
}
