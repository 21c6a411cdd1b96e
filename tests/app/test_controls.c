/* The mouse, the keys and the touch screen. */
#include "app/player.h"
#include "meadow.h"

static void assert_aim(vec3s place, float tolerance) {
    assert_near(WORLD->launcher.aim.x, place.x, tolerance);
    assert_near(WORLD->launcher.aim.z, place.z, tolerance);
}

static void a_click_touches_water_and_fires_at_anything_else(void **state) {
    (void)state;
    player_start("controls", "--weather clear");
    player_click(SDL_BUTTON_LEFT, player_pixel(OPEN_WATER));
    assert_aim(OPEN_WATER, 0.1f);
    assert_int_equal(player.events[EVENT_TOUCH], 1);
    assert_near(player.latest[COMMAND_DROP].drop.u, 0.5 + OPEN_WATER.x / POND_SIZE, 0.01);
    assert_near(player.latest[COMMAND_DROP].drop.v, 0.5 + OPEN_WATER.z / POND_SIZE, 0.01);
    assert_int_equal(player.events[EVENT_LAUNCH], 0);

    player_tap(SDL_SCANCODE_SPACE);
    player_click(SDL_BUTTON_MIDDLE, player_pixel(OPEN_WATER));
    player_click(SDL_BUTTON_LEFT, player_pixel(glms_vec3_add(TARGET_SITE, (vec3s){{0, 1, 0.6f}})));
    player_click(SDL_BUTTON_LEFT, player_pixel((vec3s){{3, 0.3f, -11}}));
    player_wait(4);
    assert_int_equal(player.events[EVENT_LAUNCH], 4);
    assert_int_equal(player.events[EVENT_SPLASH], 2);
    assert_int_equal(player.events[EVENT_HIT], 1);
    assert_int_equal(player.events[EVENT_GROUND], 1);
}

static void the_marker_stays_under_the_mouse_until_something_else_aims(void **state) {
    (void)state;
    player_start("controls", "");
    vec2s pixel = player_pixel(OPEN_WATER);
    player_move_mouse(pixel);
    player_wheel(3);
    player_wait(1);
    assert_between(glms_vec2_distance(player_pixel(OPEN_WATER), pixel), 5, 1000);
    assert_near(glms_vec2_distance(player_pixel(WORLD->launcher.aim), pixel), 0, 1.5);

    app_send(APP, (Command){.type = COMMAND_AIM_TARGET});
    player_wheel(-3);
    player_wait(0.2);
    assert_aim(TARGET_SITE, 1e-4f);
}

static void a_resting_mouse_hits_again_though_the_view_has_followed_the_first_shot(void **state) {
    (void)state;
    player_start("controls", "");
    vec2s pixel = player_pixel(TARGET_CENTRE);
    player_click(SDL_BUTTON_LEFT, pixel);
    player_wait(1.5);
    player_click(SDL_BUTTON_LEFT, glms_vec2_adds(pixel, 1));
    player_tap(SDL_SCANCODE_SPACE);
    player_wait(3);
    assert_int_equal(player.events[EVENT_HIT], 3);
}

static void space_acts_where_the_mouse_went_while_the_menu_was_open(void **state) {
    (void)state;
    player_start("controls", "--scene picture --weather clear");
    vec2s size = {{(float)APP->window.width, (float)APP->window.height}};
    player_move_mouse(glms_vec2_scale(size, 0.25f));
    player_tap(SDL_SCANCODE_ESCAPE);
    player_move_mouse(glms_vec2_scale(size, 0.75f));
    player_tap(SDL_SCANCODE_ESCAPE);
    player_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(player.commands[COMMAND_DROP], 1);
    assert_near(player.latest[COMMAND_DROP].drop.u, 0.75, 0.01);
    assert_near(player.latest[COMMAND_DROP].drop.v, 0.75, 0.01);
}

