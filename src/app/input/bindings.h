/* Which key or button does what. Keys go by position, so W A S D is a cross on any layout. */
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

/* A mode's own keys and buttons come before those that are common to all. */
typedef enum { BINDINGS_COMMON, BINDINGS_FREE_PLAY, BINDINGS_LEVEL } BindingSet;

/* The action that a press asks for, or ACTION_NONE. In a menu, navigation comes first. */
Action bindings_action(const InputEvent *event, BindingSet set, bool in_menu);

/* Needs a window, from which the keyboard's layout comes. */
void bindings_label(Labels *labels, PadFamily family);

/* --- Gives a gamepad what a keyboard has by itself: a direction that repeats while it is held. */

/* All zeros is nothing held. */
typedef struct {
    Action held;
    float seconds_left;
} PadRepeat;

/* A direction that is due, or ACTION_NONE. The d-pad's first press is an event, and is not given
 * again here; the stick's first push is. */
Action pad_repeat_update(PadRepeat *repeat, const PadState *pad, float seconds);
