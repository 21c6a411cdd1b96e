/* What the kernels may use of this machine. No choice here changes a single bit of a result. */
#pragma once

#include "base/parallel.h"

typedef enum {
    INSTRUCTIONS_BASELINE, /* SSE2 on x86-64, NEON on ARM64 */
    INSTRUCTIONS_AVX2,
    INSTRUCTIONS_AVX512,
    INSTRUCTION_SET_COUNT,
} InstructionSet;

/* The kernels wait on memory, which more threads than this make no quicker. */
enum { COMPUTE_PARTS_MAX = 8 };

/* All zeros runs anywhere. */
typedef struct {
    InstructionSet instructions;
    Parallel parallel;
} Compute;

/* How many threads to share `amount` of work between, if calling on one more takes as long as doing
 * `overhead` of it. Going from n threads to n + 1 saves amount / (n (n + 1)). */
static inline int compute_parts(const Compute *compute, long amount, long overhead) {
    int parts = 1;
    while (parts < compute->parallel.threads && parts < COMPUTE_PARTS_MAX &&
           amount / overhead >= (long)parts * (parts + 1))
        parts++;
    return parts;
}
