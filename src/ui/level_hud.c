/* What is shown during a level: its goals at the top left, par and the wind at the top right, and
 * the hint, the shots and the buttons at the foot. */
#include "base/array.h"
#include "base/integers.h"
#include "ui/captions.h"
#include "ui/icons.h"
#include "ui/ui_private.h"

#include <stdio.h>

#define GAP 6.0f
#define BUTTON_HEIGHT 66.0f
#define SHOT_WIDTH 72.0f
#define WIDE_SHOT_WIDTH 98.0f
#define TOOL_WIDTH 64.0f
#define ROW_HEIGHT 30.0f
#define NARROWEST_HINT 400.0f
#define WIDEST_HINT 720.0f
#define WIDEST_BADGE 260.0f
#define CHEER_SECONDS 0.6f
#define TEXT_LABEL ((TextStyle){.size = 15, .colour = COLOUR_TEXT, .weight = WEIGHT_BOLD})
#define TEXT_BUTTON ((TextStyle){.size = 12, .colour = COLOUR_TEXT, .alignment = ALIGN_CENTRE})

static const struct {
    const char *name, *label, *short_label, *lesson;
} shots[SHOT_KIND_COUNT] = {
    [SHOT_ROCKET] = {"rocket", "Rocket", "Rocket", NULL},
    [SHOT_CLUSTER] = {"cluster", "Cluster", "Cluster", "A cluster splits at the top of its arc"},
    [SHOT_DEPTH_CHARGE] = {"depth-charge", "Depth charge", "Charge",
                           "A depth charge makes a wave, and breaks nothing"},
    [SHOT_STONE] = {"stone", "Stone", "Stone", "A stone skips on from where you aim it"},
};

static const Puzzle *puzzle_of(const UiState *state) {
    return &state->world->terrain.level.puzzle;
}

/* --- The buttons */

static void add_shots(Layout *buttons, const DrawList *list, const UiState *state, float room) {
    const Puzzle *puzzle = puzzle_of(state);
    float width = theme_is_wide(list) ? WIDE_SHOT_WIDTH : SHOT_WIDTH, total = -GAP;
    for (ShotKind kind = 0; kind < SHOT_KIND_COUNT; kind++)
        if (puzzle->shots[kind] > 0) total += width + GAP;
    /* A wide window has the hint to their left. */
    float left = room - total - (theme_is_wide(list) ? 2 * GAP : 0);
    Rect rect = {theme_is_wide(list) ? left : fminf((list->width - total) / 2, left),
                 list->height - MARGIN - BUTTON_HEIGHT, width, BUTTON_HEIGHT};
    for (ShotKind kind = 0; kind < SHOT_KIND_COUNT; kind++) {
        if (puzzle->shots[kind] == 0) continue;
        const char *label = theme_is_wide(list) ? shots[kind].label : shots[kind].short_label;
        layout_add(buttons, (Item){ITEM_ACTION, ACTION_ROCKET + (int)kind, shots[kind].name, label,
                                   .rect = rect});
        rect.x += width + GAP;
    }
}

static void add_tool(Layout *buttons, const UiState *state, Item item, Rect rect) {
    const Offer *offer = state->offer;
    item.rect = rect;
    if (offer->captions[item.id]) item.label = offer->captions[item.id];
    if (offer->actions[item.id]) layout_add(buttons, item);
}

void level_hud_layout(Layout *buttons, const DrawList *list, const UiState *state) {
    Rect retry = {list->width - MARGIN - TOOL_WIDTH, list->height - MARGIN - BUTTON_HEIGHT,
                  TOOL_WIDTH, BUTTON_HEIGHT};
    Rect hurry = retry, show = retry;
    hurry.x -= TOOL_WIDTH + GAP;
    show.y -= BUTTON_HEIGHT + 24;
    add_shots(buttons, list, state, hurry.x - GAP);
    add_tool(buttons, state, (Item){ITEM_ACTION, ACTION_HURRY, "hurry", .label = "Hurry"}, hurry);
    add_tool(buttons, state, (Item){ITEM_ACTION, ACTION_RETRY, "retry", .label = "Retry"}, retry);
    add_tool(buttons, state, (Item){ITEM_ACTION, ACTION_SHOW_ME, "show-me", .label = "Show me"},
             show);
}

