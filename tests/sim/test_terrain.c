#include "sim/terrain.h"

#include "base/random.h"
#include "sim/target.h"
#include "unit.h"

enum { SAMPLES = 40000 };

static Random dice;

static vec2s place_within(float reach) {
    float angle = random_between(&dice, 0, 2 * GLM_PIf);
    float distance = reach * sqrtf(random_between(&dice, 0, 1));
    return (vec2s){{distance * cosf(angle), distance * sinf(angle)}};
}

static bool is_under_a_boulder(vec2s place) {
    for (const Boulder *stone = terrain_boulders; stone < terrain_boulders + BOULDER_COUNT; stone++)
        if (hypotf(place.x - stone->x, place.y - stone->z) < stone->radius) return true;
    return false;
}

static void water_is_just_where_the_land_is_below_it(void **state) {
    (void)state;
    int wet = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec2s place = place_within(10);
        bool water = terrain_is_water(place.x, place.y);
        bool low = terrain_height(GROUND_GRASS, place.x, place.y) < 0;
        assert_true(water == low || (low && is_under_a_boulder(place)));
        /* The grids, and the disc that is drawn, hold all of it. */
        assert_true(!low || glms_vec2_norm(place) < POND_SIZE / 2);
        wet += water;
    }
    double area = GLM_PI * 10 * 10 * wet / SAMPLES;
    assert_near(2 * sqrt(area / GLM_PI), 14, 2);
}

static void no_other_land_dips_below_the_water(void **state) {
    (void)state;
    for (int i = 0; i < SAMPLES; i++) {
        vec2s place = place_within(i % 4 < 2 ? 120 : 4000);
        if (glms_vec2_norm(place) < POND_SIZE / 2) continue;
        assert_between(terrain_height((Ground)(i % GROUND_COUNT), place.x, place.y), 0, 1000);
        assert_false(terrain_is_water(place.x, place.y));
    }
}

static void the_launcher_and_the_target_stand_on_level_dry_ground(void **state) {
    (void)state;
    const vec3s sites[] = {LAUNCHER_SITE, TARGET_SITE};
    const float reaches[] = {0.4f, TARGET_SIZE * GLM_SQRT1_2f};
    for (int i = 0; i < 2000; i++) {
        vec3s site = sites[i % 2];
        vec2s place = glms_vec2_add(place_within(reaches[i % 2]), (vec2s){{site.x, site.z}});
        assert_near(terrain_height(GROUND_GRASS, place.x, place.y), site.y, 1e-5);
        assert_false(terrain_is_water(place.x, place.y));
    }
}

static void water_runs_all_round_the_target_s_island(void **state) {
    (void)state;
    for (int degree = 0; degree < 360; degree++) {
        float angle = glm_rad((float)degree);
        assert_true(terrain_is_water(TARGET_SITE.x + 2.2f * cosf(angle),
                                     TARGET_SITE.z + 2.2f * sinf(angle)));
    }
}

static void both_grounds_are_one_shape_near_the_pond_and_differ_beyond(void **state) {
    (void)state;
    int different = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec2s place = place_within(3 * TERRAIN_SHARED_RADIUS);
        float gap = terrain_height(GROUND_GRASS, place.x, place.y) -
                    terrain_height(GROUND_DESERT, place.x, place.y);
        if (glms_vec2_norm(place) < TERRAIN_SHARED_RADIUS) assert_near(gap, 0, 0);
        different += fabsf(gap) > 0.1f;
    }
    assert_true(different > SAMPLES / 4);
}

/* Along whole lines, so that no seam between two of its formulas can be missed. */
static void the_land_has_no_steps(void **state) {
    (void)state;
    const float step = 0.01f;
    for (int line = 0; line < 24; line++) {
        vec2s way = {
            {step * sinf(GLM_PIf * (float)line / 12), step * cosf(GLM_PIf * (float)line / 12)}};
        for (int i = 0; i < 4000; i++) {
            vec2s from = glms_vec2_scale(way, (float)i), to = glms_vec2_add(from, way);
            Ground ground = (Ground)(line % GROUND_COUNT);
            assert_near(terrain_height(ground, to.x, to.y), terrain_height(ground, from.x, from.y),
                        1.5 * step);
        }
    }
}

static void noise_is_centred_bounded_and_unbroken_across_its_lattice(void **state) {
    (void)state;
    double sum = 0, squares = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec2s place = place_within(200);
        float value = noise(place.x, place.y), line = roundf(place.x / 50);
        assert_between(value, -1.7, 1.7);
        sum += value;
        squares += value * value;
        for (int side = -1; side <= 1; side += 2) {
            float near = line + 1e-4f * (float)side;
            assert_near(noise(near, place.y), noise(line, place.y), 1e-3);
            assert_near(noise(place.y, near), noise(place.y, line), 1e-3);
        }
    }
    assert_near(sum / SAMPLES, 0, 0.02);
    assert_between(sqrt(squares / SAMPLES), 0.2, 0.6);
}

int main(void) {
    dice = random_seeded(1, STREAM_SCENERY);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_is_just_where_the_land_is_below_it),
        cmocka_unit_test(no_other_land_dips_below_the_water),
        cmocka_unit_test(the_launcher_and_the_target_stand_on_level_dry_ground),
        cmocka_unit_test(water_runs_all_round_the_target_s_island),
        cmocka_unit_test(both_grounds_are_one_shape_near_the_pond_and_differ_beyond),
        cmocka_unit_test(the_land_has_no_steps),
        cmocka_unit_test(noise_is_centred_bounded_and_unbroken_across_its_lattice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
