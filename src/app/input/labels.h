/* What to call each control, in the words printed on the player's own keys and buttons. */
#pragma once

#include "app/input/action.h"

enum { LABEL_SIZE = 48 };

/* UTF-8, such as "Z Q S D A E" on a French keyboard or "R2, Cross" on a PlayStation pad. A label is
 * empty where a device has no control for the action, which is then in the menu. */
typedef struct {
    char text[DEVICE_COUNT][ACTION_COUNT][LABEL_SIZE];
} Labels;
