/* The cards: a new model, help, the best scores, leaving a round, and its result. Those
 * of a level get their frame here, and their content from level_cards.c. */
#include "base/array.h"
#include "base/integers.h"
#include "ui/captions.h"
#include "ui/ui_private.h"

#include <stdio.h>

#define BUTTON_HEIGHT 52.0f
#define BUTTON_WIDTH 200.0f
#define BUTTON_GAP 12.0f
#define BUTTON_ROW_HEIGHT (BUTTON_GAP + BUTTON_HEIGHT)

static Rect card_content(const Layout *layout) {
    Rect content = rect_inset(layout->panel, PADDING, PADDING);
    content.height -= BUTTON_ROW_HEIGHT;
    return content;
}

/* --- Help */

#define HELP_TITLE_HEIGHT 40.0f
#define COLUMN_WIDTH 400.0f
#define COLUMN_GAP 32.0f
#define HELP_ROW_HEIGHT 34.0f

static const char *const scheme_names[SCHEME_COUNT] = {
    [SCHEME_MOUSE_AND_KEYS] = "MOUSE AND KEYS",
    [SCHEME_GAMEPAD] = "GAMEPAD",
    [SCHEME_TOUCH] = "TOUCH SCREEN",
};

typedef struct {
    Action actions[ACTION_COUNT];
    int count, columns, rows;
} HelpTable;

static HelpTable help_table(const DrawList *list, const UiState *state) {
    HelpTable table = {0};
    for (int action = 0; action < ACTION_COUNT; action++)
        if (caption_of(action, state)) table.actions[table.count++] = action;
    table.columns = theme_is_wide(list) && table.count > 8 ? 2 : 1;
    table.rows = (table.count + table.columns - 1) / table.columns;
    return table;
}

static void paint_control(DrawList *list, Rect row, Action action, const UiState *state) {
    const char *keys = state->labels->text[state->scheme][action];
    float y = rect_centre(row).y;
    float room = row.width - 16 - text_draw(list, row.x, y, TEXT_BODY, caption_of(action, state));
    theme_keycaps(list, row.x + row.width, y, ALIGN_RIGHT, keys, room);
    draw_rect(list, (Rect){row.x, row.y, row.width, 1}, (ShapeStyle){.colour = 0xffffff0f});
}

static void paint_help(DrawList *list, Rect content, const UiState *state) {
    HelpTable table = help_table(list, state);
    text_draw(list, content.x, content.y + 12, TEXT_TITLE, "Controls");
    text_draw(list, content.x + content.width, content.y + 14, aligned(TEXT_CAPTION, ALIGN_RIGHT),
              scheme_names[state->scheme]);

    for (int i = 0; i < table.count; i++) {
        int column = i / table.rows, row = i % table.rows;
        float pitch = (content.width + COLUMN_GAP) / (float)table.columns;
        float height = (content.height - HELP_TITLE_HEIGHT) / (float)table.rows;
        Rect rect = {content.x + (float)column * pitch,
                     content.y + HELP_TITLE_HEIGHT + (float)row * height, pitch - COLUMN_GAP,
                     height};
        paint_control(list, rect, table.actions[i], state);
    }
}

/* --- Best scores, and a round's result */

#define TABLE_WIDTH 400.0f
#define TABLE_ROW 29.0f
#define TITLE_HEIGHT 36.0f
#define SUMMARY_WIDTH 290.0f
#define SUMMARY_HEIGHT 250.0f
#define GAP 40.0f

enum { CELL_SIZE = 32, COLUMN_COUNT = 5 };

/* Where each column's right edge is, as a share of the table's width. */
static const float column_edges[COLUMN_COUNT] = {0.07f, 0.29f, 0.49f, 0.68f, 0.975f};

static void paint_score(DrawList *list, Rect row, const Score *score, int place, bool is_new) {
    char cells[COLUMN_COUNT][CELL_SIZE];
    theme_number(place, cells[0]);
    theme_number(score->score, cells[1]);
    (void)snprintf(cells[2], CELL_SIZE, "%d/%d", score->hits, score->shots);
    theme_number(score->best_streak, cells[3]);
    (void)snprintf(cells[4], CELL_SIZE, "%s", score->date);

    if (is_new) draw_rect(list, row, (ShapeStyle){.colour = 0xffd27724, .radius = 8});
    for (int i = 0; i < COLUMN_COUNT; i++) {
        TextStyle style = i == 1 ? TEXT_BODY : TEXT_SMALL;
        style.weight = i == 1 ? WEIGHT_BOLD : WEIGHT_REGULAR;
        if (is_new) style.colour = COLOUR_GOLD;
        text_draw(list, row.x + column_edges[i] * row.width, rect_centre(row).y,
                  aligned(style, ALIGN_RIGHT), cells[i]);
    }
}

