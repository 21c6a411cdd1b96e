/* Fewer triangles for a model that is seen small. Every corner moves to the nearest point of a
 * grid, so neighbours still meet, and the triangles that collapse are dropped. */
#pragma once

#include "asset/model/model.h"

/* Returns how many corners of one material's triangles survive a grid of `cells` to the unit, and
 * writes them to `corners` unless that is NULL. */
int coarsen_material(const Model *model, const ModelMaterial *material, float cells,
                     ModelVertex *corners);
