/* Post-processing. Above low quality the range is drawn in linear light, and this finishes it.
 *
 * Floating-point texels are dear to filter, so the light is tone mapped first, and all that takes
 * many taps works on eight bits a channel. */
#include "render/post.h"
#include "gfx/driver.h"

enum {
    PROGRAM_BLOOM_BRIGHT,
    PROGRAM_BLOOM_SHRINK,
    PROGRAM_BLOOM_SPREAD,
    PROGRAM_OCCLUSION,
    PROGRAM_MERGE,
    PROGRAM_TONE_MAP,
    PROGRAM_DEPTH_OF_FIELD,
    PROGRAM_SMOOTH,
    PROGRAM_COMPOSITE,
    PROGRAM_COUNT
};

const Program post_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_BLOOM_BRIGHT] = {"post.vert", "bloom.frag", .define = "BRIGHT", .block = BLOCK_NONE},
    [PROGRAM_BLOOM_SHRINK] = {"post.vert", "bloom.frag", .block = BLOCK_NONE},
    [PROGRAM_BLOOM_SPREAD] = {"post.vert", "bloom.frag", .define = "SPREAD", .block = BLOCK_NONE},
    [PROGRAM_OCCLUSION] = {"post.vert", "occlusion.frag", .block = BLOCK_NONE},
    [PROGRAM_MERGE] = {"post.vert", "occlusion.frag", .define = "MERGE", .block = BLOCK_NONE},
    [PROGRAM_TONE_MAP] = {"post.vert", "tone_map.frag", .block = BLOCK_NONE},
    [PROGRAM_DEPTH_OF_FIELD] = {"post.vert", "depth_of_field.frag", .block = BLOCK_NONE},
    [PROGRAM_SMOOTH] = {"post.vert", "depth_of_field.frag", .define = "SMOOTH",
                        .block = BLOCK_NONE},
    [PROGRAM_COMPOSITE] = {"post.vert", "composite.frag", .block = BLOCK_NONE},
};

static const struct {
    int bloom_rows;    /* of its largest level, about; so it is the same size on any screen */
    int blur_divisor;  /* the blurred picture has this many times fewer pixels each way */
    float widest_blur; /* a radius, as a share of the view's shorter side */
} sizes[QUALITY_COUNT] = {[QUALITY_MEDIUM] = {120, 3, 0.0065f}, [QUALITY_HIGH] = {180, 2, 0.0085f}};

void post_pass_begin(PostPass *post, const DrawContext *context, const RenderTarget *output) {
    TextureFormat format = light_format(context->programs->options);
    /* A driver may have no multisampling, and then the edge filter takes its place. */
    int samples = driver_samples(context->quality == QUALITY_HIGH ? 4 : 2, format);
    render_target_begin(&post->hdr, &(RenderTargetDesc){output->width, output->height, format,
                                                        DEPTH_TEXTURE, samples});
}

/* Alpha then holds how much of what is opaque still shows, which tone_map.frag reads. */
void post_pass_keep_in_focus(const DrawContext *context, bool on) {
    bool is_view = context->quality != QUALITY_LOW && !context->is_reflection &&
                   (context->variant == VARIANT_AIR || context->from_below);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, on && is_view ? GL_ZERO : GL_ONE,
                        GL_ONE_MINUS_SRC_ALPHA);
}

static void begin_picture(RenderTarget *target, const RenderTarget *like, int divisor) {
    render_target_begin(target, &(RenderTargetDesc){1 + (like->width - 1) / divisor,
                                                    1 + (like->height - 1) / divisor,
                                                    .format = FORMAT_RGBA8});
}

/* Runs a program over `source`, with taps that are `texels` of it apart. */
static void filter(Programs *programs, int program, const Texture *source, float texels) {
    const Shader *shader = programs_use(programs, &post_programs[program]);
    texture_bind(source, UNIT_SOURCE);
    shader_set_vec2(shader, "texel",
                    (vec2s){{texels / (float)source->width, texels / (float)source->height}});
    mesh_draw_fullscreen(&programs->fullscreen);
}

/* Blurs by shrinking, then mixes each level into the one above: a sharp core with a wide skirt. */
static void draw_bloom(PostPass *post, Programs *programs, const RenderTarget *hdr, int rows) {
    int divisor = 1 + (hdr->height - 1) / rows;
    begin_picture(&post->shrunk[0], hdr, divisor);
    filter(programs, PROGRAM_BLOOM_BRIGHT, &hdr->colour, (float)divisor / 4);
    for (int i = 1; i < BLOOM_LEVELS; i++) {
        begin_picture(&post->shrunk[i], &post->shrunk[i - 1], 2);
        filter(programs, PROGRAM_BLOOM_SHRINK, &post->shrunk[i - 1].colour, 1);
    }
    const RenderTarget *smaller = &post->shrunk[BLOOM_LEVELS - 1];
    for (int i = BLOOM_LEVELS - 2; i >= 0; smaller = &post->spread[i--]) {
        begin_picture(&post->spread[i], &post->shrunk[i], 1);
        texture_bind(&post->shrunk[i].colour, UNIT_BLOOM);
        filter(programs, PROGRAM_BLOOM_SPREAD, &smaller->colour, 0.8f);
    }
}

