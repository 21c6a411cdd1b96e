/* Playing with loose bodies, with the mouse, a finger or a gamepad alone. */
#include "app/driver.h"
#include "app/virtual_pad.h"
#include "meadow.h"

/* At the height of a floating duck's centre. */
#define START ((vec3s){{-1.5f, -0.04f, 2}})
#define FINISH ((vec3s){{1.5f, -0.04f, 2}})

static ControlScheme scheme;
static VirtualPad pad;
static uint32_t duck_id;
static vec2s pointer;

static const Body *newest(void) {
    return &WORLD->bodies.list[WORLD->bodies.count - 1];
}

static const Body *duck(void) {
    return bodies_find(&WORLD->bodies, duck_id);
}

static uint32_t put(BodyKind kind, vec3s place) {
    app_send(APP, (Command){COMMAND_SPAWN, .spawn = {kind, .place = place}});
    return newest()->id;
}

static void start(void **state) {
    player_start("hand", "--weather clear --life off");
    scheme = *state ? *(const ControlScheme *)*state : SCHEME_MOUSE_AND_KEYS;
    if (scheme == SCHEME_GAMEPAD) virtual_pad_plug(&pad, 0, 0);
    duck_id = put(BODY_DUCK, START);
    player_wait(0.5);
}

static void send_finger(Uint32 type) {
    player_finger(type, 1, pointer.x / (float)APP->window.width,
                  pointer.y / (float)APP->window.height);
}

static void point_at(vec3s place) {
    pointer = player_pixel(place);
    if (scheme == SCHEME_MOUSE_AND_KEYS) player_move_mouse(pointer);
    if (scheme == SCHEME_TOUCH) send_finger(SDL_FINGERMOTION);
    if (scheme != SCHEME_GAMEPAD) return;
    app_send(APP, (Command){COMMAND_AIM, .aim = {place.x, place.z}});
    player_frame();
}

static void hold(bool down) {
    if (scheme == SCHEME_MOUSE_AND_KEYS) player_mouse_button(SDL_BUTTON_LEFT, down);
    if (scheme == SCHEME_TOUCH) send_finger(down ? SDL_FINGERDOWN : SDL_FINGERUP);
    if (scheme == SCHEME_GAMEPAD) virtual_pad_hold(&pad, SDL_CONTROLLER_BUTTON_X, down);
}

static void pick_up(void) {
    point_at(duck()->pose.centre);
    hold(true);
    assert_ptr_equal(world_held_body(WORLD), duck());
}

static void drag(vec3s from, vec3s to, int frames) {
    for (int frame = 1; frame <= frames; frame++)
        point_at(glms_vec3_lerp(from, to, (float)frame / (float)frames));
}

static float distance_to(vec3s place) {
    return glms_vec2_distance(on_ground(duck()->pose.centre), on_ground(place));
}

static void a_press_beside_a_body_picks_it_up_and_moves_nothing(void **state) {
    start(state);
    vec3s before = duck()->pose.centre;
    point_at(glms_vec3_add(before, (vec3s){{0.22f, 0, 0}}));
    hold(true);
    assert_ptr_equal(world_held_body(WORLD), duck());
    player_wait(0.4);
    assert_near(distance_to(before), 0, 0.03);
    assert_in_range(player.commands[COMMAND_PULL], 0, 3);
    assert_int_equal(player.commands[COMMAND_DROP] + player.commands[COMMAND_FIRE], 0);
}

static void a_drag_tows_it_afloat_and_carries_it_over_land(void **state) {
    start(state);
    pick_up();
    drag(START, FINISH, 120);
    assert_near(player.latest[COMMAND_PULL].pull.y, 0, 0);
    assert_true(duck()->wetness > 0.1f && ripple_energy(WORLD->swell) > 0);
    player_wait(0.7);
    assert_near(distance_to(FINISH), 0, 0.2);

    vec3s beach = {{2.5f, 0, 6.9f}};
    drag(FINISH, beach, 90);
    player_wait(0.7);
    assert_near(distance_to(beach), 0, 0.3);
    assert_true(duck()->pose.centre.y > terrain_height(meadow(), beach.x, beach.z) + 0.2f);
    hold(false);
    assert_null(world_held_body(WORLD));
    assert_near(glms_vec3_norm(duck()->velocity), 0, 0.4);
}

