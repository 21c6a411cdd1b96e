/* A newcomer's first few controls. Each is ticked once tried, and then they all fade. */
#pragma once

#include "app/ui/ui.h"

/* All zeros shows nothing. */
typedef struct {
    float age, life;
    bool tried[ACTION_COUNT];
} Hints;

void hints_start(Hints *hints);
bool hints_showing(const Hints *hints);
void hints_advance(Hints *hints, const UiState *state, float seconds);
/* At the left, standing on `bottom`. */
void hints_paint(DrawList *list, const Hints *hints, const UiState *state, float bottom);
