#include "app/driver.h"

#include "ui/targets.h"

#include <string.h>

enum { MOST_PRESSES = 40, MOST_AIMING_FRAMES = 240 };

static VirtualPad pad;
static enum { MOUSE, KEYS, PAD, FINGER } device;

void driver_start(ControlScheme scheme) {
    device = scheme == SCHEME_GAMEPAD ? PAD : scheme == SCHEME_TOUCH ? FINGER : MOUSE;
    if (device == PAD) virtual_pad_plug(&pad, 0, 0);
}

void driver_start_keys(void) {
    device = KEYS;
}

static bool has_pointer(void) {
    return device == MOUSE || device == FINGER;
}

static void point_at(vec2s pixel) {
    if (device == MOUSE) {
        player_click(SDL_BUTTON_LEFT, pixel);
        return;
    }
    vec2s point = {{pixel.x / (float)APP->window.width, pixel.y / (float)APP->window.height}};
    player_finger(SDL_FINGERDOWN, 1, point.x, point.y);
    player_finger(SDL_FINGERUP, 1, point.x, point.y);
}

static void tap(SDL_Scancode key, SDL_GameControllerButton button) {
    if (device == KEYS)
        player_tap(key);
    else
        virtual_pad_tap(&pad, button);
}

static bool find(const char *name, UiTarget *target) {
    for (int index = 0; ui_target(UI, index, target); index++)
        if (strcmp(target->name, name) == 0) return true;
    return false;
}

bool driver_sees(const char *name) {
    UiTarget target;
    return find(name, &target);
}

static UiTarget must_find(const char *name) {
    UiTarget target;
    if (!find(name, &target)) fail_msg("\"%s\" is not on the screen", name);
    return target;
}

static void focus(const char *name) {
    for (int presses = 0; !must_find(name).has_focus; presses++) {
        assert_true(presses < MOST_PRESSES);
        tap(SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
}

void driver_choose(const char *name) {
    if (has_pointer()) {
        point_at(must_find(name).position);
        return;
    }
    focus(name);
    tap(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A);
}

/* The menu's first targets are its tabs. */
static bool has_focus_on_tab(void) {
    UiTarget tab;
    for (int page = 0; page < GROUP_COUNT; page++)
        if (ui_target(UI, page, &tab) && tab.has_focus) return true;
    return false;
}

static void turn_page(int turns_so_far) {
    UiTarget tab;
    assert_true(turns_so_far < GROUP_COUNT && ui_target(UI, turns_so_far, &tab));
    if (has_pointer()) {
        point_at(tab.position);
        return;
    }
    while (!has_focus_on_tab()) tap(SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP);
    if (device == KEYS) {
        player_tap(SDL_SCANCODE_RIGHT);
        return;
    }
    virtual_pad_stick(&pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 0);
    virtual_pad_stick(&pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 0);
}

bool driver_finds_in_menu(const char *name) {
    if (!ui_is_open(UI) && !has_pointer()) tap(SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START);
    if (!ui_is_open(UI)) driver_choose("menu");
    for (int turns = 0; turns < GROUP_COUNT && !driver_sees(name); turns++) turn_page(turns);
    return driver_sees(name);
}

void driver_choose_in_menu(const char *name) {
    driver_finds_in_menu(name);
    driver_choose(name);
}

/* As a person does: watch the marker, and ease off as it comes close. */
static void steer_towards(vec3s place) {
    for (int frame = 0; frame < MOST_AIMING_FRAMES; frame++) {
        vec3s gap = glms_vec3_sub(place, WORLD->launcher.aim);
        float distance = hypotf(gap.x, gap.z);
        if (distance < 0.05f) break;
        View view = simulation_view(APP);
        vec3s right = glms_vec3_cross(view.forward, view.up);
        float push = fminf(0.6f + distance, 1) / distance;
        virtual_pad_stick(&pad, SDL_CONTROLLER_AXIS_LEFTX,
                          (gap.x * right.x + gap.z * right.z) * push * 0.999f,
                          (gap.x * right.z - gap.z * right.x) * push * 0.999f);
    }
    virtual_pad_stick(&pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 0);
}

static void nudge_towards(vec3s place) {
    for (int taps = 0; taps < MOST_AIMING_FRAMES; taps++) {
        vec3s gap = glms_vec3_sub(place, WORLD->launcher.aim);
        View view = simulation_view(APP);
        vec3s right = view_right(&view);
        float across = gap.x * right.x + gap.z * right.z, away = gap.x * right.z - gap.z * right.x;
        if (fmaxf(fabsf(across), fabsf(away)) < 0.04f) return;
        if (fabsf(across) > fabsf(away))
            player_tap(across > 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT);
        else
            player_tap(away > 0 ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN);
    }
}

void driver_fire_at(vec3s place) {
    if (has_pointer()) {
        point_at(player_pixel(place));
        return;
    }
    if (device == PAD)
        steer_towards(place);
    else
        nudge_towards(place);
    tap(SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A);
}
