/* Post-processing. Above low quality the range is drawn in linear light, and this finishes it. */
#include "render/post.h"
#include "gfx/driver.h"

enum {
    PROGRAM_BLOOM_DOWNSAMPLE,
    PROGRAM_BLOOM_UPSAMPLE,
    PROGRAM_TONE_MAP,
    PROGRAM_TONE_MAP_EDGE_FILTER,
    PROGRAM_COUNT
};

const Program post_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_BLOOM_DOWNSAMPLE] = {"fullscreen.vert", "bloom_downsample.frag", .block = BLOCK_NONE},
    [PROGRAM_BLOOM_UPSAMPLE] = {"fullscreen.vert", "bloom_upsample.frag", .block = BLOCK_NONE},
    [PROGRAM_TONE_MAP] = {"fullscreen.vert", "tone_map.frag", .block = BLOCK_NONE},
    [PROGRAM_TONE_MAP_EDGE_FILTER] = {"fullscreen.vert", "tone_map.frag", .define = "EDGE_FILTER",
                                      .block = BLOCK_NONE},
};

/* Bloom is the same size on any screen: its largest level has about this many rows. */
enum { BLOOM_ROWS = 180 };

#define BLOOM_THRESHOLD 1.1f

void post_pass_begin(PostPass *post, const DrawContext *context, const RenderTarget *output) {
    render_target_begin(
        &post->hdr, &(RenderTargetDesc){output->width, output->height, HDR_FORMAT, DEPTH_BUFFER,
                                        driver_samples(context->quality == QUALITY_HIGH ? 4 : 2)});
}

/* Runs the program in use over `source`, with taps that are `texels` of `measure` apart. */
static void filter(Programs *programs, const Shader *shader, const RenderTarget *source,
                   const RenderTarget *measure, float texels) {
    texture_bind(&source->colour, UNIT_SOURCE);
    shader_set_vec2(shader, "tap_offset",
                    (vec2s){{texels / (float)measure->width, texels / (float)measure->height}});
    mesh_draw_fullscreen(&programs->fullscreen);
}

/* Blurs by shrinking, then adds each level into the one above: a sharp core with a wide skirt. */
static void draw_bloom(RenderTarget *levels, Programs *programs, const RenderTarget *hdr) {
    int divisor = 1 + (hdr->height - 1) / BLOOM_ROWS;
    const Shader *shader = programs_use(programs, &post_programs[PROGRAM_BLOOM_DOWNSAMPLE]);
    for (int i = 0; i < BLOOM_LEVELS; i++, divisor *= 2) {
        render_target_begin(&levels[i],
                            &(RenderTargetDesc){1 + hdr->width / divisor, 1 + hdr->height / divisor,
                                                .format = HDR_FORMAT});
        shader_set_float(shader, "threshold", i ? 0 : BLOOM_THRESHOLD);
        filter(programs, shader, i ? &levels[i - 1] : hdr, &levels[i], i ? 0.5f : 0.25f);
    }
    shader = programs_use(programs, &post_programs[PROGRAM_BLOOM_UPSAMPLE]);
    glEnable(GL_BLEND);
    for (int i = BLOOM_LEVELS - 2; i >= 0; i--) {
        render_target_bind(&levels[i]);
        filter(programs, shader, &levels[i + 1], &levels[i + 1], 0.8f);
    }
    glDisable(GL_BLEND);
}

void post_pass_draw(PostPass *post, const DrawContext *context, const RenderTarget *output) {
    Programs *programs = context->programs;
    bool multisampled = post->hdr.desc.samples > 0;
    if (multisampled) render_target_copy(&post->hdr, &post->resolved);
    const RenderTarget *hdr = multisampled ? &post->resolved : &post->hdr;
    draw_bloom(post->bloom, programs, hdr);

    render_target_bind(output);
    texture_bind(&post->bloom[0].colour, UNIT_BLOOM);
    const Shader *shader = programs_use(
        programs, &post_programs[multisampled ? PROGRAM_TONE_MAP : PROGRAM_TONE_MAP_EDGE_FILTER]);
    filter(programs, shader, hdr, output, 1);
}

void post_pass_free(PostPass *post) {
    render_target_free(&post->hdr);
    render_target_free(&post->resolved);
    for (int i = 0; i < BLOOM_LEVELS; i++) render_target_free(&post->bloom[i]);
}
