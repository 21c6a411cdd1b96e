#include "platform/web/page.h"

#include "platform/abilities.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <math.h>
#include <stdio.h>

/* The frames on offer are a little uneven, and one that is this early is not passed over. */
#define EARLY (3 * MILLISECOND)
#define HEADLESS_BATCH (SECOND / 5)

// clang-format off
EM_JS(void, page_js_end, (const char *failure), { Module.page.end(UTF8ToString(failure)); })
EM_JS(void, page_js_after_frame, (bool is_live), { Module.page.afterFrame(is_live); })
EM_JS(bool, page_js_allows_fullscreen, (void), { return !!document.fullscreenEnabled; })
// clang-format on

static struct {
    PageDesc desc;
    Loop loop; /* it has no app until the start, nor after the end */
    FrameLimiter limiter;
    Nanoseconds last_offer;
    float offer_seconds; /* the mean time between the frames on offer */
    bool has_lost_graphics;
} page = {.offer_seconds = 1.0f / 60};

bool platform_can(Ability ability) {
    return ability == CAN_CHOOSE_FILES ||
           (ability == CAN_GO_FULLSCREEN && page_js_allows_fullscreen());
}

void page_send(const InputEvent *event) {
    if (page.loop.devices && !page.has_lost_graphics) page.loop.event(page.loop.app, event);
}

int page_frame_rate(void) {
    return (int)lroundf(1 / page.offer_seconds);
}

/* Slow frames say nothing about the display, which is taken to manage at least 60 a second. */
static void note_offer(Nanoseconds now) {
    float seconds = fminf(clock_seconds(now - page.last_offer), 1.0f / 60);
    page.offer_seconds += (seconds - page.offer_seconds) / 32;
    page.last_offer = now;
}

/* These two return whether the run goes on. */
static bool run_headless(void) {
    for (Nanoseconds end = clock_now() + HEADLESS_BATCH; clock_now() < end;)
        if (loop_step(&page.loop, (FrameTime){.elapsed = page.loop.fixed_time}) == LOOP_DONE)
            return false;
    return true;
}

static bool run_frame(Nanoseconds now) {
    FrameLimiter *limiter = &page.limiter;
    if (now + EARLY < limiter->due) return true;
    if (!limiter->frame_start) limiter->frame_start = now;
    Nanoseconds period =
        loop_step(&page.loop, (FrameTime){.elapsed = limiter_start_frame(limiter, now),
                                          .deadline = clock_now() + LONGEST_TICKING});
    limiter_end_frame(limiter, now, period);
    page_js_after_frame(true);
    return period != LOOP_DONE;
}

/* The context can go at any moment, and a frame that failed because of that is no failure. */
static bool step(Nanoseconds now) {
    if (!page.loop.app) return page.desc.start(&page.loop);
    if (page.loop.fixed_time) return run_headless();
    bool goes_on = true;
    if (window_has_context()) {
        if (page.has_lost_graphics) goes_on = page.desc.restore_graphics();
        page.has_lost_graphics = false;
        goes_on = goes_on && run_frame(now);
        if (window_has_context()) return goes_on;
    }
    if (!page.has_lost_graphics) page.desc.lose_graphics();
    page.has_lost_graphics = true;
    page_js_after_frame(false);
    return true;
}

static EM_BOOL take_frame(double milliseconds, void *unused) {
    (void)unused;
    Nanoseconds now = llround(milliseconds * MILLISECOND);
    note_offer(now);
    if (step(now)) return EM_TRUE;
    page.loop = (Loop){0};
    page.desc.finish();
    return EM_FALSE;
}

static EM_BOOL follow_visibility(int type, const EmscriptenVisibilityChangeEvent *change,
                                 void *unused) {
    (void)type, (void)unused;
    if (!change->hidden || !page.loop.app) return EM_FALSE;
    page_send(&(InputEvent){.type = INPUT_FOCUS_LOST});
    page.desc.suspend();
    page.limiter = (FrameLimiter){0}; /* the browser offers no frames until it is back */
    return EM_FALSE;
}

void page_run(const PageDesc *desc) {
    page.desc = *desc;
    emscripten_set_visibilitychange_callback(NULL, false, follow_visibility);
    emscripten_request_animation_frame_loop(take_frame, NULL);
}

void page_end(const char *failure) {
    (void)fflush(stdout);
    page_js_end(failure);
}
