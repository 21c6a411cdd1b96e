/* Trees, bushes, reeds and grass, each a card that turns to the eye. */
#pragma once

#include "render/range/pass.h"

typedef struct {
    ChunkedMesh trees, tufts;
} Plants;

void plants_build(Plants *plants, Builder *builder, const Scenery *scenery, const Budget *budget);
void plants_free(Plants *plants);
void plants_draw(const Plants *plants, const Pass *pass);

/* The card of a tree or a bush. */
Sprite plants_card(const Prop *prop, Ground ground);
