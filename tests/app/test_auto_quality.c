/* Against models of machines, whose frames cost a known time at each level. */
#include "unit.h"

#include "app/auto_quality.h"

#include <math.h>

#define PERIOD (1 / 60.0f)

typedef struct {
    float milliseconds[QUALITY_COUNT];
    bool vsync;
    float throttle; /* the least time between frames that the desktop allows */
    int pixels;
    Quality quality;
    AutoQuality chooser;
    Random random;
} Computer;

/* Returns how often the quality changed. */
static int run_for(Computer *computer, float seconds) {
    int changes = 0;
    while (seconds > 0) {
        float cost = computer->milliseconds[computer->quality] / 1000 *
                     random_between(&computer->random, 0.9f, 1.1f);
        float interval = computer->vsync ? ceilf(cost / PERIOD) * PERIOD : fmaxf(cost, PERIOD);
        FrameTiming timing = {.period = PERIOD,
                              .interval = fmaxf(interval, computer->throttle),
                              .cost = auto_quality_wants_cost(&computer->chooser) ? cost : 0,
                              .pixels = computer->pixels};
        Quality next = auto_quality_update(&computer->chooser, computer->quality, &timing);
        changes += next != computer->quality;
        computer->quality = next;
        seconds -= timing.interval;
    }
    return changes;
}

static void assert_settles(float low, float medium, float high, Quality start, Quality expected) {
    for (int vsync = 0; vsync <= 1; vsync++) {
        Computer computer = {{low, medium, high}, vsync, .quality = start};
        run_for(&computer, 12);
        assert_int_equal(computer.quality, expected);
        assert_int_equal(run_for(&computer, 3600), 0);
    }
}

static void it_finds_the_best_level_that_holds_the_rate_and_stays_there(void **state) {
    (void)state;
    assert_settles(1, 2, 4, QUALITY_HIGH, QUALITY_HIGH);
    assert_settles(4, 8, 14, QUALITY_HIGH, QUALITY_HIGH);
    assert_settles(5, 11, 24, QUALITY_HIGH, QUALITY_MEDIUM);
    assert_settles(30, 60, 120, QUALITY_HIGH, QUALITY_LOW);
    assert_settles(30, 60, 120, QUALITY_LOW, QUALITY_LOW);
    assert_settles(2, 4, 9, QUALITY_LOW, QUALITY_HIGH);
}

static void a_level_that_only_looks_affordable_is_given_up(void **state) {
    (void)state;
    Computer computer = {{2, 4, 25}, .vsync = true, .quality = QUALITY_HIGH};
    assert_between(run_for(&computer, 200), 1, 3);
    assert_int_equal(run_for(&computer, 3600), 0);
    assert_int_equal(computer.quality, QUALITY_MEDIUM);
}

static void neither_a_hitch_nor_a_covered_window_costs_quality(void **state) {
    (void)state;
    Computer computer = {{1, 2, 4}, .vsync = true, .quality = QUALITY_HIGH};
    computer.milliseconds[QUALITY_HIGH] = 200;
    int changes = run_for(&computer, 0.8f);
    computer.milliseconds[QUALITY_HIGH] = 4;
    changes += run_for(&computer, 5);
    computer.throttle = 0.25f;
    assert_int_equal(changes + run_for(&computer, 60), 0);
}

static void a_smaller_window_earns_the_quality_back(void **state) {
    (void)state;
    Computer computer = {
        {4, 20, 40}, .vsync = true, .pixels = 3840 * 2160, .quality = QUALITY_HIGH};
    run_for(&computer, 600);
    assert_int_equal(computer.quality, QUALITY_LOW);
    for (int level = 0; level < QUALITY_COUNT; level++) computer.milliseconds[level] /= 9;
    computer.pixels /= 9;
    run_for(&computer, 12);
    assert_int_equal(computer.quality, QUALITY_HIGH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_best_level_that_holds_the_rate_and_stays_there),
        cmocka_unit_test(a_level_that_only_looks_affordable_is_given_up),
        cmocka_unit_test(neither_a_hitch_nor_a_covered_window_costs_quality),
        cmocka_unit_test(a_smaller_window_earns_the_quality_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
