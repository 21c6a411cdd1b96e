/* The INI files that the game keeps: `name = value` lines, with a `format` among them. */
#pragma once

#include "base/text.h"

enum { INI_SIZE_LIMIT = 1 << 20 };

typedef struct {
    const Lines *line;
    /* Both are empty on a line that has only a comment, a [heading] or nothing. */
    char name[LINE_CAPACITY], value[LINE_CAPACITY];
} IniEntry;

/* Returns false, with the cause, for a bad line. */
typedef bool (*IniVisitor)(void *work, const IniEntry *entry, Error *error);

/* Visits every well-formed line, in order, and a file that is missing has none. It goes on past bad
 * lines, and names the first few in its message; it stops at a format newer than `format`. */
bool ini_file_visit(const char *path, int format, IniVisitor visit, void *work, Error *error);
bool ini_entry_is_format(const IniEntry *entry);
bool ini_file_write(const char *path, const TextBuffer *text, Error *error);
