/* The view from below, and from the waterline. */
#include "meadow.h"
#include "render/cameras.h"
#include "render/frame_tests.h"

enum { COLUMNS = 40, ROWS = 120 };

static Screenshot before, after;

/* From under the open water, towards the sun's side of the sky, at that angle from the vertical. */
static void look_up(float degrees, float field_of_view) {
    vec2s way = glms_vec2_scale_as(on_ground(harness_sun_direction()), sinf(glm_rad(degrees)));
    vec3s eye = glms_vec3_muladds(GLMS_YUP, -0.3f, OPEN_WATER);
    harness_size(COLUMNS, ROWS);
    harness_look(eye, glms_vec3_add(eye, (vec3s){{way.x, cosf(glm_rad(degrees)), way.y}}),
                 field_of_view);
}

static double degrees_from_vertical(double row) {
    vec2s point = {{0, 1 - 2 * (float)row / ROWS}};
    return glm_deg(acosf(view_ray(&harness.frame.view, (float)COLUMNS / ROWS, point).y));
}

/* In calm water, the water's highlights are only the sun and its halo, which can be seen nowhere
 * but through the window. */
static void draw_without_and_with_the_sun(void) {
    harness.frame.water_light = false;
    harness_draw(&before);
    harness.frame.water_light = true;
    harness_draw(&after);
}

static void snell_s_window_ends_at_the_critical_angle(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.hour = 15.5f;
    harness_new_world(settings);
    look_up(47, 0.08f);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        draw_without_and_with_the_sun();
        int rim = ROWS;
        while (rim > 0 && shot_change_at(&before, &after, COLUMNS / 2, rim - 1) < 4) rim--;
        assert_near(degrees_from_vertical(rim), 48.6, 0.25);
    }
}

/* A crate hangs high over the water, in each quarter of the sky in turn. */
static void what_is_above_is_seen_where_snell_s_law_puts_it(void **state) {
    (void)state;
    vec3s eye = glms_vec3_muladds(GLMS_YUP, -0.2f, OPEN_WATER);
    harness_size(120, 120);
    harness_look(eye, glms_vec3_add(eye, GLMS_YUP), 1.2f);
    harness.frame.quality = QUALITY_MEDIUM;
    harness_draw(&before);
    for (int quarter = 0; quarter < 4; quarter++) {
        float turn = GLM_PI_2f * (float)quarter + 0.5f, in_air = 0.5f + 0.1f * (float)quarter;
        float in_water = asinf(sinf(in_air) / 1.333f);
        vec3s out = {{cosf(turn), 0, sinf(turn)}};
        vec3s exit = glms_vec3_muladds(out, 0.2f * tanf(in_water), OPEN_WATER);
        vec3s place = glms_vec3_muladds(glms_vec3_muladds(out, tanf(in_air), GLMS_YUP), 5, exit);
        put_crate(&harness.world->bodies, 0.6f, (BodyPose){place, {{0, -1, 0}}, GLMS_ZUP});
        harness_draw(&after);
        bodies_remove_crates(&harness.world->bodies);
        assert_between(
            glms_vec2_distance(shot_centre_of_change(&before, &after), harness_project(exit)), 0,
            1.5);
    }
}

/* Outside the window, a sunk crate that is out of sight shows in the surface. */
static void the_surface_mirrors_what_is_under_it(void **state) {
    (void)state;
    vec3s crate = glms_vec3_add(OPEN_WATER, (vec3s){{0, -0.35f, -0.8f}}), image = crate;
    image.y = -image.y;
    harness_size(96, 72);
    harness_look(glms_vec3_add(OPEN_WATER, (vec3s){{0, -0.35f, 0.8f}}), image, 0.4f);
    harness.frame.quality = QUALITY_HIGH;
    harness_draw(&before);
    bodies_spawn(&harness.world->bodies,
                 &(Spawn){.kind = BODY_BALL, .place = crate, .size = 0.15f});
    harness_draw(&after);
    assert_between(
        glms_vec2_distance(shot_centre_of_change(&before, &after), harness_project(image)), 0, 3);
}

/* Clear of the line, each part is what an eye just on that side of the surface sees. */
static void the_waterline_splits_the_view_where_it_crosses_the_lens(void **state) {
    (void)state;
    const float heights[] = {-0.02f, 0, 0.02f};
    harness_size(COLUMNS, ROWS);
    harness.frame.quality = QUALITY_LOW;
    for (int i = 0; i < 3; i++) {
        vec3s eye = glms_vec3_muladds(GLMS_YUP, heights[i], OPEN_WATER);
        harness_look(eye, glms_vec3_sub(eye, GLMS_ZUP), 0.15f);
        vec2s extent = view_half_extent(&harness.frame.view, (float)COLUMNS / ROWS);
        harness.frame.view.field_of_view *= 0.3f / extent.y;
        harness_draw(&before);
        int line = (int)harness_project(glms_vec3_muladds(GLMS_ZUP, -LENS_DISTANCE, OPEN_WATER)).y;
        for (int side = -1; side <= 1; side += 2) {
            harness.frame.view.eye.y = 0.06f * (float)side;
            harness_draw(&after);
            int same = 0, other = 0;
            for (int x = 0; x < COLUMNS; x++) {
                same += shot_change_at(&before, &after, x, line - 20 * side);
                other += shot_change_at(&before, &after, x, line + 5 * side);
            }
            assert_in_range(same, 0, COLUMNS);
            assert_in_range(other, 8 * COLUMNS, 255 * COLUMNS);
        }
    }
}

const struct CMUnitTest underwater_tests[] = {
    harness_test(snell_s_window_ends_at_the_critical_angle),
    harness_test(what_is_above_is_seen_where_snell_s_law_puts_it),
    harness_test(the_surface_mirrors_what_is_under_it),
    harness_test(the_waterline_splits_the_view_where_it_crosses_the_lens),
    {0},
};
