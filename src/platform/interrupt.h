/* Ctrl-C and polite kills ask the program to finish, so that what it is writing ends up whole. */
#pragma once

#include <stdbool.h>

void interrupt_listen(void);
/* They end the program at once again: for before a wait that would not look up. */
void interrupt_stop_listening(void);
bool interrupt_has_come(void);
