/* The crown and the column that a missile throws up from the water. */
#pragma once

#include "render/range/pass.h"

void splashes_build(Mesh *tube, Builder *builder);
void splashes_draw(const Mesh *tube, const Pass *pass);
