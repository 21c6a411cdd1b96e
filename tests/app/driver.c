#include "app/driver.h"

#include "ui/targets.h"

#include <string.h>

enum { MOST_PRESSES = 40, MOST_AIMING_FRAMES = 240 };

static VirtualPad pad;
static bool uses_pad;

void driver_start(ControlScheme scheme) {
    uses_pad = scheme == SCHEME_GAMEPAD;
    if (uses_pad) virtual_pad_plug(&pad, 0, 0);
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
        virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
}

void driver_choose(const char *name) {
    if (!uses_pad) {
        player_click(SDL_BUTTON_LEFT, must_find(name).position);
        return;
    }
    focus(name);
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_A);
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
    if (!uses_pad) {
        player_click(SDL_BUTTON_LEFT, tab.position);
        return;
    }
    while (!has_focus_on_tab()) virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    virtual_pad_stick(&pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 0);
    virtual_pad_stick(&pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 0);
}

bool driver_finds_in_menu(const char *name) {
    if (!ui_is_open(UI) && uses_pad) virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_START);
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

void driver_fire_at(vec3s place) {
    if (!uses_pad) {
        player_click(SDL_BUTTON_LEFT, player_pixel(place));
        return;
    }
    steer_towards(place);
    virtual_pad_tap(&pad, SDL_CONTROLLER_BUTTON_A);
}
