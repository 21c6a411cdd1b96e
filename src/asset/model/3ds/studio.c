#include "asset/model/3ds/studio.h"

#include "asset/disk.h"
#include "asset/model/3ds/assembly.h"
#include "asset/model/3ds/name.h"

#include <SDL_error.h>
#include <stdlib.h>

static bool label_materials(Studio *studio, const Scene *scene) {
    studio->labels = calloc((size_t)scene->material_count + 1, sizeof *studio->labels);
    if (!studio->labels) return false;
    for (int i = 0; i < scene->material_count; i++) {
        const SceneMaterial *material = &scene->materials[i];
        StudioLabel *label = &studio->labels[studio->label_count++];
        bool has_map = material->map && material->map[0];
        *label = (StudioLabel){.name = name_decode(material->name),
                               .map = has_map ? name_decode(material->map) : NULL};
        if (!label->name || (has_map && !label->map)) return false;
    }
    return true;
}

bool studio_decode(Studio *studio, const void *bytes, size_t size, const char *name, Error *error) {
    *studio = (Studio){0};
    Scene scene;
    Placement placement = {0};
    bool ok = scene_parse(&scene, bytes, size, error) &&
              placement_find(&placement, &scene, error) &&
              assembly_build(&studio->model, &scene, &placement, error) &&
              (label_materials(studio, &scene) || error_set(error, "out of memory"));
    if (!ok) {
        error_set(error, "%s: %s", name, error->message);
        studio_free(studio);
    }
    if (ok && scene.shorter_than_stated)
        studio_warn(studio, name, "the file is shorter than it says, so it may be incomplete");
    if (ok && placement.meshes_left_out) {
        Error note;
        error_set(&note, "its keyframer leaves out %d of its %d meshes", placement.meshes_left_out,
                  scene.mesh_count);
        studio_warn(studio, name, note.message);
    }
    free(placement.instances);
    scene_free(&scene);
    return ok;
}

static void *read_whole(SDL_RWops *stream, size_t *size, Error *error) {
    Sint64 length = SDL_RWsize(stream);
    if (length > (Sint64)STUDIO_MAX_MEGABYTES << 20) {
        error_set(error, "the file is larger than the limit of %d MB", STUDIO_MAX_MEGABYTES);
        return NULL;
    }
    void *bytes = SDL_LoadFile_RW(stream, size, 0);
    if (!bytes) error_set(error, "cannot read it: %s", SDL_GetError());
    return bytes;
}

bool studio_load(Studio *studio, const char *path, Error *error) {
    *studio = (Studio){0};
    size_t size = 0;
    SDL_RWops *stream = disk_open(path, error);
    void *bytes = stream ? read_whole(stream, &size, error) : NULL;
    if (stream) SDL_RWclose(stream);
    if (!bytes) return error_set(error, "%s: %s", path, error->message);
    bool ok = studio_decode(studio, bytes, size, path, error);
    SDL_free(bytes);
    return ok;
}

void studio_warn(Studio *studio, const char *name, const char *addition) {
    const char *before = studio->warning.message;
    error_set(&studio->warning, "%s%s %s", *before ? before : name, *before ? ";" : ":", addition);
}

void studio_free(Studio *studio) {
    for (int i = 0; i < studio->label_count; i++) {
        SDL_free(studio->labels[i].name);
        SDL_free(studio->labels[i].map);
        free(studio->labels[i].found);
    }
    free(studio->labels);
    model_free(&studio->model);
    *studio = (Studio){0};
}
