/* Metres and seconds, Y up, with the calm water at y = 0. */
#pragma once

enum { TICKS_PER_SECOND = 60 };

#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)
#define GRAVITY 9.81f
