/* The weather and the hour as they are now, easing towards what was asked for. */
#pragma once

#include "sim/random.h"

typedef enum { WEATHER_SHOWER, WEATHER_CLEAR, WEATHER_RAIN, WEATHER_STORM, WEATHER_COUNT } Weather;

typedef struct {
    float share[WEATHER_COUNT]; /* of each weather; they add up to 1 */
    float hour;                 /* 0 to 24 */
    float lightning;            /* 0 to 1; strikes are seconds apart, and only in a storm */
    float rain; /* drops a second on the pond, by the weather or by the rain-rate setting */

    Random random;
    int ticks_to_strike, ticks_to_restrike;
} Climate;

Climate climate_settled(Weather weather, float hour, uint64_t seed);
void climate_step(Climate *climate, Weather weather, float hour);
