/* Any bytes either get a message, or become a model that is safe to draw, before and after fitting.
 */
#include "asset/model/model.h"
#include "asset/model/model_file.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition) {
    if (!condition) abort();
}

static void check_model(const Model *model) {
    for (int i = 0; i < model->vertex_count; i++) {
        const ModelVertex *vertex = &model->vertices[i];
        require(glms_vec3_isvalid(vertex->position));
        require(fabsf(glms_vec3_norm(vertex->normal) - 1) < 1e-3f);
        require(isfinite(vertex->uv.x) && isfinite(vertex->uv.y));
    }
    for (int i = 0; i < model->index_count; i++)
        require(model->indices[i] < (uint32_t)model->vertex_count);
    int covered = 0;
    for (int i = 0; i < model->material_count; i++) {
        const ModelMaterial *material = &model->materials[i];
        require(material->first_index == covered && material->index_count % 3 == 0);
        require(glms_vec3_isvalid(material->colour) && material->opacity >= 0 &&
                material->opacity <= 1);
        covered += material->index_count;
    }
    require(covered > 0 && covered == model->index_count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ModelFile file;
    Error error;
    if (!model_file_decode_3ds(&file, data, size, "fuzz", &error)) {
        require(strncmp(error.message, "fuzz: ", strlen("fuzz: ")) == 0);
        return 0;
    }
    check_model(&file.model);
    /* Fitting takes many times as long as reading, so only some inputs get it. */
    if (data[size - 1] % 16 == 1 && model_area(&file.model) > 0) {
        model_fit(&file.model, MODEL_AXIS_AUTO);
        check_model(&file.model);
    }
    model_file_free(&file);
    return 0;
}
