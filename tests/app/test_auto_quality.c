/* Against models of machines, whose frames cost a known time at each quality and scale. */
#include "unit.h"

#include "app/auto_quality.h"

#include <math.h>

typedef struct {
    float milliseconds[QUALITY_COUNT]; /* of the pixels, at full scale */
    float other_milliseconds;
    float refresh_rate; /* 0 for no vsync */
    float throttle;     /* the least time between frames that the desktop allows */
    FrameTiming timing; /* the window and the settings */
    AutoQuality chooser;
    Random random;
    float frame_rate; /* over the last run */
} Computer;

static Computer computer_with(float low, float medium, float high, bool starts_low) {
    return (Computer){{low, medium, high},
                      .refresh_rate = 60,
                      .timing = {1 / 60.0f, .width = 1920, .height = 1080},
                      .chooser = auto_quality_start(starts_low, 1080)};
}

static float scale_of(const Computer *computer) {
    return computer->timing.keeps_scale ? 1 : auto_quality_scale(&computer->chooser);
}

/* Returns how often the quality or the scale changed. */
static int run_for(Computer *computer, double seconds) {
    AutoQuality *chooser = &computer->chooser;
    int changes = 0, frames = 0;
    double passed = 0;
    for (; passed < seconds; frames++) {
        Quality quality = chooser->quality;
        float scale = scale_of(computer), rate = computer->refresh_rate;
        float cost =
            (computer->other_milliseconds + computer->milliseconds[quality] * scale * scale) /
            1000 * random_between(&computer->random, 0.9f, 1.1f);
        FrameTiming timing = computer->timing;
        timing.interval = rate > 0 ? ceilf(cost * rate) / rate : cost;
        timing.interval = fmaxf(timing.interval, fmaxf(timing.period, computer->throttle));
        timing.cost = auto_quality_wants_cost(chooser) ? cost : 0;
        auto_quality_update(chooser, &timing);
        changes += chooser->quality != quality || scale_of(computer) != scale;
        passed += timing.interval;
    }
    computer->frame_rate = (float)(frames / passed);
    return changes;
}

static void assert_settles(float low, float medium, float high, bool starts_low, Quality expected) {
    for (int vsync = 0; vsync <= 1; vsync++) {
        Computer computer = computer_with(low, medium, high, starts_low);
        computer.refresh_rate = vsync ? 60 : 0;
        computer.timing.keeps_scale = true;
        run_for(&computer, 12);
        assert_int_equal(computer.chooser.quality, expected);
        assert_int_equal(run_for(&computer, 3600), 0);
    }
}

static void it_finds_the_best_quality_that_holds_the_rate_and_stays_there(void **state) {
    (void)state;
    assert_settles(1, 2, 4, false, QUALITY_HIGH);
    assert_settles(4, 8, 14, false, QUALITY_HIGH);
    assert_settles(5, 11, 24, false, QUALITY_MEDIUM);
    assert_settles(30, 60, 120, false, QUALITY_LOW);
    assert_settles(30, 60, 120, true, QUALITY_LOW);
    assert_settles(2, 4, 9, true, QUALITY_HIGH);
}

/* The scale that it may rest at is one that leaves between a twentieth and two fifths to spare. */
static void assert_scales(Computer computer, Quality quality, float frame_rate) {
    run_for(&computer, 60);
    assert_between(run_for(&computer, 3600), 0, 1);
    assert_int_equal(computer.chooser.quality, quality);
    assert_between(computer.frame_rate, 0.98 * frame_rate, INFINITY);
    float scale = scale_of(&computer);
    float cost = computer.other_milliseconds + computer.milliseconds[quality] * scale * scale;
    assert_between(cost / 1000 * frame_rate, 0.6, 0.96);
}

static void the_scale_gives_way_before_the_quality_and_a_lower_rate_before_a_blur(void **state) {
    (void)state;
    for (int vsync = 0; vsync <= 1; vsync++) {
        const struct {
            Computer computer;
            Quality quality;
            float frame_rate;
        } cases[] = {
            {computer_with(5, 10, 18, false), QUALITY_HIGH, 60},
            {computer_with(8, 17, 40, false), QUALITY_MEDIUM, 60},
            {computer_with(18, 80, 150, true), QUALITY_LOW, 60},
            {computer_with(18, 80, 150, false), QUALITY_LOW, 60},
            {computer_with(50, 200, 400, true), QUALITY_LOW, 30},
            {computer_with(130, 500, 900, true), QUALITY_LOW, 30},
        };
        for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
            Computer computer = cases[i].computer;
            computer.refresh_rate = vsync ? 60 : 0;
            computer.other_milliseconds = 3;
            assert_scales(computer, cases[i].quality, cases[i].frame_rate);
        }
    }
}

static void a_low_limit_or_a_slow_display_leaves_more_time_for_each_frame(void **state) {
    (void)state;
    for (int refresh_rate = 30; refresh_rate <= 60; refresh_rate += 30) {
        Computer computer = computer_with(6, 12, 25, false);
        computer.refresh_rate = (float)refresh_rate;
        computer.timing.period = 1 / 30.0f;
        assert_int_equal(run_for(&computer, 600), 0);
    }
}

