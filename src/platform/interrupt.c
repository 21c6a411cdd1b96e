#include "platform/interrupt.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

static volatile sig_atomic_t interrupted;
static volatile time_t first_interrupt;

/* One press can arrive twice, through the process and through its group. Only one that comes
 * later means "stop now, whatever is lost". */
static void note_interrupt(int number) {
    (void)signal(number, note_interrupt); /* Windows forgets a handler once it has been used */
    if (!interrupted) first_interrupt = time(NULL);
    interrupted = 1;
    if (time(NULL) - first_interrupt > 1) _Exit(EXIT_FAILURE);
}

static void handle_with(void (*handler)(int)) {
    (void)signal(SIGINT, handler);
    (void)signal(SIGTERM, handler);
#ifndef _WIN32
    /* Under nohup, a closed terminal must go on being ignored. */
    if (signal(SIGHUP, handler) == SIG_IGN) (void)signal(SIGHUP, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is an ordinary write error */
#endif
}

void interrupt_listen(void) {
    handle_with(note_interrupt);
}

void interrupt_stop_listening(void) {
    handle_with(SIG_DFL);
}

bool interrupt_has_come(void) {
    return interrupted;
}
