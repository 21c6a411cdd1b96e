#include "platform/input.h"

#include <SDL.h>

/* The mouse comes in the window's own units, which at a high DPI are not pixels. */
static bool locate_mouse(Uint32 window_id, int x, int y, InputEvent *event) {
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    if (!window) return false;
    event->window = window;
    int width, height;
    SDL_GetWindowSize(window, &width, &height);
    event->x = ((float)x + 0.5f) / (float)SDL_max(width, 1);
    event->y = ((float)y + 0.5f) / (float)SDL_max(height, 1);
    return true;
}

static bool read_mouse_move(Devices *devices, const SDL_MouseMotionEvent *move, InputEvent *event) {
    if (devices->mouse_at_rest) {
        int x, y;
        SDL_GetGlobalMouseState(&x, &y);
        devices->mouse_at_rest = x == devices->rest_x && y == devices->rest_y;
    }
    event->type = INPUT_MOUSE_MOVE;
    event->at_rest = devices->mouse_at_rest;
    return move->which != SDL_TOUCH_MOUSEID &&
           locate_mouse(move->windowID, move->x, move->y, event);
}

static bool read_mouse_button(const SDL_MouseButtonEvent *click, InputEvent *event) {
    if (click->which == SDL_TOUCH_MOUSEID || click->button > SDL_BUTTON_RIGHT) return false;
    event->type = INPUT_MOUSE_BUTTON;
    event->mouse_button = (MouseButton)(click->button - SDL_BUTTON_LEFT);
    event->down = click->type == SDL_MOUSEBUTTONDOWN;
    return locate_mouse(click->windowID, click->x, click->y, event);
}

static bool read_wheel(const SDL_MouseWheelEvent *wheel, InputEvent *event) {
    *event = (InputEvent){.type = INPUT_WHEEL, .notches = wheel->preciseY};
    return wheel->preciseY != 0;
}

static bool read_finger(const SDL_TouchFingerEvent *touch, InputEvent *event) {
    *event = (InputEvent){
        .type = touch->type == SDL_FINGERMOTION ? INPUT_FINGER_MOVE : INPUT_FINGER,
        .down = touch->type != SDL_FINGERUP,
        .finger = touch->fingerId,
        .window = SDL_GetWindowFromID(touch->windowID),
        .x = touch->x,
        .y = touch->y,
    };
    /* A trackpad reports fingers too, but they are not on the picture. */
    return touch->touchId != SDL_MOUSE_TOUCHID &&
           SDL_GetTouchDeviceType(touch->touchId) <= SDL_TOUCH_DEVICE_DIRECT;
}

static bool read_key(const SDL_KeyboardEvent *key, InputEvent *event) {
    *event = (InputEvent){
        .type = INPUT_KEY,
        .down = key->type == SDL_KEYDOWN,
        .key = key->keysym.scancode,
        .letter = key->keysym.sym,
        .repeat = key->repeat,
    };
    if (key->keysym.mod & KMOD_ALT) event->modifier = MODIFIER_ALT;
    if (key->keysym.mod & (KMOD_CTRL | KMOD_GUI)) event->modifier = MODIFIER_CTRL;
    return true;
}

static bool report(InputEventType type, InputEvent *event) {
    event->type = type;
    return true;
}

static bool read_window(const SDL_WindowEvent *change, InputEvent *event) {
    switch (change->event) {
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED: return report(INPUT_EXPOSED, event);
    case SDL_WINDOWEVENT_CLOSE: return report(INPUT_QUIT, event); /* of any of several */
    case SDL_WINDOWEVENT_FOCUS_LOST: return report(INPUT_FOCUS_LOST, event);
    default: return false;
    }
}

/* False for an event that the game has no use for. */
static bool translate(Devices *devices, const SDL_Event *source, InputEvent *event) {
    *event = (InputEvent){0};
    switch (source->type) {
    case SDL_QUIT: return report(INPUT_QUIT, event);
    case SDL_WINDOWEVENT: return read_window(&source->window, event);
    case SDL_KEYMAPCHANGED: return report(INPUT_KEYMAP_CHANGED, event);
    case SDL_KEYDOWN:
    case SDL_KEYUP: return read_key(&source->key, event);
    case SDL_MOUSEMOTION: return read_mouse_move(devices, &source->motion, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return read_mouse_button(&source->button, event);
    case SDL_MOUSEWHEEL: return read_wheel(&source->wheel, event);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return read_finger(&source->tfinger, event);
    case SDL_DROPFILE:
        devices->drop_ended = false;
        event->path = devices->dropped_path = source->drop.file;
        return report(INPUT_DROP_FILE, event);
    case SDL_DROPTEXT: SDL_free(source->drop.file); return false;
    case SDL_DROPCOMPLETE: devices->drop_ended = true; return false;
    default:
        event->type = INPUT_PAD_PRESS;
        return pads_handle(&devices->pads, source, &event->pad_button);
    }
}

void devices_open(Devices *devices) {
    *devices = (Devices){.mouse_at_rest = true};
    SDL_GetGlobalMouseState(&devices->rest_x, &devices->rest_y);
}

static void forget_dropped_path(Devices *devices) {
    SDL_free(devices->dropped_path);
    devices->dropped_path = NULL;
}

bool devices_poll(Devices *devices, InputEvent *event) {
    forget_dropped_path(devices);
    SDL_Event source;
    while (SDL_PollEvent(&source))
        if (translate(devices, &source, event)) return true;
    /* The end of a drop waits until now, since macOS's Dock ends one after each of its files. */
    if (!devices->drop_ended) return false;
    devices->drop_ended = false;
    *event = (InputEvent){.type = INPUT_DROP_COMPLETE};
    return true;
}

void devices_close(Devices *devices) {
    forget_dropped_path(devices);
    pads_stop(&devices->pads);
}

void devices_choose_files(void) {}

const char *devices_key_name(SDL_Scancode key) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}