static void paint_shot(DrawList *list, const Item *button, int left, Colour ink) {
    vec2s at = {{rect_centre(button->rect).x - 13, button->rect.y + 27}};
    char count[NUMBER_SIZE];
    icon_draw(list, (Icon)(ICON_ROCKET + button->id - ACTION_ROCKET), at, ink);
    TextStyle style = {.size = 20, .colour = ink, WEIGHT_BOLD, ALIGN_CENTRE};
    text_draw(list, at.x + 30, at.y, style, theme_number(left, count));
}

/* On the button's top edge. */
static void paint_key(DrawList *list, Rect button, const char *key) {
    if (!*key) return;
    float width = theme_keycaps_width(list, key, 0), x = rect_centre(button).x;
    draw_rect(list, (Rect){x - width / 2, button.y - 15, width, 22},
              (ShapeStyle){.colour = COLOUR_PANEL, .radius = 6});
    theme_keycaps(list, x, button.y - 4, ALIGN_CENTRE, key, 0);
}

static bool is_shot(const Item *button) {
    return button->id >= ACTION_ROCKET && button->id <= ACTION_STONE;
}

static void paint_button(Ui *ui, const Item *button) {
    DrawList *list = ui->list;
    const UiState *state = &ui->state;
    const Attempt *attempt = &state->world->attempt;
    Rect rect = button->rect;
    int kind = button->id - ACTION_ROCKET, left = is_shot(button) ? attempt->shots_left[kind] : 0;
    bool is_on = is_shot(button) ? left > 0 && kind == (int)state->world->launcher.kind
                                 : button->id == ACTION_HURRY && state->offer->level.is_hurrying;
    bool is_urged =
        button->id == ACTION_SHOW_ME || (button->id == ACTION_HURRY && !attempt_can_fire(attempt));
    Colour ink = is_on ? COLOUR_ON_ACCENT : is_urged ? COLOUR_GOLD : COLOUR_TEXT;
    if (is_shot(button) && left == 0) ink = COLOUR_DISABLED;

    if (is_on)
        draw_rect(list, rect, (ShapeStyle){.colour = COLOUR_ACCENT, .radius = 12});
    else
        theme_chip(list, rect, 12);
    if (state->scheme == SCHEME_MOUSE_AND_KEYS && rect_contains(rect, ui->pointer))
        draw_rect(list, rect, (ShapeStyle){.colour = COLOUR_HOVER, .radius = 12});
    Icon tool = button->id == ACTION_RETRY   ? ICON_RETRY
                : button->id == ACTION_HURRY ? ICON_HURRY
                                             : ICON_PLAY;
    if (is_shot(button))
        paint_shot(list, button, left, ink);
    else
        icon_draw(list, tool, (vec2s){{rect_centre(rect).x, rect.y + 27}}, ink);
    text_draw(list, rect_centre(rect).x, rect.y + 52, coloured(TEXT_BUTTON, ink), button->label);
}

/* A pad has no button for each kind of shot, so the next is named on the one that it leads to. */
static const char *key_for(const Item *button, const UiState *state) {
    const char(*keys)[LABEL_SIZE] = state->labels->text[state->scheme];
    if (!is_shot(button)) return keys[button->id];
    if (!state->offer->actions[ACTION_NEXT_SHOT]) return "";
    if (*keys[button->id]) return keys[button->id];
    ShotKind next = attempt_next_kind(&state->world->attempt, state->world->launcher.kind + 1);
    return button->id - ACTION_ROCKET == (int)next ? keys[ACTION_NEXT_SHOT] : "";
}

