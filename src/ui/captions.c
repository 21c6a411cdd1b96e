#include "ui/captions.h"

#include <ctype.h>
#include <stdio.h>

static const char *const captions[ACTION_COUNT] = {
    [ACTION_AIM] = "Aim",
    [ACTION_FIRE] = "Fire",
    [ACTION_NEXT_SHOT] = "Next kind of shot",
    [ACTION_RETRY] = "Retry",
    [ACTION_HURRY] = "Hurry",
    [ACTION_SHOW_ME] = "Show me",
    [ACTION_TOUCH] = "Touch the water",
    [ACTION_GRAB] = "Pick up a thing",
    [ACTION_LIFT] = "Lift it",
    [ACTION_THROW] = "Throw it",
    [ACTION_SPAWN] = "Drop in another",
    [ACTION_LOOK] = "Look around",
    [ACTION_ZOOM] = "Zoom",
    [ACTION_MOVE] = "Move free camera",
    [ACTION_SLOW_MOTION] = "Slow motion",
    [ACTION_NEXT_CAMERA] = "Next camera",
    [ACTION_NEXT_SCENE] = "Switch scene",
    [ACTION_NEXT_WEATHER] = "Change weather",
    [ACTION_PREVIOUS_PICTURE] = "Previous picture",
    [ACTION_NEXT_PICTURE] = "Next picture",
    [ACTION_PAUSE] = "Pause",
    [ACTION_STEP] = "One tick",
    [ACTION_FLATTEN] = "Flatten the water",
    [ACTION_WATER_MODEL] = "Water model",
    [ACTION_WATER_LIGHT] = "Water light",
    [ACTION_RESET] = "Reset the range",
    [ACTION_TURN_MODEL] = "Turn your model",
    [ACTION_OPEN_FILES] = "Your own photos or model",
    [ACTION_MENU] = "Menu",
    [ACTION_FULLSCREEN] = "Fullscreen",
    [ACTION_SCREENSHOT] = "Screenshot",
    [ACTION_HELP] = "Help",
    [ACTION_QUIT] = "Quit",
};

const char *caption_of(Action action, const UiState *state) {
    const Offer *offer = state->offer;
    if (!offer->actions[action] || !state->labels->text[state->scheme][action][0]) return NULL;
    return offer->captions[action] ? offer->captions[action] : captions[action];
}

const char *caption_of_camera(CameraMode mode) {
    static const char *const names[CAMERA_MODE_COUNT] = {
        [CAMERA_OVERVIEW] = "Overview",      [CAMERA_FOLLOW] = "Follow the missile",
        [CAMERA_TARGET] = "From the target", [CAMERA_FREE] = "Free",
        [CAMERA_UNDERWATER] = "Underwater",
    };
    return names[mode];
}

const char *caption_of_body(BodyKind kind) {
    static const char *const names[LOOSE_KIND_COUNT] = {
        [BODY_BOX] = "Box",       [BODY_BALL] = "Ball",        [BODY_PLANK] = "Plank",
        [BODY_BARREL] = "Barrel", [BODY_DUCK] = "Rubber duck", [BODY_BOAT] = "Toy boat",
        [BODY_VASE] = "Vase",
    };
    return names[kind];
}

const char *caption_of_value(Setting setting, double value, char text[SETTING_TEXT_CAPACITY]) {
    setting_format(setting, value, text);
    text[0] = (char)toupper((unsigned char)text[0]);
    if (setting_table[setting].choices || isalpha((unsigned char)text[0])) return text;
    int minutes = (int)lround(value * 60);
    if (setting == SETTING_TIME_OF_DAY)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%02d:%02d", minutes / 60, minutes % 60);
    else if (setting == SETTING_VOLUME)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%.0f%%", value);
    else if (setting == SETTING_RENDER_SCALE)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%.0f%%", 100 * value);
    else if (setting == SETTING_LOOK_SENSITIVITY)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%.3g×", value);
    else if (setting_table[setting].kind == KIND_NUMBER)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%.4g", value);
    return text;
}

const char *caption_of_player(int player) {
    static const char *const names[PLAYER_CAPACITY] = {"Player 1", "Player 2", "Player 3",
                                                       "Player 4"};
    return names[player];
}
