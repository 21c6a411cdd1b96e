/* What input.c, pointer.c and controls.c ask of each other. */
#pragma once

#include "app/app.h"

/* An event of the mouse, its wheel or a finger. */
void pointer_event(App *app, const InputEvent *event);
/* These three go by where the mouse is, or by what it last fired at: see Mouse.last_shot. */
Pick pointer_pick(App *app);
void pointer_aim(App *app);
void pointer_fire(App *app);
Click pointer_click_at(const App *app, const Pick *pick);
PointerShape pointer_shape(const App *app);

void controls_aim(App *app, const Pick *pick);
void controls_note_key(App *app, const InputEvent *event);
/* Once a frame, while the mode has controls and no menu is open. */
void controls_update(App *app, PadState *pad, float seconds);
