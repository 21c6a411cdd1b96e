/* The kinds of shot, what they set off, and the waves as a weapon, in a square walled pond. */
#include "base/array.h"
#include "sim/playing.h"

#include <stdio.h>

static World *world;
static Event events[64];
static int event_count;

/* The box on the bank keeps the attempt open. It comes after the test's own bodies. */
static void open_level(const char *lines) {
    static Level level;
    char text[1024];
    int size = snprintf(text, sizeof text,
                        "format 1\ntitle Tank\npond straight walled -7 -7 7 -7 7 6.5 -7 6.5\n"
                        "depth 0.9 0.3\nlauncher 0 7.4\npar 2\n"
                        "shots rocket 4 cluster 4 depth-charge 4 stone 4\n%s\n"
                        "put box 10 10 topple\n",
                        lines);
    Error error;
    if (!level_parse(&level, "tank", text, (size_t)size, &error)) fail_msg("%s", error.message);
    WorldSettings settings = quiet_settings();
    settings.water_grid = 64;
    if (!world)
        world = world_create(&level, &settings, 1, FASTEST_CPU);
    else
        assert_true(world_set_level(world, &level));
    assert_non_null(world);
    event_count = 0;
}

static void retry(void) {
    order(world, COMMAND_RESET);
    event_count = 0;
}

static void play(float seconds) {
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_SECOND + 0.5f); tick++) {
        world_step_outcome(world);
        for (const Event *event = world->events; event < world->events + world->event_count;
             event++)
            if (!event_is_small(event) && event_count < ARRAY_COUNT(events))
                events[event_count++] = *event;
    }
}

static void take_aim(ShotKind kind, float x, float z) {
    apply(world, (Command){COMMAND_SHOT, .shot = kind});
    apply(world, (Command){COMMAND_AIM, .aim = {x, z}});
}

static void shoot(ShotKind kind, float x, float z) {
    take_aim(kind, x, z);
    order(world, COMMAND_FIRE);
}

/* Each is counted from 0. */
static const Event *event_if_any(EventType type, int number) {
    for (int i = 0; i < event_count; i++)
        if (events[i].type == type && number-- == 0) return &events[i];
    return NULL;
}

static const Event *event(EventType type, int number) {
    const Event *found = event_if_any(type, number);
    assert_non_null(found);
    return found;
}

static const Body *body_if_any(int number) {
    return bodies_find(&world->bodies, (uint32_t)number + 1);
}

static const Body *body(int number) {
    assert_non_null(body_if_any(number));
    return body_if_any(number);
}

static vec3s moved(int number) {
    return glms_vec3_sub(body(number)->pose.centre, world->opening_bodies.list[number].pose.centre);
}

static float seconds_between(const Event *early, const Event *late) {
    return (float)(late->tick - early->tick) * TICK_SECONDS;
}

/* --- Flights */

static void wind_carries_a_shot_by_half_its_acceleration_times_the_time_squared(void **state) {
    (void)state;
    open_level("wind 0.8 0");
    shoot(SHOT_DEPTH_CHARGE, 0, -1);
    assert_near_point(world->launcher.aim, ((vec3s){{0, 0, -1}}), 1e-5);
    float seconds = world->launcher.shot_seconds;
    play(2.5f);
    assert_near_point(event(EVENT_SINK, 0)->position, ((vec3s){{0.4f * seconds * seconds, 0, -1}}),
                      0.002);
    assert_int_equal(event(EVENT_SURGE, 0)->tick - event(EVENT_SINK, 0)->tick, DEPTH_CHARGE_TICKS);
}

static void a_cluster_splits_at_the_top_and_lands_round_its_aim(void **state) {
    (void)state;
    open_level("");
    shoot(SHOT_CLUSTER, 0, 0);
    Trajectory path = world->launcher.shot;
    play(2);
    assert_near(event(EVENT_SPLIT, 0)->position.y,
                path.origin.y + glm_pow2(path.velocity.y) / (2 * GRAVITY), 0.002);
    const vec3s places[] = {
        {{0, 0, 0}}, {{0, 0, 0.9f}}, {{-0.9f, 0, 0}}, {{0.9f, 0, 0}}, {{0, 0, -0.9f}}};
    for (int i = 0; i < BOMBLET_COUNT; i++)
        assert_near_point(event(EVENT_SPLASH, i)->position, places[i], 0.002);
    assert_int_equal(world->missile_count, 0);
}

