/* The water: a height field in two buffers, stepped by finite differences (see docs/water.md).
 * Lengths and heights are in cell widths, so differences between neighbours are true slopes.
 * Cell (i, j) has its centre at x = i, y = j. */
#pragma once

#include "base/simd.h"
#include "ripple/boundary_mask.h"

#include <stdbool.h>
#include <stdint.h>

enum { WATER_TICKS_PER_SECOND = 60 };

typedef enum { WATER_CAPILLARY, WATER_EIGHT_PIXEL } WaterModel;
typedef enum { WATER_ABSORB, WATER_REFLECT } WaterEdge;

typedef struct {
    int width, height; /* visible cells */
    WaterModel model;
    WaterEdge edge;
    float damping; /* share of amplitude lost a step */
    int rate;      /* steps a second */
    /* Says which cells are water, given their centres from 0 to 1. NULL means all of them. */
    bool (*is_wet)(const void *shape, float u, float v);
    const void *shape;
    uint32_t shape_version; /* the boundary mask is rebuilt when any of these three changes */
} WaterDesc;

/* All zeros is an empty grid, ready for water_configure. */
typedef struct {
    WaterDesc desc;
    /* Each points at visible cell (0, 0). One more cell can be read beyond every side. */
    float *now, *before;
    int stride; /* floats from a row to the next */
    bool calm;  /* both buffers are exactly zero */

    BoundaryMask mask;
    float *memory;        /* both buffers, then `scratch` */
    float *scratch;       /* a few rows for each thread */
    uint32_t steps;       /* since the water was last calm */
    int step_accumulator; /* steps that are due but not yet whole, in sixtieths */
} Water;

/* Keeps the waves, centred and round, and resampled if the longer side changes. False, with nothing
 * changed, if memory is short. Each side needs at least one cell. */
bool water_configure(Water *water, const WaterDesc *desc);
void water_free(Water *water);

/* Drops are clipped to the wet cells. One with an argument that is not finite does nothing. */

/* A dip with a raised rim, which adds no volume. `radius` is its sigma, taken as at least 1. */
void water_add_crater(Water *water, float x, float y, float radius, float strength);
/* The classic flat disc. */
void water_add_blob(Water *water, float x, float y, float radius, float strength);
void water_flatten(Water *water);

void water_step(Water *water, const Cpu *cpu);
/* Takes as many steps as one tick is due at the water's own rate. */
void water_tick(Water *water, const Cpu *cpu);
/* How far from `before` to `now` to draw, `alpha` of the way through the last tick. */
float water_blend(const Water *water, float alpha);

/* How many threads a step is shared between. */
int water_threads(const Water *water, const Cpu *cpu);

/* Interpolated between cells; 0 outside the grid. */
float water_height_at(const Water *water, float x, float y);
/* The sum of the squared visible heights. */
double water_energy(const Water *water, const Cpu *cpu);
uint32_t water_hash(const Water *water, const Cpu *cpu, uint32_t hash);
