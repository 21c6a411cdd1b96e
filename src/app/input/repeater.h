/* Gives a gamepad what a keyboard has by itself: a direction that repeats while it is held. */
#pragma once

#include "platform/gamepads.h"
#include "ui/action.h"

/* All zeros is nothing held. */
typedef struct {
    Action held;
    float seconds_left;
} Repeater;

/* A direction that is due, or ACTION_NONE. The d-pad's first press is an event, and is not given
 * again here; the stick's first push is. */
Action repeater_update(Repeater *repeater, const PadState *pad, float seconds);
