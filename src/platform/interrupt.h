/* Ctrl-C and polite kills ask the program to finish, so that what it is writing ends up whole. */
#pragma once

#include <stdbool.h>

void interrupt_listen(void);
bool interrupt_has_come(void);
