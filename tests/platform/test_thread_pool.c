#include "platform/threads.h"
#include "unit.h"

#include <SDL_mutex.h>
#include <SDL_thread.h>
#include <SDL_timer.h>

enum { PARTS_MAX = 21, JOBS = 40 * PARTS_MAX };

/* Plain counters, so that ThreadSanitizer checks the hand-over of each. */
typedef struct {
    int calls[PARTS_MAX];
} Tally;

static void count_call(void *work, int part, int parts) {
    Tally *tally = work;
    tally->calls[part] += parts;
}

/* Returns how many parts were not called exactly once by the time that their job returned. */
static int run_many_jobs(void *parallel) {
    int mistakes = 0;
    for (int job = 0; job < JOBS; job++) {
        Tally tally = {0};
        int parts = job % PARTS_MAX;
        parallel_for(parallel, count_call, &tally, parts);
        for (int part = 0; part < PARTS_MAX; part++)
            mistakes += tally.calls[part] != (part < parts ? parts : 0);
        if (job % 100 == 0) SDL_Delay(1); /* lets the pool fall asleep */
    }
    return mistakes;
}

static void every_part_runs_once_with_any_number_of_threads(void **state) {
    (void)state;
    for (int threads = 0; threads <= THREAD_POOL_MAX + 1; threads++) {
        ThreadPool *pool = thread_pool_create(threads);
        Parallel parallel = thread_pool_parallel(pool);
        assert_int_equal(run_many_jobs(&parallel), 0);
        thread_pool_destroy(pool);
    }
}

static void two_threads_can_share_the_workers(void **state) {
    (void)state;
    ThreadPool *pool = thread_pool_create(3);
    Parallel parallel = thread_pool_parallel(pool);
    SDL_Thread *other = SDL_CreateThread(run_many_jobs, "other", &parallel);
    int mine = run_many_jobs(&parallel), theirs = -1;
    SDL_WaitThread(other, &theirs);
    assert_int_equal(mine, 0);
    assert_int_equal(theirs, 0);
    thread_pool_destroy(pool);
}

/* Neither part can end until the other has begun. The worker's ends last, so the caller sleeps. */
static void meet(void *work, int part, int parts) {
    SDL_sem **arrived = work;
    SDL_SemPost(arrived[part]);
    SDL_SemWait(arrived[parts - 1 - part]);
    if (part == 1) SDL_Delay(2);
}

static void a_sleeping_worker_wakes_and_runs_beside_the_caller(void **state) {
    (void)state;
    ThreadPool *pool = thread_pool_create(2);
    Parallel parallel = thread_pool_parallel(pool);
    assert_int_equal(parallel.threads, 2);
    SDL_sem *arrived[] = {SDL_CreateSemaphore(0), SDL_CreateSemaphore(0)};
    for (int job = 0; job < 10; job++) {
        SDL_Delay(2);
        parallel_for(&parallel, meet, (void *)arrived, 2);
        assert_int_equal(SDL_SemValue(arrived[0]) + SDL_SemValue(arrived[1]), 0);
    }
    SDL_DestroySemaphore(arrived[0]);
    SDL_DestroySemaphore(arrived[1]);
    thread_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_runs_once_with_any_number_of_threads),
        cmocka_unit_test(two_threads_can_share_the_workers),
        cmocka_unit_test(a_sleeping_worker_wakes_and_runs_beside_the_caller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
