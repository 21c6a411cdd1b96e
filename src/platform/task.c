#include "platform/task.h"

#include "platform/clock.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#define LONGEST_WAIT_TO_LEAVE (2 * SECOND)

struct Task {
    void (*run)(void *work), (*release)(void *work);
    void *work;
    SDL_Thread *thread;
    atomic_bool done;
    atomic_int holders;
};

static atomic_int running;

static void drop_hold(Task *task) {
    if (atomic_fetch_sub(&task->holders, 1) > 1) return;
    task->release(task->work);
    free(task);
}

static int run_task(void *context) {
    Task *task = context;
    task->run(task->work);
    task->done = true;
    drop_hold(task);
    running--;
    return 0;
}

Task *task_start(const char *name, void (*run)(void *work), void (*release)(void *work),
                 void *work) {
    Task *task = malloc(sizeof *task);
    if (task) {
        *task = (Task){.run = run, .release = release, .work = work, .holders = 2};
        running++;
        task->thread = SDL_CreateThread(run_task, name, task);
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

void task_let_go(Task *task) {
    if (!task) return;
    if (task->done)
        task_wait(task);
    else
        SDL_DetachThread(task->thread);
    drop_hold(task);
}

void task_wait_for_all(void) {
    Nanoseconds deadline = clock_now() + LONGEST_WAIT_TO_LEAVE;
    while (running > 0 && clock_now() < deadline) SDL_Delay(1);
}
