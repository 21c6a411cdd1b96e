/* The operating system's services: the clock, the battery, signals and the terminal. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* --- Wall time in whole nanoseconds, which is as exact after a year as after a second. */

typedef int64_t Nanoseconds;

#define MILLISECOND ((Nanoseconds)1000000)
#define SECOND (1000 * MILLISECOND)

/* Never goes back. Only differences mean anything. */
Nanoseconds clock_now(void);
/* Wakes within about a millisecond of `moment`, or returns at once if that has passed. */
void clock_sleep_until(Nanoseconds moment);

static inline double clock_milliseconds_since(Nanoseconds moment) {
    return (double)(clock_now() - moment) / MILLISECOND;
}

/* For spans, such as a frame's length: a float is too coarse for a moment. */
static inline float clock_seconds(Nanoseconds span) {
    return (float)span / (float)SECOND;
}

/* How many samples or frames, at this many a second, are nearest to a span of any length. */
static inline int64_t clock_count(Nanoseconds span, int rate) {
    return span / SECOND * rate + (span % SECOND * rate + SECOND / 2) / SECOND;
}

/* Counts `left` down, and is true once in each `interval`, starting with the first call. */
static inline bool clock_is_due(Nanoseconds *left, Nanoseconds elapsed, Nanoseconds interval) {
    *left -= elapsed;
    if (*left > 0) return false;
    *left = interval;
    return true;
}

/* Seconds since midnight by the clock on the wall, which may jump either way. */
int clock_second_of_day(void);

/* --- The battery. Asking may take a millisecond. */

bool battery_is_in_use(void);

/* --- Ctrl-C and SIGTERM ask the program to finish, so that what it is writing ends up whole. */

void interrupt_listen(void);
/* They end the program at once again: for before a wait that would not look up. */
void interrupt_stop_listening(void);
/* A pipe whose reader has gone is then an ordinary write error, which leaves time to tidy up. */
void interrupt_survive_broken_pipes(void);
bool interrupt_requested(void);
/* It has come again: give up what is being finished. The program has a few seconds to leave. */
bool interrupt_has_aborted(void);

/* --- The terminal that the program was started from, if there is one. */

/* On Windows a program that opens no console of its own has to ask for its parent's, or what it
 * prints is lost. Output sent to a file or a pipe stays there. Elsewhere this does nothing. */
void terminal_attach(void);
/* True after a double click on Windows, when nothing that is printed can be read. */
bool terminal_is_missing(void);
