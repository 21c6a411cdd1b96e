/* The soft particles: trails, fire, smoke, dust and mist. */
#pragma once

#include "render/range/pass.h"

enum { PUFF_CAPACITY = 6144, PUFF_DEPTHS = 512 };

typedef struct {
    Mesh mesh;
    /* Room for sorting them, as a list for each depth. */
    Sprite sprites[PUFF_CAPACITY];
    int next[PUFF_CAPACITY], first_at_depth[PUFF_DEPTHS];
} Puffs;

/* `view_area` is the view's, at a distance of one. */
void puffs_update(Puffs *puffs, Builder *builder, const Frame *frame, float view_area);
void puffs_draw(const Puffs *puffs, const Pass *pass);
