/* What the kernels may use of this machine. No choice here changes a single bit of a result. */
#pragma once

#include "base/parallel.h"

typedef enum {
    INSTRUCTIONS_BASELINE, /* SSE2 on x86-64, NEON on ARM64 */
    INSTRUCTIONS_AVX2,
    INSTRUCTIONS_AVX512,
    INSTRUCTION_SET_COUNT,
} InstructionSet;

/* All zeros runs anywhere. */
typedef struct {
    InstructionSet instructions;
    Parallel parallel;
} Compute;
