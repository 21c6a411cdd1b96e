/* The screensaver and the wallpaper: a calm, silent demo that nobody can take over. */
#include "app/app.h"

/* A host, such as XScreenSaver, decides for itself when to end. */
bool ambient_ends_on_input(const App *app) {
    return app->options->screensaver && !app->options->host_window;
}

/* Any key at all, since people wake a screen with Ctrl. */
static bool is_deliberate(App *app, const InputEvent *event) {
    return event->type == INPUT_KEY ? event->down : demo_mode_is_deliberate(app, event);
}

void ambient_event(App *app, const InputEvent *event) {
    app->quit |=
        event->type == INPUT_QUIT || (ambient_ends_on_input(app) && is_deliberate(app, event));
}

void ambient_update(App *app) {
    PadState pad = pads_read(&app->input.devices.pads);
    app->quit |= stick_is_pushed(pad.left) || stick_is_pushed(pad.right);
    window_set_pointer(ambient_ends_on_input(app) ? POINTER_HIDDEN : POINTER_ARROW);
}
