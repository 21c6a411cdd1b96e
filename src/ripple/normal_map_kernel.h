#pragma once

#include "base/simd.h"

/* Both work in whole blocks, so every row must have room to the end of its last one. */

/* out = the sum of `count` rows, each times its weight. There are 2, 4 or 6. */
typedef void MixRows(float *out, const float *const *rows, const float *weights, int count,
                     int length);
KERNEL_DECLARE(MixRows, ripple_mix_rows);

/* Three rows of heights in cell widths, each with one more cell at either end, to a row of texels.
 */
typedef void PackRow(uint32_t *texels, const float *above, const float *row, const float *below,
                     int length);
KERNEL_DECLARE(PackRow, ripple_pack_row);
