/* Flat shapes, gathered in the order in which they are to be drawn. No OpenGL here. Lengths are in
 * points, from the top left; a point is as many pixels as the list's `scale`. */
#pragma once

#include "ui/font.h"

#include <cglm/struct.h>

typedef uint32_t Colour; /* 0xRRGGBBAA, in sRGB */

typedef struct {
    float x, y, width, height;
} Rect;

typedef struct {
    Colour colour;
    float radius; /* of the corners; half the rect's side makes a disc */
    float stroke; /* draws only a rim of this width */
    float sheen;  /* 0 to 1: pales the outermost point, to part a dark rect from a dark picture */
} ShapeStyle;

typedef struct {
    Font *font;
    float scale, width, height;
    float opacity;   /* multiplies that of whatever is added */
    QuadBatch batch; /* what does not fit is left out */
} DrawList;

DrawList *draw_list_create(Error *error);
void draw_list_destroy(DrawList *list);
void draw_list_begin(DrawList *list, int pixel_width, int pixel_height, float scale);
/* Lists that look alike have the same hash. */
uint32_t draw_list_hash(const DrawList *list);

/* Its sides move to the nearest pixel's edge, so that they are sharp. */
void draw_rect(DrawList *list, Rect rect, ShapeStyle style);
/* Of the campaign, from 0. The style's colour tints it. */
void draw_level_picture(DrawList *list, Rect rect, ShapeStyle style, int level);
void draw_circle(DrawList *list, vec2s centre, ShapeStyle style);
/* With round ends. */
void draw_line(DrawList *list, vec2s from, vec2s to, float width, Colour colour);
/* For text.c. The pen is in pixels. */
void draw_glyph(DrawList *list, Glyph glyph, float pen_x, float baseline, Colour colour);

bool rect_contains(Rect rect, vec2s point);
vec2s rect_centre(Rect rect);
/* Smaller by `x` at each side, and by `y` at the top and at the bottom. */
Rect rect_inset(Rect rect, float x, float y);
