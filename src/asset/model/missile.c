#include "asset/model/missile.h"

#include "asset/model/textures.h"
#include "base/embedded.h"

static bool read_model(ModelFile *file, const char *path, Error *error) {
    if (!path) {
        const EmbeddedFile *rocket = embedded_find(embedded_data, "missile.3ds");
        return model_file_decode_3ds(file, rocket->bytes, rocket->size, rocket->name, error);
    }
    if (!model_file_load(file, path, error)) return false;
    if (model_area(&file->model) == 0) {
        model_file_free(file);
        return error_set(error, "%s: none of its triangles has any area", path);
    }
    textures_load(file);
    return true;
}

static void tidy_materials(Model *model) {
    int used = 0;
    bool visible = false;
    for (int i = 0; i < model->material_count; i++) {
        if (model->materials[i].index_count == 0) continue;
        visible |= model->materials[i].opacity > 0;
        model->materials[used++] = model->materials[i];
    }
    model->material_count = used;
    /* Some exporters write opacity where transparency belongs. */
    for (int i = 0; i < used && !visible; i++) model->materials[i].opacity = 1;
}

bool missile_load(Model *model, const char *path, ModelAxis nose, Error *warning, Error *error) {
    ModelFile file;
    if (!read_model(&file, path, error)) return false;
    *model = file.model;
    *warning = file.warning;
    file.model = (Model){0};
    model_file_free(&file);
    tidy_materials(model);
    model_fit(model, path ? nose : MODEL_AXIS_AUTO);
    return true;
}

bool missile_is_model_path(const char *path) {
    return model_file_has_extension(path);
}