static void a_fast_drag_leaves_an_unbroken_wake(void **state) {
    (void)state;
    player_start("controls", "--scene picture --weather clear");
    player_move_mouse((vec2s){{100, 182}});
    player_mouse_button(SDL_BUTTON_LEFT, true);
    player_move_mouse((vec2s){{600, 182}});
    const Ripple *water = WORLD->ripples;
    for (int x = 100 / 5; x <= 600 / 5; x++)
        assert_between(fabsf(ripple_cell(water, (float)x, 36)), 0.05, 100);
    assert_near(ripple_cell(water, 64, 5), 0, 0);

    player_mouse_button(SDL_BUTTON_LEFT, false);
    player_move_mouse((vec2s){{100, 100}});
    assert_int_equal(player.commands[COMMAND_WAKE], 1);
}

static void each_finger_makes_one_ring_and_its_own_wake(void **state) {
    (void)state;
    player_start("controls", "--scene picture");
    for (int finger = 0; finger < 3; finger++)
        player_finger(SDL_FINGERDOWN, finger, 0.25f * (float)(finger + 1), 0.5f);
    player_push((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                       .windowID = SDL_GetWindowID(player.window),
                                       .which = SDL_TOUCH_MOUSEID,
                                       .button = SDL_BUTTON_LEFT,
                                       .x = 160,
                                       .y = 180}});
    player_finger(SDL_FINGERUP, 0, 0.25f, 0.5f);
    player_finger(SDL_FINGERMOTION, 1, 0.5f, 0.9f);
    assert_int_equal(player.commands[COMMAND_DROP], 3);
    assert_int_equal(player.commands[COMMAND_WAKE], 1);
    assert_near(player.latest[COMMAND_WAKE].wake.from_u, 0.5, 0);
    assert_near(player.latest[COMMAND_WAKE].wake.to_v, 0.9, 1e-6);
}

static void two_fingers_look_and_zoom_and_fire_nothing(void **state) {
    (void)state;
    player_start("controls", "");
    player_finger(SDL_FINGERDOWN, 1, 0.02f, 0.97f); /* alone, it fires without being lifted */
    player_wait(0.3);
    assert_int_equal(player.commands[COMMAND_FIRE], 1);
    player_finger(SDL_FINGERUP, 1, 0.02f, 0.97f);

    player_finger(SDL_FINGERDOWN, 1, 0.02f, 0.97f);
    player_finger(SDL_FINGERDOWN, 2, 0.12f, 0.97f);
    player_finger(SDL_FINGERMOTION, 2, 0.22f, 0.97f);
    assert_near(player.latest[COMMAND_ZOOM].zoom, 5, 1e-3);
    assert_true(player.latest[COMMAND_TURN].turn.right > 0);
    player_finger(SDL_FINGERUP, 2, 0.22f, 0.97f);
    player_finger(SDL_FINGERMOTION, 1, 0.5f, 0.6f);
    player_wait(0.3);
    player_finger(SDL_FINGERUP, 1, 0.5f, 0.6f);
    assert_int_equal(player.commands[COMMAND_ZOOM], 1);
    assert_int_equal(player.commands[COMMAND_FIRE] + player.commands[COMMAND_DROP], 1);
}

static void right_drag_looks_and_keys_fly_the_free_camera(void **state) {
    (void)state;
    player_start("controls", "--look-sensitivity 2 --invert-look");
    for (int i = 0; i < CAMERA_FREE; i++) player_tap(SDL_SCANCODE_C);
    player_wait(2);
    View before = simulation_view(APP);
    player_key(SDL_SCANCODE_W, KMOD_NONE, true);
    player_wait(0.5);
    player_key(SDL_SCANCODE_W, KMOD_NONE, false);
    player_wait(1);
    vec3s moved = glms_vec3_sub(simulation_view(APP).eye, before.eye);
    assert_near(glms_vec3_dot(moved, before.forward), 4 * 31 / 60.0,
                0.01); /* 4 m/s for 31 frames */

    player_move_mouse((vec2s){{300, 200}});
    player_mouse_button(SDL_BUTTON_RIGHT, true);
    player_move_mouse((vec2s){{336, 182}});
    assert_false(SDL_GetRelativeMouseMode()); /* which virtual machines and remote desktops lack */
    player_mouse_button(SDL_BUTTON_RIGHT, false);
    player_move_mouse((vec2s){{500, 50}});
    assert_int_equal(player.commands[COMMAND_TURN], 1);
    assert_near(player.latest[COMMAND_TURN].turn.right, 2 * 0.22, 1e-4);
    assert_near(player.latest[COMMAND_TURN].turn.up, -2 * 0.11, 1e-4);
}

