/* The 3DS (3D Studio) reader. chunk.c walks the container, parse.c collects what it holds,
 * keyframer.c turns the hierarchy into instances, normals.c applies the smoothing groups, and
 * load_3ds.c puts a model together from them. */
#pragma once

#include "asset/model/3ds/chunk.h"
#include "asset/model/model_file.h"

/* --- A 3DS file as it is stored. Names and lists point into the file's bytes. Messages give
 * the cause alone. */

enum { NO_PARENT_3DS = 0xFFFF, FACE_BYTES_3DS = 8 };

typedef struct {
    const char *name;
    ChunkList positions, uvs, faces, smoothing;
    mat4s matrix;   /* where the mesh stood when its positions were stored */
    int first_face; /* among the faces of all meshes */
} Mesh3ds;

/* Some faces of a mesh, and the material that they are given. */
typedef struct {
    const char *material;
    ChunkList faces;
    int mesh;
} MaterialGroup3ds;

typedef struct {
    const char *name;
    vec2s scale, offset;
    float degrees;
    bool inverted, ignores_alpha;
} Map3ds;

typedef struct {
    const char *name;
    vec3s colour; /* sRGB */
    bool has_colour, two_sided, is_metal;
    float transparency, shininess;
    Map3ds maps[MODEL_MAP_COUNT];
} Material3ds;

/* A keyframer node at its first key. Cameras and lights have nodes too, and can be parents. */
typedef struct {
    const char *mesh; /* NULL unless it is an object's node */
    int id, parent_id;
    vec3s pivot, position, scale, axis;
    float angle;
} Node3ds;

typedef struct {
    mat4s transform; /* of the stored positions */
    int mesh;
} Instance3ds;

typedef struct {
    Mesh3ds *meshes;
    MaterialGroup3ds *groups;
    Material3ds *materials;
    Node3ds *nodes;
    int mesh_count, group_count, material_count, node_count, face_count;
    bool shorter_than_stated;

    Instance3ds *instances; /* those of one mesh are together */
    int instance_count;
    int meshes_left_out; /* have faces, but no node in a file where others have */
} File3ds;

/* Also checks that it has faces, that every index is in range, and that every position in use is a
 * number. `file` starts as zeros, and its arrays must be freed even if this fails. */
bool parse_3ds(File3ds *file, const uint8_t *bytes, size_t size, Error *error);
/* Finds where each mesh stands, by the keyframer's hierarchy at its first keys. */
bool keyframer_find_instances(File3ds *file, Error *error);

static inline vec3s mesh_3ds_position(const Mesh3ds *mesh, int vertex) {
    return chunk_vector_at(mesh->positions.bytes + (size_t)vertex * 12);
}

/* The vertex at a corner. Corners are numbered through the mesh, three to a face. */
static inline int mesh_3ds_corner(const Mesh3ds *mesh, int corner) {
    size_t face = (size_t)corner / 3, within = (size_t)corner % 3;
    return (int)bytes_little16(mesh->faces.bytes + face * FACE_BYTES_3DS + within * 2);
}

/* --- Gives a mesh its normals. Faces are smooth across a position that they share when their
 * smoothing groups overlap, and a face in no group is flat. */

typedef struct {
    vec3s normal;
    int source; /* the stored vertex */
    int material;
} SplitVertex;

typedef struct {
    vec3s normal;
    float angles[3]; /* weights that do not depend on how a polygon was cut into triangles */
    uint32_t groups;
} FaceNormal;

typedef struct {
    int welded;       /* the first vertex with the same position */
    int first_corner; /* of all those at this position; kept by that first vertex */
    int last_made, last_blend;
} SourceVertex;

/* The result for one mesh, and room to work. A mesh's counts have 16 bits, so any one fits. */
typedef struct {
    SplitVertex vertices[3 << 16];
    int vertex_count;
    int corners[3 << 16]; /* into `vertices`, three to a face */

    FaceNormal faces[1 << 16];
    SourceVertex sources[1 << 16];
    int next_corner[3 << 16]; /* at the same position; -1 is none */
    int table[2 << 16];       /* of sources, hashed by position */
} Normals;

/* `materials` has one for each of the mesh's faces. */
void normals_compute(Normals *normals, const Mesh3ds *mesh, const int *materials);
