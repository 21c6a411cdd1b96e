#include "app/capture/progress.h"

#include <math.h>

#define TERMINAL_INTERVAL (SECOND / 4)
#define LOG_INTERVAL (5 * SECOND)
#define LOG_INTERVAL_WHILE_FINISHING SECOND

/* Timed from the end of the first frame, which also pays for starting up. */
static void describe(const Progress *progress, double done, Nanoseconds now, char *text,
                     size_t size) {
    int percent = (int)(done * 100);
    if (done <= 0) {
        (void)snprintf(text, size, "Recording frame %d; Ctrl-C ends the video", progress->frames);
    } else if (done <= progress->done_at_start) {
        (void)snprintf(text, size, "Recording frame %d, %d%%", progress->frames, percent);
    } else {
        double pace = clock_seconds(now - progress->started) / (done - progress->done_at_start);
        long long left = llround(pace * fmax(1 - done, 0));
        (void)snprintf(text, size, "Recording frame %d, %d%%, %lld:%02lld left", progress->frames,
                       percent, left / 60, left % 60);
    }
}

static bool is_due(const Progress *progress, double done, Nanoseconds now) {
    /* The first estimate comes as soon as it means something, so that a short video has one too. */
    bool estimated = progress->shown > progress->started;
    Nanoseconds interval = progress->in_place || !estimated ? TERMINAL_INTERVAL : LOG_INTERVAL;
    return progress->frames == 1 || done >= 1 || now - progress->shown >= interval;
}

static void show(Progress *progress, const char *text, Nanoseconds now) {
    progress->shown = now;
    if (progress->in_place)
        progress->line_length =
            fprintf(progress->stream, "\r%-*s", progress->line_length, text) - 1;
    else
        (void)fprintf(progress->stream, "%s\n", text);
    (void)fflush(progress->stream);
}

void progress_count_frame(Progress *progress, double done, Nanoseconds now) {
    if (progress->frames++ == 0) {
        progress->started = now;
        progress->done_at_start = done;
    }
    if (!is_due(progress, done, now)) return;
    char text[96];
    describe(progress, done, now, text, sizeof text);
    show(progress, text, now);
}

void progress_finish(Progress *progress, double done, Nanoseconds now) {
    Nanoseconds interval = progress->in_place ? TERMINAL_INTERVAL : LOG_INTERVAL_WHILE_FINISHING;
    if (done > 0 && now - progress->shown < interval) return;
    char text[96];
    (void)snprintf(text, sizeof text, "Finishing the video, %d%%%s", (int)(done * 100),
                   interrupt_requested() ? "; Ctrl-C again throws it away" : "");
    show(progress, text, now);
}

void progress_end_line(Progress *progress) {
    if (progress->line_length > 0) (void)fputc('\n', progress->stream);
    progress->line_length = 0;
}