static void paint_table(DrawList *list, Rect rect, const Scores *scores, int new_place) {
    static const char *const headings[COLUMN_COUNT] = {"", "SCORE", "HITS", "STREAK", "DATE"};
    text_draw(list, rect.x, rect.y + 12, TEXT_TITLE, "Best scores");
    rect.y += TITLE_HEIGHT;
    rect.height -= TITLE_HEIGHT;
    if (scores->count == 0) {
        text_draw(list, rect_centre(rect).x, rect_centre(rect).y, aligned(TEXT_SMALL, ALIGN_CENTRE),
                  "No scores yet. Hit a crate in a round to set one.");
        return;
    }
    Rect row = {rect.x, rect.y, rect.width,
                fminf(TABLE_ROW, rect.height / (float)(1 + scores->count))};
    for (int i = 0; i < COLUMN_COUNT; i++)
        text_draw(list, row.x + column_edges[i] * row.width, rect_centre(row).y - 2,
                  aligned(TEXT_CAPTION, ALIGN_RIGHT), headings[i]);
    theme_divider(list, row.x, row.y + row.height - 3, row.width);
    for (int i = 0; i < scores->count; i++) {
        row.y += row.height;
        paint_score(list, row, &scores->best[i], i + 1, i + 1 == new_place);
    }
}

static void paint_figures(DrawList *list, Rect rect, const Round *round) {
    static const char *const names[] = {"Crates hit", "Accuracy", "Best streak", "Accuracy bonus"};
    char figures[ARRAY_COUNT(names)][CELL_SIZE], bonus[NUMBER_SIZE];
    double accuracy = round->shots > 0 ? 100.0 * round->hits / round->shots : 0;
    (void)snprintf(figures[0], CELL_SIZE, "%d with %d shot%s", round->hits, round->shots,
                   round->shots == 1 ? "" : "s");
    (void)snprintf(figures[1], CELL_SIZE, "%.0f%%", accuracy);
    theme_number(round->best_streak, figures[2]);
    (void)snprintf(figures[3], CELL_SIZE, "+%s", theme_number(round->accuracy_bonus, bonus));

    float height = rect.height / (float)ARRAY_COUNT(names);
    for (int i = 0; i < ARRAY_COUNT(names); i++) {
        float top = rect.y + (float)i * height;
        theme_divider(list, rect.x, top, rect.width);
        text_draw(list, rect.x, top + height / 2, coloured(TEXT_BODY, COLOUR_MUTED), names[i]);
        text_draw(list, rect.x + rect.width, top + height / 2, aligned(TEXT_BODY, ALIGN_RIGHT),
                  figures[i]);
    }
}

static void paint_summary(DrawList *list, Rect rect, const UiState *state) {
    const Round *round = &state->world->round;
    text_draw(list, rect.x, rect.y + 12, TEXT_TITLE, state->offer->result_title);

    if (state->offer->badge) text_draw(list, rect.x, rect.y + 34, TEXT_SMALL, state->offer->badge);

    /* Beside a full table there is room to spare. */
    float spare = rect.height - SUMMARY_HEIGHT, y = rect.y + 78 + 0.25f * spare;
    char score[NUMBER_SIZE];
    TextStyle large = {
        .size = 60, .colour = COLOUR_GOLD, .weight = WEIGHT_BOLD, .tracking = -0.02f};
    float width = text_draw(list, rect.x, y, large, theme_number(round->score, score));
    text_draw(list, rect.x + width + 10, y + 16, TEXT_SMALL, "points");
    y += 40 + 0.25f * spare;
    paint_figures(list, (Rect){rect.x, y, rect.width, rect.y + rect.height - y}, round);
}

static void paint_result(DrawList *list, Rect summary, const UiState *state) {
    Rect table = summary;
    if (state->scores->count == 0) {
        paint_summary(list, summary, state);
        return;
    }
    if (theme_is_wide(list)) {
        summary.width = SUMMARY_WIDTH;
        table.x += SUMMARY_WIDTH + GAP;
        table.width -= SUMMARY_WIDTH + GAP;
    } else {
        summary.height = SUMMARY_HEIGHT;
        table.y += SUMMARY_HEIGHT + GAP / 2;
        table.height -= SUMMARY_HEIGHT + GAP / 2;
    }
    paint_summary(list, summary, state);
    paint_table(list, table, state->scores, state->new_place);
}

/* --- Any card */

static bool is_for_level(const UiState *state, Screen screen) {
    return screen == SCREEN_ENDING || (screen == SCREEN_RESULT && state->offer->level.is_on);
}

/* The room that its content needs. */
static vec2s content_size(const DrawList *list, const UiState *state, Screen screen) {
    if (is_for_level(state, screen)) return level_card_size(state, screen);
    if (screen == SCREEN_MODEL) return (vec2s){{340, 16}};
    if (screen == SCREEN_LEAVE_ROUND) return (vec2s){{400, 56}};
    if (screen == SCREEN_HELP) {
        HelpTable help = help_table(list, state);
        return (vec2s){{(float)help.columns * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP,
                        HELP_TITLE_HEIGHT + (float)help.rows * HELP_ROW_HEIGHT}};
    }
    float table = TITLE_HEIGHT + TABLE_ROW * (float)(1 + int_max(state->scores->count, 2));
    if (screen == SCREEN_SCORES) return (vec2s){{TABLE_WIDTH, table}};
    if (state->scores->count == 0) return (vec2s){{SUMMARY_WIDTH + GAP, SUMMARY_HEIGHT}};
    if (!theme_is_wide(list)) return (vec2s){{TABLE_WIDTH, SUMMARY_HEIGHT + GAP / 2 + table}};
    return (vec2s){{SUMMARY_WIDTH + GAP + TABLE_WIDTH, fmaxf(SUMMARY_HEIGHT, table) + 8}};
}

