/* A seeded player who does anything at all, mainly for the sanitizers to watch.
 *
 *     test_random_player [INPUTS [SEED]]
 *
 * Whatever it does, the game must stay finite, keep its bodies in the world, draw without an OpenGL
 * error, and leave a replay that plays back to the same hashes. */
#include "app/virtual_pad.h"
#include "base/array.h"
#include "body_checks.h"
#include "sim/campaign.h"

#include <stdlib.h>

enum { PAD_COUNT = 3, INPUTS_PER_DRAWING = 100, MOST_EXTRA_INPUTS = 10000 };

static long input_count = 1500;
static Random dice;
static VirtualPad pads[PAD_COUNT];

static int roll(int sides) {
    return random_below(&dice, sides);
}

/* Now and then beyond the window, as in a drag. */
static float across(void) {
    return random_between(&dice, -0.1f, 1.1f);
}

static void press_a_key(void) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_SPACE,  SDL_SCANCODE_SPACE,  SDL_SCANCODE_C,         SDL_SCANCODE_TAB,
        SDL_SCANCODE_R,      SDL_SCANCODE_P,      SDL_SCANCODE_PERIOD,    SDL_SCANCODE_LSHIFT,
        SDL_SCANCODE_F,      SDL_SCANCODE_M,      SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_L,
        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_F1,        SDL_SCANCODE_F11,
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,      SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_W,      SDL_SCANCODE_A,      SDL_SCANCODE_Q,         SDL_SCANCODE_E,
        SDL_SCANCODE_N,      SDL_SCANCODE_N,      SDL_SCANCODE_H,         SDL_SCANCODE_2,
    };
    SDL_Scancode key = keys[roll(ARRAY_COUNT(keys))];
    if (roll(20) == 0) key = (SDL_Scancode)roll(SDL_NUM_SCANCODES);
    player_key(key, KMOD_NONE, roll(2));
}

static void use_the_mouse(void) {
    float x = across() * (float)APP->window.width;
    float y = across() * (float)APP->window.height;
    Uint8 button = (Uint8)(SDL_BUTTON_LEFT + roll(4));
    switch (roll(5)) {
    case 0: player_wheel(random_between(&dice, -30, 30)); break;
    case 1: player_mouse_button(button, roll(2)); break;
    case 2: player_click(SDL_BUTTON_LEFT, (vec2s){{x, y}}); break;
    default: player_move_mouse((vec2s){{x, y}}); break;
    }
}

/* Chance alone would seldom press on one. What follows drags it, lifts it, or takes it away. */
static void reach_for_a_body(void) {
    if (roll(20) == 0) campaign_mode_start(APP, roll(campaign_count()));
    if (roll(30) == 0) action_do(APP, ACTION_MORE_PLAYERS);
    if (roll(30) == 0) player_drop((const char *[]){"replay.txt", NULL});
    if (roll(8) == 0) {
        action_resume(APP);
        campaign_mode_leave(APP);
        action_set(APP, SETTING_SCENE, SCENE_RANGE);
        action_do(APP, ACTION_SPAWN_IN_VIEW);
    }
    const Bodies *bodies = &WORLD->bodies;
    if (bodies->count == 0) return;
    View view = simulation_view(APP);
    vec2s point;
    if (!view_project(&view, app_window_aspect(&APP->window),
                      bodies->list[roll(bodies->count)].pose.centre, &point))
        return;
    float x = glm_clamp_zo((1 + point.x) / 2), y = glm_clamp_zo((1 - point.y) / 2);
    if (roll(2)) {
        player_finger(SDL_FINGERDOWN, roll(3), x, y);
        return;
    }
    player_move_mouse((vec2s){{x * (float)APP->window.width, y * (float)APP->window.height}});
    player_mouse_button(SDL_BUTTON_LEFT, true);
}

static void touch_the_screen(void) {
    Uint32 type = SDL_FINGERDOWN + (Uint32)roll(3);
    float x = across();
    float y = across();
    player_finger(type, roll(2 * FINGER_CAPACITY), x, y);
}

static void use_a_pad(void) {
    VirtualPad *pad = &pads[roll(PAD_COUNT)];
    if (!pad->joystick) {
        virtual_pad_plug(pad, 0, 0);
        return;
    }
    float x = (float)(roll(3) - 1);
    float y = random_between(&dice, -1, 1) * fabsf(x);
    int side = roll(2);
    switch (roll(12)) {
    case 0: virtual_pad_unplug(pad); break;
    case 1:
    case 2: virtual_pad_trigger(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT + side, fabsf(y)); break;
    case 3:
    case 4:
    case 5: virtual_pad_stick(pad, SDL_CONTROLLER_AXIS_LEFTX + 2 * side, x, y); break;
    default: virtual_pad_hold(pad, roll(SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1), side); break;
    }
}

