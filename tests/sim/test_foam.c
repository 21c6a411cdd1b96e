/* Foam and wet sand. */
#include "sim/playing.h"

static World *world;
static float heights[SWELL_GRID * SWELL_GRID];

static int set_up(void **state) {
    (void)state;
    world = make_world(quiet_settings(), 1);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    world_destroy(world);
    return 0;
}

/* The water stays as it is meanwhile. */
static void step_foam(float seconds) {
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_SECOND); tick++)
        foam_step(&world->foam, world->ripples, world->swell);
}

/* A wave along X, on top of a level. */
static void set_swell(float level, float amplitude, float wavelength) {
    for (int i = 0; i < SWELL_GRID * SWELL_GRID; i++) {
        float x = POND_SIZE * (float)(i % SWELL_GRID) / SWELL_GRID;
        heights[i] = level + amplitude * sinf(2 * GLM_PIf * x / wavelength);
    }
    assert_int_equal(ripple_set_heights(world->swell, heights, SWELL_GRID), RIPPLE_OK);
}

typedef struct {
    double area; /* square metres */
    vec3s centre;
} Patch;

static Patch measure_foam(void) {
    const float cell = POND_SIZE / FOAM_GRID;
    Patch patch = {0};
    for (int row = 0; row < FOAM_GRID; row++)
        for (int column = 0; column < FOAM_GRID; column++) {
            float cover = world->foam.cover[row][column];
            vec3s place = water_uv_to_world(
                (WaterUv){((float)column + 0.5f) / FOAM_GRID, ((float)row + 0.5f) / FOAM_GRID});
            assert_between(cover, 0, 1);
            if (cover > 0)
                assert_true(terrain_distance_inland(meadow(), place.x, place.z) < 2 * cell);
            patch.area += cover * cell * cell;
            patch.centre = glms_vec3_muladds(place, cover * cell * cell, patch.centre);
        }
    if (patch.area > 0) patch.centre = glms_vec3_divs(patch.centre, (float)patch.area);
    return patch;
}

static void a_patch_has_the_volume_of_its_paraboloid(void **state) {
    (void)state;
    foam_add(&world->foam, OPEN_WATER, 1, 0.8f);
    assert_between(measure_foam().area / (0.8 * GLM_PI / 2), 0.99, 1.01);
    assert_near_point(measure_foam().centre, OPEN_WATER, 0.005);
}

static void foam_drifts_with_the_breeze_and_fades_to_nothing(void **state) {
    (void)state;
    const vec3s breeze = {{0.07f, 0, -0.03f}};
    foam_add(&world->foam, OPEN_WATER, 1, 0.6f);
    double area = measure_foam().area;
    step_foam(4);
    assert_near_point(measure_foam().centre, glms_vec3_muladds(breeze, 4, OPEN_WATER), 0.02);
    assert_between(measure_foam().area / area, 0.1, exp(-0.22 * 4));
    step_foam(8);
    assert_true(measure_foam().area == 0);
}

static void foam_keeps_to_the_water_wherever_it_is_added(void **state) {
    (void)state;
    foam_add(&world->foam, (vec3s){{1e9f, 0, -1e9f}}, 1, 1);
    assert_true(measure_foam().area == 0);
    foam_add(&world->foam, OPEN_WATER, 1000, 5);
    assert_between(measure_foam().area / meadow()->water_area, 1, 1.04);
    step_foam(3);
    assert_true(measure_foam().area > 0);
}

static bool open_water_foams_at(float steepness) {
    const float wavelength = 1;
    foam_reset(&world->foam, meadow());
    set_swell(0, steepness * wavelength / (2 * GLM_PIf), wavelength);
    step_foam(0.2f);
    float most = 0;
    for (int column = FOAM_GRID / 2; column < FOAM_GRID / 2 + 16; column++)
        most = fmaxf(most, world->foam.cover[FOAM_GRID / 2][column]);
    return most > 0;
}

static void only_steep_waves_break(void **state) {
    (void)state;
    assert_false(open_water_foams_at(0.28f));
    assert_true(open_water_foams_at(0.36f));
}

static void water_that_stands_high_against_a_wall_makes_no_foam(void **state) {
    (void)state;
    assert_true(world_set_level(world, built_in("garden")));
    set_swell(0.1f, 0, 1);
    step_foam(1);
    assert_true(measure_foam().area == 0);
}

static void only_a_quick_hull_leaves_a_trail(void **state) {
    (void)state;
    foam_add_trail(&world->foam, OPEN_WATER, (vec3s){{0.2f, 0, 0}}, 0.3f);
    assert_true(measure_foam().area == 0);
    foam_add_trail(&world->foam, OPEN_WATER, (vec3s){{1, 0, 0}}, 0.3f);
    assert_true(measure_foam().area > 0);
}

static void a_wave_drains_in_seconds_and_the_sand_dries_in_a_minute(void **state) {
    (void)state;
    const ShoreCell *shore = &world->foam.shore[0];
    set_swell(-0.01f, 0, 1);
    step_foam(1);
    assert_true(shore->wet_height == 0);

    set_swell(0.01f, 0, 1);
    step_foam(1);
    float highest = shore->run_up;
    assert_between(highest, 0.03, HIGHEST_RUN_UP);

    ripple_flatten(world->swell);
    step_foam(3);
    assert_true(shore->run_up == 0);
    assert_between(shore->wet_height, 0.8 * highest, highest);
    step_foam(60);
    assert_true(shore->wet_height == 0);
}

static void a_splash_leaves_foam_and_wets_the_shore_but_not_the_hash(void **state) {
    (void)state;
    fire_at(world, OPEN_WATER.x, OPEN_WATER.z);
    Event splash = run_to_impact(world);
    assert_near_point(measure_foam().centre, splash.position, 0.1);
    /* Foam fades, so there is more only because the jet's blobs have come down. */
    float at_impact = measure_foam().area;
    run(world, 2 * TICKS_PER_SECOND);
    assert_between(measure_foam().area / at_impact, 1.5, 10);
    run(world, 3 * TICKS_PER_SECOND);
    int wet = 0;
    for (int i = 0; i < world->foam.shore_count; i++)
        wet += world->foam.shore[i].wet_height > 0.005f;
    assert_true(wet > world->foam.shore_count / 4);

    uint32_t hash = world_hash(world);
    foam_reset(&world->foam, meadow());
    assert_int_equal(world_hash(world), hash);
}

#define foam_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        foam_test(a_patch_has_the_volume_of_its_paraboloid),
        foam_test(foam_drifts_with_the_breeze_and_fades_to_nothing),
        foam_test(foam_keeps_to_the_water_wherever_it_is_added),
        foam_test(only_steep_waves_break),
        foam_test(water_that_stands_high_against_a_wall_makes_no_foam),
        foam_test(only_a_quick_hull_leaves_a_trail),
        foam_test(a_wave_drains_in_seconds_and_the_sand_dries_in_a_minute),
        foam_test(a_splash_leaves_foam_and_wets_the_shore_but_not_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
