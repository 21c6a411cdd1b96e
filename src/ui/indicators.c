#include "ui/indicators.h"

#include "ui/theme.h"

#include <stdio.h>

#define HEIGHT 34.0f

/* `key` is the label of a control to show after the text; it may be empty. */
static float paint_pill(DrawList *list, float y, Colour colour, const char *text, const char *key) {
    TextStyle style = {.size = 15, .colour = colour, .face = FACE_BOLD};
    float text_end = 16 + text_width(list, style, text);
    float width = text_end + (*key ? 22 + theme_keys_width(list, key, 0) : 16);
    float x = (list->width - width) / 2;
    theme_chip(list, (Box){x, y, width, HEIGHT}, HEIGHT / 2);
    text_draw(list, x + 16, y + HEIGHT / 2, style, text);
    theme_keys(list, x + text_end + 10, y + HEIGHT / 2, ALIGN_LEFT, key, 0);
    return y + HEIGHT + 8;
}

float indicator_paint(DrawList *list, float y, Colour colour, const char *text) {
    return paint_pill(list, y, colour, text, "");
}

float indicators_paint_status(DrawList *list, float y, const UiState *state) {
    if (state->replaying) y = indicator_paint(list, y, COLOUR_ACCENT, "Replay");
    if (state->paused)
        return paint_pill(list, y, COLOUR_TEXT, "Paused",
                          state->labels->text[state->device][ACTION_PAUSE]);
    if (state->speed <= 0 || state->speed >= 1) return y;
    char text[48];
    (void)snprintf(text, sizeof text, "Slow motion  %.2g×", (double)state->speed);
    return indicator_paint(list, y, COLOUR_TEXT, text);
}

void indicators_paint_invitation(DrawList *list, float age, float life) {
    list->opacity = theme_fade(age, life);
    indicator_paint(list, list->height - 2 * MARGIN - HEIGHT, COLOUR_TEXT,
                    "Click, touch or press a button to play");
    list->opacity = 1;
}

void indicators_paint_menu_button(DrawList *list, bool hovered) {
    vec2s centre = box_centre(MENU_BUTTON);
    theme_chip(list, MENU_BUTTON, 12);
    /* The bars are whole pixels apart, or they would be unevenly spaced once snapped. */
    float pitch = roundf(6 * list->scale) / list->scale;
    for (int bar = -1; bar <= 1; bar++)
        draw_box(list, (Box){centre.x - 9, centre.y - 1 + (float)bar * pitch, 18, 2},
                 (BoxStyle){.colour = hovered ? COLOUR_ACCENT : COLOUR_TEXT, .radius = 1});
}

void indicators_paint_cursor(DrawList *list, vec2s position) {
    /* White within dark, so that it shows on any picture. */
    draw_circle(list, position, (BoxStyle){.colour = 0x00000070, .radius = 17.5f, .stroke = 5.5f});
    draw_circle(list, position, (BoxStyle){.colour = COLOUR_TEXT, .radius = 16, .stroke = 2.5f});
    draw_circle(list, position, (BoxStyle){.colour = 0x00000070, .radius = 4});
    draw_circle(list, position, (BoxStyle){.colour = COLOUR_TEXT, .radius = 2.5f});
}
