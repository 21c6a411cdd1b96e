/* Which key or button does what. Keys are bound by position, so W A S D is a cross on any layout.
 */
#pragma once

#include "platform/input.h"
#include "ui/action.h"

typedef enum {
    MOVE_FORWARD,
    MOVE_LEFT,
    MOVE_BACK,
    MOVE_RIGHT,
    MOVE_DOWN,
    MOVE_UP,
    MOVE_KEY_COUNT
} MoveKey;

/* The free camera's. */
extern const SDL_Scancode move_keys[MOVE_KEY_COUNT];

/* The action that a press asks for, or ACTION_NONE. In a menu, navigation comes first. */
Action bindings_action(const DeviceEvent *event, bool in_menu);

/* Needs a window, from which the keyboard's layout comes. */
void bindings_label(Labels *labels, PadFamily family);
