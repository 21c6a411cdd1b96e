#include "app/input/repeater.h"

#include <math.h>

#define FIRST_DELAY 0.4f
#define LATER_DELAY 0.09f
/* Apart, so that a stick held near the threshold does not flutter. */
#define STICK_PUSHED 0.5f
#define STICK_LET_GO 0.25f

static Action d_pad_direction(const PadState *pad) {
    for (int i = 0; i <= PAD_RIGHT - PAD_UP; i++)
        if (pad->held[PAD_UP + i]) return (Action)(ACTION_UP + i);
    return ACTION_NONE;
}

static Action stick_direction(Stick stick, float threshold) {
    if (hypotf(stick.x, stick.y) < threshold) return ACTION_NONE;
    if (fabsf(stick.x) > fabsf(stick.y)) return stick.x < 0 ? ACTION_LEFT : ACTION_RIGHT;
    return stick.y > 0 ? ACTION_UP : ACTION_DOWN;
}

Action repeater_update(Repeater *repeater, const PadState *pad, float seconds) {
    Action pressed = d_pad_direction(pad);
    float threshold = repeater->held == ACTION_NONE ? STICK_PUSHED : STICK_LET_GO;
    Action held = pressed != ACTION_NONE ? pressed : stick_direction(pad->left, threshold);
    if (held != repeater->held) {
        *repeater = (Repeater){held, FIRST_DELAY};
        return pressed == ACTION_NONE ? held : ACTION_NONE;
    }
    repeater->seconds_left -= seconds;
    if (repeater->seconds_left > 0) return ACTION_NONE;
    repeater->seconds_left = LATER_DELAY;
    return held;
}
