/* The menu: its pages of rows, the controls of settings, and the panel that holds them. */
#include "base/array.h"
#include "platform/abilities.h"
#include "ui/captions.h"
#include "ui/icons.h"
#include "ui/ui_private.h"

enum {
    PAGE_WORLD = 1 + GROUP_WORLD,
    PAGE_PICTURES = 1 + GROUP_PICTURES,
    PAGE_WATER = 1 + GROUP_WATER,
    PAGE_CONTROLS = 1 + GROUP_CONTROLS,
};

typedef struct {
    int page;
    Item item;
} Row;

/* The rows that are not settings. They follow their page's settings, which are section 0. */
// clang-format off
static const Row rows[] = {
    {PAGE_GAME, {ITEM_BACK, 0, "resume", "Resume",
        "Back to the pond", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_RETRY, "retry", "Retry",
        "Begin this level again", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_SHOW_ME, "show-me", "Show me",
        "Watch one way to win this level. It earns no stars", .section = 1}},
    {PAGE_GAME, {ITEM_SCREEN, SCREEN_LEVELS, "levels", "Levels",
        "Puzzles in which the water is the weapon, for one to four players", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_LEAVE_LEVEL, "leave-level", "Leave the level",
        "Back to free play on your own pond", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_START_ROUND, "start-round", "Start a round",
        "One minute to hit the drifting crates. Accuracy and streaks score more", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_RESTART_ROUND, "restart-round", "Restart the round",
        "Give this one up, and begin another", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_STOP_ROUND, "leave-round", "Leave the round",
        "Back to free play, without a score", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_LEAVE_REPLAY, "leave-replay", "Leave the replay",
        "Back to your own game", .section = 1}},
    {PAGE_GAME, {ITEM_SCREEN, SCREEN_SCORES, "best-scores", "Best scores",
        "The ten best rounds played here", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_PLAY_BEST_ROUND, "best-replay",
        "Watch the best round", "Replay the top score, shot for shot", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_START_DEMO, "demo", "Watch the demo",
        "The range plays itself until you take over", .section = 1}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_OPEN_FILES, "open-files",
        "Use your own photos or model", HOW_TO_OPEN_FILES, .section = 2}},
    {PAGE_GAME, {ITEM_ACTION_IN_MENU, ACTION_CLOSE_FILES, "close-files",
        "Close your files", "Back to the built-in picture, rocket and pond", .section = 2}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_SCREENSHOT, "screenshot", "Save a screenshot",
        "The picture as it is, without this menu", .section = 2}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_START_RECORDING, "start-recording", "Start recording",
        "A video of what you see and hear, without this menu or pauses", .section = 2}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_STOP_RECORDING, "stop-recording", "Stop recording",
        "The video is saved with your screenshots", .section = 2}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_SAVE_REPLAY, "save-replay",
        "Save the last replay", "Drop the file on the game to watch it", .section = 2}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_SAVE_REPLAY_VIDEO, "save-video",
        "Save a video", "It is made in the background while you play on", .section = 2}},
    {PAGE_GAME, {ITEM_ACTION_IN_MENU, ACTION_CANCEL_REPLAY_VIDEO, "cancel-video",
        "Stop saving the video", "Throw away what has been made of it", .section = 2}},
    {PAGE_GAME, {ITEM_SCREEN, SCREEN_HELP, "help", "Help",
        "Every control of the device in your hands", .section = 2}},
    {PAGE_GAME, {ITEM_ACTION_IN_MENU, ACTION_RESTORE_DEFAULTS, "defaults", "Reset to defaults",
        "Put every setting back as it first was. Scores are kept", .section = 2}},
    {PAGE_GAME, {ITEM_ACTION, ACTION_QUIT, "quit", "Quit",
        "Close Ripple Range", .section = 2}},

    {PAGE_WORLD, {ITEM_ACTION_IN_MENU, ACTION_NEXT_CAMERA, "next-camera", "Camera",
        "Overview, with the missile, from the target, free, or under water with the koi", .section = 1}},
    {PAGE_WORLD, {ITEM_ACTION_IN_MENU, ACTION_NEXT_KIND, "next-kind", "Thing to drop in",
        "A duck, a boat, a box, a ball, a plank or a barrel", .section = 1}},
    {PAGE_WORLD, {ITEM_ACTION, ACTION_SPAWN_IN_VIEW, "spawn", "Drop it in",
        "Then pick it up, drag it through the water, or throw it", .section = 1}},
    {PAGE_WORLD, {ITEM_ACTION_IN_MENU, ACTION_RESET, "reset", "Reset the range",
        "Mend the target, put back what floats and calm the pond", .section = 1}},
    {PAGE_PICTURES, {ITEM_ACTION, ACTION_NEXT_PICTURE, "next-picture", "Next picture",
        "Move on through the slide show", .section = 1}},
    {PAGE_PICTURES, {ITEM_ACTION, ACTION_PREVIOUS_PICTURE, "previous-picture",
        "Previous picture", "Go back through the slide show", .section = 1}},

    {PAGE_WATER, {ITEM_ACTION_IN_MENU, ACTION_FLATTEN, "flatten", "Flatten the water",
        "Calm every wave at once", .section = 1}},
    {PAGE_WATER, {ITEM_ACTION_IN_MENU, ACTION_STEP, "step", "Advance one tick",
        "Let a sixtieth of a second go by", .section = 1}},

    {PAGE_CONTROLS, {ITEM_SCREEN, SCREEN_HELP, "show-controls", "Show the controls",
        "Every control of the device in your hands", .section = 1}},
};
// clang-format on

