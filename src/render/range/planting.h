/* Which plant stands where. */
#pragma once

#include "render/gpu/builder.h"
#include "sim/scenery.h"

enum { TUFT_CAPACITY = 8000 };

typedef struct {
    int tree_count, reed_count, tuft_count;
    Sprite trees[SCENERY_CAPACITY]; /* and bushes, for PROGRAM_TREE */
    Sprite tufts[TUFT_CAPACITY];    /* reeds and then grass, for PROGRAM_TUFT */
} Planting;

void planting_sow(Planting *planting, const Terrain *terrain, const Scenery *scenery,
                  int grass_tufts);
