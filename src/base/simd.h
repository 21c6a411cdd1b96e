/* What the kernels may use of this machine. No choice here changes a single bit of a result. */
#pragma once

#include "base/parallel.h"

#include <stddef.h>

typedef enum {
    INSTRUCTIONS_BASELINE, /* SSE2 on x86-64, NEON on ARM64 */
    INSTRUCTIONS_AVX2,
    INSTRUCTIONS_AVX512,
    INSTRUCTION_SET_COUNT,
} InstructionSet;

/* The kernels wait on memory, which more threads than this make no quicker. */
enum { CPU_THREADS_MAX = 8 };

/* All zeros runs anywhere. */
typedef struct {
    InstructionSet instructions;
    Parallel parallel;
} Cpu;

/* How many threads to share `amount` of work between, if calling on one more takes as long as doing
 * `overhead` of it. Going from n threads to n + 1 saves amount / (n (n + 1)). */
static inline int cpu_threads_for(const Cpu *cpu, long amount, long overhead) {
    int parts = 1;
    while (parts < cpu->parallel.threads && parts < CPU_THREADS_MAX &&
           amount / overhead >= (long)parts * (parts + 1))
        parts++;
    return parts;
}

/* --- A kernel is a function written once, in the types of vector.h, and compiled for each
 * instruction set. Its header declares every version, its source defines KERNEL(name), and its
 * caller picks:
 *
 *     typedef void Scale(float *values, int count);
 *     KERNEL_DECLARE(Scale, scale);
 *
 *     void KERNEL(scale)(float *values, int count) { ... }
 *
 *     KERNEL_PICK(scale, cpu)(values, count);
 */

/* The floats in the widest vector, which is also a cache line. Data is laid out in blocks of this
 * many whatever the instruction set, so that the layout never changes a result. */
enum { SIMD_BLOCK = 16 };

static inline int simd_round_up(int count) {
    return (count + SIMD_BLOCK - 1) / SIMD_BLOCK * SIMD_BLOCK;
}

#ifdef __x86_64__
#define KERNEL_DECLARE(Type, name) Type name##_baseline, name##_avx2, name##_avx512
#define KERNEL_PICK(name, cpu)                                                                     \
    ((cpu)->instructions == INSTRUCTIONS_AVX512 ? name##_avx512                                    \
     : (cpu)->instructions == INSTRUCTIONS_AVX2 ? name##_avx2                                      \
                                                : name##_baseline)
#else
#define KERNEL_DECLARE(Type, name) Type name##_baseline
#define KERNEL_PICK(name, cpu) ((void)(cpu), name##_baseline)
#endif

/* --- Memory for kernels: zeroed, and starting on a block boundary. */

/* NULL if memory is short. */
float *simd_allocate(size_t floats);
void simd_free(float *blocks);
