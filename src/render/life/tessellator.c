#include "render/life/tessellator.h"

#include "base/integers.h"
#include "sim/direction.h"

/* It is taken from the surface itself, so that a coarse mesh is shaded like a fine one. */
static vec3s normal_at(const Surface *surface, float u, float v, bool morphed) {
    const float step = 0.004f;
    /* A pole has none of its own. */
    u = glm_clamp(u, step, 1 - step);
    v = glm_clamp(v, step, 1 - step);
    vec3s here = surface->point_at(surface->shape, u - step / 2, v, morphed).position;
    vec3s right = surface->point_at(surface->shape, u + step / 2, v, morphed).position;
    vec3s up = surface->point_at(surface->shape, u - step / 2, v + step / 2, morphed).position;
    return vec3_direction(glms_vec3_cross(glms_vec3_sub(right, here), glms_vec3_sub(up, here)));
}

MorphVertex surface_vertex(const Surface *surface, float u, float v) {
    SurfacePoint point = surface->point_at(surface->shape, u, v, false);
    vec3s normal = normal_at(surface, u, v, false);
    vec3s morphed = surface->point_at(surface->shape, u, v, true).position;
    bool stays = glms_vec3_eqv(morphed, point.position);
    return (MorphVertex){point.position,
                         normal,
                         morphed,
                         stays ? normal : normal_at(surface, u, v, true),
                         point.uv,
                         point.joint,
                         (float)surface->part};
}

static void join_grid(Tessellator *tessellator, int first, int columns, int rows, bool mirrored) {
    const int above = columns + 1, corners[6] = {0, 1, above + 1, 0, above + 1, above};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            for (int i = 0; i < 6; i++)
                tessellator->indices[tessellator->index_count++] =
                    (uint16_t)(first + row * above + column + corners[mirrored ? 5 - i : i]);
}

void tessellate(Tessellator *tessellator, const Surface *surface) {
    int columns = surface->squares[tessellator->detail][0],
        rows = surface->squares[tessellator->detail][1];
    int first = tessellator->vertex_count, count = (columns + 1) * (rows + 1);
    if (columns == 0 || first + 2 * count > TESSELLATOR_VERTICES) return;
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++)
            tessellator->vertices[tessellator->vertex_count++] =
                surface_vertex(surface, (float)column / (float)columns, (float)row / (float)rows);
    join_grid(tessellator, first, columns, rows, false);
    if (!surface->has_twin) return;

    for (int i = 0; i < count; i++) {
        MorphVertex twin = tessellator->vertices[first + i];
        twin.position.x *= -1;
        twin.normal.x *= -1;
        twin.morph_position.x *= -1;
        twin.morph_normal.x *= -1;
        twin.joint += surface->twin_joints;
        tessellator->vertices[tessellator->vertex_count++] = twin;
    }
    join_grid(tessellator, first + count, columns, rows, true);
}

void tessellator_upload(Tessellator *tessellator, Mesh *mesh, const VertexLayout *layout) {
    mesh_upload(mesh, layout,
                &(MeshData){tessellator->vertices, tessellator->vertex_count, tessellator->indices,
                            sizeof(uint16_t), tessellator->index_count});
    tessellator->vertex_count = tessellator->index_count = 0;
}

vec4s spline_at(const vec4s *keys, int count, float share) {
    float along = share * (float)(count - 1);
    int key = int_clamp((int)along, 0, count - 2);
    float t = along - (float)key, s = 1 - t;
    vec4s from = keys[key], to = keys[key + 1];
    /* Past each end it runs straight on. */
    vec4s before = key > 0 ? keys[key - 1] : glms_vec4_lerp(from, to, -1);
    vec4s after = key + 2 < count ? keys[key + 2] : glms_vec4_lerp(from, to, 2);
    vec4s sum = glms_vec4_scale(before, -t * s * s / 2);
    sum = glms_vec4_muladds(from, 1 + t * t * (1.5f * t - 2.5f), sum);
    sum = glms_vec4_muladds(to, 1 + s * s * (1.5f * s - 2.5f), sum);
    return glms_vec4_muladds(after, -s * t * t / 2, sum);
}

vec3s loft_at(const Loft *loft, float angle, float share) {
    vec4s section = spline_at(loft->sections, loft->count, share);
    return (vec3s){{section.w * sinf(angle),
                    glm_lerp(section.z, section.y, 0.5f + 0.5f * cosf(angle)), section.x}};
}

SurfacePoint loft_point(const void *shape, float u, float v, bool morphed) {
    (void)morphed;
    const Loft *loft = shape;
    return (SurfacePoint){loft_at(loft, GLM_PIf * (2 * u - 1), v), {{2 * u - 1, v}}, loft->joint};
}

SurfacePoint tube_point(const void *shape, float u, float v, bool morphed) {
    (void)morphed;
    const SplineTube *tube = shape;
    vec4s key = spline_at(tube->keys, tube->count, v);
    vec3s along = glms_vec3(glms_vec4_sub(spline_at(tube->keys, tube->count, v + 0.01f), key));
    vec3s first = vec3_direction(glms_vec3_cross(along, (vec3s){{1, 0.13f, 0.21f}}));
    vec3s second = vec3_direction(glms_vec3_cross(along, first));
    vec3s place = glms_vec3_muladds(first, key.w * cosf(2 * GLM_PIf * u), glms_vec3(key));
    return (SurfacePoint){
        glms_vec3_muladds(second, key.w * sinf(2 * GLM_PIf * u), place), {{u, v}}, tube->joint};
}

SurfacePoint dome_point(const void *shape, float u, float v, bool morphed) {
    (void)morphed;
    const Dome *dome = shape;
    vec3s axis = vec3_direction(dome->axis);
    vec3s right = vec3_direction(glms_vec3_cross((vec3s){{0, 1, 0.01f}}, axis)),
          up = glms_vec3_cross(axis, right);
    /* It starts well behind its equator, so that its edge is buried. */
    float latitude = glm_lerp(-0.7f, GLM_PI_2f, v);
    vec2s uv =
        glms_vec2_scale((vec2s){{cosf(2 * GLM_PIf * u), sinf(2 * GLM_PIf * u)}}, cosf(latitude));
    vec3s place = glms_vec3_muladds(axis, dome->height * sinf(latitude), dome->centre);
    place = glms_vec3_muladds(right, dome->radius * uv.x,
                              glms_vec3_muladds(up, dome->radius * uv.y, place));
    return (SurfacePoint){place, uv, dome->joint};
}
