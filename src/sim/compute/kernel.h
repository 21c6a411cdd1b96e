/* A kernel is a function written once, in the types of vector.h, and compiled for each instruction
 * set. Its header declares every version, its source defines KERNEL(name), and its caller picks:
 *
 *     typedef void Scale(float *values, int count);
 *     KERNEL_DECLARE(Scale, scale);
 *
 *     void KERNEL(scale)(float *values, int count) { ... }
 *
 *     KERNEL_PICK(scale, compute)(values, count);
 */
#pragma once

#include "sim/compute/compute.h"

/* The floats in the widest vector, which is also a cache line. Data is laid out in blocks of this
 * many whatever the instruction set, so that the layout never changes a result. */
enum { BLOCK = 16 };

static inline int round_up_to_block(int count) {
    return (count + BLOCK - 1) / BLOCK * BLOCK;
}

#ifdef __x86_64__
#define KERNEL_DECLARE(Type, name) Type name##_baseline, name##_avx2, name##_avx512
#define KERNEL_PICK(name, compute)                                                                 \
    ((compute)->instructions == INSTRUCTIONS_AVX512 ? name##_avx512                                \
     : (compute)->instructions == INSTRUCTIONS_AVX2 ? name##_avx2                                  \
                                                    : name##_baseline)
#else
#define KERNEL_DECLARE(Type, name) Type name##_baseline
#define KERNEL_PICK(name, compute) ((void)(compute), name##_baseline)
#endif
