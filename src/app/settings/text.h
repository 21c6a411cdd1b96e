/* Lines, words and numbers as people type them, for every text that the program reads. The program
 * never calls setlocale, so a decimal point is a full stop everywhere. */
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { LINE_CAPACITY = 1024, NUMBER_TEXT_CAPACITY = 32 };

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

/* Cuts the next word off the front of `*text`. NULL if there is none. */
char *text_next_word(char **text);
/* In any letter case, with `_` for `-`. */
bool text_same_word(const char *typed, const char *word);
/* The index of `typed` in a list that ends with NULL. The message lists the choices. */
bool text_parse_choice(const char *typed, const char *const *choices, int *index, Error *error);

/* A finite decimal number from `low` to `high`, and nothing else. */
bool text_parse_number(const char *typed, double low, double high, double *number, Error *error);
bool text_parse_integer(const char *typed, double low, double high, double *number, Error *error);
/* Short, yet with enough digits to be read back as the very same number. They return `text`. */
const char *text_from_double(double number, char text[NUMBER_TEXT_CAPACITY]);
const char *text_from_float(float number, char text[NUMBER_TEXT_CAPACITY]);

/* False unless `typed` is a format version no newer than `known`. */
bool text_check_format(const char *typed, int known, Error *error);
