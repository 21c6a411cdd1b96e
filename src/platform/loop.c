#include "platform/loop.h"

#include "platform/system.h"

#define LONGEST_CATCH_UP (SECOND / 4)

Nanoseconds loop_step(const Loop *loop, FrameTime time) {
    InputEvent event;
    while (loop->devices && devices_poll(loop->devices, &event)) loop->event(loop->app, &event);
    return loop->frame(loop->app, time);
}

static void run_in_real_time(const Loop *loop) {
    /* The clock starts after the first frame, which compiles shaders and looks for devices. */
    Nanoseconds period = loop_step(loop, (FrameTime){0});
    Nanoseconds now = clock_now();
    FrameLimiter limiter = {.frame_start = now, .due = now};
    while (period != LOOP_DONE && !interrupt_requested()) {
        /* It sleeps rather than waiting for an event, because once gamepads are on, SDL waits by
         * waking every millisecond. */
        clock_sleep_until(limiter_end_frame(&limiter, clock_now(), period));
        now = clock_now();
        period = loop_step(loop, (FrameTime){.elapsed = limiter_start_frame(&limiter, now),
                                             .deadline = now + LONGEST_TICKING});
    }
}

void loop_run(const Loop *loop) {
    if (!loop->fixed_time) {
        run_in_real_time(loop);
        return;
    }
    FrameTime time = {.elapsed = loop->fixed_time};
    while (!interrupt_requested() && loop_step(loop, time) != LOOP_DONE) continue;
}

Nanoseconds limiter_start_frame(FrameLimiter *limiter, Nanoseconds now) {
    Nanoseconds elapsed = now - limiter->frame_start;
    limiter->frame_start = now;
    /* Under a very low frame cap, a long gap is no stall. */
    Nanoseconds limit = limiter->period + limiter->period / 8;
    if (limit < LONGEST_CATCH_UP) limit = LONGEST_CATCH_UP;
    return elapsed < limit ? elapsed : limit;
}

Nanoseconds limiter_end_frame(FrameLimiter *limiter, Nanoseconds now, Nanoseconds period) {
    limiter->period = period;
    limiter->due += period;
    if (limiter->due + period < now) limiter->due = now;
    return limiter->due > now ? limiter->due : now;
}

Nanoseconds limiter_period(int cap, int refresh_rate) {
    /* A little faster than the display, whose 59.94 may be reported as 59: where swaps wait for it,
     * the limiter must never be the one that holds a frame back. */
    return SECOND / (cap > 0 ? cap : refresh_rate + 1);
}
