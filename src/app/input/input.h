/* The mouse, keys, fingers and gamepads. Each event goes to the menu if that is open, and else to
 * the mode's controls, which turn it into commands. input.c routes the events, pointer.c follows
 * the mouse and fingers, and controls.c the keys and gamepads. */
#pragma once

#include "app/input/bindings.h"
#include "app/input/hand.h"
#include "app/input/pick.h"
#include "app/input/pinch.h"
#include "platform/loop.h"
#include "ui/ui.h"

#define WINDOW_CENTRE ((vec2s){{0.5f, 0.5f}})

#define RADIANS_PER_WINDOW_HEIGHT 2.2f

enum { FINGER_CAPACITY = 20 };

/* A touch that is held and dragged. All zeros is lifted. */
typedef struct {
    bool down, wet;
    WaterUv spot; /* where it was last sent from, if wet */
} Stroke;

/* What the left button would do just now. */
typedef enum { CLICK_UNKNOWN, CLICK_DOES_NOTHING, CLICK_FIRES, CLICK_TOUCHES, CLICK_GRABS } Click;

typedef struct {
    vec2s point;
    Click click; /* unknown unless the mouse has the aim */
    vec3s under; /* the place that it points at */
    Stroke stroke;
    bool looking;
    /* The marker stays under the mouse as the view moves, until something else takes aim. */
    bool aiming;
    vec3s aimed;
    /* A camera that follows a shot slides the range from under a resting mouse. Until the player
     * moves either, the mouse goes on meaning what it last fired at. */
    struct {
        bool held;
        Pick pick;
        vec2s point;
        CameraMode camera;
    } last_shot;
} Mouse;

typedef struct {
    int64_t id;
    Stroke stroke;
} Finger;

/* A tap moves the aim a little, and a key that is held moves it faster and faster. */
typedef struct {
    vec2s taps; /* since the last frame */
    float seconds_held;
    vec2s travel; /* in this frame: metres to the right, and away */
} Arrows;

typedef struct {
    Devices devices;
    ControlScheme scheme; /* of the device last touched */
    Labels labels;
    PadFamily labelled_family;

    Mouse mouse;
    Finger fingers[FINGER_CAPACITY];
    Pinch pinch;
    bool keys[SDL_NUM_SCANCODES];
    Arrows arrows;
    vec2s cursor; /* the gamepad's finger on a picture */
    Stroke pad_stroke;
    Hand hand;
    uint32_t hovered_body; /* what a press would pick up, or 0 */
    uint32_t spawn_count;
    PadRepeat pad_repeat;
    /* From a press that was meant for the game, so not from the one that closes a menu. */
    bool slow_button;
    bool slowed;
    bool is_reserved;
    int owner; /* then, a pad's slot; or -1 for the mouse, the keys and the touch screen */
} Input;

void input_open(Input *input);
/* Once a frame, for what goes on as long as a key, a button or a stick is held. */
void input_update(App *app, Nanoseconds elapsed);
/* Of everything: when a menu opens, or the window loses the focus. */
void input_let_go(App *app);
/* Where players take turns, the device in use keeps the game to itself until it is shared again, or
 * unplugged. Any other can still open the menu and use it. */
void input_reserve(Input *input);
void input_share(Input *input);
void input_rumble(const App *app, const Event *event);

/* The buttons, which act where the device in hand is pointing. */
void input_fire(App *app);
void input_touch(App *app);
void input_spawn(App *app);

/* --- For the modes' controls */

/* What is under a point, as the player now sees it. */
Pick input_pick(const App *app, vec2s point);
/* Puts the stroke down, or drags it on. Over land it does nothing until it is back in the water. */
void input_stir(App *app, Stroke *stroke, const Pick *pick);
/* `weight` is 1 for a finger's touch. */
void input_drop(App *app, WaterUv at, float weight);
/* In radians, before the player's sensitivity and inversion. */
void input_turn(App *app, float right, float up);
void input_zoom(App *app, float notches);
/* 1 for the right shoulder button, and -1 for the left. */
float input_shoulders(const PadState *pad);
/* How far a stick moves something that it would move `full_amount` if pushed all the way. */
vec2s input_travel(Stick stick, float full_amount);

/* --- actions.c: what the player asks for by name, with a key, a button or the menu */

/* From a key or a button: the menu sees it first, and may turn it into a choice. */
void action_press(App *app, Action action);
void action_choose(App *app, UiChoice choice);
void action_do(App *app, Action action);
/* A change by the player, which is kept for the next run. */
void action_set(App *app, Setting setting, double value);
/* Closes any menu, and ends any pause or watching of the best round. */
void action_resume(App *app);
