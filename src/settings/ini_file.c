#include "settings/ini_file.h"

#include "base/output.h"
#include "base/text.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

enum {
    BAD_LINES_NAMED = 5,
    INIH_LINE_LIMIT = INI_MAX_LINE - 3, /* it would take the rest of a longer line for a new one */
};

/* Debian 13 builds inih to pass a line number too. */
#if INI_HANDLER_LINENO
static int keep_pair(void *work, const char *section, const char *name, const char *value,
                     int line) {
    (void)line;
#else
static int keep_pair(void *work, const char *section, const char *name, const char *value) {
#endif
    (void)section;
    IniEntry *entry = work;
    int length = (int)strlen(value);
    bool quoted = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
    (void)snprintf(entry->name, sizeof entry->name, "%s", name);
    (void)snprintf(entry->value, sizeof entry->value, "%.*s", length - 2 * quoted, value + quoted);
    return *name != '\0';
}

/* inih gets one line at a time. So it cannot take an indented line to continue the one above, and
 * each fault has its own number. */
static bool parse_line(const Lines *lines, IniEntry *entry, Error *error) {
    char content[LINE_CAPACITY];
    entry->line = lines;
    entry->name[0] = entry->value[0] = '\0';
    if (!lines_content(lines, "#;", content, error)) return false;
    if (strlen(content) > INIH_LINE_LIMIT)
        return error_set(error, "longer than the limit of %d bytes", INIH_LINE_LIMIT);
    return ini_parse_string(content, keep_pair, entry) == 0 ||
           error_set(error, "'%.60s' is not of the form name = value", content);
}

bool ini_entry_is_format(const IniEntry *entry) {
    return text_same_word(entry->name, "format");
}

static bool visit_lines(Lines *lines, int format, IniVisitor visit, void *work, Error *error) {
    int bad_lines = 0;
    while (lines_next(lines)) {
        IniEntry entry;
        Error cause;
        bool parsed = parse_line(lines, &entry, &cause);
        if (parsed && ini_entry_is_format(&entry) && !text_check_format(entry.value, format, error))
            return lines_blame(lines, error);
        if (parsed && visit(work, &entry, &cause)) continue;
        if (++bad_lines == 1) {
            *error = cause;
            lines_blame(lines, error);
        } else if (bad_lines <= BAD_LINES_NAMED) {
            error_set(error, "%s; line %d: %s", error->message, lines->number, cause.message);
        }
    }
    if (bad_lines > BAD_LINES_NAMED)
        error_set(error, "%s; and %d more", error->message, bad_lines - BAD_LINES_NAMED);
    return bad_lines == 0;
}

bool ini_file_visit(const char *path, int format, IniVisitor visit, void *work, Error *error) {
    if (file_info(path).kind == FILE_MISSING) return true;
    size_t size = 0;
    char *text = file_read(path, INI_SIZE_LIMIT, &size, error);
    Lines lines;
    bool good = text && lines_open(&lines, path, text, size, error) &&
                visit_lines(&lines, format, visit, work, error);
    free(text);
    return good;
}

bool ini_file_write(const char *path, const TextBuffer *text, Error *error) {
    if (text->failed) return error_set(error, "%s: cannot write: out of memory", path);
    static const OutputKind rewritten = {0};
    return output_save(path, &rewritten, text->text, text->length, error);
}
