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

/* --- The work queue */

enum { SLOTS = 5, ITEMS = 500 };

typedef struct {
    int slots[SLOTS], calls[ITEMS];
    bool is_ordered;
    int latest, failing;
} Line;

static bool take_item(void *context, int slot, Error *error) {
    Line *line = context;
    int item = line->slots[slot];
    bool is_in_turn = !line->is_ordered || item == line->latest++;
    line->calls[item] += is_in_turn;
    return item != line->failing || error_set(error, "item %d", item);
}

static int submit_items(WorkQueue *queue, Line *line, Error *error) {
    int item = 0;
    for (int slot; item < ITEMS && work_queue_reserve(queue, &slot, error); item++) {
        line->slots[slot] = item;
        work_queue_submit(queue);
    }
    return item;
}

static void each_queued_job_is_done_once_and_by_one_thread_in_order(void **state) {
    (void)state;
    for (int threads = 0; threads <= 4; threads++) {
        Line line = {.is_ordered = threads <= 1, .failing = -1};
        Error error;
        WorkQueue *queue = work_queue_create(threads, SLOTS, take_item, &line);
        assert_int_equal(submit_items(queue, &line, &error), ITEMS);
        assert_true(work_queue_drain(queue, &error));
        for (int item = 0; item < ITEMS; item++) assert_int_equal(line.calls[item], 1);
        work_queue_destroy(queue);
    }
}

static void a_job_that_fails_is_reported_within_one_turn_of_the_ring(void **state) {
    (void)state;
    Line line = {.failing = 20};
    Error error;
    WorkQueue *queue = work_queue_create(3, SLOTS, take_item, &line);
    assert_in_range(submit_items(queue, &line, &error), 21, 20 + SLOTS);
    assert_false(work_queue_drain(queue, &error));
    assert_string_equal(error.message, "item 20");
    work_queue_destroy(queue);
}

static bool wait_at_gate(void *gates, int slot, Error *error) {
    (void)slot, (void)error;
    SDL_SemPost(((SDL_sem **)gates)[0]);
    return SDL_SemWait(((SDL_sem **)gates)[1]) == 0;
}

static void queued_jobs_run_beside_each_other_and_the_caller(void **state) {
    (void)state;
    SDL_sem *gates[2] = {SDL_CreateSemaphore(0), SDL_CreateSemaphore(0)};
    Error error;
    WorkQueue *queue = work_queue_create(2, 2, wait_at_gate, (void *)gates);
    for (int i = 0, slot; i < 2; i++) {
        assert_false(work_queue_is_full(queue));
        assert_true(work_queue_reserve(queue, &slot, &error));
        work_queue_submit(queue);
        SDL_SemWait(gates[0]);
    }
    assert_true(work_queue_is_full(queue));
    for (int i = 0; i < 2; i++) SDL_SemPost(gates[1]);
    work_queue_destroy(queue);
    for (int i = 0; i < 2; i++) SDL_DestroySemaphore(gates[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_runs_once_with_any_number_of_threads),
        cmocka_unit_test(two_threads_can_share_the_workers),
        cmocka_unit_test(a_sleeping_worker_wakes_and_runs_beside_the_caller),
        cmocka_unit_test(each_queued_job_is_done_once_and_by_one_thread_in_order),
        cmocka_unit_test(a_job_that_fails_is_reported_within_one_turn_of_the_ring),
        cmocka_unit_test(queued_jobs_run_beside_each_other_and_the_caller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
