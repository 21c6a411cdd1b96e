/* How attempts are judged, and that nothing but the shots decides them. */
#include "base/hash.h"
#include "sim/playing.h"

#include <string.h>

#define POOL "pond straight walled -3 -3  3 -3  3 3  -3 3\nlauncher 0 5\n"
/* A box on a stone, which FELLING topples. */
#define CRATE "stepping-stone 0 0 0.3\nput box 0 0 topple\n"
#define FELLING 0, 0.3f

/* Something of everything, and all that might stir the water by itself. */
#define BUSY                                                                                       \
    POOL "ducks 4\nkoi 5\nlilies -2 2 0.5 6\nspout 3.6 0  2.5 0\ntarget 0 -5\nwind 0.3 0\n"        \
         "shots rocket 3 cluster 1 depth-charge 1 stone 1\npar 4\n"                                \
         "stepping-stone -1.5 -1 0.8\ntower 2  -1.5 -1  topple\nput barrel -0.5 -2 explosive\n"    \
         "pen 2 2 0.8  0 0\nput duck 1 1 herd\nput boat 1 -2 sink\nsail 0.3  1 -2  2 -1\n"         \
         "solution 0.1 cluster -1.5 -0.8\nsolution 0.7 depth-charge 0 0\n"                         \
         "solution 1.3 stone 0 2\n"

static World *open_level(const char *text, WorldSettings settings, uint64_t seed) {
    static Level level;
    Error error;
    if (!level_parse(&level, "my.level", text, strlen(text), &error)) fail_msg("%s", error.message);
    World *world = world_create(&level, &settings, seed, FASTEST_CPU);
    assert_int_equal(world->attempt.state, ATTEMPT_PLAYING);
    return world;
}

static World *open_quietly(const char *text) {
    return open_level(text, quiet_settings(), 1);
}

static int wait_counting(World *world, double seconds, EventType type) {
    int count = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        world_step_outcome(world);
        count += count_events(world, type);
    }
    return count;
}

static void wait_for(World *world, double seconds) {
    wait_counting(world, seconds, EVENT_GOAL);
}

/* Returns the seconds that it took. */
static double await_result(World *world) {
    int start = world->attempt.ticks;
    while (world->attempt.state == ATTEMPT_PLAYING) {
        assert_in_range(world->attempt.ticks - start, 0, 25 * TICKS_PER_SECOND);
        world_step_outcome(world);
    }
    EventType told = world->attempt.state == ATTEMPT_WON ? EVENT_LEVEL_WON : EVENT_LEVEL_LOST;
    assert_int_equal(count_events(world, told), 1);
    return (double)(world->attempt.ticks - start) / TICKS_PER_SECOND;
}

static void set_moving(World *world, int index, vec3s velocity) {
    bodies_wake(&world->bodies, &world->bodies.list[index]);
    world->bodies.list[index].velocity = velocity;
}

static void a_win_earns_stars_by_its_shots_and_ends_the_firing(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots rocket 4\npar 1\n" CRATE);
    for (int misses = 0; misses < 3; misses++) {
        order(world, COMMAND_RESET);
        for (int i = 0; i < misses; i++) {
            fire_at(world, 8, 5);
            wait_for(world, 0.6);
        }
        fire_at(world, FELLING);
        await_result(world);
        assert_true(world->attempt.state == ATTEMPT_WON && world->attempt.stars == 3 - misses);
        order(world, COMMAND_FIRE);
        assert_int_equal(world->attempt.shots, misses + 1);
        assert_int_equal(wait_counting(world, 0.1, EVENT_LAUNCH), 0);
    }
    world_destroy(world);
}

static void each_kind_runs_out_and_the_last_miss_loses_without_a_long_wait(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots cluster 1 depth-charge 1\npar 1\n" CRATE);
    apply(world, (Command){COMMAND_SHOT, .shot = SHOT_DEPTH_CHARGE});
    fire_at(world, 7, 5);
    assert_int_equal(world->missiles[0].kind, SHOT_DEPTH_CHARGE);
    wait_for(world, 5);
    apply(world, (Command){COMMAND_SHOT, .shot = SHOT_ROCKET});
    fire_at(world, 7, 5);
    assert_int_equal(world->missiles[0].kind, SHOT_CLUSTER);
    assert_false(attempt_can_fire(&world->attempt));
    assert_between(await_result(world), 2, 4);
    assert_true(world->attempt.state == ATTEMPT_LOST && world->attempt.failed == GOAL_NONE);
    assert_int_equal(world->attempt.stars, 0);
    world_destroy(world);
}

