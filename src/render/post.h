/* Bloom, anti-aliasing and tone mapping. Each viewport has its own. */
#pragma once

#include "render/draw_context.h"

enum { BLOOM_LEVELS = 4 };

#define HDR_FORMAT FORMAT_R11G11B10F

typedef struct {
    RenderTarget hdr, resolved, bloom[BLOOM_LEVELS];
} PostPass;

/* Binds the target to draw the range on, in linear light. */
void post_pass_begin(PostPass *post, const DrawContext *context, const RenderTarget *output);
void post_pass_draw(PostPass *post, const DrawContext *context, const RenderTarget *output);
void post_pass_free(PostPass *post);

extern const Program post_programs[];
