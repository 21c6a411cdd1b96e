#include "ripple/normal_map_kernel.h"

#include "base/simd_vector.h"

VECTOR_INLINE void mix(float *restrict out, const float *const *restrict rows,
                       const float *restrict weights, int count, int length, int ahead) {
    for (int x = 0; x < length; x += LANES) {
        __builtin_prefetch(rows[0] + x + ahead);
        __builtin_prefetch(rows[1] + x + ahead);
        Floats sum = {0};
#pragma GCC unroll 6
        for (int row = 0; row < count; row++) sum += weights[row] * floats_load(rows[row] + x);
        floats_store(out + x, sum);
    }
}

/* With the count a constant, the rows' addresses and weights stay in registers. */
void KERNEL(ripple_mix_rows)(float *out, const float *const *rows, const float *weights, int count,
                             int length, int ahead) {
    if (count == 2)
        mix(out, rows, weights, 2, length, ahead);
    else
        mix(out, rows, weights, 6, length, ahead);
}

/* Each new cell lies a quarter of the way from an old one to its neighbour. */
void KERNEL(ripple_double_row)(float *out, const float *cells, int length) {
    const float own = 235.0f / 384, near = 121.0f / 384, opposite = 27.0f / 384, far = 1.0f / 384;
    for (ptrdiff_t x = 0; x < length; x += LANES) {
        const float *here = cells + x;
        Floats left = floats_load(here - 1), right = floats_load(here + 1);
        Floats middle = own * floats_load(here);
        Floats evens = (middle + near * left) + (opposite * right + far * floats_load(here - 2));
        Floats odds = (middle + near * right) + (opposite * left + far * floats_load(here + 2));
        floats_store(out + 2 * x, floats_zip_low(evens, odds));
        floats_store(out + 2 * x + LANES, floats_zip_high(evens, odds));
    }
}

/* 1024 times the value, clipped to so many bits, with zero exactly in the middle. Floats from 8192
 * up are 1/1024 apart, so the sum rounds the code into the lowest bits. Converting to integers is
 * slow in WebAssembly. */
VECTOR_INLINE Ints encode(Floats value, int bits) {
    const int codes = 1 << bits;
    const Floats lowest = (Floats){0} + 8192, highest = lowest + (float)(codes - 1) / 1024;
    Floats sum = -floats_min(-(8192 + (float)codes / 2048) - value, -lowest);
    return (Ints)floats_min(sum, highest) & (codes - 1);
}

/* To 0.2%, and the same on every processor: halve the exponent, and take a step of Newton's. */
VECTOR_INLINE Floats inverse_square_root(Floats value) {
    Floats guess = (Floats)(0x5f3759df - ((Ints)value >> 1));
    return guess * (1.5f - 0.5f * value * guess * guess);
}

VECTOR_INLINE void pack(uint32_t *texels, const float *above, const float *row, const float *below,
                        int length, SlopeBoost boost, int bits) {
    float knee = bits == 8 ? boost.limit / boost.gain : 0;
    for (int x = 0; x < length; x += LANES) {
        Floats left = floats_load(row + x - 1), here = floats_load(row + x),
               right = floats_load(row + x + 1);
        Floats up = floats_load(above + x), down = floats_load(below + x);
        Floats across = (right - left) / 2, along = (down - up) / 2;
        if (bits == 8) {
            Floats scale =
                127.0f / 1024 * inverse_square_root(knee * knee + across * across + along * along);
            across *= scale;
            along *= scale;
        }
        Ints texel = encode(across, bits) | encode(along, bits) << bits |
                     encode(left + right + up + down - 4 * here, bits) << 2 * bits;
        memcpy(texels + x, &texel, sizeof texel);
    }
}

void KERNEL(ripple_pack_row)(uint32_t *texels, const float *above, const float *row,
                             const float *below, int length, SlopeBoost boost) {
    if (boost.gain > 0)
        pack(texels, above, row, below, length, boost, 8);
    else
        pack(texels, above, row, below, length, boost, 10);
}
