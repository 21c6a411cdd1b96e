/* A parallel-for that the app lends to layers which own no threads. */
#pragma once

typedef void (*ParallelJob)(void *work, int part, int parts);

/* All zeros means "on the calling thread". */
typedef struct {
    void (*run)(void *pool, ParallelJob job, void *work, int parts);
    void *pool;
    int threads;
} Parallel;

/* Calls `job` once for each part, in any order, and returns when all are done. */
static inline void parallel_for(const Parallel *parallel, ParallelJob job, void *work, int parts) {
    if (parallel->run && parts > 1) {
        parallel->run(parallel->pool, job, work, parts);
        return;
    }
    for (int part = 0; part < parts; part++) job(work, part, parts);
}
