#include "asset/model/model_file.h"

#include "asset/stream.h"
#include "base/array.h"
#include "base/embedded.h"
#include "base/file.h"

#include <SDL_error.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const extensions[] = {[MODEL_FORMAT_3DS] = ".3ds ",
                                         [MODEL_FORMAT_GLTF] = ".gltf .glb ",
                                         [MODEL_FORMAT_OBJ] = ".obj ",
                                         [MODEL_FORMAT_STL] = ".stl "};

/* These are told which formats work, instead of being taken for pictures. */
static const char other_extensions[] =
    ".3dm .3mf .abc .ac .amf .blend .c4d .dae .dwg .dxf .f3d .fbx .iges .igs .lwo .ma .max .mb "
    ".md2 .md3 .off .ply .pmx .scad .skp .sldprt .step .stp .usd .usda .usdc .usdz .vox .vrm "
    ".wrl .x .x3d ";

static bool find_format(const char *path, ModelFormat *format) {
    for (*format = 0; *format < ARRAY_COUNT(extensions); ++*format)
        if (path_has_extension(path, extensions[*format])) return true;
    return false;
}

bool model_has_extension(const char *path) {
    return path_has_extension(path, other_extensions) || find_format(path, &(ModelFormat){0});
}

#ifndef ASSIMP_LIBRARY
bool assimp_import(ModelFile *file, FileBytes *contents, Error *error) {
    (void)file, (void)contents;
    return error_set(error, "it needs assimp, which this program was built without; 3DS works");
}
#endif

/* What a download leaves when it has gone wrong. */
static bool check_download(const FileBytes *contents, Error *error) {
    static const struct {
        const char *start, *cause;
    } mistakes[] = {
        {"version https://git-lfs",
         "it is a Git LFS pointer; `git lfs pull` fetches the real file"},
        {"<!doctype html", "it is a web page that was saved under this name"},
        {"<html", "it is a web page that was saved under this name"},
        {"PK\3\4", "it is a zip archive; unpack it first"},
    };
    const char *text = (const char *)contents->bytes;
    text += strspn(text, " \r\n");
    for (int i = 0; i < ARRAY_COUNT(mistakes); i++)
        if (SDL_strncasecmp(text, mistakes[i].start, strlen(mistakes[i].start)) == 0)
            return error_set(error, "%s", mistakes[i].cause);
    return contents->size > 0 || error_set(error, "the file is empty");
}

bool model_file_read(FileBytes *contents, const char *path, Error *error) {
    SDL_RWops *stream = asset_stream_open(path, error);
    if (!stream) return false;
    if (SDL_RWsize(stream) > (Sint64)MODEL_MAX_MEGABYTES << 20) {
        SDL_RWclose(stream);
        return error_set(error, "the file is larger than the limit of %d MB", MODEL_MAX_MEGABYTES);
    }
    contents->bytes = SDL_LoadFile_RW(stream, &contents->size, 1);
    if (!contents->bytes) return error_set(error, "cannot read it: %s", SDL_GetError());
    return check_download(contents, error);
}

static bool fail(ModelFile *file, Error *error) {
    error_set(error, "%s: %s", file->path, error->message);
    model_file_free(file);
    return false;
}

bool model_file_load(ModelFile *file, const char *path, Error *error) {
    *file = (ModelFile){.path = path};
    FileBytes contents = {0};
    /* 3DS is older than long file names, and its files go under all sorts of them. */
    if (!find_format(path, &file->format)) file->format = MODEL_FORMAT_3DS;
    bool ok =
        !path_has_extension(path, other_extensions)
            ? model_file_read(&contents, path, error)
            : error_set(error, "not a kind of model that can be read; " MODEL_FORMATS " work");
    ok = ok &&
         (file->format == MODEL_FORMAT_3DS ? load_3ds(file, contents.bytes, contents.size, error)
                                           : assimp_import(file, &contents, error));
    SDL_free(contents.bytes);
    return ok || fail(file, error);
}

bool model_file_decode_3ds(ModelFile *file, const void *bytes, size_t size, const char *name,
                           Error *error) {
    *file = (ModelFile){.path = name, .format = MODEL_FORMAT_3DS};
    return load_3ds(file, bytes, size, error) || fail(file, error);
}

void model_file_free(ModelFile *file) {
    for (int i = 0; i < file->source_count; i++) {
        SDL_free(file->sources[i].name);
        for (int map = 0; map < MODEL_MAP_COUNT; map++) {
            SDL_free(file->sources[i].maps[map].name);
            free(file->sources[i].maps[map].found);
        }
    }
    for (int i = 0; i < file->image_count; i++) SDL_free(file->images[i].bytes);
    free(file->sources);
    free(file->images);
    model_free(&file->model);
    *file = (ModelFile){0};
}

bool model_file_allocate_materials(ModelFile *file, int count) {
    file->model.materials = calloc((size_t)count + 1, sizeof *file->model.materials);
    file->sources = calloc((size_t)count + 1, sizeof *file->sources);
    if (!file->model.materials || !file->sources) return false;
    file->model.material_count = file->source_count = count;
    /* Two-sided, since only glTF promises which way faces are wound. */
    for (int i = 0; i < count; i++)
        file->model.materials[i] =
            (ModelMaterial){.colour = glms_vec3_broadcast(srgb_to_linear(MODEL_PLAIN_GREY)),
                            .opacity = 1,
                            .gloss = MODEL_PLAIN_GLOSS,
                            .two_sided = true,
                            .texture = -1};
    return true;
}

void model_file_warn(ModelFile *file, const char *format, ...) {
    Error addition;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(addition.message, sizeof addition.message, format, arguments);
    va_end(arguments);
    const char *before = file->warning.message;
    error_set(&file->warning, "%s%s %s", *before ? before : file->path, *before ? ";" : ":",
              addition.message);
}

/* --- The model that flies */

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
