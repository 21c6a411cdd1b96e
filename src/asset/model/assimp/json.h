/* Looks things up in JSON text, without building a tree. A value is a pointer to its first
 * character, or NULL if there is none; every function takes NULL too. The text must be followed,
 * sooner or later, by a zero. Malformed text gives wrong answers, but safely. */
#pragma once

#include <stdbool.h>

enum { JSON_MAX_NESTING = 128 };

/* What follows a value; NULL if the text stops inside it, or nests deeper than the limit. */
const char *json_end(const char *value);

/* These step through an array's items, or through an object's keys and values in turn. */
const char *json_first(const char *container);
const char *json_next(const char *item);

const char *json_key(const char *object, const char *name);
const char *json_member(const char *object, const char *name);

double json_number(const char *value, double otherwise);
/* Whether it is a string that starts with `text`. End that with a quote to match it whole. */
bool json_starts_with(const char *value, const char *text);
