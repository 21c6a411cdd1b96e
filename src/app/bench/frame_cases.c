#include "app/bench/frame_cases.h"

#include "app/play/session.h"
#include "base/array.h"
#include "sim/units.h"

#include <stdlib.h>

enum {
    RAIN_TICKS = 3 * TICKS_PER_SECOND, /* not drawn: the water fills with rings */
    WARM_UP_FRAMES = 5,                /* not timed: shaders are compiled on first use */
    LAUNCH_FRAME = TICKS_PER_SECOND / 2,
    FRAMES = 5 * TICKS_PER_SECOND, /* the flight takes two seconds, and the smoke has the rest */
};

/* Where frames are so slow that a case would overrun this, it draws only some of the ticks. */
#define TIME_LIMIT (35 * SECOND)
#define TICK_TIME (SECOND / TICKS_PER_SECOND)

typedef struct {
    const char *name;
    Scene scene;
    Quality quality;
} FrameCase;

static const FrameCase cases[] = {
    {"frame-picture", SCENE_PICTURE, QUALITY_HIGH},
    {"frame-range-low", SCENE_RANGE, QUALITY_LOW},
    {"frame-range-medium", SCENE_RANGE, QUALITY_MEDIUM},
    {"frame-range-high", SCENE_RANGE, QUALITY_HIGH},
};

static bool whole_frame(Session *session, Error *error) {
    session_update(session, TICK_TIME);
    if (!session_draw(session, error)) return false;
    window_swap(session->show->stage.window);
    renderer_finish(session->show->stage.renderer);
    return true;
}

static int compare_times(const void *first, const void *second) {
    Nanoseconds a = *(const Nanoseconds *)first, b = *(const Nanoseconds *)second;
    return (a > b) - (a < b);
}

static void summarise(Nanoseconds *times, int count, BenchResult *result) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
    Nanoseconds total = 0;
    for (int i = 0; i < count; i++) total += times[i];
    int p99 = (count * 99 + 99) / 100 - 1;
    result->ms = (double)total / count / MILLISECOND;
    result->p99_ms = (double)times[p99] / MILLISECOND;
}

static bool time_frames(Session *session, BenchResult *result, Error *error) {
    Game *game = &session->show->game;
    for (int tick = 0; tick < RAIN_TICKS; tick++) session_update(session, TICK_TIME);
    game_send(game, (Command){.type = COMMAND_AIM_TARGET});
    for (int frame = 0; frame < WARM_UP_FRAMES; frame++)
        if (!whole_frame(session, error)) return false;

    Nanoseconds times[FRAMES], start = clock_now();
    int count = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame == LAUNCH_FRAME) game_send(game, (Command){.type = COMMAND_FIRE});
        Nanoseconds before = clock_now();
        if (count > 0 && before - start > TIME_LIMIT * frame / FRAMES + SECOND) {
            session_update(session, TICK_TIME);
            continue;
        }
        if (!whole_frame(session, error)) return false;
        times[count++] = clock_now() - before;
    }
    summarise(times, count, result);
    return true;
}

/* What a player with no saved settings sees, under whatever the command line asks for. */
static bool prepare(Setup *setup, const FrameCase *frame_case, const Options *options,
                    Error *error) {
    Options unsaved = *options;
    unsaved.headless = true; /* which reads no saved settings */
    bool prepared = setup_prepare(setup, &unsaved, error);
    setup->options = options;
    double *value = setup->settings.value;
    value[SETTING_SCENE] = frame_case->scene;
    value[SETTING_QUALITY] = frame_case->quality;
    value[SETTING_SECONDS] = -1;
    value[SETTING_HINTS] = 0;
    if (options->settings.value[SETTING_SEED] < 0) value[SETTING_SEED] = 1;
    return prepared;
}

static bool run_case(Bench *bench, const FrameCase *frame_case, const Options *options,
                     Error *error) {
    Setup setup;
    Show show = {0};
    bool all_well = prepare(&setup, frame_case, options, error) && show_open(&show, &setup, error);
    if (all_well) {
        Session session;
        session_open(&session, &show, &setup.file);
        BenchResult result = {.name = frame_case->name};
        all_well = time_frames(&session, &result, error);
        result.size = show.stage.height;
        if (all_well) bench_report(bench, &result);
        session_close(&session);
    }
    show_close(&show);
    setup_free(&setup);
    return all_well;
}

bool bench_frames(Bench *bench, const Options *options, Error *error) {
    Options bare = {.settings = options->settings,
                    .bench = options->bench,
                    .headless = options->headless,
                    .script = options->script,
                    .files = options->files,
                    .file_count = options->file_count};
    for (int i = 0; i < ARRAY_COUNT(cases); i++)
        if (bench_wants(bench, cases[i].name) && !run_case(bench, &cases[i], &bare, error))
            return error_set(error, "--bench %s: %s", cases[i].name, error->message);
    return true;
}
