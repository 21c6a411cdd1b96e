/* The terminal that the program was started from, if there is one. */
#pragma once

#include <stdbool.h>

/* On Windows a program that opens no console of its own has to ask for its parent's, or what it
 * prints is lost. Output sent to a file or a pipe stays there. Elsewhere this does nothing. */
void terminal_attach(void);
/* True after a double click on Windows, when nothing that is printed can be read. */
bool terminal_is_missing(void);