static const struct {
    Screen screen;
    Item item;
} buttons[] = {
    {SCREEN_HELP, {ITEM_BACK, 0, "back", .label = "Close"}},
    {SCREEN_SCORES, {ITEM_BACK, 0, "back", .label = "Close"}},
    {SCREEN_RESULT, {ITEM_ACTION, ACTION_START_ROUND, "play-again", .label = "Play again"}},
    {SCREEN_RESULT, {ITEM_ACTION, ACTION_STOP_ROUND, "free-play", .label = "Free play"}},
    {SCREEN_LEAVE_ROUND, {ITEM_BACK, 0, "keep-playing", .label = "Keep playing"}},
    {SCREEN_LEAVE_ROUND, {ITEM_ACTION, ACTION_RESTART_ROUND, "restart-round", .label = "Restart"}},
    {SCREEN_LEAVE_ROUND, {ITEM_ACTION, ACTION_NEXT_SCENE, "next-scene", .label = "Leave"}},
    {SCREEN_MODEL, {ITEM_ACTION, ACTION_TEST_FLIGHT, "test-flight", .label = "Fire it"}},
    {SCREEN_MODEL, {ITEM_ACTION_IN_MENU, ACTION_TURN_MODEL, "turn-model", .label = "Turn it"}},
};

void card_layout(Layout *layout, const DrawList *list, const UiState *state, Screen screen) {
    vec2s size = content_size(list, state, screen);
    float width = fminf(size.x + 2 * PADDING, list->width - 2 * MARGIN);
    float height = fminf(size.y + BUTTON_ROW_HEIGHT + 2 * PADDING, list->height - MARGIN);
    /* At the foot of the window, it leaves the new model or the wreckage in view. */
    bool is_low = screen == SCREEN_MODEL || (screen == SCREEN_RESULT && state->offer->level.is_on);
    float top = fmaxf((list->height - height) / 2, is_low ? list->height - MARGIN - height : 0);
    layout->panel = (Rect){(list->width - width) / 2, top, width, height};

    if (is_for_level(state, screen))
        level_card_add_buttons(layout, state, screen);
    else
        for (int i = 0; i < ARRAY_COUNT(buttons); i++)
            if (buttons[i].screen == screen) layout_add(layout, buttons[i].item);
    Rect content = card_content(layout);
    float count = (float)layout->count;
    float pitch = fminf(BUTTON_WIDTH + BUTTON_GAP, (content.width + BUTTON_GAP) / count);
    float left = rect_centre(content).x - (pitch * count - BUTTON_GAP) / 2;
    for (int i = 0; i < layout->count; i++)
        layout->items[i].rect =
            (Rect){left + pitch * (float)i, content.y + content.height + BUTTON_GAP,
                   pitch - BUTTON_GAP, BUTTON_HEIGHT};
}

static void paint_question(DrawList *list, Rect content) {
    text_draw(list, content.x, content.y + 10, TEXT_TITLE, "Leave the round?");
    text_draw(list, content.x, content.y + 40, TEXT_SMALL,
              "Switching to the picture ends it, without a score.");
}

void card_paint(Ui *ui) {
    DrawList *list = ui->list;
    const Layout *layout = &ui->layout;
    const UiState *state = &ui->state;
    Screen screen = ui->screen;
    bool ready = ui->guard == 0;
    Rect content = card_content(layout);
    if (screen == SCREEN_ENDING && !settings_on(state->settings, SETTING_REDUCED_MOTION))
        level_card_paint_confetti(list, ui->age);
    theme_panel(list, layout->panel);
    float opacity = list->opacity;
    if (!ready) list->opacity = 0.35f * fminf(opacity, 1);
    for (int i = 0; i < layout->count; i++)
        theme_button(list, layout->items[i].rect, layout->items[i].label,
                     ready && i == layout->focus);
    list->opacity = opacity;
    if (is_for_level(state, screen)) {
        level_card_paint(ui, content);
        return;
    }
    if (screen == SCREEN_LEAVE_ROUND) paint_question(list, content);
    if (screen == SCREEN_HELP) paint_help(list, content, state);
    if (screen == SCREEN_SCORES) paint_table(list, content, state->scores, 0);
    if (screen == SCREEN_RESULT) paint_result(list, content, state);
    if (screen == SCREEN_MODEL)
        text_draw(list, rect_centre(content).x, content.y + 4, aligned(TEXT_BODY, ALIGN_CENTRE),
                  "Is its nose pointing at the sky?");
}
