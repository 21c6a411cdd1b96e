/* The clock on a machine that has been on for years, as each system's counter would tell it. */
#include "platform/system.h"
#include "platform/threads.h"

#include "unit.h"

#include <SDL_thread.h>
#include <SDL_timer.h>

static Uint64 counter, frequency = 1;
static int readings;

Uint64 SDL_GetPerformanceCounter(void) {
    readings++;
    return counter;
}

Uint64 SDL_GetPerformanceFrequency(void) {
    return frequency;
}

static void it_is_exact_after_sixty_days_and_after_ten_years(void **state) {
    (void)state;
    const Uint64 frequencies[] = {1000000000, 10000000, 24000000}, days[] = {60, 3653};
    for (int i = 0; i < 6; i++) {
        Uint64 seconds = days[i % 2] * 24 * 3600;
        frequency = frequencies[i / 2];
        counter = seconds * frequency;
        assert_int_equal(clock_now(), seconds * SECOND);
        counter -= frequency / 1000000;
        assert_int_equal(clock_now(), seconds * SECOND - 1000);
    }
}

static int count_readings(void *unused) {
    (void)unused;
    return readings;
}

static void it_is_read_before_a_thread_starts_so_that_none_sees_it_half_chosen(void **state) {
    (void)state;
    int seen = readings = 0;
    SDL_WaitThread(thread_start(count_readings, "test", NULL), &seen);
    assert_true(seen > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_exact_after_sixty_days_and_after_ten_years),
        cmocka_unit_test(it_is_read_before_a_thread_starts_so_that_none_sees_it_half_chosen)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
