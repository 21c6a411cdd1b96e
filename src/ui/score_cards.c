#include "base/integers.h"
#include "ui/cards.h"

#include "base/array.h"
#include "ui/theme.h"

#include <stdio.h>

#define TABLE_WIDTH 400.0f
#define TABLE_ROW 29.0f
#define TITLE_HEIGHT 36.0f
#define SUMMARY_WIDTH 290.0f
#define SUMMARY_HEIGHT 250.0f
#define GAP 40.0f

enum { CELL_SIZE = 32, COLUMN_COUNT = 5 };

/* Where each column's right edge is, as a share of the table's width. */
static const float column_edges[COLUMN_COUNT] = {0.07f, 0.29f, 0.49f, 0.68f, 0.975f};

static float table_height(const Scores *scores) {
    return TABLE_ROW * (float)(1 + int_max(scores->count, 2));
}

static void paint_score(DrawList *list, Box row, const Score *score, int place, bool is_new) {
    char cells[COLUMN_COUNT][CELL_SIZE];
    theme_number(place, cells[0]);
    theme_number(score->score, cells[1]);
    (void)snprintf(cells[2], CELL_SIZE, "%d/%d", score->hits, score->shots);
    theme_number(score->best_streak, cells[3]);
    (void)snprintf(cells[4], CELL_SIZE, "%s", score->date);

    if (is_new) draw_box(list, row, (BoxStyle){.colour = 0xffd27724, .radius = 8});
    for (int i = 0; i < COLUMN_COUNT; i++) {
        TextStyle style = i == 1 ? TEXT_BODY : TEXT_SMALL;
        style.face = i == 1 ? FACE_BOLD : FACE_REGULAR;
        if (is_new) style.colour = COLOUR_GOLD;
        text_draw(list, row.x + column_edges[i] * row.width, box_centre(row).y,
                  aligned(style, ALIGN_RIGHT), cells[i]);
    }
}

static void paint_table(DrawList *list, Box box, const Scores *scores, int new_place) {
    static const char *const headings[COLUMN_COUNT] = {"", "SCORE", "HITS", "STREAK", "DATE"};
    if (scores->count == 0) {
        text_draw(list, box_centre(box).x, box_centre(box).y, aligned(TEXT_SMALL, ALIGN_CENTRE),
                  "No scores yet. Hit a crate in a round to set one.");
        return;
    }
    Box row = {box.x, box.y, box.width, fminf(TABLE_ROW, box.height / (float)(1 + scores->count))};
    for (int i = 0; i < COLUMN_COUNT; i++)
        text_draw(list, row.x + column_edges[i] * row.width, box_centre(row).y - 2,
                  aligned(TEXT_CAPTION, ALIGN_RIGHT), headings[i]);
    theme_rule(list, row.x, row.y + row.height - 3, row.width);
    for (int i = 0; i < scores->count; i++) {
        row.y += row.height;
        paint_score(list, row, &scores->best[i], i + 1, i + 1 == new_place);
    }
}

static void paint_titled_table(DrawList *list, Box box, const Scores *scores, int new_place) {
    text_draw(list, box.x, box.y + 12, TEXT_TITLE, "Best scores");
    paint_table(list, (Box){box.x, box.y + TITLE_HEIGHT, box.width, box.height - TITLE_HEIGHT},
                scores, new_place);
}

void best_scores_arrange(Layout *layout, const DrawList *list, const UiState *state) {
    layout_add(layout, (Item){.kind = ITEM_BACK, .name = "back", .label = "Close"});
    card_place(layout, list, TABLE_WIDTH, TITLE_HEIGHT + table_height(state->scores));
}

void best_scores_paint(DrawList *list, const Layout *layout, const UiState *state) {
    card_paint(list, layout);
    paint_titled_table(list, card_content(layout), state->scores, 0);
}

static void paint_figures(DrawList *list, Box box, const Round *round) {
    static const char *const names[] = {"Crates hit", "Accuracy", "Best streak", "Accuracy bonus"};
    char figures[ARRAY_COUNT(names)][CELL_SIZE], bonus[NUMBER_SIZE];
    double accuracy = round->shots > 0 ? 100.0 * round->hits / round->shots : 0;
    (void)snprintf(figures[0], CELL_SIZE, "%d with %d shot%s", round->hits, round->shots,
                   round->shots == 1 ? "" : "s");
    (void)snprintf(figures[1], CELL_SIZE, "%.0f%%", accuracy);
    theme_number(round->best_streak, figures[2]);
    (void)snprintf(figures[3], CELL_SIZE, "+%s", theme_number(round->accuracy_bonus, bonus));

    float height = box.height / (float)ARRAY_COUNT(names);
    for (int i = 0; i < ARRAY_COUNT(names); i++) {
        float top = box.y + (float)i * height;
        theme_rule(list, box.x, top, box.width);
        text_draw(list, box.x, top + height / 2, coloured(TEXT_BODY, COLOUR_QUIET), names[i]);
        text_draw(list, box.x + box.width, top + height / 2, aligned(TEXT_BODY, ALIGN_RIGHT),
                  figures[i]);
    }
}

static void paint_summary(DrawList *list, Box box, const UiState *state) {
    const Round *round = &state->world->round;
    const char *title = state->new_place == 1 ? "A new best!" : "Round over";
    text_draw(list, box.x, box.y + 12, TEXT_TITLE, state->replaying ? "Replay over" : title);

    /* Beside a full table there is room to spare. */
    float spare = box.height - SUMMARY_HEIGHT, y = box.y + 72 + 0.25f * spare;
    char score[NUMBER_SIZE];
    TextStyle large = {.size = 60, .colour = COLOUR_GOLD, .face = FACE_BOLD, .tracking = -0.02f};
    float width = text_draw(list, box.x, y, large, theme_number(round->score, score));
    text_draw(list, box.x + width + 10, y + 16, TEXT_SMALL, "points");
    y += 46 + 0.25f * spare;
    paint_figures(list, (Box){box.x, y, box.width, box.y + box.height - y}, round);
}

void result_arrange(Layout *layout, const DrawList *list, const UiState *state) {
    layout_add(layout,
               (Item){ITEM_ACTION, ACTION_START_ROUND, "play-again", .label = "Play again"});
    layout_add(layout, (Item){ITEM_ACTION, ACTION_STOP_ROUND, "free-play", .label = "Free play"});
    float table = TITLE_HEIGHT + table_height(state->scores);
    if (state->scores->count == 0)
        card_place(layout, list, SUMMARY_WIDTH + GAP, SUMMARY_HEIGHT);
    else if (theme_is_wide(list))
        card_place(layout, list, SUMMARY_WIDTH + GAP + TABLE_WIDTH,
                   fmaxf(SUMMARY_HEIGHT, table) + 8);
    else
        card_place(layout, list, TABLE_WIDTH, SUMMARY_HEIGHT + GAP / 2 + table);
}

void result_paint(DrawList *list, const Layout *layout, const UiState *state) {
    Box summary = card_content(layout), table = summary;
    card_paint(list, layout);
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
    paint_titled_table(list, table, state->scores, state->new_place);
}
