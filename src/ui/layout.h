/* Where the open screen's items are. Input and painting both work from this, so what is seen is
 * what is clicked. */
#pragma once

#include "ui/ui.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_MENU,
    SCREEN_HELP,
    SCREEN_SCORES,
    SCREEN_RESULT,
    SCREEN_MODEL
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
    ITEM_DEFAULTS,
    ITEM_BACK,
} ItemKind;

typedef struct {
    ItemKind kind;
    int id;
    const char *name, *label, *help;
    int section; /* a rule parts rows of different sections */
    Box box;
} Item;

enum { ITEM_CAPACITY = 24 };

typedef struct {
    Box panel;
    Item items[ITEM_CAPACITY];
    int count;
    int focus; /* the item that keys and buttons go to */
} Layout;

static inline void layout_add(Layout *layout, Item item) {
    if (layout->count < ITEM_CAPACITY) layout->items[layout->count++] = item;
}
