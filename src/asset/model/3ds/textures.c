#include "asset/model/3ds/textures.h"

#include "asset/model/3ds/name.h"
#include "asset/model/3ds/texture_search.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_SIDE = 2048, PIXEL_BUDGET = 64 << 20, MAX_NAMED = 3 };

/* Fills `users` with the materials in use that have a map, sorted so that those of one file (or of
 * one missing name) are together. */
static int list_users(const Studio *studio, NameEntry *users) {
    int count = 0;
    for (int i = 0; i < studio->label_count; i++) {
        const StudioLabel *label = &studio->labels[i];
        if (label->map && studio->model.materials[i].index_count)
            users[count++] = (NameEntry){label->found ? label->found : label->map, i};
    }
    name_sort(users, count);
    return count;
}

static bool starts_a_file(const NameEntry *users, int i) {
    return i == 0 || strcmp(users[i].name, users[i - 1].name) != 0;
}

static int side_within_budget(const NameEntry *users, int count) {
    int files = 0, side = LARGEST_SIDE;
    for (int i = 0; i < count; i++) files += starts_a_file(users, i);
    while (files > PIXEL_BUDGET / (side * side)) side /= 2;
    return side;
}

static bool load_map(Picture *picture, const StudioLabel *label, const char *model_path, int side,
                     Error *error) {
    if (!label->found)
        return error_set(error, "texture \"%s\" was not found", name_show(label->map).text);
    char *path = texture_search_path(model_path, label->found);
    if (!path) return error_set(error, "out of memory");
    bool ok = picture_load(picture, path, &(PictureDesc){.side_limit = side}, error);
    free(path);
    return ok;
}

void textures_load(Studio *studio, const char *model_path) {
    Model *model = &studio->model;
    texture_search(studio, model_path);
    NameEntry *users = calloc((size_t)model->material_count, sizeof *users);
    model->textures = calloc((size_t)model->material_count, sizeof *model->textures);
    int count = users && model->textures ? list_users(studio, users) : 0;
    int side = side_within_budget(users, count), texture = -1, failures = 0;

    for (int i = 0; i < count; i++) {
        if (starts_a_file(users, i)) {
            Error problem;
            bool loaded = load_map(&model->textures[model->texture_count],
                                   &studio->labels[users[i].index], model_path, side, &problem);
            texture = loaded ? model->texture_count++ : -1;
            if (!loaded && ++failures <= MAX_NAMED)
                studio_warn(studio, model_path, problem.message);
        }
        ModelMaterial *material = &model->materials[users[i].index];
        material->texture = texture;
        /* In 3D Studio a map replaces the colour, which is often left black. */
        if (texture >= 0) material->colour = glms_vec3_one();
    }
    if (failures > MAX_NAMED) studio_warn(studio, model_path, "more textures are missing too");
    if (failures) studio_warn(studio, model_path, "using plain colour instead");
    free(users);
}
