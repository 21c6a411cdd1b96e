/* The lines of a script or a settings file, whichever editor saved it. */
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { LINE_CAPACITY = 1024 };

typedef struct {
    const char *name; /* of the file */
    const char *next, *end;
    /* The current line: its number from 1, and its text without the line ending. */
    int number;
    const char *start;
    size_t length;
} Lines;

/* Passes over a UTF-8 byte order mark. False for UTF-16, and for what is not text at all. */
bool lines_open(Lines *lines, const char *name, const char *text, size_t size, Error *error);
/* False at the end. A line ends with LF, CRLF or CR. */
bool lines_next(Lines *lines);
/* The current line up to its comment, with no space around it and only plain spaces within. A
 * comment starts with any of `comment_marks`, and may be of any length. */
bool lines_content(const Lines *lines, const char *comment_marks, char content[LINE_CAPACITY],
                   Error *error);
/* Puts the file's name and the line's number before the message. Always false. */
bool lines_blame(const Lines *lines, Error *error);
