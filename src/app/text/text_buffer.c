#include "app/text/text_buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool text_buffer_reserve(TextBuffer *buffer, size_t bytes) {
    if (buffer->failed) return false;
    if (buffer->length + bytes < buffer->capacity) return true;
    size_t capacity = buffer->capacity + buffer->length + bytes + 1;
    char *text = realloc(buffer->text, capacity);
    buffer->failed = !text;
    if (!text) return false;
    buffer->text = text;
    buffer->capacity = capacity;
    return true;
}

void text_buffer_add(TextBuffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (!text_buffer_reserve(buffer, length)) return;
    va_start(arguments, format);
    (void)vsnprintf(buffer->text + buffer->length, length + 1, format, arguments);
    va_end(arguments);
    buffer->length += length;
}
