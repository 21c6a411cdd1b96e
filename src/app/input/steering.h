/* What goes on for as long as a key, a button or a stick is held. */
#pragma once

#include "app/input/bindings.h"
#include "app/input/hand.h"

typedef struct {
    bool keys[SDL_NUM_SCANCODES];
    vec2s cursor; /* the gamepad's finger in the picture scene, from 0 to 1 */
    Stroke stroke;
    /* From a press that was meant for the game, so not from the one that closes a menu. */
    bool slow_button;
    bool slowed;
} Steering;

/* Once a frame, `seconds` of the viewer's time after the last. */
void steering_update(Steering *steering, Game *game, const PadState *pad, float seconds);
/* Lets go of everything, when a menu opens or the window loses the focus. */
void steering_release(Steering *steering, Game *game);

/* Once a frame while a gamepad is in hand: with the free camera, it aims at the view's centre. */
void steering_aim(const Steering *steering, Game *game);
/* The gamepad's buttons, which act where its stick has aimed. */
void steering_fire(const Steering *steering, Game *game);
void steering_touch(Steering *steering, Game *game);

/* For the mouse too. Turns are in radians, before the player's sensitivity and inversion. */
void steering_turn(Game *game, float right, float up);
void steering_zoom(Game *game, float notches);
