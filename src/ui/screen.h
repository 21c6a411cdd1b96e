/* The screens that open over the picture: the menu (menu.c) and the cards (cards.c). Each is laid
 * out afresh every frame as a list of items. Input (screen.c) and painting both work from that
 * list, so what is seen is what is clicked. */
#pragma once

#include "ui/draw_list.h"
#include "ui/ui.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_MENU,
    SCREEN_HELP,
    SCREEN_SCORES,
    SCREEN_RESULT,
    SCREEN_MODEL,
    SCREEN_COUNT,
} Screen;

static inline bool screen_pauses(Screen screen) {
    return screen != SCREEN_NONE && screen != SCREEN_RESULT && screen != SCREEN_MODEL;
}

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

/* --- What the menu offers: a page for the game, then one for each group of the settings table. */

enum { PAGE_GAME, PAGE_COUNT = 1 + GROUP_RUN };

const char *page_label(int page);

/* --- The menu: a panel at the left, so that most of the picture shows what each change does. */

/* The items are a tab for each page, then the page's rows, then the cross that closes it. */
enum { MENU_FIRST_ROW = PAGE_COUNT };

void menu_layout(Layout *layout, const DrawList *list, const UiState *state, int page);
/* `hovered` is the item under the pointer, or -1. */
void menu_paint(DrawList *list, const Layout *layout, const UiState *state, int page, int hovered);

/* --- The control in a setting's row: a switch, a choice between arrows, or a slider. */

bool setting_row_is_slider(Setting setting);
/* False over a slider's label, where a click only selects the row. */
bool setting_row_is_control(const Item *row, vec2s point);
/* What a click or a drag at `x` makes of `value`. */
double setting_row_value_at(const Item *row, double value, float x);

/* --- The cards: help, the best scores, a round's result, and a new model. Each has a
 * row of buttons at its foot, which are its only items. */

typedef struct {
    void (*layout)(Layout *layout, const DrawList *list, const UiState *state);
    void (*paint)(DrawList *list, const Layout *layout, const UiState *state);
} Card;

extern const Card cards[SCREEN_COUNT];

/* --- Which screen is open, where its focus is, and what keys, buttons and the pointer do to it. */

typedef struct {
    const UiState *state;
    const DrawList *list; /* for the window's size, and to measure text */

    Screen screen;
    float age;      /* seconds since it opened */
    bool over_menu; /* going back returns to the menu... */
    int menu_focus; /* ...with this item in focus */
    int page;       /* of the menu */
    Layout layout;

    vec2s pointer;
    bool pressing;
    int pressed; /* the item on which the press began, or -1 */
    float wheel; /* the part of a notch not yet acted on */
} Navigator;

void navigator_open(Navigator *navigator, Screen screen);
/* Lays the screen out afresh, for the state as it is now. */
void navigator_layout(Navigator *navigator);
/* False while a result is appearing, so that a last press of the trigger cannot dismiss it. */
bool navigator_accepts_input(const Navigator *navigator);
/* The item under the pointer, or -1. */
int navigator_hovered(const Navigator *navigator);

UiChoice navigator_act(Navigator *navigator, Action action);
UiChoice navigator_point(Navigator *navigator, UiPointing pointing, vec2s point);
void navigator_scroll(Navigator *navigator, float notches);

/* How long a result waits, while the last shot is seen to land. */
#define RESULT_DELAY 0.7f
