/* Routes each event: to the mode, the menu, or the device's controls if it is that one's turn. */
#include "app/input/input_private.h"

#include <string.h>

enum { NOT_A_PAD = -1 };

void input_open(Input *input) {
    *input = (Input){.mouse.point = WINDOW_CENTRE, .cursor = WINDOW_CENTRE};
    devices_open(&input->devices);
    bindings_label(&input->labels, input->labelled_family);
}

static Action action_of(const App *app, const InputEvent *event) {
    const Controls *controls = app->mode->controls;
    return bindings_action(event, controls ? controls->bindings : BINDINGS_COMMON,
                           ui_is_open(app->window.ui));
}

/* --- Taking turns */

void input_reserve(Input *input) {
    input->is_reserved = true;
    input->owner = input->scheme == SCHEME_GAMEPAD ? input->devices.pads.latest : NOT_A_PAD;
    if (input->owner == NOT_A_PAD) return;
    /* Their release would go unseen. */
    memset(input->keys, 0, sizeof input->keys);
    input->mouse = (Mouse){.point = input->mouse.point};
}

void input_share(Input *input) {
    input->is_reserved = false;
}

static PadState read_pads_in_turn(App *app) {
    Input *input = &app->input;
    Pads *pads = &input->devices.pads;
    if (!input->is_reserved || ui_is_open(app->window.ui)) return pads_read(pads);
    if (input->owner == NOT_A_PAD) return (PadState){0};
    if (!pads->pads[input->owner].controller) input_share(input);
    return pads_read_one(pads, input->owner);
}

static bool is_from_device(const InputEvent *event) {
    switch (event->type) {
    case INPUT_KEY:
    case INPUT_MOUSE_MOVE:
    case INPUT_MOUSE_BUTTON:
    case INPUT_WHEEL:
    case INPUT_FINGER:
    case INPUT_FINGER_MOVE:
    case INPUT_PAD_PRESS: return true;
    default: return false;
    }
}

static bool is_out_of_turn(const App *app, const InputEvent *event) {
    const Pads *pads = &app->input.devices.pads;
    if (!app->input.is_reserved || !is_from_device(event) || ui_is_open(app->window.ui))
        return false;
    Action action = action_of(app, event);
    if (action == ACTION_MENU || action == ACTION_QUIT) return false;
    return app->input.owner != (event->type == INPUT_PAD_PRESS ? pads->latest : NOT_A_PAD);
}

/* --- Routing */

static void welcome(App *app, ControlScheme scheme) {
    if (scheme != app->input.scheme && app->mode == &play_mode) ui_show_shortcuts(app->window.ui);
    app->input.scheme = scheme;
    demo_mode_step_aside(app);
}

static ControlScheme scheme_of(const InputEvent *event) {
    if (event->type == INPUT_PAD_PRESS) return SCHEME_GAMEPAD;
    bool is_finger = event->type == INPUT_FINGER || event->type == INPUT_FINGER_MOVE;
    return is_finger ? SCHEME_TOUCH : SCHEME_MOUSE_AND_KEYS;
}

static void press_button(App *app, const InputEvent *event) {
    if (event->type == INPUT_KEY) controls_note_key(app, event);
    Action action = action_of(app, event);
    if (action == ACTION_QUIT)
        app->quit = true; /* even in a kiosk, whose keeper has a keyboard */
    else if (action != ACTION_NONE)
        action_press(app, action);
}

void app_event(App *app, const InputEvent *event) {
    if (event->type == INPUT_EXPOSED) monitors_redraw(app);
    if (options_are_ambient(app->options)) {
        ambient_event(app, event);
        return;
    }
    if (app->mode->event) app->mode->event(app, event);
    if (app->quit || is_out_of_turn(app, event)) return;
    if (demo_mode_is_deliberate(app, event)) welcome(app, scheme_of(event));
    switch (event->type) {
    case INPUT_QUIT: action_do(app, ACTION_QUIT); break;
    case INPUT_EXPOSED: break;
    case INPUT_FOCUS_LOST: input_let_go(app); break;
    case INPUT_KEYMAP_CHANGED:
        bindings_label(&app->input.labels, app->input.labelled_family);
        break;
    case INPUT_FULLSCREEN_CHANGED:
        app->settings.value[SETTING_FULLSCREEN] = window_is_fullscreen(app->window.handle);
        break;
    case INPUT_DROP_FILE:
        if (app->may.use_own_files) user_files_receive(&app->files, event->path);
        break;
    case INPUT_DROP_COMPLETE: user_files_open_received(app); break;
    case INPUT_KEY:
    case INPUT_PAD_PRESS: press_button(app, event); break;
    default: pointer_event(app, event); break;
    }
}

void input_update(App *app, Nanoseconds elapsed) {
    Input *input = &app->input;
    PadState pad = read_pads_in_turn(app);
    if (stick_is_pushed(pad.left) || stick_is_pushed(pad.right)) welcome(app, SCHEME_GAMEPAD);
    PadFamily family = pads_family(&input->devices.pads);
    if (family != input->labelled_family) bindings_label(&input->labels, family);
    input->labelled_family = family;

    input->hovered_body = 0;
    input->mouse.click = CLICK_UNKNOWN;
    Action direction = pad_repeat_update(&input->pad_repeat, &pad, clock_seconds(elapsed));
    if (ui_is_open(app->window.ui)) {
        input_let_go(app);
        if (direction != ACTION_NONE) action_press(app, direction);
    } else if (app->mode->controls) {
        controls_update(app, &pad, clock_seconds(elapsed));
    }
    window_set_pointer(pointer_shape(app));
}
