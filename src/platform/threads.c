#include "platform/threads.h"

#include "platform/abilities.h"
#include "platform/system.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#ifndef _WIN32
#include <sched.h>
#endif

SDL_Thread *thread_start(int (*run)(void *context), const char *name, void *context) {
    /* SDL chooses its clock at the first reading, with no lock. A thread that read it meanwhile
     * would get the date instead. */
    (void)clock_now();
    return SDL_CreateThread(run, name, context);
}

/* --- The thread pool.
 *
 * A job is cut into a share for each thread. A thread takes its own share first, whose data is
 * likely to be in its cache from last time, and then any that is left. So the caller never waits
 * for a worker that is slow to wake: it does that share itself. */

/* A tick's jobs come close together, and sleeping and waking takes about this long. */
enum { SPIN_MICROSECONDS = 30 };

typedef struct {
    ThreadPool *pool;
    int index;
    SDL_Thread *thread; /* none for the caller, who is number 0 */
    SDL_sem *semaphore;
    atomic_bool asleep;
} Worker;

struct ThreadPool {
    /* Written before the shares are offered, and read only by a thread that holds one. */
    ParallelJob job;
    void *work;
    int parts, shares;

    atomic_uint unclaimed; /* a bit for each share */
    atomic_int unfinished;
    atomic_bool in_use, closing;

    int count;
    Worker threads[THREAD_POOL_MAX];
};

static bool has_work(ThreadPool *pool) {
    return atomic_load(&pool->unclaimed) || atomic_load(&pool->closing);
}

static bool is_finished(ThreadPool *pool) {
    return atomic_load(&pool->unfinished) == 0;
}

/* An idle worker may have been put on the caller's own core, where spinning would hold it up. */
static void yield_core(void) {
#ifdef _WIN32
    SDL_Delay(0);
#else
    sched_yield();
#endif
}

static void wait_until(Worker *worker, bool (*ready)(ThreadPool *)) {
    Uint64 spin = SDL_GetPerformanceFrequency() * SPIN_MICROSECONDS / 1000000;
    Uint64 start = SDL_GetPerformanceCounter();
    while (!ready(worker->pool)) {
        if (SDL_GetPerformanceCounter() - start < spin) {
            if (worker->index > 0) yield_core();
            continue;
        }
        /* Said before the last look, so that whoever makes it ready knows to wake it. */
        atomic_store(&worker->asleep, true);
        if (!ready(worker->pool) || !atomic_exchange(&worker->asleep, false))
            SDL_SemWait(worker->semaphore);
    }
}

static void wake(Worker *worker) {
    if (atomic_exchange(&worker->asleep, false)) SDL_SemPost(worker->semaphore);
}

static void take_shares(const Worker *worker) {
    ThreadPool *pool = worker->pool;
    for (unsigned unclaimed; (unclaimed = atomic_load(&pool->unclaimed));) {
        int share = unclaimed >> worker->index & 1 ? worker->index : __builtin_ctz(unclaimed);
        if (!(atomic_fetch_and(&pool->unclaimed, ~(1u << share)) >> share & 1)) continue;

        int parts = pool->parts, shares = pool->shares;
        for (int part = parts * share / shares; part < parts * (share + 1) / shares; part++)
            pool->job(pool->work, part, parts);
        if (atomic_fetch_sub(&pool->unfinished, 1) == 1) wake(&pool->threads[0]);
    }
}

static int worker_main(void *data) {
    Worker *worker = data;
    while (!atomic_load(&worker->pool->closing)) {
        wait_until(worker, has_work);
        take_shares(worker);
    }
    return 0;
}

