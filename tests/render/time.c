/* Motion is smooth for ever, and nothing flashes fast enough to harm. */
#include "asset/image/picture.h"
#include "base/array.h"
#include "meadow.h"
#include "render/frame_tests.h"
#include "render/harness.h"
#include "render/light/lighting.h"

#include <string.h>

enum { HOUR = 3600 * TICKS_PER_SECOND, BLOCK_FLOATS = sizeof(SceneUniforms) / sizeof(float) };

static void describe_at(uint64_t tick, float values[BLOCK_FLOATS]) {
    SceneUniforms block = {0};
    harness.world->tick = tick;
    lighting_describe(&block, &harness.frame);
    memcpy(values, &block, sizeof block);
}

/* The tick at which each of the shaders' clocks first goes back to its start. */
static int find_wraps(uint64_t wraps[BLOCK_FLOATS]) {
    int count = 0;
    bool found[BLOCK_FLOATS] = {0};
    float values[2][BLOCK_FLOATS];
    describe_at(0, values[0]);
    for (uint64_t tick = 1; tick <= (uint64_t)2 * HOUR; tick++) {
        describe_at(tick, values[tick % 2]);
        for (int i = 0; i < BLOCK_FLOATS; i++) {
            if (found[i] || fabsf(values[0][i] - values[1][i]) < 0.5f) continue;
            found[i] = true;
            wraps[count++] = tick;
        }
    }
    assert_true(count > 0);
    return count;
}

static double change_between_ticks(uint64_t from, uint64_t to) {
    static Screenshot first, second;
    harness.world->tick = from;
    harness_draw(&first);
    harness.world->tick = to;
    harness_draw(&second);
    return shot_change(&first, &second);
}

/* Through the reeds to the trees and the sky. */
static void look_at_what_moves(Weather weather) {
    WorldSettings settings = quiet_settings();
    settings.weather = weather;
    settings.rain_rate = 0;
    harness_new_world(settings);
    harness_look((vec3s){{9, 0.7f, 0}}, (vec3s){{0, 1.6f, -3}}, 0.9f);
}

static void nothing_jumps_where_a_shader_s_clock_wraps(void **state) {
    (void)state;
    uint64_t wraps[BLOCK_FLOATS];
    int count = find_wraps(wraps);
    for (int i = 0; i < 4 * count; i++) {
        harness.frame.quality = i < 2 * count ? QUALITY_LOW : QUALITY_HIGH;
        look_at_what_moves(i % 2 ? WEATHER_RAIN : WEATHER_CLEAR);
        uint64_t wrap = wraps[i / 2 % count];
        double usual =
            (change_between_ticks(wrap - 2, wrap - 1) + change_between_ticks(wrap, wrap + 1)) / 2;
        assert_between(change_between_ticks(wrap - 1, wrap), 0, 1.5 * usual + 0.02);
        if (i == 0) assert_between(change_between_ticks(wrap - 60, wrap), 4 * usual, 255);
    }
}

static void shoot_a_hit(uint64_t start, Screenshot shots[2]) {
    WorldSettings settings = quiet_settings();
    settings.weather = WEATHER_RAIN;
    harness_new_world(settings);
    harness.world->tick = start;
    order(harness.world, COMMAND_FIRE);
    run_to_impact(harness.world);
    run(harness.world, 4);
    for (int i = 0; i < 2; i++) {
        harness.frame.alpha = 0.25f + 0.5f * (float)i;
        harness_draw(&shots[i]);
    }
}

static void the_sixtieth_day_looks_and_moves_like_the_first(void **state) {
    (void)state;
    /* The first moment from then on at which every clock is at its start. */
    uint64_t wraps[BLOCK_FLOATS], all_wrap = TICKS_PER_SECOND;
    for (int i = find_wraps(wraps) - 1; i >= 0; i--)
        for (uint64_t step = all_wrap; all_wrap % wraps[i] != 0;) all_wrap += step;
    uint64_t age = ((uint64_t)60 * 24 * HOUR + all_wrap - 1) / all_wrap * all_wrap;

    static Screenshot young[2], old[2];
    harness.frame.quality = QUALITY_HIGH;
    harness.frame.show_aim = true;
    shoot_a_hit(0, young);
    shoot_a_hit(age, old);
    assert_between(shot_change(&young[0], &young[1]), 0.1, 255);
    for (int i = 0; i < 2; i++) assert_near(shot_change(&young[i], &old[i]), 0, 0.01);
}

/* The mean relative luminance, as accessibility guidelines reckon it. */
static float shoot_luminance(void) {
    static Screenshot shot;
    harness_draw(&shot);
    float sum = 0;
    for (int i = 0; i < shot.width * shot.height; i++)
        sum += 0.2126f * srgb_to_linear(shot.pixels[i][0] / 255.0f) +
               0.7152f * srgb_to_linear(shot.pixels[i][1] / 255.0f) +
               0.0722f * srgb_to_linear(shot.pixels[i][2] / 255.0f);
    return sum / (float)(shot.width * shot.height);
}

/* At night and close up, where a flash shows most. It counts the sudden rises in light during the
 * second that starts with the first hit; in a storm, lightning strikes within it too. */
static int count_flashes(Weather weather, int ticks_between_shots) {
    WorldSettings settings = quiet_settings();
    settings.hour = 0;
    settings.weather = weather;
    settings.rain_rate = 0;
    harness_new_world(settings);
    harness_size(32, 18);
    harness_look((vec3s){{1, 1.6f, 1.5f}}, glms_vec3_add(TARGET_CENTRE, GLMS_YUP), 0.8f);

    World *world = harness.world;
    int flashes = 0, hit = -1, last_flash = 0;
    float before = 0;
    for (int tick = 0; hit < 0 || tick < hit + TICKS_PER_SECOND - 1; tick++) {
        assert_true(tick < 5 * TICKS_PER_SECOND);
        if (tick % ticks_between_shots == 0) order(world, COMMAND_FIRE);
        world_step(world);
        if (hit < 0 && count_events(world, EVENT_HIT) > 0) {
            hit = tick;
            world->weather.ticks_to_strike = 14;
        }
        if ((float)tick * TICK_SECONDS < world->launcher.shot_seconds - 0.15f) continue;
        float light = shoot_luminance();
        if (before > 0 && light > 1.3f * before && tick > last_flash + 3) {
            flashes++;
            last_flash = tick;
        }
        before = light;
    }
    return flashes;
}

static void rapid_fire_flashes_at_most_three_times_a_second(void **state) {
    (void)state;
    assert_int_equal(count_flashes(WEATHER_CLEAR, 1000), 1);
    for (int ticks = 9; ticks <= 21; ticks += 6)
        assert_in_range(count_flashes(WEATHER_CLEAR, ticks), 1, 3);
    assert_in_range(count_flashes(WEATHER_STORM, 21), 2, 3);
}

static void reduced_motion_shows_no_flash(void **state) {
    (void)state;
    harness.frame.reduced_motion = true;
    assert_int_equal(count_flashes(WEATHER_STORM, 21), 0);
}

const struct CMUnitTest time_tests[] = {
    harness_test(nothing_jumps_where_a_shader_s_clock_wraps),
    harness_test(the_sixtieth_day_looks_and_moves_like_the_first),
    harness_test(rapid_fire_flashes_at_most_three_times_a_second),
    harness_test(reduced_motion_shows_no_flash),
    {0},
};
