/* The head-up display. What is shown when is decided at the end, in hud_paint. */
#include "ui/captions.h"
#include "ui/icons.h"
#include "ui/ui_private.h"

#include <stdio.h>

/* --- Badges, the menu button and the cursor */

#define BADGE_HEIGHT 34.0f

/* `key` is the label of a control to show after the text; it may be empty. */
static float paint_badge_with_key(DrawList *list, float y, Colour colour, const char *text,
                                  const char *key) {
    TextStyle style = {.size = 15, .colour = colour, .weight = WEIGHT_BOLD};
    float text_end = 16 + text_width(list, style, text);
    float width = text_end + (*key ? 22 + theme_keycaps_width(list, key, 0) : 16);
    float x = (list->width - width) / 2;
    theme_chip(list, (Rect){x, y, width, BADGE_HEIGHT}, BADGE_HEIGHT / 2);
    text_draw(list, x + 16, y + BADGE_HEIGHT / 2, style, text);
    theme_keycaps(list, x + text_end + 10, y + BADGE_HEIGHT / 2, ALIGN_LEFT, key, 0);
    return y + BADGE_HEIGHT + 8;
}

float hud_paint_badge(DrawList *list, float y, Colour colour, const char *text) {
    return paint_badge_with_key(list, y, colour, text, "");
}

/* Replay, recording, how to lift, paused and slow motion. */
static float paint_status(DrawList *list, float y, const UiState *state) {
    if (state->offer->badge) y = hud_paint_badge(list, y, COLOUR_ACCENT, state->offer->badge);
    if (state->offer->recording_badge)
        y = hud_paint_badge(list, y, COLOUR_GOLD, state->offer->recording_badge);
    if (state->is_holding)
        y = paint_badge_with_key(list, y, COLOUR_TEXT, "Flick to throw  ·  Lift",
                                 state->labels->text[state->scheme][ACTION_LIFT]);
    if (state->paused)
        return paint_badge_with_key(list, y, COLOUR_TEXT, "Paused",
                                    state->labels->text[state->scheme][ACTION_PAUSE]);
    if (state->speed <= 0 || state->speed >= 1) return y;
    char text[48];
    (void)snprintf(text, sizeof text, "Slow motion  %.2g×", (double)state->speed);
    return hud_paint_badge(list, y, COLOUR_TEXT, text);
}

static void paint_menu_button(DrawList *list, bool hovered) {
    vec2s centre = rect_centre(MENU_BUTTON);
    theme_chip(list, MENU_BUTTON, 12);
    /* The bars are whole pixels apart, or they would be unevenly spaced once snapped. */
    float pitch = roundf(6 * list->scale) / list->scale;
    for (int bar = -1; bar <= 1; bar++)
        draw_rect(list, (Rect){centre.x - 9, centre.y - 1 + (float)bar * pitch, 18, 2},
                  (ShapeStyle){.colour = hovered ? COLOUR_ACCENT : COLOUR_TEXT, .radius = 1});
}

bool hud_locate(const DrawList *list, const UiState *state, vec3s place, vec2s *at) {
    vec2s point;
    if (!view_project(&state->view, list->width / list->height, place, &point)) return false;
    *at = (vec2s){{(1 + point.x) / 2 * list->width, (1 - point.y) / 2 * list->height}};
    return true;
}

/* A gamepad has no pointer to turn into a hand, so a ring shows what it would pick up. */
static void paint_hovered_body(DrawList *list, const UiState *state) {
    const Body *body = bodies_find(&state->world->bodies, state->hovered_body);
    vec2s at, top;
    if (!body || !hud_locate(list, state, body->pose.centre, &at)) return;
    vec3s above = glms_vec3_muladds(state->view.up, 0.7f * body->size, body->pose.centre);
    if (!hud_locate(list, state, above, &top)) return;
    float radius = glm_clamp(at.y - top.y, 12, list->height / 2);
    draw_circle(list, at, (ShapeStyle){.colour = COLOUR_ACCENT, .radius = radius, .stroke = 2.5f});
}

/* A ring that lies on the water, where a click would make one. Its size on the screen is fixed. */
static void paint_touch(DrawList *list, const UiState *state) {
    enum { SIDES = 24 };
    float radius = 0.026f * glms_vec3_distance(state->view.eye, state->touch);
    vec2s points[SIDES];
    for (int i = 0; i < SIDES; i++) {
        float angle = 2 * GLM_PIf * (float)i / SIDES;
        vec3s spoke = {{cosf(angle), 0, sinf(angle)}};
        if (!hud_locate(list, state, glms_vec3_muladds(spoke, radius, state->touch), &points[i]))
            return;
    }
    /* White within dark, or it would be lost among the rain's rings. */
    for (int i = 0; i < SIDES; i++)
        draw_line(list, points[i], points[(i + 1) % SIDES], 5, 0x0b222660);
    for (int i = 0; i < SIDES; i++)
        draw_line(list, points[i], points[(i + 1) % SIDES], 2.4f, COLOUR_TEXT);
}

