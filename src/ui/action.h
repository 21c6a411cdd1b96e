/* What a player can ask for, whichever device asks. */
#pragma once

#include <stdbool.h>

typedef enum { SCHEME_MOUSE_AND_KEYS, SCHEME_GAMEPAD, SCHEME_TOUCH, SCHEME_COUNT } ControlScheme;

/* The help lists them in this order. */
typedef enum {
    ACTION_NONE,
    ACTION_AIM,
    ACTION_FIRE,
    ACTION_NEXT_SHOT,
    ACTION_RETRY,
    ACTION_HURRY,
    ACTION_SHOW_ME,
    ACTION_TOUCH,
    ACTION_GRAB,
    ACTION_LIFT,
    ACTION_THROW,
    ACTION_SPAWN,
    ACTION_LOOK,
    ACTION_ZOOM,
    ACTION_MOVE,
    ACTION_SLOW_MOTION,
    ACTION_NEXT_CAMERA,
    ACTION_NEXT_SCENE,
    ACTION_NEXT_WEATHER,
    ACTION_PREVIOUS_PICTURE,
    ACTION_NEXT_PICTURE,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_FLATTEN,
    ACTION_WATER_MODEL,
    ACTION_WATER_LIGHT,
    ACTION_RESET,
    ACTION_TURN_MODEL,
    ACTION_OPEN_FILES, /* on a desktop it only says how */
    ACTION_MENU,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_LEVELS, /* opens the list */
    ACTION_NEXT_LEVEL,
    ACTION_LEAVE_LEVEL,
    ACTION_NEXT_TURN,
    ACTION_MORE_PLAYERS,
    ACTION_PREVIOUS_SHOT,
    ACTION_ROCKET, /* these four choose a kind of shot, and are in ShotKind's order */
    ACTION_CLUSTER,
    ACTION_DEPTH_CHARGE,
    ACTION_STONE,
    ACTION_START_ROUND,
    ACTION_RESTART_ROUND,
    ACTION_STOP_ROUND,
    ACTION_PLAY_BEST_ROUND,
    ACTION_LEAVE_REPLAY,
    ACTION_START_DEMO,
    ACTION_TEST_FLIGHT,
    ACTION_SPAWN_IN_VIEW,
    ACTION_NEXT_KIND, /* to drop in */
    ACTION_CLOSE_FILES,
    ACTION_START_RECORDING,
    ACTION_STOP_RECORDING,
    ACTION_SAVE_REPLAY, /* where no video can be made of it */
    ACTION_SAVE_REPLAY_VIDEO,
    ACTION_CANCEL_REPLAY_VIDEO,
    ACTION_RESTORE_DEFAULTS,
    /* What keys and buttons mean while a menu or card is open. The directions repeat when held. */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_COUNT,
} Action;

static inline bool action_is_direction(Action action) {
    return action == ACTION_UP || action == ACTION_DOWN || action == ACTION_LEFT ||
           action == ACTION_RIGHT;
}

/* --- What to call each control, in the words printed on the player's own keys and buttons. */

enum { LABEL_SIZE = 48 };

/* UTF-8, such as "Z Q S D A E" on a French keyboard or "R2, Cross" on a PlayStation pad. A label is
 * empty where a device has no control for the action, which is then in the menu. */
typedef struct {
    char text[SCHEME_COUNT][ACTION_COUNT][LABEL_SIZE];
} Labels;
