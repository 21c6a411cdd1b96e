/* The pond's surface. Its mesh is flat unless there is a swell, whose longer waves then lift it.
 * Shorter ones and the ripples are all in the normal maps, and the optics in water.frag. */
#include "render/water/water.h"
#include "render/water/water_view.h"
#include "sim/pond.h"

static const int swell_squares[QUALITY_COUNT] = {24, 48, 80};

enum {
    PROGRAM_WATER,
    PROGRAM_FOAM,
    PROGRAM_DUSK,
    PROGRAM_UNDERSIDE,
    PROGRAM_HEIGHTS,
    PROGRAM_WIRES,
    PROGRAM_COUNT
};

const Program water_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_WATER] = {"water.vert", "water.frag", &model_layout},
    [PROGRAM_FOAM] = {"water.vert", "water.frag", &model_layout, .define = "FOAM"},
    [PROGRAM_DUSK] = {"water.vert", "water.frag", &model_layout, .define = "DUSK"},
    [PROGRAM_UNDERSIDE] = {"water.vert", "underside.frag", &model_layout},
    [PROGRAM_HEIGHTS] = {"water.vert", "heights.frag", &model_layout},
    [PROGRAM_WIRES] = {"wire.vert", "wire.frag", .layout = NULL},
};

enum { DEPTH_CELLS = 160, FLAT_SECTORS = 12 };
/* The heights that lift the mesh are the means of blocks of the swell's cells. */
enum { LIFT_BLOCK = 4, LIFT_CELLS = SWELL_GRID / LIFT_BLOCK };

/* The mesh rises as the highest wave grows from one of these to the other, in metres. It stays flat
 * for a duck's wake, since its many triangles are dear. */
#define FAINTEST_SWELL 0.019f
#define FULL_SWELL 0.03f

static bool pack(NormalMap *map, const Ripple *water, const Ripple *swell, const Frame *frame,
                 TextureUnit unit) {
    RippleTexels packed;
    if (!map->packer) ripple_normal_map_create(&map->packer);
    if (ripple_normal_map_update(map->packer, water, swell, frame->alpha * TICK_SECONDS, &packed) !=
        RIPPLE_OK)
        return false;
    if (map->texture.width != packed.width || map->texture.height != packed.length)
        texture_create(&map->texture,
                       &(TextureDesc){packed.width, packed.length, .format = FORMAT_RGB10_A2},
                       NULL);
    texture_update(&map->texture, 0, packed.length, packed.texels, packed.stride);
    texture_bind(&map->texture, unit);
    return true;
}

