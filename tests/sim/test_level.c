#include "base/array.h"
#include "base/embedded.h"
#include "base/text.h"
#include "sim/playing.h"

#include <stdlib.h>
#include <string.h>

#define SQUARE "pond straight -4 -4  4 -4  4 4  -4 4\n"
#define SMALLEST SQUARE "launcher 0 5\n"

static Level level;
static Error error;

static bool parse(Level *into, const char *text) {
    return level_parse(into, "my.level", text, strlen(text), &error);
}

static void each_line_sets_what_it_names(void **state) {
    (void)state;
    assert_true(parse(&level, SMALLEST "title A Pond, (mine)\n"
                                       "island straight -3 -3  0 -3  0 0  -3 0\n"
                                       "target -1.5 -1.5\n"
                                       "depth 2 0.5\n"
                                       "ground desert\n"
                                       "time-of-day 18:30\n"
                                       "camera round 1 2 3 4 5 6\n"
                                       "desert scatter reeds 7 1 2 3\n"
                                       "spawn Duck 1 2 3\n"
                                       "spawn box 1 2 3 0.5 4 90\njoin 7\n"
                                       "grass tree 20 1 5\n"));
    const PlacedBody *duck = &level.bodies[0], *box = &level.bodies[1];
    assert_true(level.body_count == 2 && duck->spawn.kind == BODY_DUCK && duck->spawn.place.y == 2);
    assert_true(duck->spawn.size == 0 && duck->joint_strength == 0 && box->joint_strength == 7);
    assert_true(box->spawn.size == 0.5f && box->spawn.density == 4 && box->spawn.turn == 90);
    assert_string_equal(level.title, "A Pond, (mine)");
    assert_true(level.outline_count == 2 && level.corner_count == 8 && level.outlines[1].is_island);
    assert_true(level.depth == 2 && level.shelf == 0.5f && level.targets[0].z == -1.5f);
    assert_true(level.has_ground && level.ground == GROUND_DESERT && !level.has_weather);
    assert_true(level.has_hour && level.hour == 18.5f);
    assert_true(level.cameras[VIEWPOINT_ROUND].eye.y == 2 &&
                level.cameras[VIEWPOINT_ROUND].at.z == 6);
    assert_true(level.scatters[GROUND_DESERT][SCATTER_REEDS].count == 7 &&
                level.scatters[GROUND_GRASS][SCATTER_REEDS].count != 7);
    assert_true(level.props[0].on_ground[GROUND_GRASS] && !level.props[0].on_ground[GROUND_DESERT]);
    assert_near(level_distance_inland(&level, (vec2s){{-1, -1.5f}}), 1, 1e-6);
    assert_near(level_distance_inland(&level, (vec2s){{3, 1}}), -1, 1e-6);
    assert_near(level_distance_inland(&level, (vec2s){{7, 8}}), 5, 1e-6);
    /* The widest circle of water touches two sides and the island's corner. */
    assert_near(level_distance_inland(&level, on_ground(level.open_water)), -8 / (2 + sqrt(2)),
                0.25);
}

static void life_planting_and_structures_are_read_too(void **state) {
    (void)state;
    assert_true(parse(&level, "pond walled straight -4 -4  4 -4  4 4  -4 4\nlauncher 0 5\n"
                              "koi 3\nducks 2\nlilies 1 2 0.5 9\n"
                              "tree 9 9 4 Willow\nbush 8 8 1 azalea\ntree 7 7 4\n"
                              "grass path 1 straight 10 0  10 3\n14 6\n"
                              "wall 2 tiled -6 -6  0 -7  6 -6\narch 0 -7 1\n"
                              "lantern 1 1\nbridge -1 0  2 0  1.5 rustic\n"));
    assert_true(level.outlines[0].is_walled && level.corner_count == 4);
    assert_true(level.koi_count == 3 && level.duck_count == 2 && level.lily_patches[0].count == 9);
    assert_true(level.props[0].species == SPECIES_WILLOW &&
                level.props[1].species == SPECIES_AZALEA && level.props[2].species == SPECIES_ANY);
    assert_true(level.structures[1].size == 1 && level.structures[2].size == 1.5f &&
                level.structures[2].is_rustic);

    const Polyline *path = &level.polylines[0], *wall = &level.polylines[1];
    assert_near(polyline_length(&level, path), 3 + 5, 1e-6);
    assert_near(glms_vec2_distance(polyline_place(&level, path, 13), (vec2s){{18, 9}}), 0, 1e-5);
    assert_near(level_distance_to_path(&level, GROUND_GRASS, (vec2s){{8, 1}}), 1.5, 1e-6);
    assert_true(isinf(level_distance_to_path(&level, GROUND_DESERT, (vec2s){{8, 1}})));
    assert_true(wall->is_tiled && wall->count == 2 * OUTLINE_SUBDIVISIONS + 1);
    assert_near(polyline_distance(&level, wall, (vec2s){{0, -7}}), 0, 1e-6);
}

