#include "gfx/mesh.h"

/* OpenGL takes an offset into a buffer as a pointer. */
static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

/* Points the bound vertex array at the bound buffer, for one half of the layout. */
static void describe(const VertexLayout *layout, bool per_instance) {
    for (GLuint location = 0; layout->attributes[location].name; location++) {
        const Attribute *attribute = &layout->attributes[location];
        if (attribute->per_instance != per_instance) continue;
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, attribute->components, attribute->type, GL_TRUE,
                              per_instance ? layout->instance_size : layout->vertex_size,
                              buffer_offset(attribute->offset));
        glVertexAttribDivisor(location, per_instance);
    }
}

/* Binds the mesh and one of its buffers, making either if need be. True if the buffer is new. */
static bool bind_buffer(Mesh *mesh, GLenum target, GLuint *buffer) {
    bool is_new = !*buffer;
    if (!mesh->array) glGenVertexArrays(1, &mesh->array);
    if (is_new) glGenBuffers(1, buffer);
    glBindVertexArray(mesh->array);
    glBindBuffer(target, *buffer);
    return is_new;
}

void mesh_upload(Mesh *mesh, const VertexLayout *layout, const MeshData *data) {
    mesh->index_size = data->index_size;
    mesh->index_count = data->index_count;
    mesh->instance_count = 1;
    if (data->index_count == 0) return;
    bool is_new = bind_buffer(mesh, GL_ARRAY_BUFFER, &mesh->vertices);
    GLenum usage = is_new ? GL_STATIC_DRAW : GL_STREAM_DRAW;
    if (is_new) describe(layout, false);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)data->vertex_count * layout->vertex_size,
                 data->vertices, usage);
    bind_buffer(mesh, GL_ELEMENT_ARRAY_BUFFER, &mesh->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)data->index_count * data->index_size,
                 data->indices, usage);
}

void mesh_update_vertices(Mesh *mesh, const VertexLayout *layout, int first, int count,
                          const void *vertices) {
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)first * layout->vertex_size,
                    (GLsizeiptr)count * layout->vertex_size, vertices);
}

void mesh_update_indices(Mesh *mesh, const void *indices) {
    bind_buffer(mesh, GL_ELEMENT_ARRAY_BUFFER, &mesh->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)mesh->index_count * mesh->index_size, indices,
                 GL_STREAM_DRAW);
}

void mesh_upload_instances(Mesh *mesh, const VertexLayout *layout, const void *instances,
                           int count) {
    mesh->instance_count = count;
    if (count == 0) return;
    if (bind_buffer(mesh, GL_ARRAY_BUFFER, &mesh->instances)) describe(layout, true);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)count * layout->instance_size, instances,
                 GL_STREAM_DRAW);
}

void mesh_upload_quads(Mesh *mesh, const VertexLayout *layout, const void *instances, int count) {
    static const uint16_t indices[] = {0, 1, 3, 0, 3, 2};
    if (bind_buffer(mesh, GL_ELEMENT_ARRAY_BUFFER, &mesh->indices))
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    mesh->index_size = sizeof indices[0];
    mesh->index_count = 6;
    mesh_upload_instances(mesh, layout, instances, count);
}

void mesh_draw(const Mesh *mesh) {
    mesh_draw_range(mesh, 0, mesh->index_count);
}

void mesh_draw_range(const Mesh *mesh, int first_index, int index_count) {
    if (index_count == 0 || mesh->instance_count == 0) return;
    glBindVertexArray(mesh->array);
    glDrawElementsInstanced(
        GL_TRIANGLES, index_count, mesh->index_size == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
        buffer_offset((size_t)first_index * (size_t)mesh->index_size), mesh->instance_count);
}

void mesh_free(Mesh *mesh) {
    glDeleteVertexArrays(1, &mesh->array);
    glDeleteBuffers(3, (GLuint[]){mesh->vertices, mesh->indices, mesh->instances});
    *mesh = (Mesh){0};
}

static void bind_empty(Mesh *empty) {
    if (!empty->array) glGenVertexArrays(1, &empty->array);
    glBindVertexArray(empty->array);
}

void mesh_draw_fullscreen(Mesh *empty) {
    bind_empty(empty);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void mesh_draw_line_strips(Mesh *empty, int strips, int points) {
    bind_empty(empty);
    glDrawArraysInstanced(GL_LINE_STRIP, 0, points, strips);
}
