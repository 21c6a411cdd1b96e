#include "meadow.h"
#include "sim/camera.h"
#include "sim/playing.h"

typedef enum { PLAYER_RANDOM, PLAYER_STRAIGHT, PLAYER_LEADING, PLAYER_COUNT } Player;

/* No hand is steady: each shot is off by up to this. */
#define UNSTEADINESS 0.2f

static World *start_round(uint64_t seed) {
    World *world = make_world(quiet_settings(), seed);
    order(world, COMMAND_ROUND_START);
    return world;
}

/* Waves only rock the crates, and stepping them would be most of this test's time. */
static void step_without_waves(World *world) {
    const RippleDesc puddle = {.width = 1, .length = 1, .edge = RIPPLE_REFLECT, .origin_x = 99};
    if (ripple_grid(world->swell).width > 1) {
        ripple_configure(world->ripples, &puddle);
        ripple_configure(world->swell, &puddle);
    }
    world_step(world);
}

#define EACH_CRATE(crate, world)                                                                   \
    for (const Body *(crate) = (world)->bodies.list + (world)->terrain.level.target_count;         \
         (crate) < (world)->bodies.list + (world)->bodies.count; (crate)++)

static const Body *nearest_crate(const World *world) {
    const Body *nearest = NULL;
    EACH_CRATE(crate, world)
    if (!nearest || crate->pose.centre.z > nearest->pose.centre.z) nearest = crate;
    return nearest;
}

static vec3s lead(const World *world, const Body *crate) {
    Launcher trial = world->launcher;
    vec3s aim = crate->pose.centre;
    for (int guess = 0; guess < 3; guess++) {
        launcher_aim(&trial, meadow(), whole_targets(), aim.x, aim.z);
        aim = glms_vec3_muladds(crate->velocity, trial.shot_seconds, crate->pose.centre);
    }
    return aim;
}

static void take_shot(World *world, Player player, Random *random) {
    const Body *crate = nearest_crate(world);
    if (!crate) return;
    vec3s aim = player == PLAYER_LEADING ? lead(world, crate) : crate->pose.centre;
    if (player == PLAYER_RANDOM) aim = glms_vec3_scale(random_in_ball(random), 6);
    aim = glms_vec3_muladds(random_in_ball(random), UNSTEADINESS, aim);
    fire_at(world, aim.x, aim.z);
}

typedef struct {
    int score, hits;
    BodyPose last_crate;
} Result;

static Result play_out(World *world, Player player) {
    Random random = {world->round.seed};
    for (int tick = 1; world->round.phase == ROUND_PLAYING; tick++) {
        if (tick % 170 == 0) take_shot(world, player, &random);
        step_without_waves(world);
    }
    Result result = {world->round.score, world->round.hits,
                     world->bodies.list[world->bodies.count - 1].pose};
    world_destroy(world);
    return result;
}

static void leading_beats_aiming_straight_which_beats_random_fire(void **state) {
    (void)state;
    enum { ROUNDS = 8 };
    double scores[PLAYER_COUNT] = {0}, hits[PLAYER_COUNT] = {0};
    for (Player player = 0; player < PLAYER_COUNT; player++) {
        for (uint64_t seed = 1; seed <= ROUNDS; seed++) {
            Result round = play_out(start_round(seed), player);
            scores[player] += (double)round.score / ROUNDS;
            hits[player] += (double)round.hits / ROUNDS;
        }
        print_message("player %d: mean score %.0f from %.1f hits\n", (int)player, scores[player],
                      hits[player]);
    }
    assert_true(scores[PLAYER_LEADING] > 3 * scores[PLAYER_STRAIGHT]);
    assert_true(scores[PLAYER_STRAIGHT] > 2 * scores[PLAYER_RANDOM]);
    assert_between(hits[PLAYER_LEADING], 10, ROUND_MISSILES);
}

