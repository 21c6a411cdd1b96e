/* Which screen is open, what keys, buttons and the pointer do to it, and the Ui's frame. */
#include "ui/ui_private.h"

#include <stdlib.h>

#define NO_CHOICE ((UiChoice){.kind = UI_NOTHING})
#define OPENING_SECONDS 0.12f
/* The menu's button fades once the pointer has been still for this long. */
#define BUTTON_SECONDS 3.0f
#define WELCOME_SECONDS 20.0f
/* A screen stops counting its age once every animation is over. */
#define LONGEST_ANIMATION 12.0f

Ui *ui_create(Error *error) {
    Ui *ui = calloc(1, sizeof *ui);
    if (!ui) error_set(error, "out of memory for the menu");
    if (ui && (ui->list = draw_list_create(error))) return ui;
    free(ui);
    return NULL;
}

void ui_destroy(Ui *ui) {
    if (ui) draw_list_destroy(ui->list);
    free(ui);
}

/* --- Screens */

/* For the state as it is now. */
static void lay_out(Ui *ui) {
    Layout *layout = &ui->layout;
    layout->count = 0;
    hud_layout_buttons(ui);
    if (ui->screen == SCREEN_NONE) return;
    if (ui->screen == SCREEN_MENU)
        menu_layout(layout, ui->list, &ui->state, ui->page);
    else if (ui->screen == SCREEN_LEVELS)
        level_list_layout(ui);
    else
        card_layout(layout, ui->list, &ui->state, ui->screen);
    /* Rows come and go with the scene, and the menu's cross never takes the focus. */
    int last = layout->count - (ui->screen == SCREEN_MENU ? 2 : 1);
    if (layout->focus > last) layout->focus = last;
    if (ui->pressed > last + 1) ui->pressed = -1;
}

static void open_screen(Ui *ui, Screen screen) {
    bool returning = screen == SCREEN_MENU && ui->over_menu;
    ui->over_menu = ui->screen == SCREEN_MENU && screen != SCREEN_NONE;
    if (ui->over_menu) ui->menu_focus = ui->layout.focus;
    ui->layout.focus = returning ? ui->menu_focus : 0;
    if (screen == SCREEN_MENU && !returning) {
        ui->page = PAGE_GAME;
        ui->layout.focus = MENU_FIRST_ROW;
    }
    ui->screen = screen;
    ui->age = 0;
    ui->guard = screen == SCREEN_RESULT ? RESULT_DELAY + RESULT_GUARD : 0;
    ui->pressing = false;
    if (screen == SCREEN_LEVELS || screen == SCREEN_ENDING) level_list_read(&ui->levels);
    if (screen == SCREEN_LEVELS) level_list_focus_on(ui, level_list_suggestion(&ui->state));
    lay_out(ui);
}

/* False while a result is appearing. */
static bool accepts_input(const Ui *ui) {
    return ui->screen != SCREEN_NONE && (ui->screen != SCREEN_RESULT || ui->age >= RESULT_DELAY);
}

/* For a press that would have fired. A player who is still tapping has not read the result. */
static bool is_guarded(Ui *ui) {
    if (ui->guard > 0) ui->guard = fmaxf(ui->guard, RESULT_GUARD);
    return ui->guard > 0;
}

/* The item under the pointer, or -1. */
static int hovered_item(const Ui *ui) {
    for (int i = 0; i < ui->layout.count; i++)
        if (rect_contains(ui->layout.items[i].rect, ui->pointer)) return i;
    return -1;
}

bool ui_is_open(const Ui *ui) {
    return ui->screen != SCREEN_NONE;
}

bool ui_pauses(const Ui *ui) {
    return ui_is_open(ui) && ui->screen != SCREEN_RESULT && ui->screen != SCREEN_MODEL &&
           ui->screen != SCREEN_ENDING;
}

void ui_close(Ui *ui) {
    open_screen(ui, SCREEN_NONE);
    ui->result_seen = true;
}

void ui_show_shortcuts(Ui *ui) {
    ui->button_left = WELCOME_SECONDS;
}

void ui_ask_to_leave_round(Ui *ui) {
    open_screen(ui, SCREEN_LEAVE_ROUND);
}

