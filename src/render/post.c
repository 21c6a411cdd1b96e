/* Post-processing. Above low quality the range is drawn in linear light, and this finishes it. */
#include "gfx/driver.h"
#include "render/passes.h"

/* Bloom is the same size on any screen: its largest level has about this many rows. */
enum { BLOOM_ROWS = 180 };

#define BLOOM_THRESHOLD 1.1f

void post_pass_begin(PostPass *post, const RenderTarget *output, int samples) {
    render_target_begin(&post->hdr, &(RenderTargetDesc){output->width, output->height, HDR_FORMAT,
                                                        DEPTH_BUFFER, driver_samples(samples)});
}

/* Runs the program in use over `source`, with taps that are `texels` of `measure` apart. */
static void filter(Programs *programs, const GLint *uniforms, const RenderTarget *source,
                   const RenderTarget *measure, float texels) {
    texture_bind(&source->colour, UNIT_SOURCE);
    glUniform2f(uniforms[UNIFORM_TAP_OFFSET], texels / (float)measure->width,
                texels / (float)measure->height);
    mesh_draw_fullscreen(&programs->fullscreen);
}

/* Blurs by shrinking, then adds each level into the one above: a sharp core with a wide skirt. */
static void draw_bloom(RenderTarget *levels, Programs *programs, const RenderTarget *hdr) {
    int divisor = 1 + (hdr->height - 1) / BLOOM_ROWS;
    const GLint *uniforms = programs_use(programs, PROGRAM_BLOOM_DOWNSAMPLE);
    for (int i = 0; i < BLOOM_LEVELS; i++, divisor *= 2) {
        render_target_begin(&levels[i],
                            &(RenderTargetDesc){1 + hdr->width / divisor, 1 + hdr->height / divisor,
                                                .format = HDR_FORMAT});
        glUniform1f(uniforms[UNIFORM_THRESHOLD], i ? 0 : BLOOM_THRESHOLD);
        filter(programs, uniforms, i ? &levels[i - 1] : hdr, &levels[i], i ? 0.5f : 0.25f);
    }
    uniforms = programs_use(programs, PROGRAM_BLOOM_UPSAMPLE);
    glEnable(GL_BLEND);
    for (int i = BLOOM_LEVELS - 2; i >= 0; i--) {
        render_target_bind(&levels[i]);
        filter(programs, uniforms, &levels[i + 1], &levels[i + 1], 0.8f);
    }
    glDisable(GL_BLEND);
}

void post_pass_draw(PostPass *post, Programs *programs, const RenderTarget *output) {
    bool multisampled = post->hdr.desc.samples > 0;
    if (multisampled) render_target_resolve(&post->hdr, &post->resolved);
    const RenderTarget *hdr = multisampled ? &post->resolved : &post->hdr;
    draw_bloom(post->bloom, programs, hdr);

    render_target_bind(output);
    texture_bind(&post->bloom[0].colour, UNIT_BLOOM);
    const GLint *uniforms =
        programs_use(programs, multisampled ? PROGRAM_TONE_MAP : PROGRAM_TONE_MAP_EDGE_FILTER);
    filter(programs, uniforms, hdr, output, 1);
}

void post_pass_free(PostPass *post) {
    render_target_free(&post->hdr);
    render_target_free(&post->resolved);
    for (int i = 0; i < BLOOM_LEVELS; i++) render_target_free(&post->bloom[i]);
}
