#include "render/gpu/shader_folder.h"

#include "base/array.h"

#include <SDL.h>

static char *load(const char *folder, const char *name) {
    static const char *const subfolders[] = {"shared", "range", "post", "picture"};
    char *text = NULL;
    for (int i = 0; i < ARRAY_COUNT(subfolders) && !text; i++) {
        char path[4096];
        (void)SDL_snprintf(path, sizeof path, "%s/%s/%s", folder, subfolders[i], name);
        text = SDL_LoadFile(path, NULL);
    }
    return text;
}

bool shader_folder_read(ShaderFolder *folder) {
    bool changed = false;
    for (int i = 0; i < SHADER_FILE_CAPACITY && embedded_shaders[i].name; i++) {
        EmbeddedFile *file = &folder->files[i];
        if (!file->name) *file = embedded_shaders[i];
        char *text = load(folder->path, file->name);
        if (!text) continue;
        changed |= SDL_strcmp(text, file->bytes) != 0;
        SDL_free(folder->texts[i]);
        file->bytes = folder->texts[i] = text;
        file->size = SDL_strlen(text);
    }
    return changed;
}

void shader_folder_free(ShaderFolder *folder) {
    for (int i = 0; i < SHADER_FILE_CAPACITY; i++) SDL_free(folder->texts[i]);
}
