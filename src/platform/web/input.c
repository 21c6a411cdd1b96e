/* input.js calls the functions named input_on_ as things happen. Only gamepads are polled. */
#include "platform/input.h"

#include "platform/web/page.h"

#include <emscripten.h>

// clang-format off
EM_JS(void, input_js_name_key, (int key, char *name, int size), {
    stringToUTF8(Module.input.keyName(key), name, size);
})
EM_JS(void, input_js_choose_files, (void), { Module.folders.choose(); })
// clang-format on

/* These are declared for JavaScript alone. */
#pragma clang diagnostic ignored "-Wmissing-prototypes"

/* A scancode is a USB usage number. */
EMSCRIPTEN_KEEPALIVE void input_on_key(SDL_Scancode key, bool down, bool repeat, bool has_alt) {
    page_send(&(InputEvent){INPUT_KEY, down, .key = key, .repeat = repeat,
                            .modifier = has_alt ? MODIFIER_ALT : MODIFIER_NONE});
}

EMSCRIPTEN_KEEPALIVE void input_on_mouse_move(float x, float y) {
    page_send(&(InputEvent){INPUT_MOUSE_MOVE, .x = x, .y = y});
}

EMSCRIPTEN_KEEPALIVE void input_on_mouse_button(MouseButton button, bool down, float x, float y) {
    page_send(&(InputEvent){INPUT_MOUSE_BUTTON, down, x, y, .mouse_button = button});
}

EMSCRIPTEN_KEEPALIVE void input_on_wheel(float notches) {
    page_send(&(InputEvent){INPUT_WHEEL, .notches = notches});
}

EMSCRIPTEN_KEEPALIVE void input_on_finger(int finger, bool down, float x, float y) {
    page_send(&(InputEvent){INPUT_FINGER, down, x, y, .finger = finger});
}

EMSCRIPTEN_KEEPALIVE void input_on_finger_move(int finger, float x, float y) {
    page_send(&(InputEvent){INPUT_FINGER_MOVE, true, x, y, .finger = finger});
}

EMSCRIPTEN_KEEPALIVE void input_on_file(const char *path) {
    page_send(&(InputEvent){INPUT_DROP_FILE, .path = path});
}

EMSCRIPTEN_KEEPALIVE void input_on_last_file(void) {
    page_send(&(InputEvent){.type = INPUT_DROP_COMPLETE});
}

EMSCRIPTEN_KEEPALIVE void input_on_blur(void) {
    page_send(&(InputEvent){.type = INPUT_FOCUS_LOST});
}

EMSCRIPTEN_KEEPALIVE void input_on_keymap(void) {
    page_send(&(InputEvent){.type = INPUT_KEYMAP_CHANGED});
}

EMSCRIPTEN_KEEPALIVE void input_on_fullscreen(void) {
    page_send(&(InputEvent){.type = INPUT_FULLSCREEN_CHANGED});
}

void devices_open(Devices *devices) {
    *devices = (Devices){0};
}

bool devices_poll(Devices *devices, InputEvent *event) {
    *event = (InputEvent){.type = INPUT_PAD_PRESS};
    return pads_poll(&devices->pads, &event->pad_button);
}

void devices_close(Devices *devices) {
    pads_stop(&devices->pads);
}

void devices_choose_files(void) {
    input_js_choose_files();
}

const char *devices_key_name(SDL_Scancode key) {
    static char name[32];
    input_js_name_key(key, name, sizeof name);
    return name;
}
