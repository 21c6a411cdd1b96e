/* The weather and the hour as they are now, easing towards what was asked for. */
#pragma once

#include "base/random.h"
#include "sim/particles.h"

typedef enum { WEATHER_SHOWER, WEATHER_CLEAR, WEATHER_RAIN, WEATHER_STORM, WEATHER_COUNT } Weather;
extern const char *const weather_names[WEATHER_COUNT + 1];

typedef struct {
    float share[WEATHER_COUNT]; /* of each weather; they add up to 1 */
    float hour;                 /* 0 to 24 */
    float lightning;            /* 0 to 1; strikes are seconds apart, and only in a storm */
    float rain; /* drops a second on the pond, by the weather or by the rain-rate setting */

    Random random;
    int ticks_to_strike, ticks_to_restrike;
} WeatherState;

WeatherState weather_settled(Weather weather, float hour, uint64_t seed);
void weather_step(WeatherState *state, Weather weather, float hour);

/* --- Where and when raindrops fall. */

/* A drop starts this far up, at its terminal speed, so it is in the air for half a second. */
#define RAIN_HEIGHT 3.0f
#define RAIN_SPEED 6.0f
/* Radii in metres: larger than life, so that they can be seen. */
#define RAINDROP_SMALLEST 0.003f
#define RAINDROP_LARGEST 0.005f

typedef struct {
    Random random;
    float owed; /* the part of a drop that was due and has not yet fallen */
} Rain;

/* Drops a second on the pond: the weather's, unless `chosen` is zero or more. */
float rain_rate(const WeatherState *state, float chosen);
/* How many drops fall in this tick. */
int rain_drops_due(Rain *rain, float rate);
/* A radius in metres. Most drops are small. */
float rain_drop_size(Rain *rain);

/* Lets go a drop somewhere over the pond or its banks, and returns where it will land. */
vec3s rain_release(Rain *rain, const WeatherState *state, ParticlePool *drops);
/* The droplets that heavy rain knocks up from the water. */
void rain_rebound(Rain *rain, const WeatherState *state, ParticlePool *spray, vec3s position);