static void a_stone_skips_in_ever_shorter_hops_and_passes_under_a_bridge(void **state) {
    (void)state;
    open_level("bridge -2.5 2.2 2.5 2.2");
    shoot(SHOT_STONE, 0, 3.4f);
    vec3s thrown = world->launcher.shot.velocity, place = world->launcher.aim;
    play(0.6f);
    assert_between(swell_height(world->swell, place), -0.4, -0.05);
    play(2);
    /* A hop lasts 2 v / g. */
    double along = 0.8 * thrown.z, up = 1.9;
    for (int i = 0; i < 7; i++) {
        assert_near_point(event(EVENT_SKIP, i)->position, place, 0.01);
        place.z += (float)(along * 2 * up / GRAVITY);
        along *= 0.8;
        up *= 0.87;
    }
    assert_near_point(event(EVENT_SINK, 0)->position, place, 0.01);
    shoot(SHOT_ROCKET, 0, 2.2f);
    play(1.6f);
    assert_between(event(EVENT_GROUND, 0)->position.y, 0.25, 2);
}

static void every_kind_flies_as_predicted(void **state) {
    (void)state;
    open_level("spawn box 1 0.3 -1 0.8 fixed");
    for (ShotKind kind = 0; kind < SHOT_KIND_COUNT; kind++) {
        retry();
        take_aim(kind, kind == SHOT_STONE ? 0.5f : 1, kind == SHOT_STONE ? 3 : -1.3f);
        Obstacles obstacles = world_obstacles(world);
        FlightPlan plan = flight_predict(&world->launcher, &obstacles);
        order(world, COMMAND_FIRE);
        play(2.2f);
        assert_int_equal(event_count, 1 + plan.count);
        bool meets_box = false;
        for (const FlightLeg *leg = plan.legs; leg < plan.legs + plan.count; leg++) {
            int matches = 0;
            for (const Event *one = events; one < events + event_count; one++)
                matches += glms_vec3_eqv(one->position, leg->contact.position) &&
                           fabsf(seconds_between(events, one) + TICK_SECONDS - leg->end) < 1e-4f;
            assert_int_equal(matches, 1);
            meets_box |= leg->contact.body == body(0);
        }
        assert_true(meets_box);
        assert_near_point(moved(0), glms_vec3_zero(), 0);
    }
}

static void a_shot_can_be_aimed_through_a_point_in_the_air(void **state) {
    (void)state;
    open_level("");
    const vec3s points[] = {[SHOT_ROCKET] = {{2, 1.7f, 0}}, [SHOT_STONE] = {{-1, 0.5f, 3}}};
    for (ShotKind kind = SHOT_ROCKET; kind <= SHOT_STONE; kind += SHOT_STONE) {
        take_aim(kind, 0, 0);
        vec2s aim =
            flight_aim_through(&world->launcher, &world->terrain, &world->bodies, points[kind]);
        take_aim(kind, aim.x, aim.y);
        const Trajectory *path = &world->launcher.shot;
        float seconds = (points[kind].z - path->origin.z) / path->velocity.z;
        assert_near_point(trajectory_position(path, seconds), points[kind], 0.001);
    }
}

static void a_puzzle_makes_the_launcher_reload_and_a_round_has_only_rockets(void **state) {
    (void)state;
    open_level("wind 1 0");
    shoot(SHOT_CLUSTER, 0, 0);
    play((RELOAD_TICKS - 1) * TICK_SECONDS);
    order(world, COMMAND_FIRE);
    assert_int_equal(world->attempt.shots, 1);
    play(TICK_SECONDS);
    order(world, COMMAND_FIRE);
    assert_int_equal(world->attempt.shots, 2);

    order(world, COMMAND_ROUND_START);
    apply(world, (Command){COMMAND_SHOT, .shot = SHOT_STONE});
    assert_int_equal(world->launcher.kind, SHOT_ROCKET);
}

/* --- Blasts, vases and hinges */

