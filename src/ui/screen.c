#include "ui/screen.h"

#define NO_CHOICE ((UiChoice){.kind = UI_NOTHING})

void navigator_layout(Navigator *navigator) {
    Layout *layout = &navigator->layout;
    layout->count = 0;
    if (navigator->screen == SCREEN_NONE) return;
    if (navigator->screen == SCREEN_MENU)
        menu_layout(layout, navigator->list, navigator->state, navigator->page);
    else
        cards[navigator->screen].layout(layout, navigator->list, navigator->state);
    /* Rows come and go with the scene, and the menu's cross never takes the focus. */
    int last = layout->count - (navigator->screen == SCREEN_MENU ? 2 : 1);
    if (layout->focus > last) layout->focus = last;
    if (navigator->pressed > last + 1) navigator->pressed = -1;
}

void navigator_open(Navigator *navigator, Screen screen) {
    bool returning = screen == SCREEN_MENU && navigator->over_menu;
    navigator->over_menu = navigator->screen == SCREEN_MENU && screen != SCREEN_NONE;
    if (navigator->over_menu) navigator->menu_focus = navigator->layout.focus;
    navigator->layout.focus = returning ? navigator->menu_focus : 0;
    if (screen == SCREEN_MENU && !returning) {
        navigator->page = PAGE_GAME;
        navigator->layout.focus = MENU_FIRST_ROW;
    }
    navigator->screen = screen;
    navigator->age = 0;
    navigator->pressing = false;
    navigator_layout(navigator);
}

bool navigator_accepts_input(const Navigator *navigator) {
    return navigator->screen != SCREEN_NONE &&
           (navigator->screen != SCREEN_RESULT || navigator->age >= RESULT_DELAY);
}

int navigator_hovered(const Navigator *navigator) {
    for (int i = 0; i < navigator->layout.count; i++)
        if (rect_contains(navigator->layout.items[i].rect, navigator->pointer)) return i;
    return -1;
}

static UiChoice go_back(Navigator *navigator) {
    bool was_result = navigator->screen == SCREEN_RESULT;
    navigator_open(navigator, navigator->over_menu ? SCREEN_MENU : SCREEN_NONE);
    return was_result ? (UiChoice){.kind = UI_ACTION, .action = ACTION_STOP_ROUND} : NO_CHOICE;
}

static void turn_to(Navigator *navigator, int page) {
    navigator->page = navigator->layout.focus = (page + PAGE_COUNT) % PAGE_COUNT;
    navigator_layout(navigator);
}

/* In the menu the focus runs round the current tab and its rows. */
static void move_focus(Navigator *navigator, int direction) {
    Layout *layout = &navigator->layout;
    if (navigator->screen != SCREEN_MENU) {
        layout->focus = (layout->focus + direction + layout->count) % layout->count;
        return;
    }
    int stops = layout->count - MENU_FIRST_ROW;
    int stop = layout->focus < MENU_FIRST_ROW ? 0 : 1 + layout->focus - MENU_FIRST_ROW;
    stop = (stop + direction + stops) % stops;
    layout->focus = stop == 0 ? navigator->page : MENU_FIRST_ROW + stop - 1;
}

static double value_of(const Navigator *navigator, const Item *row) {
    return navigator->state->settings->value[row->id];
}

static UiChoice set(const Navigator *navigator, const Item *row, double value) {
    if (value == value_of(navigator, row)) return NO_CHOICE;
    return (UiChoice){.kind = UI_SET, .setting = row->id, .value = value};
}

static UiChoice step(const Navigator *navigator, const Item *row, int direction) {
    return set(navigator, row, setting_step(row->id, value_of(navigator, row), direction));
}

static UiChoice choose(Navigator *navigator, Item item) {
    switch (item.kind) {
    case ITEM_ACTION:
        navigator_open(navigator, SCREEN_NONE);
        return (UiChoice){.kind = UI_ACTION, .action = item.id};
    case ITEM_ACTION_IN_MENU: return (UiChoice){.kind = UI_ACTION, .action = item.id};
    case ITEM_SETTING: return step(navigator, &item, 1);
    case ITEM_BACK: return go_back(navigator);
    case ITEM_SCREEN: navigator_open(navigator, item.id); break;
    case ITEM_TAB:
        turn_to(navigator, item.id);
        move_focus(navigator, 1);
        break;
    }
    return NO_CHOICE;
}

