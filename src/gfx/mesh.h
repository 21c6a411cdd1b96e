/* Triangles in OpenGL's hands: vertices, indices and instances, with attributes known by name. */
#pragma once

#include <gl.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name; /* in the vertex shader */
    size_t offset;
    int components;
    GLenum type; /* integers are read as 0 to 1 */
    bool per_instance;
} Attribute;

/* A struct's field of floats, which the vertex shader declares as `in_FIELD`. */
#define FLOAT_ATTRIBUTE(Struct, field, per_instance)                                               \
    {                                                                                              \
        "in_" #field, offsetof(Struct, field), (int)sizeof((Struct *)0)->field / 4, GL_FLOAT,      \
            per_instance                                                                           \
    }
#define PER_VERTEX(Struct, field) FLOAT_ATTRIBUTE(Struct, field, false)
#define PER_INSTANCE(Struct, field) FLOAT_ATTRIBUTE(Struct, field, true)

/* A mesh and the program that draws it are given the same layout. An attribute's location is its
 * place in the list, which ends with an empty one. */
typedef struct {
    int vertex_size, instance_size;
    Attribute attributes[16 + 1];
} VertexLayout;

/* All zeros is an empty mesh. Uploading again replaces what it holds. */
typedef struct {
    GLuint array, vertices, indices, instances;
    int index_size, index_count;
    int instance_count; /* how many times it is drawn; uploading vertices makes it 1 */
} Mesh;

typedef struct {
    const void *vertices; /* NULL only makes room, for mesh_update_vertices */
    int vertex_count;
    const void *indices;
    int index_size, index_count; /* the size is 2 or 4 */
} MeshData;

void mesh_upload(Mesh *mesh, const VertexLayout *layout, const MeshData *data);
void mesh_update_vertices(Mesh *mesh, const VertexLayout *layout, int first, int count,
                          const void *vertices);
/* With as many as it has. */
void mesh_update_indices(Mesh *mesh, const void *indices);
/* For a mesh that has its vertices. */
void mesh_upload_instances(Mesh *mesh, const VertexLayout *layout, const void *instances,
                           int count);

/* Makes the mesh a quad for each instance. The layout has nothing per vertex: the vertex shader
 * finds its corner from gl_VertexID, which runs from 0 to 3. */
void mesh_upload_quads(Mesh *mesh, const VertexLayout *layout, const void *instances, int count);

void mesh_draw(const Mesh *mesh);
void mesh_draw_range(const Mesh *mesh, int first_index, int index_count);
void mesh_free(Mesh *mesh);

/* One triangle over the whole viewport, for a vertex shader that makes it from gl_VertexID. The
 * mesh stays empty, but a core context draws nothing without one. */
void mesh_draw_fullscreen(Mesh *empty);
/* Likewise: gl_InstanceID is the strip, and gl_VertexID the point along it. */
void mesh_draw_line_strips(Mesh *empty, int strips, int points);
