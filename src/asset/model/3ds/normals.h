/* Gives a mesh its normals. Faces are smooth across a position that they share when their smoothing
 * groups overlap, and a face in no group is flat. */
#pragma once

#include "asset/model/3ds/parse.h"

typedef struct {
    vec3s normal;
    int source; /* the stored vertex */
    int material;
} SplitVertex;

/* The result for one mesh, and room to work that is used again for the next. */
typedef struct {
    SplitVertex *vertices;
    int vertex_count;
    int *corners; /* into `vertices`, three to a face */

    struct FaceNormal *faces;
    struct SourceVertex *sources;
    int *next_corner; /* at the same position; -1 is none */
    int *table;       /* of sources, hashed by position */
} Normals;

/* With room for any mesh of the file. It must be freed even if this fails. */
bool normals_init(Normals *normals, const File3ds *file);
void normals_free(Normals *normals);

/* `materials` has one for each of the mesh's faces. */
void normals_compute(Normals *normals, const Mesh3ds *mesh, const int *materials);
