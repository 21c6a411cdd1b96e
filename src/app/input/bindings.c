#include "app/input/bindings.h"

#include "base/array.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* SDL_SCANCODE_UNKNOWN and NO_BUTTON stand where a device has no control for an action. */
#define NO_BUTTON PAD_BUTTON_COUNT

typedef struct {
    Action action;
    SDL_Scancode key;
    PadButton button;
} Binding;

static const Binding play_bindings[] = {
    {ACTION_FIRE, SDL_SCANCODE_SPACE, PAD_RIGHT_TRIGGER},
    {ACTION_FIRE, SDL_SCANCODE_UNKNOWN, PAD_SOUTH},
    {ACTION_TOUCH, SDL_SCANCODE_UNKNOWN, PAD_LEFT_TRIGGER},
    {ACTION_TOUCH, SDL_SCANCODE_UNKNOWN, PAD_WEST},
    {ACTION_SPAWN, SDL_SCANCODE_N, PAD_RIGHT_STICK},
    {ACTION_NEXT_CAMERA, SDL_SCANCODE_C, PAD_NORTH},
    {ACTION_NEXT_SCENE, SDL_SCANCODE_TAB, PAD_UP},
    {ACTION_NEXT_WEATHER, SDL_SCANCODE_R, PAD_DOWN},
    {ACTION_PREVIOUS_PICTURE, SDL_SCANCODE_LEFT, PAD_LEFT},
    {ACTION_NEXT_PICTURE, SDL_SCANCODE_RIGHT, PAD_RIGHT},
    {ACTION_PAUSE, SDL_SCANCODE_P, PAD_BACK},
    {ACTION_STEP, SDL_SCANCODE_PERIOD, NO_BUTTON},
    {ACTION_SLOW_MOTION, SDL_SCANCODE_UNKNOWN, PAD_EAST},
    {ACTION_FLATTEN, SDL_SCANCODE_F, NO_BUTTON},
    {ACTION_WATER_MODEL, SDL_SCANCODE_M, NO_BUTTON},
    {ACTION_WATER_LIGHT, SDL_SCANCODE_L, NO_BUTTON},
    {ACTION_RESET, SDL_SCANCODE_BACKSPACE, NO_BUTTON},
    {ACTION_TURN_MODEL, SDL_SCANCODE_T, NO_BUTTON},
    {ACTION_START_ROUND, SDL_SCANCODE_G, NO_BUTTON},
    {ACTION_MENU, SDL_SCANCODE_ESCAPE, PAD_START},
    {ACTION_FULLSCREEN, SDL_SCANCODE_F11, NO_BUTTON},
    {ACTION_SCREENSHOT, SDL_SCANCODE_F12, NO_BUTTON},
    {ACTION_HELP, SDL_SCANCODE_F1, NO_BUTTON},
};

static const Binding free_play_bindings[] = {
    {ACTION_LEVELS, SDL_SCANCODE_RETURN, PAD_LEFT},
    {ACTION_START_ROUND, SDL_SCANCODE_UNKNOWN, PAD_RIGHT},
};

static const Binding level_bindings[] = {
    {ACTION_NEXT_SHOT, SDL_SCANCODE_TAB, PAD_RIGHT},
    {ACTION_PREVIOUS_SHOT, SDL_SCANCODE_UNKNOWN, PAD_LEFT},
    {ACTION_ROCKET, SDL_SCANCODE_1, NO_BUTTON},
    {ACTION_CLUSTER, SDL_SCANCODE_2, NO_BUTTON},
    {ACTION_DEPTH_CHARGE, SDL_SCANCODE_3, NO_BUTTON},
    {ACTION_STONE, SDL_SCANCODE_4, NO_BUTTON},
    {ACTION_RETRY, SDL_SCANCODE_R, PAD_WEST},
    {ACTION_RETRY, SDL_SCANCODE_BACKSPACE, NO_BUTTON},
    {ACTION_HURRY, SDL_SCANCODE_F, PAD_LEFT_TRIGGER},
    {ACTION_HURRY, SDL_SCANCODE_UNKNOWN, PAD_DOWN},
    {ACTION_SHOW_ME, SDL_SCANCODE_H, PAD_UP},
};

static const Binding menu_bindings[] = {
    {ACTION_UP, SDL_SCANCODE_UP, PAD_UP},
    {ACTION_DOWN, SDL_SCANCODE_DOWN, PAD_DOWN},
    {ACTION_LEFT, SDL_SCANCODE_LEFT, PAD_LEFT},
    {ACTION_RIGHT, SDL_SCANCODE_RIGHT, PAD_RIGHT},
    {ACTION_ACCEPT, SDL_SCANCODE_RETURN, PAD_SOUTH},
    {ACTION_ACCEPT, SDL_SCANCODE_SPACE, NO_BUTTON},
    {ACTION_BACK, SDL_SCANCODE_ESCAPE, PAD_EAST},
};

