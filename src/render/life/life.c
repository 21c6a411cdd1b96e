/* Which of the creatures each camera sees, and in how much detail. */
#include "render/life/life.h"

#include <string.h>

static const VertexLayout koi_layout = {
    sizeof(MorphVertex),
    sizeof(KoiInstance),
    {MORPH_ATTRIBUTES, PER_INSTANCE(KoiInstance, centre), PER_INSTANCE(KoiInstance, forward),
     PER_INSTANCE(KoiInstance, swim), PER_INSTANCE(KoiInstance, open),
     PER_INSTANCE(KoiInstance, looks)}};

static const VertexLayout duck_layout = {sizeof(MorphVertex), .attributes = {MORPH_ATTRIBUTES}};

static const VertexLayout lily_layout = {
    sizeof(MorphVertex),
    sizeof(LilyInstance),
    {MORPH_ATTRIBUTES, PER_INSTANCE(LilyInstance, centre), PER_INSTANCE(LilyInstance, root),
     PER_INSTANCE(LilyInstance, facing), PER_INSTANCE(LilyInstance, slope),
     PER_INSTANCE(LilyInstance, radius), PER_INSTANCE(LilyInstance, seed),
     PER_INSTANCE(LilyInstance, shut)}};

static const VertexLayout dragonfly_layout = {
    sizeof(MorphVertex),
    sizeof(DragonflyInstance),
    {MORPH_ATTRIBUTES, PER_INSTANCE(DragonflyInstance, centre),
     PER_INSTANCE(DragonflyInstance, forward), PER_INSTANCE(DragonflyInstance, length),
     PER_INSTANCE(DragonflyInstance, seed), PER_INSTANCE(DragonflyInstance, wingbeat)}};

static const VertexLayout firefly_layout = {
    .instance_size = sizeof(FireflyInstance),
    .attributes = {PER_INSTANCE(FireflyInstance, centre), PER_INSTANCE(FireflyInstance, glow)}};

enum {
    PROGRAM_KOI,
    PROGRAM_PICTURE_KOI,
    PROGRAM_DUCK,
    PROGRAM_LILY,
    PROGRAM_DRAGONFLY,
    PROGRAM_FIREFLY,
    PROGRAM_COUNT
};

const Program life_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_KOI] = {"koi.vert", "koi.frag", &koi_layout, .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_PICTURE_KOI] = {"koi.vert", "koi.frag", &koi_layout, .define = "OVER_PICTURE"},
    [PROGRAM_DUCK] = {"duck.vert", "duck.frag", &duck_layout,
                      .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_LILY] = {"lily.vert", "lily.frag", &lily_layout,
                      .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_DRAGONFLY] = {"dragonfly.vert", "dragonfly.frag", &dragonfly_layout},
    [PROGRAM_FIREFLY] = {"firefly.vert", "firefly.frag", &firefly_layout},
};

/* Its size in pixels, above which a creature takes each finer mesh. */
#define MEDIUM_PIXELS 42.0f
#define FINE_PIXELS 150.0f
#define REFLECTED_PIXELS 5.0f /* below this a duck has no reflection */
#define FIN_PIXELS 22.0f      /* below this a koi has none */
static const float detail_scales[QUALITY_COUNT] = {0.32f, 0.75f, 1.05f};
#define LOW_REFRACTION_SCALE 0.7f /* that picture has few pixels */
/* A koi whose mouth or back is nearer the surface than this may break it. */
#define BREAKS_SURFACE 0.035f

static void update_koi(LifePass *pass, const DrawContext *context) {
    const Life *life = &context->world->life;
    for (int i = 0; i < life->koi_count; i++)
        pass->koi[i] = koi_instance(&life->koi[i], context->frame->alpha);
}

