/* A model that is ready to draw: every instance placed, with triangles grouped by material. */
#pragma once

#include "asset/image/picture.h"

#include <cglm/struct.h>

typedef struct {
    vec3s position, normal;
    vec2s uv; /* with the map's transform applied; v = 0 is the picture's top row */
} ModelVertex;

typedef struct {
    vec3s colour; /* linear; multiplies the texture */
    float opacity;
    float gloss; /* 0 (matt) to 1 (polished) */
    bool two_sided;
    int texture;                  /* into the model's textures, or -1 */
    int first_index, index_count; /* its triangles, counter-clockwise from outside */
} ModelMaterial;

typedef struct {
    ModelVertex *vertices;
    uint32_t *indices;
    ModelMaterial *materials;
    Picture *textures;
    int vertex_count, index_count, material_count, texture_count;
} Model;

/* The box around every vertex: its least corner, then its greatest. */
void model_bounds(const Model *model, vec3s bounds[2]);
/* Of the triangle whose indices start at `first_index`. */
double model_triangle_area(const Model *model, int first_index);
double model_area(const Model *model);

void model_free(Model *model);
