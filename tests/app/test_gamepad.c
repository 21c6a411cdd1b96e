#include "app/virtual_pad.h"

#define LEFT_STICK SDL_CONTROLLER_AXIS_LEFTX
#define RIGHT_STICK SDL_CONTROLLER_AXIS_RIGHTX

static VirtualPad pad, other;

static void start(const char *options) {
    player_start("gamepad", options);
    virtual_pad_plug(&pad, 0, 0);
}

static void push_stick(SDL_GameControllerAxis stick, float x, float y, double seconds) {
    virtual_pad_stick(&pad, stick, x, y);
    player_wait(seconds);
    virtual_pad_stick(&pad, stick, 0, 0);
}

static void it_aims_fires_and_rumbles(void **state) {
    (void)state;
    start("--life off"); /* or the touch would pick up the boat */
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(pad.rumbles, 1);
    Uint16 launch_rumble = pad.heaviest_rumble;

    vec2s before = player_pixel(WORLD->launcher.aim);
    push_stick(LEFT_STICK, 0.7f, -0.7f, 0.6);
    vec2s moved = glms_vec2_sub(player_pixel(WORLD->launcher.aim), before);
    assert_true(moved.x > 20 && moved.y > 10);
    /* A trigger that trembles on its way down is one press. */
    const float pulls[] = {0.2f, 0.55f, 0.45f, 0.6f, 1, 0};
    for (int i = 0; i < 6; i++)
        virtual_pad_trigger(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, pulls[i]);
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_X);
    player_wait(3);
    assert_int_equal(player.events[EVENT_LAUNCH], 2);
    assert_int_equal(player.events[EVENT_HIT], 1);
    assert_int_equal(player.events[EVENT_SPLASH], 1);
    assert_int_equal(player.events[EVENT_TOUCH], 1);
    assert_true(pad.heaviest_rumble > launch_rumble);
}

static void it_looks_zooms_and_aims_the_free_camera_by_its_centre(void **state) {
    (void)state;
    start("");
    push_stick(RIGHT_STICK, 1, 0, 0.1);
    assert_true(player.latest[COMMAND_TURN].turn.right > 0);
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(player.latest[COMMAND_ZOOM].zoom > 0);

    for (int i = 0; i < CAMERA_FREE; i++) virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_Y);
    app_send(APP, (Command){.type = COMMAND_LOOK, .look = {{{0, 3, 6}}, {{0, 0, 2}}, 0}});
    player_wait(2);
    push_stick(LEFT_STICK, 1, 0, 0.5);
    player_wait(1);
    assert_near(simulation_view(APP).eye.x, 4 * 31 / 60.0, 0.01); /* 4 m/s for 31 frames */
    assert_near(glms_vec2_distance(player_pixel(WORLD->launcher.aim), (vec2s){{320, 180}}), 0, 2);
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(player.latest[COMMAND_MOVE].move.up > 0);
}

static void its_other_buttons_do_what_the_table_says(void **state) {
    (void)state;
    start("");
    virtual_pad_hold(&pad, SDL_CONTROLLER_BUTTON_B, true);
    assert_near(APP->sim.speed, 0.25, 0);
    virtual_pad_hold(&pad, SDL_CONTROLLER_BUTTON_B, false);
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_START);
    virtual_pad_hold(&pad, SDL_CONTROLLER_BUTTON_B, true); /* this time it only closes the menu */
    assert_false(ui_is_open(UI));
    assert_near(APP->sim.speed, 1, 0);

    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_BACK);
    assert_int_equal(WORLD->settings.weather, WEATHER_CLEAR);
    assert_int_equal(WORLD->settings.scene, SCENE_PICTURE);
    assert_true(APP->paused);
}