void life_pass_update(LifePass *pass, const DrawContext *context) {
    const Life *life = &context->world->life;
    float alpha = context->frame->alpha;
    update_koi(pass, context);
    for (int i = 0; i < life->koi_count; i++)
        koi_keep_clear_of(&pass->koi[i], context->frame->view.eye);
    for (int i = 0; i < life->duck_count; i++)
        pass->ducks[i] = duck_instance(&life->ducks[i], alpha);
    pass->pad_count = 0;
    for (int i = 0, last = life->lily_count; i < life->lily_count; i++)
        pass->lilies[life->lilies[i].kind == LILY_PAD ? pass->pad_count++ : --last] =
            lily_instance(&life->lilies[i], alpha);
    pass->dragonfly_count = dragonflies_at(context, pass->dragonflies);
    FireflyInstance fireflies[FIREFLY_COUNT];
    pass->firefly_count = fireflies_at(context, fireflies);
    if (pass->firefly_count > 0)
        mesh_upload_quads(&pass->firefly_quads, &firefly_layout, fireflies, pass->firefly_count);
}

/* --- Meshes and their instances */

static Mesh *mesh_of(LifePass *pass, LifeModel model, Lod detail, const VertexLayout *layout) {
    static void (*const makers[LIFE_MODEL_COUNT])(Tessellator *) = {
        [MODEL_KOI_BODY] = koi_add_body,   [MODEL_KOI_FINS] = koi_add_fins,
        [MODEL_LILY_PAD] = lily_add_pad,   [MODEL_LILY_FLOWER] = lily_add_flower,
        [MODEL_LILY_STEM] = lily_add_stem, [MODEL_DRAGONFLY] = dragonfly_add};
    Mesh *mesh = &pass->meshes[model][detail];
    if (mesh->array) return mesh;
    pass->tessellator.detail = detail;
    if (makers[model])
        makers[model](&pass->tessellator);
    else if (model < MODEL_DUCK_FEATHERS)
        duck_add_body(&pass->tessellator, (DuckKind)(model - MODEL_DUCK_BODY));
    else
        duck_add_feathers(&pass->tessellator, (DuckKind)(model - MODEL_DUCK_FEATHERS));
    tessellator_upload(&pass->tessellator, mesh, layout);
    return mesh;
}

#define UNSEEN LOD_COUNT

/* For something `size` long, that may be left out when it is under `least_pixels`. */
static Lod detail_of(const DrawContext *context, vec3s centre, float size, float least_pixels) {
    if (!sphere_in_view(context, centre, size)) return UNSEEN;
    if (context->variant == VARIANT_SHADOW) return LOD_COARSE;
    float pixels = projected_size(context, centre, size) * detail_scales[context->quality];
    if (context->is_refracted && context->quality == QUALITY_LOW) pixels *= LOW_REFRACTION_SCALE;
    if (pixels < least_pixels) return UNSEEN;
    return pixels > FINE_PIXELS ? LOD_FINE : pixels > MEDIUM_PIXELS ? LOD_MEDIUM : LOD_COARSE;
}

typedef struct {
    const Program *program;
    LifeModel model;
    const void *instances;
    int count;
    Lod details[LILY_CAPACITY];
} Batch;

/* One draw for each level of detail. */
static void draw_batch(LifePass *pass, const DrawContext *context, const Batch *batch) {
    const VertexLayout *layout = batch->program->layout;
    size_t size = (size_t)layout->instance_size;
    unsigned char chosen[sizeof pass->lilies];
    for (int detail = LOD_FINE; detail >= LOD_COARSE; detail--) {
        size_t count = 0;
        for (int i = 0; i < batch->count; i++)
            if (batch->details[i] == (Lod)detail)
                memcpy(chosen + size * count++, (const char *)batch->instances + size * (size_t)i,
                       size);
        if (count == 0) continue;
        Mesh *mesh = mesh_of(pass, batch->model, (Lod)detail, layout);
        mesh_upload_instances(mesh, layout, chosen, (int)count);
        programs_use(context->programs, batch->program);
        mesh_draw(mesh);
    }
}

/* --- Each kind of creature */

