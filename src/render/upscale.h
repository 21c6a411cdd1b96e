/* For a render scale under 1: the world is drawn on a smaller target, and then enlarged. Each
 * viewport has its own. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    RenderTarget target;
} UpscalePass;

/* The target to draw the world on, which at full scale is the output itself, unless that lacks
 * a depth buffer and one is needed. */
const RenderTarget *upscale_pass_begin(UpscalePass *pass, const Frame *frame,
                                       const RenderTarget *output);
/* From that target to the output, which it leaves bound. */
void upscale_pass_draw(Programs *programs, const RenderTarget *drawn, const RenderTarget *output);
void upscale_pass_free(UpscalePass *pass);

extern const Program upscale_programs[];
