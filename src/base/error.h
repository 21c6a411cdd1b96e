/* How every layer reports failure: it returns false (or NULL) and fills in an Error. */
#pragma once

#include <stdbool.h>

typedef struct {
    char message[1024]; /* for the user: names the file or option, then the cause */
} Error;

/* Always returns false, for `return error_set(...)`. An argument may be the old message. */
__attribute__((format(printf, 2, 3))) bool error_set(Error *error, const char *format, ...);
