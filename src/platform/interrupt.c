#include "platform/interrupt.h"

#include <signal.h>

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) {
    interrupted = 1;
    (void)signal(number, SIG_DFL); /* a second one ends the program at once */
}

void interrupt_listen(void) {
    (void)signal(SIGINT, note_interrupt);
    (void)signal(SIGTERM, note_interrupt);
}

bool interrupt_has_come(void) {
    return interrupted;
}
