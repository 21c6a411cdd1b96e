/* The other scene, which is rain on a picture. Each viewport has its own. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    Texture texture;
    bool has_mipmaps;
} SlideTexture;

typedef struct {
    SlideTexture slides[SLIDE_COUNT];
    GLuint uniform_buffer;
} PicturePass;

/* NULL empties the slide. */
void picture_pass_set_slide(PicturePass *pass, Slide slide, const Picture *picture);
void picture_pass_advance(PicturePass *pass);
bool picture_pass_draw(PicturePass *pass, Programs *programs, const Frame *frame,
                       const RenderTarget *target, Error *error);
void picture_pass_free(PicturePass *pass);
extern const Program picture_programs[];
