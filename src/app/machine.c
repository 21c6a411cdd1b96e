#include "app/machine.h"

#include <SDL_cpuinfo.h>

/* SDL also checks that the system saves the wide registers. */
static InstructionSet widest_instructions(void) {
    if (SDL_HasAVX512F()) return INSTRUCTIONS_AVX512;
    return SDL_HasAVX2() ? INSTRUCTIONS_AVX2 : INSTRUCTIONS_BASELINE;
}

Machine machine_open(void) {
    ThreadPool *workers = thread_pool_create(SDL_GetCPUCount());
    return (Machine){{widest_instructions(), thread_pool_parallel(workers)}, workers};
}

void machine_close(Machine *machine) {
    thread_pool_destroy(machine->workers);
    *machine = (Machine){0};
}
