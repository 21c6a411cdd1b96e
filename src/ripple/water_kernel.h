/* What the water's own files share: the layout of its buffers, and its SIMD kernels.
 *
 * Each row of a buffer starts on a block boundary and is followed by at least one block of zeros,
 * with a row of zeros above and below. So a stencil never needs to test for a border. */
#pragma once

#include "ripple/water.h"

#include <stddef.h>

/* For each thread: three that roll down its rows, and one for the far side of its last row. */
enum { SCRATCH_ROWS = 4 };

/* The start of a row of the grid. `buffer` is the water's `now` or `before`. */
static inline float *buffer_row(const Water *water, float *buffer, int y) {
    return buffer + (ptrdiff_t)(y - water->mask.band) * water->stride - water->mask.band;
}

/* The floats from the first row of the grid to the end of its last. */
static inline size_t buffer_length(const Water *water) {
    return (size_t)water->mask.height * water->stride;
}

/* --- Each kernel works on one row of the grid. */

/* How many floats ahead a step prefetches. The buffers have this much spare at either end. */
enum { WATER_LOOKAHEAD = 1024 };

typedef struct {
    const BoundaryMask *mask;
    int y;
    int direction; /* 1 or -1: rows run the way that they follow each other, as one stream */
    float keep;
    ptrdiff_t stride;
    const float *now; /* the start of the row on each buffer */
    float *before;    /* a step writes the new heights over these */
} WaterRow;

typedef void WaterEightPixel(const WaterRow *row);
KERNEL_DECLARE(WaterEightPixel, water_eight_pixel);

/* The capillary model has two halves. The first finds the pressure along a row. */
typedef void WaterPressure(const WaterRow *row, float *pressure);
KERNEL_DECLARE(WaterPressure, water_pressure);

/* The second moves a row, given the pressure in it and in the rows on either side. */
typedef void WaterCapillary(const WaterRow *row, float *const pressures[3]);
KERNEL_DECLARE(WaterCapillary, water_capillary);

typedef double WaterSumSquares(const float *heights, int count);
KERNEL_DECLARE(WaterSumSquares, water_sum_squares);

/* Whether any of `count` heights, a whole number of blocks, is further than `limit` from zero. */
typedef bool WaterExceeds(const float *heights, size_t count, float limit);
KERNEL_DECLARE(WaterExceeds, water_exceeds);
