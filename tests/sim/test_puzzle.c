/* The lines that make a puzzle, and where they put things. test_attempt.c plays them. */
#include "base/array.h"
#include "sim/campaign.h"
#include "sim/playing.h"

#include <string.h>

/* Its bed is flat and 1 m down. */
#define POOL "pond straight walled -4 -4  4 -4  4 4  -4 4\ndepth 1\nlauncher 0 5\n"
#define PUZZLE POOL "shots rocket 2\npar 1\nput box 0 0 topple\n"

static Level level;
static Error error;

static bool parse(const char *text) {
    return level_parse(&level, "my.level", text, strlen(text), &error);
}

static void must_parse(const char *text) {
    if (!parse(text)) fail_msg("%s", error.message);
}

static void each_line_sets_what_it_names(void **state) {
    (void)state;
    must_parse(POOL "hint Mind the vase (it breaks), please\n"
                    "shots stone 2  Depth-Charge 3\npar 4\nwind 1 -2\n"
                    "pen 2 2 1  2 -3\nbuoys -1 0  -2 0\n"
                    "row duck 3  0 1  2 1  herd\nneed herd 2\n"
                    "put boat 0 -2 gate\nsail 0.5  0 -2  2 -2  2 -3\n"
                    "put barrel 3 3 0.5 explosive fixed\ntilt 90\n"
                    "put plank -3 3 moored protect\nhinge 0.25 7\n"
                    "solution 0.5 stone 1 2\nsolution 2 depth-charge -1 0\n");
    const Puzzle *puzzle = &level.puzzle;
    assert_string_equal(puzzle->hint, "Mind the vase (it breaks), please");
    assert_true(puzzle->has_goals && puzzle->par == 4 && puzzle_shots(puzzle) == 5);
    assert_true(puzzle->shots[SHOT_STONE] == 2 && level.wind.y == -2);
    assert_memory_equal(
        puzzle->goals,
        ((int[GOAL_KIND_COUNT]){[GOAL_HERD] = 2, [GOAL_GATE] = 1, [GOAL_PROTECT] = 1}),
        sizeof puzzle->goals);
    assert_true(puzzle->pens[0].mouth.y == -1 && puzzle->gates[0].ends[1].x == -2);
    assert_true(puzzle->solution[0].tick == 30 && puzzle->solution[1].kind == SHOT_DEPTH_CHARGE);
    const PlacedBody *bodies = level.bodies;
    assert_true(bodies[1].spawn.place.x == 1 && bodies[1].spawn.turn == 90);
    assert_true(bodies[2].goal == GOAL_HERD && !bodies[2].has_sail && bodies[3].route == 1);
    assert_true(level.routes[0].count == 3 && level.routes[0].speed == 0.5f);
    assert_true(bodies[4].is_explosive && bodies[4].is_fixed && bodies[4].tilt == 90);
    assert_true(bodies[5].is_moored && bodies[5].hinge_ahead == 0.25f);
}

static void a_level_on_a_pond_adds_to_it_overrides_it_and_leaves_parts_out(void **state) {
    (void)state;
    const Level *garden = built_in("garden");
    must_parse("title Mine\non Garden\nweather rain\nlauncher -4 0\nwall 1 -2 0  0 0\n");
    assert_string_equal(level.title, "Mine");
    assert_string_equal(level.pond, "garden");
    assert_memory_equal(level.corners, garden->corners, sizeof level.corners);
    assert_true(level.weather == WEATHER_RAIN && level.hour == garden->hour);
    assert_true(level.launcher.x == -4 && level.target_count == garden->target_count);
    assert_int_equal(level.polyline_count, garden->polyline_count + 1);

    must_parse("on meadow without targets bodies walls structures lilies\n");
    assert_int_equal(level.target_count + level.body_count + level.structure_count, 0);
    assert_true(level.lily_patch_count == 0 && level.prop_count == built_in("meadow")->prop_count);
    for (int i = 0; i < level.polyline_count; i++)
        assert_false(polyline_is_built(&level.polylines[i]));

    assert_near_point(level.open_water, OPEN_WATER, 0);
    must_parse("on meadow\nboulder 2.2 1.2 1\n");
    assert_between(glms_vec3_distance(level.open_water, OPEN_WATER), 1.5, POND_SIZE);
}

