#include "platform/system.h"

#include "platform/process.h"

#include <SDL.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#endif

/* --- The clock */

Nanoseconds clock_now(void) {
    uint64_t count = SDL_GetPerformanceCounter(), frequency = SDL_GetPerformanceFrequency();
    /* Whole seconds apart from the rest, since count * SECOND overflows within a minute. */
    return (Nanoseconds)(count / frequency * SECOND + count % frequency * SECOND / frequency);
}

void clock_sleep_until(Nanoseconds moment) {
    Nanoseconds left = moment - clock_now();
    if (left >= MILLISECOND / 2) SDL_Delay((Uint32)((left + MILLISECOND / 2) / MILLISECOND));
}

int clock_second_of_day(void) {
    static time_t known; /* localtime looks at the time zone's file whenever it is called */
    static int second;
    time_t now = time(NULL);
    const struct tm *local = now == known ? NULL : localtime(&now);
    if (local) second = (local->tm_hour * 60 + local->tm_min) * 60 + local->tm_sec;
    known = now;
    return second;
}

/* --- The battery */

bool battery_is_in_use(void) {
    return SDL_GetPowerInfo(NULL, NULL) == SDL_POWERSTATE_ON_BATTERY;
}

/* --- Interrupts */

enum { SECONDS_TO_TIDY_UP = 3 };

static volatile sig_atomic_t interrupted, aborted;
static volatile time_t first_interrupt;

/* Whatever waits for a child now fails, and removes its scratch files on the way out. */
static void abort_run(int number) {
    (void)number;
    if (aborted) return;
    interrupted = aborted = 1;
    process_kill_all(); /* NOLINT(bugprone-signal-handler,cert-sig30-c): it only calls kill() */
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

bool interrupt_requested(void) {
    return interrupted;
}

bool interrupt_has_aborted(void) {
    return aborted;
}

/* --- The terminal */

static bool has_no_terminal;

bool terminal_is_missing(void) {
    return has_no_terminal;
}

#ifdef _WIN32
/* Returns whether it leads anywhere. */
static bool connect_stream(FILE *stream, HANDLE given, bool has_console) {
    DWORD mode;
    bool redirected = GetFileType(given) != FILE_TYPE_UNKNOWN && !GetConsoleMode(given, &mode);
    if (redirected)
        (void)_setmode(_fileno(stream), _O_BINARY); /* the same bytes as on other systems */
    else if (freopen(has_console ? "CONOUT$" : "NUL", "w", stream))
        (void)setvbuf(stream, NULL, _IONBF, 0);
    return redirected || has_console;
}

void terminal_attach(void) {
    /* Taken first, since attaching may replace them. */
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE), errors = GetStdHandle(STD_ERROR_HANDLE);
    /* Access is denied to a program that has a console already. */
    bool has_console =
        AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED;
    connect_stream(stdout, output, has_console);
    has_no_terminal = !connect_stream(stderr, errors, has_console);
}
#else
void terminal_attach(void) {}
#endif
