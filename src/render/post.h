/* Bloom, ambient occlusion, tone mapping, depth of field and anti-aliasing. Each viewport has its
 * own. */
#pragma once

#include "render/draw_context.h"

enum { BLOOM_LEVELS = 4 };

typedef struct {
    RenderTarget hdr, resolved;
    RenderTarget shrunk[BLOOM_LEVELS], spread[BLOOM_LEVELS - 1];
    RenderTarget occlusion, merged, sharp, blurred, smoothed;
} PostPass;

/* Binds the target to draw the range on. */
void post_pass_begin(PostPass *post, const DrawContext *context, const RenderTarget *output);
/* What is blended while this is on stays sharp, though what is behind it may be out of focus. */
void post_pass_keep_in_focus(const DrawContext *context, bool on);
void post_pass_draw(PostPass *post, const DrawContext *context, const RenderTarget *output);
void post_pass_free(PostPass *post);

extern const Program post_programs[];