void ui_show_new_model(Ui *ui) {
    open_screen(ui, SCREEN_MODEL);
}

bool ui_shows_new_model(const Ui *ui) {
    return ui->screen == SCREEN_MODEL;
}

/* --- Keys and buttons */

static UiChoice go_back(Ui *ui) {
    bool was_result = ui->screen == SCREEN_RESULT;
    /* A level that is over has nothing to go back to. */
    bool to_menu = ui->over_menu || (was_result && ui->state.offer->level.is_on);
    open_screen(ui, to_menu ? SCREEN_MENU : SCREEN_NONE);
    return was_result && !to_menu ? (UiChoice){.kind = UI_ACTION, .action = ACTION_STOP_ROUND}
                                  : NO_CHOICE;
}

static void turn_to(Ui *ui, int page) {
    ui->page = ui->layout.focus = (page + PAGE_COUNT) % PAGE_COUNT;
    lay_out(ui);
}

/* In the menu the focus runs round the current tab and its rows. */
static void move_focus(Ui *ui, int direction) {
    Layout *layout = &ui->layout;
    if (ui->screen != SCREEN_MENU) {
        layout->focus = (layout->focus + direction + layout->count) % layout->count;
        return;
    }
    int stops = layout->count - MENU_FIRST_ROW;
    int stop = layout->focus < MENU_FIRST_ROW ? 0 : 1 + layout->focus - MENU_FIRST_ROW;
    stop = (stop + direction + stops) % stops;
    layout->focus = stop == 0 ? ui->page : MENU_FIRST_ROW + stop - 1;
}

static double value_of(const Ui *ui, const Item *row) {
    return ui->state.settings->value[row->id];
}

static UiChoice set(const Ui *ui, const Item *row, double value) {
    if (value == value_of(ui, row)) return NO_CHOICE;
    return (UiChoice){.kind = UI_SET, .setting = row->id, .value = value};
}

static UiChoice step(const Ui *ui, const Item *row, int direction) {
    return set(ui, row, setting_step(row->id, value_of(ui, row), direction));
}

static UiChoice choose(Ui *ui, Item item) {
    switch (item.kind) {
    case ITEM_ACTION:
        open_screen(ui, SCREEN_NONE);
        return (UiChoice){.kind = UI_ACTION, .action = item.id};
    case ITEM_ACTION_IN_MENU: return (UiChoice){.kind = UI_ACTION, .action = item.id};
    case ITEM_SETTING: return step(ui, &item, 1);
    case ITEM_BACK: return go_back(ui);
    case ITEM_SCREEN: open_screen(ui, item.id); break;
    case ITEM_LEVEL:
        if (!saved_game_is_open(ui->state.saved_game, item.id)) break;
        open_screen(ui, SCREEN_NONE);
        return (UiChoice){.kind = UI_LEVEL, .level = item.id};
    case ITEM_TAB:
        if (ui->screen == SCREEN_LEVELS) {
            level_list_turn_to(ui, item.id);
            break;
        }
        turn_to(ui, item.id);
        move_focus(ui, 1);
        break;
    }
    return NO_CHOICE;
}

static UiChoice go_sideways(Ui *ui, int direction) {
    const Item *item = &ui->layout.items[ui->layout.focus];
    if (item->kind == ITEM_SETTING) return step(ui, item, direction);
    if (ui->screen == SCREEN_MENU)
        turn_to(ui, ui->page + direction);
    else
        move_focus(ui, direction);
    return NO_CHOICE;
}

