/* Boulders, stones and pebbles, on the land and on the pond's bed. */
#pragma once

#include "render/draw_context.h"

enum { STONE_CAPACITY = 6144, STONE_SHAPES = 6, STONE_LODS = 4 };

/* An instance of a shape, which fits in a ball of radius 1. */
typedef struct {
    vec3s centre, size;
    vec2s turn; /* its cosine and sine, about Y */
    vec3s albedo;
    float mossiness;
    float ground_height;
    int shape;
} Stone;

typedef struct {
    Mesh meshes[STONE_SHAPES][STONE_LODS];
    Stone list[STONE_CAPACITY]; /* in order of shape */
    int count;
    /* Room to choose each camera's in. */
    int8_t lods[STONE_CAPACITY];
    Stone chosen[STONE_CAPACITY];
} Stones;

extern const VertexLayout stone_layout;

void stones_build(Stones *stones, const DrawContext *context);
/* With the program in use. */
void stones_draw(Stones *stones, const DrawContext *context);
void stones_free(Stones *stones);