static void a_fault_is_named_with_its_line(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"on lake", "line 1: there is no pond called 'lake'; there are creek"},
        {"on first-splash", "line 1: there is no pond"},
        {"koi 3\non meadow", "line 2: only the format and the title may come first"},
        {"on meadow\non creek", "line 2: only the format"},
        {"on meadow without trees", "line 1: 'trees' is not one of"},
        {"on meadow\n\nisland 0 -3  3 -3  3 0", "line 3: the outline crosses an earlier one"},
        {"#\non meadow\nlauncher 0 -3", "line 2: the target must be"},
        {"on meadow\njoin", "line 2: it must follow a spawn"},
        {POOL "put box 0 0 topple", "line 4: a level with a goal needs a shots line"},
        {POOL "shots rocket 1\npar 1\nput vase 0 0 protect", "line 6: a puzzle needs a body"},
        {POOL "par 1", "line 4: a puzzle needs a body"},
        {PUZZLE "par 3", "line 7: par is more than the 2 shots"},
        {PUZZLE "shots stone 15", "line 7: over the limit of 16 shots"},
        {PUZZLE "shots arrow 1", "line 7: 'arrow' is not one of"},
        {PUZZLE "need topple 2", "line 7: it needs 2 to topple, and there are 1"},
        {PUZZLE "put duck 1 1 herd", "line 7: there is no pen"},
        {PUZZLE "put boat 1 1 gate", "line 7: there are no buoys"},
        {PUZZLE "put boat 1 1 sink protect", "line 7: a body has only one goal"},
        {PUZZLE "put boat 1 1 sink 2", "line 7: '2' is one word too many"},
        {PUZZLE "pen 5 0 1  0 0", "line 7: the middle of a pen must be in the water"},
        {PUZZLE "pen 1 0 1  1 0", "line 7: it must face some other place"},
        {PUZZLE "buoys 3 0  5 0", "line 7: both buoys must be in the water"},
        {PUZZLE "buoys 3 0  3 0.2", "line 7: they must be at least 0.5 m apart"},
        {PUZZLE "solution 1 stone 0 0", "line 7: there is no stone left"},
        {PUZZLE "solution 2 rocket 0 0\nsolution 1 rocket 0 0", "line 8: it is earlier than"},
        {PUZZLE "span 1  -2 0  2 0", "line 7: each bay must be 0.7 to 3 m long, not 4.00"},
        {PUZZLE "seesaw 1 1  1 1", "line 7: it must be 0.7 to 3 m long"},
        {PUZZLE "row box 256  0 0  1 1", "line 7: over the limit of 256 bodies"},
        {PUZZLE "pyramid box 9  10 0", "line 7: it reaches out past 11 m"},
        {PUZZLE "stack box 0  0 0", "line 7: COUNT: 0 is out of range"},
        {PUZZLE "sail 0.5  1 1", "line 7: X is missing"},
        {PUZZLE "sail 0.5  1 1  2 2  1 1", "line 7: each point must be 0.1 m from the next"},
        {PUZZLE "wind 0 4", "line 7: Z: 4 is out of range"},
    };
    for (int i = 0; i < ARRAY_COUNT(faults); i++)
        if (parse(faults[i][0]) || !strstr(error.message, faults[i][1]))
            fail_msg("expected \"%s\", not \"%s\"", faults[i][1], error.message);
}

/* With no goal nothing is brought to rest first, so these are the heights that were worked out. */
static void what_is_put_down_rests_on_what_is_there_and_stays(void **state) {
    (void)state;
    must_parse(POOL "put box -3 -3  1.5 fixed\nstack box 2  -3 -3  0.4\n" /* 0 to 2 */
                    "put box 3 3  0.5 0.25\nput box 3 1  0.5 2\n"         /* 3 and 4 */
                    "put box 0 -3  1.6 fixed\ntower 2  0 -3  1\n"         /* 5, and 6 to 11 */
                    "put box 3 -3  1.4 fixed\nput barrel 3 -3  1\ntilt 90\n"
                    "span 2  -3 0  -1 0\npyramid box 2  0 7\n");
    WorldSettings settings = quiet_settings();
    settings.life = true;
    World *world = world_create(&level, &settings, 1, FASTEST_CPU);
    const Body *bodies = world->bodies.list;
    static const float heights[] = {-0.25f, 0.7f,  1.1f,  0.125f, -0.75f, -0.2f, 0.75f,
                                    0.75f,  0.93f, 1.11f, 1.11f,  1.29f,  -0.3f, 0.76f};
    for (int i = 0; i < ARRAY_COUNT(heights); i++)
        assert_near(bodies[i].pose.centre.y, heights[i], 1e-3);

    vec3s starts[LEVEL_BODY_CAPACITY];
    assert_int_equal(world->bodies.count, 22);
    for (int i = 0; i < 22; i++) starts[i] = bodies[i].pose.centre;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) world_step_outcome(world);
    for (int i = 0; i < 22; i++) assert_near_point(bodies[i].pose.centre, starts[i], 0.06);
    world_destroy(world);
}