static void a_round_plays_the_same_whatever_the_settings_or_the_past(void **state) {
    (void)state;
    WorldSettings odd = {.scene = SCENE_RANGE,
                         .weather = WEATHER_STORM,
                         .ground = GROUND_DESERT,
                         .water_model = RIPPLE_EIGHT_PIXEL,
                         .water_grid = 64,
                         .water_rate = 7};
    World *world = make_world(odd, 3);
    order(world, COMMAND_ROUND_START);
    run(world, 100);
    order(world, COMMAND_ROUND_STOP);
    assert_int_equal(ripple_grid(world->ripples).width, 64);
    fire_at(world, 2, 2);
    run(world, 130);
    order(world, COMMAND_FIRE);
    order(world, COMMAND_ROUND_START);

    World *fresh = start_round(world->round.seed);
    Result played = play_out(world, PLAYER_LEADING), replayed = play_out(fresh, PLAYER_LEADING);
    assert_true(played.score > 0);
    assert_int_equal(played.score, replayed.score);
    assert_memory_equal(&played, &replayed, sizeof played);
}

static void assert_afloat_and_apart(const World *world, const Body *crate) {
    const BodyPose *pose = &crate->pose;
    assert_true(terrain_is_water(meadow(), pose->centre.x, pose->centre.z));
    assert_between(pose->centre.y, -crate->size, crate->size);
    assert_between(pose->up.y, 0.5, 1.0001);
    assert_near(glms_vec3_dot(pose->up, pose->front), 0, 1e-4);
    EACH_CRATE(other, world) {
        vec3s gap = glms_vec3_sub(other->pose.centre, pose->centre);
        if (other != crate) assert_true(hypotf(gap.x, gap.z) > (crate->size + other->size) * 0.7f);
    }
}

static void crates_stay_afloat_apart_and_moving_through_any_barrage(void **state) {
    (void)state;
    World *world = start_round(2);
    Random random = {2};
    double travelled[CRATE_CAPACITY] = {0};
    for (int tick = 1; tick <= 5 * ROUND_TICKS; tick++) {
        if (tick % 20 == 0)
            crates_push(&world->bodies, glms_vec3_scale(random_in_ball(&random), 6));
        step_without_waves(world);
        EACH_CRATE(crate, world) {
            int i = crate->slot;
            assert_afloat_and_apart(world, crate);
            travelled[i] += glms_vec3_distance(crate->pose.centre, crate->pose_before.centre);
            if (tick % 600 != 0) continue;
            assert_between(travelled[i], 1.5, 30);
            travelled[i] = 0;
        }
    }
    world_destroy(world);
}

static void a_near_miss_pushes_a_crate_away_and_makes_it_bob(void **state) {
    (void)state;
    World *missed = start_round(1), *left_alone = start_round(1);
    const BodyPose still = {{{0, 0.11f, 2}}, {{0, 1, 0}}, {{0, 0, 1}}};
    put_crate(&missed->bodies, 0.7f, still)->drift.course = GLMS_XUP;
    put_crate(&left_alone->bodies, 0.7f, still)->drift.course = GLMS_XUP;
    missed->round.ticks_to_crate = left_alone->round.ticks_to_crate = ROUND_TICKS;
    fire_at(missed, 0.4f, 3);
    Event splash = run_to_impact(missed);
    assert_int_equal(splash.type, EVENT_SPLASH);
    run(left_alone, (int)splash.tick);

    const BodyPose *pushed = &missed->bodies.list[1].pose, *calm = &left_alone->bodies.list[1].pose;
    float bob = 0, tilt = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        world_step(missed);
        world_step(left_alone);
        bob = fmaxf(bob, fabsf(pushed->centre.y - calm->centre.y));
        tilt = fmaxf(tilt, glms_vec3_distance(pushed->up, calm->up));
    }
    assert_between(calm->centre.z - pushed->centre.z, 0.5, 3);
    assert_between(bob, 0.004, 0.03);
    assert_between(tilt, 0.1, 0.7);
    world_destroy(missed);
    world_destroy(left_alone);
}

static int score_of(const char *shots) {
    Round round = round_begin(1);
    for (const char *shot = shots; *shot; shot++) {
        assert_true(round_take_shot(&round));
        if (*shot == 'H')
            round_score_hit(&round);
        else
            round_score_miss(&round);
    }
    round.ticks_left = 0;
    static Bodies none;
    round.ticks_to_crate = ROUND_TICKS;
    assert_true(round_step(&round, &none, meadow(), 0));
    return round.score;
}

