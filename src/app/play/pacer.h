/* When frames start, and how much time each one has to cover. It is told the time, and reads no
 * clock. */
#pragma once

#include "platform/system.h"

/* After a stall the game goes on from where it was, rather than racing through what it missed. */
#define LONGEST_CATCH_UP (SECOND / 4)

typedef struct {
    Nanoseconds frame_start, due, period;
} Pacer;

Pacer pacer_create(Nanoseconds now);
/* The time since the last frame started, up to LONGEST_CATCH_UP or, under a very low frame cap, a
 * little over its period. */
Nanoseconds pacer_start_frame(Pacer *pacer, Nanoseconds now);
/* When to start the next. Sleeping too long is made up for; a slow frame is not. */
Nanoseconds pacer_end_frame(Pacer *pacer, Nanoseconds now, Nanoseconds period);

/* For a cap in frames a second, or with 0 for the display's own rate. */
Nanoseconds pacer_period(int cap, int refresh_rate);