static void a_shoal_raises_the_bed_within_its_radius_and_never_lowers_it(void **state) {
    (void)state;
    static Terrain terrain;
    must_parse(POOL "shoal 1 -1 2 0.2\nshoal 1 -1 1 0.5\nshoal -2 2 1 3\n");
    terrain_build(&terrain, &level);
    assert_near(terrain_height(&terrain, 1, -1), -0.2, 1e-6);
    assert_near(terrain_height(&terrain, 1, 0.1f), -0.2, 1e-6);
    assert_between(terrain_height(&terrain, 2.6f, -1), -0.9, -0.3);
    assert_true(terrain_height(&terrain, 3, -1) == -1 && terrain_height(&terrain, -2, 2) == -1);
}

/* The solution's first shot is fired with the shoal, and then without it. */
static void the_burning_glass_sinks_the_farther_boat_only_by_its_shoal(void **state) {
    (void)state;
    level = *built_in("burning-glass");
    WorldSettings settings = quiet_settings();
    for (level.shoal_count = 1; level.shoal_count >= 0; level.shoal_count--) {
        World *world = world_create(&level, &settings, 1, FASTEST_CPU);
        fire_at(world, level.puzzle.solution[0].aim.x, level.puzzle.solution[0].aim.y);
        for (int tick = 0; tick < 9 * TICKS_PER_SECOND; tick++) world_step_outcome(world);
        assert_int_equal(world->attempt.bodies[0].decided_at > 0, level.shoal_count);
        assert_int_equal(world->attempt.goals_met[GOAL_SINK], level.shoal_count);
        assert_int_equal(world->attempt.state, ATTEMPT_PLAYING);
        world_destroy(world);
    }
}

static void stars_fall_off_beyond_par(void **state) {
    (void)state;
    static const int stars[][7] = {
        {3, 2, 1, 1, 1, 1, 1}, {3, 3, 2, 1, 1, 1, 1}, {3, 3, 3, 2, 2, 1, 1}};
    for (int par = 1; par <= 3; par++)
        for (int shots = 1; shots <= 7; shots++)
            assert_int_equal(puzzle_stars(&(Puzzle){.par = par}, shots), stars[par - 1][shots - 1]);
}

static void the_campaign_s_levels_all_load_and_go_from_pond_to_pond(void **state) {
    (void)state;
    const char *ponds = "meadow creek garden harbour";
    for (int i = 0; i < campaign_count(); i++) {
        if (!campaign_load(&level, i, &error)) fail_msg("%s", error.message);
        assert_int_equal(campaign_find(level.name), i);
        assert_true(built_in(level.name)->puzzle.has_goals);
        assert_true(level.title[0] && level.puzzle.hint[0] && level.puzzle.solution_count > 0);
        assert_non_null(ponds = strstr(ponds, level.pond));
    }
    assert_int_equal(campaign_find("meadow"), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_sets_what_it_names),
        cmocka_unit_test(a_level_on_a_pond_adds_to_it_overrides_it_and_leaves_parts_out),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(what_is_put_down_rests_on_what_is_there_and_stays),
        cmocka_unit_test(a_shoal_raises_the_bed_within_its_radius_and_never_lowers_it),
        cmocka_unit_test(the_burning_glass_sinks_the_farther_boat_only_by_its_shoal),
        cmocka_unit_test(stars_fall_off_beyond_par),
        cmocka_unit_test(the_campaign_s_levels_all_load_and_go_from_pond_to_pond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