/* Where the table's sentence is about what to type. */
static const char *const menu_help[SETTING_COUNT] = {
    [SETTING_TIME_OF_DAY] = "From dawn and noon to sunset and a moonlit night",
    [SETTING_RAIN_RATE] = "Auto leaves it to the weather",
    [SETTING_DISPLAY] = "The monitor to use, counted from 0",
    [SETTING_FPS] = "Auto follows the display. A lower limit saves power",
};

const char *page_label(int page) {
    return page == PAGE_GAME ? "Game" : setting_group_labels[page - 1];
}

static bool is_action(const Item *row) {
    return row->kind == ITEM_ACTION || row->kind == ITEM_ACTION_IN_MENU;
}

static bool is_on_offer(const Item *row, const Offer *offer) {
    if (row->kind != ITEM_SCREEN) return !is_action(row) || offer->actions[row->id];
    if (row->id == SCREEN_LEVELS) return offer->actions[ACTION_LEVELS];
    return row->id != SCREEN_SCORES || !offer->level.is_on;
}

static const char *help_for(Setting setting, const UiState *state) {
    if (state->offer->setting_notes[setting]) return state->offer->setting_notes[setting];
    return menu_help[setting] ? menu_help[setting] : setting_table[setting].help;
}

/* Adds the rows that make sense just now, without placing them. */
static void page_add_rows(Layout *layout, int page, const UiState *state) {
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_table[setting];
        const char *help = help_for(setting, state);
        if (1 + (int)info->group == page && state->offer->settings[setting])
            layout_add(layout,
                       (Item){ITEM_SETTING, setting, info->name, info->label, .help = help});
    }
    for (int i = 0; i < ARRAY_COUNT(rows); i++) {
        Item row = rows[i].item;
        if (rows[i].page != page || !is_on_offer(&row, state->offer)) continue;
        if (is_action(&row) && state->offer->captions[row.id])
            row.label = state->offer->captions[row.id];
        if (is_action(&row) && row.id == ACTION_OPEN_FILES && platform_can(CAN_CHOOSE_FILES))
            row.help = "Choose or drop pictures, videos, a 3DS model, a level or a replay";
        layout_add(layout, row);
    }
}

/* --- The control in a setting's row: a switch, a choice between arrows, or a slider */

#define CHOICE_WIDTH 150.0f
#define TRACK_WIDTH 104.0f

/* The last `width` of the row, inside its padding. */
static Rect control_rect(const Item *row, float width) {
    return (Rect){row->rect.x + row->rect.width - 14 - width, row->rect.y, width, row->rect.height};
}

bool setting_row_is_slider(Setting setting) {
    SettingKind kind = setting_table[setting].kind;
    /* Dragging through displays would move the window from under the pointer. */
    return (kind == KIND_INTEGER || kind == KIND_NUMBER) && setting != SETTING_DISPLAY;
}

bool setting_row_is_control(const Item *row, vec2s point) {
    return !setting_row_is_slider(row->id) || point.x > control_rect(row, TRACK_WIDTH).x - 12;
}

