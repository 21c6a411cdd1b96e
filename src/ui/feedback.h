/* Says what a shortcut did, where the picture alone would not: "Weather: Storm". */
#pragma once

#include "ui/messages.h"
#include "ui/ui.h"

/* All zeros awaits nothing. */
typedef struct {
    bool waiting;
    Setting subject; /* SETTING_COUNT stands for the camera */
    double before;
} Feedback;

/* Call it before the game has acted. */
void feedback_await(Feedback *feedback, Action action, const UiState *state);
void feedback_update(Feedback *feedback, Messages *messages, const UiState *state);
