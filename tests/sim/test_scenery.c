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

/* Hedgerows and their oaks draw on the same random numbers as the woods. */
static int count_unhedged(void) {
    int count = 0;
    while (count < placed.count && !prop_is_hedge(&placed.props[count])) count++;
    return count;
}

static void a_prop_that_has_nowhere_to_grow_is_left_out(void **state) {
    (void)state;
    Level level = *built_in("meadow");
    terrain.ground = GROUND_GRASS;
    terrain_build(&terrain, &level);
    scenery_place(&placed, &terrain);
    int all = count_unhedged();
    level.scatters[GROUND_GRASS][SCATTER_TREES].distance = (Span){0, 1};
    terrain_build(&terrain, &level);
    scenery_place(&placed, &terrain);
    assert_int_equal(count_unhedged(), all - level.scatters[GROUND_GRASS][SCATTER_TREES].count);
}

static void assert_keeps_off_paths(const Prop *prop) {
    assert_between(level_distance_to_path(&terrain.level, terrain.ground, on_ground(prop->foot)), 0,
                   INFINITY);
}

static void nothing_stands_on_a_path(void **state) {
    (void)state;
    assert_each_prop(assert_keeps_off_paths);
}

static void place_on_meadow(void) {
    terrain.ground = GROUND_GRASS;
    terrain_build(&terrain, built_in("meadow"));
    scenery_place(&placed, &terrain);
}

static void a_hedge_has_no_gaps_and_runs_along_its_line(void **state) {
    (void)state;
    place_on_meadow();
    const Level *level = &terrain.level;
    int places = 0;
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        for (int i = 1; line->kind == POLYLINE_HEDGE && i < (int)(4 * polyline_length(level, line));
             i++, places++) {
            vec2s place = polyline_place(level, line, (float)i / 4);
            vec2s way = glms_vec2_sub(polyline_place(level, line, (float)i / 4 + 1), place);
            bool is_covered = false;
            for (const Prop *prop = placed.props; prop < placed.props + placed.count; prop++)
                is_covered |=
                    glms_vec2_dot(prop->along, way) > 0.9f &&
                    glms_vec2_distance(on_ground(prop->foot), place) < 1.1f * prop->radius;
            assert_true(is_covered);
        }
    assert_true(places > 100);
}

static void a_far_end_of_a_path_is_at_the_door_of_a_cottage(void **state) {
    (void)state;
    place_on_meadow();
    const vec2s ends[] = {{{-22.5f, 5.5f}}, {{13, -23}}};
    for (int i = 0; i < 2; i++) {
        int doors = 0;
        for (const Prop *prop = placed.props; prop < placed.props + placed.count; prop++) {
            vec2s door =
                glms_vec2_muladds(prop->along, 0.56f * prop->height, on_ground(prop->foot));
            doors += prop->kind == PROP_COTTAGE && glms_vec2_distance(door, ends[i]) < 0.3f;
        }
        assert_int_equal(doors, 1);
    }
}

/* Scattered evenly, hardly any would touch. */
static void bushes_grow_in_clusters(void **state) {
    (void)state;
    place_on_meadow();
    int bushes = 0, touching = 0;
    const Prop *end = placed.props + count_unhedged();
    for (const Prop *bush = placed.props; bush < end; bush++) {
        if (bush->kind != PROP_BUSH) continue;
        bool touches = false;
        for (const Prop *other = placed.props; other < end; other++)
            touches |= other != bush && other->kind == PROP_BUSH &&
                       gap_to(other, bush->foot) < 1.05f * bush->radius;
        bushes++;
        touching += touches;
    }
    assert_true(bushes > 100);
    assert_between(touching, 0.9 * bushes, bushes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_fits_and_stands_on_the_ground_with_no_tree_in_the_pond),
        cmocka_unit_test(nothing_crowds_the_launcher_or_the_target_or_stands_between_them),
        cmocka_unit_test(a_prop_that_has_nowhere_to_grow_is_left_out),
        cmocka_unit_test(nothing_stands_on_a_path),
        cmocka_unit_test(a_hedge_has_no_gaps_and_runs_along_its_line),
        cmocka_unit_test(a_far_end_of_a_path_is_at_the_door_of_a_cottage),
        cmocka_unit_test(bushes_grow_in_clusters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
