#include "asset/library.h"

#include <SDL_atomic.h>
#include <SDL_error.h>
#include <SDL_loadso.h>
#include <string.h>

static bool load(const Library *library, Error *error) {
    void *object = NULL;
    for (const char *const *file = library->files; *file && !object; file++)
        object = SDL_LoadObject(*file);
    for (int i = 0; object && library->symbols[i]; i++) {
        void *function = SDL_LoadFunction(object, library->symbols[i]);
        memcpy((char *)library->pointers + i * sizeof function, (void *)&function, sizeof function);
        if (!function) object = NULL;
    }
    return object || error_set(error, "it needs %s, which cannot be loaded (%s)", library->name,
                               SDL_GetError());
}

bool library_open(Library *library, Error *error) {
    static SDL_SpinLock lock;
    SDL_AtomicLock(&lock);
    bool is_open = library->is_open = library->is_open || load(library, error);
    SDL_AtomicUnlock(&lock);
    return is_open;
}
