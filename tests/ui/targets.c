#include "ui/targets.h"

/* The right-hand arrow of a choice, or a place about a third of a slider away from its knob. */
static float place_to_change(const Item *row, double value) {
    float right = row->rect.x + row->rect.width - 18;
    if (!setting_row_is_slider(row->id)) return right;
    int last = setting_position_count(row->id) - 1, now = setting_nearest_position(row->id, value);
    int away = (int)lround(0.3 * last);
    double wanted = setting_value_at(row->id, 2 * now < last ? now + away : now - away);
    float sum = 0, count = 0;
    for (int x = (int)right; setting_row_is_control(row, (vec2s){{(float)x}}); x--) {
        if (setting_row_value_at(row, value, (float)x) != wanted) continue;
        sum += (float)x;
        count++;
    }
    return sum / count;
}

bool ui_target(const Ui *ui, int index, UiTarget *target) {
    const Layout *layout = &ui->layout;
    bool is_listening = ui_is_open(ui) && (ui->screen != SCREEN_RESULT || ui->age >= RESULT_DELAY);
    if (!ui_is_open(ui) && index == 0) {
        *target = (UiTarget){.name = "menu", .position = rect_centre(MENU_BUTTON)};
    } else if (!ui_is_open(ui) && index <= ui->buttons.count) {
        const Item *button = &ui->buttons.items[index - 1];
        *target = (UiTarget){.name = button->name, .position = rect_centre(button->rect)};
    } else if (is_listening && index < layout->count) {
        const Item *item = &layout->items[index];
        *target = (UiTarget){item->name, rect_centre(item->rect), index == layout->focus};
        if (item->kind == ITEM_SETTING)
            target->position.x = place_to_change(item, ui->state.settings->value[item->id]);
    } else {
        return false;
    }
    target->position = glms_vec2_scale(target->position, ui->list->scale);
    return true;
}
