#include "unit.h"

#include "app/timestep.h"

typedef struct {
    Timestep timestep;
    int ticks, camera_steps;
    uint64_t order; /* a checksum of which came when */
} Count;

static void pass(Count *count, Nanoseconds time, float speed) {
    StepsDue due;
    while (timestep_next(&count->timestep, &time, speed, &due)) {
        count->ticks += due.tick;
        count->camera_steps += due.camera;
        count->order = count->order * 31 + (uint64_t)(due.tick + 2 * due.camera);
    }
}

static Nanoseconds frame_time(int frame, int rate) {
    return (frame + 1) * SECOND / rate - frame * SECOND / rate;
}

static Count run_frames(int rate, int seconds, float speed) {
    Count count = {0};
    for (int frame = 0; frame < rate * seconds; frame++)
        pass(&count, frame_time(frame, rate), speed);
    return count;
}

static void every_frame_rate_takes_the_same_steps_in_the_same_order(void **state) {
    (void)state;
    const int rates[] = {4, 30, 59, 144, 240, 1000};
    const float speeds[] = {1, 0.25f, 0.375f, 2};
    for (int s = 0; s < 4; s++) {
        Count expected = run_frames(60, 10, speeds[s]);
        assert_int_equal(expected.ticks, (int)(600 * speeds[s]));
        assert_int_equal(expected.camera_steps, 600);
        for (int r = 0; r < 6; r++) {
            Count count = run_frames(rates[r], 10, speeds[s]);
            assert_int_equal(count.ticks, expected.ticks);
            assert_int_equal(count.order, expected.order);
        }
    }
}

/* What a frame shows is the tick before, plus alpha. That must move on evenly. */
static void assert_motion_is_even(Count *count, int rate, float speed) {
    int first_tick = count->ticks;
    double start = timestep_tick_alpha(&count->timestep);
    for (int frame = 0; frame < 2 * rate; frame++) {
        pass(count, frame_time(frame, rate), speed);
        double shown = count->ticks - first_tick + (double)timestep_tick_alpha(&count->timestep);
        assert_near(shown - start, 60.0 * speed * (frame + 1) / rate, 1e-4);
    }
}

static void motion_is_even_between_ticks(void **state) {
    (void)state;
    Count count = {0};
    assert_motion_is_even(&count, 144, 1);
    assert_motion_is_even(&count, 75, 0.25f);
    assert_motion_is_even(&count, 240, 1);
}

static void a_long_run_neither_drifts_nor_coarsens(void **state) {
    (void)state;
    Count count = {0};
    for (int hour = 0; hour < 24; hour++) pass(&count, 3600 * SECOND, 1);
    assert_int_equal(count.ticks, 24 * 3600 * 60);
    /* Nothing has built up, so the sixtieth day is like the first. */
    assert_memory_equal(&count.timestep, &(Timestep){0}, sizeof(Timestep));
}

static void a_pause_holds_the_world_and_not_the_camera(void **state) {
    (void)state;
    Count count = {0};
    pass(&count, SECOND / 100, 1);
    pass(&count, SECOND, 0);
    assert_int_equal(count.ticks, 1);
    assert_int_equal(count.camera_steps, 61);
    assert_near(timestep_tick_alpha(&count.timestep), 0.6, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_rate_takes_the_same_steps_in_the_same_order),
        cmocka_unit_test(motion_is_even_between_ticks),
        cmocka_unit_test(a_long_run_neither_drifts_nor_coarsens),
        cmocka_unit_test(a_pause_holds_the_world_and_not_the_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
