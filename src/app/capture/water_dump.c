#include "app/capture/water_dump.h"

#include "platform/files.h"

#include <SDL_endian.h>
#include <stdlib.h>
#include <string.h>

bool water_dump_save(const Water *water, const char *path, Error *error) {
    int width = water->desc.width, height = water->desc.height;
    /* The sign of the scale tells a reader the order of each float's bytes. */
    char header[64];
    size_t size = (size_t)snprintf(header, sizeof header, "Pf\n%d %d\n%s\n", width, height,
                                   SDL_BYTEORDER == SDL_LIL_ENDIAN ? "-1.0" : "1.0");
    size_t row_size = (size_t)width * sizeof(float);
    char *bytes = malloc(size + row_size * height);
    if (!bytes) return error_set(error, "%s: out of memory", path);

    memcpy(bytes, header, size);
    for (int y = height - 1; y >= 0; y--, size += row_size)
        memcpy(bytes + size, water->now + (ptrdiff_t)y * water->stride, row_size);
    bool saved = files_replace(path, bytes, size, error);
    free(bytes);
    return saved;
}
