#include "app/text/words.h"

#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
