/* The clock on a machine that has been on for years, as each system's counter would tell it. */
#include "platform/system.h"

#include "unit.h"

#include <SDL_timer.h>

static Uint64 counter, frequency;

Uint64 SDL_GetPerformanceCounter(void) {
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_exact_after_sixty_days_and_after_ten_years)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
