/* What actions, cameras and the values of settings are called on screen, and when they apply. */
#pragma once

#include "ui/ui.h"

/* When a row of the menu, or a control in the help, makes sense. */
typedef enum {
    ALWAYS,
    NOT_IN_KIOSK,
    IN_ROUND,
    NOT_IN_ROUND,
    IN_REPLAY,
    WITH_REPLAY,
    ON_RANGE,
    WITH_SLIDES,
    WITH_OWN_MODEL,
    WITH_OWN_FILES,
} Condition;

bool condition_holds(Condition condition, const UiState *state);

/* NULL where the action does nothing in this scene, or the device in hand has no control for it. */
const char *caption_of(Action action, const UiState *state);
const char *caption_of_camera(CameraMode mode);
/* Returns `text`. */
const char *caption_of_value(Setting setting, double value, char text[SETTING_TEXT_CAPACITY]);
