/* Props stand still, so their shadows are drawn into a map, seen from above, only when the sun has
 * moved or a target has changed size. It holds planar projected shadows, not depths: only the
 * ground receives them. */
#include "render/light/shadow_map.h"

/* Shadows follow the sun in steps, of under a texel for all but the trees'. The steps are fixed, so
 * that a frame never depends on those before it. */
#define SUN_STEP 0.004f

#define TREE_DARKNESS 0.9f
#define REED_DARKNESS 0.5f

enum { BUSH_CELL = 3 }; /* of plants.jpg */

static const VertexLayout shadow_caster_layout = {
    sizeof(Vertex), .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, uv),
                                   PER_VERTEX(Vertex, card_size), PER_VERTEX(Vertex, atlas_cell),
                                   PER_VERTEX(Vertex, darkness)}};

static const int map_sizes[QUALITY_COUNT] = {512, 1024, 1024};

enum { PROGRAM_SHADOW_CASTER, PROGRAM_SHADOW_BLUR, PROGRAM_COUNT };

const Program shadow_map_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_SHADOW_CASTER] = {"shadow_caster.vert", "shadow_caster.frag", &shadow_caster_layout,
                               .block = BLOCK_NONE},
    [PROGRAM_SHADOW_BLUR] = {"fullscreen.vert", "shadow_blur.frag", .block = BLOCK_NONE},
};

static Vertex card_corner(const void *card, int column, int row) {
    Vertex corner = *(const Vertex *)card;
    corner.uv = (vec2s){{column ? 1 : -1, row ? 1 : -1}};
    return corner;
}

/* A caster's heights are from the ground. */
static void add_card(MeshBuilder *builder, vec3s foot, float size, float cell, float darkness) {
    Vertex card = {.position = {{foot.x, 0, foot.z}},
                   .card_size = size,
                   .atlas_cell = cell,
                   .darkness = darkness};
    builder_add_patch(builder, &(Patch){1, 1, false, card_corner, &card});
}

static void add_solid(MeshBuilder *builder, vec3s site, float height, vec3s half_size,
                      float rounding) {
    int first = builder->vertex_count;
    builder_add_rounded_box(builder, (vec3s){{site.x, height, site.z}}, half_size, rounding,
                            glms_vec3_zero());
    for (int i = first; i < builder->vertex_count; i++)
        builder->vertices[i] = (Vertex){builder->vertices[i].position, .darkness = 1};
}

void shadow_map_pass_build(ShadowMapPass *shadows, const FoliagePass *foliage,
                           const DrawContext *context) {
    MeshBuilder *builder = context->builder;
    const Scenery *scenery = &context->world->scenery;
    const Level *level = &context->world->terrain.level;
    for (const Plant *tree = foliage->trees; tree < foliage->trees + foliage->tree_count; tree++)
        add_card(builder, tree->foot, tree->size, tree->atlas_cell, TREE_DARKNESS);
    add_solid(builder, level->launcher, 0.04f, (vec3s){{0.45f, 0.045f, 0.43f}}, 0);
    add_solid(builder, level->launcher, 0.45f, (vec3s){{0.14f, 0.36f, 0.16f}}, 0.05f);
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++) {
        vec3s half_size = {{0.8f * prop->radius, 0.6f * prop->height, 0.8f * prop->radius}};
        if (prop->kind == PROP_REEDS)
            add_card(builder, prop->foot, 0.7f * prop->height, BUSH_CELL, REED_DARKNESS);
        if (prop->kind == PROP_STONE)
            add_solid(builder, prop->foot, 0.35f * prop->height, half_size, 0.75f * prop->radius);
    }
    builder_upload(builder, &shadows->casters, &shadow_caster_layout);
    shadows->casters.instance_count = 2; /* one for the sun, and one for the sky */
    shadows->sun = glms_vec3_zero();
}

/* True if a target has burst or grown since the map was drawn. */
static bool follow_targets(ShadowMapPass *shadows, const World *world) {
    bool changed = false;
    for (int i = 0; i < world->terrain.level.target_count; i++) {
        changed |= shadows->standing[i] != world->bodies.targets[i].standing;
        shadows->standing[i] = world->bodies.targets[i].standing;
    }
    return changed;
}

static void build_targets(ShadowMapPass *shadows, MeshBuilder *builder, const Level *level) {
    for (int i = 0; i < level->target_count; i++) {
        float half = shadows->standing[i] * TARGET_SIZE / 2;
        if (half > 0) add_solid(builder, level->targets[i], half, glms_vec3_broadcast(half), 0);
    }
    builder_upload(builder, &shadows->targets, &shadow_caster_layout);
    shadows->targets.instance_count = shadows->casters.instance_count;
}

void shadow_map_pass_update(ShadowMapPass *shadows, DrawContext *context, ShadowCasters casters) {
    (void)casters;
    vec3s sun = context->scene.sun_direction;
    for (int axis = 0; axis < 3; axis++)
        sun.raw[axis] = roundf(sun.raw[axis] / SUN_STEP) * SUN_STEP;
    if (!follow_targets(shadows, context->world) && glms_vec3_eqv(sun, shadows->sun)) return;
    shadows->sun = sun;
    build_targets(shadows, context->builder, &context->world->terrain.level);

    int size = map_sizes[context->quality];
    render_target_begin(&shadows->outlines, &(RenderTargetDesc){size, size, .format = FORMAT_RG8});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    const Shader *shader =
        programs_use(context->programs, &shadow_map_programs[PROGRAM_SHADOW_CASTER]);
    shader_set_vec3(shader, "shadow_sun", sun);
    mesh_draw(&shadows->casters);
    mesh_draw(&shadows->targets);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);

    render_target_begin(&shadows->map, &(RenderTargetDesc){size, size, .format = FORMAT_RGBA8});
    texture_bind(&shadows->outlines.colour, UNIT_SOURCE);
    programs_use(context->programs, &shadow_map_programs[PROGRAM_SHADOW_BLUR]);
    mesh_draw_fullscreen(&context->programs->fullscreen);
    texture_bind(&shadows->map.colour, UNIT_SHADOW_MAP);
}

void shadow_map_pass_free(ShadowMapPass *shadows) {
    mesh_free(&shadows->casters);
    mesh_free(&shadows->targets);
    render_target_free(&shadows->outlines);
    render_target_free(&shadows->map);
}
