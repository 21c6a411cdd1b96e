#include "asset/model/model.h"

#include <stdlib.h>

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
