/* Something to draw on, off screen. */
#pragma once

#include "render/gpu/texture.h"

typedef struct {
    int width, height;
    GLenum format;
    Unit unit;
    bool depth;
    int samples; /* above 0 there is no texture: resolve it to read it */
} SurfaceDesc;

typedef struct {
    SurfaceDesc desc;
    GLuint framebuffer, texture, colour, depth;
} Surface;

/* Binds the surface and sets the viewport, making it anew first if the description has changed. */
void surface_draw_on(Surface *surface, const SurfaceDesc *desc);
void surface_free(Surface *surface);
