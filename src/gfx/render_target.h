/* Where finished frames go: the window, or memory from which they can be read at any size. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* {.width, .height} alone is the window. */
typedef struct {
    int width, height;
    unsigned framebuffer, colour, depth;
} RenderTarget;

/* Makes or resizes an off-screen canvas. */
bool render_target_allocate(RenderTarget *canvas, int width, int height, Error *error);
void render_target_free(RenderTarget *canvas);
/* Drawing goes to all of it from now on. */
void render_target_bind(const RenderTarget *canvas);

/* Fills width × height × 4 bytes as a Picture holds them. Call it before the window's swap. */
void render_target_read(const RenderTarget *canvas, uint8_t *pixels);
