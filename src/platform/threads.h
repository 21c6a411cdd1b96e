/* A thread pool for parallel loops, and background tasks. */
#pragma once

#include "base/parallel.h"

#include <stdbool.h>

/* --- The pool shares a parallel-for with its caller, and sleeps when there is none. */

typedef struct ThreadPool ThreadPool;

enum { THREAD_POOL_MAX = 8 };

/* `threads` counts the caller's. If the system will not give that many there are fewer, and NULL
 * stands for none: the other functions accept it. */
ThreadPool *thread_pool_create(int threads);
void thread_pool_destroy(ThreadPool *pool);

/* Any thread may use it. While the pool is busy, a second caller does its own job alone. */
Parallel thread_pool_parallel(ThreadPool *pool);

/* --- A background task: work on a thread of its own, which its owner can detach. A read from a
 * network share that has gone may never return, and must hold up neither a frame nor quitting. */

typedef struct Task Task;

/* `release` frees `work`, once it has run and its owner has detached it, on whichever thread is
 * last. If memory is short, it is released at once and the result is NULL. */
Task *task_start(const char *name, void (*run)(void *work), void (*release)(void *work),
                 void *work);
bool task_is_done(Task *task);
void task_wait(Task *task);
/* Never waits. NULL is allowed. */
void task_detach(Task *task);
/* Before leaving: gives those that were detached a moment to end. */
void task_wait_for_all(void);