static UiChoice navigate(Ui *ui, Action action) {
    if (action == ACTION_MENU) {
        open_screen(ui, ui_pauses(ui) ? SCREEN_NONE : SCREEN_MENU);
    } else if (action == ACTION_HELP) {
        if (ui->screen == SCREEN_HELP) return go_back(ui);
        open_screen(ui, SCREEN_HELP);
    } else if (action == ACTION_LEVELS && ui->state.offer->actions[action]) {
        open_screen(ui, SCREEN_LEVELS);
    }
    if ((action == ACTION_ACCEPT && is_guarded(ui)) || !accepts_input(ui)) return NO_CHOICE;
    if (ui->screen == SCREEN_LEVELS && action_is_direction(action)) {
        level_list_move_focus(ui, action);
        return NO_CHOICE;
    }
    switch (action) {
    case ACTION_UP: move_focus(ui, -1); break;
    case ACTION_DOWN: move_focus(ui, 1); break;
    case ACTION_LEFT: return go_sideways(ui, -1);
    case ACTION_RIGHT: return go_sideways(ui, 1);
    case ACTION_ACCEPT: return choose(ui, ui->layout.items[ui->layout.focus]);
    case ACTION_BACK: return go_back(ui);
    default: break;
    }
    return NO_CHOICE;
}

/* The world acts on a choice a tick later, and until then the result must not come back. */
static UiChoice note(Ui *ui, UiChoice choice) {
    ui->has_player = true;
    if (choice.action == ACTION_START_ROUND || choice.action == ACTION_STOP_ROUND)
        ui->result_seen = true;
    return choice;
}

UiChoice ui_act(Ui *ui, Action action) {
    ui->hints.tried[action] = true;
    if (ui->state.hud && !is_inviting(&ui->state) && !ui_is_open(ui))
        messages_await_feedback(ui, action);
    return note(ui, navigate(ui, action));
}

/* --- The pointer */

static void focus_hovered(Ui *ui) {
    int hovered = hovered_item(ui);
    bool is_row = hovered >= MENU_FIRST_ROW && hovered < ui->layout.count - 1;
    if (ui->screen == SCREEN_MENU ? is_row : hovered >= 0) ui->layout.focus = hovered;
}

static const Item *pressed_item(const Ui *ui) {
    bool on_item = ui->pressing && ui->pressed >= 0;
    return on_item ? &ui->layout.items[ui->pressed] : NULL;
}

static bool is_slider(const Item *item) {
    return item && item->kind == ITEM_SETTING && setting_row_is_slider(item->id);
}

static UiChoice set_at_pointer(const Ui *ui, const Item *row) {
    return set(ui, row, setting_row_value_at(row, value_of(ui, row), ui->pointer.x));
}

static void press(Ui *ui) {
    focus_hovered(ui);
    int hovered = hovered_item(ui);
    ui->pressed = hovered;
    if (hovered < 0) {
        ui->pressing = !rect_contains(ui->layout.panel, ui->pointer);
        return;
    }
    const Item *item = &ui->layout.items[hovered];
    ui->pressing = !is_slider(item) || setting_row_is_control(item, ui->pointer);
}

/* A click counts when it ends where it began. Outside the panel, it goes back. */
static UiChoice release(Ui *ui) {
    const Item *item = pressed_item(ui);
    bool clicked = ui->pressing && ui->pressed == hovered_item(ui);
    ui->pressing = false;
    if (!clicked || is_slider(item)) return NO_CHOICE;
    bool stays = ui->screen == SCREEN_RESULT || ui->screen == SCREEN_ENDING;
    if (!item) return stays ? NO_CHOICE : go_back(ui);
    return item->kind == ITEM_SETTING ? set_at_pointer(ui, item) : choose(ui, *item);
}

static UiChoice point_at(Ui *ui, UiPointing pointing, vec2s point) {
    bool moved = !glms_vec2_eqv(point, ui->pointer);
    ui->pointer = point;
    if ((pointing == UI_PRESS && is_guarded(ui)) || !accepts_input(ui)) return NO_CHOICE;
    if (pointing == UI_RELEASE) return release(ui);
    if (pointing == UI_PRESS)
        press(ui);
    else if (moved && !ui->pressing)
        focus_hovered(ui);
    const Item *item = pressed_item(ui);
    return is_slider(item) ? set_at_pointer(ui, item) : NO_CHOICE;
}

/* That of the HUD's button at this place, or ACTION_NONE. The menu's reaches into the corner. */
static Action button_at(const Ui *ui, vec2s position) {
    vec2s point = glms_vec2_divs(position, ui->list->scale);
    if (!has_menu_button(ui)) return ACTION_NONE;
    for (const Item *item = ui->buttons.items; item < ui->buttons.items + ui->buttons.count; item++)
        if (rect_contains(rect_inset(item->rect, -3, -6), point)) return item->id;
    return rect_contains(rect_inset(MENU_BUTTON, -8, -8), point) ? ACTION_MENU : ACTION_NONE;
}

