/* A thread pool for parallel loops, a queue for a stream of jobs, and background tasks. */
#pragma once

#include "base/error.h"
#include "base/parallel.h"

/* Every thread starts here. NULL if the system gives none. */
struct SDL_Thread *thread_start(int (*run)(void *context), const char *name, void *context);

/* --- The pool shares a parallel-for with its caller, and sleeps when there is none. */

typedef struct ThreadPool ThreadPool;

enum { THREAD_POOL_MAX = 8 };

/* `threads` counts the caller's. If the system will not give that many there are fewer, and NULL
 * stands for none: the other functions accept it. */
ThreadPool *thread_pool_create(int threads);
void thread_pool_destroy(ThreadPool *pool);

/* Any thread may use it. While the pool is busy, a second caller does its own job alone. */
Parallel thread_pool_parallel(ThreadPool *pool);

/* --- A work queue: one thread fills a ring of slots, and others do a job on each meanwhile. What a
 * slot holds is the caller's, and is known by its number. */

typedef struct WorkQueue WorkQueue;
typedef bool (*QueueJob)(void *context, int slot, Error *error);

enum { WORK_QUEUE_MAX_THREADS = 32, WORK_QUEUE_MAX_SLOTS = 64 };

/* With one thread the jobs are done in order. If the system gives none, each is done as it is
 * submitted. NULL if memory is short. */
WorkQueue *work_queue_create(int threads, int slots, QueueJob job, void *context);
/* Does the jobs that are left first. NULL is allowed. */
void work_queue_destroy(WorkQueue *queue);

/* Whether work_queue_reserve would wait. */
bool work_queue_is_full(WorkQueue *queue);
/* Waits for the next slot to be free. Once a job has failed, this and draining give its error. */
bool work_queue_reserve(WorkQueue *queue, int *slot, Error *error);
/* The reserved slot has been filled. */
void work_queue_submit(WorkQueue *queue);
/* Waits for every job. */
bool work_queue_drain(WorkQueue *queue, Error *error);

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