const SDL_Scancode move_keys[MOVE_KEY_COUNT] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                                SDL_SCANCODE_D, SDL_SCANCODE_Q, SDL_SCANCODE_E};

static Action look_up(const Binding *bindings, int count, SDL_Scancode key, int button) {
    for (int i = 0; i < count; i++)
        if ((key != SDL_SCANCODE_UNKNOWN && bindings[i].key == key) ||
            (int)bindings[i].button == button)
            return bindings[i].action;
    return ACTION_NONE;
}

static Action bound_action(SDL_Scancode key, int button, BindingSet set, bool in_menu) {
    Action action = look_up(menu_bindings, ARRAY_COUNT(menu_bindings), key, button);
    if (in_menu && action != ACTION_NONE) return action;
    action = ACTION_NONE;
    if (set == BINDINGS_FREE_PLAY)
        action = look_up(free_play_bindings, ARRAY_COUNT(free_play_bindings), key, button);
    if (set == BINDINGS_LEVEL)
        action = look_up(level_bindings, ARRAY_COUNT(level_bindings), key, button);
    if (action != ACTION_NONE) return action;
    return look_up(play_bindings, ARRAY_COUNT(play_bindings), key, button);
}

/* Ctrl+Q goes by the letter, as in other programs; but an alphabet may have no Q. */
static bool is_q(const InputEvent *event) {
    return event->letter == 'q' || (event->key == SDL_SCANCODE_Q && event->letter > 0x7f);
}

static Action key_action(const InputEvent *event, BindingSet set, bool in_menu) {
    SDL_Scancode key = event->key == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : event->key;
    /* Other combinations, such as Alt+Tab, are the desktop's. */
    if (event->modifier == MODIFIER_CTRL) return is_q(event) ? ACTION_QUIT : ACTION_NONE;
    if (event->modifier == MODIFIER_ALT)
        return key == SDL_SCANCODE_RETURN ? ACTION_FULLSCREEN : ACTION_NONE;
    return bound_action(key, -1, set, in_menu);
}

Action bindings_action(const InputEvent *event, BindingSet set, bool in_menu) {
    if (event->type == INPUT_PAD_PRESS)
        return bound_action(SDL_SCANCODE_UNKNOWN, (int)event->pad_button, set, in_menu);
    if (event->type != INPUT_KEY || !event->down) return ACTION_NONE;
    Action action = key_action(event, set, in_menu);
    bool repeats = action == ACTION_STEP || action_is_direction(action);
    return !event->repeat || repeats ? action : ACTION_NONE;
}

