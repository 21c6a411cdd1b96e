/* The ground: rings that follow the shoreline and widen towards the hills, and the island. A
 * software renderer pays for each triangle by the blocks of pixels that it touches, so there are
 * few, and the detail is in the shaders. */
#pragma once

#include "render/range/pass.h"

void land_build(ChunkedMesh *land, Builder *builder, const Terrain *terrain, const Budget *budget);
void land_draw(const ChunkedMesh *land, const Pass *pass);
