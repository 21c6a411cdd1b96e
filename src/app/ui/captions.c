#include "app/ui/captions.h"

typedef enum { EVERYWHERE, ON_RANGE, WITH_SLIDES, NOT_IN_KIOSK } Place;

static const struct {
    const char *text;
    Place place;
} captions[ACTION_COUNT] = {
    [ACTION_AIM] = {"Aim", EVERYWHERE},
    [ACTION_FIRE] = {"Fire", ON_RANGE},
    [ACTION_TOUCH] = {"Touch the water", EVERYWHERE},
    [ACTION_LOOK] = {"Look around", ON_RANGE},
    [ACTION_ZOOM] = {"Zoom", ON_RANGE},
    [ACTION_MOVE] = {"Move free camera", ON_RANGE},
    [ACTION_SLOW_MOTION] = {"Slow motion", EVERYWHERE},
    [ACTION_NEXT_CAMERA] = {"Next camera", ON_RANGE},
    [ACTION_NEXT_SCENE] = {"Switch scene", EVERYWHERE},
    [ACTION_NEXT_WEATHER] = {"Change weather", EVERYWHERE},
    [ACTION_PREVIOUS_PICTURE] = {"Previous picture", WITH_SLIDES},
    [ACTION_NEXT_PICTURE] = {"Next picture", WITH_SLIDES},
    [ACTION_PAUSE] = {"Pause", EVERYWHERE},
    [ACTION_STEP] = {"One tick", EVERYWHERE},
    [ACTION_FLATTEN] = {"Flatten the water", EVERYWHERE},
    [ACTION_WATER_MODEL] = {"Water model", EVERYWHERE},
    [ACTION_WATER_LIGHT] = {"Water light", EVERYWHERE},
    [ACTION_RESET] = {"Reset the range", ON_RANGE},
    [ACTION_MENU] = {"Menu", EVERYWHERE},
    [ACTION_FULLSCREEN] = {"Fullscreen", NOT_IN_KIOSK},
    [ACTION_SCREENSHOT] = {"Screenshot", NOT_IN_KIOSK},
    [ACTION_HELP] = {"Help", EVERYWHERE},
    [ACTION_QUIT] = {"Quit", NOT_IN_KIOSK},
};

const char *caption_of(Action action, const UiState *state) {
    bool on_range = state->world->settings.scene == SCENE_RANGE;
    Place place = captions[action].place;
    if (!state->labels->text[state->device][action][0]) return NULL;
    if (place == ON_RANGE && !on_range) return NULL;
    if (place == WITH_SLIDES && (on_range || !state->slide_show)) return NULL;
    if (place == NOT_IN_KIOSK && state->kiosk) return NULL;
    return action == ACTION_AIM && !on_range ? "Move the finger" : captions[action].text;
}