static void run_job(void *context, ParallelJob job, void *work, int parts) {
    ThreadPool *pool = context;
    if (atomic_exchange(&pool->in_use, true)) {
        parallel_for(&(Parallel){0}, job, work, parts);
        return;
    }
    int shares = SDL_min(parts, pool->count);
    pool->job = job;
    pool->work = work;
    pool->parts = parts;
    pool->shares = shares;
    atomic_store(&pool->unfinished, shares);
    atomic_store(&pool->unclaimed, (1u << shares) - 1);
    for (int i = 1; i < shares; i++) wake(&pool->threads[i]);

    take_shares(&pool->threads[0]);
    wait_until(&pool->threads[0], is_finished);
    atomic_store(&pool->in_use, false);
}

static bool add_worker(ThreadPool *pool) {
    Worker *worker = &pool->threads[pool->count];
    worker->pool = pool;
    worker->index = pool->count;
    worker->semaphore = SDL_CreateSemaphore(0);
    if (!worker->semaphore) return false;
    if (worker->index > 0) {
        worker->thread = thread_start(worker_main, "worker", worker);
        if (!worker->thread) {
            SDL_DestroySemaphore(worker->semaphore);
            return false;
        }
    }
    pool->count++;
    return true;
}

ThreadPool *thread_pool_create(int threads) {
    ThreadPool *pool = calloc(1, sizeof *pool);
    if (!pool) return NULL;
    while (pool->count < SDL_min(threads, THREAD_POOL_MAX))
        if (!add_worker(pool)) break;
    return pool;
}

void thread_pool_destroy(ThreadPool *pool) {
    if (!pool) return;
    atomic_store(&pool->closing, true);
    for (int i = 1; i < pool->count; i++) {
        wake(&pool->threads[i]);
        SDL_WaitThread(pool->threads[i].thread, NULL);
    }
    for (int i = 0; i < pool->count; i++) SDL_DestroySemaphore(pool->threads[i].semaphore);
    free(pool);
}

Parallel thread_pool_parallel(ThreadPool *pool) {
    if (!pool || pool->count < 2) return (Parallel){0};
    return (Parallel){.run = run_job, .pool = pool, .threads = pool->count};
}

/* --- The work queue */

struct WorkQueue {
    QueueJob job;
    void *context;
    int slots, thread_count;
    SDL_Thread *threads[WORK_QUEUE_MAX_THREADS];

    SDL_mutex *lock; /* covers all that follows */
    SDL_cond *has_job, *has_room;
    int64_t submitted, started;
    uint64_t busy; /* a bit for each slot, from its submission to the end of its job */
    bool closing, failed;
    Error failure;
};

/* Called with the lock, which it lets go of meanwhile. */
static void do_next_job(WorkQueue *queue) {
    int slot = (int)(queue->started++ % queue->slots);
    SDL_UnlockMutex(queue->lock);
    Error error = {0};
    bool succeeded = queue->job(queue->context, slot, &error);
    SDL_LockMutex(queue->lock);
    if (!succeeded && !queue->failed) queue->failure = error;
    queue->failed |= !succeeded;
    queue->busy &= ~(UINT64_C(1) << slot);
    SDL_CondSignal(queue->has_room);
}

static int serve_queue(void *data) {
    WorkQueue *queue = data;
    SDL_LockMutex(queue->lock);
    while (queue->started < queue->submitted || !queue->closing) {
        if (queue->started < queue->submitted)
            do_next_job(queue);
        else
            SDL_CondWait(queue->has_job, queue->lock);
    }
    SDL_UnlockMutex(queue->lock);
    return 0;
}

WorkQueue *work_queue_create(int threads, int slots, QueueJob job, void *context) {
    WorkQueue *queue = malloc(sizeof *queue);
    if (!queue) return NULL;
    *queue = (WorkQueue){job,
                         context,
                         slots,
                         .lock = SDL_CreateMutex(),
                         .has_job = SDL_CreateCond(),
                         .has_room = SDL_CreateCond()};
    if (!queue->lock || !queue->has_job || !queue->has_room) {
        work_queue_destroy(queue);
        return NULL;
    }
    while (queue->thread_count < SDL_min(threads, WORK_QUEUE_MAX_THREADS) &&
           (queue->threads[queue->thread_count] = thread_start(serve_queue, "queue", queue)))
        queue->thread_count++;
    return queue;
}

