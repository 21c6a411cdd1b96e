#include "sim/weather/weather.h"

#include "sim/units.h"

#define BLEND_SECONDS 4.0f
/* The hour closes this share of its gap a tick, within these speeds in hours a tick. */
#define HOUR_EASING 0.03f
#define HOUR_SLOWEST 0.002f
#define HOUR_FASTEST 0.1f

Climate climate_settled(Weather weather, float hour, uint64_t seed) {
    Climate climate = {.hour = hour, .random = random_seeded(seed, STREAM_LIGHTNING)};
    climate.share[weather] = 1;
    climate.ticks_to_strike = 4 * TICKS_PER_SECOND;
    return climate;
}

/* The other weathers give up their shares in proportion, and so all reach zero together. */
static void blend_towards(Climate *climate, Weather weather) {
    float others = 1 - climate->share[weather];
    float left = fmaxf(others - TICK_SECONDS / BLEND_SECONDS, 0);
    for (int i = 0; i < WEATHER_COUNT; i++) climate->share[i] *= left > 0 ? left / others : 0;
    climate->share[weather] = 1 - left;
}

/* The clock turns whichever way is shorter. */
static float turn_towards(float hour, float goal) {
    float gap = remainderf(goal - hour, 24);
    float step = glm_clamp(fabsf(gap) * HOUR_EASING, HOUR_SLOWEST, HOUR_FASTEST);
    return fabsf(gap) <= step ? goal : fmodf(hour + copysignf(step, gap) + 24, 24);
}

/* A strike flashes twice, and never more, which keeps it well under three flashes a second. */
static void step_lightning(Climate *climate, bool storming) {
    climate->lightning = climate->lightning > 0.01f ? 0.84f * climate->lightning : 0;
    if (climate->ticks_to_restrike > 0 && --climate->ticks_to_restrike == 0)
        climate->lightning = random_between(&climate->random, 0.3f, 0.6f);
    if (!storming || --climate->ticks_to_strike > 0) return;

    climate->lightning = random_between(&climate->random, 0.65f, 1);
    climate->ticks_to_restrike = 12 + random_below(&climate->random, 10);
    climate->ticks_to_strike = (int)(TICKS_PER_SECOND * random_between(&climate->random, 6, 15));
}

void climate_step(Climate *climate, Weather weather, float hour) {
    blend_towards(climate, weather);
    climate->hour = turn_towards(climate->hour, hour);
    step_lightning(climate, climate->share[WEATHER_STORM] > 0.9f);
}
