#include "app/play/pacer.h"

Pacer pacer_create(Nanoseconds now) {
    return (Pacer){.frame_start = now, .due = now};
}

Nanoseconds pacer_start_frame(Pacer *pacer, Nanoseconds now) {
    Nanoseconds elapsed = now - pacer->frame_start;
    pacer->frame_start = now;
    Nanoseconds limit = pacer->period + pacer->period / 8;
    if (limit < LONGEST_CATCH_UP) limit = LONGEST_CATCH_UP;
    return elapsed < limit ? elapsed : limit;
}

Nanoseconds pacer_end_frame(Pacer *pacer, Nanoseconds now, Nanoseconds period) {
    pacer->period = period;
    pacer->due += period;
    if (pacer->due < now) pacer->due = now;
    return pacer->due;
}

Nanoseconds pacer_period(int cap, int refresh_rate) {
    /* A little faster than the display, whose 59.94 may be reported as 59: where swaps wait for it,
     * the limiter must never be the one that holds a frame back. */
    return SECOND / (cap > 0 ? cap : refresh_rate + 1);
}
