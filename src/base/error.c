#include "base/error.h"

#include "base/array.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...) {
    Error next;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);
    *error = next;
    return false;
}

void error_print(const char *message) {
    (void)fprintf(stderr, "ripplerange: %s\n", message);
}

void error_queue_add(ErrorQueue *queue, const Error *error) {
    (void)ARRAY_PUSH(queue->list, queue->count, *error);
}

bool error_queue_take(ErrorQueue *queue, Error *error) {
    if (queue->taken == queue->count) {
        queue->taken = queue->count = 0;
        return false;
    }
    *error = queue->list[queue->taken++];
    return true;
}
