/* What this machine has for the kernels: its widest vectors, and a thread for each core. */
#pragma once

#include "base/simd.h"
#include "platform/threads.h"

typedef struct {
    Cpu cpu; /* may be copied, and is good until the machine is closed */
    ThreadPool *workers;
} Machine;

/* It cannot fail, and needs no part of SDL to be started. */
Machine machine_open(void);
void machine_close(Machine *machine);
