#include "asset/model/model_file.h"

#include "asset/model/name.h"
#include "base/array.h"

/* Beyond it, the difference of two positions might overflow. */
#define FARTHEST 1e30f

void model_bounds(const Model *model, vec3s bounds[2]) {
    bounds[0] = bounds[1] = model->vertices[0].position;
    for (int i = 1; i < model->vertex_count; i++) {
        bounds[0] = glms_vec3_minv(bounds[0], model->vertices[i].position);
        bounds[1] = glms_vec3_maxv(bounds[1], model->vertices[i].position);
    }
}

double model_triangle_area(const Model *model, int first_index) {
    const uint32_t *index = model->indices + first_index;
    vec3s origin = model->vertices[index[0]].position;
    vec3s a = glms_vec3_sub(model->vertices[index[1]].position, origin);
    vec3s b = glms_vec3_sub(model->vertices[index[2]].position, origin);
    /* In doubles, since a file's units can make the squares overflow a float. */
    double x = (double)a.y * b.z - (double)a.z * b.y;
    double y = (double)a.z * b.x - (double)a.x * b.z;
    double z = (double)a.x * b.y - (double)a.y * b.x;
    return sqrt(x * x + y * y + z * z) / 2;
}

double model_area(const Model *model) {
    double area = 0;
    for (int i = 0; i < model->index_count; i += 3) area += model_triangle_area(model, i);
    return area;
}

void model_free(Model *model) {
    for (int i = 0; i < model->texture_count; i++) picture_free(&model->textures[i]);
    free(model->vertices);
    free(model->indices);
    free(model->materials);
    free(model->textures);
    *model = (Model){0};
}

/* --- For the readers that build one */

bool model_check_triangles(double count, Error *error) {
    if (count == 0) return error_set(error, "the model has no triangles");
    return count <= MODEL_MAX_TRIANGLES ||
           error_set(error, "it has %.0f triangles with every instance placed; the limit is %d",
                     count, MODEL_MAX_TRIANGLES);
}

bool model_check_count(double count, int limit, const char *plural, Error *error) {
    return count <= limit || error_set(error, "it has more %s than the limit of %d", plural, limit);
}

bool model_allocate_indices(Model *model, Error *error) {
    for (int i = 0; i < model->material_count; i++) {
        ModelMaterial *material = &model->materials[i];
        material->first_index = model->index_count;
        model->index_count += material->index_count;
        material->index_count = 0;
    }
    model->indices = malloc(((size_t)model->index_count + 1) * sizeof *model->indices);
    return model->indices || error_set(error, "out of memory");
}

ModelTransform model_transform(mat4s matrix) {
    ModelTransform transform = {.positions = matrix, .mirrors = glms_mat4_det(matrix) < 0};
    /* The cofactors of a transform take normals along with it, even when it has no inverse. */
    mat3s axes = glms_mat4_pick3(matrix);
    for (int i = 0; i < 3; i++)
        transform.normals.col[i] =
            glms_vec3_scale(glms_vec3_cross(axes.col[(i + 1) % 3], axes.col[(i + 2) % 3]),
                            transform.mirrors ? -1 : 1);
    return transform;
}

bool model_add_vertex(Model *model, const ModelVertex *vertex, const ModelTransform *transform,
                      const char *mesh_name, Error *error) {
    vec3s at = glms_mat4_mulv3(transform->positions, vertex->position, 1);
    vec3s normal = model_unit_or_zero(glms_mat3_mulv(transform->normals, vertex->normal));
    if (!(fabsf(at.x) + fabsf(at.y) + fabsf(at.z) < FARTHEST))
        return error_set(error, "mesh \"%s\" is placed at a position that is NaN or beyond %g",
                         name_show(mesh_name).text, FARTHEST);
    if (!ARRAY_PUSH(model->vertices, model->vertex_count, *vertex))
        return error_set(error, "out of memory");
    ModelVertex *placed = &model->vertices[model->vertex_count - 1];
    placed->position = at;
    placed->normal = glms_vec3_eq(normal, 0) ? (vec3s){{0, 0, 1}} : normal;
    return true;
}

vec2s model_map_uv(mat3s transform, vec2s uv) {
    vec3s at = {{isfinite(uv.x) ? uv.x : 0, isfinite(uv.y) ? uv.y : 0, 1}};
    at = glms_mat3_mulv(transform, at);
    return isfinite(at.x) && isfinite(at.y) ? glms_vec2(at) : glms_vec2_zero();
}