/* What the depth buffer holds for a point so many metres ahead. */
static float depth_at(const DrawContext *context, float metres) {
    const View *view = &context->frame->view;
    vec4s point = glms_vec4(glms_vec3_muladds(view->forward, metres, view->eye), 1);
    vec4s clip = glms_mat4_mulv(context->scene.view_projection, point);
    return 0.5f + 0.5f * clip.z / clip.w;
}

/* A scale and an offset that take the depth buffer from 0 at one distance to 1 at another. Like
 * a lens's blur, depth is linear in the reciprocal of distance. */
static vec2s depth_line(const DrawContext *context, float zero_at, float one_at) {
    float from = depth_at(context, zero_at), scale = 1 / (depth_at(context, one_at) - from);
    return (vec2s){{scale, -from * scale}};
}

/* Unlike a real lens's, the focus is a deep band, which from the usual places holds the whole pond.
 * The nearer the subject, the more the distance melts, as it does behind a model. */
static void set_lens(const Shader *shader, const DrawContext *context) {
    float focus = context->frame->view.focus;
    bool is_on = focus > 0 && context->frame->view_mode == VIEW_NORMAL;
    focus = fmaxf(focus, 0.3f);
    float farthest = glm_clamp(0.1f + 1.8f / focus, 0, 1), band_end = 1.6f * focus + 0.5f;
    /* An eye that looks up is looking at the sky. */
    if (!context->from_below)
        farthest *= 1 - glm_smoothstep(0.15f, 0.45f, context->frame->view.forward.y);
    float band_start = fminf(0.4f * focus, 2.6f);
    vec2s beyond = glms_vec2_scale(depth_line(context, band_end, 5 * band_end), farthest);
    vec2s before = depth_line(context, band_start, 0.4f * band_start);
    vec4s lines = {{beyond.x, beyond.y, before.x, before.y}};
    lines = glms_vec4_scale(lines, is_on);
    shader_set_vec4s(shader, "lines", &lines, 1);
    shader_set_float(shader, "lens_limit", farthest);
    shader_set_float(shader, "night", context->scene.night);
}

/* It replaces the bloom that is bound with a copy that has the occlusion in its alpha. */
static void add_occlusion(PostPass *post, const DrawContext *context, const RenderTarget *hdr) {
    Programs *programs = context->programs;
    vec2s nearness = depth_line(context, 2, 1); /* 0 at 2 m, where it should be a half */
    vec2s size = glms_vec2_scale((vec2s){{(float)hdr->width, (float)hdr->height}},
                                 context->scene.pixel_angle);
    begin_picture(&post->occlusion, hdr, 2);
    shader_set_vec4s(programs_use(programs, &post_programs[PROGRAM_OCCLUSION]), "lines",
                     &(vec4s){{nearness.x / 2, (nearness.y + 1) / 2, size.x, size.y}}, 1);
    filter(programs, PROGRAM_OCCLUSION, &hdr->depth, 1);
    begin_picture(&post->merged, hdr, 2);
    filter(programs, PROGRAM_MERGE, &post->occlusion.colour, 0.5f);
    texture_bind(&post->merged.colour, UNIT_BLOOM);
}

void post_pass_draw(PostPass *post, const DrawContext *context, const RenderTarget *output) {
    Programs *programs = context->programs;
    bool multisampled = post->hdr.desc.samples > 0;
    if (multisampled) render_target_copy(&post->hdr, &post->resolved);
    const RenderTarget *hdr = multisampled ? &post->resolved : &post->hdr;
    draw_bloom(post, programs, hdr, sizes[context->quality].bloom_rows);

    texture_bind(&post->spread[0].colour, UNIT_BLOOM);
    /* From below, the surface would take dark haloes from the fish in front of it. */
    if (context->quality == QUALITY_HIGH && !context->from_below) add_occlusion(post, context, hdr);

    begin_picture(&post->sharp, hdr, 1);
    texture_bind(&hdr->depth, UNIT_SCENE_DEPTH);
    set_lens(programs_use(programs, &post_programs[PROGRAM_TONE_MAP]), context);
    filter(programs, PROGRAM_TONE_MAP, &hdr->colour, 1);

    begin_picture(&post->blurred, hdr, sizes[context->quality].blur_divisor);
    float side = fminf((float)hdr->width, (float)hdr->height);
    filter(programs, PROGRAM_DEPTH_OF_FIELD, &post->sharp.colour,
           sizes[context->quality].widest_blur * side);

    texture_bind(&post->blurred.colour, UNIT_BLOOM);
    if (context->quality == QUALITY_HIGH) {
        begin_picture(&post->smoothed, &post->blurred, 1);
        filter(programs, PROGRAM_SMOOTH, &post->blurred.colour, 0.7f);
        texture_bind(&post->smoothed.colour, UNIT_BLOOM);
    }

    render_target_bind(output);
    filter(programs, PROGRAM_COMPOSITE, &post->sharp.colour, 1);
}

void post_pass_free(PostPass *post) {
    render_target_free(&post->hdr);
    render_target_free(&post->resolved);
    for (int i = 0; i < BLOOM_LEVELS; i++) render_target_free(&post->shrunk[i]);
    for (int i = 0; i < BLOOM_LEVELS - 1; i++) render_target_free(&post->spread[i]);
    render_target_free(&post->occlusion);
    render_target_free(&post->merged);
    render_target_free(&post->sharp);
    render_target_free(&post->blurred);
    render_target_free(&post->smoothed);
}
