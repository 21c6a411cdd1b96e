/* Boulders, stones and pebbles, on the land and on the pond's bed. */
#pragma once

#include "render/draw_context.h"

enum { STONE_CAPACITY = 8192, STONE_SHAPES = 6, STONE_LODS = 4 };

/* An instance of a shape, which fits in a ball of radius 1. */
typedef struct {
    vec3s centre, size;
    vec2s turn; /* its cosine and sine, about Y */
    vec3s albedo;
    float mossiness;
    float ground_height;
    float least_pixels; /* it is left out when its radius on the screen is less */
    int shape;
} Stone;

typedef struct {
    Mesh meshes[STONE_SHAPES][STONE_LODS];
    Stone list[STONE_CAPACITY]; /* in order of shape */
    int count, shape_ends[STONE_SHAPES];
    /* Room to choose each camera's in. */
    float pixels[STONE_CAPACITY]; /* the radius of each on the screen, or 0 */
    Stone chosen[STONE_CAPACITY];
} Stones;

extern const VertexLayout stone_layout;

void stones_build(Stones *stones, const DrawContext *context);
/* Those that are small on the screen are drawn by `plain`, which does all its work per vertex. */
void stones_draw(Stones *stones, const DrawContext *context, const Program *textured,
                 const Program *plain);
void stones_free(Stones *stones);
