/* What the parts of the Ui share. ui.c takes the input. hud.c, round_hud.c, level_hud.c and
 * messages.c paint what is shown during play. Over that open the screens: the menu (menu.c), the
 * level list (level_list.c) and the cards (cards.c, level_cards.c). Each is laid out afresh every
 * frame as a list of items. Input and painting both work from that list, so what is seen is what is
 * clicked. */
#pragma once

#include "sim/campaign.h"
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
    SCREEN_LEVELS,
    SCREEN_ENDING,
} Screen;

/* How long a result waits, while the last shot is seen to land. */
#define RESULT_DELAY 0.7f
/* Its buttons wait until it has been up for this long with no press of anything that fires. */
#define RESULT_GUARD 0.8f

typedef enum {
    ITEM_ACTION,         /* `id` is an Action, for which the screen closes */
    ITEM_ACTION_IN_MENU, /* one whose effect is watched from the menu */
    ITEM_SETTING,        /* `id` is a Setting */
    ITEM_TAB,            /* `id` is a page of the menu or the level list */
    ITEM_SCREEN,         /* `id` is the Screen that it opens */
    ITEM_LEVEL,          /* `id` is its place in the campaign */
    ITEM_BACK,
} ItemKind;

typedef struct {
    ItemKind kind;
    int id;
    const char *name, *label, *help;
    int section; /* a divider parts rows of different sections */
    Rect rect;
} Item;

enum { ITEM_CAPACITY = 32 };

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

/* --- The level list: a page of pictures for each pond. */

enum { LEVELS_PER_PAGE = 8, TALLY_SIZE = 32 };

typedef struct {
    CampaignEntry entries[CAMPAIGN_CAPACITY];
    int count; /* 0 until they are first wanted, since each level has to be read */
} LevelList;

void level_list_read(LevelList *levels);
/* The level that is being played, or else the first that has not been won. */
int level_list_suggestion(const UiState *state);
/* Writes "★ 5 / 24" for up to `count` levels, and returns the stars that have been won. */
int level_list_tally(const Ui *ui, int first, int count, char text[TALLY_SIZE]);
void level_list_layout(Ui *ui);
void level_list_paint(Ui *ui, int hovered);
/* To the nearest item that way, turning the page at either side. */
void level_list_move_focus(Ui *ui, Action direction);
void level_list_turn_to(Ui *ui, int page);
void level_list_focus_on(Ui *ui, int level);

/* --- The cards: help, the best scores, a result, leaving a round, a new model and the ending. Each
 * has a row of buttons at its foot, which are its only items. */

void card_layout(Layout *layout, const DrawList *list, const UiState *state, Screen screen);
void card_paint(Ui *ui);

/* A level's result and the ending, for cards.c. */
vec2s level_card_size(const UiState *state, Screen screen);
void level_card_add_buttons(Layout *layout, const UiState *state, Screen screen);
void level_card_paint(Ui *ui, Rect content);
void level_card_paint_confetti(DrawList *list, float seconds);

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

typedef struct {
    float hint_faded; /* from 0 to 1, once the first shot has been fired */
    int goals_met;
    float cheer_left; /* seconds for which the goals stay lit, after one has been met */
} LevelHud;

/* Those beside the menu's, or a level's. They act as they are pressed. */
void hud_layout_buttons(Ui *ui);
/* Where a place on the range is in the window. False if it is behind the eye. */
bool hud_locate(const DrawList *list, const UiState *state, vec3s place, vec2s *at);
/* A word or two in the middle, with its top at `y`. Returns the y below it. */
float hud_paint_badge(DrawList *list, float y, Colour colour, const char *text);

void round_hud_update(RoundHud *hud, const Round *round, float seconds);
void round_hud_paint_popups(Ui *ui);
/* Returns the y below what it put at the top of the window; or `y`, outside a round. */
float round_hud_paint(Ui *ui, float y);

void level_hud_layout(Layout *buttons, const DrawList *list, const UiState *state);
void level_hud_update(LevelHud *hud, const UiState *state, float seconds);
/* Returns the y below what it put at the top of the window. */
float level_hud_paint(Ui *ui);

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
    int level_page;
    Layout layout;
    Layout buttons; /* of the HUD */
    LevelList levels;
    bool result_seen; /* that of the round which is over has been dismissed */

    bool has_player; /* there has been input, so this is no video or screenshot */
    vec2s pointer;
    bool pressing;
    int pressed; /* the item on which the press began, or -1 */
    float wheel; /* the part of a notch not yet acted on */

    float button_left, invitation_age;
    RoundHud round_hud;
    LevelHud level_hud;
    Hints hints;
    FrameTimes frame_times;
    Message messages[MESSAGE_CAPACITY]; /* oldest first */
    int message_count;
    Feedback feedback;
};

/* A level's result cannot be dismissed, so the button stays behind it. */
static inline bool has_menu_button(const Ui *ui) {
    bool is_level_result = ui->screen == SCREEN_RESULT && ui->state.offer->level.is_on;
    return !is_inviting(&ui->state) && (ui->screen == SCREEN_NONE || is_level_result);
}
