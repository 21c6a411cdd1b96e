/* When a row of the menu, or a control in the help, makes sense. */
#pragma once

#include "ui/ui.h"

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
