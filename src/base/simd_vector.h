/* The vectors that kernels are written in: as wide as the instruction set being compiled for.
 * Arithmetic on them is IEEE arithmetic on each lane, so the width never changes a bit. */
#pragma once

#include "base/simd.h"

#include <stdint.h>
#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Picks lanes of `a` and `b` by number. gcc has had clang's spelling only since version 12. */
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Ints){__VA_ARGS__})
#endif

/* EACH_LANE lists f(lane, n) for every lane.
 * LANES_FROM is the vector that starts `n` lanes into `a` and runs on into `b`. */
#if defined(KERNEL_FOR_AVX512)
#define KERNEL(name) name##_avx512
#define LANES 16
#define EACH_LANE(f, n) FOUR(f, 0, n), FOUR(f, 4, n), FOUR(f, 8, n), FOUR(f, 12, n)
/* gcc would choose a general permute, which is slower. */
#define LANES_FROM(n, a, b) (Floats) _mm512_alignr_epi32((__m512i)(b), (__m512i)(a), n)
#elif defined(KERNEL_FOR_AVX2)
#define KERNEL(name) name##_avx2
#define LANES 8
#define EACH_LANE(f, n) FOUR(f, 0, n), FOUR(f, 4, n)
#define LANES_FROM(n, a, b) SHUFFLE(a, b, EACH_LANE(LATER, n))
#else
#define KERNEL(name) name##_baseline
#define LANES 4
#define EACH_LANE(f, n) FOUR(f, 0, n)
#define LANES_FROM(n, a, b) SHUFFLE(a, b, EACH_LANE(LATER, n))
#endif
#define FOUR(f, lane, n) f(lane, n), f((lane) + 1, n), f((lane) + 2, n), f((lane) + 3, n)
#define LATER(lane, n) ((lane) + (n))

typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES))); /* comparisons give 0 or -1 */
typedef uint32_t Words __attribute__((vector_size(4 * LANES)));

/* For the pieces of a kernel. Its constants fold away, and no vector crosses a call. */
#define VECTOR_INLINE static inline __attribute__((always_inline))

/* Neither needs an aligned address, though both are quicker with one. */
VECTOR_INLINE Floats floats_load(const float *from) {
    typedef Floats Unaligned __attribute__((aligned(4)));
    return *(const Unaligned *)from;
}

VECTOR_INLINE void floats_store(float *to, Floats value) {
    typedef Floats Unaligned __attribute__((aligned(4)));
    *(Unaligned *)to = value;
}

/* Given two vectors that lie side by side in memory, the neighbour of each lane of `here`. */
VECTOR_INLINE Floats floats_to_left(Floats previous, Floats here) {
    return LANES_FROM(LANES - 1, previous, here);
}

VECTOR_INLINE Floats floats_to_right(Floats here, Floats next) {
    return LANES_FROM(1, here, next);
}

/* Multiplying by a power of two never rounds, so here alone a fused multiply-add changes no bit. */
VECTOR_INLINE Floats floats_add_scaled(Floats sum, float power_of_two, Floats value) {
#if LANES == 16
    return _mm512_fmadd_ps(_mm512_set1_ps(power_of_two), value, sum);
#else
    return sum + power_of_two * value;
#endif
}

/* `value` in the lanes where a comparison held, and zero in the others. */
VECTOR_INLINE Floats floats_where(Ints holds, Floats value) {
    return (Floats)(holds & (Ints)value);
}

/* `value` in the lanes where it has any of `bits` set, and zero in the others. */
VECTOR_INLINE Floats floats_having(int32_t bits, Floats value) {
#if LANES == 16
    return _mm512_maskz_mov_ps(_mm512_test_epi32_mask((__m512i)value, _mm512_set1_epi32(bits)),
                               value);
#else
    return floats_where(((Ints)value & bits) != 0, value);
#endif
}

/* Values under 2^-63 become zero. Ahead of a wave they would otherwise dwindle into subnormal
 * numbers, which are slow, and which x86 and ARM flush to zero by different rules. */
VECTOR_INLINE Floats floats_flush_tiny(Floats values) {
    const int32_t top_of_exponent = 0x60000000;
    return floats_having(top_of_exponent, values);
}

/* For numbers other than NaN and negative zero, which processors treat differently. */
VECTOR_INLINE Floats floats_min(Floats a, Floats b) {
#if LANES == 16
    return _mm512_min_ps(a, b);
#elif LANES == 8
    return _mm256_min_ps(a, b);
#elif defined(__x86_64__)
    return _mm_min_ps(a, b);
#elif defined(__wasm__)
    return __builtin_wasm_pmin_f32x4(a, b);
#else
    return (Floats)((Ints)floats_where(a < b, a) | (Ints)floats_where(a >= b, b));
#endif
}

/* Splitting two vectors into their even and odd lanes, and putting them together again. */
#define ALTERNATE(lane, from) (2 * (lane) + (from))
#define ZIPPED(lane, from) ((lane) / 2 + (lane) % 2 * LANES + (from))

VECTOR_INLINE Floats floats_evens(Floats low, Floats high) {
    return SHUFFLE(low, high, EACH_LANE(ALTERNATE, 0));
}

VECTOR_INLINE Floats floats_odds(Floats low, Floats high) {
    return SHUFFLE(low, high, EACH_LANE(ALTERNATE, 1));
}

VECTOR_INLINE Floats floats_zip_low(Floats evens, Floats odds) {
    return SHUFFLE(evens, odds, EACH_LANE(ZIPPED, 0));
}

VECTOR_INLINE Floats floats_zip_high(Floats evens, Floats odds) {
    return SHUFFLE(evens, odds, EACH_LANE(ZIPPED, LANES / 2));
}

/* A bit for each lane where a comparison held, the first lane lowest. */
VECTOR_INLINE unsigned ints_to_bits(Ints holds) {
#if LANES == 16
    return _mm512_test_epi32_mask((__m512i)holds, (__m512i)holds);
#elif LANES == 8
    return (unsigned)_mm256_movemask_ps((__m256)holds);
#elif defined(__x86_64__)
    return (unsigned)_mm_movemask_ps((__m128)holds);
#else
    Ints bits = holds & (Ints){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}
