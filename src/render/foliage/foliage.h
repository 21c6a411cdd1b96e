/* Trees, bushes, reeds and grass, each a card that turns to the eye. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    vec3s foot;
    float size, atlas_cell;
    float flip; /* 1 or -1 */
    float sway;
    vec3s tint;
    float turf_share; /* how much of the ground's own colour a tuft takes */
} Plant;

enum { TUFT_CAPACITY = 8000 };

typedef struct {
    int tree_count, reed_count, tuft_count;
    Plant trees[SCENERY_CAPACITY]; /* and bushes */
    Plant tufts[TUFT_CAPACITY];    /* reeds, and then grass */
    Plant visible[SORT_CAPACITY];
    Mesh tree_mesh, tuft_mesh;
} FoliagePass;

void foliage_pass_build(FoliagePass *foliage, const DrawContext *context);
/* What is opaque, for every camera; and then what is blended. */
void foliage_pass_draw_solid(FoliagePass *foliage, const DrawContext *context);
void foliage_pass_draw(FoliagePass *foliage, const DrawContext *context);
void foliage_pass_free(FoliagePass *foliage);

extern const Program foliage_programs[];
