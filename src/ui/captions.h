/* What actions, cameras and the values of settings are called on screen. */
#pragma once

#include "ui/ui.h"

/* NULL where the action is not on offer, or the device in hand has no control for it. */
const char *caption_of(Action action, const UiState *state);
const char *caption_of_camera(CameraMode mode);
const char *caption_of_body(BodyKind kind);
/* Returns `text`. */
const char *caption_of_value(Setting setting, double value, char text[SETTING_TEXT_CAPACITY]);
/* Counted from 0. */
const char *caption_of_player(int player);
