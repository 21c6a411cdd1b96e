/* The demo's and the window's manners, dropped files, and when the window is drawn. */
#include "app/player.h"

#include "scratch.h"
#include "ui/targets.h"

#include <gl.h>

static void a_visitor_takes_over_and_the_demo_comes_back_after_30_seconds(void **state) {
    (void)state;
    player_start("app", "--demo --weather clear");
    player_move_mouse((vec2s){{300, 200}});
    player_move_mouse((vec2s){{302, 201}}); /* the desk was nudged */
    player_key(SDL_SCANCODE_LALT, KMOD_LALT, true);
    player_tap(SDL_SCANCODE_VOLUMEUP);
    assert_true(IN_DEMO);
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    player_move_mouse((vec2s){{360, 200}});
    assert_false(IN_DEMO);
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);

    player_tap(SDL_SCANCODE_R);
    player_tap(SDL_SCANCODE_P);
    player_tap(SDL_SCANCODE_ESCAPE);
    player_wait(29.5);
    assert_true(ui_is_open(UI) && !IN_DEMO);
    uint64_t tick = WORLD->tick;
    player_wait(1);
    assert_true(!ui_is_open(UI) && IN_DEMO && WORLD->tick > tick);
    assert_int_equal(WORLD->settings.weather, WEATHER_CLEAR);

    assert_false(app_is_over(APP));
    player_tap(SDL_SCANCODE_ESCAPE);
    assert_true(app_is_over(APP));
}

static void a_kiosk_cannot_be_left_and_writes_nothing(void **state) {
    (void)state;
    player_start("app", "--kiosk");
    const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F11,
                                 SDL_SCANCODE_F12,    SDL_SCANCODE_L,      SDL_SCANCODE_P};
    for (int i = 0; i < 6; i++) player_tap(keys[i]);
    player_key(SDL_SCANCODE_RETURN, KMOD_LALT, true);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    player_frame();
    assert_false(IN_DEMO || app_is_over(APP));
    assert_true(window_is_fullscreen(APP->window.handle));
    assert_false(APP->modes.round.scores.writable);
    assert_near(player_setting(SETTING_WATER_LIGHT), 0, 0);
    player_wait(30);
    assert_near(player_setting(SETTING_WATER_LIGHT), 1, 0); /* ready for the next visitor */

    player_key(SDL_SCANCODE_Q, KMOD_LCTRL, true);
    assert_true(app_is_over(APP));
    player_stop(NULL);
    assert_int_equal(player_count_files(""), 0);
}

static void the_screen_may_lock_except_in_fullscreen_and_no_text_is_asked_for(void **state) {
    (void)state;
    player_start("app", "");
    assert_false(SDL_IsTextInputActive());
    assert_true(SDL_IsScreenSaverEnabled());
    player_tap(SDL_SCANCODE_F11);
    assert_false(SDL_IsScreenSaverEnabled());
    player_tap(SDL_SCANCODE_F11);
    assert_true(SDL_IsScreenSaverEnabled());
}

static void the_window_is_deep_enough_opaque_and_as_strict_as_on_macos(void **state) {
    (void)state;
    player_start("app", "--scene picture --render-scale 1"); /* the world is drawn straight in it */
    const SDL_GLattr channels[] = {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE,
                                   SDL_GL_DEPTH_SIZE};
    for (int i = 0; i < 4; i++) {
        int bits = 0;
        SDL_GL_GetAttribute(channels[i], &bits);
        assert_in_range(bits, channels[i] == SDL_GL_DEPTH_SIZE ? 24 : 8, 32);
    }
    /* Such a context refuses wide lines, and drawing without a vertex array. */
    enum { CONTEXT_FLAGS = 0x821e, PROFILE_MASK = 0x9126, FORWARD_COMPATIBLE = 1, CORE = 1 };
    GLint flags, profile; /* the header is OpenGL ES's, which has none of those */
    glGetIntegerv(CONTEXT_FLAGS, &flags);
    glGetIntegerv(PROFILE_MASK, &profile);
    assert_true(flags & FORWARD_COMPATIBLE);
    assert_true(profile & CORE);

    player_tap(SDL_SCANCODE_ESCAPE);
    player_wait(1);
    Error error;
    const Picture *frame = app_window_capture(APP, WITH_UI, 640, 360, &error);
    assert_non_null(frame);
    for (int i = 0; i < frame->width * frame->height; i++)
        assert_int_equal(frame->pixels[4 * i + 3], 255);
}

static int frames_wanted_in(double seconds) {
    int before = player.frames_wanted;
    player_wait(seconds);
    return player.frames_wanted - before;
}

