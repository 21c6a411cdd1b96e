/* Runs another program, found on PATH, with a list of arguments and no shell.
 *
 * The program has a process group of its own, so Ctrl-C in the terminal does not reach it: we
 * decide when its input ends. It may not outlive the thread that started it. */
#pragma once

#include "base/file.h"

typedef struct Process Process;

typedef enum {
    PROCESS_PLAIN,    /* all that it prints is messages */
    PROCESS_SOURCE,   /* its standard output is for process_read */
    PROCESS_LEISURELY /* as a plain one, but it gives way to other programs */
} ProcessKind;

/* `arguments` are UTF-8, start with the program's name and end with NULL. */
Process *process_start(const char *const *arguments, ProcessKind kind, Error *error);

/* To its standard input. False if it has stopped reading; process_finish then says why. */
bool process_write(Process *process, const void *bytes, size_t size);
/* Returns fewer than `size` only at the end. */
size_t process_read(Process *process, void *bytes, size_t size);

/* These two never wait. */
bool process_has_ended(Process *process);
/* The latest whole line of its messages; empty if there is none yet. */
void process_last_line(Process *process, Error *line);

/* Ends its input, waits for it and frees it. If it failed, the error quotes what it printed. */
bool process_finish(Process *process, Error *error);
/* The same, but any message counts as a failure, and the error is its first line alone. */
bool process_finish_strictly(Process *process, Error *error);
/* Ends it at once and frees it. NULL is allowed. */
void process_kill(Process *process);
/* Only ends it, so that another thread stops waiting on it. NULL is allowed. */
void process_interrupt(Process *process);
/* Ends every one that is running. Safe in a signal handler. */
void process_kill_all(void);

/* --- Putting arguments together. All zeros is none. */

typedef struct {
    const char *list[64];
    int count;
    char text[4 * PATH_CAPACITY];
    size_t used;
} Arguments;

/* The program's own words, split at spaces. */
__attribute__((format(printf, 2, 3))) void arguments_add(Arguments *arguments, const char *format,
                                                         ...);
/* One argument, whatever it holds. */
void arguments_add_one(Arguments *arguments, const char *prefix, const char *rest);
