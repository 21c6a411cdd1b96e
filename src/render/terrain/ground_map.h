/* What covers the ground where: a map from above, which ground.glsl reads. */
#pragma once

#include "gfx/texture.h"
#include "sim/terrain.h"

/* Metres inside the turf's edge: negative on a beach, a path or water. It is slow. */
float ground_into_turf(const Terrain *terrain, float x, float z);

void ground_map_build(Texture *map, const Terrain *terrain);
