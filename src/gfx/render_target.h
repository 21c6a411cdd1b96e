/* Something to draw on: the window, or a framebuffer off screen. */
#pragma once

#include "base/error.h"
#include "gfx/texture.h"

typedef enum { DEPTH_NONE, DEPTH_BUFFER, DEPTH_TEXTURE /* which shaders can read */ } DepthStorage;

typedef struct {
    int width, height;
    TextureFormat format; /* with FORMAT_DEPTH16 it is a depth texture and nothing else */
    DepthStorage depth;
    int samples; /* from driver_samples; above 0 it has no textures: copy it to read it */
} RenderTargetDesc;

/* With only a size, and `desc.depth` if it has a depth buffer, it is the window. */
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

/* Makes `copy` match, with textures for all that `source` asked for, and leaves it bound. This is
 * also how a multisampled target is resolved. */
void render_target_copy(const RenderTarget *source, RenderTarget *copy);
/* Fills width × height × 4 bytes, top row first. For the window, call it before the swap. */
void render_target_read(const RenderTarget *target, uint8_t *pixels);

/* --- Reading back without waiting: start one, draw the next frame on another, and then finish. */

typedef struct {
    RenderTarget target;
    unsigned pixel_buffer; /* 0 where the driver gains nothing by one */
} Readback;

bool readback_allocate(Readback *readback, int width, int height, Error *error);
void readback_free(Readback *readback);
/* Fills its target with all of `source`, centred on black, and leaves `source` bound. */
void readback_copy(Readback *readback, const RenderTarget *source);
/* Once its target has been drawn on. */
void readback_start(const Readback *readback);
/* Fills the pixels as render_target_read does. */
bool readback_finish(const Readback *readback, uint8_t *pixels, Error *error);
