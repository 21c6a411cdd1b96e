/* Words and numbers as people type them, in a file or on the command line. The program never calls
 * setlocale, so a decimal point is a full stop everywhere. */
#pragma once

#include "base/error.h"

enum { NUMBER_TEXT_CAPACITY = 32 };

/* Cuts the next word off the front of `*text`, and any quotes off the word. NULL if there is none.
 */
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
