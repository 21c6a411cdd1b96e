/* Geometry being put together in memory. One builder is reused for every mesh. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    vec3s position, normal;
    vec2s uv;
    vec4s colour; /* linear */
} Vertex;

typedef struct {
    uint8_t groups, wedge;
} TriangleTag;

enum { BUILDER_VERTICES = 1 << 16, BUILDER_INDICES = 6 * BUILDER_VERTICES };

/* Whatever would not fit is left out. */
typedef struct {
    int vertex_count, index_count;
    Vertex vertices[BUILDER_VERTICES];
    uint16_t indices[BUILDER_INDICES];
    /* Room for mesh_upload_in_chunks to work in. */
    uint16_t sorted[BUILDER_INDICES];
    TriangleTag tags[BUILDER_INDICES / 3];
} Builder;

/* A sheet of squares. Seen from its front, columns run to the right and rows run up. */
typedef struct {
    int columns, rows;
    bool closed; /* its last column of vertices lies on its first */
    Vertex (*vertex_at)(const void *shape, int column, int row); /* the normal is worked out */
    const void *shape;
} Patch;

/* A point that its vertex shader opens into a quad. */
typedef struct {
    vec3s position;
    float size;
    float style; /* a cell of an atlas; for a streak, its solidity */
    vec3s extra; /* for the shader: a plant's flip and sway, a puff's angle, heat and floor,
                    a streak's trail */
    vec4s colour;
} Sprite;

void builder_clear(Builder *builder);
void builder_add_patch(Builder *builder, const Patch *patch);
void builder_add_triangle(Builder *builder, const vec3s corners[3], vec4s colour);
/* Sprites must come before any other shape: shaders find their corners by counting in fours. */
void builder_add_sprite(Builder *builder, const Sprite *sprite);
