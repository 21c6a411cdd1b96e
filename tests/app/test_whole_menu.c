/* Every item of the menu and a whole round, with the mouse alone and with a gamepad alone. */
#include "app/driver.h"

#define COUNTDOWN 3.0 /* seconds */

static void start(void **state, const char *options) {
    player_start("menu", options);
    driver_start(*(const ControlScheme *)*state);
}

static void every_setting_can_be_changed_saved_and_reset(void **state) {
    start(state, "");
    Settings changed = APP->settings;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (!(setting_table[setting].flags & SETTING_IN_MENU)) continue;
        double before = player_setting(setting);
        driver_choose_in_menu(setting_table[setting].name);
        changed.value[setting] = player_setting(setting);
        if (changed.value[setting] == before) fail_msg("%s stayed", setting_table[setting].name);
    }
    assert_int_equal(WORLD->settings.scene, SCENE_PICTURE);
    assert_near(WORLD->weather.share[WEATHER_SHOWER], 0, 0.9); /* it shows behind the menu */
    driver_choose_in_menu("resume");

    Settings saved = settings_defaults();
    Error error;
    static SettingsFile file;
    assert_int_equal(settings_file_load(&file, player.config, &saved, &error), SETTINGS_READ);
    driver_choose_in_menu("defaults");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_table[setting];
        if (!(info->flags & SETTING_IN_MENU)) continue;
        if (info->flags & SETTING_SAVED)
            assert_near(saved.value[setting], changed.value[setting], 0);
        assert_near(player_setting(setting), info->standard, 0);
    }
}

static void every_command_works(void **state) {
    start(state, "");
    driver_choose_in_menu("next-camera");
    assert_int_equal(APP->sim.camera.mode, CAMERA_FOLLOW);
    driver_choose_in_menu("reset");
    driver_choose_in_menu("flatten");
    assert_int_equal(player.commands[COMMAND_RESET] * player.commands[COMMAND_FLATTEN], 1);
    uint64_t tick = WORLD->tick;
    driver_choose_in_menu("step");
    assert_int_equal(WORLD->tick, tick + 1);
    const char *const cards[] = {"help", "show-controls", "best-scores"};
    for (int i = 0; i < 3; i++) {
        driver_choose_in_menu(cards[i]);
        driver_choose("back");
    }
    driver_choose_in_menu("resume");
    assert_true(WORLD->tick > tick + 1);

    driver_choose_in_menu("screenshot");
    assert_int_equal(player_count_files(".png"), 1);
    driver_choose_in_menu("start-round");
    player_wait(COUNTDOWN);
    assert_int_equal(WORLD->round.phase, ROUND_PLAYING);
    driver_choose_in_menu("leave-round");
    assert_int_equal(WORLD->round.phase, ROUND_NONE);
    driver_choose_in_menu("demo");
    assert_true(IN_DEMO);
    driver_choose_in_menu("quit");
    assert_true(app_is_over(APP));
}

static bool is_fading(void) {
    return slides_fade(APP->window.slides) > 0;
}

static void the_slides_can_be_turned(void **state) {
    start(state, "");
    player_write_samples();
    player_restart("scratch-menu/a.png scratch-menu/b.png");
    driver_start(*(const ControlScheme *)*state);
    const char *const items[] = {"next-picture", "previous-picture"};
    for (int i = 0; i < 2; i++) {
        driver_choose_in_menu(items[i]);
        player_wait_for(is_fading);
        player_wait(4);
        assert_false(is_fading());
    }
}

static void shoot_ahead_of_a_crate(int shot) {
    for (int i = 0; i < WORLD->bodies.count; i++) {
        const Body *crate = &WORLD->bodies.list[(shot + i) % WORLD->bodies.count];
        if (crate->kind != BODY_CRATE) continue;
        vec3s ahead = glms_vec3_add(crate->pose.centre, glms_vec3_scale(crate->velocity, 2));
        driver_fire_at((vec3s){{ahead.x, 0, ahead.z}});
        return;
    }
}