/* --- The goals, par and the wind */

/* The colours and signs are those of the badges over the bodies. */
static const struct {
    const char *name;
    Colour colour;
    Icon icon;
} goals[GOAL_KIND_COUNT] = {
    [GOAL_TOPPLE] = {"Knock into the water", 0xf2801fffu, ICON_TOPPLE},
    [GOAL_HERD] = {"Herd into the pen", 0x9560e0ffu, ICON_HERD},
    [GOAL_GATE] = {"Send through the gate", 0xd9a300ffu, ICON_GATE},
    [GOAL_SINK] = {"Sink", 0x2f86e6ffu, ICON_SINK},
    [GOAL_PROTECT] = {"Keep safe", 0xf0609cffu, ICON_HEART},
};

static void paint_goal(DrawList *list, float y, GoalKind kind, const Attempt *attempt,
                       bool cheers) {
    int wanted = attempt->goals[kind], met = int_min(attempt->goals_met[kind], wanted);
    bool is_done = kind != GOAL_PROTECT && met == wanted, is_lost = attempt->failed == kind;
    char count[2 * NUMBER_SIZE];
    (void)snprintf(count, sizeof count, "%d/%d", met, wanted);
    TextStyle name = TEXT_LABEL, figure = TEXT_LABEL;
    name.weight = WEIGHT_REGULAR;
    figure.tabular = true;
    if (is_done || (cheers && met > 0 && kind != GOAL_PROTECT)) figure.colour = COLOUR_GOLD;

    float left = MARGIN + 34, right = left + text_width(list, name, goals[kind].name) + 8;
    Rect rect = {MARGIN, y, right + text_width(list, figure, count) + 12 - MARGIN, ROW_HEIGHT};
    vec2s badge = {{MARGIN + ROW_HEIGHT / 2, rect_centre(rect).y}};
    Colour colour = is_lost ? 0xd93a30ffu : is_done ? 0x2fa84fffu : goals[kind].colour;
    theme_chip(list, rect, ROW_HEIGHT / 2);
    draw_circle(list, badge, (ShapeStyle){.colour = colour, .radius = 11.5f});
    icon_draw(list,
              is_lost   ? ICON_CROSS
              : is_done ? ICON_TICK
                        : goals[kind].icon,
              badge, COLOUR_TEXT);
    text_draw(list, left, badge.y, name, goals[kind].name);
    text_draw(list, right, badge.y, figure, count);
}

/* The stars that a win would now earn. Returns its left edge. */
static float paint_par(DrawList *list, const UiState *state) {
    const Puzzle *puzzle = puzzle_of(state);
    int used = state->world->attempt.shots;
    Rect rect = {list->width - MARGIN - 104, MARGIN, 104, MENU_BUTTON.height};
    char text[48];
    (void)snprintf(text, sizeof text, "%d FIRED · PAR %d", used, puzzle->par);
    TextStyle style = aligned(TEXT_CAPTION, ALIGN_CENTRE);
    style.size = 10.5f;
    style.tracking = 0.02f;
    theme_chip(list, rect, 12);
    icon_draw_stars(list, (vec2s){{rect_centre(rect).x, rect.y + 15}}, 16,
                    puzzle_stars(puzzle, used));
    text_draw(list, rect_centre(rect).x, rect.y + 32, style, text);
    return rect.x;
}

