/* For tests that play a whole world. */
#pragma once

#include "meadow.h"
#include "sim/world.h"
#include "unit.h"

#define assert_near_point(point, expected, tolerance)                                              \
    assert_between(glms_vec3_distance(point, expected), 0, tolerance)

/* No rain, nothing afloat and a small grid, which makes ticks cheap. */
static inline WorldSettings quiet_settings(void) {
    WorldSettings settings = WORLD_DEFAULTS;
    settings.weather = WEATHER_CLEAR;
    settings.water_grid = 128;
    settings.life = false;
    return settings;
}

static inline World *make_world(WorldSettings settings, uint64_t seed) {
    World *world = world_create(&meadow()->level, &settings, seed, FASTEST_CPU);
    assert_non_null(world);
    return world;
}

static inline void apply(World *world, Command command) {
    assert_true(world_apply(world, &command));
}

static inline void order(World *world, CommandType type) {
    apply(world, (Command){.type = type});
}

static inline void fire_at(World *world, float x, float z) {
    apply(world, (Command){.type = COMMAND_AIM, .aim = {x, z}});
    order(world, COMMAND_FIRE);
}

static inline int count_events(const World *world, EventType type) {
    int count = 0;
    for (int i = 0; i < world->event_count; i++) count += world->events[i].type == type;
    return count;
}

static inline void run(World *world, int ticks) {
    for (int tick = 0; tick < ticks; tick++) world_step(world);
}

static inline int run_counting(World *world, int ticks, EventType type) {
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world);
        count += count_events(world, type);
    }
    return count;
}

/* Steps until the sky is empty, and returns the last impact. */
static inline Event run_to_impact(World *world) {
    for (int tick = 0; world->missile_count > 0; tick++) {
        assert_true(tick < 4 * TICKS_PER_SECOND);
        world_step(world);
    }
    return world->recent[world->recent_count - 1];
}

/* Checked without the camera's own idea of where it may go. */
static inline void assert_in_the_open(const World *world, vec3s eye) {
    const Level *level = &world->terrain.level;
    const Structures *structures = &world->terrain.structures;
    assert_between(eye.y, scenery_top(world, eye.x, eye.z, 0.1f) + 0.1f, 1000);
    for (const vec3s *foot = level->targets; foot < level->targets + level->target_count; foot++) {
        vec3s from_target = glms_vec3_sub(eye, glms_vec3_muladds(GLMS_YUP, TARGET_SIZE / 2, *foot));
        assert_between(glms_vec3_norm_inf(from_target), TARGET_SIZE / 2 + 0.1f, 1000);
    }
    for (int i = 0; i < structures->count; i++)
        assert_between(solid_distance(&structures->solids[i], eye), 0.1, 1000);
}

/* For long runs that do not look at the waves, which would be most of their time. */
static inline void step_on_coarse_swell(World *world) {
    enum { SIDE = 32 };
    RippleDesc desc = ripple_desc(world->swell);
    if (desc.width > SIDE) {
        desc.width = desc.length = SIDE;
        desc.cell_size = POND_SIZE / SIDE;
        assert_int_equal(ripple_configure(world->swell, &desc), RIPPLE_OK);
    }
    world_step(world);
}
