/* The water's vector code. Each function works on one row of the basin. */
#pragma once

#include "base/simd.h"
#include "ripple/basin.h"

#include <stddef.h>

/* How many floats ahead a step prefetches. The pages have this much spare at either end. */
enum { WATER_LOOKAHEAD = 1024 };

typedef struct {
    const Basin *basin;
    int y;
    int direction; /* 1 or -1: rows run the way that they follow each other, as one stream */
    float keep;
    ptrdiff_t stride;
    const float *now; /* the start of the row on each page */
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
