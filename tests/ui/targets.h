/* Finds what can be clicked, from the layout that the Ui paints by. */
#pragma once

#include "ui/ui_private.h"

/* A setting is named as its option is. */
typedef struct {
    const char *name;
    vec2s position; /* a click here chooses it, or moves a setting on */
    bool has_focus; /* ACTION_ACCEPT, ACTION_LEFT and ACTION_RIGHT go to it */
} UiTarget;

/* False once `index` is past the last. */
bool ui_target(const Ui *ui, int index, UiTarget *target);
