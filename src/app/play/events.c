#include "app/play/events.h"

#include "app/play/actions.h"

static InputDevice device_of(const DeviceEvent *event) {
    if (event->type == DEVICE_PAD_PRESS) return DEVICE_GAMEPAD;
    bool is_finger = event->type == DEVICE_FINGER || event->type == DEVICE_FINGER_MOVE;
    return is_finger ? DEVICE_TOUCH : DEVICE_MOUSE_AND_KEYS;
}

static void welcome(Session *session, InputDevice device) {
    Show *show = session->show;
    session->device = device;
    if (!show->game.directing) return;
    attract_hand_over(&session->attract, &show->game);
    if (settings_on(&show->game.settings, SETTING_DEMO)) ui_show_hints(show->stage.ui);
}

static bool is_left_button_or_finger(const DeviceEvent *event) {
    return event->type == DEVICE_FINGER ||
           (event->type == DEVICE_MOUSE_BUTTON && event->mouse_button == MOUSE_LEFT);
}

/* Returns whether the overlay has kept the event for itself. */
static bool point_at_ui(Session *session, const DeviceEvent *event) {
    const Stage *stage = &session->show->stage;
    vec2s position = {{event->x * (float)stage->width, event->y * (float)stage->height}};
    bool kept = ui_is_open(stage->ui);
    if (event->type == DEVICE_WHEEL) {
        if (kept) ui_scroll(stage->ui, event->notches);
    } else if (event->type == DEVICE_MOUSE_MOVE || event->type == DEVICE_FINGER_MOVE) {
        if (!event->at_rest) actions_choose(session, ui_point(stage->ui, UI_MOVE, position));
    } else if (is_left_button_or_finger(event) && !event->down) {
        actions_choose(session, ui_point(stage->ui, UI_RELEASE, position));
    } else if (is_left_button_or_finger(event) && ui_covers(stage->ui, position)) {
        actions_choose(session, ui_point(stage->ui, UI_PRESS, position));
        return true;
    }
    return kept;
}

static void point(Session *session, const DeviceEvent *event) {
    if (!session->show->game.directing && !point_at_ui(session, event))
        pointer_handle(&session->pointer, session->show->viewed, event);
    else if (event->type == DEVICE_MOUSE_MOVE) /* the menu may close with no further move */
        session->pointer.mouse = (vec2s){{event->x, event->y}};
}

static bool quits_demo(const Session *session, const DeviceEvent *event) {
    const Game *game = &session->show->game;
    return game->directing && settings_on(&game->settings, SETTING_DEMO) &&
           !settings_on(&game->settings, SETTING_KIOSK) && event->type == DEVICE_KEY &&
           bindings_action(event, false) == ACTION_MENU;
}

static void press(Session *session, const DeviceEvent *event) {
    bool in_menu = ui_is_open(session->show->stage.ui);
    if (event->type == DEVICE_KEY && event->key < SDL_NUM_SCANCODES)
        session->steering.keys[event->key] = event->down && !session->show->game.directing;
    Action action = bindings_action(event, in_menu);
    if (action == ACTION_QUIT)
        session->quit = true; /* even a kiosk, whose keeper has a keyboard */
    else if (action != ACTION_NONE)
        actions_press(session, action);
}

static void route(Session *session, const DeviceEvent *event) {
    switch (event->type) {
    case DEVICE_QUIT: actions_do(session, ACTION_QUIT); break;
    case DEVICE_UNCOVERED: session->stale = true; break;
    case DEVICE_FOCUS_LOST: actions_lose_focus(session); break;
    case DEVICE_NEW_LAYOUT: bindings_label(&session->labels, session->labelled_family); break;
    case DEVICE_FILE: own_files_add(&session->own_files, event->path); break;
    case DEVICE_FILES_ENDED: own_files_take_drop(&session->own_files, session->show); break;
    case DEVICE_KEY:
    case DEVICE_PAD_PRESS: press(session, event); break;
    default: point(session, event); break;
    }
}

static void follow_pad(Session *session, float seconds) {
    PadState pad = pads_read(&session->devices.pads);
    if (attract_notice_pad(&session->attract, &pad)) welcome(session, DEVICE_GAMEPAD);
    PadFamily family = pads_family(&session->devices.pads);
    if (family != session->labelled_family) bindings_label(&session->labels, family);
    session->labelled_family = family;

    Game *game = session->show->viewed;
    Action direction = repeater_update(&session->repeater, &pad, seconds);
    if (ui_is_open(session->show->stage.ui)) {
        actions_let_go(session);
        if (direction != ACTION_NONE) actions_press(session, direction);
    } else if (!game->directing) {
        steering_update(&session->steering, game, &pad, seconds);
        if (session->device == DEVICE_GAMEPAD)
            steering_aim(&session->steering, game);
        else
            pointer_aim(&session->pointer, game);
    }
}

void events_take(Session *session, float seconds) {
    DeviceEvent event;
    while (!session->quit && devices_poll(&session->devices, &event)) {
        session->quit = quits_demo(session, &event);
        if (session->quit) return;
        if (attract_notice(&session->attract, &event)) welcome(session, device_of(&event));
        route(session, &event);
    }
    follow_pad(session, seconds);
}
