/* Everything that the user does, as one stream of plain events. It needs an open window. */
#pragma once

#include "platform/gamepads.h"

#include <SDL_scancode.h>
#include <stdint.h>

typedef enum {
    INPUT_QUIT,               /* the window's close button, or the desktop shutting down */
    INPUT_EXPOSED,            /* the window must be drawn again */
    INPUT_FOCUS_LOST,         /* releases may go unseen from here on */
    INPUT_KEYMAP_CHANGED,     /* the keyboard has another layout */
    INPUT_FULLSCREEN_CHANGED, /* by a browser, which has the last word on that */
    INPUT_DROP_FILE,          /* dropped on the window */
    INPUT_DROP_COMPLETE,      /* after the last of the files that came together */
    INPUT_KEY,
    INPUT_MOUSE_MOVE,
    INPUT_MOUSE_BUTTON,
    INPUT_WHEEL,
    INPUT_FINGER, /* touching or leaving the screen */
    INPUT_FINGER_MOVE,
    INPUT_PAD_PRESS,
} InputEventType;

typedef enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* Command on macOS counts as Ctrl. */
typedef enum { MODIFIER_NONE, MODIFIER_CTRL, MODIFIER_ALT } Modifier;

typedef struct {
    InputEventType type;
    bool down; /* a key, a mouse button or a finger */
    /* The mouse or a finger, from 0 to 1 across the window from its top left, at any display
     * scale. A drag may go beyond. */
    float x, y;
    struct SDL_Window *window; /* which that is; NULL if it is not known */
    bool at_rest; /* the mouse has not been moved yet: the window has only appeared under it */

    SDL_Scancode key; /* by position */
    int32_t letter;   /* what the key says on this layout, in lower case */
    Modifier modifier;
    bool repeat;

    MouseButton mouse_button;
    float notches; /* of the wheel, away from the user */
    int64_t finger;
    PadButton pad_button;
    const char *path; /* lasts until the next poll */
} InputEvent;

typedef struct {
    Pads pads; /* they take part once they are started */
    char *dropped_path;
    bool drop_ended; /* and that is yet to be reported */
    bool mouse_at_rest;
    int rest_x, rest_y; /* on the desktop */
} Devices;

void devices_open(Devices *devices);
/* False once nothing is waiting. */
bool devices_poll(Devices *devices, InputEvent *event);
void devices_close(Devices *devices);
/* Where CAN_CHOOSE_FILES: opens a dialog, whose files arrive as if they had been dropped. */
void devices_choose_files(void);

/* What is printed on the key in that position, as UTF-8; empty if a browser keeps that key for
 * itself. It lasts until the next call. */
const char *devices_key_name(SDL_Scancode key);
