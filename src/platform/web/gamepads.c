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
EM_JS(int, pads_js_list, (void), { return Module.gamepads.list(); })
EM_JS(bool, pads_js_read, (int slot, Reading *reading), {
    var values = Module.gamepads.read(slot);
    if (values) HEAPF32.set(values, reading >> 2);
    return !!values;
})
EM_JS(PadFamily, pads_js_family, (int slot), { return Module.gamepads.family(slot); })
EM_JS(void, pads_js_rumble, (int slot, float heavy, float light, int milliseconds), {
    Module.gamepads.rumble(slot, heavy, light, milliseconds);
})

static const int standard_buttons[PAD_BUTTON_COUNT] = {
    [PAD_SOUTH] = 0, [PAD_EAST] = 1, [PAD_WEST] = 2, [PAD_NORTH] = 3,
    [PAD_LEFT_SHOULDER] = 4, [PAD_RIGHT_SHOULDER] = 5,
    [PAD_LEFT_TRIGGER] = 6, [PAD_RIGHT_TRIGGER] = 7,
    [PAD_BACK] = 8, [PAD_START] = 9, [PAD_RIGHT_STICK] = 11,
    [PAD_UP] = 12, [PAD_DOWN] = 13, [PAD_LEFT] = 14, [PAD_RIGHT] = 15,
};
// clang-format on

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the name is SDL's */
static struct _SDL_GameController {
    PadState state; /* as last polled */
} controllers[PAD_CAPACITY];

void pads_start(Pads *pads) {
    pads->started = true;
}

void pads_stop(Pads *pads) {
    pads->started = false;
}

static bool poll_slot(Pads *pads, int slot, bool may_be_there, PadButton *button) {
    Reading reading = {0};
    bool is_there = may_be_there && pads_js_read(slot, &reading);
    pads->pads[slot].controller = is_there ? &controllers[slot] : NULL;
    PadState *state = &controllers[slot].state;
    state->left = stick_from_axes(reading.axes[0], -reading.axes[1]);
    state->right = stick_from_axes(reading.axes[2], -reading.axes[3]);
    if (stick_is_pushed(state->left)) pads->latest = slot;
    for (*button = 0; *button < PAD_BUTTON_COUNT; ++*button) {
        bool *held = &state->held[*button], was_held = *held;
        *held = trigger_is_pulled(reading.buttons[standard_buttons[*button]], was_held);
        if (!*held || was_held) continue;
        pads->latest = slot;
        return true;
    }
    return false;
}

bool pads_poll(Pads *pads, PadButton *button) {
    int count = pads->started ? pads_js_list() : 0;
    for (int slot = 0; slot < PAD_CAPACITY; slot++)
        if (poll_slot(pads, slot, slot < count, button)) return true;
    return false;
}

static Stick stronger(Stick a, Stick b) {
    return hypotf(a.x, a.y) > hypotf(b.x, b.y) ? a : b;
}

PadState pads_read(Pads *pads) {
    PadState all = {0};
    for (int slot = 0; slot < PAD_CAPACITY; slot++) {
        PadState one = pads_read_one(pads, slot);
        all.left = stronger(all.left, one.left);
        all.right = stronger(all.right, one.right);
        for (int i = 0; i < PAD_BUTTON_COUNT; i++) all.held[i] |= one.held[i];
    }
    return all;
}

PadState pads_read_one(Pads *pads, int slot) {
    return pads->pads[slot].controller ? pads->pads[slot].controller->state : (PadState){0};
}

PadFamily pads_family(const Pads *pads) {
    return pads->pads[pads->latest].controller ? pads_js_family(pads->latest) : PAD_XBOX;
}

void pads_rumble(const Pads *pads, float heavy, float light, int milliseconds) {
    if (pads->pads[pads->latest].controller)
        pads_js_rumble(pads->latest, heavy, light, milliseconds);
}
