/* The weather and the hour as they are now, easing towards what was asked for. */
#pragma once

typedef enum { WEATHER_SHOWER, WEATHER_CLEAR, WEATHER_RAIN, WEATHER_STORM, WEATHER_COUNT } Weather;

typedef struct {
    float share[WEATHER_COUNT]; /* of each weather; they add up to 1 */
    float hour;                 /* 0 to 24 */
    float lightning;            /* 0 to 1; strikes are seconds apart, and only in a storm */
} Climate;
