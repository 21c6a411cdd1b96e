/* A job is cut into a share for each thread. A thread takes its own share first, whose data is
 * likely to be in its cache from last time, and then any that is left. So the caller never waits
 * for a worker that is slow to wake: it does that share itself. */
#include "platform/workers.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#ifndef _WIN32
#include <sched.h>
#endif

/* A tick's jobs come close together, and sleeping and waking takes about this long. */
enum { SPIN_MICROSECONDS = 30 };

typedef struct {
    Workers *workers;
    int index;
    SDL_Thread *thread; /* none for the caller, who is number 0 */
    SDL_sem *bell;
    atomic_bool asleep;
} Worker;

struct Workers {
    /* Written before the shares are offered, and read only by a thread that holds one. */
    ParallelJob job;
    void *work;
    int parts, shares;

    atomic_uint on_offer; /* a bit for each share */
    atomic_int unfinished;
    atomic_bool in_use, closing;

    int count;
    Worker threads[WORKERS_THREADS_MAX];
};

static bool is_needed(Workers *workers) {
    return atomic_load(&workers->on_offer) || atomic_load(&workers->closing);
}

static bool is_finished(Workers *workers) {
    return atomic_load(&workers->unfinished) == 0;
}

/* An idle worker may have been put on the caller's own core, where spinning would hold it up. */
static void give_way(void) {
#ifdef _WIN32
    SDL_Delay(0);
#else
    sched_yield();
#endif
}

static void wait_until(Worker *worker, bool (*ready)(Workers *)) {
    Uint64 spin = SDL_GetPerformanceFrequency() * SPIN_MICROSECONDS / 1000000;
    Uint64 start = SDL_GetPerformanceCounter();
    while (!ready(worker->workers)) {
        if (SDL_GetPerformanceCounter() - start < spin) {
            if (worker->index > 0) give_way();
            continue;
        }
        /* Said before the last look, so that whoever makes it ready knows to ring. */
        atomic_store(&worker->asleep, true);
        if (!ready(worker->workers) || !atomic_exchange(&worker->asleep, false))
            SDL_SemWait(worker->bell);
    }
}

static void wake(Worker *worker) {
    if (atomic_exchange(&worker->asleep, false)) SDL_SemPost(worker->bell);
}

static void take_shares(const Worker *worker) {
    Workers *workers = worker->workers;
    for (unsigned on_offer; (on_offer = atomic_load(&workers->on_offer));) {
        int share = on_offer >> worker->index & 1 ? worker->index : __builtin_ctz(on_offer);
        if (!(atomic_fetch_and(&workers->on_offer, ~(1u << share)) >> share & 1)) continue;

        int parts = workers->parts, shares = workers->shares;
        for (int part = parts * share / shares; part < parts * (share + 1) / shares; part++)
            workers->job(workers->work, part, parts);
        if (atomic_fetch_sub(&workers->unfinished, 1) == 1) wake(&workers->threads[0]);
    }
}

static int serve(void *data) {
    Worker *worker = data;
    while (!atomic_load(&worker->workers->closing)) {
        wait_until(worker, is_needed);
        take_shares(worker);
    }
    return 0;
}

static void run(void *pool, ParallelJob job, void *work, int parts) {
    Workers *workers = pool;
    if (atomic_exchange(&workers->in_use, true)) {
        parallel_for(&(Parallel){0}, job, work, parts);
        return;
    }
    int shares = SDL_min(parts, workers->count);
    workers->job = job;
    workers->work = work;
    workers->parts = parts;
    workers->shares = shares;
    atomic_store(&workers->unfinished, shares);
    atomic_store(&workers->on_offer, (1u << shares) - 1);
    for (int i = 1; i < shares; i++) wake(&workers->threads[i]);

    take_shares(&workers->threads[0]);
    wait_until(&workers->threads[0], is_finished);
    atomic_store(&workers->in_use, false);
}

static bool add_worker(Workers *workers) {
    Worker *worker = &workers->threads[workers->count];
    worker->workers = workers;
    worker->index = workers->count;
    worker->bell = SDL_CreateSemaphore(0);
    if (!worker->bell) return false;
    if (worker->index > 0) {
        worker->thread = SDL_CreateThread(serve, "worker", worker);
        if (!worker->thread) {
            SDL_DestroySemaphore(worker->bell);
            return false;
        }
    }
    workers->count++;
    return true;
}

Workers *workers_create(int threads) {
    Workers *workers = calloc(1, sizeof *workers);
    if (!workers) return NULL;
    while (workers->count < SDL_min(threads, WORKERS_THREADS_MAX))
        if (!add_worker(workers)) break;
    return workers;
}

void workers_destroy(Workers *workers) {
    if (!workers) return;
    atomic_store(&workers->closing, true);
    for (int i = 1; i < workers->count; i++) {
        wake(&workers->threads[i]);
        SDL_WaitThread(workers->threads[i].thread, NULL);
    }
    for (int i = 0; i < workers->count; i++) SDL_DestroySemaphore(workers->threads[i].bell);
    free(workers);
}

Parallel workers_parallel(Workers *workers) {
    if (!workers || workers->count < 2) return (Parallel){0};
    return (Parallel){.run = run, .pool = workers, .threads = workers->count};
}