double setting_row_value_at(const Item *row, double value, float x) {
    if (setting_row_is_slider(row->id)) {
        float fraction = glm_clamp_zo((x - control_rect(row, TRACK_WIDTH).x) / TRACK_WIDTH);
        float last = (float)(setting_position_count(row->id) - 1);
        return setting_value_at(row->id, (int)lroundf(fraction * last));
    }
    float left_arrow = control_rect(row, CHOICE_WIDTH).x + 4;
    return setting_step(row->id, value, fabsf(x - left_arrow) < 24 ? -1 : 1);
}

static void paint_switch(DrawList *list, const Item *row, bool on) {
    vec2s centre = rect_centre(control_rect(row, 36));
    draw_line(list, (vec2s){{centre.x - 8, centre.y}}, (vec2s){{centre.x + 8, centre.y}}, 20,
              on ? COLOUR_ACCENT : COLOUR_TRACK);
    draw_circle(list, (vec2s){{centre.x + (on ? 8.0f : -8.0f), centre.y}},
                (ShapeStyle){.colour = on ? COLOUR_ON_ACCENT : COLOUR_MUTED, .radius = 7});
}

static void paint_choice(DrawList *list, const Item *row, const char *text, bool has_focus) {
    Rect rect = control_rect(row, CHOICE_WIDTH);
    vec2s centre = rect_centre(rect);
    Colour arrows = has_focus ? COLOUR_ACCENT : COLOUR_DISABLED;
    theme_chevron(list, (vec2s){{rect.x + 4, centre.y}}, -1, arrows);
    theme_chevron(list, (vec2s){{rect.x + rect.width - 4, centre.y}}, 1, arrows);
    TextStyle style = coloured(TEXT_BODY, has_focus ? COLOUR_TEXT : COLOUR_MUTED);
    text_draw(list, centre.x, centre.y, aligned(style, ALIGN_CENTRE), text);
}

static void paint_slider(DrawList *list, const Item *row, double value, const char *text,
                         bool has_focus) {
    float fraction = (float)setting_nearest_position(row->id, value) /
                     (float)(setting_position_count(row->id) - 1);
    Rect rect = control_rect(row, TRACK_WIDTH);
    float y = rect_centre(rect).y, knob = rect.x + fraction * rect.width;
    draw_line(list, (vec2s){{rect.x, y}}, (vec2s){{rect.x + rect.width, y}}, 4, COLOUR_TRACK);
    draw_line(list, (vec2s){{rect.x, y}}, (vec2s){{knob, y}}, 4, COLOUR_ACCENT);
    draw_circle(list, (vec2s){{knob, y}},
                (ShapeStyle){.colour = COLOUR_TEXT, .radius = has_focus ? 7.5f : 6});
    TextStyle style = coloured(TEXT_BODY, has_focus ? COLOUR_TEXT : COLOUR_MUTED);
    text_draw(list, rect.x - 16, y, aligned(style, ALIGN_RIGHT), text);
}

static void setting_row_paint(DrawList *list, const Item *row, double value, bool has_focus) {
    char text[SETTING_TEXT_CAPACITY];
    if (setting_table[row->id].kind == KIND_SWITCH)
        paint_switch(list, row, value != 0);
    else if (setting_row_is_slider(row->id))
        paint_slider(list, row, value, caption_of_value(row->id, value, text), has_focus);
    else
        paint_choice(list, row, caption_of_value(row->id, value, text), has_focus);
}

/* --- The panel */

#define MENU_WIDTH 464.0f
#define TITLE_HEIGHT 54.0f
#define TAB_HEIGHT 36.0f
#define ROW_HEIGHT 40.0f
#define THUMB_HEIGHT 54.0f /* of both, for a finger: 44 points on a phone */
#define ROW_INSET 10.0f    /* of the rows from the rules and the panel's sides */
#define SECTION_GAP 12.0f
#define FOOTER_HEIGHT 56.0f
#define TEXT_TAB ((TextStyle){.size = 14, .weight = WEIGHT_BOLD, .alignment = ALIGN_CENTRE})

