/* What the parts of the Ui share. ui.c takes the input, and hud.c and messages.c paint what is
 * shown during play. Over that open the screens: the menu (menu.c) and the cards (cards.c). Each is
 * laid out afresh every frame as a list of items. Input and painting both work from that list, so
 * what is seen is what is clicked. */
#pragma once

#include "ui/theme.h"
#include "ui/ui.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_MENU,
    SCREEN_HELP,
    SCREEN_SCORES,
    SCREEN_RESULT,
    SCREEN_MODEL,
    SCREEN_LEAVE_ROUND,
} Screen;

/* How long a result waits, while the last shot is seen to land. */
#define RESULT_DELAY 0.7f
/* Its buttons wait until it has been up for this long with no press of anything that fires. */
#define RESULT_GUARD 0.8f

typedef enum {
    ITEM_ACTION,         /* `id` is an Action, for which the screen closes */
    ITEM_ACTION_IN_MENU, /* one whose effect is watched from the menu */
    ITEM_SETTING,        /* `id` is a Setting */
    ITEM_TAB,            /* `id` is a page of the menu */
    ITEM_SCREEN,         /* `id` is the Screen that it opens */
    ITEM_BACK,
} ItemKind;

typedef struct {
    ItemKind kind;
    int id;
    const char *name, *label, *help;
    int section; /* a divider parts rows of different sections */
    Rect rect;
} Item;

enum { ITEM_CAPACITY = 24 };

typedef struct {
    Rect panel;
    Item items[ITEM_CAPACITY];
    int count;
    int focus; /* the item that keys and buttons go to */
} Layout;

static inline void layout_add(Layout *layout, Item item) {
    if (layout->count < ITEM_CAPACITY) layout->items[layout->count++] = item;
}

/* --- The menu: a panel at the left, so that most of the picture shows what each change does. */

/* A page for the game, then one for each group of the settings table. */
enum { PAGE_GAME, PAGE_COUNT = 1 + GROUP_RUN };
/* The items are a tab for each page, then the page's rows, then the cross that closes it. */
enum { MENU_FIRST_ROW = PAGE_COUNT };

const char *page_label(int page);
void menu_layout(Layout *layout, const DrawList *list, const UiState *state, int page);
/* `hovered` is the item under the pointer, or -1. */
void menu_paint(DrawList *list, const Layout *layout, const UiState *state, int page, int hovered);

/* The control in a setting's row is a switch, a choice between arrows, or a slider. */
bool setting_row_is_slider(Setting setting);
/* False over a slider's label, where a click only selects the row. */
bool setting_row_is_control(const Item *row, vec2s point);
/* What a click or a drag at `x` makes of `value`. */
double setting_row_value_at(const Item *row, double value, float x);

/* --- The cards: help, the best scores, a round's result, leaving a round, and a new model. Each
 * has a row of buttons at its foot, which are its only items. */

void card_layout(Layout *layout, const DrawList *list, const UiState *state, Screen screen);
/* Buttons that are not `ready` are dimmed. */
void card_paint(DrawList *list, const Layout *layout, const UiState *state, Screen screen,
                bool ready);

/* --- The head-up display: whatever is shown during play, with no screen open. */

#define MENU_BUTTON ((Rect){16, 16, 42, 42})

enum { POPUP_CAPACITY = 8, MESSAGE_CAPACITY = 3, FRAME_TIME_CAPACITY = 90 };

/* The points that rise from a crate that is hit. */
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

/* A newcomer's first few controls. Each is ticked once tried, and then they all fade. */
typedef struct {
    float age, life;
    bool tried[ACTION_COUNT];
    vec2s cursor; /* where it was, since moving it sends no command */
} Hints;

typedef struct {
    float milliseconds[FRAME_TIME_CAPACITY];
    int next, count;
    float mean, worst; /* renewed slowly enough to be read */
} FrameTimes;

void hud_update(Ui *ui, float seconds);
/* Returns the y below what it put at the top of the window. */
float hud_paint(Ui *ui);
void frame_times_add(FrameTimes *times, float seconds);

static inline bool is_inviting(const UiState *state) {
    return state->offer->invitation != INVITATION_NONE;
}

/* --- The last few things that the game had to say. Each stays for long enough to be read. */

typedef struct {
    char text[sizeof(Error)];
    bool is_error;
    float age, life;
} Message;

/* Says what a shortcut did, where the picture alone would not: "Weather: Storm". */
typedef struct {
    bool waiting;
    Setting subject; /* SETTING_COUNT stands for the camera */
    double before;
} Feedback;

/* Call it before the game has acted. */
void messages_await_feedback(Ui *ui, Action action);
void messages_update(Ui *ui, float seconds);
/* Centred, one under another from `y` down. */
void messages_paint(Ui *ui, float y);

struct Ui {
    UiState state;
    DrawList *list;
    uint32_t painted_hash;

    Screen screen;
    float age;      /* seconds since it opened */
    float guard;    /* seconds until its buttons work */
    bool over_menu; /* going back returns to the menu... */
    int menu_focus; /* ...with this item in focus */
    int page;       /* of the menu */
    Layout layout;
    bool result_seen; /* that of the round which is over has been dismissed */

    bool has_player; /* there has been input, so this is no video or screenshot */
    vec2s pointer;
    bool pressing;
    int pressed; /* the item on which the press began, or -1 */
    float wheel; /* the part of a notch not yet acted on */

    float button_left, invitation_age;
    RoundHud round_hud;
    Hints hints;
    FrameTimes frame_times;
    Message messages[MESSAGE_CAPACITY]; /* oldest first */
    int message_count;
    Feedback feedback;
};
