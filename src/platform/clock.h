/* Wall time in whole nanoseconds, which is as exact after a year as after a second. */
#pragma once

#include <stdint.h>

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
