/* The window and its events on desktops that this machine is not: SDL's answers are pretended. */
#include "platform/input.h"
#include "platform/window.h"

#include "unit.h"

#include <SDL.h>
#include <string.h>

enum { TITLE_BAR = 31 }; /* of Windows */

static const char *driver;
static int display_count;
static SDL_Rect usable[2];
static SDL_Event queue[8];
static int queued, polled;

const char *SDL_GetCurrentVideoDriver(void) {
    return driver;
}

int SDL_GetNumVideoDisplays(void) {
    return display_count;
}

int SDL_GetDisplayUsableBounds(int displayIndex, SDL_Rect *rect) {
    *rect = usable[displayIndex];
    return 0;
}

int SDL_PollEvent(SDL_Event *event) {
    if (polled == queued) return 0;
    *event = queue[polled++];
    return 1;
}

/* 1080p at 150% above a taskbar, and beside it a tall display with a panel along its top. */
static int start_desktop(void **state) {
    (void)state;
    driver = "windows";
    display_count = 2;
    usable[0] = (SDL_Rect){0, 0, 1280, 672};
    usable[1] = (SDL_Rect){1280, 30, 1080, 1890};
    queued = polled = 0;
    return SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
}

static Window *open_window(WindowDesc desc) {
    Error error;
    Window *window = window_open(&desc, &error);
    if (!window) fail_msg("%s", error.message);
    return window;
}

static SDL_Rect place_of(WindowDesc desc) {
    Window *window = open_window(desc);
    SDL_Rect place;
    SDL_GetWindowPosition(SDL_GL_GetCurrentWindow(), &place.x, &place.y);
    SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &place.w, &place.h);
    window_close(window);
    return place;
}

static void the_default_window_fits_each_display_with_its_title_bar(void **state) {
    (void)state;
    for (int display = 0; display < display_count; display++) {
        SDL_Rect room = usable[display];
        SDL_Rect place = place_of(
            (WindowDesc){.width = 1280, .height = 720, .display = display, .shrink_to_fit = true});
        assert_in_range(place.x, room.x, room.x + room.w - place.w);
        assert_in_range(place.y, room.y + TITLE_BAR, room.y + room.h - place.h);
        assert_in_range(place.w, 1000, room.w);
        assert_in_range(place.w, place.h * 16 / 9 - 1, place.h * 16 / 9 + 1);
    }
}

static void a_size_that_fits_or_was_asked_for_or_is_recorded_is_kept(void **state) {
    (void)state;
    const WindowDesc descs[] = {
        {.width = 640, .height = 360, .shrink_to_fit = true},
        {.width = 1280, .height = 720},
        {.width = 1280, .height = 720, .shrink_to_fit = true, .fixed_size = true},
    };
    for (size_t i = 0; i < SDL_arraysize(descs); i++) {
        SDL_Rect place = place_of(descs[i]);
        assert_int_equal(place.w, descs[i].width);
        assert_int_equal(place.h, descs[i].height);
        assert_true(place.y >= TITLE_BAR);
    }
}

static void on_wayland_only_fullscreen_can_choose_among_displays(void **state) {
    (void)state;
    Error error;
    assert_true(window_can_choose_display(1, false, &error));
    driver = "wayland";
    assert_true(window_can_choose_display(1, true, &error));
    assert_false(window_can_choose_display(1, false, &error));
    assert_non_null(strstr(error.message, "only fullscreen"));
    display_count = 1;
    assert_true(window_can_choose_display(0, false, &error));
}

static void sdl3_is_told_that_a_stylus_is_no_finger(void **state) {
    (void)state;
    Window *window = open_window((WindowDesc){.width = 1, .height = 1});
    assert_false(SDL_GetHintBoolean("SDL_PEN_TOUCH_EVENTS", SDL_TRUE));
    window_close(window);
}

/* A letter for each file, and a full stop for the end of a drop. */
static void assert_drops(Devices *devices, const char *sent, const char *expected) {
    for (queued = polled = 0; *sent; sent++) {
        SDL_DropEvent drop = {.type = *sent == '.' ? SDL_DROPCOMPLETE : SDL_DROPFILE};
        if (*sent != '.') drop.file = SDL_strdup((char[]){*sent, 0});
        queue[queued++].drop = drop;
    }
    char seen[SDL_arraysize(queue) + 1] = "";
    InputEvent event;
    for (size_t i = 0; i < SDL_arraysize(queue) && devices_poll(devices, &event); i++)
        seen[i] = *(event.type == INPUT_DROP_COMPLETE ? "." : event.path);
    assert_string_equal(seen, expected);
}

static void the_files_of_one_poll_are_one_drop(void **state) {
    (void)state;
    Devices devices = {0};
    assert_drops(&devices, "a.b.c.", "abc."); /* as from the Dock */
    assert_drops(&devices, "", "");
    assert_drops(&devices, "de.", "de.");
    assert_drops(&devices, "f.g", "fg"); /* the rest is still on its way */
    assert_drops(&devices, "h.", "h.");
    devices_close(&devices);
}

#define desktop_test(test) cmocka_unit_test_setup(test, start_desktop)

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(the_default_window_fits_each_display_with_its_title_bar),
        desktop_test(a_size_that_fits_or_was_asked_for_or_is_recorded_is_kept),
        desktop_test(on_wayland_only_fullscreen_can_choose_among_displays),
        desktop_test(sdl3_is_told_that_a_stylus_is_no_finger),
        desktop_test(the_files_of_one_poll_are_one_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
