/* The demo with nothing drawn, as fast as it will go, from its sixtieth day on.
 *
 *     test_long_demo [HOURS [WATER_GRID]] */
#include "endurance/gauges.h"
#include "meadow.h"
#include "sim/units.h"
#include "unit.h"

#include <stdlib.h>

static double hours = 0.25, water_grid = 64;

static int count_hits(const World *world) {
    int hits = 0;
    for (int i = 0; i < world->event_count; i++) hits += world->events[i].type == EVENT_HIT;
    return hits;
}

static void the_demo_stays_sound_and_busy_and_holds_no_more(void **state) {
    (void)state;
    Options options = {.settings = settings_defaults(), .headless = true};
    options.settings.value[SETTING_DEMO] = options.settings.value[SETTING_SEED] = 1;
    options.settings.value[SETTING_WATER_GRID] = water_grid;
    static App app;
    assert_true(app_init(&app, &options));
    World *world = app.sim.world;
    world->tick = SIXTY_DAYS * TICKS_PER_SECOND;

    Log log = {0};
    int hits = 0; /* in the last third */
    while (log.count < LOG_PERIODS) {
        uint64_t end = world->tick + (uint64_t)(hours * 3600 * TICKS_PER_SECOND / LOG_PERIODS);
        long frames = 0;
        for (; world->tick < end; frames++) {
            app_frame(&app, (FrameTime){.elapsed = SECOND / 60});
            if (log.count >= 2 * LOG_PERIODS / 3) hits += count_hits(world);
            if (frames % 30 == 0) assert_world_is_sound(&app);
            /* The pond's own, and the one towed since the last reset. */
            assert_in_range(bodies_count(&world->bodies, BODY_BOAT), 0,
                            boats_in(&world->terrain.level) + 1);
            if (frames % 600 == 0) log_sample(&log);
        }
        log_end_period(&log, frames);
    }
    assert_true(hits > 0);
    assert_holdings_are_flat(&log);
    assert_int_equal(app_quit(&app).status, EXIT_SUCCESS);
}

int main(int argc, char **argv) {
    if (argc > 1) hours = strtod(argv[1], NULL);
    if (argc > 2) water_grid = strtod(argv[2], NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_stays_sound_and_busy_and_holds_no_more)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