/* Their labels are evenly spaced, and span the same width as the rows' text. */
static void add_tabs(Layout *layout, const DrawList *list, Rect strip) {
    float gap = strip.width - 2 * PADDING;
    for (int page = 0; page < PAGE_COUNT; page++)
        gap -= text_width(list, TEXT_TAB, page_label(page));
    gap /= PAGE_COUNT - 1;

    float x = strip.x + PADDING - gap / 2;
    for (int page = 0; page < PAGE_COUNT; page++) {
        const char *label = page_label(page);
        Rect rect = {x, strip.y, text_width(list, TEXT_TAB, label) + gap, strip.height};
        layout_add(layout, (Item){ITEM_TAB, page, label, label, "Left and right turn the page",
                                  .rect = rect});
        x += rect.width;
    }
}

/* Two columns have no room for sections, nor for the footer. */
static bool has_two_columns(const Layout *layout) {
    return layout->panel.width > MENU_WIDTH;
}

static bool starts_section(const Layout *layout, int row) {
    return row > MENU_FIRST_ROW && layout->items[row].section != layout->items[row - 1].section &&
           !has_two_columns(layout);
}

/* Returns the y below them. */
static float place_rows(Layout *layout, float top, float bottom, float most_height) {
    int columns = has_two_columns(layout) ? 2 : 1;
    int per_column = (layout->count - MENU_FIRST_ROW + columns - 1) / columns;
    float room = bottom - top;
    for (int i = MENU_FIRST_ROW; i < layout->count; i++)
        if (starts_section(layout, i)) room -= SECTION_GAP;
    float height = fminf(most_height, room / (float)per_column);
    float width = layout->panel.width / (float)columns;
    float x = layout->panel.x + ROW_INSET, y = top, lowest = top;
    for (int i = MENU_FIRST_ROW; i < layout->count; i++) {
        if (i == MENU_FIRST_ROW + per_column) {
            x += width;
            y = top;
        }
        if (starts_section(layout, i)) y += SECTION_GAP;
        layout->items[i].rect = (Rect){x, y, width - 2 * ROW_INSET, height};
        y += height;
        lowest = fmaxf(lowest, y);
    }
    return lowest;
}

/* A phone on its side is too low for one column of rows that a thumb can hit. */
static bool needs_two_columns(const DrawList *list, const UiState *state) {
    return state->scheme == SCHEME_TOUCH && list->height < 12 * THUMB_HEIGHT && theme_is_wide(list);
}

void menu_layout(Layout *layout, const DrawList *list, const UiState *state, int page) {
    bool is_for_thumb = state->scheme == SCHEME_TOUCH, is_wide = needs_two_columns(list, state);
    Rect *panel = &layout->panel;
    *panel = (Rect){MARGIN, MARGIN, MENU_WIDTH, 0};
    if (is_wide) panel->width = fminf(2 * MENU_WIDTH, list->width - 2 * MARGIN);
    if (list->width < 1.5f * panel->width) panel->x = (list->width - panel->width) / 2;
    Rect tabs = {panel->x, panel->y + TITLE_HEIGHT, MENU_WIDTH,
                 is_for_thumb ? THUMB_HEIGHT : TAB_HEIGHT};
    if (is_wide) /* beside the title */
        tabs = (Rect){panel->x + 200, panel->y + 4, panel->width - 280, THUMB_HEIGHT};
    add_tabs(layout, list, tabs);
    page_add_rows(layout, page, state);

    float foot = ROW_INSET + (is_wide ? 0 : FOOTER_HEIGHT);
    float y = place_rows(layout, tabs.y + tabs.height + ROW_INSET, list->height - MARGIN - foot,
                         is_for_thumb ? THUMB_HEIGHT : ROW_HEIGHT);
    panel->height = y + foot - panel->y;
    Rect close = {panel->x + panel->width - 48, panel->y + 13, 36, 36};
    if (is_for_thumb) close = rect_inset(close, -9, -5);
    layout_add(layout, (Item){.kind = ITEM_BACK, .name = "close", .rect = close});
}

static void paint_tab(DrawList *list, const Item *tab, bool current, bool lit) {
    vec2s centre = rect_centre(tab->rect);
    if (lit)
        draw_rect(list, rect_inset(tab->rect, 1, 4),
                  (ShapeStyle){.colour = COLOUR_HOVER, .radius = 8});
    float width = text_draw(list, centre.x, centre.y,
                            coloured(TEXT_TAB, current ? COLOUR_TEXT : COLOUR_MUTED), tab->label);
    if (current)
        draw_rect(list,
                  (Rect){centre.x - width / 2, tab->rect.y + tab->rect.height - 1.5f, width, 2.5f},
                  (ShapeStyle){.colour = COLOUR_ACCENT, .radius = 2});
}

