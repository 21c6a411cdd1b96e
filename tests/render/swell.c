/* The swell's mesh, its run up the beach, and the views that show how the water works. */
#include "render/frame_tests.h"
#include "render/harness.h"
#include "sim/pond.h"

static Screenshot before, after;

static void set_level_of(Ripple *water, float left, float right) {
    static float heights[SWELL_GRID * SWELL_GRID];
    RippleGrid grid = ripple_grid(water);
    assert_true(grid.width * grid.length <= SWELL_GRID * SWELL_GRID);
    for (int i = 0; i < grid.width * grid.length; i++)
        heights[i] = i % grid.width < grid.width / 2 ? left : right;
    assert_int_equal(ripple_set_heights(water, heights, grid.width), RIPPLE_OK);
}

static void raise_swell(float metres) {
    set_level_of(harness.world->swell, metres, metres);
}

static void the_swell_fades_in_without_a_jump(void **state) {
    (void)state;
    harness_look(glms_vec3_add(OPEN_WATER, (vec3s){{0, 1.5f, 2}}), OPEN_WATER, 0.5f);
    harness_draw(&before);
    for (int step = 1; step <= 24; step++) {
        raise_swell(0.00025f * (float)step);
        harness_draw(&after);
        assert_between(shot_change(&before, &after), 0, 1);
        before = after;
    }
}

/* In the middle column. */
static int lowest_row_of_body(const Screenshot *empty, const Screenshot *shot) {
    int y = shot->height - 1;
    while (y > 0 && shot_change_at(empty, shot, shot->width / 2, y) < 8) y--;
    return y;
}

static void a_hull_meets_the_water_at_the_swell_s_height(void **state) {
    (void)state;
    harness.frame.view_mode = VIEW_HEIGHTS; /* in which the water is opaque, and reflects nothing */
    harness_size(64, 120);
    harness_look(glms_vec3_add(OPEN_WATER, (vec3s){{0, 0.8f, 2.5f}}), OPEN_WATER, 0.25f);
    for (int step = -1; step <= 1; step++) {
        float height = 0.08f * (float)step;
        raise_swell(height);
        harness_draw(&before);
        bodies_spawn(&harness.world->bodies, &(Spawn){BODY_BOX, OPEN_WATER, 0.5f, 10, 0});
        harness_draw(&after);
        bodies_remove_loose(&harness.world->bodies);
        vec2s waterline = harness_project(glms_vec3_add(OPEN_WATER, (vec3s){{0, height, 0.245f}}));
        assert_between(lowest_row_of_body(&before, &after) + 1, waterline.y - 1.5,
                       waterline.y + 1.5);
    }
}

static void raise_swell_and_wait(float height) {
    World *world = harness.world;
    raise_swell(height);
    for (int tick = 0; tick < 10; tick++) foam_step(&world->foam, world->ripples, world->swell);
}

static void a_crest_runs_up_the_beach_and_a_trough_does_not(void **state) {
    (void)state;
    vec3s sand = {{1, 0, 2}};
    while ((sand.y = terrain_height(meadow(), sand.x, sand.z)) < 0.025f) sand.z += 0.01f;
    harness_look(glms_vec3_muladds(GLMS_YUP, 1, sand), sand, 0.05f);
    harness_draw(&before);
    raise_swell_and_wait(-0.015f);
    harness_draw(&after);
    assert_true(shot_change(&before, &after) == 0);
    raise_swell_and_wait(0.015f);
    harness_draw(&after);
    assert_between(shot_change(&before, &after), 5, 100);
}

static int redness(const Screenshot *shot, int x, int y) {
    return shot->pixels[y * shot->width + x][0] - shot->pixels[y * shot->width + x][2];
}

static void look_at_the_middle_of(Scene scene) {
    WorldSettings settings = quiet_settings();
    settings.scene = scene;
    harness_new_world(settings);
    harness_size(160, 90);
    harness_look((vec3s){{0, 3, 1.01f}}, (vec3s){{0, 0, 1}}, 0.4f);
}

static void heights_are_red_above_and_blue_below_in_both_scenes(void **state) {
    (void)state;
    harness.frame.view_mode = VIEW_HEIGHTS;
    for (Scene scene = SCENE_RANGE; scene <= SCENE_PICTURE; scene++) {
        look_at_the_middle_of(scene);
        harness_draw(&before);
        assert_between(redness(&before, 40, 45), -12, 12);
        set_level_of(harness.world->ripples, 0.3f, -0.3f);
        harness_draw(&after);
        assert_between(redness(&after, 40, 45), 60, 255);
        assert_between(redness(&after, 120, 45), -255, -60);
    }
    /* On the range the swell is added, so it can cancel the ripples. */
    look_at_the_middle_of(SCENE_RANGE);
    float cell = POND_SIZE / (float)ripple_grid(harness.world->ripples).width;
    set_level_of(harness.world->ripples, 0.1f, 0);
    raise_swell(-0.1f * cell);
    harness_draw(&after);
    assert_between(redness(&after, 40, 45), -12, 12);
    assert_between(redness(&after, 120, 45), -255, -60);
}

static void the_wireframe_is_lines_that_the_water_moves(void **state) {
    (void)state;
    harness.frame.view_mode = VIEW_WIREFRAME;
    for (Scene scene = SCENE_RANGE; scene <= SCENE_PICTURE; scene++) {
        look_at_the_middle_of(scene);
        harness_draw(&before);
        int wires = 0;
        for (int i = 0; i < 160 * 90; i++) wires += shot_grey(&before, i % 160, i / 160) > 45;
        assert_between(wires, 0.03 * 160 * 90, 0.9 * 160 * 90);
        set_level_of(harness.world->ripples, 0.3f, 0.3f);
        harness_draw(&after);
        assert_between(shot_change(&before, &after), 5, 255);
    }
}

const struct CMUnitTest swell_tests[] = {
    harness_test(the_swell_fades_in_without_a_jump),
    harness_test(a_hull_meets_the_water_at_the_swell_s_height),
    harness_test(a_crest_runs_up_the_beach_and_a_trough_does_not),
    harness_test(heights_are_red_above_and_blue_below_in_both_scenes),
    harness_test(the_wireframe_is_lines_that_the_water_moves),
    {0},
};