static uint64_t ticks_in(double seconds) {
    uint64_t before = WORLD->tick;
    player_wait(seconds);
    return WORLD->tick - before;
}

static void time_pauses_steps_and_slows(void **state) {
    (void)state;
    player_start("controls", "");
    player_tap(SDL_SCANCODE_P);
    assert_int_equal(ticks_in(1), 0);
    uint64_t paused_at = WORLD->tick;
    player_tap(SDL_SCANCODE_PERIOD);
    assert_int_equal(WORLD->tick, paused_at + 1);
    player_tap(SDL_SCANCODE_P);
    player_key(SDL_SCANCODE_RSHIFT, KMOD_RSHIFT, true);
    assert_near(ticks_in(1), 15, 1);

    /* The key's release goes to another window. */
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_near(ticks_in(1), 60, 1);
    player_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(ticks_in(1), 0);
}

static void keys_change_settings_and_only_those_changes_are_saved(void **state) {
    (void)state;
    player_start("controls", "--ground desert");
    const SDL_Scancode keys[] = {SDL_SCANCODE_TAB, SDL_SCANCODE_R, SDL_SCANCODE_M,
                                 SDL_SCANCODE_L,   SDL_SCANCODE_F, SDL_SCANCODE_BACKSPACE};
    for (int i = 0; i < 6; i++) player_tap(keys[i]);
    assert_int_equal(player.commands[COMMAND_FLATTEN], 1);
    assert_int_equal(player.commands[COMMAND_RESET], 1);
    player_key(SDL_SCANCODE_TAB, KMOD_LALT, true); /* the desktop's */

    player_restart("");
    assert_int_equal(WORLD->settings.scene, SCENE_PICTURE);
    assert_int_equal(WORLD->settings.weather, WEATHER_CLEAR);
    assert_int_equal(WORLD->settings.water_model, RIPPLE_EIGHT_PIXEL);
    assert_false(app_scene(APP).water_light);
    assert_int_equal(WORLD->settings.ground, GROUND_GRASS);
}

static void keys_go_by_position_except_ctrl_q(void **state) {
    (void)state;
    InputEvent key = {.type = INPUT_KEY, .down = true, .key = SDL_SCANCODE_M, .letter = ','};
    assert_int_equal(bindings_action(&key, BINDINGS_COMMON, false), ACTION_WATER_MODEL);
    key.repeat = true;
    assert_int_equal(bindings_action(&key, BINDINGS_COMMON, false), ACTION_NONE);

    key = (InputEvent){.type = INPUT_KEY, .down = true, .modifier = MODIFIER_CTRL};
    const struct {
        SDL_Scancode position;
        int32_t letter;
        Action action;
    } layouts[] = {{SDL_SCANCODE_A, 'q', ACTION_QUIT},    /* French */
                   {SDL_SCANCODE_Q, 'a', ACTION_NONE},    /* French */
                   {SDL_SCANCODE_Q, 0x439, ACTION_QUIT}}; /* Russian */
    for (int i = 0; i < 3; i++) {
        key.key = layouts[i].position;
        key.letter = layouts[i].letter;
        assert_int_equal(bindings_action(&key, BINDINGS_COMMON, false), layouts[i].action);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(a_click_touches_water_and_fires_at_anything_else),
        player_test(the_marker_stays_under_the_mouse_until_something_else_aims),
        player_test(a_resting_mouse_hits_again_though_the_view_has_followed_the_first_shot),
        player_test(space_acts_where_the_mouse_went_while_the_menu_was_open),
        player_test(a_fast_drag_leaves_an_unbroken_wake),
        player_test(each_finger_makes_one_ring_and_its_own_wake),
        player_test(two_fingers_look_and_zoom_and_fire_nothing),
        player_test(right_drag_looks_and_keys_fly_the_free_camera),
        player_test(time_pauses_steps_and_slows),
        player_test(keys_change_settings_and_only_those_changes_are_saved),
        cmocka_unit_test(keys_go_by_position_except_ctrl_q),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
