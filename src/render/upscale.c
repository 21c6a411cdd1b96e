#include "render/upscale.h"

#include "base/integers.h"
#include "gfx/driver.h"

const Program upscale_programs[] = {{"fullscreen.vert", "upscale.frag", .block = BLOCK_NONE}, {0}};

static int scaled(int pixels, float scale) {
    return int_max((int)lroundf((float)pixels * scale), 1);
}

const RenderTarget *upscale_pass_begin(UpscalePass *pass, const Frame *frame,
                                       const RenderTarget *output) {
    float scale = frame->render_scale > 0 ? frame->render_scale : 1;
    /* Above low quality only the last pass draws here, and over a picture only one. */
    bool takes_all_passes =
        frame->quality == QUALITY_LOW && frame->world->settings.scene == SCENE_RANGE;
    /* A software renderer would compile them all again for the window's format, and stall. */
    if (scale == 1 && !(frame->scale_varies && takes_all_passes && driver_is_software())) {
        upscale_pass_free(pass);
        return output;
    }
    render_target_begin(&pass->target,
                        &(RenderTargetDesc){scaled(output->width, scale),
                                            scaled(output->height, scale), FORMAT_RGBA8,
                                            .depth = takes_all_passes ? DEPTH_BUFFER : DEPTH_NONE});
    return &pass->target;
}

void upscale_pass_draw(Programs *programs, const RenderTarget *drawn, const RenderTarget *output) {
    if (drawn == output) return;
    /* In software, the filter's five taps would cost more than the smaller picture saves. */
    if (driver_is_software()) {
        render_target_stretch(drawn, output);
        return;
    }
    render_target_bind(output);
    programs_use(programs, upscale_programs);
    texture_bind(&drawn->colour, UNIT_SOURCE);
    mesh_draw_fullscreen(&programs->fullscreen);
}

void upscale_pass_free(UpscalePass *pass) {
    render_target_free(&pass->target);
}
