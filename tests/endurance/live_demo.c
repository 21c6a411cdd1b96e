/* The demo in its own window loop, in real time and with sound, with every clock started at sixty
 * days. The linker passes each swap through here, which is where the gauges are read.
 *
 *     live_demo MINUTES [OPTION]... */
#include "endurance/gauges.h"
#include "render/gl_objects.h"
#include "sim/units.h"
#include "unit.h"

#include <SDL.h>

static Options options;
static App app;
static Log gauge_log;
static Nanoseconds period, period_end, next_sample;

Uint64 __real_SDL_GetPerformanceCounter(void);
Uint64 __wrap_SDL_GetPerformanceCounter(void);
void __real_window_swap(Window *window);
void __wrap_window_swap(Window *window);
void __real_window_close(Window *window);
void __wrap_window_close(Window *window);

Uint64 __wrap_SDL_GetPerformanceCounter(void) {
    return __real_SDL_GetPerformanceCounter() + SIXTY_DAYS * SDL_GetPerformanceFrequency();
}

void __wrap_window_swap(Window *window) {
    static long frames;
    __real_window_swap(window);
    if (gauge_log.count == LOG_PERIODS) return;
    frames++;
    Nanoseconds now = clock_now();
    if (now < next_sample) return;
    next_sample = now + SECOND;
    assert_world_is_sound(&app);
    log_sample(&gauge_log);
    if (now < period_end) return;
    log_end_period(&gauge_log, frames);
    frames = 0;
    period_end = now + period;
    if (gauge_log.count == LOG_PERIODS) SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

/* By now the renderer has freed all that it knows of, so whatever is left had leaked. */
void __wrap_window_close(Window *window) {
    glUseProgram(0); /* or the last one would live on */
    assert_int_equal(count_gl_objects(), 0);
    __real_window_close(window);
}

static void the_demo_holds_no_more_and_runs_no_slower(void **state) {
    (void)state;
    if (!app_init(&app, &options)) fail_msg("%s", app.result.error.message);
    app.sim.world->tick = SIXTY_DAYS * TICKS_PER_SECOND;
    period_end = clock_now() + period;
    Loop loop = app_loop(&app);
    loop_run(&loop);
    assert_ptr_equal(app.mode, &demo_mode);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
    AppResult result = app_quit(&app);
    if (result.status != EXIT_SUCCESS) fail_msg("%s", result.error.message);
    assert_holdings_are_flat(&gauge_log);
    assert_frame_time_is_flat(&gauge_log);
    SDL_Quit();
}

int main(int argc, char **argv) {
    Error error = {"usage: live_demo MINUTES [OPTION]..."};
    /* The minutes stand where the parser expects the program's name. */
    if (argc < 2 || !options_parse(&options, argc - 1, argv + 1, &error)) {
        print_error("%s\n", error.message);
        return EXIT_USAGE;
    }
    period = (Nanoseconds)(SDL_atof(argv[1]) * 60 * SECOND / LOG_PERIODS);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_demo_holds_no_more_and_runs_no_slower)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
