#include "render/gpu/mesh.h"

#include <stddef.h>

const void *mesh_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

static void describe(GLuint attribute, GLint floats, GLsizei vertex_size, size_t offset) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, floats, GL_FLOAT, GL_FALSE, vertex_size, mesh_offset(offset));
}

void mesh_bind_buffers(Mesh *mesh, GLsizei vertex_size) {
    if (!mesh->array) {
        glGenVertexArrays(1, &mesh->array);
        glGenBuffers(1, &mesh->vertices);
        glGenBuffers(1, &mesh->indices);
    }
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    describe(0, 3, vertex_size, offsetof(Vertex, position));
    describe(1, 3, vertex_size, offsetof(Vertex, normal));
    describe(2, 2, vertex_size, offsetof(Vertex, uv));
}

static void upload(Mesh *mesh, const Builder *builder, const uint16_t *indices, int count,
                   GLenum usage) {
    mesh->index_count = count;
    if (count == 0) return;
    mesh_bind_buffers(mesh, sizeof(Vertex));
    describe(3, 4, sizeof(Vertex), offsetof(Vertex, colour));
    glBufferData(GL_ARRAY_BUFFER, builder->vertex_count * (GLsizeiptr)sizeof(Vertex),
                 builder->vertices, usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *indices, indices, usage);
}

void mesh_upload(Mesh *mesh, const Builder *builder) {
    upload(mesh, builder, builder->indices, builder->index_count,
           mesh->array ? GL_STREAM_DRAW : GL_STATIC_DRAW);
}

static void draw_range(const Mesh *mesh, int first, int count) {
    if (count == 0) return;
    glBindVertexArray(mesh->array);
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT,
                   mesh_offset((size_t)first * sizeof(uint16_t)));
}

void mesh_draw(const Mesh *mesh) {
    draw_range(mesh, 0, mesh->index_count);
}

void mesh_free(Mesh *mesh) {
    glDeleteVertexArrays(1, &mesh->array);
    glDeleteBuffers(1, &mesh->vertices);
    glDeleteBuffers(1, &mesh->indices);
    *mesh = (Mesh){0};
}

static void tag_triangles(Builder *builder, GroupsOf groups_of) {
    for (int i = 0; i < builder->index_count; i += 3) {
        const Vertex *corners[3];
        for (int k = 0; k < 3; k++) corners[k] = &builder->vertices[builder->indices[i + k]];
        float turn = atan2f(corners[0]->position.z, corners[0]->position.x) / (2 * GLM_PIf) + 0.5f;
        builder->tags[i / 3] = (TriangleTag){(uint8_t)groups_of(corners),
                                             (uint8_t)((int)(turn * MESH_WEDGES) % MESH_WEDGES)};
    }
}

void mesh_upload_in_chunks(ChunkedMesh *mesh, Builder *builder, GroupsOf groups_of) {
    tag_triangles(builder, groups_of);
    int count = 0;
    for (int number = 0; number < MESH_GROUPS * MESH_WEDGES; number++) {
        struct Chunk *chunk = &mesh->chunks[number];
        *chunk = (struct Chunk){.first = count};
        chunk->box[0] = glms_vec3_broadcast(FLT_MAX);
        chunk->box[1] = glms_vec3_broadcast(-FLT_MAX);
        for (int triangle = 0; triangle < builder->index_count / 3 && count < BUILDER_INDICES;
             triangle++) {
            TriangleTag tag = builder->tags[triangle];
            if (tag.wedge != number % MESH_WEDGES || !(tag.groups >> number / MESH_WEDGES & 1))
                continue;
            for (int k = 0; k < 3; k++) {
                uint16_t index = builder->sorted[count++] = builder->indices[3 * triangle + k];
                chunk->box[0] = glms_vec3_minv(chunk->box[0], builder->vertices[index].position);
                chunk->box[1] = glms_vec3_maxv(chunk->box[1], builder->vertices[index].position);
            }
        }
        chunk->count = count - chunk->first;
    }
    upload(&mesh->mesh, builder, builder->sorted, count, GL_STATIC_DRAW);
}

static bool is_in_view(const vec3s box[2], const vec4s frustum[6]) {
    for (int side = 0; side < 6; side++) {
        float farthest_inside = frustum[side].w;
        for (int axis = 0; axis < 3; axis++)
            farthest_inside += frustum[side].raw[axis] * box[frustum[side].raw[axis] > 0].raw[axis];
        if (farthest_inside < 0) return false;
    }
    return true;
}

void mesh_draw_group(const ChunkedMesh *mesh, int group, const vec4s frustum[6]) {
    int first = 0, count = 0; /* neighbours in view make one call */
    for (int wedge = 0; wedge < MESH_WEDGES; wedge++) {
        const struct Chunk *chunk = &mesh->chunks[group * MESH_WEDGES + wedge];
        if (chunk->count == 0 || !is_in_view(chunk->box, frustum)) continue;
        if (chunk->first != first + count) {
            draw_range(&mesh->mesh, first, count);
            first = chunk->first;
            count = 0;
        }
        count += chunk->count;
    }
    draw_range(&mesh->mesh, first, count);
}
