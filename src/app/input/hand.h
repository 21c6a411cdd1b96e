/* Picking up a loose body, dragging, lifting and throwing it, and dropping in more. The world knows
 * only of a spring that pulls the held body to a point; this decides where that point is. */
#pragma once

#include "platform/loop.h"
#include "sim/body.h"
#include "ui/action.h"

/* There is one for all devices. All zeros is empty. */
typedef struct {
    uint32_t body;
    ControlScheme scheme; /* of the device that holds it */
    int64_t finger;       /* on a touch screen, the one that does */
    vec2s point, first_point;
    float seconds_unmoved; /* since the press; negative once it has moved */

    float plane;  /* the height of the level plane over which a pointer moves it */
    vec3s offset; /* from the pointer to the body's centre, so that picking up moves nothing */
    vec3s place, velocity; /* over that plane */
    float lift;            /* metres */
    vec3s pull;            /* as last sent */

    bool is_released;
    int swing_ticks; /* left of a throw, whose velocity is then `velocity` */
} Hand;

/* Until it is released; a throw keeps the body for a moment longer. */
bool hand_holds(const Hand *hand, ControlScheme scheme);
/* Whether there is a body, the mode allows it, and the hand is free. */
bool hand_can_grab(const App *app, uint32_t body);
/* With the device in use. `point` is in the window; a gamepad points with its aim instead. */
bool hand_grab(App *app, uint32_t body, vec2s point);
void hand_lift(Hand *hand, float metres);
/* It drops the body or, in a flick, throws it. */
void hand_release(Hand *hand);
/* At once, and with no throw. */
void hand_let_go(App *app);

/* Once a frame, to follow the pointer. */
void hand_update(App *app, float seconds);
/* Before each tick, so that neither a throw nor a replay's length depends on the frame rate. */
void hand_step(App *app);

/* The kind that the next of these two drops in. Each moves on to another. */
BodyKind hand_next_kind(const App *app);
void hand_spawn_over(App *app, vec3s place);
/* For the menu, where nothing is pointed at. */
void hand_spawn_in_view(App *app);
