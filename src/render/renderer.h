/* Draws a world. It needs a current OpenGL 3.3 core context for as long as it lives. */
#pragma once

#include "asset/model/model.h"
#include "render/canvas.h"
#include "render/frame.h"

typedef struct {
    void *(*find_gl_function)(const char *name);
    /* For developers: read shaders from this folder, and again whenever one changes. */
    const char *shader_folder;
    Cpu cpu;
} RendererDesc;

typedef struct Renderer Renderer;

Renderer *renderer_create(const RendererDesc *desc, Error *error);
void renderer_destroy(Renderer *renderer);

/* The model must be fitted: one unit long, centred, nose along +Z, Y up. It is copied. */
void renderer_set_missile(Renderer *renderer, const Model *model);
/* The picture is copied; NULL empties the slide. An empty current slide shows the pebble bed. */
void renderer_set_slide(Renderer *renderer, Slide slide, const Picture *picture);
/* The next slide becomes the current one, and is then empty. */
void renderer_advance_slide(Renderer *renderer);
/* The longest side that a picture or a canvas may have. */
int renderer_size_limit(const Renderer *renderer);
/* True where OpenGL runs on the processor, so that `auto` quality should start low. */
bool renderer_is_software(const Renderer *renderer);

/* Leaves the canvas bound, with its viewport set and depth test, culling and blending off. Fails
 * on any OpenGL error. */
bool renderer_draw(Renderer *renderer, const Frame *frame, const Canvas *canvas, Error *error);
/* Waits until everything drawn is done. */
void renderer_finish(Renderer *renderer);
