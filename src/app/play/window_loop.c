#include "app/play/window_loop.h"

#include "app/play/auto_quality.h"
#include "app/play/pacer.h"
#include "base/integers.h"
#include "platform/system.h"

/* With nothing to draw, the loop only looks in on the input. It sleeps rather than waiting for an
 * event, because once gamepads are on, SDL waits by waking every millisecond. */
#define IDLE_PERIOD (SECOND / 40)
#define HIDDEN_PERIOD (SECOND / 10)
#define LONGEST_TICKING (SECOND / 10)
/* Quality is not given up for the sake of a faster display than this. */
#define SMOOTH_RATE 60

typedef struct {
    Session session;
    Pacer pacer;
    AutoQuality chooser;
    bool drew; /* the frame before this one, so that the time between them means something */
} Loop;

static Nanoseconds frame_period(const Show *show) {
    if (show->recorder) return recorder_frame_time(show->recorder);
    return pacer_period(settings_int(&show->game.settings, SETTING_FPS),
                        window_refresh_rate(show->stage.window));
}

static bool chooses_quality(const Show *show) {
    /* The picture scene is cheap at any level, so it says nothing about the range. */
    return settings_int(&show->game.settings, SETTING_QUALITY) == SETTING_QUALITY_AUTO &&
           !show->recorder && show->viewed->world->settings.scene == SCENE_RANGE;
}

static void choose_quality(Loop *loop, Nanoseconds interval, Nanoseconds weight) {
    Show *show = loop->session.show;
    int refresh_rate = window_refresh_rate(show->stage.window);
    float period = 1.0f / (float)int_min(refresh_rate, SMOOTH_RATE);
    FrameTiming timing = {.period = fmaxf(period, clock_seconds(frame_period(show))),
                          .interval = clock_seconds(interval),
                          .weight = clock_seconds(weight),
                          .pixels = show->stage.width * show->stage.height};
    show->auto_quality = auto_quality_update(&loop->chooser, show->auto_quality, &timing);
}

static bool present(Loop *loop, Nanoseconds interval, Error *error) {
    Show *show = loop->session.show;
    bool choosing = loop->drew && chooses_quality(show);
    bool weighing = choosing && auto_quality_wants_weight(&loop->chooser);
    if (!session_draw(&loop->session, error)) return false;
    if (weighing) renderer_finish(show->stage.renderer);
    Nanoseconds weight = weighing ? clock_now() - loop->pacer.frame_start : 0;
    window_swap(show->stage.window);
    loop->session.frame_seconds = clock_seconds(clock_now() - loop->pacer.frame_start);
    if (choosing) choose_quality(loop, interval, weight);
    return true;
}

static Nanoseconds period_after(const Show *show, bool drew) {
    if (drew || show->recorder) return frame_period(show);
    return window_is_visible(show->stage.window) ? IDLE_PERIOD : HIDDEN_PERIOD;
}

static bool run_frame(Loop *loop, Error *error) {
    Show *show = loop->session.show;
    Nanoseconds elapsed = pacer_start_frame(&loop->pacer, clock_now());
    /* A video needs every tick. Anyone else would rather be answered. */
    show->deadline = show->recorder ? 0 : loop->pacer.frame_start + LONGEST_TICKING;
    bool changed = session_update(&loop->session,
                                  show->recorder ? recorder_frame_time(show->recorder) : elapsed);
    if (changed && !present(loop, elapsed, error)) return false;
    if (show->recorder && !show_record_frame(show, error)) return false;
    loop->drew = changed;
    clock_sleep_until(pacer_end_frame(&loop->pacer, clock_now(), period_after(show, changed)));
    return true;
}

bool window_loop_run(Show *show, SettingsFile *file, Error *error) {
    Loop loop = {.pacer = pacer_create(clock_now())};
    session_open(&loop.session, show, file);
    bool all_well = present(&loop, 0, error);
    session_start_devices(&loop.session);
    loop.pacer = pacer_create(clock_now());
    while (all_well && !session_is_over(&loop.session) && !interrupt_requested())
        all_well = run_frame(&loop, error);
    session_close(&loop.session);
    return all_well;
}