static void resize(void) {
    static const int sides[] = {1, 2, 17, 90, 320, 360, 641};
    int width = sides[roll(ARRAY_COUNT(sides))];
    SDL_SetWindowSize(player.window, width, sides[roll(ARRAY_COUNT(sides))]);
    player_frame();
}

static void drop_files(void) {
    static const char *const samples[] = {"a.png",       "b.png",      "damaged.png", "rocket.3DS",
                                          "damaged.3ds", "absent.jpg", ".",           "a.level"};
    const char *names[4] = {0};
    for (int i = roll(3); i >= 0; i--) names[i] = samples[roll(ARRAY_COUNT(samples))];
    player_drop(names);
}

/* The dearest values would make the rest of the run crawl, so they do not stay. */
static void calm_down(void) {
    if (player_setting(SETTING_WATER_GRID) > 256 || player_setting(SETTING_WATER_GRID) == 0)
        app_apply(APP, setting_command(SETTING_WATER_GRID, 96));
    if (player_setting(SETTING_WATER_RATE) > 120)
        app_apply(APP, setting_command(SETTING_WATER_RATE, 60));
    if (player_setting(SETTING_RAIN_RATE) > 500)
        app_apply(APP, setting_command(SETTING_RAIN_RATE, -1));
}

static void change_a_setting(void) {
    Setting setting = (Setting)roll(SETTING_COUNT);
    const SettingInfo *info = &setting_table[setting];
    if (!(info->flags & SETTING_IN_MENU)) return;
    double value = setting_value_at(setting, roll(setting_position_count(setting)));
    if (!info->choices && roll(2)) value = roll(2) ? info->low : info->high;
    action_set(APP, setting, value);
    player_frame();
}

static void do_something(void) {
    int choice = roll(100);
    if (choice < 27)
        press_a_key();
    else if (choice < 34)
        reach_for_a_body();
    else if (choice < 54)
        use_the_mouse();
    else if (choice < 66)
        touch_the_screen();
    else if (choice < 91)
        use_a_pad();
    else if (choice < 93)
        resize();
    else if (choice < 94)
        drop_files();
    else if (choice < 99)
        change_a_setting();
    else
        ui_close(UI);
    calm_down();
    APP->quit = false;
}

static void assert_all_is_well(void) {
    const World *world = WORLD;
    assert_true(isfinite(ripple_energy(world->ripples)));
    assert_true(isfinite(glms_vec3_norm(world->launcher.aim)));
    View view = simulation_view(APP);
    assert_true(isfinite(glms_vec3_norm(view.eye)));
    assert_near(glms_vec3_norm(view.forward), 1, 1e-3);
    player_draw();
}

static void assert_replay_matches(void) {
    replay_mode_stop_watching(APP);
    simulation_step(APP);
    uint32_t hash = world_hash(WORLD);
    player_restart("--script scratch-random/replay.txt");
    while (APP->mode == &replay_mode) simulation_step(APP);
    assert_int_equal(world_hash(WORLD), hash);
    assert_false(APP->sim.diverged);
}

static bool has_tried_everything(int ticks_held) {
    return player.events[EVENT_LAUNCH] > 0 && player.events[EVENT_TOUCH] > 0 &&
           player.events[EVENT_PLUNGE] > 0 && ticks_held > 0;
}

/* Any change to the game sends the player another way, so an unlucky one gets more time. */
static void nothing_that_a_player_does_breaks_the_game(void **state) {
    (void)state;
    player_start("random", "--save-script scratch-random/replay.txt");
    player_write_samples();
    int ticks_held = 0;
    for (long input = 1; input <= input_count || !has_tried_everything(ticks_held); input++) {
        assert_true(input <= input_count + MOST_EXTRA_INPUTS);
        do_something();
        assert_bodies_are_sound(WORLD);
        ticks_held += world_held_body(WORLD) != NULL;
        if (input % INPUTS_PER_DRAWING == 0) assert_all_is_well();
    }
    assert_replay_matches();
}

int main(int argc, char **argv) {
    if (argc > 1) input_count = strtol(argv[1], NULL, 10);
    dice = random_seeded(argc > 2 ? strtoull(argv[2], NULL, 10) : 1, STREAM_DIRECTOR);
    const struct CMUnitTest tests[] = {player_test(nothing_that_a_player_does_breaks_the_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
