#include "base/text.h"

#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* --- Lines */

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

/* --- Words and numbers */

char *text_next_word(char **text) {
    char *word = *text + strspn(*text, " ");
    if (!*word) return NULL;
    *text = word + strcspn(word, " ");
    if (**text) *(*text)++ = '\0';
    size_t last = strlen(word) - 1;
    if (last == 0 || !strchr("\"'", word[0]) || word[last] != word[0]) return word;
    word[last] = '\0';
    return word + 1;
}

bool text_same_word(const char *typed, const char *word) {
    for (; *word; typed++, word++)
        if ((*typed == '_' ? '-' : tolower((unsigned char)*typed)) != *word) return false;
    return !*typed;
}

bool text_parse_choice(const char *typed, const char *const *choices, int *index, Error *error) {
    for (*index = 0; choices[*index]; ++*index)
        if (text_same_word(typed, choices[*index])) return true;
    error_set(error, "'%.60s' is not one of %s", typed, choices[0]);
    for (int i = 1; choices[i]; i++) error_set(error, "%s, %s", error->message, choices[i]);
    return false;
}

bool text_parse_number(const char *typed, double low, double high, double *number, Error *error) {
    char *end = NULL;
    *number = strtod(typed, &end);
    if (end > typed && *end == ',')
        return error_set(error, "'%.60s' is not a number: use a point for decimals, and no commas",
                         typed);
    /* strtod would also take hexadecimal, "inf" and "nan". */
    if (end == typed || *end || typed[strspn(typed, "0123456789+-.eE")])
        return error_set(error, "'%.60s' is not a number", typed);
    if (*number >= low && *number <= high) return true;
    return error_set(error, "%.60s is out of range: it must be from %.16g to %.16g", typed, low,
                     high);
}

bool text_parse_integer(const char *typed, double low, double high, double *number, Error *error) {
    if (!text_parse_number(typed, low, high, number, error)) return false;
    *number += 0.0; /* -0 becomes 0 */
    return *number == floor(*number) || error_set(error, "%.60s is not a whole number", typed);
}

bool text_parse_hour(const char *typed, double *hour, Error *error) {
    const char *colon = strchr(typed, ':');
    if (!colon) return text_parse_number(typed, 0, 24, hour, error);
    char hours[NUMBER_TEXT_CAPACITY];
    double minutes = 0;
    (void)snprintf(hours, sizeof hours, "%.*s", (int)(colon - typed), typed);
    if (!text_parse_integer(hours, 0, 24, hour, error) ||
        !text_parse_integer(colon + 1, 0, *hour < 24 ? 59 : 0, &minutes, error))
        return error_set(error, "'%.60s' is not a time from 0:00 to 24:00", typed);
    *hour += minutes / 60;
    return true;
}

const char *text_from_double(double number, char text[NUMBER_TEXT_CAPACITY]) {
    for (int digits = DBL_DIG + (number == floor(number)); digits <= DBL_DECIMAL_DIG; digits++) {
        (void)snprintf(text, NUMBER_TEXT_CAPACITY, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    return text;
}

const char *text_from_float(float number, char text[NUMBER_TEXT_CAPACITY]) {
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        (void)snprintf(text, NUMBER_TEXT_CAPACITY, "%.*g", digits, number);
        if ((float)strtod(text, NULL) == number) break;
    }
    return text;
}

bool text_check_format(const char *typed, int known, Error *error) {
    double format = 0;
    if (!text_parse_integer(typed, 1, INT_MAX, &format, error))
        return error_set(error, "format: %s", error->message);
    return format <= known ||
           error_set(error, "format %.0f is from a newer version; this one reads format %d", format,
                     known);
}

/* --- Growing text */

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

/* --- JSON */

void json_write_string(FILE *stream, const char *text) {
    if (!text) {
        (void)fputs("null", stream);
        return;
    }
    (void)fputc('"', stream);
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int length = utf8_character_length(at);
        if (length == 0)
            (void)fputs("\\ufffd", stream);
        else if (*at == '"' || *at == '\\')
            (void)fprintf(stream, "\\%c", *at);
        else if (*at < ' ' || *at == 0x7F)
            (void)fprintf(stream, "\\u%04x", *at);
        else
            (void)fwrite(at, 1, (size_t)length, stream);
        at += length ? length : 1;
    }
    (void)fputc('"', stream);
}

void json_write_number(FILE *stream, double number) {
    if (isfinite(number))
        (void)fprintf(stream, "%.9g", number);
    else
        (void)fputs("null", stream);
}
