#include "render/frame_tests.h"

#include <string.h>

#define POOL                                                                                       \
    "launcher 0 7\npond straight walled -4 -4  4 -4  4 4  -4 4\nscatter stones 0\nscatter reeds "  \
    "0\n"

static Screenshot without, with;

static void draw_level(const char *text, Screenshot *shot) {
    static Level level;
    Error error;
    if (!level_parse(&level, "my.level", text, strlen(text), &error)) fail_msg("%s", error.message);
    assert_true(world_set_level(harness.world, &level));
    harness_draw(shot);
}

/* The reference is the simulation's solids, which share no code with the stones. */
static void a_wall_is_drawn_where_it_is_solid_and_not_in_its_gate(void **state) {
    (void)state;
    const vec3s eye = {{0, 0.5f, 3}};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        harness.frame.quality = quality;
        harness_size(160, 120);
        harness_look(eye, (vec3s){{0, 1.6f, 0}}, 0.9f);
        draw_level(POOL, &without);
        draw_level(POOL "wall 2.6 straight -3 0  3 0\narch 0.3 0 1.2", &with);
        int solid = 0, open = 0;
        for (int i = 0; i < 14 * 12; i++) {
            int row = i / 14;
            /* From here up, only the sky is behind it. */
            vec3s point = {{0.2f * (float)(i % 14) - 1.3f, 1.3f + 0.15f * (float)row, 0}};
            vec2s pixel = harness_project(point);
            int change = shot_change_at(&with, &without, (int)pixel.x, (int)pixel.y);
            float distance = structures_distance(&harness.world->terrain.structures, point);
            if (distance < -0.12f) assert_in_range(change, 20, 255), solid++;
            if (distance > 0.28f) assert_in_range(change, 0, 19), open++;
        }
        assert_true(solid > 30 && open > 15);
    }
}

static void a_lantern_glows_at_night(void **state) {
    (void)state;
    float grey[2];
    for (int night = 0; night < 2; night++) {
        WorldSettings settings = quiet_settings();
        settings.hour = night ? 23 : 12;
        harness_new_world(settings);
        harness_size(64, 64);
        draw_level(POOL "lantern 0 0 1.5", &with);
        vec3s flame =
            lantern_flame(&harness.world->terrain, &harness.world->terrain.level.structures[0]);
        harness_look(glms_vec3_muladds(GLMS_ZUP, 1.2f, flame), flame, 0.5f);
        harness_draw(&with);
        grey[night] = 0;
        for (int x = 20; x < 44; x++) grey[night] = fmaxf(grey[night], shot_grey(&with, x, 32));
    }
    assert_between(grey[1], fmaxf(grey[0], 190), 255);
}

static void a_stream_is_drawn_along_its_parabola_only_with_life(void **state) {
    (void)state;
    for (int life = 0; life < 2; life++) {
        WorldSettings settings = quiet_settings();
        settings.life = life;
        harness_new_world(settings);
        harness_size(120, 120);
        harness_look((vec3s){{0, 0.35f, 1}}, (vec3s){{0, 0.9f, 0}}, 0.6f);
        draw_level(POOL "spout 1.5 0  -0.12 0  1.3", life ? &with : &without);
    }
    for (int i = 3; i < 7; i++) {
        const float seconds = 0.05f * (float)i, lip = -0.12f + 0.7f * sqrtf(2 * 1.3f / GRAVITY);
        vec2s pixel = harness_project(
            (vec3s){{lip - 0.7f * seconds, 1.3f - GRAVITY / 2 * seconds * seconds, 0}});
        int most = 0;
        for (int x = -3; x <= 3; x++) {
            int change = shot_change_at(&with, &without, (int)pixel.x + x, (int)pixel.y);
            most = change > most ? change : most;
        }
        assert_in_range(most, 15, 255);
        assert_in_range(shot_change_at(&with, &without, (int)pixel.x - 20, (int)pixel.y), 0, 8);
    }
}

const struct CMUnitTest structures_tests[] = {
    harness_test(a_wall_is_drawn_where_it_is_solid_and_not_in_its_gate),
    harness_test(a_lantern_glows_at_night),
    harness_test(a_stream_is_drawn_along_its_parabola_only_with_life),
    {0},
};