static void a_tower_stands_dead_still_until_a_rocket_fells_it(void **state) {
    (void)state;
    open_level("stepping-stone 0 0 0.5\nstack box 4 0 0 0.4");
    shoot(SHOT_DEPTH_CHARGE, 0, 1);
    play(3);
    for (int i = 0; i < 4; i++) assert_near_point(moved(i), glms_vec3_zero(), 0);
    shoot(SHOT_ROCKET, 0, -0.3f);
    play(3);
    assert_in_range(event(EVENT_BLAST, 0)->body, 1, 4);
    for (int i = 1; i < 4; i++) assert_between(body(i)->pose.centre.y, -0.2, 0.3);
}

static void barrels_set_each_other_off_but_not_beyond_a_gap_or_a_wall(void **state) {
    (void)state;
    open_level("row barrel 3 -3 9.5 0 9.5 explosive\nput barrel 2.9 9.5 explosive\n"
               "put vase -1.5 10.4\nput vase -1.5 8.4\nwall 1.2 straight -2.7 8.95 -0.3 8.95");
    shoot(SHOT_ROCKET, -3, 9.5f);
    play(2.5f);
    assert_int_equal(event(EVENT_BLAST, 0)->body, 1); /* the rocket's own */
    for (int i = 1; i <= 3; i++) {
        assert_int_equal(event(EVENT_BLAST, i)->body, i);
        assert_int_equal(event(EVENT_BLAST, i)->tick - event(EVENT_BLAST, i - 1)->tick, FUSE_TICKS);
    }
    assert_int_equal(body(3)->fuse, 0);
    assert_int_equal(event(EVENT_SHATTER, 0)->body, 5);
    assert_null(body_if_any(4));
    assert_near_point(moved(5), glms_vec3_zero(), 0);
}

/* It lands at the square root of 2 g h, which is 1.5 m/s from 11.5 cm. */
static void a_vase_shatters_when_it_is_dropped_from_high_enough(void **state) {
    (void)state;
    open_level("spawn box 0 0 0 2 fixed");
    for (int i = 0; i < 2; i++)
        bodies_spawn(&world->bodies,
                     &(Spawn){BODY_VASE, {{(float)i - 0.5f, i ? 1.46f : 1.38f, 0}}, .size = 0.6f});
    play(1);
    assert_near(body(2)->pose.centre.y, 1.3, 0.005);
    assert_null(body_if_any(3));
}

/* From level, a rod that is hinged at its end passes the bottom at the square root of 3 g / L. */
static void a_hinged_plank_swings_as_a_pendulum_does(void **state) {
    (void)state;
    open_level("");
    const float length = 2;
    Body *plank =
        bodies_place(&world->bodies, &(PlacedBody){{BODY_PLANK, {{0, 4, 1}}, .size = length},
                                                   .hinge_ahead = -length / 2,
                                                   .hinge_strength = UNBREAKABLE});
    float fastest = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        play(TICK_SECONDS);
        fastest = fmaxf(fastest, glms_vec3_norm(plank->angular_velocity));
        assert_near_point(glms_vec3_muladds(plank->pose.front, -length / 2, plank->pose.centre),
                          ((vec3s){{0, 4, 0}}), 0.01);
    }
    assert_between(fastest / sqrtf(3 * GRAVITY / length), 0.96, 1);
}

/* --- The water */

static void a_boat_keeps_to_its_route_and_goes_faster_downwind(void **state) {
    (void)state;
    open_level("wind 1 0\nput boat -4 0\nsail 0.8 -4 0 4 0\nput boat 4 -3\nsail 0.8 4 -3 -4 "
               "-3\nput boat -4 3\nsail");
    play(3);
    const float speeds[] = {0.8f * 1.25f, -0.8f * 0.75f, 0.2f};
    for (int i = 0; i < 3; i++) {
        assert_near(body(i)->velocity.x, speeds[i], 0.05 * fabsf(speeds[i]));
        assert_near(moved(i).z, 0, i < 2 ? 0.02 : 0.1);
    }
}

static void a_splash_drives_a_duck_straight_away_and_a_small_miss_matters_little(void **state) {
    (void)state;
    open_level("put duck 0 0");
    shoot(SHOT_ROCKET, 1.3f, 0);
    play(8.5f);
    vec3s run = moved(0);
    assert_between(-run.x, 1.5, 2.2);
    assert_near(run.z, 0, 0.1);
    assert_between(glms_vec3_norm(body(0)->velocity), 0, 0.15);
    retry();
    shoot(SHOT_ROCKET, 1.37f, 0.07f);
    play(8.5f);
    assert_near_point(moved(0), run, 0.25);
}

