/* Messages and errors, which appear at the top of the window and fade. */
#include "ui/captions.h"
#include "ui/ui_private.h"

#include <stdio.h>
#include <string.h>

#define MESSAGE_MAX_WIDTH 600.0f

enum { MESSAGE_MAX_LINES = 5 };

static void remove_message(Ui *ui, int index) {
    ui->message_count--;
    for (int i = index; i < ui->message_count; i++) ui->messages[i] = ui->messages[i + 1];
}

/* What a newcomer replaces: its twin, or the last remark, or the oldest error if there is no room.
 * So a run of key presses never buries an error. */
static int replaced_by(const Ui *ui, const Message *newcomer) {
    for (int i = 0; i < ui->message_count; i++) {
        const Message *old = &ui->messages[i];
        if (strcmp(old->text, newcomer->text) == 0 || !(old->is_error || newcomer->is_error))
            return i;
    }
    return ui->message_count == MESSAGE_CAPACITY ? 0 : -1;
}

static void add_message(Ui *ui, const char *text, bool is_error) {
    if (!*text) return;
    Message message = {.is_error = is_error};
    (void)snprintf(message.text, sizeof message.text, "%s", text);
    message.life = fminf((is_error ? 5.0f : 2.0f) + 0.05f * (float)strlen(message.text), 16);
    int replaced = replaced_by(ui, &message);
    if (replaced >= 0) {
        message.age = fminf(ui->messages[replaced].age, 0.15f); /* no blink between the two */
        remove_message(ui, replaced);
    }
    ui->messages[ui->message_count++] = message;
}

void ui_show_message(Ui *ui, const char *text) {
    add_message(ui, text, false);
}

void ui_show_error(Ui *ui, const char *text) {
    add_message(ui, text, true);
}

static void paint_error_mark(DrawList *list, vec2s centre) {
    draw_circle(list, centre, (ShapeStyle){.colour = COLOUR_ALERT, .radius = 9});
    TextStyle style = {.size = 14, .colour = COLOUR_ON_ACCENT, WEIGHT_BOLD, ALIGN_CENTRE};
    text_draw(list, centre.x, centre.y, style, "!");
}

/* Clear of the menu, if there is room beside it or under it, and of the menu's button. */
static Rect message_area(const Ui *ui, float y) {
    Rect window = {0, y, ui->list->width, 0}, menu = ui->layout.panel;
    if (ui->screen != SCREEN_MENU)
        return rect_inset(window, y > MARGIN ? MARGIN : 2 * MARGIN + MENU_BUTTON.width, 0);
    if (theme_is_wide(ui->list)) {
        window.x = menu.x + menu.width;
        window.width -= window.x;
    } else {
        window.y = fminf(menu.y + menu.height + 8, ui->list->height - 150);
    }
    return rect_inset(window, MARGIN, 0);
}

void messages_paint(Ui *ui, float y) {
    DrawList *list = ui->list;
    Rect area = message_area(ui, y);
    y = area.y;
    for (int i = 0; i < ui->message_count; i++) {
        const Message *message = &ui->messages[i];
        float indent = message->is_error ? 44 : 18;
        float room = fminf(area.width, MESSAGE_MAX_WIDTH) - indent - 18;
        vec2s size = text_measure_wrapped(list, room, MESSAGE_MAX_LINES, TEXT_BODY, message->text);
        Rect rect = {0, y, indent + size.x + 18, size.y + 20};
        rect.x = rect_centre(area).x - rect.width / 2;

        list->opacity = theme_fade(message->age, message->life);
        draw_rect(list, rect, (ShapeStyle){.colour = 0x16212afc, .radius = 12, .sheen = 0.14f});
        if (message->is_error) paint_error_mark(list, (vec2s){{rect.x + 24, y + 21}});
        text_draw_wrapped(list, (Rect){rect.x + indent, y + 10, size.x, size.y}, TEXT_BODY,
                          message->text);
        y += (rect.height + 8) * glm_smoothstep(0, 0.2f, message->life - message->age);
    }
    list->opacity = 1;
}

/* --- Feedback on a shortcut */

#define CAMERA SETTING_COUNT

static double value_of(Setting subject, const UiState *state) {
    return subject == CAMERA ? state->camera : state->settings->value[subject];
}

void messages_await_feedback(Ui *ui, Action action) {
    Feedback *feedback = &ui->feedback;
    switch (action) {
    case ACTION_NEXT_CAMERA: feedback->subject = CAMERA; break;
    case ACTION_NEXT_WEATHER: feedback->subject = SETTING_WEATHER; break;
    case ACTION_WATER_MODEL: feedback->subject = SETTING_WATER_MODEL; break;
    case ACTION_WATER_LIGHT: feedback->subject = SETTING_WATER_LIGHT; break;
    default: return;
    }
    feedback->waiting = true;
    feedback->before = value_of(feedback->subject, &ui->state);
}

static void give_feedback(Ui *ui) {
    Setting subject = ui->feedback.subject;
    double now = value_of(subject, &ui->state);
    if (!ui->feedback.waiting || now == ui->feedback.before) return;
    ui->feedback.waiting = false;

    char value[SETTING_TEXT_CAPACITY], text[2 * SETTING_TEXT_CAPACITY];
    if (subject == CAMERA)
        (void)snprintf(text, sizeof text, "Camera: %s", caption_of_camera(ui->state.camera));
    else
        (void)snprintf(text, sizeof text, "%s: %s", setting_table[subject].label,
                       caption_of_value(subject, now, value));
    ui_show_message(ui, text);
}

void messages_update(Ui *ui, float seconds) {
    give_feedback(ui);
    for (int i = ui->message_count - 1; i >= 0; i--) {
        ui->messages[i].age += seconds;
        if (ui->messages[i].age >= ui->messages[i].life) remove_message(ui, i);
    }
}