static void it_is_lifted_without_zooming_and_falls_with_a_splash(void **state) {
    start(state);
    pick_up();
    if (scheme == SCHEME_MOUSE_AND_KEYS) player_wheel(4);
    if (scheme == SCHEME_GAMEPAD) virtual_pad_hold(&pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    player_wait(1.2);
    assert_between(duck()->pose.centre.y, 1, 3);
    assert_int_equal(player.commands[COMMAND_ZOOM], 0);
    hold(false);
    player_wait(1.2);
    assert_true(player.events[EVENT_PLUNGE] > 0);
    assert_near(distance_to(START), 0, 0.3);
}

static void a_flick_throws_it_in_an_arc(void **state) {
    start(state);
    pick_up();
    if (scheme == SCHEME_GAMEPAD) {
        virtual_pad_stick(&pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 0);
        player_wait(0.2);
    } else {
        drag(START, glms_vec3_center(START, FINISH), 12);
    }
    hold(false);
    float highest = 0;
    for (int frame = 0; frame < 90 && !player.events[EVENT_PLUNGE]; frame++) {
        player_frame();
        highest = fmaxf(highest, duck()->pose.centre.y);
    }
    assert_null(world_held_body(WORLD));
    assert_int_equal(player.events[EVENT_PLUNGE], 1);
    assert_between(highest, 0.7, 2.5);
    assert_between(duck()->pose.centre.x - START.x, 3, 7);
}

static void every_kind_is_dropped_in_where_one_points(void **state) {
    start(state);
    point_at(OPEN_WATER);
    bool seen[TOY_KIND_COUNT] = {0};
    for (int i = 0; i < TOY_KIND_COUNT; i++) {
        if (scheme == SCHEME_GAMEPAD)
            virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        else
            player_tap(SDL_SCANCODE_N);
        Spawn spawn = player.latest[COMMAND_SPAWN].spawn;
        assert_near(glms_vec2_distance(on_ground(spawn.place), on_ground(OPEN_WATER)), 0, 0.1);
        assert_false(seen[newest()->kind]);
        seen[newest()->kind] = true;
    }
}

static void the_menu_drops_in_the_kind_that_it_names(void **state) {
    start(state);
    driver_start(scheme);
    driver_choose_in_menu("next-kind");
    driver_choose_in_menu("spawn");
    assert_int_equal(newest()->kind, BODY_BOAT);
    player_wait(1);
    assert_int_equal(player.events[EVENT_PLUNGE], 1);
}

static void lose_focus(void) {
    player_push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

static void nothing_stays_held(void **state) {
    start(state);
    pick_up();
    lose_focus();
    assert_null(world_held_body(WORLD));
    hold(false);

    pick_up();
    player_tap(SDL_SCANCODE_ESCAPE);
    assert_null(world_held_body(WORLD));
    player_tap(SDL_SCANCODE_ESCAPE);
    hold(false);

    pick_up();
    if (scheme == SCHEME_GAMEPAD)
        virtual_pad_unplug(&pad);
    else
        player_tap(SDL_SCANCODE_TAB);
    assert_null(world_held_body(WORLD));
    assert_int_equal(APP->input.hand.body, 0);
}

static void a_second_finger_stirs_the_water_meanwhile(void **state) {
    start(state);
    pick_up();
    vec2s other = glms_vec2_div(player_pixel(OPEN_WATER), (vec2s){{640, 360}});
    player_finger(SDL_FINGERDOWN, 2, other.x, other.y);
    player_finger(SDL_FINGERUP, 2, other.x, other.y);
    assert_int_equal(player.events[EVENT_TOUCH], 1);
    assert_ptr_equal(world_held_body(WORLD), duck());
}

static void only_what_can_be_seen_is_hovered_over(void **state) {
    start(state);
    point_at(duck()->pose.centre);
    assert_int_equal(APP->input.hovered_body, duck_id);
    point_at(OPEN_WATER);
    assert_int_equal(APP->input.hovered_body, 0);

    vec3s sight = glms_vec3_sub(TARGET_CENTRE, simulation_view(APP).eye);
    put(BODY_BALL, glms_vec3_add(TARGET_CENTRE, glms_vec3_scale_as(sight, 1.2f)));
    player_click(SDL_BUTTON_LEFT, player_pixel(TARGET_CENTRE));
    assert_int_equal(player.commands[COMMAND_GRAB], 0);
    assert_int_equal(player.commands[COMMAND_FIRE], 1);
}

static void a_round_has_nothing_to_play_with(void **state) {
    start(state);
    driver_start(scheme);
    driver_choose_in_menu("start-round");
    player_tap(SDL_SCANCODE_N);
    assert_int_equal(player.commands[COMMAND_SPAWN], 1);
    assert_false(driver_finds_in_menu("spawn"));
}

static ControlScheme mouse = SCHEME_MOUSE_AND_KEYS, finger = SCHEME_TOUCH, gamepad = SCHEME_GAMEPAD;

#define with(device, test)                                                                         \
    { #test " (" #device ")", test, NULL, player_stop, &(device) }
#define with_each_device(test) with(mouse, test), with(finger, test), with(gamepad, test)

int main(void) {
    const struct CMUnitTest tests[] = {
        with_each_device(a_press_beside_a_body_picks_it_up_and_moves_nothing),
        with_each_device(a_drag_tows_it_afloat_and_carries_it_over_land),
        with_each_device(it_is_lifted_without_zooming_and_falls_with_a_splash),
        with_each_device(a_flick_throws_it_in_an_arc),
        with_each_device(nothing_stays_held),
        with(mouse, every_kind_is_dropped_in_where_one_points),
        with(gamepad, every_kind_is_dropped_in_where_one_points),
        with(mouse, the_menu_drops_in_the_kind_that_it_names),
        with(gamepad, the_menu_drops_in_the_kind_that_it_names),
        with(finger, a_second_finger_stirs_the_water_meanwhile),
        with(mouse, only_what_can_be_seen_is_hovered_over),
        with(mouse, a_round_has_nothing_to_play_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
