/* Triangles in OpenGL's hands. */
#pragma once

#include "render/gpu/builder.h"

#include <gl.h>

/* All zeros is an empty mesh. Uploading again replaces what it holds. */
typedef struct {
    GLuint array, vertices, indices;
    int index_count;
} Mesh;

/* Binds the mesh's vertex array and buffers, making them if need be, with attributes 0 to 2 laid
 * out as a Vertex's first three fields are. */
void mesh_bind_buffers(Mesh *mesh, GLsizei vertex_size);
/* OpenGL takes an offset into a buffer as a pointer. */
const void *mesh_offset(size_t bytes);
void mesh_upload(Mesh *mesh, const Builder *builder);
void mesh_draw(const Mesh *mesh);
void mesh_free(Mesh *mesh);

/* A large mesh, in groups that are drawn apart. Each group is cut into wedges round the pond, so
 * that those out of view can be skipped. */
enum { MESH_GROUPS = 4, MESH_WEDGES = 20 };

typedef struct {
    Mesh mesh;
    struct Chunk {
        int first, count;
        vec3s box[2];
    } chunks[MESH_GROUPS * MESH_WEDGES];
} ChunkedMesh;

/* Returns a bit for each group that a triangle is in. */
typedef unsigned (*GroupsOf)(const Vertex *const corners[3]);

void mesh_upload_in_chunks(ChunkedMesh *mesh, Builder *builder, GroupsOf groups_of);

void mesh_draw_group(const ChunkedMesh *mesh, int group, const vec4s frustum[6]);