static void paint_row(DrawList *list, const Item *row, const UiState *state, bool has_focus) {
    float y = rect_centre(row->rect).y;
    if (has_focus) {
        draw_rect(list, rect_inset(row->rect, 0, 1),
                  (ShapeStyle){.colour = 0x7fdcd824, .radius = 9});
        draw_rect(list, (Rect){row->rect.x, y - 8, 3, 16},
                  (ShapeStyle){.colour = COLOUR_ACCENT, .radius = 2});
    }
    text_draw(list, row->rect.x + PADDING - ROW_INSET, y, TEXT_BODY, row->label);
    float right = row->rect.x + row->rect.width - (PADDING - ROW_INSET);
    if (row->kind == ITEM_SETTING) {
        setting_row_paint(list, row, state->settings->value[row->id], has_focus);
    } else if (row->kind == ITEM_SCREEN) {
        theme_chevron(list, (vec2s){{right - 4, y}}, 1, has_focus ? COLOUR_ACCENT : COLOUR_MUTED);
    } else if (is_action(row) && row->id == ACTION_NEXT_CAMERA) {
        text_draw(list, right, y, aligned(coloured(TEXT_BODY, COLOUR_MUTED), ALIGN_RIGHT),
                  caption_of_camera(state->camera));
    } else if (is_action(row) && row->id == ACTION_NEXT_KIND) {
        text_draw(list, right, y, aligned(coloured(TEXT_BODY, COLOUR_MUTED), ALIGN_RIGHT),
                  caption_of_body(state->next_kind));
    } else if (is_action(row) && state->scheme == SCHEME_MOUSE_AND_KEYS) {
        theme_keycaps(list, right, y, ALIGN_RIGHT, state->labels->text[state->scheme][row->id], 0);
    }
}

/* The cross, after the name of the key or button that does the same. */
static void paint_close(DrawList *list, Rect rect, const UiState *state, bool lit) {
    vec2s at = rect_centre(rect);
    if (lit) draw_circle(list, at, (ShapeStyle){.colour = COLOUR_HOVER, .radius = rect.width / 2});
    icon_draw(list, ICON_CROSS, at, COLOUR_MUTED);
    theme_keycaps(list, rect.x - 4, at.y, ALIGN_RIGHT,
                  state->labels->text[state->scheme][ACTION_BACK], 0);
}

static void paint_footer(DrawList *list, Rect panel, const char *help) {
    float top = panel.y + panel.height - FOOTER_HEIGHT, width = panel.width - 2 * PADDING;
    float height = text_measure_wrapped(list, width, 2, TEXT_SMALL, help).y;
    theme_divider(list, panel.x, top, panel.width);
    text_draw_wrapped(list,
                      (Rect){panel.x + PADDING, top + (FOOTER_HEIGHT - height) / 2, width, height},
                      TEXT_SMALL, help);
}

void menu_paint(DrawList *list, const Layout *layout, const UiState *state, int page, int hovered) {
    Rect panel = layout->panel;
    int close = layout->count - 1;
    theme_panel(list, panel);
    text_draw(list, panel.x + PADDING, rect_centre(layout->items[close].rect).y, TEXT_TITLE,
              "Ripple Range");
    paint_close(list, layout->items[close].rect, state, hovered == close);
    theme_divider(list, panel.x, layout->items[0].rect.y + layout->items[0].rect.height,
                  panel.width);
    for (int i = 0; i < MENU_FIRST_ROW; i++)
        paint_tab(list, &layout->items[i], i == page, i == layout->focus || i == hovered);
    for (int i = MENU_FIRST_ROW; i < close; i++) {
        if (starts_section(layout, i))
            theme_divider(list, panel.x + PADDING, layout->items[i].rect.y - SECTION_GAP / 2,
                          panel.width - 2 * PADDING);
        paint_row(list, &layout->items[i], state, i == layout->focus);
    }
    if (!has_two_columns(layout)) paint_footer(list, panel, layout->items[layout->focus].help);
}