static void nothing_is_drawn_while_nothing_changes(void **state) {
    (void)state;
    player_start("app", "--hints off --weather clear --water-damping 0.2");
    assert_int_equal(frames_wanted_in(0.5), 30);
    player_tap(SDL_SCANCODE_P);
    player_wait(4);
    assert_int_equal(frames_wanted_in(2), 0);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    assert_int_equal(frames_wanted_in(1), 1);
    player_tap(SDL_SCANCODE_P);

    player_tap(SDL_SCANCODE_TAB);
    player_wait(1);
    assert_int_equal(frames_wanted_in(2), 0);
    player_click(SDL_BUTTON_LEFT, (vec2s){{300, 200}});
    assert_int_equal(frames_wanted_in(0.2), 12);
    player_wait(5);
    assert_int_equal(frames_wanted_in(2), 0);

    action_set(APP, SETTING_KOI, 1);
    player_wait(5);
    assert_int_equal(frames_wanted_in(2), 120);
}

static void assert_plays_on(const char *title) {
    assert_string_equal(WORLD->terrain.level.title, title);
}

static void the_chosen_pond_is_remembered_but_not_for_a_script_or_from_an_option(void **state) {
    (void)state;
    player_start("app", "");
    action_set(APP, SETTING_TIME_OF_DAY, 9);
    action_set(APP, SETTING_POND, POND_CREEK);
    player_restart("--level garden");
    assert_plays_on("Garden");
    assert_near(player_setting(SETTING_POND), POND_GARDEN, 0);
    player_restart("");
    assert_plays_on("Creek");
    assert_near(WORLD->settings.hour, 9, 0);

    player_write_samples();
    action_set(APP, SETTING_POND, POND_GARDEN);
    player_drop((const char *[]){"a.level", NULL});
    assert_plays_on("Creek");
    action_do(APP, ACTION_CLOSE_FILES);
    assert_plays_on("Garden");

    scratch_write(player_path("old.txt"), "0 fire\n");
    player_restart("--script scratch-app/old.txt");
    assert_plays_on("Meadow");
}

static void the_demo_hides_a_change_of_pond_and_keeps_to_one_that_was_named(void **state) {
    (void)state;
    player_start("app", "--demo");
    while (APP->sim.pond == POND_MEADOW) player_frame();
    assert_near(APP->offer.fade, 1, 0);
    player_tap(SDL_SCANCODE_L);
    assert_near(APP->offer.fade, 0, 0);

    player_restart("--demo --level creek");
    while (APP->offer.fade < 1) player_frame();
    player_wait(1);
    assert_plays_on("Creek");
}

static void the_demo_leaves_a_visitors_level_and_solves_one_that_was_named(void **state) {
    (void)state;
    player_start("app", "--demo");
    player_tap(SDL_SCANCODE_L);
    campaign_mode_start(APP, 0);
    assert_plays_on("First splash");
    action_do(APP, ACTION_START_DEMO);
    assert_plays_on("Meadow");

    player_restart("--demo --level first-splash");
    player_wait(7);
    assert_true(WORLD->attempt.state == ATTEMPT_WON && !APP->offer.level.is_on);
}

static void a_hidden_window_is_neither_drawn_nor_simulated(void **state) {
    (void)state;
    player_start("app", "");
    SDL_HideWindow(player.window);
    uint64_t tick = WORLD->tick;
    assert_int_equal(frames_wanted_in(1), 0);
    assert_int_equal(WORLD->tick, tick);
    SDL_ShowWindow(player.window);
    assert_int_equal(frames_wanted_in(0.5), 30);
}

static bool shows_pictures(void) {
    return WORLD->settings.scene == SCENE_PICTURE;
}

static bool shows_a_message(void) {
    return UI->message_count > 0;
}

static void dropped_files_are_used_and_bad_ones_change_nothing(void **state) {
    (void)state;
    player_start("app", "--hints off");
    player_write_samples();
    player_tap(SDL_SCANCODE_P);
    player_drop((const char *[]){"damaged.png", NULL});
    player_wait_for(shows_a_message);
    player_wait(20);
    assert_false(shows_pictures() || shows_a_message());

    player_drop((const char *[]){"a.png", "rocket.3DS", "b.png", NULL});
    player_wait_for(shows_pictures);
    assert_int_equal(slides_count(APP->window.slides), 2);
    assert_string_equal(APP->files.missile_path, player_path("rocket.3DS"));
    player_wait(20);

    player_drop((const char *[]){"damaged.3ds", NULL});
    assert_true(shows_a_message());
    assert_string_equal(APP->files.missile_path, player_path("rocket.3DS"));
}

static bool has_slides(void) {
    return slides_count(APP->window.slides) == 2;
}

