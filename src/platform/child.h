/* The part of process.h that each system does its own way: child_posix.c or child_windows.c. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/* Process id and file descriptors, or Windows handles. */
typedef struct {
    intptr_t id;
    intptr_t input;
    intptr_t output; /* standard output and standard error together */
} Child;

#define CHILD_NOT_FOUND "it is not installed, or not on PATH"

/* The error holds only the cause. */
bool child_start(Child *child, const char *const *arguments, Error *error);
/* Both wait, and return how many bytes they moved: 0 once the other end is closed. */
size_t child_write(const Child *child, const void *bytes, size_t size);
size_t child_read(const Child *child, void *bytes, size_t size);
void child_kill(const Child *child);
/* Safe in a signal handler. */
void child_kill_all(void);
/* Closes the input first. Returns the exit status, or minus the signal that ended it. */
int child_wait(const Child *child);
/* After child_wait and the last child_read. */
void child_close(const Child *child);
