#include "render/range/shade_map.h"

#include "render/range/shapes.h"

/* Shadows follow the sun in steps, of under a texel for all but the trees'. The steps are fixed, so
 * that a frame never depends on those before it. */
#define SUN_STEP 0.004f

enum { BUSH_CELL = 3 };

/* For caster.vert, heights are from the ground and alpha is how dark the shadow is. */
static void add_card(Builder *builder, vec3s foot, float size, float cell, float darkness) {
    foot.y = 0;
    builder_add_sprite(
        builder, &(Sprite){.position = foot, .size = size, .style = cell, .colour.w = darkness});
}

static void add_block(Builder *builder, vec3s site, float height, vec3s half_size, float rounding) {
    shapes_add_box(builder, (vec3s){{site.x, height, site.z}}, half_size, rounding,
                   glms_vec3_zero());
}

void shade_map_build(ShadeMap *shade, Builder *builder, const Terrain *terrain,
                     const Scenery *scenery, const Planting *planting) {
    const Prop *end = scenery->props + scenery->count;
    builder_clear(builder);
    for (const Sprite *tree = planting->trees; tree < planting->trees + planting->tree_count;
         tree++)
        add_card(builder, tree->position, tree->size, tree->style, 0.9f);
    for (const Prop *prop = scenery->props; prop < end; prop++)
        if (prop->kind == PROP_REEDS)
            add_card(builder, prop->foot, 0.7f * prop->height, BUSH_CELL, 0.5f);
    for (const Prop *prop = scenery->props; prop < end; prop++) {
        vec3s half_size = {{0.8f * prop->radius, 0.6f * prop->height, 0.8f * prop->radius}};
        if (prop->kind == PROP_STONE)
            add_block(builder, prop->foot, 0.35f * prop->height, half_size, 0.75f * prop->radius);
    }
    const Level *level = &terrain->level;
    for (int i = 0; i < level->target_count; i++)
        add_block(builder, level->targets[i], TARGET_SIZE / 2, glms_vec3_broadcast(TARGET_SIZE / 2),
                  0);
    add_block(builder, level->launcher, 0.04f, (vec3s){{0.45f, 0.045f, 0.43f}}, 0);
    add_block(builder, level->launcher, 0.45f, (vec3s){{0.14f, 0.36f, 0.16f}}, 0.05f);
    mesh_upload(&shade->casters, builder);
    shade->sun = glms_vec3_zero();
}

void shade_map_free(ShadeMap *shade) {
    mesh_free(&shade->casters);
    surface_free(&shade->outlines);
    surface_free(&shade->map);
}

void shade_map_update(ShadeMap *shade, Programs *programs, vec3s sun, int size) {
    for (int axis = 0; axis < 3; axis++)
        sun.raw[axis] = roundf(sun.raw[axis] / SUN_STEP) * SUN_STEP;
    if (glms_vec3_eqv(sun, shade->sun)) return;
    shade->sun = sun;

    surface_draw_on(&shade->outlines,
                    &(SurfaceDesc){size, size, .format = GL_RG8, .unit = UNIT_SOURCE});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    programs_use(programs, PROGRAM_CASTER);
    glUniform3fv(programs_uniform(programs, "sun"), 1, sun.raw);
    glBindVertexArray(shade->casters.array);
    glDrawElementsInstanced(GL_TRIANGLES, shade->casters.index_count, GL_UNSIGNED_SHORT, NULL, 2);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);

    surface_draw_on(&shade->map,
                    &(SurfaceDesc){size, size, .format = GL_RGBA8, .unit = UNIT_SHADE});
    texture_bind(UNIT_SOURCE, shade->outlines.texture);
    programs_use(programs, PROGRAM_SHADE);
    programs_fill_viewport(programs);
}