static void dropped_files_come_back_in_the_next_run_until_they_are_closed(void **state) {
    (void)state;
    player_start("app", "--hints off");
    player_write_samples();
    player_drop((const char *[]){"rocket.3DS", NULL});
    player_tap(SDL_SCANCODE_T);
    ModelAxis turned = APP->files.missile_axis;
    player_drop((const char *[]){"a.png", "b.png", NULL});
    player_wait_for(shows_pictures);

    player_restart("");
    assert_true(shows_pictures() && !ui_is_open(UI));
    player_wait_for(has_slides);
    assert_string_equal(APP->files.missile_path, player_path("rocket.3DS"));
    assert_int_equal(APP->files.missile_axis, turned);

    player_restart("--kiosk");
    assert_string_equal(APP->files.missile_path, "");
    assert_null(APP->files.pictures.paths);

    player_restart("");
    action_do(APP, ACTION_CLOSE_FILES);
    assert_int_equal(slides_count(APP->window.slides), 0);
    player_restart("");
    assert_string_equal(APP->files.missile_path, "");
    assert_null(APP->files.pictures.paths);
}

static void a_new_model_is_shown_close_up_and_turns_through_every_axis(void **state) {
    (void)state;
    player_start("app", "--hints off --scene picture");
    player_write_samples();
    player_drop((const char *[]){"rocket.3DS", NULL});
    player_wait(2);
    const Launcher *launcher = &WORLD->launcher;
    vec2s tail = player_pixel(glms_vec3_muladds(launcher->tube, 0.2f, launcher->shot.origin));
    vec2s nose = player_pixel(glms_vec3_muladds(launcher->tube, 1.0f, launcher->shot.origin));
    assert_true(!shows_pictures() && ui_shows_new_model(UI));
    assert_between(glms_vec2_distance(nose, tail), 360 / 3.0, 360);
    assert_between(nose.y, 0, tail.y);

    ModelAxis guess = APP->files.guessed_axis;
    unsigned seen = 0;
    for (int turn = 0; turn < 6; turn++) {
        player_tap(SDL_SCANCODE_T);
        ModelAxis axis = APP->files.missile_axis;
        if (turn == 0) assert_int_equal(axis, guess % 2 ? guess + 1 : guess - 1);
        seen |= 1u << axis;
    }
    assert_int_equal(seen, 0x7e);
    assert_int_equal(APP->files.missile_axis, guess);

    player_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(player.events[EVENT_LAUNCH], 1);
    assert_true(!ui_is_open(UI) && APP->sim.camera.mode == CAMERA_OVERVIEW);
}

static void a_round_waits_when_the_focus_goes_and_free_play_does_not(void **state) {
    (void)state;
    player_start("app", "");
    const SDL_Event lost = {
        .window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    player_push(lost);
    assert_int_equal(frames_wanted_in(0.5), 30);
    action_do(APP, ACTION_START_ROUND);
    player_wait(4);
    player_push(lost);
    int left = WORLD->round.ticks_left;
    player_wait(5);
    assert_int_equal(WORLD->round.ticks_left, left);
    player_tap(SDL_SCANCODE_ESCAPE);
    assert_true(WORLD->round.ticks_left < left);
}

static void a_kiosk_keeps_its_troubles_off_the_screen(void **state) {
    (void)state;
    player_start("app", "--kiosk --hud off");
    app_warn(APP, "a photo has gone");
    assert_false(shows_a_message());
    player_restart("--hud off");
    app_warn(APP, "a photo has gone");
    assert_true(shows_a_message());
}

static void a_frame_that_runs_out_of_time_gives_up_its_other_ticks(void **state) {
    (void)state;
    player_start("app", "");
    app_apply(APP, speed_command(100));
    uint64_t tick = WORLD->tick;
    player_frame();
    assert_in_range(WORLD->tick - tick, 99, 101);
    tick = WORLD->tick;
    app_frame(APP, (FrameTime){SECOND / TICKS_PER_SECOND, clock_now() - 1, .skip_drawing = true});
    assert_in_range(WORLD->tick - tick, 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(a_visitor_takes_over_and_the_demo_comes_back_after_30_seconds),
        player_test(a_kiosk_cannot_be_left_and_writes_nothing),
        player_test(the_screen_may_lock_except_in_fullscreen_and_no_text_is_asked_for),
        player_test(the_window_is_deep_enough_opaque_and_as_strict_as_on_macos),
        player_test(nothing_is_drawn_while_nothing_changes),
        player_test(the_chosen_pond_is_remembered_but_not_for_a_script_or_from_an_option),
        player_test(the_demo_leaves_a_visitors_level_and_solves_one_that_was_named),
        player_test(the_demo_hides_a_change_of_pond_and_keeps_to_one_that_was_named),
        player_test(a_hidden_window_is_neither_drawn_nor_simulated),
        player_test(dropped_files_are_used_and_bad_ones_change_nothing),
        player_test(dropped_files_come_back_in_the_next_run_until_they_are_closed),
        player_test(a_new_model_is_shown_close_up_and_turns_through_every_axis),
        player_test(a_round_waits_when_the_focus_goes_and_free_play_does_not),
        player_test(a_kiosk_keeps_its_troubles_off_the_screen),
        player_test(a_frame_that_runs_out_of_time_gives_up_its_other_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