static void a_level_as_people_type_it_is_the_same_as_a_clean_one(void **state) {
    (void)state;
    static const char *const typed[] = {
        ("\xEF\xBB\xBF"
         "FORMAT 1\r\n\r\n\tPond  Straight\r\n-4 -4\r\n 4\t-4 # east\r\n4 4 -4 4\r\nLauncher 0 5"),
        "launcher = 0, 5\rpond straight (-4,-4), (4.0,-4), (4,4.0), (-4, 4), (-4, -4)\r",
        "pond: straight\n(-4; -4) (4; -4)\n(4; -4) (+4; 4e0) (-4; 4)\nlauncher(0, 5)\n",
    };
    static Level clean;
    assert_true(parse(&clean, SMALLEST));
    for (int i = 0; i < ARRAY_COUNT(typed); i++) {
        if (!parse(&level, typed[i])) fail_msg("%s", error.message);
        assert_memory_equal(&level, &clean, sizeof level);
    }
}

static void a_fault_is_named_with_its_line(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"", "my.level: a level needs a pond line"},
        {SQUARE, "needs a launcher line"},
        {"format 2\n" SMALLEST, "line 1: format 2 is from a newer version"},
        {SMALLEST "\ntraget 1 1", "line 4: unknown word 'traget'"},
        {SMALLEST "join", "line 3: it must follow a spawn"},
        {SMALLEST "spawn box 0 1 0 9", "line 3: SIZE"},
        {SMALLEST "1 2", "line 3: points must follow"},
        {SMALLEST "boulder 1 1", "line 3: RADIUS is missing; write boulder X Z RADIUS"},
        {SMALLEST "boulder 1 1 1 1", "line 3: '1' is one word too many"},
        {SMALLEST "boulder 1,5 1 1", "line 3: X: '1,5' is not a number: use a point"},
        {SMALLEST "desert boulder 1 1 1", "line 3: boulder: it is the same on every ground"},
        {SMALLEST "depth nan", "line 3: METRES: 'nan' is not a number"},
        {SMALLEST "weather snow", "line 3: 'snow' is not one of"},
        {SMALLEST "scatter trees 201", "line 3: COUNT: 201 is out of range"},
        {"pond\n0 0 1 1\n8.5 0\n", "line 3: X: 8.5 is out of range: it must be from -7.9 to 7.9"},
        {"pond 0 0 1 1\nlauncher 0 5", "line 1: an outline needs at least three points"},
        {"pond -7.9 -7.9 7.9 -7.9 7.9 7.9 -7.9 7.9", "line 1: the curve swings out"},
        {"#\npond straight -4 -4 4 4 4 -4 -4 4", "line 2: the outline crosses itself"},
        {"pond straight 0 0  4 0  2 0\nlauncher 0 5", "line 1: some of the pond must be 0.5 m"},
        {SMALLEST "island 3 0 5 0 5 2", "line 3: the outline crosses an earlier one"},
        {SMALLEST "island 5 0 6 0 6 2", "line 3: the island is not in a pond"},
        {SMALLEST "pond 1 0 2 0 2 2", "line 3: the pond lies in another"},
        {SMALLEST "open-water 3.8 0", "line 3: open water must be"},
        {SQUARE "launcher 0 4.2",
         "line 2: the launcher needs 0.55 m of land all round, and has 0.20"},
        {SMALLEST "target 0 0", "line 3: the target needs"},
        {SMALLEST "target 0 6", "line 3: the target must be 2.7 to 24 m from the launcher"},
        {SMALLEST "target 0 -6\ntarget 1 -6", "line 4: the target overlaps that of line 3"},
        {SMALLEST "koi 33", "line 3: COUNT: 33 is out of range"},
        {SMALLEST "ducks 1.5", "line 3: COUNT: it must be a whole number"},
        {SMALLEST "lilies 5 0 1 9", "line 3: the middle of a patch of lilies must be in the water"},
        {SMALLEST "lilies 0 0 1 100\nlilies 1 1 1 29", "line 4: over the limit of 128 lily pads"},
        {SMALLEST "bush 6 6 1 oak", "line 3: 'oak' is not one of"},
        {SMALLEST "shoal 0 0 2 0", "line 3: DEPTH: 0 is out of range"},
        {SMALLEST "knoll 9 9 2 1.5", "line 3: HEIGHT: 1.5 is out of range"},
        {SMALLEST "hedge 1 6 6\nkoi 1", "line 3: it needs at least two points"},
        {SMALLEST "path 1 tiled 6 6 7 7", "line 3: 'tiled' is not one of"},
        {SMALLEST "arch 0 0 1", "line 3: a gate must be on a wall"},
        {SMALLEST "wall 2 -3 0 3 0\narch 2.5 0 1",
         "line 4: this gate must be 0.80 m from each end"},
        {SMALLEST "wall 1 -3 0 3 0\nmoon-gate 0 0 2",
         "line 4: this gate needs a wall at least 1.80"},
        {SMALLEST "wall 2 -3 0 3 0\narch 0 0 1\narch 1 0 1",
         "line 5: the gate is too near to that of line 4"},
        {SMALLEST "wall 1 straight -16 9 16 9 -16 10 16 10 -16 11 16 11 -16 12 16 12 -16 13",
         "line 3: over the limit of 250 m"},
        {SMALLEST "bridge 0 0 1 0", "line 3: the two places must be 1.5 to 10 m apart, not 1.00"},
        {SMALLEST "spout 6 0 5 0", "line 3: a spout's stream must land in the water"},
    };
    for (int i = 0; i < ARRAY_COUNT(faults); i++)
        if (parse(&level, faults[i][0]) || !strstr(error.message, faults[i][1]))
            fail_msg("expected \"%s\", not \"%s\"", faults[i][1], error.message);
    assert_false(level_built_in(&level, "lake", &error));
    assert_non_null(strstr(error.message, "creek, garden, harbour, meadow"));
}