bool normal_map_upload(NormalMap *map, const Frame *frame) {
    const World *world = frame->world;
    /* Above low quality the swell has a normal map of its own. */
    bool with_swell = world->settings.scene == SCENE_RANGE && frame->quality == QUALITY_LOW;
    return pack(map, world->ripples, with_swell ? world->swell : NULL, frame, UNIT_NORMAL_MAP);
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

/* Even what the land hides takes time to test against it. */
static void drop_dry_triangles(MeshBuilder *builder, const Terrain *terrain, float side) {
    int kept = 0;
    for (int i = 0; i < builder->index_count; i += 3) {
        float nearest = INFINITY;
        for (int k = 0; k < 3; k++) {
            vec3s corner = builder->vertices[builder->indices[i + k]].position;
            nearest = fminf(nearest, terrain_distance_inland(terrain, corner.x, corner.z));
        }
        for (int k = 0; k < 3 && nearest < side; k++)
            builder->indices[kept++] = builder->indices[i + k];
    }
    builder->index_count = kept;
}

void water_pass_build(WaterPass *water, const DrawContext *context) {
    const Terrain *terrain = &context->world->terrain;
    int squares = swell_squares[context->quality];
    builder_add_patch(context->builder, &(Patch){FLAT_SECTORS, 1, false, flat_vertex, terrain});
    builder_upload(context->builder, &water->flat, &model_layout);
    builder_add_patch(context->builder,
                      &(Patch){squares, squares, false, displaced_vertex, &squares});
    drop_dry_triangles(context->builder, terrain, POND_SIZE / (float)squares);
    builder_upload(context->builder, &water->displaced, &model_layout);
    build_depth_texture(&water->depth, terrain);
}

static void average_blocks(float means[LIFT_CELLS], const RippleGrid *grid, int row, float blend) {
    float sums[SWELL_GRID] = {0};
    for (int y = row * LIFT_BLOCK; y < (row + 1) * LIFT_BLOCK; y++) {
        const float *now = grid->now + (ptrdiff_t)y * grid->stride,
                    *before = grid->before + (ptrdiff_t)y * grid->stride;
        for (int x = 0; x < SWELL_GRID; x++) sums[x] += before[x] + blend * (now[x] - before[x]);
    }
    for (int column = 0; column < LIFT_CELLS; column++) {
        float sum = 0;
        for (int x = 0; x < LIFT_BLOCK; x++) sum += sums[column * LIFT_BLOCK + x];
        means[column] = sum / (LIFT_BLOCK * LIFT_BLOCK);
    }
}

bool water_pass_update(WaterPass *water, const DrawContext *context) {
    const Frame *frame = context->frame;
    const Ripple *swell = frame->world->swell;
    if (context->quality != QUALITY_LOW &&
        !pack(&water->swell_normals, swell, NULL, frame, UNIT_SWELL_NORMAL_MAP))
        return false;
    RippleGrid grid = ripple_grid(swell);
    float lifts[LIFT_CELLS * LIFT_CELLS] = {0}, highest = 0;
    float blend = ripple_blend(swell, frame->alpha * TICK_SECONDS);
    for (int row = 0; row < LIFT_CELLS && !grid.is_calm; row++)
        average_blocks(lifts + (ptrdiff_t)row * LIFT_CELLS, &grid, row, blend);
    for (int i = 0; i < LIFT_CELLS * LIFT_CELLS; i++) highest = glm_max(highest, fabsf(lifts[i]));

    bool was_flat = water->swell.id && water->swell_scale == 0;
    water->swell_scale = glm_smoothstep(FAINTEST_SWELL, FULL_SWELL, highest);
    if (was_flat && water->swell_scale == 0) return true;
    for (int i = 0; i < LIFT_CELLS * LIFT_CELLS; i++) lifts[i] *= water->swell_scale;
    if (!water->swell.id)
        texture_create(&water->swell, &(TextureDesc){LIFT_CELLS, LIFT_CELLS, .format = FORMAT_R16F},
                       NULL);
    texture_update(&water->swell, 0, LIFT_CELLS, lifts, LIFT_CELLS);
    texture_bind(&water->swell, UNIT_SWELL);
    return true;
}

static void draw_surface(const WaterPass *water, const DrawContext *context, int program) {
    const Shader *shader = programs_use(context->programs, &water_programs[program]);
    shader_set_float(shader, "tap_offset", 0.3f / (float)swell_squares[context->quality]);
    shader_set_float(shader, "swell_scale", water->swell_scale);
    glCullFace(context->from_below ? GL_FRONT : GL_BACK);
    mesh_draw(water->swell_scale > 0 ? &water->displaced : &water->flat);
    glCullFace(GL_BACK);
}

static int surface_program(const WaterPass *water, const DrawContext *context) {
    if (context->from_below) return PROGRAM_UNDERSIDE;
    if (context->quality == QUALITY_LOW)
        return water->swell_scale > 0 ? PROGRAM_FOAM : PROGRAM_WATER;
    const SceneUniforms *scene = &context->scene;
    bool is_dusk = scene->sun_direction.y < LOW_SUN || scene->night > 0;
    return is_dusk ? PROGRAM_DUSK : PROGRAM_WATER;
}

void water_pass_draw(const WaterPass *water, const DrawContext *context) {
    const Frame *frame = context->frame;
    if (frame->view_mode == VIEW_NORMAL) {
        draw_surface(water, context, surface_program(water, context));
        return;
    }
    /* The wires follow the waves more closely than the mesh does, so it must not hide them. */
    water_view_use(context->programs, &water_programs[PROGRAM_HEIGHTS], frame);
    glDepthMask(frame->view_mode == VIEW_HEIGHTS);
    draw_surface(water, context, PROGRAM_HEIGHTS);
    glDepthMask(GL_TRUE);
    if (frame->view_mode == VIEW_WIREFRAME)
        water_view_draw_wires(context->programs, &water_programs[PROGRAM_WIRES], frame);
}

void water_pass_free(WaterPass *water) {
    mesh_free(&water->flat);
    mesh_free(&water->displaced);
    texture_free(&water->depth);
    texture_free(&water->swell);
    normal_map_free(&water->swell_normals);
}
