/* Where the water's grids lie on the range. */
#pragma once

#include "sim/water/water.h"

#include <cglm/struct.h>

/* A place on a grid, from 0 to 1 each way, whatever its number of cells. */
typedef struct {
    float u, v;
} Spot;

/* Between the range and a grid that covers the pond. */
Spot spot_under(vec3s position);
vec3s spot_position(Spot spot);
vec2s spot_in_cells(Spot spot, const Water *grid);

float pond_cell_metres(const Water *grid);
/* In metres. */
float pond_height(const Water *grid, vec3s position);
/* For a WaterDesc: terrain_is_water, but several times as fast over a whole grid. */
bool pond_is_wet(float u, float v);

/* The picture scene's water covers the view, centred, with square cells. This is the share of its
 * width and height that shows: all of both, unless a script has given it another shape. */
static inline vec2s water_share_in_view(const Water *water, float aspect) {
    float wider = aspect * (float)water->desc.height / (float)water->desc.width;
    return (vec2s){{fminf(wider, 1), fminf(1 / wider, 1)}};
}