static void draw_koi(LifePass *pass, const DrawContext *context, LifeModel model) {
    const Life *life = &context->world->life;
    bool in_air = context->variant == VARIANT_AIR;
    if (in_air && (context->is_reflection || context->from_below || model == MODEL_KOI_FINS))
        return;
    float least_pixels = in_air ? MEDIUM_PIXELS : model == MODEL_KOI_FINS ? FIN_PIXELS : 2;
    Batch batch = {&life_programs[PROGRAM_KOI], model, pass->koi, .count = life->koi_count};
    for (int i = 0; i < batch.count; i++) {
        const Koi *koi = &life->koi[i];
        bool is_hidden =
            in_air && koi_mouth(koi).y <
                          swell_height(context->world->swell, koi->pose.position) - BREAKS_SURFACE;
        batch.details[i] =
            is_hidden ? UNSEEN : detail_of(context, pass->koi[i].centre, koi->length, least_pixels);
    }
    draw_batch(pass, context, &batch);
}

/* Wings are all above the water, but a duckling's down covers its belly too. */
static bool shows_feathers(const DrawContext *context, DuckKind kind, Lod detail, float wings) {
    bool in_air = context->variant != VARIANT_SUBMERGED;
    if (kind != DUCK_DUCKLING) return in_air && (detail > LOD_COARSE || wings > 0.1f);
    if (context->quality == QUALITY_LOW) return in_air && detail == LOD_FINE;
    return detail > LOD_COARSE && (in_air ? !context->is_reflection : context->from_below);
}

static void draw_ducks(LifePass *pass, const DrawContext *context) {
    const Life *life = &context->world->life;
    /* From above, little shows of what is under them. */
    bool only_feet = context->is_refracted;
    for (int i = 0; i < life->duck_count; i++) {
        const Duck *duck = &life->ducks[i];
        const DuckInstance *instance = &pass->ducks[i];
        float least_pixels = only_feet                ? MEDIUM_PIXELS
                             : context->is_reflection ? REFLECTED_PIXELS
                                                      : 0;
        Lod detail = detail_of(context, instance->centre, duck->length, least_pixels);
        if (detail == UNSEEN) continue;
        const Shader *shader = programs_use(context->programs, &life_programs[PROGRAM_DUCK]);
        shader_set_vec4s(shader, "bones", instance->bones[0], 3 * BONE_COUNT);
        shader_set_int(shader, "kind", (int)duck->kind);
        shader_set_float(shader, "seed", duck->seed);
        shader_set_float(shader, "wings", instance->posture.wings);
        shader_set_float(shader, "eyelids", instance->posture.eyelids);
        if (shows_feathers(context, duck->kind, detail, instance->posture.wings)) {
            glDisable(GL_CULL_FACE);
            mesh_draw(mesh_of(pass, MODEL_DUCK_FEATHERS + duck->kind, detail, &duck_layout));
            glEnable(GL_CULL_FACE);
        }
        mesh_draw(mesh_of(pass, MODEL_DUCK_BODY + duck->kind, only_feet ? LOD_MEDIUM : detail,
                          &duck_layout));
    }
}

static void draw_lily_part(LifePass *pass, const DrawContext *context, LifeModel model, int first,
                           int end) {
    Batch batch = {&life_programs[PROGRAM_LILY], model, pass->lilies + first, .count = end - first};
    for (int i = first; i < end; i++) {
        const LilyInstance *lily = &pass->lilies[i];
        batch.details[i - first] =
            model == MODEL_LILY_STEM
                ? detail_of(context, glms_vec3_center(lily->centre, lily->root), 0.5f,
                            context->from_below ? 10 : MEDIUM_PIXELS)
                : detail_of(context, lily->centre, 2.4f * lily->radius, 2);
    }
    draw_batch(pass, context, &batch);
}

