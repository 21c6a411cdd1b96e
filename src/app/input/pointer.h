/* The mouse and the touch screen, where they point at the game and not at the menu. */
#pragma once

#include "app/input/hand.h"
#include "platform/input.h"

enum { FINGER_CAPACITY = 20 };

typedef struct {
    int64_t id;
    Stroke stroke;
} Finger;

typedef struct {
    vec2s mouse; /* from 0 to 1 across the window */
    bool looking;
    Stroke mouse_stroke;
    Finger fingers[FINGER_CAPACITY];
    /* The marker stays under the mouse as the view moves, until something else takes aim. */
    bool aiming;
    vec3s aimed;
    /* A camera that follows a shot slides the range from under a resting mouse. Until the player
     * moves either, the mouse goes on meaning what it last fired at. */
    struct {
        bool held;
        Pick pick;
        vec2s mouse;
        CameraMode camera;
    } last_shot;
} Pointer;

void pointer_handle(Pointer *pointer, Game *game, const DeviceEvent *event);
/* Once a frame, and before firing. */
void pointer_aim(Pointer *pointer, Game *game);
void pointer_fire(Pointer *pointer, Game *game);
/* Lets go of everything, when a menu opens or the window loses the focus. */
void pointer_release(Pointer *pointer);
