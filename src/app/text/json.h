/* The two JSON values that printf alone gets wrong. */
#pragma once

#include <stdio.h>

/* Quoted and escaped; a byte that is not UTF-8 becomes U+FFFD. NULL is null. */
void json_write_string(FILE *stream, const char *text);
/* With nine significant digits, which tell any two floats apart. Infinity and NaN are null. */
void json_write_number(FILE *stream, double number);
