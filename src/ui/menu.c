#include "ui/menu.h"

#include "ui/captions.h"
#include "ui/setting_row.h"
#include "ui/theme.h"

#define MENU_WIDTH 464.0f
#define TITLE_HEIGHT 54.0f
#define TAB_HEIGHT 36.0f
#define ROW_HEIGHT 40.0f
#define ROW_INSET 10.0f /* of the rows from the rules and the panel's sides */
#define SECTION_GAP 12.0f
#define FOOTER_HEIGHT 56.0f
#define TEXT_TAB ((TextStyle){.size = 14, .face = FACE_BOLD, .alignment = ALIGN_CENTRE})

/* Their labels are evenly spaced, and span the same width as the rows' text. */
static void add_tabs(Layout *layout, const DrawList *list) {
    float gap = layout->panel.width - 2 * PADDING;
    for (int page = 0; page < PAGE_COUNT; page++)
        gap -= text_width(list, TEXT_TAB, page_label(page));
    gap /= PAGE_COUNT - 1;

    float x = layout->panel.x + PADDING - gap / 2;
    for (int page = 0; page < PAGE_COUNT; page++) {
        const char *label = page_label(page);
        Box box = {x, layout->panel.y + TITLE_HEIGHT, text_width(list, TEXT_TAB, label) + gap,
                   TAB_HEIGHT};
        layout_add(layout, (Item){ITEM_TAB, page, label, label, "Left and right turn the page",
                                  .box = box});
        x += box.width;
    }
}

static bool starts_section(const Layout *layout, int row) {
    return row > MENU_FIRST_ROW && layout->items[row].section != layout->items[row - 1].section;
}

void menu_arrange(Layout *layout, const DrawList *list, const UiState *state, int page) {
    Box *panel = &layout->panel;
    *panel = (Box){MARGIN, MARGIN, MENU_WIDTH, 0};
    if (list->width < 1.5f * MENU_WIDTH) panel->x = (list->width - MENU_WIDTH) / 2;
    add_tabs(layout, list);
    page_add_rows(layout, page, state);

    float y = panel->y + TITLE_HEIGHT + TAB_HEIGHT + ROW_INSET;
    float room = list->height - MARGIN - FOOTER_HEIGHT - ROW_INSET - y;
    for (int i = MENU_FIRST_ROW; i < layout->count; i++)
        if (starts_section(layout, i)) room -= SECTION_GAP;
    float height = fminf(ROW_HEIGHT, room / (float)(layout->count - MENU_FIRST_ROW));
    for (int i = MENU_FIRST_ROW; i < layout->count; i++) {
        if (starts_section(layout, i)) y += SECTION_GAP;
        layout->items[i].box = (Box){panel->x + ROW_INSET, y, MENU_WIDTH - 2 * ROW_INSET, height};
        y += height;
    }
    panel->height = y + ROW_INSET + FOOTER_HEIGHT - panel->y;
    layout_add(layout, (Item){.kind = ITEM_BACK,
                              .name = "close",
                              .box = {panel->x + MENU_WIDTH - 48, panel->y + 13, 36, 36}});
}

static void paint_tab(DrawList *list, const Item *tab, bool current, bool lit) {
    vec2s centre = box_centre(tab->box);
    if (lit)
        draw_box(list, box_inset(tab->box, 1, 4), (BoxStyle){.colour = COLOUR_WASH, .radius = 8});
    float width = text_draw(list, centre.x, centre.y,
                            coloured(TEXT_TAB, current ? COLOUR_TEXT : COLOUR_QUIET), tab->label);
    if (current)
        draw_box(list, (Box){centre.x - width / 2, tab->box.y + TAB_HEIGHT - 1.5f, width, 2.5f},
                 (BoxStyle){.colour = COLOUR_ACCENT, .radius = 2});
}

static void paint_row(DrawList *list, const Item *row, const UiState *state, bool has_focus) {
    float y = box_centre(row->box).y;
    if (has_focus) {
        draw_box(list, box_inset(row->box, 0, 1), (BoxStyle){.colour = 0x7fdcd824, .radius = 9});
        draw_box(list, (Box){row->box.x, y - 8, 3, 16},
                 (BoxStyle){.colour = COLOUR_ACCENT, .radius = 2});
    }
    text_draw(list, row->box.x + PADDING - ROW_INSET, y, TEXT_BODY, row->label);
    bool is_action = row->kind == ITEM_ACTION || row->kind == ITEM_ACTION_IN_MENU;
    float right = row->box.x + row->box.width - (PADDING - ROW_INSET);
    if (row->kind == ITEM_SETTING) {
        setting_row_paint(list, row, state->settings->value[row->id], has_focus);
    } else if (row->kind == ITEM_SCREEN) {
        theme_chevron(list, (vec2s){{right - 4, y}}, 1, has_focus ? COLOUR_ACCENT : COLOUR_QUIET);
    } else if (is_action && row->id == ACTION_NEXT_CAMERA) {
        text_draw(list, right, y, aligned(coloured(TEXT_BODY, COLOUR_QUIET), ALIGN_RIGHT),
                  caption_of_camera(state->camera));
    } else if (is_action && state->device == DEVICE_MOUSE_AND_KEYS) {
        theme_keys(list, right, y, ALIGN_RIGHT, state->labels->text[state->device][row->id], 0);
    }
}

/* The cross, after the name of the key or button that does the same. */
static void paint_close(DrawList *list, Box box, const UiState *state, bool lit) {
    vec2s at = box_centre(box);
    if (lit) draw_circle(list, at, (BoxStyle){.colour = COLOUR_WASH, .radius = box.width / 2});
    for (int side = -5; side <= 5; side += 10)
        draw_line(list, (vec2s){{at.x - 5, at.y - (float)side}},
                  (vec2s){{at.x + 5, at.y + (float)side}}, 1.8f, COLOUR_QUIET);
    theme_keys(list, box.x - 4, at.y, ALIGN_RIGHT, state->labels->text[state->device][ACTION_BACK],
               0);
}

static void paint_footer(DrawList *list, Box panel, const char *help) {
    float top = panel.y + panel.height - FOOTER_HEIGHT, width = panel.width - 2 * PADDING;
    float height = text_measure_wrapped(list, width, 2, TEXT_SMALL, help).y;
    theme_rule(list, panel.x, top, panel.width);
    text_draw_wrapped(list,
                      (Box){panel.x + PADDING, top + (FOOTER_HEIGHT - height) / 2, width, height},
                      TEXT_SMALL, help);
}

void menu_paint(DrawList *list, const Layout *layout, const UiState *state, int page, int hovered) {
    Box panel = layout->panel;
    int close = layout->count - 1;
    theme_panel(list, panel);
    text_draw(list, panel.x + PADDING, box_centre(layout->items[close].box).y, TEXT_TITLE,
              "Ripple Range");
    paint_close(list, layout->items[close].box, state, hovered == close);
    theme_rule(list, panel.x, panel.y + TITLE_HEIGHT + TAB_HEIGHT, panel.width);
    for (int i = 0; i < MENU_FIRST_ROW; i++)
        paint_tab(list, &layout->items[i], i == page, i == layout->focus || i == hovered);
    for (int i = MENU_FIRST_ROW; i < close; i++) {
        if (starts_section(layout, i))
            theme_rule(list, panel.x + PADDING, layout->items[i].box.y - SECTION_GAP / 2,
                       panel.width - 2 * PADDING);
        paint_row(list, &layout->items[i], state, i == layout->focus);
    }
    paint_footer(list, panel, layout->items[layout->focus].help);
}
