/* Gives a mesh its normals. Faces are smooth across a position that they share when their smoothing
 * groups overlap, and a face in no group is flat. */
#pragma once

#include "asset/model/3ds/scene.h"

typedef struct {
    vec3s normal;
    int source; /* the stored vertex */
    int material;
} ShadedVertex;

/* The result for one mesh, and room to work that is used again for the next. */
typedef struct {
    ShadedVertex *vertices;
    int vertex_count;
    int *corners; /* into `vertices`, three to a face */

    struct ShadedFace *faces;
    struct SourceVertex *sources;
    int *next_corner; /* at the same position; -1 is none */
    int *table;       /* of sources, hashed by position */
} Shading;

/* With room for any mesh of the scene. It must be freed even if this fails. */
bool shading_init(Shading *shading, const Scene *scene);
void shading_free(Shading *shading);

/* `materials` has one for each of the mesh's faces. */
void shading_run(Shading *shading, const SceneMesh *mesh, const int *materials);

/* Of unit length whatever the size of `vector`; straight up if it has no direction. */
vec3s shading_direction(vec3s vector);
