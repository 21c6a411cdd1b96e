/* The level list: a tab for each pond, the pictures of its levels, and the number of players. */
#include "base/integers.h"
#include "ui/captions.h"
#include "ui/icons.h"
#include "ui/ui_private.h"

#include <ctype.h>
#include <stdio.h>

#define WIDEST 1040.0f
#define HEADER_HEIGHT 66.0f
#define TAB_HEIGHT 54.0f
#define FOOTER_HEIGHT 44.0f
#define CAPTION_HEIGHT 32.0f
#define GAP 12.0f
#define INSET 18.0f

void level_list_read(LevelList *levels) {
    for (; levels->count < campaign_count(); levels->count++) {
        CampaignEntry *entry = &levels->entries[levels->count];
        *entry = campaign_entry(levels->count);
        entry->pond[0] = (char)toupper((unsigned char)entry->pond[0]);
    }
}

int level_list_suggestion(const UiState *state) {
    if (state->offer->level.number > 0) return state->offer->level.number - 1;
    for (int level = 0; level < campaign_count(); level++)
        if (state->saved_game->best[level].stars == 0) return level;
    return 0;
}

int level_list_tally(const Ui *ui, int first, int count, char text[TALLY_SIZE]) {
    int stars = 0;
    count = int_min(count, ui->levels.count - first);
    for (int i = 0; i < count; i++) stars += ui->state.saved_game->best[first + i].stars;
    (void)snprintf(text, TALLY_SIZE, "★ %d / %d", stars, MOST_STARS * count);
    return stars;
}

static int page_count(const Ui *ui) {
    return (ui->levels.count + LEVELS_PER_PAGE - 1) / LEVELS_PER_PAGE;
}

/* --- Layout. The items are the page's levels, the tabs, the players and the cross. */

void level_list_layout(Ui *ui) {
    Layout *layout = &ui->layout;
    const DrawList *list = ui->list;
    int columns = theme_is_wide(list) ? 4 : 2, rows = LEVELS_PER_PAGE / columns;
    float width = fminf(list->width - 2 * MARGIN, theme_is_wide(list) ? WIDEST : WIDEST / 1.6f);
    float across = (width - 2 * INSET + GAP) / (float)columns;
    float around = HEADER_HEIGHT + TAB_HEIGHT + GAP + FOOTER_HEIGHT;
    float down =
        fminf((across - GAP) * LEVEL_PICTURE_HEIGHT / LEVEL_PICTURE_WIDTH + CAPTION_HEIGHT + GAP,
              (list->height - MARGIN - around) / (float)rows);
    float height = around + down * (float)rows;
    Rect panel = {(list->width - width) / 2, (list->height - height) / 2, width, height};
    layout->panel = panel;
    layout->count = 0;

    int first = ui->level_page * LEVELS_PER_PAGE;
    for (int i = 0; i < int_min(LEVELS_PER_PAGE, ui->levels.count - first); i++) {
        const CampaignEntry *entry = &ui->levels.entries[first + i];
        int column = i % columns, row = i / columns;
        Rect rect = {panel.x + INSET + across * (float)column,
                     panel.y + HEADER_HEIGHT + TAB_HEIGHT + GAP + down * (float)row, across - GAP,
                     down - GAP};
        layout_add(layout, (Item){ITEM_LEVEL, first + i, entry->name, entry->title, .rect = rect});
    }
    for (int page = 0; page < page_count(ui); page++) {
        const char *pond = ui->levels.entries[(size_t)page * LEVELS_PER_PAGE].pond;
        float pitch = (width - 2 * INSET) / (float)page_count(ui);
        Rect rect = {panel.x + INSET + pitch * (float)page, panel.y + HEADER_HEIGHT, pitch,
                     TAB_HEIGHT};
        layout_add(layout, (Item){ITEM_TAB, page, pond, pond, .rect = rect});
    }
    Rect cross = {panel.x + width - 62, panel.y + 8, 54, 54};
    layout_add(layout, (Item){ITEM_ACTION_IN_MENU, ACTION_MORE_PLAYERS, "players",
                              .rect = {cross.x - 168, cross.y, 164, cross.height}});
    layout_add(layout, (Item){ITEM_BACK, 0, "close", .rect = cross});
}

void level_list_focus_on(Ui *ui, int level) {
    ui->level_page = level / LEVELS_PER_PAGE;
    ui->layout.focus = level % LEVELS_PER_PAGE;
    level_list_layout(ui);
}

