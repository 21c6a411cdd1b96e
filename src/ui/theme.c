#include "ui/theme.h"

#include "ui/action.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define WIDE_WIDTH 820.0f
#define KEY_HEIGHT 22.0f
#define KEY_GAP 5.0f
#define TEXT_KEY ((TextStyle){.size = 13.5f, .colour = COLOUR_TEXT, .alignment = ALIGN_CENTRE})

float theme_scale(int width, int height) {
    float across = fmaxf((float)width, 1), down = fmaxf((float)height, 1);
    float fitting = fmaxf(fminf(across / WIDE_WIDTH, down / 480), fminf(across / 480, down / 700));
    /* Text follows the window's size until it would be hard to read, and then takes more of it. */
    return fmaxf(fminf(across, down) / 780, fminf(fitting, 0.85f));
}

bool theme_is_wide(const DrawList *list) {
    return list->width > WIDE_WIDTH - 1;
}

float theme_fade(float age, float life) {
    return glm_smoothstep(0, 0.15f, age) * glm_smoothstep(0, 0.5f, life - age);
}

Colour theme_player_colour(int player) {
    static const Colour colours[] = {COLOUR_ACCENT, COLOUR_GOLD, 0xff9ec4ffu, 0xb3a6ffffu};
    return colours[player];
}

void theme_panel(DrawList *list, Rect rect) {
    draw_rect(list, rect, (ShapeStyle){.colour = COLOUR_PANEL, .radius = 16, .sheen = 0.12f});
}

void theme_chip(DrawList *list, Rect rect, float radius) {
    draw_rect(list, rect, (ShapeStyle){.colour = COLOUR_CHIP, .radius = radius, .sheen = 0.14f});
}

void theme_divider(DrawList *list, float x, float y, float width) {
    draw_rect(list, (Rect){x, y, width, 1}, (ShapeStyle){.colour = COLOUR_DIVIDER});
}

void theme_chevron(DrawList *list, vec2s centre, float direction, Colour colour) {
    vec2s tip = {{centre.x + 2.5f * direction, centre.y}};
    float back = centre.x - 2.5f * direction;
    draw_line(list, (vec2s){{back, centre.y - 5}}, tip, 1.8f, colour);
    draw_line(list, (vec2s){{back, centre.y + 5}}, tip, 1.8f, colour);
}

void theme_button(DrawList *list, Rect rect, const char *label, bool has_focus) {
    draw_rect(list, rect,
              (ShapeStyle){.colour = has_focus ? COLOUR_ACCENT : COLOUR_HOVER, .radius = 10});
    TextStyle style = {.size = 16,
                       .colour = has_focus ? COLOUR_ON_ACCENT : COLOUR_TEXT,
                       .weight = WEIGHT_BOLD,
                       .alignment = ALIGN_CENTRE};
    text_draw(list, rect_centre(rect).x, rect_centre(rect).y, style, label);
}

/* Takes the label's next control and returns its cap's width, or 0 if there is none that fits. */
static float next_keycap(const DrawList *list, const char **label, float used, float room,
                         char name[LABEL_SIZE]) {
    if (!**label) return 0;
    const char *comma = strstr(*label + 1, ", "); /* a key may itself be the comma */
    size_t length = comma ? (size_t)(comma - *label) : strlen(*label);
    (void)snprintf(name, LABEL_SIZE, "%.*s", (int)length, *label);
    name[0] = (char)toupper((unsigned char)name[0]);
    *label += comma ? length + 2 : length;
    float width = fmaxf(text_width(list, TEXT_KEY, name) + 14, KEY_HEIGHT);
    return used == 0 || used + width <= room ? width : 0;
}

float theme_keycaps_width(const DrawList *list, const char *label, float room) {
    char name[LABEL_SIZE];
    float used = 0;
    for (float width; (width = next_keycap(list, &label, used, room, name)) > 0;)
        used += width + KEY_GAP;
    return fmaxf(used - KEY_GAP, 0);
}

void theme_keycaps(DrawList *list, float x, float y, Alignment alignment, const char *label,
                   float room) {
    x -= theme_keycaps_width(list, label, room) * alignment_fraction(alignment);
    char name[LABEL_SIZE];
    float used = 0;
    for (float width; (width = next_keycap(list, &label, used, room, name)) > 0;) {
        Rect cap = {x + used, y - KEY_HEIGHT / 2, width, KEY_HEIGHT};
        draw_rect(list, cap, (ShapeStyle){.colour = 0xffffff24, .radius = 6});
        text_draw(list, rect_centre(cap).x, y, TEXT_KEY, name);
        used += width + KEY_GAP;
    }
}

const char *theme_number(int number, char text[NUMBER_SIZE]) {
    int group = 1;
    while (number / group >= 1000) group *= 1000;
    int length = snprintf(text, NUMBER_SIZE, "%d", number / group);
    for (group /= 1000; group > 0; group /= 1000)
        length += snprintf(text + length, NUMBER_SIZE - length, ",%03d", number / group % 1000);
    return text;
}