static void paint_cursor(DrawList *list, vec2s position) {
    /* White within dark, so that it shows on any picture. */
    draw_circle(list, position,
                (ShapeStyle){.colour = 0x00000070, .radius = 17.5f, .stroke = 5.5f});
    draw_circle(list, position, (ShapeStyle){.colour = COLOUR_TEXT, .radius = 16, .stroke = 2.5f});
    draw_circle(list, position, (ShapeStyle){.colour = 0x00000070, .radius = 4});
    draw_circle(list, position, (ShapeStyle){.colour = COLOUR_TEXT, .radius = 2.5f});
}

/* --- The shortcuts beside the menu's button */

#define TEXT_SHORTCUT ((TextStyle){.size = 16, .colour = COLOUR_TEXT, .weight = WEIGHT_BOLD})

static Item shortcut_for(Action action, const UiState *state) {
    bool on_range = state->world->settings.scene == SCENE_RANGE;
    if (action == ACTION_LEVELS) return (Item){ITEM_ACTION, action, "go-levels", .label = "Levels"};
    if (action == ACTION_START_ROUND)
        return (Item){ITEM_ACTION, action, "go-round", .label = "Timed round"};
    return (Item){ITEM_ACTION, action, "go-scene", .label = on_range ? "Pictures" : "Pond"};
}

/* Its key or button, where there is room for that. */
static const char *shortcut_key(const DrawList *list, const UiState *state, int action) {
    return theme_is_wide(list) ? state->labels->text[state->scheme][action] : "";
}

static void layout_shortcuts(Layout *buttons, const DrawList *list, const UiState *state) {
    Rect rect = MENU_BUTTON;
    for (const Action *action = state->offer->shortcuts; *action; action++) {
        if (!state->offer->actions[*action]) continue;
        Item item = shortcut_for(*action, state);
        float key = theme_keycaps_width(list, shortcut_key(list, state, item.id), 0);
        rect.x += rect.width + 8;
        rect.width = text_width(list, TEXT_SHORTCUT, item.label) + (key > 0 ? key + 38 : 36);
        item.rect = rect;
        layout_add(buttons, item);
    }
}

static void paint_shortcuts(Ui *ui) {
    DrawList *list = ui->list;
    for (const Item *item = ui->buttons.items; item < ui->buttons.items + ui->buttons.count;
         item++) {
        Rect rect = item->rect;
        bool is_lit = ui->state.scheme == SCHEME_MOUSE_AND_KEYS && rect_contains(rect, ui->pointer);
        Colour colour = item->id == ACTION_LEVELS ? COLOUR_GOLD : COLOUR_TEXT;
        theme_chip(list, rect, 12);
        text_draw(list, rect.x + 18, rect_centre(rect).y,
                  coloured(TEXT_SHORTCUT, is_lit ? COLOUR_ACCENT : colour), item->label);
        theme_keycaps(list, rect.x + rect.width - 10, rect_centre(rect).y, ALIGN_RIGHT,
                      shortcut_key(list, &ui->state, item->id), 0);
    }
}

/* --- Hints */

#define HINT_HEIGHT 31.0f
#define KEY_ROOM 190.0f

enum { HINT_CAPACITY = 8 };

static int choose_hints(const UiState *state, Action chosen[HINT_CAPACITY]) {
    int count = 0;
    for (const Action *hint = state->offer->hints; *hint && count < HINT_CAPACITY; hint++) {
        /* Only a stick needs explaining as a way to aim. */
        bool is_obvious = *hint == ACTION_AIM && state->scheme != SCHEME_GAMEPAD;
        if (!is_obvious && caption_of(*hint, state)) chosen[count++] = *hint;
    }
    return count;
}

void ui_show_hints(Ui *ui) {
    ui->hints = (Hints){.life = 20};
}

void ui_notice(Ui *ui, const Command *command) {
    Hints *hints = &ui->hints;
    switch (command->type) {
    case COMMAND_AIM: hints->tried[ACTION_AIM] = true; break;
    case COMMAND_FIRE: hints->tried[ACTION_FIRE] = true; break;
    case COMMAND_TURN: hints->tried[ACTION_LOOK] = true; break;
    case COMMAND_GRAB: hints->tried[ACTION_GRAB] = true; break;
    case COMMAND_DROP:
    case COMMAND_WAKE: hints->tried[ACTION_TOUCH] = true; break;
    default: break;
    }
}