void level_list_turn_to(Ui *ui, int page) {
    if (page >= 0 && page < page_count(ui)) level_list_focus_on(ui, page * LEVELS_PER_PAGE);
}

/* The nearest item that lies wholly that way from `from`, or -1. Sideways it is of the same row. */
static int neighbour(const Layout *layout, Rect from, vec2s way) {
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; i < layout->count; i++) {
        vec2s offset = glms_vec2_sub(rect_centre(layout->items[i].rect), rect_centre(from));
        float ahead = glms_vec2_dot(offset, way), aside = fabsf(glms_vec2_cross(offset, way));
        float distance = 100 * ahead + aside; /* so that no row is passed over */
        if (ahead < 1 || (way.x != 0 && aside > 1) || distance >= least) continue;
        nearest = i;
        least = distance;
    }
    return nearest;
}

static int tab_of_page(const Layout *layout, int page) {
    int index = 0;
    while (layout->items[index].kind != ITEM_TAB) index++;
    return index + page;
}

void level_list_move_focus(Ui *ui, Action direction) {
    Layout *layout = &ui->layout;
    int sideways = (direction == ACTION_RIGHT) - (direction == ACTION_LEFT);
    vec2s way = {{(float)sideways, (float)((direction == ACTION_DOWN) - (direction == ACTION_UP))}};
    Item from = layout->items[layout->focus];
    int next = neighbour(layout, from.rect, way), page = ui->level_page + sideways;
    if (next >= 0 && layout->items[next].kind == ITEM_TAB) {
        level_list_turn_to(ui, page);
        next = tab_of_page(layout, ui->level_page);
    } else if (next < 0 && from.kind == ITEM_LEVEL && sideways && page >= 0 &&
               page < page_count(ui)) {
        level_list_turn_to(ui, page);
        from.rect.x -= way.x * layout->panel.width;
        next = neighbour(layout, from.rect, way);
    }
    if (next >= 0) layout->focus = next;
}

/* --- Painting */

static void paint_level(Ui *ui, const Item *item, bool has_focus) {
    DrawList *list = ui->list;
    const SavedGame *game = ui->state.saved_game;
    bool is_open = saved_game_is_open(game, item->id);
    Rect picture = item->rect;
    picture.height -= CAPTION_HEIGHT;
    if (has_focus)
        draw_rect(list, rect_inset(item->rect, -4, -4),
                  (ShapeStyle){.colour = is_open ? COLOUR_ACCENT : COLOUR_TRACK, .radius = 13});
    draw_level_picture(list, picture,
                       (ShapeStyle){.colour = is_open ? 0xffffffff : 0x505a64ff, .radius = 9},
                       item->id);
    if (is_open) {
        Rect stars = {picture.x + picture.width - 68, picture.y + picture.height - 28, 62, 22};
        theme_chip(list, stars, 11);
        icon_draw_stars(list, rect_centre(stars), 14, game->best[item->id].stars);
    } else {
        icon_draw(list, ICON_LOCK, rect_centre(picture), COLOUR_MUTED);
    }

    char number[NUMBER_SIZE];
    bool is_lit = has_focus && is_open;
    float x = picture.x + 4, y = picture.y + picture.height + CAPTION_HEIGHT / 2 + 1;
    TextStyle style = {.size = 15, .colour = is_lit ? COLOUR_ON_ACCENT : COLOUR_MUTED, WEIGHT_BOLD};
    x += text_draw(list, x, y, style, theme_number(item->id + 1, number)) + 8;
    if (is_open && !is_lit) style.colour = COLOUR_TEXT;
    text_draw(list, x, y,
              text_shrunk_to_fit(list, style, picture.x + picture.width - 2 - x, item->label),
              item->label);
}

