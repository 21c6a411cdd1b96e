#include "app/text/lines.h"

#include <ctype.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

static bool starts_with(const char *text, const char *end, const char *prefix) {
    size_t length = strlen(prefix);
    return (size_t)(end - text) >= length && memcmp(text, prefix, length) == 0;
}

bool lines_open(Lines *lines, const char *name, const char *text, size_t size, Error *error) {
    *lines = (Lines){.name = name, .next = text, .end = text + size};
    if (starts_with(text, lines->end, BYTE_ORDER_MARK)) lines->next += strlen(BYTE_ORDER_MARK);
    if (!memchr(text, 0, size)) return true;
    return error_set(error, "%s: not UTF-8 text; if it is UTF-16 (\"Unicode\"), save it as UTF-8",
                     name);
}

bool lines_next(Lines *lines) {
    if (lines->next == lines->end) return false;
    const char *stop = lines->next;
    while (stop < lines->end && *stop != '\n' && *stop != '\r') stop++;
    lines->number++;
    lines->start = lines->next;
    lines->length = (size_t)(stop - lines->start);
    lines->next = stop + starts_with(stop, lines->end, "\r\n") + (stop < lines->end);
    return true;
}

bool lines_content(const Lines *lines, const char *comment_marks, char content[LINE_CAPACITY],
                   Error *error) {
    const char *end = lines->start + lines->length;
    size_t length = 0;
    bool after_space = false;
    for (const char *at = lines->start; at < end && !strchr(comment_marks, *at); at++) {
        /* Lines pasted from a web page bring these with them. */
        bool no_break = starts_with(at, end, NO_BREAK_SPACE);
        if (no_break || isspace((unsigned char)*at)) {
            at += no_break;
            after_space = length > 0;
            continue;
        }
        if (length + after_space + 1 >= LINE_CAPACITY)
            return error_set(error, "longer than the limit of %d bytes", LINE_CAPACITY - 1);
        if (after_space) content[length++] = ' ';
        /* A message may quote this, and must not send control codes to a terminal. */
        content[length++] = (char)(iscntrl((unsigned char)*at) ? '?' : *at);
        after_space = false;
    }
    content[length] = '\0';
    return true;
}

bool lines_blame(const Lines *lines, Error *error) {
    return error_set(error, "%s: line %d: %s", lines->name, lines->number, error->message);
}
