/* The pond's surface. Its mesh is flat unless a splash has raised a swell; ripples are all in the
 * normal map, and the optics in water.frag. */
#include "render/passes.h"

enum { DEPTH_CELLS = 160, FLAT_SECTORS = 12 };

/* A swell with less energy than this, in square metres a cell, lifts the water by millimetres. */
#define FAINTEST_SWELL 2e-6

bool normal_map_upload(NormalMap *map, const Frame *frame) {
    const World *world = frame->world;
    const Ripple *swell = world->settings.scene == SCENE_RANGE ? world->swell : NULL;
    RippleTexels packed;
    if (!map->packer) ripple_normal_map_create(&map->packer);
    if (ripple_normal_map_update(map->packer, world->ripples, swell, frame->alpha * TICK_SECONDS,
                                 &packed) != RIPPLE_OK)
        return false;
    if (map->texture.width != packed.width || map->texture.height != packed.length)
        texture_create(&map->texture,
                       &(TextureDesc){packed.width, packed.length, .format = FORMAT_RGB10_A2},
                       NULL);
    texture_update(&map->texture, 0, packed.length, packed.texels, packed.stride);
    texture_bind(&map->texture, UNIT_NORMAL_MAP);
    return true;
}

void normal_map_free(NormalMap *map) {
    ripple_normal_map_destroy(map->packer);
    texture_free(&map->texture);
}

/* Its sides clear the farthest water, and its corners are hidden under the land. */
static Vertex flat_vertex(const void *terrain, int column, int row) {
    float corner = ((const Terrain *)terrain)->water_reach / cosf(GLM_PIf / FLAT_SECTORS);
    float angle = 2 * GLM_PIf * (float)column / FLAT_SECTORS, radius = corner * (float)row;
    return (Vertex){.position = {{radius * cosf(angle), 0, radius * sinf(angle)}}};
}

static Vertex displaced_vertex(const void *shape, int column, int row) {
    float squares = (float)*(const int *)shape;
    return (Vertex){.position = {{POND_SIZE * ((float)column / squares - 0.5f), 0,
                                  POND_SIZE * (0.5f - (float)row / squares)}}};
}

static void build_depth_texture(Texture *texture, const Terrain *terrain) {
    texture_create(texture, &(TextureDesc){DEPTH_CELLS, DEPTH_CELLS, .format = FORMAT_R16F}, NULL);
    for (int row = 0; row < DEPTH_CELLS; row++) {
        float depths[DEPTH_CELLS], z = POND_SIZE * (((float)row + 0.5f) / DEPTH_CELLS - 0.5f);
        for (int column = 0; column < DEPTH_CELLS; column++)
            depths[column] = -terrain_height(
                terrain, POND_SIZE * (((float)column + 0.5f) / DEPTH_CELLS - 0.5f), z);
        texture_update(texture, row, 1, depths, DEPTH_CELLS);
    }
    texture_bind(texture, UNIT_WATER_DEPTH);
}

void water_pass_build(WaterPass *water, const DrawContext *context) {
    const Terrain *terrain = &context->world->terrain;
    int squares = context->budget->swell_squares;
    builder_add_patch(context->builder, &(Patch){FLAT_SECTORS, 1, false, flat_vertex, terrain});
    builder_upload(context->builder, &water->flat, &model_layout);
    builder_add_patch(context->builder,
                      &(Patch){squares, squares, false, displaced_vertex, &squares});
    builder_upload(context->builder, &water->displaced, &model_layout);
    build_depth_texture(&water->depth, terrain);
}

void water_pass_update(WaterPass *water, const Ripple *swell) {
    RippleGrid grid = ripple_grid(swell);
    int cells = grid.width;
    water->has_swell = ripple_energy(swell) > FAINTEST_SWELL * cells * cells;
    /* The flat mesh scales the heights by zero, so old ones serve as well as new. */
    if (!water->has_swell && water->swell.width == cells) return;
    if (water->swell.width != cells)
        texture_create(&water->swell, &(TextureDesc){cells, cells, .format = FORMAT_R16F}, NULL);
    texture_update(&water->swell, 0, cells, grid.now, grid.stride);
    texture_bind(&water->swell, UNIT_SWELL);
}

void water_pass_draw(const WaterPass *water, const DrawContext *context) {
    const GLint *uniforms = programs_use(context->programs, PROGRAM_WATER);
    glUniform1f(uniforms[UNIFORM_SWELL_SCALE], water->has_swell);
    mesh_draw(water->has_swell ? &water->displaced : &water->flat);
}

void water_pass_free(WaterPass *water) {
    mesh_free(&water->flat);
    mesh_free(&water->displaced);
    texture_free(&water->depth);
    texture_free(&water->swell);
}
