/* A voxel's footprint: a smooth bump, through which it both feels and presses the surface. */
#pragma once

#include "ripple/grid.h"

/* In cells. A narrower footprint would make waves that the grid cannot carry. */
enum { NARROWEST_REACH = 2, WIDEST_REACH = 16 };

/* The bump along one axis. Its weights add up to one, less any that fall off the grid. */
typedef struct {
    int first, count; /* cells of the grid. Both arrays are padded with zeros to a whole vector */
    float weights[2 * WIDEST_REACH + SIMD_BLOCK], slopes[2 * WIDEST_REACH + SIMD_BLOCK];
} Profile;

typedef struct {
    Profile across, along; /* X and Z */
} Footprint;

/* All in cells of the grid. False if it is wholly outside. */
typedef bool FootprintPlace(Footprint *footprint, const Ripple *water, float column, float row,
                            float reach);
KERNEL_DECLARE(FootprintPlace, ripple_place_footprint);

/* The surface under it, in the units that sample_from_cells takes. */
typedef RippleSample FootprintFeel(const Footprint *footprint, const Ripple *water);
KERNEL_DECLARE(FootprintFeel, ripple_feel);

/* Spreads `depth` over the displacement that is being gathered. */
typedef void FootprintPress(const Footprint *footprint, Ripple *water, float depth);
KERNEL_DECLARE(FootprintPress, ripple_press);
