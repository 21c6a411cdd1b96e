/* The demo's and the window's manners, dropped files, and when the window is drawn. */
#include "app/play/player.h"

#include <gl.h>

static void a_visitor_takes_over_and_the_demo_comes_back_after_30_seconds(void **state) {
    (void)state;
    player_start("session", "--demo --weather clear");
    player_move_mouse((vec2s){{300, 200}});
    player_move_mouse((vec2s){{302, 201}}); /* the desk was nudged */
    player_key(SDL_SCANCODE_LALT, KMOD_LALT, true);
    player_tap(SDL_SCANCODE_VOLUMEUP);
    assert_true(GAME->directing);
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    player_move_mouse((vec2s){{360, 200}});
    assert_false(GAME->directing);
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);

    player_tap(SDL_SCANCODE_R);
    player_tap(SDL_SCANCODE_P);
    player_tap(SDL_SCANCODE_ESCAPE);
    player_wait(29.5);
    assert_true(ui_is_open(UI) && !GAME->directing);
    uint64_t tick = GAME->tick;
    player_wait(1);
    assert_true(!ui_is_open(UI) && GAME->directing && GAME->tick > tick);
    assert_int_equal(WORLD->settings.weather, WEATHER_CLEAR);

    assert_false(session_is_over(&player.session));
    player_tap(SDL_SCANCODE_ESCAPE);
    assert_true(session_is_over(&player.session));
}

static void a_kiosk_cannot_be_left_and_writes_nothing(void **state) {
    (void)state;
    player_start("session", "--kiosk");
    const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F11,
                                 SDL_SCANCODE_F12,    SDL_SCANCODE_L,      SDL_SCANCODE_P};
    for (int i = 0; i < 6; i++) player_tap(keys[i]);
    player_key(SDL_SCANCODE_RETURN, KMOD_LALT, true);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    player_frame();
    assert_false(GAME->directing || session_is_over(&player.session));
    assert_true(window_is_fullscreen(player.show.stage.window));
    assert_false(player.session.scorekeeper.scores.writable);
    assert_near(player_setting(SETTING_WATER_LIGHT), 0, 0);
    player_wait(30);
    assert_near(player_setting(SETTING_WATER_LIGHT), 1, 0); /* ready for the next visitor */

    player_key(SDL_SCANCODE_Q, KMOD_LCTRL, true);
    assert_true(session_is_over(&player.session));
    player_stop(NULL);
    assert_int_equal(player_count_files(""), 0);
}

static void the_screen_may_lock_except_in_fullscreen_and_no_text_is_asked_for(void **state) {
    (void)state;
    player_start("session", "");
    assert_false(SDL_IsTextInputActive());
    assert_true(SDL_IsScreenSaverEnabled());
    player_tap(SDL_SCANCODE_F11);
    assert_false(SDL_IsScreenSaverEnabled());
    player_tap(SDL_SCANCODE_F11);
    assert_true(SDL_IsScreenSaverEnabled());
}

static void the_window_is_deep_enough_opaque_and_as_strict_as_on_macos(void **state) {
    (void)state;
    player_start("session", "--scene picture");
    const SDL_GLattr channels[] = {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE,
                                   SDL_GL_DEPTH_SIZE};
    for (int i = 0; i < 4; i++) {
        int bits = 0;
        SDL_GL_GetAttribute(channels[i], &bits);
        assert_in_range(bits, channels[i] == SDL_GL_DEPTH_SIZE ? 24 : 8, 32);
    }
    /* Such a context refuses wide lines, and drawing without a vertex array. */
    GLint flags, profile;
    glGetIntegerv(GL_CONTEXT_FLAGS, &flags);
    glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    assert_true(flags & GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT);
    assert_true(profile & GL_CONTEXT_CORE_PROFILE_BIT);

    player_tap(SDL_SCANCODE_ESCAPE);
    player_wait(1);
    Error error;
    const Picture *frame = show_capture(&player.show, WITH_OVERLAY, &error);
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
    player_start("session", "--hints off --weather clear --water-damping 0.2");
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
}

static void a_hidden_window_is_neither_drawn_nor_simulated(void **state) {
    (void)state;
    player_start("session", "");
    SDL_HideWindow(player.window);
    uint64_t tick = GAME->tick;
    assert_int_equal(frames_wanted_in(1), 0);
    assert_int_equal(GAME->tick, tick);
    SDL_ShowWindow(player.window);
    assert_int_equal(frames_wanted_in(0.5), 30);
}

static bool shows_pictures(void) {
    return WORLD->settings.scene == SCENE_PICTURE;
}

/* With no hints and a still mouse, nothing else on the overlay moves. */
static bool shows_a_message(void) {
    return ui_is_animating(UI);
}

static void dropped_files_are_used_and_bad_ones_change_nothing(void **state) {
    (void)state;
    player_start("session", "--hints off");
    player_write_samples();
    player_tap(SDL_SCANCODE_P);
    player_drop((const char *[]){"damaged.png", NULL});
    player_wait_for(shows_a_message);
    player_wait(20);
    assert_false(shows_pictures() || shows_a_message());

    player_drop((const char *[]){"a.png", "rocket.3DS", "b.png", NULL});
    player_wait_for(shows_pictures);
    assert_int_equal(slides_count(player.show.stage.slides), 2);
    assert_string_equal(player.show.stage.missile_path, player_path("rocket.3DS"));
    player_wait(20);

    player_drop((const char *[]){"damaged.3ds", NULL});
    assert_true(shows_a_message());
    assert_string_equal(player.show.stage.missile_path, player_path("rocket.3DS"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(a_visitor_takes_over_and_the_demo_comes_back_after_30_seconds),
        player_test(a_kiosk_cannot_be_left_and_writes_nothing),
        player_test(the_screen_may_lock_except_in_fullscreen_and_no_text_is_asked_for),
        player_test(the_window_is_deep_enough_opaque_and_as_strict_as_on_macos),
        player_test(nothing_is_drawn_while_nothing_changes),
        player_test(a_hidden_window_is_neither_drawn_nor_simulated),
        player_test(dropped_files_are_used_and_bad_ones_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
