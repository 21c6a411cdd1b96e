#include "ui/captions.h"
#include "ui/cards.h"
#include "ui/theme.h"

#define HEAD_HEIGHT 40.0f
#define COLUMN_WIDTH 400.0f
#define COLUMN_GAP 32.0f
#define ROW_HEIGHT 34.0f

static const char *const device_names[DEVICE_COUNT] = {
    [DEVICE_MOUSE_AND_KEYS] = "MOUSE AND KEYS",
    [DEVICE_GAMEPAD] = "GAMEPAD",
    [DEVICE_TOUCH] = "TOUCH SCREEN",
};

typedef struct {
    Action actions[ACTION_COUNT];
    int count, columns, rows;
} Table;

static Table tabulate(const DrawList *list, const UiState *state) {
    Table table = {0};
    for (int action = 0; action < ACTION_COUNT; action++) {
        /* Firing is listed straight after aiming. */
        if (action != ACTION_FIRE && caption_of(action, state))
            table.actions[table.count++] = action;
        if (action == ACTION_AIM && caption_of(ACTION_FIRE, state))
            table.actions[table.count++] = ACTION_FIRE;
    }
    table.columns = theme_is_wide(list) && table.count > 8 ? 2 : 1;
    table.rows = (table.count + table.columns - 1) / table.columns;
    return table;
}

void help_arrange(Layout *layout, const DrawList *list, const UiState *state) {
    Table table = tabulate(list, state);
    layout_add(layout, (Item){.kind = ITEM_BACK, .name = "back", .label = "Close"});
    card_place(layout, list, (float)table.columns * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP,
               HEAD_HEIGHT + (float)table.rows * ROW_HEIGHT);
}

static void paint_row(DrawList *list, Box row, Action action, const UiState *state) {
    const char *keys = state->labels->text[state->device][action];
    float y = box_centre(row).y;
    float room = row.width - 16 - text_draw(list, row.x, y, TEXT_BODY, caption_of(action, state));
    theme_keys(list, row.x + row.width, y, ALIGN_RIGHT, keys, room);
    draw_box(list, (Box){row.x, row.y, row.width, 1}, (BoxStyle){.colour = 0xffffff0f});
}

void help_paint(DrawList *list, const Layout *layout, const UiState *state) {
    Table table = tabulate(list, state);
    Box content = card_content(layout);
    card_paint(list, layout);
    text_draw(list, content.x, content.y + 12, TEXT_TITLE, "Controls");
    text_draw(list, content.x + content.width, content.y + 14, aligned(TEXT_CAPTION, ALIGN_RIGHT),
              device_names[state->device]);

    for (int i = 0; i < table.count; i++) {
        int column = i / table.rows, row = i % table.rows;
        float pitch = (content.width + COLUMN_GAP) / (float)table.columns;
        float height = (content.height - HEAD_HEIGHT) / (float)table.rows;
        Box box = {content.x + (float)column * pitch, content.y + HEAD_HEIGHT + (float)row * height,
                   pitch - COLUMN_GAP, height};
        paint_row(list, box, table.actions[i], state);
    }
}
