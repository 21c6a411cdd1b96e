/* Draws a world. It needs a current OpenGL context for as long as it lives.
 *
 * A Renderer holds what all windows share: programs, textures, meshes and the missile. Each window
 * has a Viewport, for what depends on its size or belongs to it alone. */
#pragma once

#include "asset/model/model.h"
#include "gfx/render_target.h"
#include "sim/camera.h"

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

/* The other two show how the water works. */
typedef enum { VIEW_NORMAL, VIEW_HEIGHTS, VIEW_WIREFRAME } ViewMode;

/* What to draw. A frame depends on nothing but this, the missile and the slides: none needs to be
 * drawn for a later one to be right. */
typedef struct {
    const World *world;
    float alpha; /* of the way from the tick before to the world's */
    View view;
    Quality quality;
    float render_scale; /* the share of the target's width and height to draw at; 0 is all too */
    ViewMode view_mode;
    bool water_light;    /* highlights and caustics */
    bool reduced_motion; /* no flashes */
    bool show_aim;       /* the marker and the predicted arc */
    float slide_fade;    /* 0 shows the current slide, and 1 the next */
} Frame;

typedef enum { SLIDE_CURRENT, SLIDE_NEXT, SLIDE_COUNT } Slide;

typedef struct Renderer Renderer;
typedef struct Viewport Viewport;

typedef struct {
    void *(*find_gl_function)(const char *name);
    /* For developers: read shaders from this folder, and again whenever one changes. */
    const char *shader_folder;
} RendererDesc;

Renderer *renderer_create(const RendererDesc *desc, Error *error);
void renderer_destroy(Renderer *renderer);

/* The model must be fitted: one unit long, centred, nose along +Z, Y up. It is copied. */
void renderer_set_missile(Renderer *renderer, const Model *model);
/* True where OpenGL runs on the processor, so that `auto` quality should start low. */
bool renderer_is_software(const Renderer *renderer);

/* Leaves the target bound, with depth test, culling and blending off. Fails on any OpenGL error. */
bool renderer_draw(Renderer *renderer, Viewport *viewport, const Frame *frame,
                   const RenderTarget *target, Error *error);
/* Waits until everything drawn is done. */
void renderer_finish(Renderer *renderer);

/* A viewport lives within the life of a renderer. It takes the size of whatever it is drawn on. */
Viewport *viewport_create(Error *error);
void viewport_destroy(Viewport *viewport);

/* The picture is copied; NULL empties the slide. An empty current slide shows the pebble bed. */
void viewport_set_slide(Viewport *viewport, Slide slide, const Picture *picture);
/* The next slide becomes the current one, and is then empty. */
void viewport_advance_slide(Viewport *viewport);
/* The longest side that a slide may have. */
int viewport_slide_limit(const Viewport *viewport);
