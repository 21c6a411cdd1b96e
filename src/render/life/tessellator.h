/* The creatures' meshes, made from parametric surfaces at any level of detail. Each vertex has a
 * second place that it can morph to: a mouth opens, a wing spreads, a flower closes. */
#pragma once

#include "gfx/mesh.h"

#include <cglm/struct.h>

typedef enum { LOD_COARSE, LOD_MEDIUM, LOD_FINE, LOD_COUNT } Lod;

typedef struct {
    vec3s position, normal;
    vec3s morph_position, morph_normal;
    vec2s uv;
    float joint; /* along the list of bones: 2.25 is a quarter of the way from bone 2 to bone 3 */
    float part;  /* which its shader paints it as */
} MorphVertex;

#define MORPH_ATTRIBUTES                                                                           \
    PER_VERTEX(MorphVertex, position), PER_VERTEX(MorphVertex, normal),                            \
        PER_VERTEX(MorphVertex, morph_position), PER_VERTEX(MorphVertex, morph_normal),            \
        PER_VERTEX(MorphVertex, uv), PER_VERTEX(MorphVertex, joint), PER_VERTEX(MorphVertex, part)

enum { TESSELLATOR_VERTICES = 1 << 14 };

/* Whatever would not fit is left out. */
typedef struct {
    Lod detail;
    int vertex_count, index_count;
    MorphVertex vertices[TESSELLATOR_VERTICES];
    uint16_t indices[6 * TESSELLATOR_VERTICES];
} Tessellator;

typedef struct {
    vec3s position;
    vec2s uv;
    float joint;
} SurfacePoint;

/* Seen from its front, u runs from 0 to 1 to the right, and v up. */
typedef struct {
    SurfacePoint (*point_at)(const void *shape, float u, float v, bool morphed);
    const void *shape;
    int part;
    int squares[LOD_COUNT][2]; /* along u and v; with none it is left out */
    bool has_twin;             /* its mirror image in X */
    float twin_joints;         /* how much farther along the bones that is */
} Surface;

MorphVertex surface_vertex(const Surface *surface, float u, float v);
void tessellate(Tessellator *tessellator, const Surface *surface);
/* Moves what has been added into the mesh, which leaves the tessellator empty. */
void tessellator_upload(Tessellator *tessellator, Mesh *mesh, const VertexLayout *layout);

/* --- Shapes that several creatures use */

/* A Catmull-Rom spline through evenly spaced keys, from 0 to 1. */
vec4s spline_at(const vec4s *keys, int count, float share);

/* A body that is lofted through ellipses, from its front to its back. Each section is its place
 * along Z, the heights of its top and bottom, and half its width. */
typedef struct {
    const vec4s *sections;
    int count;
    float joint;
} Loft;

/* The angle is from the top, towards +X. */
vec3s loft_at(const Loft *loft, float angle, float share);
SurfacePoint loft_point(const void *shape, float u, float v, bool morphed);

/* A tube along a spline. Each key is a place and a radius. */
typedef struct {
    vec4s keys[5];
    int count;
    float joint;
} SplineTube;

SurfacePoint tube_point(const void *shape, float u, float v, bool morphed);

/* A squashed ball, whose uv is its place as seen along its axis, from -1 to 1. */
typedef struct {
    vec3s centre, axis;
    float radius, height;
    float joint;
} Dome;

SurfacePoint dome_point(const void *shape, float u, float v, bool morphed);

/* From 0 to 1, and unlike its neighbours'. */
static inline float scattered(int number) {
    uint32_t bits = (uint32_t)number * 2654435761u;
    return (float)((bits ^ bits >> 15) * 2246822519u >> 16) / 65536;
}
