/* Making and reading grids, for the water's tests. */
#pragma once

#include "base/random.h"
#include "cpus.h"
#include "ripple/water.h"
#include "unit.h"

#include <math.h>

#define FOR_EACH_MODEL(model)                                                                      \
    for (WaterModel model = WATER_CAPILLARY; (model) <= WATER_EIGHT_PIXEL; (model)++)

static inline Water make_water(WaterDesc desc) {
    Water water = {0};
    assert_true(water_configure(&water, &desc));
    return water;
}

static inline float cell(const Water *water, const float *buffer, int x, int y) {
    return buffer[(ptrdiff_t)y * water->stride + x];
}

static inline void take_steps(Water *water, int steps) {
    Cpu cpu = {.instructions = widest_instructions()};
    for (int step = 0; step < steps; step++) water_step(water, &cpu);
}

static inline double energy_of(const Water *water) {
    return water_energy(water, &(Cpu){0});
}

static inline double volume_of(const Water *water) {
    double volume = 0;
    for (int y = 0; y < water->desc.height; y++)
        for (int x = 0; x < water->desc.width; x++) volume += cell(water, water->now, x, y);
    return volume;
}

/* A round pond that runs off the top and the right, with an island. Its bottom rows are all dry. */
static inline bool is_pond(const void *shape, float u, float v) {
    (void)shape;
    float to_middle = (u - 0.62f) * (u - 0.62f) + (v - 0.4f) * (v - 0.4f);
    float to_island = (u - 0.5f) * (u - 0.5f) + (v - 0.3f) * (v - 0.3f);
    return to_middle < 0.2f && to_island > 0.006f;
}

static inline void rain_on(Water *water, Random *random, int drops) {
    for (int drop = 0; drop < drops; drop++) {
        float x = random_between(random, -3, (float)water->desc.width + 3);
        float y = random_between(random, -3, (float)water->desc.height + 3);
        float radius = random_between(random, 1, 4);
        (drop % 3 ? water_add_crater : water_add_blob)(water, x, y, radius, 1);
    }
}
