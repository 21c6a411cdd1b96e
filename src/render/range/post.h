/* Above low quality the range is drawn in linear light, and this finishes it. */
#pragma once

#include "gfx/render_target.h"
#include "render/gpu/programs.h"
#include "render/gpu/surface.h"

enum { BLOOM_LEVELS = 4 };

#define LIGHT_FORMAT GL_R11F_G11F_B10F

typedef struct {
    Surface scene, resolved, bloom[BLOOM_LEVELS];
} Post;

/* Binds the surface to draw the scene on. With no samples, edges are smoothed afterwards. */
void post_begin(Post *post, const RenderTarget *canvas, int samples);
/* Adds bloom and puts the result on the canvas, through the tone curve. */
void post_finish(Post *post, Programs *programs, const RenderTarget *canvas);
void post_free(Post *post);
