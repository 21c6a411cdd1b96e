#include "ripple/normal_map_kernel.h"

#include "base/simd_vector.h"

void KERNEL(ripple_mix_rows)(float *out, const float *const *rows, const float *weights, int count,
                             int length) {
    for (int x = 0; x < length; x += LANES) {
        Floats sum = {0};
        for (int row = 0; row < count; row++) sum += weights[row] * floats_load(rows[row] + x);
        floats_store(out + x, sum);
    }
}

/* -0.5 to 0.5 as 0 to 1023, with zero exactly on 512. */
VECTOR_INLINE Ints ten_bits(Floats value) {
    Floats code = value * 1024 + 512.5f;
    Ints too_large = code > 1023;
    return (__builtin_convertvector(floats_where((code > 0) & ~too_large, code), Ints) |
            too_large) &
           1023;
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
