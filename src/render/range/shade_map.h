/* Soft shadows on the land and the pond's bed. The props stand still, so their shadows are drawn
 * into a map, seen from above, only when the sun has moved. */
#pragma once

#include "render/gpu/surface.h"
#include "render/range/pass.h"
#include "render/range/planting.h"

typedef struct {
    Mesh casters;
    Surface outlines, map;
    vec3s sun; /* that the map was drawn for */
} ShadeMap;

void shade_map_build(ShadeMap *shade, Builder *builder, const Terrain *terrain,
                     const Scenery *scenery, const Planting *planting);
void shade_map_free(ShadeMap *shade);
/* The scene block must be bound. */
void shade_map_update(ShadeMap *shade, Programs *programs, vec3s sun, int size);
