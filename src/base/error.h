/* How every layer reports failure: it returns false (or NULL) and fills in an Error. */
#pragma once

#include <stdbool.h>

typedef struct {
    char message[1024]; /* for the user: names the file or option, then the cause */
} Error;

/* Always returns false, for `return error_set(...)`. An argument may be the old message. */
__attribute__((format(printf, 2, 3))) bool error_set(Error *error, const char *format, ...);
/* Tells the terminal, on standard error and after the program's name. */
void error_print(const char *message);

/* Messages that wait in line to be handed over. All zeros is none; free `list` when done. */
typedef struct {
    Error *list;
    int count, taken;
} ErrorQueue;

void error_queue_add(ErrorQueue *queue, const Error *error);
/* False once it is empty. */
bool error_queue_take(ErrorQueue *queue, Error *error);
