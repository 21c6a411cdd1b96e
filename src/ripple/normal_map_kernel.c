#include "ripple/normal_map_kernel.h"

#include "base/simd_vector.h"

VECTOR_INLINE void mix(float *restrict out, const float *const *restrict rows,
                       const float *restrict weights, int count, int length) {
    for (int x = 0; x < length; x += LANES) {
        Floats sum = {0};
#pragma GCC unroll 6
        for (int row = 0; row < count; row++) sum += weights[row] * floats_load(rows[row] + x);
        floats_store(out + x, sum);
    }
}

/* With the count a constant, the rows' addresses and weights stay in registers. */
void KERNEL(ripple_mix_rows)(float *out, const float *const *rows, const float *weights, int count,
                             int length) {
    if (count == 2)
        mix(out, rows, weights, 2, length);
    else if (count == 4)
        mix(out, rows, weights, 4, length);
    else
        mix(out, rows, weights, 6, length);
}

/* -0.5 to 0.5 as 0 to 1023, with zero exactly on 512. Floats from 8192 up are 1/1024 apart, so the
 * sum rounds the code into the lowest bits. Converting to integers is slow in WebAssembly. */
VECTOR_INLINE Ints ten_bits(Floats value) {
    const Floats lowest = (Floats){0} + 8192, highest = lowest + 1023.0f / 1024;
    Floats sum = -floats_min(-8192.5f - value, -lowest);
    return (Ints)floats_min(sum, highest) & 1023;
}

void KERNEL(ripple_pack_row)(uint32_t *texels, const float *above, const float *row,
                             const float *below, int length) {
    for (int x = 0; x < length; x += LANES) {
        Floats left = floats_load(row + x), here = floats_load(row + x + 1),
               right = floats_load(row + x + 2);
        Floats up = floats_load(above + x + 1), down = floats_load(below + x + 1);
        Ints texel = ten_bits((right - left) / 2) | ten_bits((down - up) / 2) << 10 |
                     ten_bits(left + right + up + down - 4 * here) << 20;
        memcpy(texels + x, &texel, sizeof texel);
    }
}
