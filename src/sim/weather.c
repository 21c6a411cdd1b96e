#include "sim/weather.h"

#include "sim/terrain.h"
#include "sim/units.h"

#define BLEND_SECONDS 4.0f
/* The hour closes this share of its gap a tick, within these speeds in hours a tick. */
#define HOUR_EASING 0.03f
#define HOUR_SLOWEST 0.002f
#define HOUR_FASTEST 0.1f

WeatherState weather_settled(Weather weather, float hour, uint64_t seed) {
    WeatherState climate = {.hour = hour, .random = random_seeded(seed, STREAM_LIGHTNING)};
    climate.share[weather] = 1;
    climate.ticks_to_strike = 4 * TICKS_PER_SECOND;
    return climate;
}

/* The other weathers give up their shares in proportion, and so all reach zero together. */
static void blend_towards(WeatherState *climate, Weather weather) {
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
static void step_lightning(WeatherState *climate, bool storming) {
    climate->lightning = climate->lightning > 0.01f ? 0.84f * climate->lightning : 0;
    if (climate->ticks_to_restrike > 0 && --climate->ticks_to_restrike == 0)
        climate->lightning = random_between(&climate->random, 0.3f, 0.6f);
    if (!storming || --climate->ticks_to_strike > 0) return;

    climate->lightning = random_between(&climate->random, 0.65f, 1);
    climate->ticks_to_restrike = 12 + random_below(&climate->random, 10);
    climate->ticks_to_strike = (int)(TICKS_PER_SECOND * random_between(&climate->random, 6, 15));
}

void weather_step(WeatherState *climate, Weather weather, float hour) {
    blend_towards(climate, weather);
    climate->hour = turn_towards(climate->hour, hour);
    step_lightning(climate, climate->share[WEATHER_STORM] > 0.9f);
}

/* Rain falls on a disc that takes in the banks, and the camera that stands on them. */
#define RAINFALL_RADIUS 11.0f

typedef struct {
    float rate;     /* drops a second on the pond */
    float wind;     /* m/s along +X */
    float droplets; /* thrown up by a drop, on average */
} Rainfall;

static const Rainfall rainfalls[WEATHER_COUNT] = {
    [WEATHER_SHOWER] = {.rate = 42, .wind = 0.6f},
    [WEATHER_RAIN] = {.rate = 170, .wind = 1.1f, .droplets = 1},
    [WEATHER_STORM] = {.rate = 640, .wind = 2.2f, .droplets = 2},
};

static Rainfall rainfall(const WeatherState *climate) {
    Rainfall mix = {0};
    for (int weather = 0; weather < WEATHER_COUNT; weather++) {
        mix.rate += climate->share[weather] * rainfalls[weather].rate;
        mix.wind += climate->share[weather] * rainfalls[weather].wind;
        mix.droplets += climate->share[weather] * rainfalls[weather].droplets;
    }
    return mix;
}

float rain_rate(const WeatherState *climate, float chosen) {
    return chosen >= 0 ? chosen : rainfall(climate).rate;
}

/* The rate is met on average but not tick by tick, or light rain would drip like a clock. */
int rain_drops_due(Rain *rain, float rate) {
    if (rate <= 0) return 0;
    rain->owed += rate * TICK_SECONDS;
    int due = 0;
    for (; rain->owed > 0; due++) rain->owed -= random_between(&rain->random, 0, 2);
    return due;
}

float rain_drop_size(Rain *rain) {
    float heft = random_between(&rain->random, 0, 1);
    return glm_lerp(RAINDROP_SMALLEST, RAINDROP_LARGEST, heft * heft);
}

static vec3s pick_landing(Rain *rain) {
    vec3s place = {0};
    do {
        place.x = random_between(&rain->random, -RAINFALL_RADIUS, RAINFALL_RADIUS);
        place.z = random_between(&rain->random, -RAINFALL_RADIUS, RAINFALL_RADIUS);
    } while (glms_vec3_norm(place) > RAINFALL_RADIUS);
    return place;
}

static void add_droplet(Rain *rain, ParticlePool *pool, vec3s position, vec3s velocity,
                        float size) {
    float seed = random_between(&rain->random, 0, 1);
    particles_add(pool, &(Particle){.position = position,
                                    .velocity = velocity,
                                    .fade = 1,
                                    .look = {.colour = {{1, 1, 1}}, .size = size, .seed = seed}});
}

void rain_release(Rain *rain, const WeatherState *climate, ParticlePool *drops) {
    vec3s velocity = {{rainfall(climate).wind, -RAIN_SPEED, 0}};
    vec3s landing;
    do {
        landing = pick_landing(rain);
        /* Without the scatter, a tick's drops would come down as one sheet. */
        float seconds = RAIN_HEIGHT / RAIN_SPEED + random_between(&rain->random, 0, TICK_SECONDS);
        vec3s start = glms_vec3_muladds(velocity, -seconds, landing);
        add_droplet(rain, drops, start, velocity, rain_drop_size(rain));
    } while (!terrain_is_water(landing.x, landing.z));
}

void rain_rebound(Rain *rain, const WeatherState *climate, ParticlePool *spray, vec3s position) {
    int count = (int)(rainfall(climate).droplets + random_between(&rain->random, 0, 1));
    position.y = 0.005f;
    for (int i = 0; i < count; i++) {
        vec3s velocity = glms_vec3_scale(random_in_ball(&rain->random), 0.5f);
        velocity.y += 1.2f;
        add_droplet(rain, spray, position, velocity, 0.6f * RAINDROP_SMALLEST);
    }
}
