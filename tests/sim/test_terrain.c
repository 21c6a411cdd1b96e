#include "meadow.h"
#include "sim/terrain.h"

#include "base/random.h"
#include "sim/target.h"
#include "unit.h"

enum { SAMPLES = 40000 };

static Random dice;
static Terrain grass, desert;

static void build(const char *name) {
    desert.ground = GROUND_DESERT;
    terrain_build(&grass, built_in(name));
    terrain_build(&desert, &grass.level);
}

static int on_the_meadow(void **state) {
    (void)state;
    build("meadow");
    return 0;
}

static int on_the_creek(void **state) {
    (void)state;
    build("creek");
    return 0;
}

static vec2s place_within(float reach) {
    float angle = random_between(&dice, 0, 2 * GLM_PIf);
    float distance = reach * sqrtf(random_between(&dice, 0, 1));
    return (vec2s){{distance * cosf(angle), distance * sinf(angle)}};
}

static bool is_under_a_boulder(vec2s place) {
    const Level *level = &grass.level;
    for (const PlacedProp *prop = level->props; prop < level->props + level->prop_count; prop++)
        if (prop->kind == PROP_BOULDER && glms_vec2_distance(place, prop->place) < prop->size)
            return true;
    return false;
}

static void water_is_just_where_the_land_is_below_it(void **state) {
    (void)state;
    int wet = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec2s place = place_within(12);
        bool water = terrain_is_water(&grass, place.x, place.y);
        bool low = terrain_height(&grass, place.x, place.y) < 0;
        bool is_in_a_pile = structures_distance(&grass.structures, at_height(place, 0)) < 0.001f;
        assert_true(water == low || (low && (is_under_a_boulder(place) || is_in_a_pile)));
        /* The grids, and the disc that is drawn, hold all of it. */
        assert_true(!low || glms_vec2_norm(place) < grass.water_reach);
        wet += low;
    }
    assert_near(GLM_PI * 12 * 12 * wet / SAMPLES, grass.water_area, 3);
}

static void no_other_land_dips_below_the_water(void **state) {
    (void)state;
    for (int i = 0; i < SAMPLES; i++) {
        vec2s place = place_within(i % 4 < 2 ? 120 : 4000);
        if (glms_vec2_norm(place) < grass.water_reach) continue;
        assert_between(terrain_height(i % 2 ? &grass : &desert, place.x, place.y), 0, 1000);
        assert_false(terrain_is_water(&grass, place.x, place.y));
    }
}

static void the_launcher_and_the_target_stand_on_level_dry_ground(void **state) {
    (void)state;
    const vec3s sites[] = {grass.level.launcher, grass.level.targets[grass.level.target_count - 1]};
    const float reaches[] = {0.4f, TARGET_SIZE * GLM_SQRT1_2f};
    for (int i = 0; i < 2000; i++) {
        vec3s site = sites[i % 2];
        vec2s place = glms_vec2_add(place_within(reaches[i % 2]), (vec2s){{site.x, site.z}});
        assert_near(terrain_height(&grass, place.x, place.y), site.y, 1e-5);
        assert_false(terrain_is_water(&grass, place.x, place.y));
    }
}

static void the_distance_field_agrees_with_the_exact_distance(void **state) {
    (void)state;
    for (int i = 0; i < SAMPLES / 10; i++) {
        vec2s place = place_within(9.9f);
        float exact = level_distance_inland(&grass.level, place);
        /* Half a cell is lost on a ridge, where two waterlines are equally near. */
        assert_near(terrain_distance_inland(&grass, place.x, place.y), exact,
                    fabsf(exact) < 0.2f ? 0.003 : 0.035);
    }
}

/* Radii of the shore, every 45 degrees from +X towards +Z, as release 1.0.0 had them. */
static void the_meadow_s_waterline_and_sites_have_not_moved(void **state) {
    (void)state;
    static const float radii[] = {6.546f, 6.661f, 6.678f, 6.975f, 6.645f, 6.413f, 6.967f, 6.567f};
    for (int i = 0; i < 8; i++)
        assert_near(terrain_distance_inland(meadow(), radii[i] * cosf(GLM_PI_4f * (float)i),
                                            radii[i] * sinf(GLM_PI_4f * (float)i)),
                    0, 0.02);
    assert_true(glms_vec3_eqv(meadow()->level.launcher, LAUNCHER_SITE) &&
                glms_vec3_eqv(meadow()->level.targets[0], TARGET_SITE) &&
                glms_vec3_eqv(meadow()->level.open_water, OPEN_WATER));
}

static void both_grounds_are_one_shape_near_the_pond_and_differ_beyond(void **state) {
    (void)state;
    int different = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec2s place = place_within(3 * 30);
        float gap =
            terrain_height(&grass, place.x, place.y) - terrain_height(&desert, place.x, place.y);
        if (glms_vec2_norm(place) < 30) assert_near(gap, 0, 0);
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
            const Terrain *ground = line % 2 ? &grass : &desert;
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
        cmocka_unit_test(the_distance_field_agrees_with_the_exact_distance),
        cmocka_unit_test(the_meadow_s_waterline_and_sites_have_not_moved),
        cmocka_unit_test(both_grounds_are_one_shape_near_the_pond_and_differ_beyond),
        cmocka_unit_test(the_land_has_no_steps),
        cmocka_unit_test(noise_is_centred_bounded_and_unbroken_across_its_lattice),
    };
    return cmocka_run_group_tests(tests, on_the_meadow, NULL) +
           cmocka_run_group_tests(tests, on_the_creek, NULL);
}
