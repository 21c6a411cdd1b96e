#include "render/mesh_builder.h"

const VertexLayout plain_layout = {sizeof(Vertex), .attributes = {PER_VERTEX(Vertex, position),
                                                                  PER_VERTEX(Vertex, normal),
                                                                  PER_VERTEX(Vertex, uv)}};

static bool has_room(const MeshBuilder *builder, int vertices) {
    return builder->vertex_count + vertices <= BUILDER_VERTICES;
}

static void join(MeshBuilder *builder, int a, int b, int c) {
    builder->indices[builder->index_count++] = (uint16_t)a;
    builder->indices[builder->index_count++] = (uint16_t)b;
    builder->indices[builder->index_count++] = (uint16_t)c;
}

static void join_square(MeshBuilder *builder, int lower_left, int upper_left) {
    join(builder, lower_left, lower_left + 1, upper_left + 1);
    join(builder, lower_left, upper_left + 1, upper_left);
}

/* Its length is the area, so large faces count for more in a sum. */
static vec3s face_normal(vec3s a, vec3s b, vec3s c, vec3s d) {
    return glms_vec3_cross(glms_vec3_sub(c, a), glms_vec3_sub(d, b));
}

void builder_add_patch_with_normals(MeshBuilder *builder, const Patch *patch) {
    int across = patch->columns + 1, count = across * (patch->rows + 1),
        first = builder->vertex_count;
    if (!has_room(builder, count)) return;
    builder->vertex_count += count;
    for (int i = 0; i < count; i++)
        builder->vertices[first + i] = patch->vertex_at(patch->shape, i % across, i / across);
    for (int i = 0; i < count - across; i++)
        if (i % across < patch->columns) join_square(builder, first + i, first + i + across);
}