static void a_wall_shelters_and_a_gap_in_it_passes_the_waves(void **state) {
    (void)state;
    open_level("put duck 0 -1\nput duck 2.3 -0.9\nput duck 2.3 3.9\n"
               "wall 0.6 straight -6 0 -0.6 0\nwall 0.6 straight 0.6 0 6 0");
    shoot(SHOT_DEPTH_CHARGE, 0, 1.5f);
    play(8);
    assert_between(-moved(0).z, 1.2, 3);
    /* These two are as far from the splash as each other. */
    assert_between(glms_vec3_norm(moved(1)), 0, 0.2);
    assert_between(glms_vec3_norm(moved(2)), 1, 3);
}

/* The echo comes as if from the splash's image in the pond's wall, at z = -8.7. */
static void a_ring_banks_off_a_wall(void **state) {
    (void)state;
    open_level("put duck 1.5 -5\nwall 0.6 straight 0 -5.2 0 0");
    shoot(SHOT_DEPTH_CHARGE, -1.5f, -5.3f);
    play(9.5f);
    vec3s from_image = glms_vec3_normalize((vec3s){{3, 0, 3.7f}});
    assert_between(glms_vec3_dot(moved(0), from_image), 1, 2);
    assert_between(moved(0).z, 0.5, 2);
}

static void two_splashes_swamp_a_boat_in_step_and_cancel_out_of_step(void **state) {
    (void)state;
    open_level("put boat 0 0 1.1 moored");
    /* The waves' period is about 1.2 s. */
    for (int halves = 1; halves <= 2; halves++) {
        retry();
        shoot(SHOT_DEPTH_CHARGE, -1.7f, 0);
        play(0.6f * (float)halves);
        shoot(SHOT_DEPTH_CHARGE, 1.7f, 0);
        play(5);
        assert_int_equal(event_if_any(EVENT_SWAMP, 0) != NULL, halves == 2);
    }
    assert_between(body(0)->pose.centre.y, -0.9, -0.3);
    retry();
    shoot(SHOT_DEPTH_CHARGE, -1.7f, 0);
    play(6);
    assert_null(event_if_any(EVENT_SWAMP, 0));
}

static void waves_rock_a_tower_off_a_raft(void **state) {
    (void)state;
    open_level("row plank 4 -0.36 0 0.36 0 1.2 0.3 0\njoin 1e6\nstack box 4 0 0 0.28");
    shoot(SHOT_DEPTH_CHARGE, 1.7f, 0);
    play(2);
    assert_near_point(moved(7), glms_vec3_zero(), 0);
    play(5);
    assert_between(body(7)->wetness, 0.01, 1);
}

static int close_pond(void **state) {
    (void)state;
    world_destroy(world);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_carries_a_shot_by_half_its_acceleration_times_the_time_squared),
        cmocka_unit_test(a_cluster_splits_at_the_top_and_lands_round_its_aim),
        cmocka_unit_test(a_stone_skips_in_ever_shorter_hops_and_passes_under_a_bridge),
        cmocka_unit_test(every_kind_flies_as_predicted),
        cmocka_unit_test(a_shot_can_be_aimed_through_a_point_in_the_air),
        cmocka_unit_test(a_puzzle_makes_the_launcher_reload_and_a_round_has_only_rockets),
        cmocka_unit_test(a_tower_stands_dead_still_until_a_rocket_fells_it),
        cmocka_unit_test(barrels_set_each_other_off_but_not_beyond_a_gap_or_a_wall),
        cmocka_unit_test(a_vase_shatters_when_it_is_dropped_from_high_enough),
        cmocka_unit_test(a_hinged_plank_swings_as_a_pendulum_does),
        cmocka_unit_test(a_boat_keeps_to_its_route_and_goes_faster_downwind),
        cmocka_unit_test(a_splash_drives_a_duck_straight_away_and_a_small_miss_matters_little),
        cmocka_unit_test(a_wall_shelters_and_a_gap_in_it_passes_the_waves),
        cmocka_unit_test(a_ring_banks_off_a_wall),
        cmocka_unit_test(two_splashes_swamp_a_boat_in_step_and_cancel_out_of_step),
        cmocka_unit_test(waves_rock_a_tower_off_a_raft),
    };
    return cmocka_run_group_tests(tests, NULL, close_pond);
}
