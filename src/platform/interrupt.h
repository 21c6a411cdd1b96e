/* Ctrl-C and polite kills ask the program to finish, so that what it is writing ends up whole. */
#pragma once

#include <stdbool.h>

void interrupt_listen(void);
/* They end the program at once again: for before a wait that would not look up. */
void interrupt_stop_listening(void);
/* A pipe whose reader has gone is then an ordinary write error, which leaves time to tidy up. */
void interrupt_survive_broken_pipes(void);
bool interrupt_has_come(void);
/* It has come again: give up what is being finished. The program has a few seconds to leave. */
bool interrupt_has_aborted(void);