/* Its arrow points the way that a shot will drift in the window. */
static void paint_wind(DrawList *list, const UiState *state, float y) {
    vec2s wind = state->world->terrain.level.wind;
    float strength = glms_vec2_norm(wind);
    if (strength == 0) return;
    vec3s right = view_right(&state->view);
    vec2s way = glms_vec2_normalize(
        (vec2s){{wind.x * right.x + wind.y * right.z, wind.y * right.x - wind.x * right.z}});
    const char *name = strength < 0.6f   ? "Light wind"
                       : strength < 1.2f ? "Fresh wind"
                                         : "Strong wind";
    TextStyle style = aligned(TEXT_LABEL, ALIGN_RIGHT);
    style.weight = WEIGHT_REGULAR;
    float width = text_width(list, style, name) + 46;
    Rect rect = {list->width - MARGIN - width, y, width, ROW_HEIGHT};
    vec2s centre = {{rect.x + 18, rect_centre(rect).y}}, tip = glms_vec2_muladds(way, 8, centre);
    theme_chip(list, rect, 10);
    draw_line(list, glms_vec2_muladds(way, -8, centre), tip, 2.2f, COLOUR_ACCENT);
    for (int side = -1; side <= 1; side += 2)
        draw_line(list, tip, glms_vec2_muladds(glms_vec2_rotate(way, 0.7f * (float)side), -7, tip),
                  2.2f, COLOUR_ACCENT);
    text_draw(list, rect.x + width - 12, centre.y, style, name);
}

/* Its number, or whose turn it is, comes first. Returns its right edge. */
static float paint_title(DrawList *list, const UiState *state, float right) {
    char lead[32] = "";
    Colour colour = COLOUR_MUTED;
    if (match_is_on(state->match)) {
        (void)snprintf(lead, sizeof lead, "%s", caption_of_player(state->match->turn));
        colour = theme_player_colour(state->match->turn);
    } else if (state->offer->level.number > 0) {
        theme_number(state->offer->level.number, lead);
    }
    Rect rect = MENU_BUTTON;
    rect.x += rect.width + 8;
    TextStyle style = TEXT_LABEL;
    style.size = 17;
    float indent = 16 + (*lead ? text_width(list, style, lead) + 10 : 0), y = rect_centre(rect).y;
    const char *title = state->world->terrain.level.title;
    if (!*title) title = "Untitled";
    TextStyle fitted = text_shrunk_to_fit(list, style, right - rect.x - indent - 16, title);
    rect.width = indent + text_width(list, fitted, title) + 16;
    theme_chip(list, rect, 12);
    text_draw(list, rect.x + 16, y, coloured(style, colour), lead);
    text_draw(list, rect.x + indent, y, fitted, title);
    return rect.x + rect.width;
}

/* --- The hint */

/* How to fire, until a level has been won; and then what an unusual shot does. */
static const char *lesson(const UiState *state) {
    static const char *const firing[SCHEME_COUNT] = {
        [SCHEME_MOUSE_AND_KEYS] = "Click to fire, or aim with the arrows and press Space",
        [SCHEME_GAMEPAD] = "Aim with the left stick, and pull the right trigger",
        [SCHEME_TOUCH] = "Tap to fire, or drag to aim and then let go",
    };
    bool is_new = saved_game_stars(state->saved_game) == 0 && state->offer->actions[ACTION_FIRE] &&
                  state->offer->actions[ACTION_RETRY]; /* not in a video */
    const char *unusual = shots[state->world->launcher.kind].lesson;
    return is_new && !unusual ? firing[state->scheme] : unusual;
}

/* What the hint stands on: the foot of the window, if the shots leave room there. */
static Rect hint_area(const DrawList *list, const UiState *state, const Layout *buttons) {
    float beside = buttons->count > 0 ? buttons->items[0].rect.x - MARGIN - 2 * GAP : 0;
    if (beside >= NARROWEST_HINT) return (Rect){MARGIN, 0, beside, list->height - MARGIN};
    float taken = state->offer->actions[ACTION_SHOW_ME] ? TOOL_WIDTH + GAP : 0;
    return (Rect){MARGIN, 0, list->width - 2 * MARGIN - taken,
                  list->height - MARGIN - BUTTON_HEIGHT - 24};
}

