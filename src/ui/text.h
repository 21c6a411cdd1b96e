/* Lines and paragraphs of UTF-8. Bytes that are not UTF-8 show as question marks. */
#pragma once

#include "ui/draw_list.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

/* How much of a line lies to the left of its position. */
static inline float alignment_fraction(Alignment alignment) {
    return alignment == ALIGN_LEFT ? 0 : alignment == ALIGN_CENTRE ? 0.5f : 1;
}

typedef struct {
    float size; /* of the em, in points */
    Colour colour;
    FontWeight weight;
    Alignment alignment; /* which part of a line is put at the position given */
    float tracking;      /* ems added between letters */
    bool tabular;        /* digits are all one width, so that a changing number stays still */
} TextStyle;

/* The distance between the lines of a paragraph, in ems. */
#define TEXT_LEADING 1.4f

float text_width(const DrawList *list, TextStyle style, const char *text);
/* The same style, or a smaller one if the line would be wider than that. */
TextStyle text_shrunk_to_fit(const DrawList *list, TextStyle style, float width, const char *text);
/* `y` is half way up the capitals. Returns the width. */
float text_draw(DrawList *list, float x, float y, TextStyle style, const char *text);

/* Lines break at spaces and newlines, after slashes, and anywhere in a word too long for a line.
 * If more than `line_limit` would be needed, the last ones are kept, since a message ends with its
 * cause, and an ellipsis stands for those left out. Returns the paragraph's width and height. */
vec2s text_measure_wrapped(const DrawList *list, float width, int line_limit, TextStyle style,
                           const char *text);
/* As many lines as the rect has room for. */
void text_draw_wrapped(DrawList *list, Rect rect, TextStyle style, const char *text);
