/* The Gamepad API, whose "standard" layout names buttons by position, as we do. */
#include "platform/gamepads.h"

#include "platform/web/page.h"

#include <emscripten.h>

enum { AXIS_COUNT = 4, STANDARD_BUTTON_COUNT = 16 };

typedef struct {
    float axes[AXIS_COUNT]; /* with y down */
    float buttons[STANDARD_BUTTON_COUNT];
} Reading;

// clang-format off
EM_JS(void, pads_js_read, (Reading *reading), { HEAPF32.set(Module.gamepads.read(), reading >> 2); })
EM_JS(PadFamily, pads_js_family, (void), { return Module.gamepads.family(); })
EM_JS(void, pads_js_rumble, (float heavy, float light, int milliseconds), {
    Module.gamepads.rumble(heavy, light, milliseconds);
})

static const int standard_buttons[PAD_BUTTON_COUNT] = {
    [PAD_SOUTH] = 0, [PAD_EAST] = 1, [PAD_WEST] = 2, [PAD_NORTH] = 3,
    [PAD_LEFT_SHOULDER] = 4, [PAD_RIGHT_SHOULDER] = 5, [PAD_LEFT_TRIGGER] = 6, [PAD_RIGHT_TRIGGER] = 7,
    [PAD_BACK] = 8, [PAD_START] = 9, [PAD_RIGHT_STICK] = 11,
    [PAD_UP] = 12, [PAD_DOWN] = 13, [PAD_LEFT] = 14, [PAD_RIGHT] = 15,
};
// clang-format on

static PadState state; /* as last polled */

void pads_start(Pads *pads) {
    pads->started = true;
}

void pads_stop(Pads *pads) {
    pads->started = false;
}

bool pads_poll(Pads *pads, PadButton *button) {
    Reading reading = {0};
    if (pads->started) pads_js_read(&reading);
    state.left = stick_from_axes(reading.axes[0], -reading.axes[1]);
    state.right = stick_from_axes(reading.axes[2], -reading.axes[3]);
    for (*button = 0; *button < PAD_BUTTON_COUNT; ++*button) {
        bool *held = &state.held[*button], was_held = *held;
        *held = trigger_is_pulled(reading.buttons[standard_buttons[*button]], was_held);
        if (*held && !was_held) return true;
    }
    return false;
}

PadState pads_read(Pads *pads) {
    (void)pads;
    return state;
}

PadFamily pads_family(const Pads *pads) {
    (void)pads;
    return pads_js_family();
}

void pads_rumble(const Pads *pads, float heavy, float light, int milliseconds) {
    (void)pads;
    pads_js_rumble(heavy, light, milliseconds);
}
