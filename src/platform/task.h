/* Work on a thread of its own, which its owner can walk away from. A read from a network share that
 * has gone may never return, and must hold up neither a frame nor quitting. */
#pragma once

#include <stdbool.h>

typedef struct Task Task;

/* `release` frees `work`, once it has run and its owner has let go, on whichever thread is last.
 * If memory is short, it is released at once and the result is NULL. */
Task *task_start(const char *name, void (*run)(void *work), void (*release)(void *work),
                 void *work);
bool task_is_done(Task *task);
void task_wait(Task *task);
/* Never waits. NULL is allowed. */
void task_let_go(Task *task);
/* Before leaving: gives those that were let go a moment to end. */
void task_wait_for_all(void);
