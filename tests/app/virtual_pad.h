/* Gamepads that SDL takes for real ones. Each call is followed by a frame of the player's. */
#pragma once

#include "app/player.h"

typedef struct {
    SDL_Joystick *joystick; /* NULL while unplugged */
    int rumbles;
    Uint16 heaviest_rumble;
} VirtualPad;

/* It must not be moved while it is plugged in. Ids of 0 give a pad of no known make. */
void virtual_pad_plug(VirtualPad *pad, Uint16 vendor, Uint16 product);
void virtual_pad_unplug(VirtualPad *pad);

void virtual_pad_hold(const VirtualPad *pad, SDL_GameControllerButton button, bool held);
void virtual_pad_tap(const VirtualPad *pad, SDL_GameControllerButton button);
/* From -1 to 1 with y up. */
void virtual_pad_stick(const VirtualPad *pad, SDL_GameControllerAxis x_axis, float x, float y);
/* From 0 to 1. */
void virtual_pad_trigger(const VirtualPad *pad, SDL_GameControllerAxis axis, float pull);
