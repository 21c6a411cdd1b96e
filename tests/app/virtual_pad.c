#include "app/virtual_pad.h"

static int SDLCALL feel_rumble(void *context, Uint16 heavy, Uint16 light) {
    VirtualPad *pad = context;
    pad->rumbles += heavy > 0 || light > 0;
    pad->heaviest_rumble = SDL_max(pad->heaviest_rumble, heavy);
    return 0;
}

void virtual_pad_plug(VirtualPad *pad, Uint16 vendor, Uint16 product) {
    SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    .naxes = SDL_CONTROLLER_AXIS_MAX,
                                    .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                    .vendor_id = vendor,
                                    .product_id = product,
                                    .userdata = pad,
                                    .Rumble = feel_rumble};
    *pad = (VirtualPad){.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc))};
    assert_non_null(pad->joystick);
    SDL_JoystickSetVirtualAxis(pad->joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    virtual_pad_trigger(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
}

void virtual_pad_unplug(VirtualPad *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad->joystick))
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    SDL_JoystickClose(pad->joystick);
    pad->joystick = NULL;
    player_frame();
}

void virtual_pad_hold(const VirtualPad *pad, SDL_GameControllerButton button, bool held) {
    SDL_JoystickSetVirtualButton(pad->joystick, button, held);
    player_frame();
}

void virtual_pad_tap(const VirtualPad *pad, SDL_GameControllerButton button) {
    virtual_pad_hold(pad, button, true);
    virtual_pad_hold(pad, button, false);
}

void virtual_pad_stick(const VirtualPad *pad, SDL_GameControllerAxis x_axis, float x, float y) {
    SDL_JoystickSetVirtualAxis(pad->joystick, x_axis, (Sint16)(x * INT16_MAX));
    SDL_JoystickSetVirtualAxis(pad->joystick, x_axis + 1, (Sint16)(-y * INT16_MAX));
    player_frame();
}

void virtual_pad_trigger(const VirtualPad *pad, SDL_GameControllerAxis axis, float pull) {
    SDL_JoystickSetVirtualAxis(pad->joystick, axis, (Sint16)(pull * UINT16_MAX + INT16_MIN));
    player_frame();
}
