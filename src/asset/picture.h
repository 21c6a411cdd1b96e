/* Decoded pictures, whatever form they were saved in. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/* Upright sRGB, four bytes a pixel (red, green, blue, alpha), top row first, with no padding. */
typedef struct {
    int width, height;
    uint8_t *pixels;
} Picture;

/* Keeps alpha and size. `name` is for messages. */
bool picture_decode(Picture *picture, const void *bytes, size_t size, const char *name,
                    Error *error);
void picture_free(Picture *picture);
