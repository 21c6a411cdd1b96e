/* What help and hints call each action. */
#pragma once

#include "app/ui/ui.h"

/* NULL where the action does nothing in this scene, or the device in hand has no control for it. */
const char *caption_of(Action action, const UiState *state);
