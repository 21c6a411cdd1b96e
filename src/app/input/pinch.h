/* Two fingers that turn and zoom the camera. */
#pragma once

#include "platform/loop.h"

#include <cglm/types-struct.h>

typedef enum {
    PINCH_NONE,
    PINCH_POSSIBLE, /* one finger is down, and may be joined */
    PINCH_ON,
    PINCH_OVER, /* one has lifted, and the other does nothing until it does too */
} PinchPhase;

typedef struct {
    PinchPhase phase;
    int64_t fingers[2];
    vec2s points[2];
    float seconds; /* since the first came down */
    /* A press that would fire waits a moment, in case it is the start of a pinch. */
    bool has_press;
    vec2s press;
} Pinch;

/* True if the finger is one of a pinch, and so is not for the mode. */
bool pinch_take(App *app, const InputEvent *event);
/* For a finger that has just come down. True if its press will be made later, or never. */
bool pinch_delay_press(Pinch *pinch, const InputEvent *event);
void pinch_update(App *app, float seconds);
