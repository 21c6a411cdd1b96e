#include "platform/clock.h"

#include <SDL.h>

Nanoseconds clock_now(void) {
    uint64_t count = SDL_GetPerformanceCounter(), frequency = SDL_GetPerformanceFrequency();
    /* Whole seconds apart from the rest, since count * SECOND overflows within a minute. */
    return (Nanoseconds)(count / frequency * SECOND + count % frequency * SECOND / frequency);
}

void clock_sleep_until(Nanoseconds moment) {
    Nanoseconds left = moment - clock_now();
    if (left >= MILLISECOND / 2) SDL_Delay((Uint32)((left + MILLISECOND / 2) / MILLISECOND));
}
