/* Which screen is open, where its focus is, and what keys, buttons and the pointer do to it. */
#pragma once

#include "ui/layout.h"

typedef struct {
    const UiState *state;
    const DrawList *list; /* for the window's size, and to measure text */

    Screen screen;
    float age;      /* seconds since it opened */
    bool over_menu; /* going back returns to the menu... */
    int menu_focus; /* ...with this item in focus */
    int page;       /* of the menu */
    Layout layout;

    vec2s pointer;
    bool pressing;
    int pressed; /* the item on which the press began, or -1 */
    float wheel; /* the part of a notch not yet acted on */
} Navigator;

void navigator_open(Navigator *navigator, Screen screen);
/* Lays the screen out afresh, for the state as it is now. */
void navigator_arrange(Navigator *navigator);
/* False while a result is appearing, so that a last press of the trigger cannot dismiss it. */
bool navigator_is_listening(const Navigator *navigator);
/* The item under the pointer, or -1. */
int navigator_hovered(const Navigator *navigator);

UiChoice navigator_act(Navigator *navigator, Action action);
UiChoice navigator_point(Navigator *navigator, UiPointing pointing, vec2s point);
void navigator_scroll(Navigator *navigator, float notches);

/* How long a result waits, while the last shot is seen to land. */
#define RESULT_DELAY 0.7f
