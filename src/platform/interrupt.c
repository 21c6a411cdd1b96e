#include "platform/interrupt.h"

#include "platform/child.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { SECONDS_TO_TIDY_UP = 3 };

static volatile sig_atomic_t interrupted, aborted;
static volatile time_t first_interrupt;

/* Whatever waits for a child now fails, and removes its scratch files on the way out. */
static void abort_run(int number) {
    (void)number;
    if (aborted) return;
    interrupted = aborted = 1;
    child_kill_all(); /* NOLINT(bugprone-signal-handler,cert-sig30-c): it only calls kill() */
#ifdef _WIN32
    sleep(SECONDS_TO_TIDY_UP); /* a handler has a thread of its own there */
    _Exit(EXIT_FAILURE);
#else
    alarm(SECONDS_TO_TIDY_UP);
#endif
}

/* One press can arrive twice, through the process and through its group. Only one that comes
 * later means "stop now, whatever is lost". */
static void note_interrupt(int number) {
    (void)signal(number, note_interrupt); /* Windows forgets a handler once it has been used */
    if (!interrupted) first_interrupt = time(NULL);
    interrupted = 1;
    if (time(NULL) - first_interrupt > 1) abort_run(number);
}

static void handle_with(void (*handler)(int)) {
    (void)signal(SIGINT, handler);
    (void)signal(SIGTERM, handler);
#ifndef _WIN32
    /* Under nohup, a closed terminal must go on being ignored. */
    if (signal(SIGHUP, handler) == SIG_IGN) (void)signal(SIGHUP, SIG_IGN);
    (void)signal(SIGQUIT, handler == SIG_DFL ? SIG_DFL : abort_run);
    (void)signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is an ordinary write error */
#endif
}

void interrupt_listen(void) {
    handle_with(note_interrupt);
}

void interrupt_survive_broken_pipes(void) {
#ifndef _WIN32
    (void)signal(SIGPIPE, SIG_IGN);
#endif
}

void interrupt_stop_listening(void) {
    handle_with(SIG_DFL);
}

bool interrupt_has_come(void) {
    return interrupted;
}

bool interrupt_has_aborted(void) {
    return aborted;
}
