#include "ui/draw_list.h"

#include "base/hash.h"

#include <stdlib.h>

/* Wider than any shape, so that a rim of this width fills it. */
#define SOLID 1e5f

static const float corner_signs[4][2] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

DrawList *draw_list_create(Error *error) {
    Font *font = font_create(error);
    if (!font) return NULL;
    DrawList *list = calloc(1, sizeof *list);
    if (!list) {
        font_destroy(font);
        error_set(error, "out of memory for the overlay");
        return NULL;
    }
    list->font = font;
    list->batch.atlas = font_atlas(font);
    return list;
}

void draw_list_destroy(DrawList *list) {
    if (list) font_destroy(list->font);
    free(list);
}

void draw_list_begin(DrawList *list, int pixel_width, int pixel_height, float scale) {
    font_make_room(list->font);
    list->batch.width = pixel_width;
    list->batch.height = pixel_height;
    list->scale = scale;
    list->width = (float)pixel_width / scale;
    list->height = (float)pixel_height / scale;
    list->opacity = 1;
    list->batch.quad_count = 0;
    list->batch.has_pictures = false;
}

uint32_t draw_list_hash(const DrawList *list) {
    return hash_bytes(0, list->batch.quads, list->batch.quad_count * sizeof list->batch.quads[0]);
}

/* Four copies of `vertex`, for the caller to move to the corners; or NULL if none would show. */
static OverlayVertex *add_quad(DrawList *list, OverlayVertex vertex, Colour colour) {
    for (int i = 0; i < 3; i++) vertex.colour[i] = (uint8_t)(colour >> (24 - 8 * i));
    vertex.colour[3] = (uint8_t)lroundf((float)(colour & 0xff) * glm_clamp_zo(list->opacity));
    if (vertex.colour[3] == 0 || list->batch.quad_count == QUAD_CAPACITY) return NULL;
    OverlayVertex *quad = list->batch.quads[list->batch.quad_count++];
    for (int i = 0; i < 4; i++) quad[i] = vertex;
    return quad;
}

/* The centre and half size are in pixels, and `along` is the direction of the rect's width. */
static void add_shape(DrawList *list, vec2s centre, vec2s half, vec2s along, ShapeStyle style) {
    OverlayVertex shared = {
        .half_size = {half.x, half.y},
        .radius = fminf(style.radius * list->scale, fminf(half.x, half.y)),
        .stroke = style.stroke > 0 ? fmaxf(style.stroke * list->scale, 1) : SOLID,
        .sheen = style.sheen,
        .sheen_width = fmaxf(roundf(list->scale), 1),
    };
    OverlayVertex *quad = add_quad(list, shared, style.colour);
    for (int i = 0; quad && i < 4; i++) {
        /* The edge fades over a pixel, half of it outside the rect. */
        float x = corner_signs[i][0] * (half.x + 0.5f);
        float y = corner_signs[i][1] * (half.y + 0.5f);
        quad[i].local[0] = x;
        quad[i].local[1] = y;
        quad[i].position[0] = centre.x + x * along.x - y * along.y;
        quad[i].position[1] = centre.y + x * along.y + y * along.x;
    }
}

void draw_rect(DrawList *list, Rect rect, ShapeStyle style) {
    float left = roundf(rect.x * list->scale), top = roundf(rect.y * list->scale);
    vec2s half = {{fmaxf(roundf(rect.width * list->scale), 1) / 2,
                   fmaxf(roundf(rect.height * list->scale), 1) / 2}};
    add_shape(list, (vec2s){{left + half.x, top + half.y}}, half, (vec2s){{1, 0}}, style);
}

void draw_level_picture(DrawList *list, Rect rect, ShapeStyle style, int level) {
    int first = list->batch.quad_count;
    draw_rect(list, rect, style);
    if (list->batch.quad_count == first) return;
    list->batch.has_pictures = true;
    int column = level % LEVEL_PICTURE_COLUMNS, row = level / LEVEL_PICTURE_COLUMNS;
    /* It covers the rect, and keeps a little way in from its neighbours. */
    float zoom =
        0.98f * fminf(LEVEL_PICTURE_WIDTH / rect.width, LEVEL_PICTURE_HEIGHT / rect.height);
    for (int i = 0; i < 4; i++) {
        OverlayVertex *corner = &list->batch.quads[first][i];
        corner->is_picture = true;
        corner->texel[0] = ((float)column + 0.5f) * LEVEL_PICTURE_WIDTH +
                           corner_signs[i][0] * zoom * rect.width / 2;
        corner->texel[1] = ((float)row + 0.5f) * LEVEL_PICTURE_HEIGHT +
                           corner_signs[i][1] * zoom * rect.height / 2;
    }
}

void draw_circle(DrawList *list, vec2s centre, ShapeStyle style) {
    float radius = style.radius * list->scale;
    add_shape(list, glms_vec2_scale(centre, list->scale), (vec2s){{radius, radius}},
              (vec2s){{1, 0}}, style);
}

void draw_line(DrawList *list, vec2s from, vec2s to, float width, Colour colour) {
    float length = glms_vec2_distance(from, to);
    vec2s along = length > 0 ? glms_vec2_divs(glms_vec2_sub(to, from), length) : (vec2s){{1, 0}};
    vec2s half = glms_vec2_scale((vec2s){{length + width, width}}, list->scale / 2);
    add_shape(list, glms_vec2_scale(glms_vec2_add(from, to), list->scale / 2), half, along,
              (ShapeStyle){.colour = colour, .radius = width});
}

void draw_glyph(DrawList *list, Glyph glyph, float pen_x, float baseline, Colour colour) {
    if (glyph.width == 0) return;
    OverlayVertex shared = {.half_size = {1, 1}, .stroke = SOLID};
    OverlayVertex *quad = add_quad(list, shared, colour);
    for (int i = 0; quad && i < 4; i++) {
        int x = corner_signs[i][0] > 0 ? glyph.width : 0;
        int y = corner_signs[i][1] > 0 ? glyph.height : 0;
        quad[i].texel[0] = (float)(glyph.x + x);
        quad[i].texel[1] = (float)(glyph.y + y);
        quad[i].position[0] = pen_x + (float)(glyph.left + x);
        quad[i].position[1] = baseline + (float)(glyph.top + y);
    }
}

bool rect_contains(Rect rect, vec2s point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

vec2s rect_centre(Rect rect) {
    return (vec2s){{rect.x + rect.width / 2, rect.y + rect.height / 2}};
}

Rect rect_inset(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}