void builder_add_patch(MeshBuilder *builder, const Patch *patch) {
    int across = patch->columns + 1, first = builder->vertex_count;
    builder_add_patch_with_normals(builder, patch);
    int count = builder->vertex_count - first;
    Vertex *vertices = builder->vertices + first;
    for (int i = 0; i < count; i++) vertices[i].normal = glms_vec3_zero();
    for (int i = 0; i < count - across; i++) {
        if (i % across == patch->columns) continue;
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

void builder_add_triangle(MeshBuilder *builder, const vec3s corners[3]) {
    if (!has_room(builder, 3)) return;
    vec3s normal = glms_vec3_normalize(face_normal(corners[0], corners[1], corners[2], corners[0]));
    join(builder, builder->vertex_count, builder->vertex_count + 1, builder->vertex_count + 2);
    for (int k = 0; k < 3; k++)
        builder->vertices[builder->vertex_count++] = (Vertex){corners[k], .normal = normal};
}

/* --- A rounded box. */

enum { CORNER_POINTS = 3 };

typedef struct {
    vec3s centre, core;
    float rounding;
} RoundedBox;

/* A ball cut into eighths, which are moved out to the corners. A row at each end closes it. */
static Vertex box_vertex(const void *shape, int column, int row) {
    const RoundedBox *box = shape;
    const float step = GLM_PI_2f / (CORNER_POINTS - 1);
    int quarter = column / CORNER_POINTS, half = row > CORNER_POINTS;
    bool at_end = row == 0 || row > 2 * CORNER_POINTS;
    float around = (float)(column - quarter) * step,
          down = glm_clamp((float)(row - 1 - half) * step, 0, GLM_PIf);
    vec3s direction = {{sinf(down) * cosf(around), cosf(down), sinf(down) * sinf(around)}};
    vec3s corner = {{(quarter + 1) % 4 < 2 ? 1.0f : -1.0f, half ? -1.0f : 1.0f,
                     quarter % 4 < 2 ? 1.0f : -1.0f}};
    if (at_end) corner.x = corner.z = 0;
    return (Vertex){.position =
                        glms_vec3_muladds(direction, box->rounding,
                                          glms_vec3_muladd(corner, box->core, box->centre))};
}

void builder_add_rounded_box(MeshBuilder *builder, vec3s centre, vec3s half_size, float rounding) {
    RoundedBox box = {centre, glms_vec3_subs(half_size, rounding), rounding};
    builder_add_patch(builder,
                      &(Patch){4 * CORNER_POINTS, 2 * CORNER_POINTS + 1, true, box_vertex, &box});
}

/* --- Uploading. */

static bool are_alike(const Vertex *a, const Vertex *b) {
    return glms_vec3_eqv_eps(a->position, b->position) && glms_vec3_eqv(a->tint, b->tint) &&
           a->painted == b->painted && glms_vec3_distance2(a->normal, b->normal) < 0.01f;
}

void builder_weld_poles(MeshBuilder *builder) {
    int count = builder->index_count;
    builder->index_count = 0;
    for (int i = 0; i < count; i += 3) {
        int corners[3];
        for (int k = 0; k < 3; k++) {
            const Vertex *vertex = &builder->vertices[builder->indices[i + k]];
            while (vertex > builder->vertices && are_alike(vertex, vertex - 1)) vertex--;
            corners[k] = (int)(vertex - builder->vertices);
        }
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
            join(builder, corners[0], corners[1], corners[2]);
    }
}

static void upload(MeshBuilder *builder, Mesh *mesh, const VertexLayout *layout,
                   const uint16_t *indices) {
    mesh_upload(mesh, layout,
                &(MeshData){builder->vertices, builder->vertex_count, indices, sizeof *indices,
                            builder->index_count});
    builder->vertex_count = builder->index_count = 0;
}

void builder_upload(MeshBuilder *builder, Mesh *mesh, const VertexLayout *layout) {
    upload(builder, mesh, layout, builder->indices);
}

static void tag_triangles(MeshBuilder *builder, GroupOf group_of) {
    for (int i = 0; i < builder->index_count; i += 3) {
        const Vertex *corners[3];
        for (int k = 0; k < 3; k++) corners[k] = &builder->vertices[builder->indices[i + k]];
        float turn = atan2f(corners[0]->position.z, corners[0]->position.x) / (2 * GLM_PIf) + 0.5f;
        builder->tags[i / 3] = (TriangleTag){(uint8_t)group_of(corners),
                                             (uint8_t)((int)(turn * MESH_WEDGES) % MESH_WEDGES)};
    }
}

/* Copies the triangles that have the tag into `sorted`, from `first_index` on. */
static Wedge gather_wedge(MeshBuilder *builder, TriangleTag tag, int first_index) {
    Wedge wedge = {first_index, 0, {glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)}};
    for (int triangle = 0; triangle < builder->index_count / 3; triangle++) {
        if (builder->tags[triangle].wedge != tag.wedge ||
            builder->tags[triangle].group != tag.group)
            continue;
        for (int k = 0; k < 3; k++) {
            uint16_t index = builder->indices[3 * triangle + k];
            builder->sorted[first_index + wedge.index_count++] = index;
            wedge.bounds[0] = glms_vec3_minv(wedge.bounds[0], builder->vertices[index].position);
            wedge.bounds[1] = glms_vec3_maxv(wedge.bounds[1], builder->vertices[index].position);
        }
    }
    return wedge;
}

void builder_upload_culled(MeshBuilder *builder, CulledMesh *mesh, const VertexLayout *layout,
                           GroupOf group_of) {
    tag_triangles(builder, group_of);
    int count = 0;
    for (int group = 0; group < MESH_GROUPS; group++)
        for (int i = 0; i < MESH_WEDGES; i++) {
            mesh->wedges[group][i] =
                gather_wedge(builder, (TriangleTag){(uint8_t)group, (uint8_t)i}, count);
            count += mesh->wedges[group][i].index_count;
        }
    upload(builder, &mesh->mesh, layout, builder->sorted);
}

static bool is_in_view(const vec3s bounds[2], const vec4s frustum[6]) {
    for (int side = 0; side < 6; side++) {
        float farthest_inside = frustum[side].w;
        for (int axis = 0; axis < 3; axis++)
            farthest_inside +=
                frustum[side].raw[axis] * bounds[frustum[side].raw[axis] > 0].raw[axis];
        if (farthest_inside < 0) return false;
    }
    return true;
}

void culled_mesh_draw(const CulledMesh *mesh, int group, const vec4s frustum[6]) {
    int first = 0, count = 0; /* neighbours in view make one call */
    for (const Wedge *wedge = mesh->wedges[group]; wedge < mesh->wedges[group] + MESH_WEDGES;
         wedge++) {
        if (wedge->index_count == 0 || !is_in_view(wedge->bounds, frustum)) continue;
        if (wedge->first_index != first + count) {
            mesh_draw_range(&mesh->mesh, first, count);
            first = wedge->first_index;
            count = 0;
        }
        count += wedge->index_count;
    }
    mesh_draw_range(&mesh->mesh, first, count);
}
