/* A model that is ready to draw: every instance placed, with triangles grouped by material. */
#pragma once

#include "asset/image/picture.h"

#include <cglm/struct.h>

/* Where the nose points, in the file's own axes. */
typedef enum {
    MODEL_AXIS_AUTO,
    MODEL_AXIS_PLUS_X,
    MODEL_AXIS_MINUS_X,
    MODEL_AXIS_PLUS_Y,
    MODEL_AXIS_MINUS_Y,
    MODEL_AXIS_PLUS_Z,
    MODEL_AXIS_MINUS_Z,
    MODEL_AXIS_COUNT
} ModelAxis;

/* As in glTF: alpha is ignored, is compared with a cutoff, or says how much shows through. */
typedef enum { MODEL_ALPHA_OPAQUE, MODEL_ALPHA_MASK, MODEL_ALPHA_BLEND } ModelAlphaMode;

typedef enum { MODEL_WRAP_REPEAT, MODEL_WRAP_CLAMP, MODEL_WRAP_MIRROR } ModelWrap;

typedef struct {
    vec3s position, normal;
    vec2s uv;           /* with the map's transform applied; v = 0 is the picture's top row */
    uint16_t colour[4]; /* linear, with alpha; only where its material has vertex colours */
} ModelVertex;

typedef struct {
    vec3s colour; /* linear; multiplies the texture */
    float opacity;
    float gloss; /* 0 (matt) to 1 (polished) */
    bool is_metal;
    ModelAlphaMode alpha_mode;
    float alpha_cutoff;
    bool two_sided;
    bool has_vertex_colours;      /* which already hold `colour` and `opacity` */
    ModelWrap wrap[2];            /* across the texture, and down it */
    int texture;                  /* into the model's textures, or -1 */
    int first_index, index_count; /* its triangles, counter-clockwise from outside */
} ModelMaterial;

typedef struct {
    ModelVertex *vertices;
    uint32_t *indices;
    ModelMaterial *materials;
    Picture *textures; /* with premultiplied alpha, so that filtering leaves no fringe */
    int vertex_count, index_count, material_count, texture_count;
    bool y_is_up;    /* in its file's format; otherwise Z is */
    bool z_is_front; /* its format says that models face +Z */
    ModelAxis nose;  /* the axis that model_fit used; MODEL_AXIS_AUTO until then */
} Model;

/* The box around every vertex: its least corner, then its greatest. */
void model_bounds(const Model *model, vec3s bounds[2]);
/* Of the triangle whose indices start at `first_index`. */
double model_triangle_area(const Model *model, int first_index);
double model_area(const Model *model);

void model_free(Model *model);

/* Leaves it one unit long and centred, with its nose along +Z and Y up, and notes the axis that it
 * used in `model->nose`. A model that was fitted before can be fitted again with another axis. */
void model_fit(Model *model, ModelAxis nose);

/* --- The model that flies: the user's, or the built-in rocket. */

/* Reads a model with its textures, and fits it; `model->nose` is the axis that was used. A NULL
 * path gives the built-in rocket, which always flies nose first. On success `warning` is empty, or
 * says which textures are missing. */
bool missile_load(Model *model, const char *path, ModelAxis nose, Error *warning, Error *error);

/* Whether a FILE is meant as a model, by its extension, even one of a format that cannot be read.
 * Anything else goes to the slide show. */
bool model_has_extension(const char *path);
