/* A newcomer's first few controls. Each is ticked once tried, and then they all fade. */
#pragma once

#include "ui/ui.h"

/* All zeros shows nothing. */
typedef struct {
    float age, life;
    bool tried[ACTION_COUNT];
    vec2s cursor; /* where it was, since moving it sends no command */
} Hints;

void hints_start(Hints *hints);
void hints_notice(Hints *hints, const Command *command);
bool hints_showing(const Hints *hints);
/* These two are for while they are showing. */
void hints_advance(Hints *hints, const UiState *state, float seconds);
/* At the right, clear of the launcher, and standing on `bottom`. */
void hints_paint(DrawList *list, const Hints *hints, const UiState *state, float bottom);