static void streaks_and_accuracy_score_more(void **state) {
    (void)state;
    assert_int_equal(score_of(""), 0);
    assert_int_equal(score_of("HH"), 100 + 2 * 100 + 2 * 150);
    assert_true(score_of("HHH--") > score_of("H-H-H"));
    assert_true(score_of("HHH") > score_of("HHH--"));
}

static void it_gets_harder_and_ends_with_the_clock(void **state) {
    (void)state;
    World *world = start_round(1);
    run(world, 30);
    Body first = world->bodies.list[1];
    assert_int_equal(first.kind, BODY_CRATE);
    while (world->round.ticks_left > 60) step_without_waves(world);
    bodies_remove(&world->bodies, first.id);
    assert_int_equal(run_counting(world, 59, EVENT_ROUND_END), 0);
    assert_int_equal(run_counting(world, 1, EVENT_ROUND_END), 1);
    assert_int_equal(world->tick, ROUND_TICKS);
    const Body *last = &world->bodies.list[world->bodies.count - 1];
    assert_true(last->slot == first.slot && last->id > first.id && last->size < 0.8f * first.size &&
                last->drift.speed > 2 * first.drift.speed);
    world_destroy(world);
}

static void it_ends_when_the_last_of_its_missiles_has_landed(void **state) {
    (void)state;
    World *world = start_round(1);
    for (int shot = 0; shot < ROUND_MISSILES + 5; shot++) order(world, COMMAND_FIRE);
    assert_int_equal(world->missile_count, ROUND_MISSILES);
    run(world, 100);
    assert_int_equal(world->round.phase, ROUND_PLAYING);
    run_to_impact(world);
    assert_int_equal(world->round.phase, ROUND_OVER);
    world_destroy(world);
}

static void the_overview_takes_in_every_crate_and_holds_still_for_the_aim(void **state) {
    (void)state;
    World *world = start_round(6);
    Camera camera;
    camera_init(&camera, world);
    View first = camera_view(&camera, world, 1, 1, false);
    for (int tick = 1; world->round.phase == ROUND_PLAYING; tick++) {
        if (tick % 200 == 0) order(world, COMMAND_FIRE);
        step_without_waves(world);
        camera_step(&camera, world);
        View view = camera_view(&camera, world, 1, 1, false);
        assert_memory_equal(&view, &first, sizeof view);
        EACH_CRATE(crate, world) {
            vec2s place;
            assert_true(view_project(&view, 16.0f / 9, crate->pose.centre, &place));
            assert_between(fmaxf(fabsf(place.x), fabsf(place.y)), 0, 0.9);
        }
    }
    world_destroy(world);
}

static void a_round_is_always_on_the_range(void **state) {
    (void)state;
    WorldSettings picture = quiet_settings();
    picture.scene = SCENE_PICTURE;
    World *world = start_round(1);
    assert_true(world_configure(world, &picture));
    assert_int_equal(world->round.phase, ROUND_NONE);
    order(world, COMMAND_ROUND_START);
    assert_int_equal(world->settings.scene, SCENE_RANGE);
    order(world, COMMAND_ROUND_STOP);
    assert_int_equal(world->settings.scene, SCENE_PICTURE);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leading_beats_aiming_straight_which_beats_random_fire),
        cmocka_unit_test(a_round_plays_the_same_whatever_the_settings_or_the_past),
        cmocka_unit_test(crates_stay_afloat_apart_and_moving_through_any_barrage),
        cmocka_unit_test(a_near_miss_pushes_a_crate_away_and_makes_it_bob),
        cmocka_unit_test(streaks_and_accuracy_score_more),
        cmocka_unit_test(it_gets_harder_and_ends_with_the_clock),
        cmocka_unit_test(it_ends_when_the_last_of_its_missiles_has_landed),
        cmocka_unit_test(the_overview_takes_in_every_crate_and_holds_still_for_the_aim),
        cmocka_unit_test(a_round_is_always_on_the_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
