/* The boulders and stones of the shore. */
#pragma once

#include "render/range/pass.h"

void stones_build(ChunkedMesh *stones, Builder *builder, const Terrain *terrain,
                  const Scenery *scenery, const Budget *budget);
void stones_draw(const ChunkedMesh *stones, const Pass *pass);