bool ui_covers(const Ui *ui, vec2s position) {
    return ui_is_open(ui) || button_at(ui, position) != ACTION_NONE;
}

UiChoice ui_point(Ui *ui, UiPointing pointing, vec2s position) {
    Action pressed = pointing == UI_PRESS ? button_at(ui, position) : ACTION_NONE;
    vec2s point = glms_vec2_divs(position, ui->list->scale);
    UiChoice choice = note(ui, point_at(ui, pointing, point));
    ui->button_left = ui_is_open(ui) ? 0 : fmaxf(ui->button_left, BUTTON_SECONDS);
    if (pressed == ACTION_NONE) return choice;
    ui_act(ui, pressed);
    return (UiChoice){.kind = UI_ACTION, .action = pressed};
}

void ui_scroll(Ui *ui, float notches) {
    if (!accepts_input(ui)) return;
    ui->wheel += notches;
    if (fabsf(ui->wheel) < 1) return;
    if (ui->screen == SCREEN_LEVELS)
        level_list_turn_to(ui, ui->level_page + (ui->wheel > 0 ? -1 : 1));
    else
        move_focus(ui, ui->wheel > 0 ? -1 : 1);
    ui->wheel = 0;
}

/* --- Each frame */

static void follow_result(Ui *ui) {
    Screen screen = ui->screen;
    bool over = ui->state.offer->result_title;
    if (!over || ui->state.offer->level.is_on) ui->result_seen = false;
    if (!over && screen == SCREEN_RESULT) open_screen(ui, SCREEN_NONE);
    if (over && !ui->result_seen && screen == SCREEN_NONE && (ui->state.hud || ui->has_player))
        open_screen(ui, SCREEN_RESULT);
}

static void paint_screen(Ui *ui) {
    float delay = ui->screen == SCREEN_RESULT ? RESULT_DELAY - OPENING_SECONDS : 0;
    int hovered = ui->state.scheme == SCHEME_MOUSE_AND_KEYS ? hovered_item(ui) : -1;
    ui->list->opacity = (ui->age - delay) / OPENING_SECONDS;
    if (ui->screen == SCREEN_MENU)
        menu_paint(ui->list, &ui->layout, &ui->state, ui->page, hovered);
    else if (ui->screen == SCREEN_LEVELS)
        level_list_paint(ui, hovered);
    else if (ui_is_open(ui))
        card_paint(ui);
}

bool ui_update(Ui *ui, const UiState *state, float seconds) {
    ui->state = *state;
    float density = fmaxf(state->density, 1);
    float scale =
        theme_scale((int)((float)state->width / density), (int)((float)state->height / density));
    draw_list_begin(ui->list, state->width, state->height, scale * density);
    follow_result(ui);
    lay_out(ui);

    /* A stall, or a long wait for input, must not use up a message before it has been seen. */
    seconds = fminf(seconds, 0.25f);
    ui->age = fminf(ui->age + seconds, LONGEST_ANIMATION);
    ui->guard = fmaxf(ui->guard - seconds, 0);
    messages_update(ui, seconds);
    hud_update(ui, seconds);

    float y = hud_paint(ui);
    paint_screen(ui);
    messages_paint(ui, y);
    return draw_list_hash(ui->list) != ui->painted_hash;
}

void ui_resize(Ui *ui, int width, int height) {
    UiState state = ui->state;
    if (width == state.width && height == state.height) return;
    state.cursor.x *= (float)width / (float)state.width;
    state.cursor.y *= (float)height / (float)state.height;
    state.width = width;
    state.height = height;
    ui_update(ui, &state, 0);
}

QuadBatch *ui_paint(Ui *ui) {
    ui->painted_hash = draw_list_hash(ui->list);
    if (ui->state.frame_seconds > 0) frame_times_add(&ui->frame_times, ui->state.frame_seconds);
    return &ui->list->batch;
}
