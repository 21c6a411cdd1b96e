/* The game's two grids of water, and what each thing that disturbs them does. The ripples are in
 * cell widths, on the pond or the picture. The swell is gravity waves, in the range's metres. */
#pragma once

#include "ripple/ripple.h"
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
vec2s water_uv_to_cells(WaterUv uv, const Ripple *ripples);

/* The swell is the same whatever the settings' grid, model and rate, since bodies float on it. */
enum { SWELL_GRID = 384 };

typedef struct {
    const Terrain *terrain;
    int side; /* in cells */
} PondShape;

RippleDesc pond_ripples_desc(const PondShape *shape, const Cpu *cpu);
RippleDesc pond_swell_desc(const Terrain *terrain, const Cpu *cpu);
/* With only its threads and instructions set. */
RippleDesc water_desc_for(const Cpu *cpu);
uint32_t water_hash(const Ripple *water, const Cpu *cpu, uint32_t hash);

static inline float swell_height(const Ripple *swell, vec3s position) {
    return ripple_sample(swell, position.x, position.z).height;
}

/* The picture scene's water covers the view, centred, with square cells. This is the share of its
 * width and height that shows: all of both, unless a script has given it another shape. */
static inline vec2s water_share_in_view(const Ripple *water, float aspect) {
    RippleGrid grid = ripple_grid(water);
    float wider = aspect * (float)grid.length / (float)grid.width;
    return (vec2s){{fminf(wider, 1), fminf(1 / wider, 1)}};
}

/* --- What each thing that disturbs the water does to it */

/* The radius is in cells and the strength in cell widths. */
void pond_add_drop(Ripple *water, WaterUv uv, float radius, float strength);
void pond_add_blob(Ripple *water, WaterUv uv, float radius, float strength);
/* The furrow that a finger ploughs. Short strokes add up to the same as one long one. */
void pond_add_wake(Ripple *water, WaterUv from, WaterUv to);

/* For rain, spray or debris of that radius in metres. Returns its weight, from 0 to 1. */
float pond_add_particle(Ripple *ripples, WaterUv uv, ParticleKind kind, float size);
/* `force` is 1 for a missile. A plunge is a splash in the ripples alone. */
void pond_add_plunge(Ripple *ripples, vec3s position, float force);
void pond_add_splash(Ripple *ripples, Ripple *swell, const Terrain *terrain, vec3s position,
                     float force);
/* An explosion under water. */
void pond_add_surge(Ripple *ripples, Ripple *swell, const Terrain *terrain, vec3s position);
/* The small ring that a floating thing sheds. `force` is 1 for a crate under way. */
void pond_add_lap(Ripple *ripples, vec3s position, float force);
