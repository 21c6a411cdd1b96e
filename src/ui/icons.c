#include "ui/icons.h"

#include "settings/saved_files.h"

enum { STROKE_CAPACITY = 12 };

/* One that goes nowhere is a disc. */
typedef struct {
    float x1, y1, x2, y2, width;
} IconStroke;

// clang-format off
static const IconStroke strokes[][STROKE_CAPACITY] = {
    [ICON_ROCKET] = {{-3, 3, 5, -5, 7.5f}, {5, -5, 9, -9, 3.5f}, {-2, 0, -9, 0, 3}, {0, 2, 0, 9, 3},
                     {-8, 8, -11, 11, 2}},
    [ICON_CLUSTER] = {{0, -8, 0, -8, 7}, {-9, -1, -9, -1, 6}, {9, -1, 9, -1, 6},
                      {-5, 8, -5, 8, 6}, {5, 8, 5, 8, 6}},
    [ICON_DEPTH_CHARGE] = {{-12, -7, -6, -10, 2}, {-6, -10, 0, -7, 2}, {0, -7, 6, -10, 2},
                           {6, -10, 12, -7, 2}, {-6, -1, 6, -1, 2.5f}, {-5, 3, 5, 3, 4},
                           {-5, 6, 5, 6, 4}, {-6, 10, 6, 10, 2.5f}},
    [ICON_STONE] = {{4, -4, 10, -6, 7}, {-13, -3, -9, 1, 2}, {-9, 1, -6, 6, 2}, {-6, 6, -2, 0, 2},
                    {-12, 10, 0, 10, 2}},
    [ICON_RETRY] = {{-7, -4, -4, -7, 2.4f}, {-4, -7, 0, -8, 2.4f}, {0, -8, 4, -7, 2.4f},
                    {4, -7, 7, -4, 2.4f}, {7, -4, 8, 0, 2.4f}, {8, 0, 7, 4, 2.4f},
                    {7, 4, 4, 7, 2.4f}, {4, 7, 0, 8, 2.4f}, {0, 8, -4, 7, 2.4f},
                    {-4, 7, -7, 4, 2.4f}, {-8, -9, -8, -3, 2.4f}, {-8, -3, -2.5f, -3, 2.4f}},
    [ICON_HURRY] = {{-8, -7, -1, 0, 2.6f}, {-8, 7, -1, 0, 2.6f}, {1, -7, 8, 0, 2.6f},
                    {1, 7, 8, 0, 2.6f}},
    [ICON_PLAY] = {{-5, -7, 7, 0, 2.6f}, {-5, 7, 7, 0, 2.6f}, {-5, -7, -5, 7, 2.6f}},
    [ICON_TICK] = {{-5.5f, 0, -1.5f, 4, 2}, {-1.5f, 4, 5.5f, -4, 2}},
    [ICON_CROSS] = {{-5, -5, 5, 5, 1.8f}, {-5, 5, 5, -5, 1.8f}},
    [ICON_LOCK] = {{-5, -1, -5, -6, 2.4f}, {-5, -6, -3, -9, 2.4f}, {-3, -9, 0, -10, 2.4f},
                   {0, -10, 3, -9, 2.4f}, {3, -9, 5, -6, 2.4f}, {5, -6, 5, -1, 2.4f},
                   {-6, 1, 6, 1, 5}, {-6, 4, 6, 4, 5}, {-6, 7, 6, 7, 5}, {-6, 1, -6, 7, 5},
                   {6, 1, 6, 7, 5}},
    [ICON_TOPPLE] = {{-3, -4, 1, -6, 2.5f}, {1, -6, 3, -2, 2.5f}, {3, -2, -1, 0, 2.5f},
                     {-1, 0, -3, -4, 2.5f}, {0, -3, 0, -3, 4}, {-6, 5.5f, -3, 4, 1.6f},
                     {-3, 4, 0, 5.5f, 1.6f}, {0, 5.5f, 3, 4, 1.6f}, {3, 4, 6, 5.5f, 1.6f}},
    [ICON_HERD] = {{-2, -6, 3, -6, 1.6f}, {3, -6, 7, -2, 1.6f}, {7, -2, 7, 2, 1.6f},
                   {7, 2, 3, 6, 1.6f}, {3, 6, -2, 6, 1.6f}, {-7, 0, 2, 0, 1.8f},
                   {-1, -2.5f, 2, 0, 1.8f}, {-1, 2.5f, 2, 0, 1.8f}},
    [ICON_GATE] = {{-6.5f, -4, -6.5f, 4, 2}, {6.5f, -4, 6.5f, 4, 2}, {0, 6, 0, -6, 1.8f},
                   {-3, -3, 0, -6, 1.8f}, {3, -3, 0, -6, 1.8f}},
    [ICON_SINK] = {{-7, -2, -3.5f, -3.5f, 1.6f}, {7, -2, 3.5f, -3.5f, 1.6f}, {0, -7, 0, 6, 1.8f},
                   {-3.5f, 2.5f, 0, 6, 1.8f}, {3.5f, 2.5f, 0, 6, 1.8f}},
    [ICON_HEART] = {{-3, -2, -3, -2, 7}, {3, -2, 3, -2, 7}, {-4.8f, 0, 0, 5, 2.5f},
                    {4.8f, 0, 0, 5, 2.5f}, {0, 1.5f, 0, 1.5f, 6}},
};
// clang-format on

void icon_draw(DrawList *list, Icon icon, vec2s centre, Colour colour) {
    for (int i = 0; i < STROKE_CAPACITY && strokes[icon][i].width > 0; i++) {
        const IconStroke *stroke = &strokes[icon][i];
        draw_line(list, (vec2s){{centre.x + stroke->x1, centre.y + stroke->y1}},
                  (vec2s){{centre.x + stroke->x2, centre.y + stroke->y2}}, stroke->width, colour);
    }
}

void icon_draw_star(DrawList *list, vec2s centre, float size, Colour colour) {
    /* Whole sizes, since each is a new glyph. */
    TextStyle style = {.size = roundf(size), .colour = colour, .alignment = ALIGN_CENTRE};
    if (style.size >= 1) text_draw(list, centre.x, centre.y, style, "★");
}

void icon_draw_stars(DrawList *list, vec2s centre, float size, int stars) {
    for (int i = 0; i < MOST_STARS; i++)
        icon_draw_star(list, (vec2s){{centre.x + 1.08f * size * (float)(i - 1), centre.y}}, size,
                       i < stars ? COLOUR_GOLD : COLOUR_TRACK);
}
