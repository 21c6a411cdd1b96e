#include "asset/picture.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

bool picture_decode(Picture *picture, const void *bytes, size_t size, const char *name,
                    Error *error) {
    *picture = (Picture){0};
    SDL_Surface *decoded = IMG_Load_RW(SDL_RWFromConstMem(bytes, (int)size), 1);
    SDL_Surface *rgba =
        decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(decoded);
    if (!rgba) return error_set(error, "%s: %s", name, SDL_GetError());
    size_t length = (size_t)rgba->w * (size_t)rgba->h * 4;
    *picture = (Picture){rgba->w, rgba->h, malloc(length)};
    if (picture->pixels) memcpy(picture->pixels, rgba->pixels, length);
    SDL_FreeSurface(rgba);
    return picture->pixels || error_set(error, "%s: out of memory", name);
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}
