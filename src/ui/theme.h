/* The colours, type and small parts that every screen shares. */
#pragma once

#include "ui/text.h"

#define COLOUR_PANEL 0x0f171ef2u
#define COLOUR_CHIP 0x0c151cd4u /* lighter, for what stays up during play */
#define COLOUR_DIVIDER 0xffffff1cu
#define COLOUR_HOVER 0xffffff17u
#define COLOUR_TRACK 0xffffff38u
#define COLOUR_TEXT 0xf3f6f7ffu
#define COLOUR_MUTED 0xa9b8c1ffu
#define COLOUR_DISABLED 0x66767fffu
#define COLOUR_ACCENT 0x7fdcd8ffu
#define COLOUR_ON_ACCENT 0x0b2226ffu
#define COLOUR_GOLD 0xffd277ffu
#define COLOUR_ALERT 0xff8a7affu

#define MARGIN 16.0f /* between anything and the window's edge */
#define PADDING 24.0f

#define TEXT_BODY ((TextStyle){.size = 16, .colour = COLOUR_TEXT})
#define TEXT_SMALL ((TextStyle){.size = 14, .colour = COLOUR_MUTED})
#define TEXT_TITLE ((TextStyle){.size = 22, .colour = COLOUR_TEXT, .weight = WEIGHT_BOLD})
/* For capitals. */
#define TEXT_CAPTION                                                                               \
    ((TextStyle){.size = 11.5f, .colour = COLOUR_MUTED, .weight = WEIGHT_BOLD, .tracking = 0.09f})

static inline TextStyle coloured(TextStyle style, Colour colour) {
    style.colour = colour;
    return style;
}

static inline TextStyle aligned(TextStyle style, Alignment alignment) {
    style.alignment = alignment;
    return style;
}

/* Pixels to a point. Every window is then at least 820 by 480 points, or 480 by 700. */
float theme_scale(int width, int height);
/* True in the first of those two cases, where cards have two columns. */
bool theme_is_wide(const DrawList *list);
/* Rises from 0 to 1, stays, and falls back as `age` reaches `life`. */
float theme_fade(float age, float life);

/* Counted from 0. */
Colour theme_player_colour(int player);

void theme_panel(DrawList *list, Rect rect);
void theme_chip(DrawList *list, Rect rect, float radius);
void theme_divider(DrawList *list, float x, float y, float width);
/* It points right for a `direction` of 1, and left for -1. */
void theme_chevron(DrawList *list, vec2s centre, float direction, Colour colour);
void theme_button(DrawList *list, Rect rect, const char *label, bool has_focus);

/* A cap for each control in a label such as "R2, Cross", as far as `room` allows; the first is
 * always there. */
float theme_keycaps_width(const DrawList *list, const char *label, float room);
void theme_keycaps(DrawList *list, float x, float y, Alignment alignment, const char *label,
                   float room);

enum { NUMBER_SIZE = 16 };
/* With commas between the thousands. Returns `text`. */
const char *theme_number(int number, char text[NUMBER_SIZE]);
