#include "sim/weather/rain.h"

#include "sim/land/terrain.h"
#include "sim/units.h"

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

static Rainfall rainfall(const Climate *climate) {
    Rainfall mix = {0};
    for (int weather = 0; weather < WEATHER_COUNT; weather++) {
        mix.rate += climate->share[weather] * rainfalls[weather].rate;
        mix.wind += climate->share[weather] * rainfalls[weather].wind;
        mix.droplets += climate->share[weather] * rainfalls[weather].droplets;
    }
    return mix;
}

float rain_rate(const Climate *climate, float chosen) {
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
    pool_add(pool, &(Particle){.position = position,
                               .velocity = velocity,
                               .fade = 1,
                               .look = {.colour = {{1, 1, 1}}, .size = size, .seed = seed}});
}

void rain_release(Rain *rain, const Climate *climate, ParticlePool *drops) {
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

void rain_rebound(Rain *rain, const Climate *climate, ParticlePool *spray, vec3s position) {
    int count = (int)(rainfall(climate).droplets + random_between(&rain->random, 0, 1));
    position.y = 0.005f;
    for (int i = 0; i < count; i++) {
        vec3s velocity = glms_vec3_scale(random_in_ball(&rain->random), 0.5f);
        velocity.y += 1.2f;
        add_droplet(rain, spray, position, velocity, 0.6f * RAINDROP_SMALLEST);
    }
}
