#include "meadow.h"
#include "sim/scenery.h"

#include "sim/target.h"
#include "unit.h"

static Terrain terrain;
static Scenery placed;

static void assert_each_prop(void (*check)(const Prop *)) {
    for (int i = 0; i < 2 * GROUND_COUNT; i++) {
        terrain.ground = (Ground)(i % GROUND_COUNT);
        terrain_build(&terrain, built_in(i < GROUND_COUNT ? "meadow" : "creek"));
        scenery_place(&placed, &terrain);
        assert_in_range(placed.count, 150, SCENERY_CAPACITY);
        for (int prop = 0; prop < placed.count; prop++) check(&placed.props[prop]);
    }
}

static void assert_is_rooted(const Prop *prop) {
    float ground = terrain_height(&terrain, prop->foot.x, prop->foot.z);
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

static void assert_is_out_of_the_way(const Prop *prop) {
    const Level *level = &terrain.level;
    assert_between(gap_to(prop, level->launcher), 0.45, INFINITY);
    for (int i = 0; i < level->target_count; i++) {
        assert_between(gap_to(prop, level->targets[i]), TARGET_SIZE / 2, INFINITY);
        for (int step = 0; prop->foot.y + prop->height > 0.4f && step < 50; step++)
            assert_between(
                gap_to(prop, glms_vec3_lerp(level->launcher, level->targets[i], (float)step / 50)),
                0.3, INFINITY);
    }
}

static void nothing_crowds_the_launcher_or_the_target_or_stands_between_them(void **state) {
    (void)state;
    assert_each_prop(assert_is_out_of_the_way);
}

static void a_prop_that_has_nowhere_to_grow_is_left_out(void **state) {
    (void)state;
    Level level = *built_in("meadow");
    terrain.ground = GROUND_GRASS;
    terrain_build(&terrain, &level);
    scenery_place(&placed, &terrain);
    int all = placed.count;
    level.scatters[GROUND_GRASS][SCATTER_TREES].distance = (Span){0, 1};
    terrain_build(&terrain, &level);
    scenery_place(&placed, &terrain);
    assert_int_equal(placed.count, all - level.scatters[GROUND_GRASS][SCATTER_TREES].count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_fits_and_stands_on_the_ground_with_no_tree_in_the_pond),
        cmocka_unit_test(nothing_crowds_the_launcher_or_the_target_or_stands_between_them),
        cmocka_unit_test(a_prop_that_has_nowhere_to_grow_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
