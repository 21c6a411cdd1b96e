#include "render/gpu/builder.h"

static bool has_room(const Builder *builder, int vertices) {
    return builder->vertex_count + vertices <= BUILDER_VERTICES;
}

static void join(Builder *builder, int a, int b, int c) {
    builder->indices[builder->index_count++] = (uint16_t)a;
    builder->indices[builder->index_count++] = (uint16_t)b;
    builder->indices[builder->index_count++] = (uint16_t)c;
}

static void join_square(Builder *builder, int lower_left, int upper_left) {
    join(builder, lower_left, lower_left + 1, upper_left + 1);
    join(builder, lower_left, upper_left + 1, upper_left);
}

/* Its length is the area, so large faces count for more in a sum. */
static vec3s face_normal(vec3s a, vec3s b, vec3s c, vec3s d) {
    return glms_vec3_cross(glms_vec3_sub(c, a), glms_vec3_sub(d, b));
}

void builder_clear(Builder *builder) {
    builder->vertex_count = builder->index_count = 0;
}

void builder_add_patch(Builder *builder, const Patch *patch) {
    int across = patch->columns + 1, count = across * (patch->rows + 1),
        first = builder->vertex_count;
    if (!has_room(builder, count)) return;
    Vertex *vertices = builder->vertices + first;
    builder->vertex_count += count;
    for (int i = 0; i < count; i++) {
        vertices[i] = patch->vertex_at(patch->shape, i % across, i / across);
        vertices[i].normal = glms_vec3_zero();
    }
    for (int i = 0; i < count - across; i++) {
        if (i % across == patch->columns) continue;
        join_square(builder, first + i, first + i + across);
        Vertex *corners[] = {&vertices[i], &vertices[i + 1], &vertices[i + across + 1],
                             &vertices[i + across]};
        vec3s normal = face_normal(corners[0]->position, corners[1]->position, corners[2]->position,
                                   corners[3]->position);
        for (int k = 0; k < 4; k++) corners[k]->normal = glms_vec3_add(corners[k]->normal, normal);
    }
    for (int i = 0; i < count && patch->closed; i += across) {
        Vertex *start = &vertices[i], *end = &vertices[i + patch->columns];
        start->normal = end->normal = glms_vec3_add(start->normal, end->normal);
    }
    for (int i = 0; i < count; i++) vertices[i].normal = glms_vec3_normalize(vertices[i].normal);
}

void builder_add_triangle(Builder *builder, const vec3s corners[3], vec4s colour) {
    if (!has_room(builder, 3)) return;
    vec3s normal = glms_vec3_normalize(face_normal(corners[0], corners[1], corners[2], corners[0]));
    join(builder, builder->vertex_count, builder->vertex_count + 1, builder->vertex_count + 2);
    for (int k = 0; k < 3; k++)
        builder->vertices[builder->vertex_count++] = (Vertex){corners[k], normal, .colour = colour};
}

void builder_add_sprite(Builder *builder, const Sprite *sprite) {
    if (!has_room(builder, 4)) return;
    join_square(builder, builder->vertex_count, builder->vertex_count + 2);
    for (int k = 0; k < 4; k++)
        builder->vertices[builder->vertex_count++] = (Vertex){
            sprite->position, sprite->extra, {{sprite->size, sprite->style}}, sprite->colour};
}