static void the_last_shot_s_waves_are_given_time_to_arrive(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots depth-charge 1\npar 1\n"
                                     "put duck 0 -0.5 herd\npen 0 -1.8 1.1  0 0\n");
    fire_at(world, 0, 1.5f);
    assert_between(await_result(world), 3, 15);
    assert_int_equal(world->attempt.state, ATTEMPT_WON);
    world_destroy(world);
}

static void a_win_waits_for_what_is_protected_and_is_lost_with_it(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots rocket 2\npar 1\n" CRATE "put box 5 0 protect\n");
    for (int is_spoilt = 0; is_spoilt < 2; is_spoilt++) {
        order(world, COMMAND_RESET);
        set_moving(world, 0, (vec3s){{-2, 2, 0}});
        assert_int_equal(wait_counting(world, 1.5, EVENT_GOAL), 1);
        assert_true(world->attempt.goals_hold && !attempt_can_fire(&world->attempt));
        if (is_spoilt) set_moving(world, 1, (vec3s){{-4, 4, 0}});
        await_result(world);
        assert_int_equal(world->attempt.state, is_spoilt ? ATTEMPT_LOST : ATTEMPT_WON);
        assert_int_equal(world->attempt.failed, is_spoilt ? GOAL_PROTECT : GOAL_NONE);
    }
    world_destroy(world);
}

static void only_as_many_as_are_needed_count_either_way(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots rocket 1\npar 1\nrow vase 3  -2 -5  2 -5  protect\n"
                                     "need protect 2\n" CRATE);
    bodies_remove(&world->bodies, world->bodies.list[0].id);
    wait_for(world, 0.1);
    assert_true(world->attempt.state == ATTEMPT_PLAYING &&
                world->attempt.goals_met[GOAL_PROTECT] == 2);
    bodies_remove(&world->bodies, world->bodies.list[0].id);
    assert_near(await_result(world), 0, 0.02);
    assert_int_equal(world->attempt.failed, GOAL_PROTECT);
    world_destroy(world);
}

static void more_than_one_goal_needs_do_not_make_up_for_another(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots rocket 1\npar 1\nrow box 3  -1 0  1 0  topple\n"
                                     "need topple 2\nput boat 0 1.5 sink\n");
    wait_for(world, 0.5);
    GoalTally tally = attempt_tally(&world->attempt);
    assert_true(world->attempt.goals_met[GOAL_TOPPLE] == 3 && tally.met == 2 && tally.needed == 3);
    world_destroy(world);
}

static void a_gate_is_passed_between_its_buoys_and_a_boat_sinks_when_swamped(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots depth-charge 3\npar 1\nbuoys -2.5 0  -1.5 0\n"
                                     "row boat 2  -2 0.6  -1 0.6  0.7 0.42 180 gate\n"
                                     "put boat 2 0 sink\n");
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < 2; i++) set_moving(world, i, (vec3s){{0, 0, -1}});
        world_step_outcome(world);
    }
    assert_int_equal(world->attempt.goals_met[GOAL_GATE], 1);
    assert_true(world->bodies.list[0].goal_met_at && world->bodies.list[1].pose.centre.z < 0);
    assert_int_equal(world->attempt.goals_met[GOAL_SINK], 0);
    fire_at(world, 2, 0.4f);
    wait_for(world, 5);
    assert_int_equal(world->attempt.goals_met[GOAL_SINK], 1);
    world_destroy(world);
}

static void a_pen_is_entered_only_by_its_mouth_and_never_left(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots rocket 9\npar 1\npen 0 0 1  0 3\n"
                                     "put duck 0 1.4 herd\nput duck 1.4 0 herd\n");
    const Body *in = &world->bodies.list[0], *out = &world->bodies.list[1];
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        set_moving(world, 0, (vec3s){{0, in->velocity.y, -1}});
        set_moving(world, 1, (vec3s){{-1, out->velocity.y, -out->pose.centre.z}});
        world_step_outcome(world);
    }
    assert_true(in->goal_met_at && !out->goal_met_at && out->pose.centre.x > 1);
    /* Towards the mouth, and over the floats. */
    set_moving(world, 0, (vec3s){{1, 3, 9}});
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        if (tick % TICKS_PER_SECOND == 0) fire_at(world, 0, -0.5f);
        world_step_outcome(world);
        assert_between(glms_vec2_norm(on_ground(in->pose.centre)), 0, 1);
    }
    world_destroy(world);
}

/* --- What may not change an outcome */

static uint32_t outcome_hash(const World *world) {
    const Bodies *bodies = &world->bodies;
    Attempt attempt = world->attempt;
    attempt.is_demonstration = false;
    uint32_t hash = hash_bytes(0, bodies->list, (size_t)bodies->count * sizeof(Body));
    return water_hash(world->swell, &world->cpu, hash_bytes(hash, &attempt, sizeof attempt));
}

enum { BUSY_TICKS = 4 * TICKS_PER_SECOND };

