#include "app/bench/simulation_cases.h"

#include "base/random.h"
#include "platform/system.h"
#include "ripple/water.h"
#include "sim/particles.h"
#include "sim/units.h"

#include <assert.h>
#include <math.h>
#include <stddef.h>

enum { TRIALS = 7, CELLS_PER_TRIAL = 50000000, PARTICLES_PER_TRIAL = 10000000 };

static void stir_every_cell(Water *water) {
    Random random = random_seeded(1, STREAM_RAIN);
    water_add_blob(water, 0, 0, 1, 1);
    for (int y = 0; y < water->desc.height; y++) {
        ptrdiff_t row = (ptrdiff_t)y * water->stride;
        for (int x = 0; x < water->desc.width; x++)
            water->now[row + x] = water->before[row + x] = random_between(&random, -1, 1);
    }
}

static bool time_water(BenchResult *result, WaterModel model, const Cpu *cpu) {
    int size = result->size, steps = 2 + CELLS_PER_TRIAL / (size * size);
    /* Damping costs the same at any value. This one keeps the water moving to the last trial. */
    WaterDesc desc = {
        .width = size, .height = size, .model = model, .edge = WATER_REFLECT, .damping = 1e-4f};
    Water water = {0};
    if (!water_configure(&water, &desc)) return false;
    stir_every_cell(&water);
    for (int trial = 0; trial < TRIALS; trial++) {
        Nanoseconds start = clock_now();
        for (int step = 0; step < steps; step++) water_step(&water, cpu);
        result->ms = fmin(result->ms, clock_milliseconds_since(start) / steps);
    }
    assert(!water.calm);
    result->threads = water_threads(&water, cpu);
    water_free(&water);
    return true;
}

static bool bench_water(Bench *bench, const char *name, WaterModel model, const Cpu *cpu) {
    if (!bench_wants(bench, name)) return true;
    for (int size = 256; size <= 4096; size *= 2) {
        BenchResult result = {.name = name, .size = size, .ms = INFINITY};
        if (!time_water(&result, model, cpu)) return false;
        bench_report(bench, &result);
    }
    return true;
}

static bool time_particles(BenchResult *result, const Cpu *cpu) {
    int ticks = PARTICLES_PER_TRIAL / result->size;
    /* They are tested for landing and for old age, but start too high and fade too slowly. */
    ParticlePhysics physics = {.gravity = GRAVITY, .drag = 0.001f, .lands = true};
    Particle particle = {.position = {{0, 1e5f, 0}}, .velocity = {{1, 9, 1}}, .fade = 1e-3f};
    ParticlePool pool;
    if (!particles_create(&pool, result->size, physics)) return false;
    for (int i = 0; i < result->size; i++) particles_add(&pool, &particle);
    for (int trial = 0; trial < TRIALS; trial++) {
        Nanoseconds start = clock_now();
        for (int tick = 0; tick < ticks; tick++) particles_step(&pool, cpu, NULL, NULL);
        result->ms = fmin(result->ms, clock_milliseconds_since(start) / ticks);
    }
    assert(pool.count == result->size);
    result->threads = particles_threads(&pool, cpu);
    particles_free(&pool);
    return true;
}

static bool bench_particles(Bench *bench, const char *name, const Cpu *cpu) {
    if (!bench_wants(bench, name)) return true;
    for (int count = 10000; count <= 1000000; count *= 10) {
        BenchResult result = {.name = name, .size = count, .ms = INFINITY};
        if (!time_particles(&result, cpu)) return false;
        bench_report(bench, &result);
    }
    return true;
}

bool bench_simulation(Bench *bench, const Cpu *cpu, Error *error) {
    if (bench_water(bench, "water-eight-pixel", WATER_EIGHT_PIXEL, cpu) &&
        bench_water(bench, "water-capillary", WATER_CAPILLARY, cpu) &&
        bench_particles(bench, "particles", cpu))
        return true;
    return error_set(error, "--bench: out of memory");
}
