/* Flat shapes, gathered in the order in which they are to be drawn. No OpenGL here. Lengths are in
 * points, from the top left; a point is as many pixels as the list's `scale`. */
#pragma once

#include "render/overlay/font.h"

#include <cglm/struct.h>

typedef uint32_t Colour; /* 0xRRGGBBAA, in sRGB */

typedef struct {
    float x, y, width, height;
} Box;

typedef struct {
    Colour colour;
    float radius; /* of the corners; half the box's side makes a disc */
    float stroke; /* draws only a rim of this width */
    float sheen;  /* 0 to 1: pales the outermost point, to part a dark box from a dark picture */
} BoxStyle;

/* Every shape is a rounded box times the atlas's coverage. These lengths are in pixels. */
typedef struct {
    float position[2], texel[2];
    float local[2], half_size[2]; /* from the box's middle, along its own sides */
    float radius, stroke, sheen, sheen_width;
    uint8_t colour[4];
} OverlayVertex;

enum { QUAD_CAPACITY = 4096 };

typedef struct {
    Font *font;
    int pixel_width, pixel_height;
    float scale, width, height;
    float opacity;  /* multiplies that of whatever is added */
    int quad_count; /* what does not fit is left out */
    OverlayVertex quads[QUAD_CAPACITY][4];
} DrawList;

DrawList *draw_list_create(Error *error);
void draw_list_destroy(DrawList *list);
void draw_list_begin(DrawList *list, int pixel_width, int pixel_height, float scale);
/* Lists that look alike have the same hash. */
uint32_t draw_list_hash(const DrawList *list);

/* Its sides move to the nearest pixel's edge, so that they are sharp. */
void draw_box(DrawList *list, Box box, BoxStyle style);
void draw_circle(DrawList *list, vec2s centre, BoxStyle style);
/* With round ends. */
void draw_line(DrawList *list, vec2s from, vec2s to, float width, Colour colour);
/* For text.c. The pen is in pixels. */
void draw_glyph(DrawList *list, Glyph glyph, float pen_x, float baseline, Colour colour);

bool box_contains(Box box, vec2s point);
vec2s box_centre(Box box);
/* Smaller by `x` at each side, and by `y` at the top and at the bottom. */
Box box_inset(Box box, float x, float y);