static void its_cursor_stirs_the_picture_while_the_mouse_does_too(void **state) {
    (void)state;
    start("--scene picture");
    player_move_mouse((vec2s){{100, 300}});
    player_mouse_button(SDL_BUTTON_LEFT, true);
    virtual_pad_trigger(&pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    assert_int_equal(player.commands[COMMAND_DROP], 2);
    push_stick(LEFT_STICK, 0, 1, 2);
    assert_near(player.latest[COMMAND_WAKE].wake.to_u, 0.5, 0);
    assert_near(player.latest[COMMAND_WAKE].wake.to_v, 0, 0.03);
    player_move_mouse((vec2s){{200, 300}});
    assert_near(player.latest[COMMAND_WAKE].wake.from_u, 100 / 640.0, 0.002);
}

static void a_held_direction_repeats_in_the_menu(void **state) {
    (void)state;
    PadRepeat repeat = {0};
    PadState stick = {.left = {0.2f, -0.9f}}, d_pad = {.held = {[PAD_LEFT] = true}};
    int downs = 0, lefts = 0;
    for (int frame = 0; frame < 30; frame++) {
        downs += pad_repeat_update(&repeat, &stick, 0.01f) == ACTION_DOWN;
        stick.left.y = frame % 2 ? -0.45f : -0.55f; /* wavering, but still one push */
    }
    assert_int_equal(downs, 1);
    for (int frame = 0; frame < 100; frame++)
        lefts += pad_repeat_update(&repeat, &d_pad, 0.01f) == ACTION_LEFT;
    assert_in_range(lefts, 6, 7); /* at 0.4 s, and then every 0.09 s */
}

static void pads_come_and_go_and_nothing_stays_held(void **state) {
    (void)state;
    start("--scene picture");
    VirtualPad *pads[] = {&pad, &other};
    for (int i = 0; i < 100; i++) {
        VirtualPad *leaving = pads[i % 2], *coming = pads[1 - i % 2];
        virtual_pad_plug(coming, 0, 0);
        virtual_pad_tap(coming, SDL_CONTROLLER_BUTTON_A);
        virtual_pad_trigger(leaving, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
        assert_int_equal(player.commands[COMMAND_DROP], 2 * (i + 1));
        virtual_pad_hold(leaving, SDL_CONTROLLER_BUTTON_B, true);
        virtual_pad_stick(leaving, LEFT_STICK, i % 2 ? 1 : -1, 0);
        virtual_pad_unplug(leaving);

        vec2s cursor = APP->input.cursor;
        player_frame();
        assert_true(glms_vec2_eqv(APP->input.cursor, cursor));
        assert_false(APP->input.pad_stroke.down);
        assert_near(APP->sim.speed, 1, 0);
    }
}

static void a_worn_stick_moves_nothing_and_leaves_the_demo_alone(void **state) {
    (void)state;
    start("--demo");
    virtual_pad_stick(&pad, LEFT_STICK, 0.15f, 0.15f);
    virtual_pad_stick(&pad, RIGHT_STICK, -0.15f, 0.15f);
    virtual_pad_trigger(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.15f);
    player_wait(0.5);
    assert_true(IN_DEMO);

    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_false(IN_DEMO);
    int aims = player.commands[COMMAND_AIM], turns = player.commands[COMMAND_TURN];
    player_wait(0.5);
    assert_int_equal(player.commands[COMMAND_AIM], aims);
    assert_int_equal(player.commands[COMMAND_TURN], turns);
}

static void labels_are_those_of_the_pad_in_hand(void **state) {
    (void)state;
    start("");
    player_skip_on_sdl2_compat(); /* it does not tell a virtual pad's make */
    const char *fire = APP->input.labels.text[SCHEME_GAMEPAD][ACTION_FIRE];
    virtual_pad_plug(&other, 0x057e, 0x2009); /* a Switch Pro Controller, whose B is south */
    virtual_pad_tap(&other, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(fire, "ZR, B");
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(fire, "RT, A");
    assert_int_equal(player.events[EVENT_LAUNCH], 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(it_aims_fires_and_rumbles),
        player_test(it_looks_zooms_and_aims_the_free_camera_by_its_centre),
        player_test(its_other_buttons_do_what_the_table_says),
        player_test(its_cursor_stirs_the_picture_while_the_mouse_does_too),
        cmocka_unit_test(a_held_direction_repeats_in_the_menu),
        player_test(pads_come_and_go_and_nothing_stays_held),
        player_test(a_worn_stick_moves_nothing_and_leaves_the_demo_alone),
        player_test(labels_are_those_of_the_pad_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