static uint32_t busy_outcome(void) {
    static uint32_t hash;
    if (hash) return hash;
    World *world = open_quietly(BUSY);
    order(world, COMMAND_SOLVE);
    for (int tick = 0; tick < BUSY_TICKS; tick++) world_step_outcome(world);
    assert_true(world->attempt.shots == 3 && world->attempt.goals_met[GOAL_TOPPLE] > 0);
    hash = outcome_hash(world);
    world_destroy(world);
    return hash;
}

static void no_setting_or_seed_changes_an_outcome_even_midway(void **state) {
    (void)state;
    WorldSettings wild = {.weather = WEATHER_STORM,
                          .ground = GROUND_DESERT,
                          .hour = 9,
                          .rain_rate = 500,
                          .water_model = RIPPLE_EIGHT_PIXEL,
                          .water_grid = 64,
                          .water_rate = 25,
                          .water_damping = 0.5f,
                          .life = true};
    World *world = open_level(BUSY, wild, 77);
    order(world, COMMAND_SOLVE);
    run(world, BUSY_TICKS - 30);
    WorldSettings quiet = quiet_settings();
    assert_true(world_configure(world, &quiet));
    run(world, 30);
    assert_int_equal(outcome_hash(world), busy_outcome());
    world_destroy(world);
}

static void a_retry_by_hand_is_the_same_to_the_bit_and_meddling_does_nothing(void **state) {
    (void)state;
    World *world = open_quietly(BUSY);
    fire_at(world, -0.5f, -2);
    wait_for(world, 0.6);
    fire_at(world, 0, -5);
    wait_for(world, 2.45);
    order(world, COMMAND_FIRE);
    order(world, COMMAND_RESET);

    const Puzzle *puzzle = &world->terrain.level.puzzle;
    const SolutionShot *shot = puzzle->solution;
    const Command meddling[] = {
        {COMMAND_DROP, .drop = {0.55f, 0.55f, 20, 500}},
        {COMMAND_BLOB, .drop = {0.55f, 0.55f, 20, 500}},
        {COMMAND_WAKE, .wake = {0.5f, 0.5f, 0.6f, 0.6f}},
        {COMMAND_GRAB, .grab = 3},
        {COMMAND_PULL, .pull = {{2, 1, 2}}},
        {COMMAND_SPAWN, .spawn = {BODY_BOX, {{0, 1, 1}}}},
        {COMMAND_TOW, .tow = {-2, 1, 2, 1, 1}},
        {.type = COMMAND_JOIN},
        {.type = COMMAND_FLATTEN},
    };
    for (int tick = 0; tick < BUSY_TICKS; tick++) {
        if (shot < puzzle->solution + puzzle->solution_count && shot->tick == tick) {
            apply(world, (Command){COMMAND_SHOT, .shot = shot->kind});
            fire_at(world, shot->aim.x, shot->aim.y);
            shot++;
        }
        apply(world, meddling[(size_t)tick % (sizeof meddling / sizeof *meddling)]);
        world_step_outcome(world);
    }
    assert_int_equal(outcome_hash(world), busy_outcome());
    world_destroy(world);
}

static void a_round_sets_the_attempt_aside(void **state) {
    (void)state;
    World *world = open_quietly(POOL "shots stone 1\npar 1\n" CRATE);
    order(world, COMMAND_ROUND_START);
    assert_true(world->attempt.state == ATTEMPT_NONE && world->launcher.kind == SHOT_ROCKET);
    order(world, COMMAND_ROUND_STOP);
    assert_true(world->attempt.state == ATTEMPT_PLAYING && world->launcher.kind == SHOT_STONE);
    assert_true(world_set_level(world, built_in("creek")));
    assert_int_equal(world->attempt.state, ATTEMPT_NONE);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_earns_stars_by_its_shots_and_ends_the_firing),
        cmocka_unit_test(each_kind_runs_out_and_the_last_miss_loses_without_a_long_wait),
        cmocka_unit_test(the_last_shot_s_waves_are_given_time_to_arrive),
        cmocka_unit_test(a_win_waits_for_what_is_protected_and_is_lost_with_it),
        cmocka_unit_test(only_as_many_as_are_needed_count_either_way),
        cmocka_unit_test(more_than_one_goal_needs_do_not_make_up_for_another),
        cmocka_unit_test(a_gate_is_passed_between_its_buoys_and_a_boat_sinks_when_swamped),
        cmocka_unit_test(a_pen_is_entered_only_by_its_mouth_and_never_left),
        cmocka_unit_test(no_setting_or_seed_changes_an_outcome_even_midway),
        cmocka_unit_test(a_retry_by_hand_is_the_same_to_the_bit_and_meddling_does_nothing),
        cmocka_unit_test(a_round_sets_the_attempt_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