static void update_hints(Hints *hints, const UiState *state, float seconds) {
    if (hints->age > 0 && !glms_vec2_eqv(hints->cursor, state->cursor))
        hints->tried[ACTION_AIM] = true;
    hints->cursor = state->cursor;
    hints->age += seconds;
    Action chosen[HINT_CAPACITY];
    int count = choose_hints(state, chosen), tried = 0;
    for (int i = 0; i < count; i++)
        tried += hints->tried[chosen[i]] || chosen[i] == ACTION_OPEN_FILES;
    if (tried == count) hints->life = fminf(hints->life, hints->age + 1.5f);
}

/* At the right, clear of the launcher, and standing on `bottom`. */
static void paint_hints(DrawList *list, const Hints *hints, const UiState *state, float bottom) {
    Action chosen[HINT_CAPACITY];
    int count = choose_hints(state, chosen);
    if (count == 0) return;
    const char(*keys)[LABEL_SIZE] = state->labels->text[state->scheme];
    float keys_width = 0, captions_width = 0;
    for (int i = 0; i < count; i++) {
        keys_width = fmaxf(keys_width, theme_keycaps_width(list, keys[chosen[i]], KEY_ROOM));
        captions_width =
            fmaxf(captions_width, text_width(list, TEXT_BODY, caption_of(chosen[i], state)));
    }
    Rect rect = {0, 0, captions_width + keys_width + 68, (float)count * HINT_HEIGHT + 18};
    rect.x = list->width - MARGIN - rect.width;
    rect.y = bottom - rect.height;

    list->opacity = theme_fade(hints->age, hints->life);
    theme_chip(list, rect, 12);
    for (int i = 0; i < count; i++) {
        bool tried = hints->tried[chosen[i]];
        float y = rect.y + 9 + ((float)i + 0.5f) * HINT_HEIGHT;
        if (tried)
            icon_draw(list, ICON_TICK, (vec2s){{rect.x + 20.5f, y}}, COLOUR_ACCENT);
        else
            draw_circle(list, (vec2s){{rect.x + 20.5f, y}},
                        (ShapeStyle){.colour = COLOUR_MUTED, .radius = 4.5f, .stroke = 1.5f});
        text_draw(list, rect.x + 37, y, coloured(TEXT_BODY, tried ? COLOUR_MUTED : COLOUR_TEXT),
                  caption_of(chosen[i], state));
        theme_keycaps(list, rect.x + 54 + captions_width, y, ALIGN_LEFT, keys[chosen[i]], KEY_ROOM);
    }
    list->opacity = 1;
}

/* --- The frame time chart */

#define FRAME_BUDGET_MS (1000.0f / 60)
#define FRAME_TIMES_HEIGHT 82.0f
#define CHART_WIDTH 180.0f
#define CHART_HEIGHT 36.0f

void frame_times_add(FrameTimes *times, float seconds) {
    times->milliseconds[times->next] = 1000 * seconds;
    times->next = (times->next + 1) % FRAME_TIME_CAPACITY;
    if (times->count < FRAME_TIME_CAPACITY) times->count++;
    if (times->next % 15 != 1) return;
    times->mean = times->worst = 0;
    for (int i = 0; i < times->count; i++) {
        times->mean += times->milliseconds[i] / (float)times->count;
        times->worst = fmaxf(times->worst, times->milliseconds[i]);
    }
}

static void paint_frame_times(DrawList *list, const FrameTimes *times) {
    Rect rect = {list->width - MARGIN - CHART_WIDTH - 24,
                 list->height - MARGIN - FRAME_TIMES_HEIGHT, CHART_WIDTH + 24, FRAME_TIMES_HEIGHT};
    float left = rect.x + 12, foot = rect.y + rect.height - 12;
    char text[32];
    theme_chip(list, rect, 12);
    (void)snprintf(text, sizeof text, "%.1f ms", (double)times->mean);
    text_draw(list, left, rect.y + 18, TEXT_BODY, text);
    (void)snprintf(text, sizeof text, "worst %.1f", (double)times->worst);
    text_draw(list, left + CHART_WIDTH, rect.y + 19, aligned(TEXT_SMALL, ALIGN_RIGHT), text);

    float tallest = fmaxf(1.25f * FRAME_BUDGET_MS, times->worst),
          pitch = CHART_WIDTH / FRAME_TIME_CAPACITY;
    for (int age = 1; age <= times->count; age++) {
        float time =
            times->milliseconds[(times->next + FRAME_TIME_CAPACITY - age) % FRAME_TIME_CAPACITY];
        float height = CHART_HEIGHT * fminf(time / tallest, 1);
        Colour colour = time > 2 * FRAME_BUDGET_MS ? COLOUR_ALERT : COLOUR_GOLD;
        /* Each bar overlaps the next a little, so that no gap opens between them at any scale. */
        draw_rect(
            list,
            (Rect){left + CHART_WIDTH - (float)age * pitch, foot - height, pitch + 0.7f, height},
            (ShapeStyle){.colour = time > 1.05f * FRAME_BUDGET_MS ? colour : COLOUR_ACCENT});
    }
    draw_rect(list, (Rect){left, foot - CHART_HEIGHT * FRAME_BUDGET_MS / tallest, CHART_WIDTH, 1},
              (ShapeStyle){.colour = 0xffffff70});
}

