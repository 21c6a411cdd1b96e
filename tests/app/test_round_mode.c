/* A round as a player meets it, and what the pointer promises. */
#include "app/driver.h"
#include "meadow.h"
#include "ui/targets.h"

static void start_round(const char *options) {
    player_start("round", options);
    driver_start(SCHEME_MOUSE_AND_KEYS);
    action_do(APP, ACTION_START_ROUND);
    player_wait(3.1);
    assert_int_equal(WORLD->round.phase, ROUND_PLAYING);
}

/* Every missile goes just ahead of a crate. */
static void play_to_the_end(void) {
    player_wait(1);
    while (WORLD->round.phase == ROUND_PLAYING) {
        const Body *crate = &WORLD->bodies.list[WORLD->bodies.count - 1];
        vec3s ahead = glms_vec3_muladds(crate->velocity, 1.9f, crate->pose.centre);
        app_send(APP, (Command){COMMAND_AIM, .aim = {ahead.x, ahead.z}});
        player_tap(SDL_SCANCODE_SPACE);
        player_wait(0.1);
    }
    assert_true(WORLD->round.score > 0);
}

static void it_counts_down_and_starts_aimed_at_the_water(void **state) {
    (void)state;
    player_start("round", "");
    action_do(APP, ACTION_START_ROUND);
    player_wait(1);
    assert_near(APP->offer.countdown, 2, 0.05);
    player_tap(SDL_SCANCODE_SPACE);
    player_tap(SDL_SCANCODE_P);
    player_wait(5);
    player_tap(SDL_SCANCODE_P);
    assert_int_equal(WORLD->round.phase, ROUND_NONE);
    assert_int_equal(player.events[EVENT_LAUNCH], 0);

    while (WORLD->round.phase == ROUND_NONE) player_frame();
    assert_int_equal(WORLD->round.ticks_left, ROUND_TICKS - 1);
    assert_int_equal(WORLD->round.missiles_left, ROUND_MISSILES);
    assert_true(terrain_is_water(&WORLD->terrain, WORLD->launcher.aim.x, WORLD->launcher.aim.z));
    vec3s eye = simulation_view(APP).eye;
    assert_near(glms_vec3_distance(eye, WORLD->terrain.level.cameras[VIEWPOINT_ROUND].eye), 0,
                0.01);
}

static void tab_asks_first_and_a_round_can_be_restarted(void **state) {
    (void)state;
    start_round("");
    player_tap(SDL_SCANCODE_SPACE);
    player_tap(SDL_SCANCODE_TAB);
    int left = WORLD->round.ticks_left;
    player_tap(SDL_SCANCODE_TAB);
    player_wait(1);
    assert_int_equal(WORLD->round.ticks_left, left);
    player_tap(SDL_SCANCODE_SPACE);
    assert_true(!ui_is_open(UI) && WORLD->round.ticks_left < left);

    driver_choose_in_menu("restart-round");
    player_wait(3.1);
    assert_int_equal(WORLD->round.missiles_left, ROUND_MISSILES);
    assert_non_null(APP->sim.short_replay);

    player_tap(SDL_SCANCODE_TAB);
    driver_choose("next-scene");
    assert_int_equal(WORLD->settings.scene, SCENE_PICTURE);
    assert_int_equal(WORLD->round.phase, ROUND_NONE);
}

static void a_pause_holds_the_launcher_and_keeps_the_round_ranked(void **state) {
    (void)state;
    start_round("--weather clear");
    player_tap(SDL_SCANCODE_P);
    vec3s aim = WORLD->launcher.aim;
    player_click(SDL_BUTTON_LEFT, player_pixel((vec3s){{-2, 0, 2}}));
    player_tap(SDL_SCANCODE_SPACE);
    assert_true(glms_vec3_eqv(WORLD->launcher.aim, aim));
    assert_int_equal(WORLD->round.shots, 0);
    player_tap(SDL_SCANCODE_P);
    play_to_the_end();
    assert_int_equal(APP->modes.round.scores.count, 1);
}

static void slow_motion_or_single_ticks_make_it_practice(void **state) {
    (void)state;
    start_round("--weather clear");
    player_tap(SDL_SCANCODE_PERIOD);
    assert_non_null(APP->offer.badge);

    action_do(APP, ACTION_RESTART_ROUND);
    player_wait(3.1);
    assert_null(APP->offer.badge);
    player_key(SDL_SCANCODE_LSHIFT, KMOD_LSHIFT, true);
    player_wait(0.2);
    player_key(SDL_SCANCODE_LSHIFT, 0, false);
    play_to_the_end();
    assert_non_null(APP->offer.badge);
    assert_int_equal(APP->modes.round.scores.count, 0);
    assert_int_equal(player_count_files(BEST_ROUND_NAME), 0);
}

static void tapping_fire_through_the_end_leaves_the_result_up(void **state) {
    (void)state;
    start_round("--weather clear");
    play_to_the_end();
    for (int tap = 0; tap < 10; tap++) {
        player_tap(SDL_SCANCODE_SPACE);
        player_wait(0.4);
        assert_true(ui_is_open(UI) && WORLD->round.phase == ROUND_OVER);
    }
    player_wait(0.5);
    player_tap(SDL_SCANCODE_SPACE);
    assert_true(!ui_is_open(UI) && APP->offer.countdown > 0);
}

static void the_arc_shows_only_where_a_click_would_fire(void **state) {
    (void)state;
    player_start("round", "--life off");
    const vec3s places[] = {OPEN_WATER, TARGET_CENTRE, OPEN_WATER};
    for (int i = 0; i < 3; i++) {
        if (i == 2) action_do(APP, ACTION_START_ROUND);
        player_wait(3.1);
        player_move_mouse(player_pixel(places[i]));
        bool promises_shot = app_scene(APP).show_aim;
        assert_int_equal(promises_shot, i > 0);
        assert_int_equal(UI->state.would_touch, !promises_shot);
        int launches = player.events[EVENT_LAUNCH], touches = player.events[EVENT_TOUCH];
        player_click(SDL_BUTTON_LEFT, player_pixel(places[i]));
        assert_int_equal(player.events[EVENT_LAUNCH] - launches, promises_shot);
        assert_int_equal(player.events[EVENT_TOUCH] - touches, !promises_shot);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(it_counts_down_and_starts_aimed_at_the_water),
        player_test(tab_asks_first_and_a_round_can_be_restarted),
        player_test(a_pause_holds_the_launcher_and_keeps_the_round_ranked),
        player_test(slow_motion_or_single_ticks_make_it_practice),
        player_test(tapping_fire_through_the_end_leaves_the_result_up),
        player_test(the_arc_shows_only_where_a_click_would_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