static UiChoice go_sideways(Navigator *navigator, int direction) {
    const Item *item = &navigator->layout.items[navigator->layout.focus];
    if (item->kind == ITEM_SETTING) return step(navigator, item, direction);
    if (navigator->screen == SCREEN_MENU)
        turn_to(navigator, navigator->page + direction);
    else
        move_focus(navigator, direction);
    return NO_CHOICE;
}

UiChoice navigator_act(Navigator *navigator, Action action) {
    if (action == ACTION_MENU) {
        navigator_open(navigator, screen_pauses(navigator->screen) ? SCREEN_NONE : SCREEN_MENU);
    } else if (action == ACTION_HELP) {
        if (navigator->screen == SCREEN_HELP) return go_back(navigator);
        navigator_open(navigator, SCREEN_HELP);
    }
    if (!navigator_accepts_input(navigator)) return NO_CHOICE;
    switch (action) {
    case ACTION_UP: move_focus(navigator, -1); break;
    case ACTION_DOWN: move_focus(navigator, 1); break;
    case ACTION_LEFT: return go_sideways(navigator, -1);
    case ACTION_RIGHT: return go_sideways(navigator, 1);
    case ACTION_ACCEPT: return choose(navigator, navigator->layout.items[navigator->layout.focus]);
    case ACTION_BACK: return go_back(navigator);
    default: break;
    }
    return NO_CHOICE;
}

static void focus_hovered(Navigator *navigator) {
    int hovered = navigator_hovered(navigator);
    bool is_row = hovered >= MENU_FIRST_ROW && hovered < navigator->layout.count - 1;
    if (navigator->screen == SCREEN_MENU ? is_row : hovered >= 0) navigator->layout.focus = hovered;
}

static const Item *pressed_item(const Navigator *navigator) {
    bool on_item = navigator->pressing && navigator->pressed >= 0;
    return on_item ? &navigator->layout.items[navigator->pressed] : NULL;
}

static bool is_slider(const Item *item) {
    return item && item->kind == ITEM_SETTING && setting_row_is_slider(item->id);
}

static UiChoice set_at_pointer(const Navigator *navigator, const Item *row) {
    return set(navigator, row,
               setting_row_value_at(row, value_of(navigator, row), navigator->pointer.x));
}

static void press(Navigator *navigator) {
    focus_hovered(navigator);
    int hovered = navigator_hovered(navigator);
    navigator->pressed = hovered;
    if (hovered < 0) {
        navigator->pressing = !rect_contains(navigator->layout.panel, navigator->pointer);
        return;
    }
    const Item *item = &navigator->layout.items[hovered];
    navigator->pressing = !is_slider(item) || setting_row_is_control(item, navigator->pointer);
}

/* A click counts when it ends where it began. Outside the panel, it goes back. */
static UiChoice release(Navigator *navigator) {
    const Item *item = pressed_item(navigator);
    bool clicked = navigator->pressing && navigator->pressed == navigator_hovered(navigator);
    navigator->pressing = false;
    if (!clicked || is_slider(item)) return NO_CHOICE;
    if (!item) return navigator->screen == SCREEN_RESULT ? NO_CHOICE : go_back(navigator);
    return item->kind == ITEM_SETTING ? set_at_pointer(navigator, item) : choose(navigator, *item);
}

UiChoice navigator_point(Navigator *navigator, UiPointing pointing, vec2s point) {
    bool moved = !glms_vec2_eqv(point, navigator->pointer);
    navigator->pointer = point;
    if (!navigator_accepts_input(navigator)) return NO_CHOICE;
    if (pointing == UI_RELEASE) return release(navigator);
    if (pointing == UI_PRESS)
        press(navigator);
    else if (moved && !navigator->pressing)
        focus_hovered(navigator);
    const Item *item = pressed_item(navigator);
    return is_slider(item) ? set_at_pointer(navigator, item) : NO_CHOICE;
}

void navigator_scroll(Navigator *navigator, float notches) {
    if (!navigator_accepts_input(navigator)) return;
    navigator->wheel += notches;
    if (fabsf(navigator->wheel) < 1) return;
    move_focus(navigator, navigator->wheel > 0 ? -1 : 1);
    navigator->wheel = 0;
}