static void a_round_is_played_scored_and_watched_again(void **state) {
    start(state, "--weather clear");
    player_wait(0.5);
    driver_choose_in_menu("start-round");
    player_wait(COUNTDOWN + 1.5);
    for (int shot = 0; WORLD->round.phase == ROUND_PLAYING; shot++) {
        if (WORLD->round.missiles_left > 0) shoot_ahead_of_a_crate(shot);
        player_wait(0.2);
    }
    Round played = WORLD->round;
    assert_int_equal(played.shots, ROUND_MISSILES);
    assert_true(played.hits > 0);
    assert_int_equal(APP->modes.round.new_place, 1);
    player_wait(2);
    driver_choose("play-again");
    player_wait(COUNTDOWN);
    assert_int_equal(WORLD->round.missiles_left, ROUND_MISSILES);

    player_restart("--seed 99 --weather storm");
    driver_start(*(const ControlScheme *)*state);
    assert_int_equal(APP->modes.round.scores.best[0].score, played.score);
    const World *own_world = WORLD;
    driver_choose_in_menu("best-replay");
    assert_ptr_equal(APP->mode, &replay_mode);
    assert_ptr_not_equal(WORLD, own_world);
    assert_int_equal(WORLD->settings.weather, WEATHER_CLEAR);
    while (script_is_replaying(&APP->sim.script, WORLD->tick)) player_frame();
    assert_int_equal(WORLD->round.phase, ROUND_OVER);
    assert_int_equal(WORLD->round.score, played.score);
    player_wait(2);
    driver_choose("free-play");
    assert_ptr_equal(WORLD, own_world);
    assert_near(player_setting(SETTING_WEATHER), WEATHER_STORM, 0);
    assert_near(player_setting(SETTING_SEED), 99, 0);

    /* A round of one's own waits while the best is watched, and is still written down. */
    driver_choose_in_menu("start-round");
    player_wait(COUNTDOWN);
    driver_choose_in_menu("best-replay");
    player_wait(1);
    driver_choose_in_menu("leave-replay");
    assert_ptr_equal(APP->mode, &round_mode);
    assert_non_null(APP->sim.short_replay);
    assert_int_equal(APP->modes.round.scores.count, 1);
}

static void rows_follow_the_mode(void **state) {
    start(state, "");
    driver_choose_in_menu("start-round");
    assert_false(driver_finds_in_menu("start-round") || driver_finds_in_menu("best-replay"));
    assert_true(driver_finds_in_menu("leave-round") && driver_finds_in_menu("next-camera"));
    driver_choose_in_menu("scene");
    assert_false(driver_finds_in_menu("leave-round") || driver_finds_in_menu("next-camera"));
    assert_false(driver_finds_in_menu("next-picture"));
}

static void a_kiosk_offers_no_way_out(void **state) {
    static const char *const hidden[] = {"quit", "screenshot", "defaults", "fullscreen", "display"};
    for (int kiosk = 0; kiosk < 2; kiosk++) {
        start(state, kiosk ? "--kiosk" : "--demo");
        assert_int_equal(APP->offer.invitation, kiosk ? INVITATION_REPEATED : INVITATION_ONCE);
        player_tap(SDL_SCANCODE_L);
        for (int i = 0; i < 5; i++) assert_int_equal(driver_finds_in_menu(hidden[i]), !kiosk);
        player_stop(NULL);
    }
}

static ControlScheme mouse = SCHEME_MOUSE_AND_KEYS, gamepad = SCHEME_GAMEPAD;

#define with_each_device(test)                                                                     \
    {#test " (mouse)", test, NULL, player_stop, &mouse}, {                                         \
#test " (gamepad)", test, NULL, player_stop, &gamepad                                      \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        with_each_device(every_setting_can_be_changed_saved_and_reset),
        with_each_device(every_command_works),
        with_each_device(rows_follow_the_mode),
        with_each_device(a_kiosk_offers_no_way_out),
        with_each_device(the_slides_can_be_turned),
        with_each_device(a_round_is_played_scored_and_watched_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
