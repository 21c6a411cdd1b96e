#include "ui/captions.h"

#include <ctype.h>
#include <stdio.h>

bool condition_holds(Condition condition, const UiState *state) {
    bool in_round = state->world->round.phase == ROUND_PLAYING;
    bool on_range = state->world->settings.scene == SCENE_RANGE;
    switch (condition) {
    case NOT_IN_KIOSK: return !state->kiosk;
    case IN_ROUND: return in_round && !state->replaying;
    case IN_REPLAY: return in_round && state->replaying;
    case NOT_IN_ROUND: return !in_round;
    case WITH_REPLAY: return state->has_replay;
    case ON_RANGE: return on_range;
    case WITH_SLIDES: return state->slide_show && !on_range;
    case WITH_OWN_MODEL: return state->own_model && on_range;
    case WITH_OWN_FILES: return (state->own_model || state->own_pictures) && !state->kiosk;
    default: return true;
    }
}

static const struct {
    const char *text;
    Condition condition;
} captions[ACTION_COUNT] = {
    [ACTION_AIM] = {"Aim", ALWAYS},
    [ACTION_FIRE] = {"Fire", ON_RANGE},
    [ACTION_TOUCH] = {"Touch the water", ALWAYS},
    [ACTION_LOOK] = {"Look around", ON_RANGE},
    [ACTION_ZOOM] = {"Zoom", ON_RANGE},
    [ACTION_MOVE] = {"Move free camera", ON_RANGE},
    [ACTION_SLOW_MOTION] = {"Slow motion", ALWAYS},
    [ACTION_NEXT_CAMERA] = {"Next camera", ON_RANGE},
    [ACTION_NEXT_SCENE] = {"Switch scene", ALWAYS},
    [ACTION_NEXT_WEATHER] = {"Change weather", ALWAYS},
    [ACTION_PREVIOUS_PICTURE] = {"Previous picture", WITH_SLIDES},
    [ACTION_NEXT_PICTURE] = {"Next picture", WITH_SLIDES},
    [ACTION_PAUSE] = {"Pause", ALWAYS},
    [ACTION_STEP] = {"One tick", ALWAYS},
    [ACTION_FLATTEN] = {"Flatten the water", ALWAYS},
    [ACTION_WATER_MODEL] = {"Water model", ALWAYS},
    [ACTION_WATER_LIGHT] = {"Water light", ALWAYS},
    [ACTION_RESET] = {"Reset the range", ON_RANGE},
    [ACTION_TURN_MODEL] = {"Turn your model", WITH_OWN_MODEL},
    [ACTION_OPEN_FILES] = {"Your own photos or model", NOT_IN_KIOSK},
    [ACTION_MENU] = {"Menu", ALWAYS},
    [ACTION_FULLSCREEN] = {"Fullscreen", NOT_IN_KIOSK},
    [ACTION_SCREENSHOT] = {"Screenshot", NOT_IN_KIOSK},
    [ACTION_HELP] = {"Help", ALWAYS},
    [ACTION_QUIT] = {"Quit", NOT_IN_KIOSK},
};

const char *caption_of(Action action, const UiState *state) {
    if (!state->labels->text[state->device][action][0]) return NULL;
    if (!condition_holds(captions[action].condition, state)) return NULL;
    if (action == ACTION_AIM && !condition_holds(ON_RANGE, state)) return "Move the finger";
    /* A click both fires and touches, so say where. */
    bool is_free_play = state->world->round.phase == ROUND_NONE;
    return action == ACTION_FIRE && is_free_play ? "Fire at the target" : captions[action].text;
}

const char *caption_of_camera(CameraMode mode) {
    static const char *const names[CAMERA_MODE_COUNT] = {
        [CAMERA_OVERVIEW] = "Overview",
        [CAMERA_FOLLOW] = "Follow the missile",
        [CAMERA_TARGET] = "From the target",
        [CAMERA_FREE] = "Free",
    };
    return names[mode];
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
    else if (setting == SETTING_LOOK_SENSITIVITY)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%.3g×", value);
    else if (setting_table[setting].kind == KIND_NUMBER)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%.4g", value);
    return text;
}
