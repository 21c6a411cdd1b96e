/* The other scene, which is rain on a picture. Each viewport has its own. */
#pragma once

#include "render/life/life.h"
#include "render/water/caustics.h"

typedef struct {
    Texture texture;
    RenderTarget shrunk; /* a copy with a texel for each pixel, if the slide has many more */
    vec2s shrunk_share;  /* of the slide that the copy holds; zero while it is out of date */
} SlideTexture;

typedef struct {
    SlideTexture slides[SLIDE_COUNT];
    GLuint uniform_buffer;
    CausticsPass caustics;
    LifePass life;
    RenderTarget koi;
} PicturePass;

/* NULL empties the slide. */
void picture_pass_set_slide(PicturePass *pass, Slide slide, const Picture *picture);
void picture_pass_advance(PicturePass *pass);
bool picture_pass_draw(PicturePass *pass, const DrawContext *context, const RenderTarget *target,
                       Error *error);
void picture_pass_free(PicturePass *pass);
extern const Program picture_programs[];
