/* Draws rain on a picture that covers the window. */
#pragma once

#include "asset/image/picture.h"
#include "gfx/render_target.h"
#include "render/frame.h"
#include "render/gpu/programs.h"

typedef struct {
    GLuint texture;
    int width, height;
    bool has_mipmaps;
} SlideTexture;

/* All zeros shows the built-in pebble bed. */
typedef struct {
    SlideTexture slides[SLIDE_COUNT];
} PictureScene;

/* NULL empties the slide. */
void picture_scene_set(PictureScene *scene, Slide slide, const Picture *picture);
void picture_scene_advance(PictureScene *scene);
void picture_scene_free(PictureScene *scene);

/* The relief must be uploaded. */
bool picture_scene_draw(PictureScene *scene, Programs *programs, const Frame *frame,
                        const RenderTarget *canvas, Error *error);