void work_queue_destroy(WorkQueue *queue) {
    if (!queue) return;
    SDL_LockMutex(queue->lock);
    queue->closing = true;
    SDL_CondBroadcast(queue->has_job);
    SDL_UnlockMutex(queue->lock);
    for (int i = 0; i < queue->thread_count; i++) SDL_WaitThread(queue->threads[i], NULL);
    SDL_DestroyCond(queue->has_room);
    SDL_DestroyCond(queue->has_job);
    SDL_DestroyMutex(queue->lock);
    free(queue);
}

static int next_slot(const WorkQueue *queue) {
    return (int)(queue->submitted % queue->slots);
}

static bool wait_for_slots(WorkQueue *queue, uint64_t slots, Error *error) {
    SDL_LockMutex(queue->lock);
    while (queue->busy & slots) SDL_CondWait(queue->has_room, queue->lock);
    bool failed = queue->failed;
    if (failed) *error = queue->failure;
    SDL_UnlockMutex(queue->lock);
    return !failed;
}

bool work_queue_is_full(WorkQueue *queue) {
    SDL_LockMutex(queue->lock);
    bool is_full = queue->busy >> next_slot(queue) & 1;
    SDL_UnlockMutex(queue->lock);
    return is_full;
}

bool work_queue_reserve(WorkQueue *queue, int *slot, Error *error) {
    *slot = next_slot(queue);
    return wait_for_slots(queue, UINT64_C(1) << *slot, error);
}

void work_queue_submit(WorkQueue *queue) {
    SDL_LockMutex(queue->lock);
    queue->busy |= UINT64_C(1) << next_slot(queue);
    queue->submitted++;
    if (queue->thread_count == 0) do_next_job(queue);
    SDL_CondSignal(queue->has_job);
    SDL_UnlockMutex(queue->lock);
}

bool work_queue_drain(WorkQueue *queue, Error *error) {
    return wait_for_slots(queue, UINT64_MAX, error);
}

/* --- Background tasks */

#define LONGEST_WAIT_TO_LEAVE (2 * SECOND)

struct Task {
    void (*run)(void *work), (*release)(void *work);
    void *work;
    SDL_Thread *thread;
    atomic_bool done;
    atomic_int references;
};

static atomic_int running;

static void drop_reference(Task *task) {
    if (atomic_fetch_sub(&task->references, 1) > 1) return;
    task->release(task->work);
    free(task);
}

static int run_task(void *context) {
    Task *task = context;
    task->run(task->work);
    task->done = true;
    drop_reference(task);
    running--;
    return 0;
}

Task *task_start(const char *name, void (*run)(void *work), void (*release)(void *work),
                 void *work) {
    Task *task = malloc(sizeof *task);
    if (task) {
        *task = (Task){.run = run, .release = release, .work = work, .references = 2};
        running++;
        if (!platform_can(CAN_START_THREADS)) {
            run_task(task);
            return task; /* NOLINT(clang-analyzer-unix.Malloc): the owner's reference remains */
        }
        task->thread = thread_start(run_task, name, task);
        if (task->thread) return task;
        running--;
    }
    release(work);
    free(task);
    return NULL;
}

bool task_is_done(Task *task) {
    return task->done;
}

void task_wait(Task *task) {
    SDL_WaitThread(task->thread, NULL);
    task->thread = NULL;
}

void task_detach(Task *task) {
    if (!task) return;
    if (task->done)
        task_wait(task);
    else
        SDL_DetachThread(task->thread);
    drop_reference(task);
}

void task_wait_for_all(void) {
    Nanoseconds deadline = clock_now() + LONGEST_WAIT_TO_LEAVE;
    while (running > 0 && clock_now() < deadline) SDL_Delay(1);
}
