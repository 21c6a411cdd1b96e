/* Where the water's grids lie on the range. */
#pragma once

#include "ripple/water.h"
#include "sim/effects.h"
#include "sim/terrain.h"

#include <cglm/struct.h>

/* A place on a grid, from 0 to 1 each way, whatever its number of cells. */
typedef struct {
    float u, v;
} WaterUv;

/* Between the range and a grid that covers the pond. */
WaterUv water_uv_under(vec3s position);
vec3s water_uv_to_world(WaterUv uv);
vec2s water_uv_to_cells(WaterUv uv, const Water *grid);

float pond_cell_metres(const Water *grid);
/* In metres. */
float pond_height(const Water *grid, vec3s position);
/* For a WaterDesc, whose shape is a Terrain. */
bool pond_is_wet(const void *terrain, float u, float v);

/* The picture scene's water covers the view, centred, with square cells. This is the share of its
 * width and height that shows: all of both, unless a script has given it another shape. */
static inline vec2s water_share_in_view(const Water *water, float aspect) {
    float wider = aspect * (float)water->desc.height / (float)water->desc.width;
    return (vec2s){{fminf(wider, 1), fminf(1 / wider, 1)}};
}

/* --- What each thing that disturbs the water does to it */

/* The radius is in cells and the strength in cell widths. */
void pond_add_drop(Water *water, WaterUv uv, float radius, float strength);
void pond_add_blob(Water *water, WaterUv uv, float radius, float strength);
/* The furrow that a finger ploughs. Short strokes add up to the same as one long one. */
void pond_add_wake(Water *water, WaterUv from, WaterUv to);

/* For rain, spray or debris of that radius in metres. Returns its weight, from 0 to 1. */
float pond_add_particle(Water *ripples, WaterUv uv, ParticleKind kind, float size);
/* `force` is 1 for a missile. */
void pond_add_splash(Water *ripples, Water *swell, vec3s position, float force);
/* The small ring that a floating thing sheds. */
void pond_add_lap(Water *ripples, vec3s position);
