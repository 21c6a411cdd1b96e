/* The demo with nothing drawn, as fast as it will go, from its sixtieth day on.
 *
 *     test_long_demo [HOURS [WATER_GRID]] */
#include "app/machine.h"
#include "endurance/gauges.h"
#include "sim/units.h"
#include "unit.h"

#include <stdlib.h>

static double hours = 0.5, water_grid = 64;

static void count_hits(void *hits, const World *world) {
    for (int i = 0; i < world->event_count; i++) *(int *)hits += world->events[i].type == EVENT_HIT;
}

static void the_demo_stays_sound_and_busy_and_holds_no_more(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    settings.value[SETTING_DEMO] = settings.value[SETTING_SEED] = 1;
    settings.value[SETTING_WATER_GRID] = water_grid;
    Machine machine = machine_open();
    static Game game;
    Error error;
    assert_true(game_open(&game, &(GameDesc){&settings, .cpu = machine.cpu}, &error));
    game_set_shape(&game, 16, 9);
    game.tick = game.world->tick = SIXTY_DAYS * TICKS_PER_SECOND;

    Log log = {0};
    int hits = 0; /* in the last third */
    while (log.count < LOG_PERIODS) {
        if (log.count == 2 * LOG_PERIODS / 3)
            game.listener = (GameListener){&hits, .tick = count_hits};
        uint64_t end = game.tick + (uint64_t)(hours * 3600 * TICKS_PER_SECOND / LOG_PERIODS);
        long frames = 0;
        for (; game.tick < end; frames++) {
            game_advance(&game, SECOND / 60, false);
            if (frames % 30 == 0) assert_game_is_sound(&game);
            if (frames % 600 == 0) log_sample(&log);
        }
        log_end_period(&log, frames);
    }
    assert_true(hits > 0);
    assert_holdings_are_flat(&log);
    game_close(&game);
    machine_close(&machine);
}

int main(int argc, char **argv) {
    if (argc > 1) hours = strtod(argv[1], NULL);
    if (argc > 2) water_grid = strtod(argv[2], NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_stays_sound_and_busy_and_holds_no_more)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