static bool parse_circle_with_props(int points, int props) {
    TextBuffer text = {0};
    text_buffer_add(&text, "launcher 0 8.5\npond\n");
    for (int i = 0; i < points; i++)
        text_buffer_add(&text, "%.4f %.4f\n", 7 * cos(2 * GLM_PI * i / points),
                        7 * sin(2 * GLM_PI * i / points));
    for (int i = 0; i < props; i++) text_buffer_add(&text, "tree 20 %d 5\n", i % 100);
    bool parsed = parse(&level, text.text);
    free(text.text);
    return parsed;
}

static void the_limits_are_as_stated_and_a_curve_runs_through_its_points(void **state) {
    (void)state;
    assert_true(parse_circle_with_props(LEVEL_POINT_CAPACITY, LEVEL_PROP_CAPACITY));
    assert_false(parse_circle_with_props(LEVEL_POINT_CAPACITY + 1, 0));
    assert_non_null(strstr(error.message, "line 515: over the limit of 512 points"));
    assert_false(parse_circle_with_props(16, LEVEL_PROP_CAPACITY + 1));
    assert_non_null(strstr(error.message, "over the limit of 256 props"));
    /* Straight lines between 16 points would cut 13 cm inside the circle. */
    assert_true(parse_circle_with_props(16, 0));
    for (int i = 0; i < level.corner_count; i++)
        assert_near(glms_vec2_norm(level.corners[i]), 7, 0.005);
}

static void the_range_s_frame_turns_and_stretches_with_the_line_of_fire(void **state) {
    (void)state;
    assert_true(parse(&level, SQUARE "launcher -6 0\ntarget 7 0\n"));
    assert_near_point(level_along_range(&level, (vec3s){{1, 2, -3}}), ((vec3s){{-9, 2, 1}}), 1e-5);
    assert_near_point(level_along_range(&level, (vec3s){{0, 0, STANDARD_RANGE / 2}}),
                      ((vec3s){{0.5f, 0, 0}}), 1e-5);
    assert_near_point(level_along_range(&level, (vec3s){{-1, 0, STANDARD_RANGE + 1}}),
                      ((vec3s){{8, 0, -1}}), 1e-5);
}

static void every_target_of_every_built_in_level_can_be_hit_and_is_dented_alone(void **state) {
    (void)state;
    for (const EmbeddedFile *file = embedded_levels; file->name; file++) {
        assert_true(level_parse(&level, file->name, file->bytes, file->size, &error));
        World *world = make_world(quiet_settings(), 1);
        assert_true(world_set_level(world, &level));
        for (int i = 0; i < level.target_count; i++) {
            assert_int_equal(world->bodies.targets[i].hits, 0);
            fire_at(world, level.targets[i].x, level.targets[i].z);
            assert_int_equal(run_to_impact(world).body, world->bodies.list[i].id);
            assert_int_equal(world->bodies.targets[i].hits, 1);
        }
        order(world, COMMAND_AIM_WATER);
        order(world, COMMAND_FIRE);
        assert_int_equal(run_to_impact(world).type, EVENT_SPLASH);
        order(world, COMMAND_ROUND_START);
        run(world, 5 * TICKS_PER_SECOND);
        assert_in_range(bodies_count(&world->bodies, BODY_CRATE), 2, CRATE_CAPACITY);
        world_destroy(world);
    }
}

static void a_level_set_before_the_first_step_is_as_if_there_from_the_start(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.weather = WEATHER_RAIN;
    World *changed = make_world(settings, 4);
    World *direct = world_create(built_in("Creek"), &settings, 4, &(Cpu){0});
    assert_true(world_set_level(changed, built_in("creek")));
    run(changed, 60);
    run(direct, 60);
    assert_int_equal(world_hash(changed), world_hash(direct));
    world_destroy(changed);
    world_destroy(direct);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_sets_what_it_names),
        cmocka_unit_test(life_planting_and_structures_are_read_too),
        cmocka_unit_test(a_level_as_people_type_it_is_the_same_as_a_clean_one),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(the_limits_are_as_stated_and_a_curve_runs_through_its_points),
        cmocka_unit_test(the_range_s_frame_turns_and_stretches_with_the_line_of_fire),
        cmocka_unit_test(every_target_of_every_built_in_level_can_be_hit_and_is_dented_alone),
        cmocka_unit_test(a_level_set_before_the_first_step_is_as_if_there_from_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