static void draw_lilies(LifePass *pass, const DrawContext *context) {
    int count = context->world->life.lily_count;
    bool submerged = context->variant == VARIANT_SUBMERGED;
    if (submerged) draw_lily_part(pass, context, MODEL_LILY_STEM, 0, count);
    if (context->is_refracted) return;
    if (context->is_reflection && context->quality == QUALITY_LOW) return;
    glDisable(GL_CULL_FACE);
    draw_lily_part(pass, context, MODEL_LILY_FLOWER, pass->pad_count, count);
    /* A pad would hide its own reflection. */
    if (submerged || !context->is_reflection)
        draw_lily_part(pass, context, MODEL_LILY_PAD, 0, pass->pad_count);
    glEnable(GL_CULL_FACE);
}

static void draw_insects(LifePass *pass, const DrawContext *context) {
    Batch batch = {&life_programs[PROGRAM_DRAGONFLY], MODEL_DRAGONFLY, pass->dragonflies,
                   .count = pass->dragonfly_count};
    for (int i = 0; i < batch.count; i++)
        batch.details[i] =
            detail_of(context, pass->dragonflies[i].centre, 2 * pass->dragonflies[i].length, 20);
    draw_batch(pass, context, &batch);
    if (pass->firefly_count == 0) return;
    programs_use(context->programs, &life_programs[PROGRAM_FIREFLY]);
    mesh_draw(&pass->firefly_quads);
}

void life_pass_draw(LifePass *pass, const DrawContext *context) {
    draw_ducks(pass, context);
    draw_lilies(pass, context);
    draw_koi(pass, context, MODEL_KOI_BODY);
    if (context->variant != VARIANT_SHADOW) return;
    glDisable(GL_CULL_FACE);
    draw_koi(pass, context, MODEL_KOI_FINS);
    glEnable(GL_CULL_FACE);
}

void life_pass_draw_blended(LifePass *pass, const DrawContext *context) {
    if (context->variant == VARIANT_AIR)
        draw_insects(pass, context);
    else
        draw_koi(pass, context, MODEL_KOI_FINS);
}

/* --- Over the picture */

void life_pass_draw_over_picture(LifePass *pass, const DrawContext *context) {
    const World *world = context->world;
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    vec2s share = water_share_in_view(world->ripples, (float)viewport[2] / (float)viewport[3]);
    vec2s half = glms_vec2_scale(glms_vec2_mul(world->habitat.size, share), 0.5f);
    SceneUniforms scene = {
        .view_projection =
            glms_mat4_mul(glms_ortho(-half.x, half.x, -half.y, half.y, -1, 2),
                          glms_look(GLMS_VEC3_ZERO, (vec3s){{0, -1, 0}}, (vec3s){{0, 0, -1}}))};
    uniform_block_upload(&pass->picture_uniforms, &scene, sizeof scene);
    update_koi(pass, context);
    Batch batch = {&life_programs[PROGRAM_PICTURE_KOI], MODEL_KOI_BODY, pass->koi,
                   .count = world->life.koi_count};
    for (int i = 0; i < batch.count; i++)
        batch.details[i] = context->quality == QUALITY_LOW ? LOD_MEDIUM : LOD_FINE;

    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glFrontFace(GL_CCW);
    glEnable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    const Shader *shader = programs_use(context->programs, batch.program);
    shader_set_int(shader, "is_shadow", true);
    draw_batch(pass, context, &batch);
    shader_set_int(shader, "is_shadow", false);
    glEnable(GL_DEPTH_TEST);
    draw_batch(pass, context, &batch);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    batch.model = MODEL_KOI_FINS;
    draw_batch(pass, context, &batch);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
}

void life_pass_free(LifePass *pass) {
    for (int model = 0; model < LIFE_MODEL_COUNT; model++)
        for (int detail = 0; detail < LOD_COUNT; detail++) mesh_free(&pass->meshes[model][detail]);
    mesh_free(&pass->firefly_quads);
    glDeleteBuffers(1, &pass->picture_uniforms);
}
