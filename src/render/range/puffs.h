/* The soft particles: trails, fire, smoke, dust and mist. */
#pragma once

#include "render/range/depth_sort.h"
#include "render/range/pass.h"

/* `view_area` is the view's, at a distance of one. */
void puffs_update(Mesh *puffs, Builder *builder, DepthSort *sort, const Frame *frame,
                  float view_area);
void puffs_draw(const Mesh *puffs, const Pass *pass);
