#include "sim/scenery.h"

#include "sim/target.h"
#include "unit.h"

/* The second of each is only room, so that overfilling the first fails a test and no more. */
static Scenery sceneries[GROUND_COUNT][2];

static int place_both(void **state) {
    (void)state;
    for (Ground ground = 0; ground < GROUND_COUNT; ground++)
        scenery_place(sceneries[ground], ground);
    return 0;
}

static void assert_each_prop(void (*check)(const Scenery *, const Prop *)) {
    for (Ground ground = 0; ground < GROUND_COUNT; ground++) {
        const Scenery *scenery = sceneries[ground];
        assert_in_range(scenery->count, BOULDER_COUNT + 1, SCENERY_CAPACITY);
        for (int i = 0; i < scenery->count; i++) check(scenery, &scenery->props[i]);
    }
}

static void assert_is_rooted(const Scenery *scenery, const Prop *prop) {
    float ground = terrain_height(scenery->ground, prop->foot.x, prop->foot.z);
    assert_between(prop->foot.y, ground - prop->height / 2, ground + 1e-4);
    assert_true(prop->radius > 0 && prop->height > 0 && prop->seed >= 0 && prop->seed <= 1);
    if (prop->kind == PROP_BUSH || prop->kind == PROP_TREE) assert_true(ground > 0);
}

static void everything_fits_and_stands_on_the_ground_with_no_tree_in_the_pond(void **state) {
    (void)state;
    assert_each_prop(assert_is_rooted);
}

static float gap_to(const Prop *prop, vec3s site) {
    return hypotf(prop->foot.x - site.x, prop->foot.z - site.z) - prop->radius;
}

static void assert_is_out_of_the_way(const Scenery *scenery, const Prop *prop) {
    (void)scenery;
    assert_between(gap_to(prop, LAUNCHER_SITE), 0.45, INFINITY);
    assert_between(gap_to(prop, TARGET_SITE), TARGET_SIZE / 2, INFINITY);
    vec3s on_the_line = {{0, 0, glm_clamp(prop->foot.z, TARGET_SITE.z, LAUNCHER_SITE.z)}};
    if (prop->height > 0.3f) assert_between(gap_to(prop, on_the_line), 0.3, INFINITY);
}

static void nothing_crowds_the_launcher_or_the_target_or_stands_between_them(void **state) {
    (void)state;
    assert_each_prop(assert_is_out_of_the_way);
}

static void assert_is_below_the_top(const Scenery *scenery, const Prop *prop) {
    float top = prop->foot.y + prop->height;
    assert_between(scenery_top(scenery, prop->foot.x, prop->foot.z, 0), top, INFINITY);
    assert_between(scenery_top(scenery, prop->foot.x + prop->radius + 0.2f, prop->foot.z, 0.25f),
                   top, INFINITY);
}

static void the_top_is_that_of_a_prop_the_land_or_the_water(void **state) {
    (void)state;
    assert_each_prop(assert_is_below_the_top);
    const Scenery *scenery = sceneries[GROUND_GRASS];
    assert_near(scenery_top(scenery, 0, 2, 0.1f), 0, 0);
    assert_near(scenery_top(scenery, LAUNCHER_SITE.x, LAUNCHER_SITE.z, 0.1f), LAUNCHER_SITE.y,
                1e-5);
}

static void what_was_there_before_makes_no_difference(void **state) {
    (void)state;
    static Scenery reused;
    scenery_place(&reused, GROUND_GRASS);
    scenery_place(&reused, GROUND_DESERT);
    assert_int_equal(reused.count, sceneries[GROUND_DESERT]->count);
    assert_memory_equal(reused.props, sceneries[GROUND_DESERT]->props,
                        (size_t)reused.count * sizeof(Prop));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_fits_and_stands_on_the_ground_with_no_tree_in_the_pond),
        cmocka_unit_test(nothing_crowds_the_launcher_or_the_target_or_stands_between_them),
        cmocka_unit_test(the_top_is_that_of_a_prop_the_land_or_the_water),
        cmocka_unit_test(what_was_there_before_makes_no_difference),
    };
    return cmocka_run_group_tests(tests, place_both, NULL);
}
