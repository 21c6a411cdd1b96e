/* Runs another program, found on PATH, with a list of arguments and no shell.
 *
 * The program has a process group of its own, so Ctrl-C in the terminal does not reach it: we
 * decide when its input ends. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct Process Process;

/* `arguments` are UTF-8, start with the program's name and end with NULL. */
Process *process_start(const char *const *arguments, Error *error);

/* To its standard input. False if it has stopped reading; process_finish then says why. */
bool process_write(Process *process, const void *bytes, size_t size);

/* Ends its input, waits for it and frees it. If it failed, the error quotes what it printed. */
bool process_finish(Process *process, Error *error);
/* Ends it at once and frees it. NULL is allowed. */
void process_kill(Process *process);
/* Ends every one that is running. Safe in a signal handler. */
void process_kill_all(void);