/* --- The whole */

#define INVITATION_SECONDS 6.0f
#define INVITATION_PERIOD 45.0f

static bool shows_hints(const Ui *ui) {
    return ui->hints.age < ui->hints.life && ui->state.offer->hints && ui->state.hud &&
           !is_inviting(&ui->state) && !ui_is_open(ui);
}

void hud_update(Ui *ui, float seconds) {
    const UiState *state = &ui->state;
    ui->button_left = fmaxf(ui->button_left - seconds, 0);
    ui->invitation_age = is_inviting(state) ? ui->invitation_age + seconds : 0;
    if (ui->invitation_age > INVITATION_PERIOD)
        ui->invitation_age =
            state->offer->invitation == INVITATION_REPEATED ? 0 : INVITATION_PERIOD;
    round_hud_update(&ui->round_hud, &state->world->round, seconds);
    level_hud_update(&ui->level_hud, state, seconds);
    /* They wait out a pause, so that a paused window is never redrawn for their fading. */
    if (shows_hints(ui) && !state->paused) update_hints(&ui->hints, state, seconds);
}

/* It comes with the pointer even without the HUD, or a mouse alone could not bring that back. */
static float button_opacity(const Ui *ui) {
    if (!has_menu_button(ui)) return 0;
    const Offer *offer = ui->state.offer;
    bool in_level = offer->level.is_on && ui->state.hud &&
                    (offer->actions[ACTION_RETRY] || offer->actions[ACTION_NEXT_TURN]);
    if (shows_hints(ui) || in_level || ui->state.scheme == SCHEME_TOUCH) return 1;
    return glm_smoothstep(0, 0.5f, ui->button_left);
}

void hud_layout_buttons(Ui *ui) {
    const UiState *state = &ui->state;
    ui->buttons.count = 0;
    if (!state->hud || ui_is_open(ui) || is_inviting(state)) return;
    if (state->offer->level.is_on)
        level_hud_layout(&ui->buttons, ui->list, state);
    else if (state->offer->shortcuts && button_opacity(ui) > 0)
        layout_shortcuts(&ui->buttons, ui->list, state);
}

static float paint_play(Ui *ui) {
    const UiState *state = &ui->state;
    float y = MARGIN;
    round_hud_paint_popups(ui);
    if (ui_is_open(ui)) return y;
    if (state->would_touch) paint_touch(ui->list, state);
    if (state->offer->shortcuts) y += MENU_BUTTON.height + 8;
    if (state->offer->level.is_on) y = level_hud_paint(ui);
    y = round_hud_paint(ui, y);
    float bottom =
        ui->list->height - MARGIN - (state->show_frame_times ? FRAME_TIMES_HEIGHT + 8 : 0);
    if (shows_hints(ui)) paint_hints(ui->list, &ui->hints, state, bottom);
    if (state->scheme == SCHEME_GAMEPAD) paint_hovered_body(ui->list, state);
    return paint_status(ui->list, y, state);
}

float hud_paint(Ui *ui) {
    const UiState *state = &ui->state;
    DrawList *list = ui->list;
    if (state->offer->fade > 0)
        draw_rect(list,
                  (Rect){-MARGIN, -MARGIN, list->width + 2 * MARGIN, list->height + 2 * MARGIN},
                  (ShapeStyle){.colour = (Colour)lroundf(255 * state->offer->fade)});
    float y = state->hud && !is_inviting(state) && !ui_pauses(ui) ? paint_play(ui) : MARGIN;
    if (state->offer->cursor && state->scheme == SCHEME_GAMEPAD && !ui_is_open(ui))
        paint_cursor(list, glms_vec2_divs(state->cursor, list->scale));
    if (state->hud && is_inviting(state) && ui->invitation_age < INVITATION_SECONDS) {
        list->opacity = theme_fade(ui->invitation_age, INVITATION_SECONDS);
        hud_paint_badge(list, list->height - 2 * MARGIN - BADGE_HEIGHT, COLOUR_TEXT,
                        "Click, touch or press a button to play");
        list->opacity = 1;
    }
    if (state->show_frame_times) paint_frame_times(list, &ui->frame_times);
    list->opacity = button_opacity(ui);
    paint_menu_button(list, rect_contains(MENU_BUTTON, ui->pointer));
    if (!state->offer->level.is_on) paint_shortcuts(ui);
    return y;
}