static const char *const button_names[PAD_BUTTON_COUNT][PAD_FAMILY_COUNT] = {
    [PAD_SOUTH] = {"A", "Cross", "B"},
    [PAD_EAST] = {"B", "Circle", "A"},
    [PAD_WEST] = {"X", "Square", "Y"},
    [PAD_NORTH] = {"Y", "Triangle", "X"},
    [PAD_BACK] = {"Back", "Share", "Minus"},
    [PAD_START] = {"Start", "Options", "Plus"},
    [PAD_LEFT_SHOULDER] = {"LB", "L1", "L"},
    [PAD_RIGHT_SHOULDER] = {"RB", "R1", "R"},
    [PAD_RIGHT_STICK] = {"RS click", "R3", "R stick click"},
    [PAD_UP] = {"D-pad up", "D-pad up", "D-pad up"},
    [PAD_DOWN] = {"D-pad down", "D-pad down", "D-pad down"},
    [PAD_LEFT] = {"D-pad left", "D-pad left", "D-pad left"},
    [PAD_RIGHT] = {"D-pad right", "D-pad right", "D-pad right"},
    [PAD_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
    [PAD_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
};

/* The controls that are not a single press. */
static const Labels gestures = {{
    [SCHEME_MOUSE_AND_KEYS] = {[ACTION_AIM] = "Pointer, Arrows",
                               [ACTION_FIRE] = "Click",
                               [ACTION_TOUCH] = "Click, Drag",
                               [ACTION_GRAB] = "Drag it",
                               [ACTION_LIFT] = "Wheel",
                               [ACTION_THROW] = "Flick",
                               [ACTION_LOOK] = "Right-drag",
                               [ACTION_ZOOM] = "Wheel",
                               [ACTION_SLOW_MOTION] = "Shift",
                               [ACTION_OPEN_FILES] = "Drop files",
                               [ACTION_QUIT] = "Ctrl+Q"},
    [SCHEME_GAMEPAD] = {[ACTION_AIM] = "Left stick",
                        [ACTION_THROW] = "Let go on the move",
                        [ACTION_LOOK] = "Right stick",
                        [ACTION_MOVE] = "Left stick"},
    [SCHEME_TOUCH] = {[ACTION_FIRE] = "Tap",
                      [ACTION_TOUCH] = "Tap, Drag",
                      [ACTION_GRAB] = "Drag it",
                      [ACTION_LIFT] = "Long press",
                      [ACTION_LOOK] = "Two fingers",
                      [ACTION_ZOOM] = "Pinch",
                      [ACTION_THROW] = "Flick"},
}};

static void append(char label[LABEL_SIZE], const char *separator, const char *name) {
    size_t used = strlen(label);
    (void)snprintf(label + used, LABEL_SIZE - used, "%s%s", used ? separator : "", name);
}

static const char *key_name(SDL_Scancode key) {
    if (key == SDL_SCANCODE_ESCAPE) return "Esc";
    return key == SDL_SCANCODE_RETURN ? "Enter" : devices_key_name(key);
}

static void label_bindings(Labels *labels, const Binding *bindings, int count, PadFamily family) {
    for (const Binding *binding = bindings; binding < bindings + count; binding++) {
        if (binding->key != SDL_SCANCODE_UNKNOWN)
            append(labels->text[SCHEME_MOUSE_AND_KEYS][binding->action], ", ",
                   key_name(binding->key));
        if (binding->button != NO_BUTTON)
            append(labels->text[SCHEME_GAMEPAD][binding->action], ", ",
                   button_names[binding->button][family]);
    }
}

void bindings_label(Labels *labels, PadFamily family) {
    *labels = gestures;
    label_bindings(labels, play_bindings, ARRAY_COUNT(play_bindings), family);
    label_bindings(labels, free_play_bindings, ARRAY_COUNT(free_play_bindings), family);
    label_bindings(labels, level_bindings, ARRAY_COUNT(level_bindings), family);
    label_bindings(labels, menu_bindings, ARRAY_COUNT(menu_bindings), family);
    for (int key = 0; key < MOVE_KEY_COUNT; key++)
        append(labels->text[SCHEME_MOUSE_AND_KEYS][ACTION_MOVE], " ", key_name(move_keys[key]));
    char(*pad)[LABEL_SIZE] = labels->text[SCHEME_GAMEPAD];
    append(pad[ACTION_ZOOM], ", ", button_names[PAD_LEFT_SHOULDER][family]);
    append(pad[ACTION_ZOOM], ", ", button_names[PAD_RIGHT_SHOULDER][family]);
    memcpy(pad[ACTION_LIFT], pad[ACTION_ZOOM], LABEL_SIZE);
    memcpy(pad[ACTION_GRAB], pad[ACTION_TOUCH], LABEL_SIZE);
}

/* --- A gamepad's key repeat */

#define FIRST_DELAY 0.4f
#define LATER_DELAY 0.09f
/* Apart, so that a stick held near the threshold does not flutter. */
#define STICK_PUSHED 0.5f
#define STICK_LET_GO 0.25f

static Action d_pad_direction(const PadState *pad) {
    for (const Binding *binding = menu_bindings;
         binding < menu_bindings + ARRAY_COUNT(menu_bindings); binding++)
        if (action_is_direction(binding->action) && pad->held[binding->button])
            return binding->action;
    return ACTION_NONE;
}

static Action stick_direction(Stick stick, float threshold) {
    if (hypotf(stick.x, stick.y) < threshold) return ACTION_NONE;
    if (fabsf(stick.x) > fabsf(stick.y)) return stick.x < 0 ? ACTION_LEFT : ACTION_RIGHT;
    return stick.y > 0 ? ACTION_UP : ACTION_DOWN;
}

Action pad_repeat_update(PadRepeat *repeat, const PadState *pad, float seconds) {
    Action pressed = d_pad_direction(pad);
    float threshold = repeat->held == ACTION_NONE ? STICK_PUSHED : STICK_LET_GO;
    Action held = pressed != ACTION_NONE ? pressed : stick_direction(pad->left, threshold);
    if (held != repeat->held) {
        *repeat = (PadRepeat){held, FIRST_DELAY};
        return pressed == ACTION_NONE ? held : ACTION_NONE;
    }
    repeat->seconds_left -= seconds;
    if (repeat->seconds_left > 0) return ACTION_NONE;
    repeat->seconds_left = LATER_DELAY;
    return held;
}
