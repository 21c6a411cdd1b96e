/* Reading and writing text: lines, words and numbers, growing buffers, UTF-8 and JSON values. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* --- The lines of a script or a settings file, whichever editor saved it. */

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

/* --- Words and numbers as people type them, in a file or on the command line. The program never
 * calls setlocale, so a decimal point is a full stop everywhere. */

enum { NUMBER_TEXT_CAPACITY = 32 };

/* Cuts the next word off the front of `*text`, and strips its quotes. NULL if there is none. */
char *text_next_word(char **text);
/* In any letter case, with `_` for `-`. */
bool text_same_word(const char *typed, const char *word);
/* The index of `typed` in a list that ends with NULL. The message lists the choices. */
bool text_parse_choice(const char *typed, const char *const *choices, int *index, Error *error);

/* A finite decimal number from `low` to `high`, and nothing else. */
bool text_parse_number(const char *typed, double low, double high, double *number, Error *error);
bool text_parse_integer(const char *typed, double low, double high, double *number, Error *error);
/* From 0 to 24, as 18.5 or as 18:30. */
bool text_parse_hour(const char *typed, double *hour, Error *error);
/* Short, yet with enough digits to be read back as the very same number. They return `text`. */
const char *text_from_double(double number, char text[NUMBER_TEXT_CAPACITY]);
const char *text_from_float(float number, char text[NUMBER_TEXT_CAPACITY]);

/* False unless `typed` is a format version no newer than `known`. */
bool text_check_format(const char *typed, int known, Error *error);

/* --- Text that grows as it is written. */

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

/* --- UTF-8 */

/* The bytes in the well-formed character at `text`, or 0. The second byte's range rules out
 * overlong forms, surrogates, and anything past U+10FFFF. */
static inline int utf8_character_length(const unsigned char *text) {
    if (text[0] < 0x80) return 1;
    if (text[0] < 0xC2 || text[0] > 0xF4) return 0;
    if ((text[0] == 0xE0 && text[1] < 0xA0) || (text[0] == 0xED && text[1] > 0x9F)) return 0;
    if ((text[0] == 0xF0 && text[1] < 0x90) || (text[0] == 0xF4 && text[1] > 0x8F)) return 0;
    int length = 2 + (text[0] >= 0xE0) + (text[0] >= 0xF0);
    for (int i = 1; i < length; i++)
        if ((text[i] & 0xC0) != 0x80) return 0;
    return length;
}

/* --- The two JSON values that printf alone gets wrong. */

/* Quoted and escaped; a byte that is not UTF-8 becomes U+FFFD. NULL is null. */
void json_write_string(FILE *stream, const char *text);
/* With nine significant digits, which tell any two floats apart. Infinity and NaN are null. */
void json_write_number(FILE *stream, double number);