static void paint_tab(Ui *ui, const Item *tab, bool is_lit) {
    DrawList *list = ui->list;
    vec2s centre = rect_centre(tab->rect);
    bool is_current = tab->id == ui->level_page;
    char text[TALLY_SIZE];
    int stars = level_list_tally(ui, tab->id * LEVELS_PER_PAGE, LEVELS_PER_PAGE, text);

    if (is_lit)
        draw_rect(list, rect_inset(tab->rect, 2, 3),
                  (ShapeStyle){.colour = COLOUR_HOVER, .radius = 9});
    TextStyle name = {16, is_current ? COLOUR_TEXT : COLOUR_MUTED, WEIGHT_BOLD,
                      .alignment = ALIGN_CENTRE};
    TextStyle tally = {12, stars > 0 ? COLOUR_GOLD : COLOUR_DISABLED, .alignment = ALIGN_CENTRE};
    text_draw(list, centre.x, centre.y - 9, name, tab->label);
    text_draw(list, centre.x, centre.y + 11, tally, text);
    if (is_current)
        draw_rect(list, (Rect){centre.x - 40, tab->rect.y + TAB_HEIGHT - 1.5f, 80, 2.5f},
                  (ShapeStyle){.colour = COLOUR_ACCENT, .radius = 2});
}

static void paint_players(DrawList *list, Rect rect, int count, bool has_focus) {
    char text[32];
    float y = rect_centre(rect).y;
    (void)snprintf(text, sizeof text, "%d player%s", count, count == 1 ? "" : "s");
    draw_rect(list, rect_inset(rect, 0, 7),
              (ShapeStyle){.colour = has_focus ? 0x7fdcd844 : COLOUR_HOVER, .radius = 10});
    text_draw(list, rect.x + 14, y, TEXT_BODY, text);
    for (int i = 0; i < PLAYER_CAPACITY; i++)
        draw_circle(list, (vec2s){{rect.x + rect.width - 57 + 13 * (float)i, y}},
                    (ShapeStyle){.colour = i < count ? theme_player_colour(i) : COLOUR_TRACK,
                                 .radius = 4.5f});
}

static void paint_footer(Ui *ui, const Item *item) {
    const SavedGame *game = ui->state.saved_game;
    char text[96] = "";
    if (item->kind == ITEM_ACTION_IN_MENU) {
        (void)snprintf(text, sizeof text, "Two to four take turns, with one device or several");
    } else if (item->kind == ITEM_LEVEL && !saved_game_is_open(game, item->id)) {
        (void)snprintf(text, sizeof text, "Win an earlier level to open this one");
    } else if (item->kind == ITEM_LEVEL) {
        int par = ui->levels.entries[item->id].par;
        int length = snprintf(text, sizeof text, "Three stars for %d shot%s", par,
                              par == 1 ? "" : "s or fewer");
        if (game->best[item->id].stars > 0)
            (void)snprintf(text + length, sizeof text - (size_t)length, "  ·  Your best is %d",
                           game->best[item->id].shots);
    }
    Rect panel = ui->layout.panel;
    float top = panel.y + panel.height - FOOTER_HEIGHT;
    theme_divider(ui->list, panel.x, top, panel.width);
    text_draw(ui->list, panel.x + INSET + 4, top + FOOTER_HEIGHT / 2, TEXT_SMALL, text);
}

void level_list_paint(Ui *ui, int hovered) {
    DrawList *list = ui->list;
    const Layout *layout = &ui->layout;
    Rect panel = layout->panel;
    char text[TALLY_SIZE];
    float x = panel.x + INSET + 4, y = panel.y + 35;
    theme_panel(list, panel);
    x += text_draw(list, x, y, TEXT_TITLE, "Levels") + 14;
    level_list_tally(ui, 0, ui->levels.count, text);
    text_draw(list, x, y + 1, coloured(TEXT_BODY, COLOUR_GOLD), text);
    theme_divider(list, panel.x, panel.y + HEADER_HEIGHT + TAB_HEIGHT, panel.width);

    for (int i = 0; i < layout->count; i++) {
        const Item *item = &layout->items[i];
        bool is_lit = i == layout->focus || i == hovered;
        if (item->kind == ITEM_LEVEL) paint_level(ui, item, i == layout->focus);
        if (item->kind == ITEM_TAB) paint_tab(ui, item, is_lit);
        if (item->kind == ITEM_ACTION_IN_MENU)
            paint_players(list, item->rect, ui->state.match->player_count, is_lit);
        if (item->kind != ITEM_BACK) continue;
        if (is_lit)
            draw_circle(list, rect_centre(item->rect),
                        (ShapeStyle){.colour = COLOUR_HOVER, .radius = 20});
        icon_draw(list, ICON_CROSS, rect_centre(item->rect), COLOUR_MUTED);
    }
    paint_footer(ui, &layout->items[layout->focus]);
}
