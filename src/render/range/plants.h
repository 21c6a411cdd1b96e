/* Trees, bushes, reeds and grass, each a card that turns to the eye. */
#pragma once

#include "render/range/depth_sort.h"
#include "render/range/pass.h"
#include "render/range/planting.h"

typedef struct {
    Planting planting;
    Mesh trees, tufts; /* those in view */
} Plants;

void plants_free(Plants *plants);
/* Their soft edges are blended, so this sorts them anew for each pass. */
void plants_draw(Plants *plants, Builder *builder, DepthSort *sort, const Pass *pass);
