#include "asset/model/mesh_lod.h"

/* A fitted model is a few units across at most, so this offset lets a cast do the rounding. */
#define GRID_OFFSET 4096.0f

static vec3s snapped(vec3s position, float cells) {
    for (int axis = 0; axis < 3; axis++)
        position.raw[axis] =
            (float)(int)(position.raw[axis] * cells + GRID_OFFSET + 0.5f) - GRID_OFFSET;
    return position;
}

int mesh_lod_simplify(const Model *model, const ModelMaterial *material, float cells,
                      ModelVertex *corners) {
    int count = 0;
    const uint32_t *triangle = model->indices + material->first_index;
    for (int left = material->index_count; left > 0; left -= 3, triangle += 3) {
        vec3s at[3];
        for (int k = 0; k < 3; k++) at[k] = snapped(model->vertices[triangle[k]].position, cells);
        if (glms_vec3_eqv(at[0], at[1]) || glms_vec3_eqv(at[1], at[2]) ||
            glms_vec3_eqv(at[2], at[0]))
            continue;
        for (int k = 0; corners && k < 3; k++) {
            corners[count + k] = model->vertices[triangle[k]];
            corners[count + k].position = glms_vec3_divs(at[k], cells);
        }
        count += 3;
    }
    return count;
}
