/* Every way of computing that this processor allows, for showing that none changes a result. */
#pragma once

#include "base/simd.h"

enum { CPUS_MAX = 3 * INSTRUCTION_SET_COUNT };

/* Stands in for threads, which may take the parts in any order. */
static inline void run_last_part_first(void *pool, ParallelJob job, void *work, int parts) {
    (void)pool;
    for (int part = parts - 1; part >= 0; part--) job(work, part, parts);
}

/* Returns how many there are. The first is the plainest. */
static inline int list_cpus(Cpu cpus[CPUS_MAX]) {
    int count = 0;
    for (InstructionSet set = INSTRUCTIONS_BASELINE; set <= simd_widest_instructions(); set++) {
        cpus[count++] = (Cpu){.instructions = set};
        cpus[count++] = (Cpu){set, {.run = run_last_part_first, .threads = 2}};
        cpus[count++] = (Cpu){set, {.run = run_last_part_first, .threads = 7}};
    }
    return count;
}
