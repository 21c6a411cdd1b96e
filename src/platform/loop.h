/* The main loop. The platform owns it and calls the app, which never sleeps or waits, so another
 * platform's loop (a browser's) could call the same two functions. */
#pragma once

#include "platform/input.h"
#include "platform/system.h"

typedef struct App App;

typedef struct {
    Nanoseconds elapsed; /* since the last frame */
    /* If not 0, the moment at which a slow machine should give up the rest of the frame's ticks. */
    Nanoseconds deadline;
    bool skip_drawing;
} FrameTime;

#define LONGEST_TICKING (SECOND / 10) /* from the start of a frame to its deadline */
#define LOOP_DONE ((Nanoseconds)-1)

typedef struct {
    App *app;
    Devices *devices; /* NULL if there is no input */
    void (*event)(App *app, const InputEvent *event);
    /* Returns the time from this frame's start to the next one's, or LOOP_DONE. */
    Nanoseconds (*frame)(App *app, FrameTime time);
    /* If not 0, every frame is told that this much has passed, and the loop never sleeps. */
    Nanoseconds fixed_time;
} Loop;

/* Until the app is done, or Ctrl-C. */
void loop_run(const Loop *loop);
/* One turn of that, at any time: the events that are waiting, and then a frame. */
Nanoseconds loop_step(const Loop *loop, FrameTime time);

/* --- The frame limiter. It is told the time, and reads no clock. */

typedef struct {
    Nanoseconds frame_start, due, period;
} FrameLimiter;

/* The time since the last frame started. After a stall that is cut short, so that the game goes on
 * from where it was rather than racing through what it missed. */
Nanoseconds limiter_start_frame(FrameLimiter *limiter, Nanoseconds now);
/* When to start the next. Running up to a period behind is made up for; a stall is not. */
Nanoseconds limiter_end_frame(FrameLimiter *limiter, Nanoseconds now, Nanoseconds period);
/* For a cap in frames a second, or with 0 for the display's own rate. */
Nanoseconds limiter_period(int cap, int refresh_rate);
