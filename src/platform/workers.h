/* Threads that share a parallel-for with its caller, and sleep when there is none. */
#pragma once

#include "base/parallel.h"

typedef struct Workers Workers;

enum { WORKERS_THREADS_MAX = 8 };

/* `threads` counts the caller's. If the system will not give that many there are fewer, and NULL
 * stands for none: the other functions accept it. */
Workers *workers_create(int threads);
void workers_destroy(Workers *workers);

/* Any thread may use it. While the workers are busy, a second caller does its own job alone. */
Parallel workers_parallel(Workers *workers);
