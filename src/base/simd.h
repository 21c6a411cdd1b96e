/* SIMD kernels: choosing an instruction set at run time, and aligned memory. No choice here
 * changes a single bit of a result. */
#pragma once

#include "base/parallel.h"

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

typedef enum {
    INSTRUCTIONS_BASELINE, /* SSE2 on x86-64, NEON on ARM64 */
    INSTRUCTIONS_AVX2,
    INSTRUCTIONS_AVX512,
    INSTRUCTION_SET_COUNT,
} InstructionSet;

/* The compiler's test also checks that the system saves the wide registers. */
static inline InstructionSet simd_widest_instructions(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f")) return INSTRUCTIONS_AVX512;
    if (__builtin_cpu_supports("avx2")) return INSTRUCTIONS_AVX2;
#endif
    return INSTRUCTIONS_BASELINE;
}

/* The kernels wait on memory, which more threads than this make no quicker. */
enum { CPU_THREADS_MAX = 8 };

/* The instruction set and the threads that kernels may use. All zeros runs anywhere. */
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

/* --- A kernel is a function written once, in the types of simd_vector.h, and compiled for each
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

/* The floats in the widest vector, which is also a cache line. Data is laid out in blocks of this
 * many whatever the instruction set, so that the layout never changes a result. */
enum { SIMD_BLOCK = 16 };

static inline int simd_round_up(int count) {
    return (count + SIMD_BLOCK - 1) / SIMD_BLOCK * SIMD_BLOCK;
}

enum { SIMD_BLOCK_BYTES = SIMD_BLOCK * sizeof(float), HUGE_PAGE_BYTES = 2 << 20 };

/* NULL if memory is short. Windows has no aligned_alloc, and calloc leaves pages untouched until
 * they are used. So this skips ahead to a boundary, and keeps calloc's pointer just before it. */
static inline float *simd_allocate(size_t floats) {
    size_t size = floats * sizeof(float);
    size_t boundary = size >= HUGE_PAGE_BYTES / 4 ? HUGE_PAGE_BYTES : SIMD_BLOCK_BYTES;
    size = (size + boundary - 1) / boundary * boundary;
    char *memory = calloc(1, sizeof memory + boundary + size);
    if (!memory) return NULL;
    char *start = memory + sizeof memory;
    start += boundary - (uintptr_t)start % boundary;
    ((void **)start)[-1] = memory;
#ifdef MADV_HUGEPAGE
    /* Streaming through small pages spends much of its time looking up addresses, and in a virtual
     * machine most of it. A refusal does no harm. */
    if (boundary == HUGE_PAGE_BYTES) madvise(start, size, MADV_HUGEPAGE);
#endif
    return (float *)start;
}

static inline void simd_free(float *blocks) {
    if (blocks) free(((void **)blocks)[-1]);
}
