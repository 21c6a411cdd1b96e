#include "ui/messages.h"

#include "ui/theme.h"

#include <stdio.h>
#include <string.h>

#define WIDEST 600.0f

enum { LINE_LIMIT = 5 };

static void remove_message(Messages *messages, int index) {
    messages->count--;
    for (int i = index; i < messages->count; i++) messages->shown[i] = messages->shown[i + 1];
}

/* What a newcomer replaces: its twin, or the last remark, or the oldest error if there is no room.
 * So a run of key presses never buries an error. */
static int replaced_by(const Messages *messages, const Message *newcomer) {
    for (int i = 0; i < messages->count; i++) {
        const Message *old = &messages->shown[i];
        if (strcmp(old->text, newcomer->text) == 0 || !(old->is_error || newcomer->is_error))
            return i;
    }
    return messages->count == MESSAGE_CAPACITY ? 0 : -1;
}

void messages_add(Messages *messages, const char *text, bool is_error) {
    if (!*text) return;
    Message message = {.is_error = is_error};
    (void)snprintf(message.text, sizeof message.text, "%s", text);
    message.life = fminf((is_error ? 5.0f : 2.0f) + 0.05f * (float)strlen(message.text), 16);
    int replaced = replaced_by(messages, &message);
    if (replaced >= 0) {
        message.age = fminf(messages->shown[replaced].age, 0.15f); /* no blink between the two */
        remove_message(messages, replaced);
    }
    messages->shown[messages->count++] = message;
}

void messages_advance(Messages *messages, float seconds) {
    for (int i = messages->count - 1; i >= 0; i--) {
        messages->shown[i].age += seconds;
        if (messages->shown[i].age >= messages->shown[i].life) remove_message(messages, i);
    }
}

static void paint_error_mark(DrawList *list, vec2s centre) {
    draw_circle(list, centre, (BoxStyle){.colour = COLOUR_ALERT, .radius = 9});
    TextStyle style = {.size = 14, .colour = COLOUR_ON_ACCENT, FACE_BOLD, ALIGN_CENTRE};
    text_draw(list, centre.x, centre.y, style, "!");
}

void messages_paint(DrawList *list, const Messages *messages, Box area) {
    float y = area.y;
    for (int i = 0; i < messages->count; i++) {
        const Message *message = &messages->shown[i];
        float indent = message->is_error ? 44 : 18;
        float room = fminf(area.width, WIDEST) - indent - 18;
        vec2s size = text_measure_wrapped(list, room, LINE_LIMIT, TEXT_BODY, message->text);
        Box box = {0, y, indent + size.x + 18, size.y + 20};
        box.x = box_centre(area).x - box.width / 2;

        list->opacity = theme_fade(message->age, message->life);
        draw_box(list, box, (BoxStyle){.colour = 0x16212afc, .radius = 12, .sheen = 0.14f});
        if (message->is_error) paint_error_mark(list, (vec2s){{box.x + 24, y + 21}});
        text_draw_wrapped(list, (Box){box.x + indent, y + 10, size.x, size.y}, TEXT_BODY,
                          message->text);
        y += (box.height + 8) * glm_smoothstep(0, 0.2f, message->life - message->age);
    }
    list->opacity = 1;
}
