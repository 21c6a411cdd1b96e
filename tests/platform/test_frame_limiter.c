#include "unit.h"

#include "platform/loop.h"

#define SIXTY_DAYS (SECOND * 3600 * 24 * 60)

/* Frames in ten seconds, where each takes `work` and each sleep goes on too long by `oversleep`. */
static int count_frames(Nanoseconds start, Nanoseconds period, Nanoseconds work,
                        Nanoseconds oversleep) {
    FrameLimiter limiter = {.frame_start = start, .due = start};
    Nanoseconds now = start, covered = 0;
    int frames = 0;
    for (; now < start + 10 * SECOND; frames++) {
        covered += limiter_start_frame(&limiter, now);
        assert_int_equal(covered, now - start);
        now = limiter_end_frame(&limiter, now + work, period) + oversleep;
    }
    return frames;
}

static void the_limiter_holds_the_rate_when_swaps_return_at_once(void **state) {
    (void)state;
    assert_near(count_frames(0, limiter_period(1, 60), 0, MILLISECOND), 10, 1);
    assert_near(count_frames(0, limiter_period(30, 60), 0, 0), 300, 1);
    assert_near(count_frames(0, limiter_period(144, 60), MILLISECOND, MILLISECOND), 1440, 1);
    assert_near(count_frames(SIXTY_DAYS, limiter_period(144, 60), MILLISECOND, 0), 1440, 1);
    assert_near(count_frames(0, limiter_period(0, 60), 0, 0), 600, 11);
}

static void a_quick_frame_makes_up_for_a_slow_one(void **state) {
    (void)state;
    FrameLimiter limiter = {0};
    Nanoseconds now = 0, period = limiter_period(50, 60);
    for (int frame = 0; frame < 100; frame++)
        now = limiter_end_frame(&limiter, now + (frame % 2 ? 14 : 24) * MILLISECOND, period);
    assert_int_equal(now, 2 * SECOND);
}

static void the_limiter_never_holds_back_a_display(void **state) {
    (void)state;
    assert_between(limiter_period(0, 59), 0, SECOND / 59.94);
}

static void a_stall_is_caught_up_by_a_quarter_second_and_no_burst_follows(void **state) {
    (void)state;
    Nanoseconds period = limiter_period(60, 60), now = 10 * SECOND;
    FrameLimiter limiter = {.frame_start = 0, .due = 0};
    assert_int_equal(limiter_start_frame(&limiter, now), SECOND / 4);
    assert_int_equal(limiter_end_frame(&limiter, now, period), now);
    assert_int_equal(limiter_end_frame(&limiter, now, period), now + period);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limiter_holds_the_rate_when_swaps_return_at_once),
        cmocka_unit_test(a_quick_frame_makes_up_for_a_slow_one),
        cmocka_unit_test(the_limiter_never_holds_back_a_display),
        cmocka_unit_test(a_stall_is_caught_up_by_a_quarter_second_and_no_burst_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