/* At some rates, a frame that takes well under a sixtieth of a second still waits for longer. */
static void no_machine_on_any_display_keeps_changing(void **state) {
    (void)state;
    const float refresh_rates[] = {0, 60, 75, 90, 144};
    for (int i = 0; i < 5 * 12; i++) {
        float low = 2 * powf(1.3f, (float)(i % 12));
        Computer computer = computer_with(low, 2.5f * low, 5 * low, i % 2);
        computer.other_milliseconds = 2;
        computer.refresh_rate = refresh_rates[i / 12];
        run_for(&computer, 600);
        assert_between(run_for(&computer, 1200), 0, 6);
        assert_between(computer.frame_rate, scale_of(&computer) > 0.65f ? 52 : 29, INFINITY);
    }
}

static void explosions_now_and_then_do_not_make_it_pump(void **state) {
    (void)state;
    Computer computer = computer_with(15, 60, 120, true);
    int changes = 0;
    for (int explosion = 0; explosion < 60; explosion++) {
        computer.other_milliseconds = 3;
        int calm = run_for(&computer, 8);
        computer.other_milliseconds = 7;
        int both = calm + run_for(&computer, 2);
        if (explosion >= 10) changes += both;
    }
    assert_int_equal(changes, 0);
}

static void a_slow_machine_starts_small_and_keeps_a_fair_scale_through_a_blast(void **state) {
    (void)state;
    const int heights[] = {300, 720, 1080, 2160}, rows[] = {300, 468, 540, 540};
    for (int i = 0; i < 4; i++) {
        AutoQuality chooser = auto_quality_start(true, heights[i]);
        assert_near(auto_quality_scale(&chooser) * (float)heights[i], rows[i], 0.01);
    }
    Computer computer = computer_with(40, 160, 320, true);
    run_for(&computer, 60);
    assert_near(scale_of(&computer), 0.65, 1e-6);
    computer.other_milliseconds = 22;
    assert_int_equal(run_for(&computer, 3.5), 0);
    assert_true(run_for(&computer, 3) > 0);
}

static void what_is_not_auto_is_left_alone_and_a_small_window_is_not_scaled(void **state) {
    (void)state;
    Computer computer = computer_with(100, 200, 400, false);
    computer.timing.keeps_quality = true;
    run_for(&computer, 60);
    assert_int_equal(computer.chooser.quality, QUALITY_HIGH);
    assert_near(scale_of(&computer), 0.35, 1e-6); /* the least that leaves 360 rows */
    computer.timing.height = 360;
    run_for(&computer, 2);
    assert_near(scale_of(&computer), 1, 0);
}

static void a_quality_that_only_looks_affordable_is_given_up(void **state) {
    (void)state;
    Computer computer = computer_with(2, 4, 25, false);
    computer.timing.keeps_scale = true;
    assert_between(run_for(&computer, 200), 1, 3);
    assert_int_equal(run_for(&computer, 3600), 0);
    assert_int_equal(computer.chooser.quality, QUALITY_MEDIUM);
}

static void neither_a_hitch_nor_a_covered_window_changes_anything(void **state) {
    (void)state;
    Computer computer = computer_with(1, 2, 200, false);
    int changes = run_for(&computer, 0.8f);
    computer.milliseconds[QUALITY_HIGH] = 4;
    changes += run_for(&computer, 5);
    computer.throttle = 0.25f;
    assert_int_equal(changes + run_for(&computer, 60), 0);
}

static void a_smaller_window_earns_it_all_back(void **state) {
    (void)state;
    Computer computer = computer_with(24, 45, 90, false);
    computer.timing.width = 3840;
    computer.timing.height = 2160;
    run_for(&computer, 600);
    assert_true(computer.chooser.quality == QUALITY_LOW && scale_of(&computer) < 1);
    for (int level = 0; level < QUALITY_COUNT; level++) computer.milliseconds[level] /= 16;
    computer.timing.width /= 4;
    computer.timing.height /= 4;
    run_for(&computer, 12);
    assert_true(computer.chooser.quality == QUALITY_HIGH && scale_of(&computer) == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_best_quality_that_holds_the_rate_and_stays_there),
        cmocka_unit_test(the_scale_gives_way_before_the_quality_and_a_lower_rate_before_a_blur),
        cmocka_unit_test(a_low_limit_or_a_slow_display_leaves_more_time_for_each_frame),
        cmocka_unit_test(no_machine_on_any_display_keeps_changing),
        cmocka_unit_test(explosions_now_and_then_do_not_make_it_pump),
        cmocka_unit_test(a_slow_machine_starts_small_and_keeps_a_fair_scale_through_a_blast),
        cmocka_unit_test(what_is_not_auto_is_left_alone_and_a_small_window_is_not_scaled),
        cmocka_unit_test(a_quality_that_only_looks_affordable_is_given_up),
        cmocka_unit_test(neither_a_hitch_nor_a_covered_window_changes_anything),
        cmocka_unit_test(a_smaller_window_earns_it_all_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
