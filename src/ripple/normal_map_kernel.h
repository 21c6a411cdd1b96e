#pragma once

#include "base/simd.h"

/* All work in whole blocks, so every row must have room to the end of its last one. */

/* out = the sum of `count` rows, each times its weight. There are 2 or 6. The first two are a
 * grid's, whose next rows are prefetched from `ahead` floats further on. */
typedef void MixRows(float *out, const float *const *rows, const float *weights, int count,
                     int length, int ahead);
KERNEL_DECLARE(MixRows, ripple_mix_rows);

/* Makes two cells of each by a cubic B-spline, which reads two more cells at either end. */
typedef void DoubleRow(float *out, const float *cells, int length);
KERNEL_DECLARE(DoubleRow, ripple_double_row);

/* See ripple_normal_map_boost. */
typedef struct {
    float gain, limit;
} SlopeBoost;

/* Three rows of heights in cell widths, with one more cell at either end, to a row of texels. */
typedef void PackRow(uint32_t *texels, const float *above, const float *row, const float *below,
                     int length, SlopeBoost boost);
KERNEL_DECLARE(PackRow, ripple_pack_row);
