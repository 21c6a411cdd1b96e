#include "ui/ui.h"

#include "ui/theme.h"
#include "ui/ui_private.h"

#include <stdlib.h>

#define OPENING_SECONDS 0.12f
/* The menu's button fades once the pointer has been still for this long. */
#define BUTTON_SECONDS 3.0f
#define INVITATION_SECONDS 6.0f
#define INVITATION_PERIOD 45.0f

Ui *ui_create(Error *error) {
    DrawList *list = draw_list_create(error);
    if (!list) return NULL;
    Ui *ui = calloc(1, sizeof *ui);
    if (!ui) {
        draw_list_destroy(list);
        error_set(error, "out of memory for the menu");
        return NULL;
    }
    ui->list = list;
    ui->navigator = (Navigator){.state = &ui->state, .list = list};
    return ui;
}

void ui_destroy(Ui *ui) {
    if (ui) draw_list_destroy(ui->list);
    free(ui);
}

static bool awaits_player(const Ui *ui) {
    return ui->state.offer->invitation != INVITATION_NONE;
}

static bool shows_hud(const Ui *ui) {
    return ui->state.hud && !awaits_player(ui);
}

static bool shows_hints(const Ui *ui) {
    return hints_showing(&ui->hints) && shows_hud(ui) && !ui_is_open(ui) && ui->state.offer->hints;
}

/* They wait out a pause, so that a paused window is never redrawn for their fading. */
static bool hints_are_ageing(const Ui *ui) {
    return shows_hints(ui) && !ui->state.paused;
}

static bool invites(const Ui *ui) {
    return ui->state.hud && awaits_player(ui) && ui->invitation_age < INVITATION_SECONDS;
}

/* It comes with the pointer even without the HUD, or a mouse alone could not bring that back. */
static float button_opacity(const Ui *ui) {
    if (ui_is_open(ui) || awaits_player(ui) || ui->state.scheme == SCHEME_GAMEPAD) return 0;
    if (shows_hints(ui) || ui->state.scheme == SCHEME_TOUCH) return 1;
    return glm_smoothstep(0, 0.5f, ui->button_left);
}

static float opening_delay(const Navigator *navigator) {
    return navigator->screen == SCREEN_RESULT ? RESULT_DELAY - OPENING_SECONDS : 0;
}

static void follow_round(Ui *ui) {
    Screen screen = ui->navigator.screen;
    bool over = ui->state.offer->result_title;
    if (!over) ui->result_seen = false;
    if (!over && screen == SCREEN_RESULT) navigator_open(&ui->navigator, SCREEN_NONE);
    if (over && !ui->result_seen && screen == SCREEN_NONE && (ui->state.hud || ui->has_player))
        navigator_open(&ui->navigator, SCREEN_RESULT);
}

static void paint_screen(Ui *ui) {
    const Navigator *navigator = &ui->navigator;
    const Layout *layout = &navigator->layout;
    int hovered = ui->state.scheme == SCHEME_MOUSE_AND_KEYS ? navigator_hovered(navigator) : -1;
    ui->list->opacity = (navigator->age - opening_delay(navigator)) / OPENING_SECONDS;
    if (navigator->screen == SCREEN_MENU)
        menu_paint(ui->list, layout, &ui->state, navigator->page, hovered);
    else if (ui_is_open(ui))
        cards[navigator->screen].paint(ui->list, layout, &ui->state);
    ui->list->opacity = 1;
}

/* Returns the y below what it put at the top of the window. */
static float paint_hud(Ui *ui) {
    const UiState *state = &ui->state;
    float y = MARGIN;
    if (!shows_hud(ui) || ui_pauses(ui)) return y;
    round_hud_paint_popups(ui->list, &ui->round_hud, state);
    if (ui_is_open(ui)) return y;
    if (state->world->round.phase == ROUND_PLAYING)
        y = round_hud_paint(ui->list, &ui->round_hud, &state->world->round);
    float bottom =
        ui->list->height - MARGIN - (state->show_frame_times ? FRAME_TIMES_HEIGHT + 8 : 0);
    if (shows_hints(ui)) hints_paint(ui->list, &ui->hints, state, bottom);
    return hud_paint_status(ui->list, y, state);
}

