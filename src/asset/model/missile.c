#include "asset/model/missile.h"

#include "asset/model/3ds/textures.h"
#include "base/embedded.h"
#include "base/path.h"

#include <SDL_stdinc.h>

static bool read_model(Studio *studio, const char *path, Error *error) {
    if (!path) {
        const EmbeddedFile *file = embedded_find(embedded_data, "missile.3ds");
        return studio_decode(studio, file->bytes, file->size, file->name, error);
    }
    if (!studio_load(studio, path, error)) return false;
    if (model_area(&studio->model) == 0) {
        studio_free(studio);
        return error_set(error, "%s: none of its triangles has any area", path);
    }
    textures_load(studio, path);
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
    Studio studio;
    if (!read_model(&studio, path, error)) return false;
    *model = studio.model;
    *warning = studio.warning;
    studio.model = (Model){0};
    studio_free(&studio);
    tidy_materials(model);
    model_fit(model, path ? nose : MODEL_AXIS_AUTO);
    return true;
}

bool missile_is_model_path(const char *path) {
    return SDL_strcasecmp(path_extension(path), ".3ds") == 0;
}
