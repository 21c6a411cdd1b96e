#include "asset/model.h"

#include <stdlib.h>

void model_free(Model *model) {
    for (int i = 0; i < model->texture_count; i++) picture_free(&model->textures[i]);
    free(model->vertices);
    free(model->indices);
    free(model->materials);
    free(model->textures);
    *model = (Model){0};
}
