#include "app/play/attract.h"

#define DELIBERATE_MOUSE_MOVE 0.02f /* of the window */

static bool is_deliberate_move(Attract *attract, const DeviceEvent *event) {
    vec2s mouse = {{event->x, event->y}};
    bool has_origin = attract->knows_mouse && !event->at_rest;
    if (has_origin && glms_vec2_distance(mouse, attract->mouse) < DELIBERATE_MOUSE_MOVE)
        return false;
    attract->knows_mouse = true;
    attract->mouse = mouse;
    return has_origin;
}

/* Not those that are meant for the desktop: Alt+Tab, or the volume. */
static bool is_deliberate_key(const DeviceEvent *event) {
    bool is_ordinary = event->key < SDL_SCANCODE_MUTE || event->key == SDL_SCANCODE_LSHIFT ||
                       event->key == SDL_SCANCODE_RSHIFT;
    return event->down && is_ordinary && event->modifier == MODIFIER_NONE;
}

static bool is_deliberate(Attract *attract, const DeviceEvent *event) {
    switch (event->type) {
    case DEVICE_KEY: return is_deliberate_key(event);
    case DEVICE_MOUSE_MOVE: return is_deliberate_move(attract, event);
    case DEVICE_MOUSE_BUTTON:
    case DEVICE_FINGER:
    case DEVICE_FINGER_MOVE: return event->down;
    case DEVICE_WHEEL:
    case DEVICE_PAD_PRESS:
    case DEVICE_FILE: return true;
    default: return false;
    }
}

static bool notice(Attract *attract, bool deliberate) {
    if (deliberate) attract->idle = 0;
    return deliberate;
}

bool attract_notice(Attract *attract, const DeviceEvent *event) {
    return notice(attract, is_deliberate(attract, event));
}

bool attract_notice_pad(Attract *attract, const PadState *pad) {
    return notice(attract, stick_is_pushed(pad->left) || stick_is_pushed(pad->right));
}

void attract_hand_over(Attract *attract, Game *game) {
    attract->before_visitor = game->settings;
    game_direct(game, false);
    game_send(game, (Command){.type = COMMAND_SPEED, .speed = 1});
    game_send(game, (Command){.type = COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
}

bool attract_is_due(Attract *attract, const Game *game, Nanoseconds time) {
    bool has_visitor =
        settings_on(&game->settings, SETTING_DEMO) && !game->directing && !game->script.has_end;
    attract->idle = has_visitor ? attract->idle + time : 0;
    return attract->idle >= ATTRACT_IDLE_TIME;
}

void attract_carry_on(const Attract *attract, Game *game) {
    const Settings *before = &attract->before_visitor;
    bool kiosk = settings_on(before, SETTING_KIOSK);
    for (Setting setting = 0; settings_on(before, SETTING_DEMO) && setting < SETTING_COUNT;
         setting++) {
        bool kept = before->asked[setting] && setting_table[setting].group == GROUP_WORLD;
        if ((kiosk || kept) && game->settings.value[setting] != before->value[setting])
            game_send(game, setting_command(setting, before->value[setting]));
    }
    game_direct(game, true);
}
