/* Text that grows as it is written. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* All zeros is empty. Free `text` when done. */
typedef struct {
    char *text; /* ends with a zero once anything is added */
    size_t length, capacity;
    bool failed; /* memory ran short: nothing more is added, so one check at the end is enough */
} TextBuffer;

/* Makes room for this many more bytes. */
bool text_buffer_reserve(TextBuffer *buffer, size_t bytes);
__attribute__((format(printf, 2, 3), nonnull(2))) void text_buffer_add(TextBuffer *buffer,
                                                                       const char *format, ...);
