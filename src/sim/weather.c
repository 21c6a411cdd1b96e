#include "sim/weather.h"

#include "sim/units.h"

#define BLEND_SECONDS 4.0f
/* The hour closes this share of its gap a tick, within these speeds in hours a tick. */
#define HOUR_EASING 0.03f
#define HOUR_SLOWEST 0.002f
#define HOUR_FASTEST 0.1f

const char *const weather_names[WEATHER_COUNT + 1] = {"shower", "clear", "rain", "storm"};

WeatherState weather_settled(Weather weather, float hour, uint64_t seed) {
    WeatherState state = {.hour = hour, .random = random_seeded(seed, STREAM_LIGHTNING)};
    state.share[weather] = 1;
    state.ticks_to_strike = 4 * TICKS_PER_SECOND;
    return state;
}

/* The other weathers give up their shares in proportion, and so all reach zero together. */
static void blend_towards(WeatherState *state, Weather weather) {
    float others = 1 - state->share[weather];
    float left = fmaxf(others - TICK_SECONDS / BLEND_SECONDS, 0);
    for (int i = 0; i < WEATHER_COUNT; i++) state->share[i] *= left > 0 ? left / others : 0;
    state->share[weather] = 1 - left;
}

/* The clock turns whichever way is shorter. */
static float turn_towards(float hour, float goal) {
    float gap = remainderf(goal - hour, 24);
    float step = glm_clamp(fabsf(gap) * HOUR_EASING, HOUR_SLOWEST, HOUR_FASTEST);
    return fabsf(gap) <= step ? goal : fmodf(hour + copysignf(step, gap) + 24, 24);
}

/* A strike flashes twice, and never more, which keeps it well under three flashes a second. */
static void step_lightning(WeatherState *state, bool storming) {
    state->lightning = state->lightning > 0.01f ? 0.84f * state->lightning : 0;
    if (state->ticks_to_restrike > 0 && --state->ticks_to_restrike == 0)
        state->lightning = random_between(&state->random, 0.3f, 0.6f);
    if (!storming || --state->ticks_to_strike > 0) return;

    state->lightning = random_between(&state->random, 0.65f, 1);
    state->ticks_to_restrike = 12 + random_below(&state->random, 10);
    state->ticks_to_strike = (int)(TICKS_PER_SECOND * random_between(&state->random, 6, 15));
}

void weather_step(WeatherState *state, Weather weather, float hour) {
    blend_towards(state, weather);
    state->hour = turn_towards(state->hour, hour);
    step_lightning(state, state->share[WEATHER_STORM] > 0.9f);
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

static Rainfall rainfall(const WeatherState *state) {
    Rainfall mix = {0};
    for (int weather = 0; weather < WEATHER_COUNT; weather++) {
        mix.rate += state->share[weather] * rainfalls[weather].rate;
        mix.wind += state->share[weather] * rainfalls[weather].wind;
        mix.droplets += state->share[weather] * rainfalls[weather].droplets;
    }
    return mix;
}

float rain_rate(const WeatherState *state, float chosen) {
    return chosen >= 0 ? chosen : rainfall(state).rate;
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

vec3s rain_release(Rain *rain, const WeatherState *state, ParticlePool *drops) {
    vec3s velocity = {{rainfall(state).wind, -RAIN_SPEED, 0}}, landing = pick_landing(rain);
    /* Without the scatter, a tick's drops would come down as one sheet. */
    float seconds = RAIN_HEIGHT / RAIN_SPEED + random_between(&rain->random, 0, TICK_SECONDS);
    add_droplet(rain, drops, glms_vec3_muladds(velocity, -seconds, landing), velocity,
                rain_drop_size(rain));
    return landing;
}

void rain_rebound(Rain *rain, const WeatherState *state, ParticlePool *spray, vec3s position) {
    int count = (int)(rainfall(state).droplets + random_between(&rain->random, 0, 1));
    position.y = 0.005f;
    for (int i = 0; i < count; i++) {
        vec3s velocity = glms_vec3_scale(random_in_ball(&rain->random), 0.5f);
        velocity.y += 1.2f;
        add_droplet(rain, spray, position, velocity, 0.6f * RAINDROP_SMALLEST);
    }
}
