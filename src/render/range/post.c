#include "render/range/post.h"

/* Bloom is the same size on any screen: its largest level has about this many rows. */
enum { BLOOM_ROWS = 180 };

#define BLOOM_THRESHOLD 1.1f

void post_begin(Post *post, const RenderTarget *canvas, int samples) {
    surface_draw_on(&post->scene, &(SurfaceDesc){canvas->width, canvas->height, LIGHT_FORMAT,
                                                 UNIT_SOURCE, true, samples});
}

static const Surface *resolve(Post *post) {
    int width = post->scene.desc.width, height = post->scene.desc.height;
    surface_draw_on(&post->resolved,
                    &(SurfaceDesc){width, height, LIGHT_FORMAT, .unit = UNIT_SOURCE});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, post->scene.framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return &post->resolved;
}

static void filter(Programs *programs, const Surface *source, const Surface *measure, float reach) {
    texture_bind(UNIT_SOURCE, source->texture);
    glUniform2f(programs_uniform(programs, "reach"), reach / (float)measure->desc.width,
                reach / (float)measure->desc.height);
    programs_fill_viewport(programs);
}

/* Blurs by shrinking, then adds each level back into the one above: a sharp core with a wide skirt.
 */
static void bloom(Post *post, Programs *programs, const Surface *scene,
                  const RenderTarget *canvas) {
    int divisor = 1 + (canvas->height - 1) / BLOOM_ROWS;
    programs_use(programs, PROGRAM_BLOOM_DOWN);
    for (int level = 0; level < BLOOM_LEVELS; level++, divisor *= 2) {
        SurfaceDesc desc = {1 + canvas->width / divisor, 1 + canvas->height / divisor, LIGHT_FORMAT,
                            .unit = UNIT_BLOOM};
        surface_draw_on(&post->bloom[level], &desc);
        glUniform1f(programs_uniform(programs, "threshold"), level ? 0 : BLOOM_THRESHOLD);
        filter(programs, level ? &post->bloom[level - 1] : scene, &post->bloom[level],
               level ? 0.5f : 0.25f);
    }
    programs_use(programs, PROGRAM_BLOOM_UP);
    glEnable(GL_BLEND);
    for (int level = BLOOM_LEVELS - 2; level >= 0; level--) {
        surface_draw_on(&post->bloom[level], &post->bloom[level].desc);
        filter(programs, &post->bloom[level + 1], &post->bloom[level + 1], 0.8f);
    }
    glDisable(GL_BLEND);
}

void post_finish(Post *post, Programs *programs, const RenderTarget *canvas) {
    bool multisampled = post->scene.desc.samples > 0;
    const Surface *scene = multisampled ? resolve(post) : &post->scene;
    bloom(post, programs, scene, canvas);
    render_target_bind(canvas);
    texture_bind(UNIT_SOURCE, scene->texture);
    texture_bind(UNIT_BLOOM, post->bloom[0].texture);
    programs_use(programs, multisampled ? PROGRAM_FINISH : PROGRAM_SMOOTH_FINISH);
    glUniform2f(programs_uniform(programs, "pixel"), 1 / (float)canvas->width,
                1 / (float)canvas->height);
    programs_fill_viewport(programs);
}

void post_free(Post *post) {
    surface_free(&post->scene);
    surface_free(&post->resolved);
    for (int level = 0; level < BLOOM_LEVELS; level++) surface_free(&post->bloom[level]);
}
