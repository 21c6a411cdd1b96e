/* The effects' programs, and the order in which they are drawn. */
#include "base/array.h"
#include "render/effects/effects_private.h"

enum {
    PROGRAM_DECAL,
    PROGRAM_SHOCK,
    PROGRAM_COLLAR,
    PROGRAM_BILLBOARD,
    PROGRAM_STREAK,
    PROGRAM_SPLASH,
    PROGRAM_SPRAY,
    PROGRAM_DROP,
    PROGRAM_DEBRIS,
    PROGRAM_COUNT
};

const Program effects_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_DECAL] = {"decal.vert", "decal.frag", &decal_layout},
    [PROGRAM_SHOCK] = {"decal.vert", "decal.frag", &decal_layout, "SHOCK"},
    [PROGRAM_COLLAR] = {"collar.vert", "collar.frag", &collar_layout},
    [PROGRAM_BILLBOARD] = {"billboard.vert", "billboard.frag", &billboard_layout},
    [PROGRAM_STREAK] = {"streak.vert", "streak.frag", &streak_layout},
    [PROGRAM_SPLASH] = {"splash.vert", "splash.frag", &splash_layout, .variants = ALSO_SUBMERGED},
    [PROGRAM_SPRAY] = {"splash.vert", "spray.frag", &splash_layout},
    [PROGRAM_DROP] = {"drop.vert", "drop.frag", &drop_layout, .variants = ALSO_SUBMERGED},
    [PROGRAM_DEBRIS] = {"debris.vert", "debris.frag", &debris_layout,
                        .variants = ALSO_SUBMERGED | ALSO_SHADOW},
};

DrawnParticle particle_at(const ParticlePool *pool, int index, const Frame *frame) {
    DrawnParticle particle = {.look = pool->look[index]};
    float lag = frame_lag(frame);
    for (int axis = 0; axis < 3; axis++) {
        particle.velocity.raw[axis] = pool->velocity[axis][index];
        particle.position.raw[axis] =
            pool->position[axis][index] - lag * pool->velocity[axis][index];
    }
    particle.age = glm_clamp_zo(1 - pool->life[index] - lag * pool->fade[index]);
    particle.seconds = particle.age / pool->fade[index];
    particle.angle = 60 * particle.look.seed + particle.look.spin * particle.age;
    return particle;
}

vec3s tumbling_axis(const DrawnParticle *particle) {
    float seed = particle->look.seed;
    return (vec3s){{sinf(40 * seed), cosf(71 * seed), sinf(113 * seed + 1)}};
}

float pixels_across(const DrawContext *context, vec3s place, float metres) {
    const View *view = &context->frame->view;
    vec3s offset = glms_vec3_sub(place, view->eye);
    /* No view is wider than this, even a diver's. */
    const float widest_cosine = 0.35f;
    if (glms_vec3_dot(offset, view->forward) + 3 * metres < widest_cosine * glms_vec3_norm(offset))
        return 0;
    return metres / (context->scene.pixel_angle * (glms_vec3_norm(offset) + 1e-3f));
}

void effects_pass_update(EffectsPass *effects, const DrawContext *context, vec2s half_view) {
    decals_update(effects, context);
    collars_update(effects, context);
    debris_update(effects, context);
    splashes_update(effects, context);
    drops_update(effects, context);
    billboards_update(effects, context, 4 * half_view.x * half_view.y);
    streaks_update(effects, context, half_view);
}

/* A program that has nothing to draw is not even compiled, which hurries the first frame. */
static const Shader *use_for(const Mesh *mesh, const DrawContext *context, int program) {
    if (mesh->index_count == 0 || mesh->instance_count == 0) return NULL;
    return programs_use(context->programs, &effects_programs[program]);
}

static void draw(const Mesh *mesh, const DrawContext *context, int program) {
    if (use_for(mesh, context, program)) mesh_draw(mesh);
}

void effects_pass_draw_solid(const EffectsPass *effects, const DrawContext *context) {
    bool is_extra = context->is_reflection || context->variant != VARIANT_AIR;
    if (context->quality == QUALITY_LOW && is_extra && !context->from_below) return;
    draw(&effects->splinters, context, PROGRAM_DEBRIS);
    if (!use_for(&effects->debris, context, PROGRAM_DEBRIS)) return;
    int plain = effects->plain_plank_indices;
    if (is_extra || context->quality == QUALITY_LOW)
        mesh_draw_range(&effects->debris, 0, plain);
    else
        mesh_draw_range(&effects->debris, plain, effects->debris.index_count - plain);
}

void effects_pass_draw_decals(const EffectsPass *effects, const DrawContext *context) {
    draw(&effects->decals, context, PROGRAM_DECAL);
    draw(&effects->collars, context, PROGRAM_COLLAR);
    draw(&effects->shocks, context, PROGRAM_SHOCK);
}

static void draw_water(const Mesh *mesh, const DrawContext *context, bool is_sheet, GLenum culled) {
    const Shader *shader = use_for(mesh, context, PROGRAM_SPLASH);
    if (!shader) return;
    shader_set_int(shader, "is_sheet", is_sheet);
    glCullFace(culled);
    mesh_draw(mesh);
}

/* A crown's far wall is seen from inside, and its near wall from outside, so culling sorts them
 * round the jet. Lips and jets are all but opaque, and are left to the depth test. */
static void draw_splashes(const EffectsPass *effects, const DrawContext *context) {
    glEnable(GL_CULL_FACE);
    draw_water(&effects->sheets, context, true, GL_FRONT);
    glDepthMask(GL_TRUE);
    draw_water(&effects->ligaments, context, false, GL_BACK);
    glDepthMask(GL_FALSE);
    draw_water(&effects->sheets, context, true, GL_BACK);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    if (!context->is_reflection) draw(&effects->sprays, context, PROGRAM_SPRAY);
}

static void draw_submerged(const EffectsPass *effects, const DrawContext *context) {
    glEnable(GL_CULL_FACE);
    draw_water(&effects->cavities, context, false, GL_BACK);
    glDisable(GL_CULL_FACE);
    draw(&effects->bubbles, context, PROGRAM_DROP);
}

void effects_pass_draw(const EffectsPass *effects, const DrawContext *context) {
    if (context->variant == VARIANT_SUBMERGED) draw_submerged(effects, context);
    if (context->variant != VARIANT_AIR) return;
    if (!context->is_reflection || context->quality != QUALITY_LOW) draw_splashes(effects, context);
    if (!context->is_reflection) draw(&effects->blobs, context, PROGRAM_DROP);
    draw(&effects->billboards, context, PROGRAM_BILLBOARD);
    draw(&effects->glows, context, PROGRAM_STREAK);
    if (!context->is_reflection) draw(&effects->droplets, context, PROGRAM_STREAK);
}

void effects_pass_free(EffectsPass *effects) {
    Mesh *meshes[] = {&effects->decals,     &effects->shocks,   &effects->collars,
                      &effects->billboards, &effects->debris,   &effects->glows,
                      &effects->droplets,   &effects->sheets,   &effects->ligaments,
                      &effects->sprays,     &effects->cavities, &effects->blobs,
                      &effects->bubbles,    &effects->splinters};
    for (int i = 0; i < ARRAY_COUNT(meshes); i++) mesh_free(meshes[i]);
}
