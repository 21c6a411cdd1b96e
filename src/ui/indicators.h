/* The small things that stay up during play. */
#pragma once

#include "ui/ui.h"

#define MENU_BUTTON ((Box){16, 16, 42, 42})

/* A word or two in the middle, with its top at `y`. Both return the y below what they drew. */
float indicator_paint(DrawList *list, float y, Colour colour, const char *text);
/* Paused, slow motion and replay. */
float indicators_paint_status(DrawList *list, float y, const UiState *state);

/* Tells whoever watches the demo that they can play. */
void indicators_paint_invitation(DrawList *list, float age, float life);
void indicators_paint_menu_button(DrawList *list, bool hovered);
void indicators_paint_cursor(DrawList *list, vec2s position);
