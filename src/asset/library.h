/* Shared libraries that are opened when first needed, so that they cost nothing at start. */
#pragma once

#include "base/error.h"

/* For a list of functions, written as a macro that takes one of these: the members of a struct of
 * pointers, and the names that fill it. */
#define LIBRARY_POINTER(name) __typeof__(name) *(name);
#define LIBRARY_NAME(name) #name,

typedef struct {
    const char *name;           /* for messages */
    const char *const *files;   /* tried in turn; ends with NULL */
    const char *const *symbols; /* ends with NULL */
    void *pointers;             /* a struct with a member for each symbol, in the same order */
    bool is_open;
} Library;

/* Safe on any thread, and cheap after it has once succeeded. The message is the cause alone. */
bool library_open(Library *library, Error *error);