/* Clear of the menu, if there is room beside it or under it, and of the menu's button. */
static Rect message_area(const Ui *ui, float y) {
    Rect window = {0, y, ui->list->width, 0}, menu = ui->navigator.layout.panel;
    if (ui->navigator.screen != SCREEN_MENU)
        return rect_inset(window, y > MARGIN ? MARGIN : 2 * MARGIN + MENU_BUTTON.width, 0);
    if (theme_is_wide(ui->list)) {
        window.x = menu.x + menu.width;
        window.width -= window.x;
    } else {
        window.y = fminf(menu.y + menu.height + 8, ui->list->height - 150);
    }
    return rect_inset(window, MARGIN, 0);
}

static void paint(Ui *ui) {
    DrawList *list = ui->list;
    float y = paint_hud(ui);
    if (ui->state.offer->cursor && ui->state.scheme == SCHEME_GAMEPAD && !ui_is_open(ui))
        hud_paint_cursor(list, glms_vec2_divs(ui->state.cursor, list->scale));
    if (invites(ui)) hud_paint_invitation(list, ui->invitation_age, INVITATION_SECONDS);
    if (ui->state.show_frame_times) frame_times_paint(list, &ui->frame_times);
    list->opacity = button_opacity(ui);
    hud_paint_menu_button(list, rect_contains(MENU_BUTTON, ui->navigator.pointer));
    paint_screen(ui);
    messages_paint(list, &ui->messages, message_area(ui, y));
}

bool ui_update(Ui *ui, const UiState *state, float seconds) {
    ui->state = *state;
    draw_list_begin(ui->list, state->width, state->height,
                    theme_scale(state->width, state->height));
    follow_round(ui);
    navigator_layout(&ui->navigator);

    /* A stall, or a long wait for input, must not use up a message before it has been seen. */
    seconds = fminf(seconds, 0.25f);
    ui->navigator.age = fminf(ui->navigator.age + seconds, RESULT_DELAY);
    ui->button_left = fmaxf(ui->button_left - seconds, 0);
    ui->invitation_age = awaits_player(ui) ? ui->invitation_age + seconds : 0;
    if (ui->invitation_age > INVITATION_PERIOD)
        ui->invitation_age =
            state->offer->invitation == INVITATION_REPEATED ? 0 : INVITATION_PERIOD;
    feedback_update(&ui->feedback, &ui->messages, state);
    messages_update(&ui->messages, seconds);
    round_hud_update(&ui->round_hud, &state->world->round, seconds);
    if (hints_are_ageing(ui)) hints_update(&ui->hints, state, seconds);

    paint(ui);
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

bool ui_is_open(const Ui *ui) {
    return ui->navigator.screen != SCREEN_NONE;
}

bool ui_pauses(const Ui *ui) {
    return screen_pauses(ui->navigator.screen);
}

void ui_close(Ui *ui) {
    navigator_open(&ui->navigator, SCREEN_NONE);
    ui->result_seen = true;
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
    if (shows_hud(ui) && !ui_is_open(ui)) feedback_await(&ui->feedback, action, &ui->state);
    return note(ui, navigator_act(&ui->navigator, action));
}

static bool on_button(const Ui *ui, vec2s position) {
    return !awaits_player(ui) &&
           rect_contains(MENU_BUTTON, glms_vec2_divs(position, ui->list->scale));
}

UiChoice ui_point(Ui *ui, UiPointing pointing, vec2s position) {
    bool opens = pointing == UI_PRESS && !ui_is_open(ui) && on_button(ui, position);
    vec2s point = glms_vec2_divs(position, ui->list->scale);
    UiChoice choice = note(ui, navigator_point(&ui->navigator, pointing, point));
    ui->button_left = ui_is_open(ui) ? 0 : BUTTON_SECONDS;
    return opens ? ui_act(ui, ACTION_MENU) : choice;
}

void ui_scroll(Ui *ui, float notches) {
    navigator_scroll(&ui->navigator, notches);
}

bool ui_covers(const Ui *ui, vec2s position) {
    return ui_is_open(ui) || on_button(ui, position);
}

void ui_show_message(Ui *ui, const char *text) {
    messages_add(&ui->messages, text, false);
}

void ui_show_error(Ui *ui, const char *text) {
    messages_add(&ui->messages, text, true);
}

void ui_show_hints(Ui *ui) {
    hints_start(&ui->hints);
}

void ui_show_new_model(Ui *ui) {
    navigator_open(&ui->navigator, SCREEN_MODEL);
}

bool ui_shows_new_model(const Ui *ui) {
    return ui->navigator.screen == SCREEN_MODEL;
}

void ui_react(Ui *ui, const Event *event) {
    round_hud_on_event(&ui->round_hud, event);
}

void ui_notice(Ui *ui, const Command *command) {
    hints_on_command(&ui->hints, command);
}
