/* The head-up display: whatever is shown during play, with no screen open. */
#pragma once

#include "ui/draw_list.h"
#include "ui/ui.h"

#define MENU_BUTTON ((Rect){16, 16, 42, 42})

/* Paused, slow motion and replay, centred under `y`. Returns the y below them. */
float hud_paint_status(DrawList *list, float y, const UiState *state);

/* Tells whoever watches the demo that they can play. */
void hud_paint_invitation(DrawList *list, float age, float life);
void hud_paint_menu_button(DrawList *list, bool hovered);
void hud_paint_cursor(DrawList *list, vec2s position);

/* --- A round's time, score, missiles and streak, and the points that rise from each crate hit. */

enum { POPUP_CAPACITY = 8 };

typedef struct {
    vec3s position;
    int points;
    float seconds_left;
} ScorePopup;

typedef struct {
    ScorePopup popups[POPUP_CAPACITY];
    int next_popup;
    float briefing_left; /* seconds */
    float counted;       /* the score as shown, which runs up to the real one */
} RoundHud;

void round_hud_on_event(RoundHud *hud, const Event *event);
void round_hud_update(RoundHud *hud, const Round *round, float seconds);

void round_hud_paint_popups(DrawList *list, const RoundHud *hud, const UiState *state);
/* At the top, in the middle. Returns the y below it. */
float round_hud_paint(DrawList *list, const RoundHud *hud, const Round *round);

/* --- A newcomer's first few controls. Each is ticked once tried, and then they all fade. */

/* All zeros shows nothing. */
typedef struct {
    float age, life;
    bool tried[ACTION_COUNT];
    vec2s cursor; /* where it was, since moving it sends no command */
} Hints;

void hints_start(Hints *hints);
void hints_on_command(Hints *hints, const Command *command);
bool hints_showing(const Hints *hints);
/* These two are for while they are showing. */
void hints_update(Hints *hints, const UiState *state, float seconds);
/* At the right, clear of the launcher, and standing on `bottom`. */
void hints_paint(DrawList *list, const Hints *hints, const UiState *state, float bottom);

/* --- The last few things that the game had to say. Each stays for long enough to be read. */

enum { MESSAGE_CAPACITY = 3 };

typedef struct {
    char text[sizeof(Error)];
    bool is_error;
    float age, life;
} Message;

typedef struct {
    Message shown[MESSAGE_CAPACITY]; /* oldest first */
    int count;
} Messages;

void messages_add(Messages *messages, const char *text, bool is_error);
void messages_update(Messages *messages, float seconds);
/* Centred, one under another from the top of `area`. */
void messages_paint(DrawList *list, const Messages *messages, Rect area);

/* --- Says what a shortcut did, where the picture alone would not: "Weather: Storm". */

/* All zeros awaits nothing. */
typedef struct {
    bool waiting;
    Setting subject; /* SETTING_COUNT stands for the camera */
    double before;
} Feedback;

/* Call it before the game has acted. */
void feedback_await(Feedback *feedback, Action action, const UiState *state);
void feedback_update(Feedback *feedback, Messages *messages, const UiState *state);

/* --- A chart of how long the latest frames took. */

enum { FRAME_TIME_CAPACITY = 90 };

#define FRAME_TIMES_HEIGHT 82.0f

typedef struct {
    float milliseconds[FRAME_TIME_CAPACITY];
    int next, count;
    float mean, worst; /* renewed slowly enough to be read */
} FrameTimes;

void frame_times_add(FrameTimes *times, float seconds);
/* In the bottom right corner. */
void frame_times_paint(DrawList *list, const FrameTimes *times);
