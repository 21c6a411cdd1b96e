#include "platform/gamepads.h"

#include <SDL.h>
#include <math.h>

static const SDL_GameControllerButton sdl_buttons[PAD_LEFT_TRIGGER] = {
    [PAD_SOUTH] = SDL_CONTROLLER_BUTTON_A,
    [PAD_EAST] = SDL_CONTROLLER_BUTTON_B,
    [PAD_WEST] = SDL_CONTROLLER_BUTTON_X,
    [PAD_NORTH] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_RIGHT_STICK] = SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

void pads_start(Pads *pads) {
    /* Otherwise SDL's "A" is the east button of a Nintendo pad. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    /* Pads that are already plugged in are announced like any other. */
    pads->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

static void unplug(Pad *pad) {
    if (pad->controller) SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
}

void pads_stop(Pads *pads) {
    for (int i = 0; i < PAD_CAPACITY; i++) unplug(&pads->pads[i]);
    if (pads->started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    pads->started = false;
}

/* -1 if it is not there. NULL finds a free slot. */
static int slot_of(const Pads *pads, const SDL_GameController *controller) {
    for (int i = 0; i < PAD_CAPACITY; i++)
        if (pads->pads[i].controller == controller) return i;
    return -1;
}

static int slot_of_instance(const Pads *pads, SDL_JoystickID instance) {
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    return controller ? slot_of(pads, controller) : -1;
}

/* An "added" event's index is stale if another pad has come or gone since, so try every one. */
static void open_new_pads(Pads *pads) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        int slot = slot_of(pads, NULL);
        bool known = slot_of_instance(pads, SDL_JoystickGetDeviceInstanceID(index)) >= 0;
        if (slot >= 0 && !known && SDL_IsGameController(index))
            pads->pads[slot].controller = SDL_GameControllerOpen(index);
    }
}

static bool press_button(Pads *pads, const SDL_ControllerButtonEvent *event, PadButton *button) {
    int slot = slot_of_instance(pads, event->which);
    for (int i = 0; i < PAD_LEFT_TRIGGER && slot >= 0; i++) {
        if (sdl_buttons[i] != event->button) continue;
        pads->latest = slot;
        *button = (PadButton)i;
        return true;
    }
    return false;
}

static bool move_trigger(Pads *pads, const SDL_ControllerAxisEvent *event, PadButton *button) {
    int slot = slot_of_instance(pads, event->which);
    int side = event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (slot < 0 || side < 0 || side > 1) return false;
    bool *pulled = &pads->pads[slot].pulled[side], was_pulled = *pulled;
    float travel = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    *pulled = trigger_is_pulled(travel, was_pulled);
    if (was_pulled || !*pulled) return false;
    pads->latest = slot;
    *button = (PadButton)(PAD_LEFT_TRIGGER + side);
    return true;
}

bool pads_handle(Pads *pads, const SDL_Event *event, PadButton *button) {
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN: return press_button(pads, &event->cbutton, button);
    case SDL_CONTROLLERAXISMOTION: return move_trigger(pads, &event->caxis, button);
    case SDL_CONTROLLERDEVICEADDED: open_new_pads(pads); return false;
    case SDL_CONTROLLERDEVICEREMOVED: {
        int slot = slot_of_instance(pads, event->cdevice.which);
        if (slot >= 0) unplug(&pads->pads[slot]);
        return false;
    }
    default: return false;
    }
}

/* Replaces `strongest` if this stick is pushed further, and says whether it did. */
static bool read_stick(SDL_GameController *controller, SDL_GameControllerAxis x_axis,
                       SDL_GameControllerAxis y_axis, Stick *strongest) {
    float x = (float)SDL_GameControllerGetAxis(controller, x_axis) / SDL_JOYSTICK_AXIS_MAX;
    float y = (float)-SDL_GameControllerGetAxis(controller, y_axis) / SDL_JOYSTICK_AXIS_MAX;
    Stick stick = stick_from_axes(x, y);
    if (hypotf(stick.x, stick.y) <= hypotf(strongest->x, strongest->y)) return false;
    *strongest = stick;
    return true;
}

static PadState read_slots(Pads *pads, int first, int count) {
    PadState state = {0};
    for (int slot = first; slot < first + count; slot++) {
        const Pad *pad = &pads->pads[slot];
        SDL_GameController *controller = pad->controller;
        if (!controller || !SDL_GameControllerGetAttached(controller)) continue;
        if (read_stick(controller, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY,
                       &state.left))
            pads->latest = slot;
        read_stick(controller, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY,
                   &state.right);
        for (int i = 0; i < PAD_LEFT_TRIGGER; i++)
            state.held[i] |= SDL_GameControllerGetButton(controller, sdl_buttons[i]);
        state.held[PAD_LEFT_TRIGGER] |= pad->pulled[0];
        state.held[PAD_RIGHT_TRIGGER] |= pad->pulled[1];
    }
    return state;
}

PadState pads_read(Pads *pads) {
    return read_slots(pads, 0, PAD_CAPACITY);
}

PadState pads_read_one(Pads *pads, int slot) {
    return read_slots(pads, slot, 1);
}

PadFamily pads_family(const Pads *pads) {
    SDL_GameController *controller = pads->pads[pads->latest].controller;
    switch (controller ? SDL_GameControllerGetType(controller) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PAD_NINTENDO;
    default: return PAD_XBOX;
    }
}

void pads_rumble(const Pads *pads, float heavy, float light, int milliseconds) {
    SDL_GameController *controller = pads->pads[pads->latest].controller;
    if (!controller) return;
    SDL_GameControllerRumble(controller, (Uint16)(heavy * UINT16_MAX), (Uint16)(light * UINT16_MAX),
                             (Uint32)milliseconds);
}
