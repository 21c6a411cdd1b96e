/* Gravity waves, from local stencils on a pyramid of grids. docs/water.md explains the method.
 *
 * The water under the surface is cut into layers, each about twice as thick as the one above and
 * kept on a grid twice as coarse. A short wave is filtered out before it reaches the deep layers,
 * so it moves little water and is slow. A long one moves them all. */
#pragma once

#include "ripple/ripple.h"

#include "base/simd.h"

enum { LAYER_CAPACITY = 10 };
/* The rows of zeros above and below a layer, which the filter between layers reaches into. */
enum { FILTER_MARGIN = 5 };

/* Each array is zero on dry cells and in its border. */
typedef struct {
    int width, length, stride;
    float *potential;   /* of velocity, over g times the step. Deeper layers hold filtered copies */
    float *conductance; /* how much water a difference of potential moves in a step */
    float *inflow;      /* below the top: what this layer and those under it bring to each cell */
    /* On top, the share of height that the beach leaves in a step. Below, it makes up for the dry
     * cells under the filter. */
    float *gain;
    float *memory;
} Layer;

typedef struct {
    Layer layers[LAYER_CAPACITY];
    int count;
    int substeps; /* to a step, so that the shortest waves stay stable */
} Pyramid;

/* Makes the grid's boundary mask too. False if memory is short. */
bool ripple_pyramid_create(Ripple *water);
void ripple_pyramid_free(Pyramid *pyramid);
void ripple_gravity_step(Ripple *water);
/* How many threads a pass over a layer is shared between. */
int ripple_layer_threads(const Ripple *water, const Layer *layer);

/* --- Each kernel works on one row, from column `first` up to `end`, which are on block boundaries.
 * Pointers are to the start of that row. */

typedef struct {
    const Layer *layer; /* the one that is written */
    int row, first, end;
    const float *now; /* the heights, for the top layer */
    float *before;
    float *scratch; /* two rows, with room before the first */
    float keep, viscosity;
} LayerRow;

typedef void LayerKernel(const LayerRow *row);
/* The weight of the surface changes the top layer's potential. */
KERNEL_DECLARE(LayerKernel, ripple_accelerate);
/* Filters the potential down from the layer above. */
KERNEL_DECLARE(LayerKernel, ripple_restrict);
/* Lets water flow between cells, and adds what came up from the layer below, if it has an inflow.
 * For the top layer, the next heights are written over `before`. */
KERNEL_DECLARE(LayerKernel, ripple_flow);