static void paint_hint(DrawList *list, const UiState *state, Rect area, float opacity) {
    enum { MOST_LINES = 4 };
    const char *texts[] = {puzzle_of(state)->hint, lesson(state)};
    const TextStyle styles[] = {aligned(TEXT_BODY, ALIGN_CENTRE),
                                aligned(TEXT_SMALL, ALIGN_CENTRE)};
    float room = fminf(area.width, WIDEST_HINT) - 32;
    vec2s sizes[ARRAY_COUNT(texts)] = {0}, all = {0};
    for (int i = 0; i < ARRAY_COUNT(texts); i++) {
        if (!texts[i] || !*texts[i]) continue;
        sizes[i] = text_measure_wrapped(list, room, MOST_LINES, styles[i], texts[i]);
        all = (vec2s){{fmaxf(all.x, sizes[i].x), all.y + sizes[i].y}};
    }
    if (all.y == 0) return;
    Rect rect = {0, area.height - all.y - 16, all.x + 32, all.y + 16};
    rect.x = fminf((list->width - rect.width) / 2, area.x + area.width - rect.width);
    list->opacity = opacity;
    theme_chip(list, rect, 12);
    Rect line = rect_inset(rect, 16, 8);
    for (int i = 0; i < ARRAY_COUNT(texts); i++) {
        line.height = sizes[i].y;
        if (line.height > 0) text_draw_wrapped(list, line, styles[i], texts[i]);
        line.y += line.height;
    }
    list->opacity = 1;
}

/* --- The last attempt's shots */

/* Each goes once the shot with its number has been fired. */
static void paint_last_shots(DrawList *list, const UiState *state) {
    const LevelOffer *level = &state->offer->level;
    TextStyle style = {.size = 11, .colour = COLOUR_TEXT, WEIGHT_BOLD, ALIGN_CENTRE};
    for (int i = level->mark_count - 1; i >= state->world->attempt.shots; i--) {
        vec2s at;
        char number[NUMBER_SIZE];
        if (!hud_locate(list, state, level->marks[i], &at)) continue;
        draw_circle(list, at, (ShapeStyle){.colour = 0x0c151c90, .radius = 9, .sheen = 0.8f});
        text_draw(list, at.x, at.y, style, theme_number(i + 1, number));
    }
}

/* --- The whole */

void level_hud_update(LevelHud *hud, const UiState *state, float seconds) {
    const Attempt *attempt = &state->world->attempt;
    float fading = attempt->shots == 0 ? -4.0f : 3.0f;
    hud->hint_faded = glm_clamp_zo(hud->hint_faded + fading * seconds);
    int met = 0;
    for (GoalKind kind = 0; kind < GOAL_KIND_COUNT; kind++) met += attempt->goals_met[kind];
    hud->cheer_left = met > hud->goals_met ? CHEER_SECONDS : fmaxf(hud->cheer_left - seconds, 0);
    hud->goals_met = met;
}

float level_hud_paint(Ui *ui) {
    DrawList *list = ui->list;
    const UiState *state = &ui->state;
    const Attempt *attempt = &state->world->attempt;
    paint_last_shots(list, state);

    float title_end = paint_title(list, state, paint_par(list, state) - 8);
    float below_title = MARGIN + MENU_BUTTON.height + GAP, y = below_title;
    paint_wind(list, state, y);
    for (GoalKind kind = GOAL_NONE + 1; kind < GOAL_KIND_COUNT; kind++) {
        if (attempt->goals[kind] == 0) continue;
        paint_goal(list, y, kind, attempt, ui->level_hud.cheer_left > 0);
        y += ROW_HEIGHT + GAP;
    }

    paint_hint(list, state, hint_area(list, state, &ui->buttons), 1 - ui->level_hud.hint_faded);
    for (int i = 0; i < ui->buttons.count; i++) paint_button(ui, &ui->buttons.items[i]);
    for (int i = 0; i < ui->buttons.count; i++)
        paint_key(list, ui->buttons.items[i].rect, key_for(&ui->buttons.items[i], state));
    if (title_end < (list->width - WIDEST_BADGE) / 2) return MARGIN;
    return theme_is_wide(list) ? below_title : y;
}
