#include "render/upscale.h"

#include "base/integers.h"
#include "gfx/driver.h"

enum { PROGRAM_CUBIC, PROGRAM_BILINEAR, PROGRAM_COUNT };

const Program upscale_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_CUBIC] = {"fullscreen.vert", "upscale.frag", .block = BLOCK_NONE},
    [PROGRAM_BILINEAR] = {"fullscreen.vert", "copy.frag", .block = BLOCK_NONE},
};

static int scaled(int pixels, float scale) {
    return int_max((int)lroundf((float)pixels * scale), 1);
}

const RenderTarget *upscale_pass_begin(UpscalePass *pass, const Frame *frame,
                                       const RenderTarget *output) {
    float scale = frame->render_scale > 0 ? frame->render_scale : 1;
    /* Otherwise only a last pass, of one triangle, draws here. */
    bool needs_depth = frame->quality == QUALITY_LOW && frame->world->settings.scene == SCENE_RANGE;
    if (scale == 1 && !(needs_depth && output->desc.depth == DEPTH_NONE)) {
        upscale_pass_free(pass);
        return output;
    }
    render_target_begin(&pass->target,
                        &(RenderTargetDesc){scaled(output->width, scale),
                                            scaled(output->height, scale), driver_upscale_format(),
                                            .depth = needs_depth ? DEPTH_BUFFER : DEPTH_NONE});
    return &pass->target;
}

void upscale_pass_draw(Programs *programs, const RenderTarget *drawn, const RenderTarget *output) {
    if (drawn == output) return;
    /* In software, the cubic filter's five taps would cost more than the smaller picture saves. */
    bool is_cubic = drawn->width < output->width && !driver_is_software();
    render_target_bind(output);
    programs_use(programs, &upscale_programs[is_cubic ? PROGRAM_CUBIC : PROGRAM_BILINEAR]);
    texture_bind(&drawn->colour, UNIT_SOURCE);
    mesh_draw_fullscreen(&programs->fullscreen);
}

void upscale_pass_free(UpscalePass *pass) {
    render_target_free(&pass->target);
}
