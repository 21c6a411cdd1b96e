/* Something to draw on: the window, or a framebuffer off screen. */
#pragma once

#include "base/error.h"
#include "gfx/texture.h"

typedef enum { DEPTH_NONE, DEPTH_BUFFER, DEPTH_TEXTURE /* which shaders can read */ } DepthStorage;

typedef struct {
    int width, height;
    TextureFormat format;
    DepthStorage depth;
    int samples; /* above 0 it has no textures: resolve it to read it */
} RenderTargetDesc;

/* {.width, .height} alone is the window. */
typedef struct {
    int width, height;
    RenderTargetDesc desc;
    Texture colour, depth;
    unsigned framebuffer, colour_buffer, depth_buffer;
} RenderTarget;

/* Drawing goes to all of it from now on. */
void render_target_bind(const RenderTarget *target);
/* The same for one off screen, which is first made anew if its description has changed. */
void render_target_begin(RenderTarget *target, const RenderTargetDesc *desc);
/* Makes one that can stand in for a window, and fails if the driver cannot. */
bool render_target_allocate(RenderTarget *target, int width, int height, Error *error);
void render_target_free(RenderTarget *target);

/* Averages a multisampled target's colour into `resolved`, which is made to match. */
void render_target_resolve(const RenderTarget *target, RenderTarget *resolved);
/* Fills width × height × 4 bytes, top row first. For the window, call it before the swap. */
void render_target_read(const RenderTarget *target, uint8_t *pixels);
