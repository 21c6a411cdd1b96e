/* The pond's surface. Its mesh is flat unless there is a swell, whose longer waves then lift it.
 * Shorter ones and the ripples are all in the normal maps, and the optics in water.frag. */
#include "render/water/water.h"
#include "base/array.h"
#include "base/integers.h"
#include "render/water/water_view.h"
#include "sim/pond.h"

#include <string.h>

static const int swell_squares[QUALITY_COUNT] = {LOW_SWELL_SQUARES, 48, 80};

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
    [PROGRAM_WATER] = {"water.vert", "water.frag", &plain_layout},
    [PROGRAM_FOAM] = {"water.vert", "water.frag", &plain_layout, .define = "FOAM"},
    [PROGRAM_DUSK] = {"water.vert", "water.frag", &plain_layout, .define = "DUSK"},
    [PROGRAM_UNDERSIDE] = {"water.vert", "underside.frag", &plain_layout},
    [PROGRAM_HEIGHTS] = {"water.vert", "heights.frag", &plain_layout},
    [PROGRAM_WIRES] = {"wire.vert", "wire.frag", .layout = NULL},
};

enum { DEPTH_CELLS = 160, FLAT_SECTORS = 16 };
/* The heights that lift the mesh are the means of blocks of the swell's cells. */
enum { LIFT_BLOCK = 4, LIFT_CELLS = SWELL_GRID / LIFT_BLOCK };

/* The mesh rises as the highest wave grows from one of these to the other, in metres. It stays flat
 * for a duck's wake, since its many triangles are dear. */
#define FAINTEST_SWELL 0.019f
#define FULL_SWELL 0.03f

static bool pack(NormalMap *map, const Ripple *water, const Ripple *swell, const Frame *frame,
                 TextureUnit unit) {
    /* That spares each of a picture's pixels a square root and a division. */
    bool is_boosted =
        frame->world->settings.scene == SCENE_PICTURE && frame->quality == QUALITY_LOW;
    RippleTexels packed;
    if (!map->packer) ripple_normal_map_create(&map->packer);
    ripple_normal_map_boost(map->packer, is_boosted ? PICTURE_SLOPE_GAIN : 0, PICTURE_SLOPE_LIMIT);
    if (ripple_normal_map_update(map->packer, water, swell, frame->alpha * TICK_SECONDS, &packed) !=
        RIPPLE_OK)
        return false;
    TextureFormat format = is_boosted ? FORMAT_RGBA8 : FORMAT_RGB10_A2;
    if (map->texture.width != packed.width || map->texture.height != packed.length ||
        map->texture.format != format)
        texture_create(&map->texture, &(TextureDesc){packed.width, packed.length, .format = format},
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

/* How far the water gets along the normal of one of the flat mesh's sides. */
static vec3s flat_side(const Level *level, int side) {
    const float margin = 0.1f;
    float angle = 2 * GLM_PIf * (float)(side % FLAT_SECTORS) / FLAT_SECTORS, reach = -INFINITY;
    vec2s normal = {{cosf(angle), sinf(angle)}};
    for (int i = 0; i < level->corner_count; i++)
        reach = fmaxf(reach, glms_vec2_dot(normal, level->corners[i]));
    return (vec3s){{normal.x, normal.y, -reach - margin}};
}

/* A fan over a convex polygon that fits the pond closely, since even what the land hides takes time
 * to test against it. Two lines meet at their cross product, in homogeneous coordinates. */
static Vertex flat_vertex(const void *shape, int column, int row) {
    const Level *level = shape;
    vec3s corner = glms_vec3_cross(flat_side(level, column), flat_side(level, column + 1));
    return (Vertex){.position = row ? (vec3s){{corner.x / corner.z, 0, corner.y / corner.z}}
                                    : at_height(on_ground(level->open_water), 0)};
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
    builder_add_patch(context->builder,
                      &(Patch){FLAT_SECTORS, 1, false, flat_vertex, &terrain->level});
    builder_upload(context->builder, &water->flat, &plain_layout);
    builder_add_patch(context->builder,
                      &(Patch){squares, squares, false, displaced_vertex, &squares});
    drop_dry_triangles(context->builder, terrain, POND_SIZE / (float)squares);
    if (context->quality == QUALITY_LOW)
        memcpy(water->triangles, context->builder->indices,
               (size_t)context->builder->index_count * sizeof(uint16_t));
    builder_upload(context->builder, &water->displaced, &plain_layout);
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

/* Whether any foam is on a square of low quality's mesh, or near enough to be filtered on to it. */
static bool has_foam(const Foam *foam, int lower_left) {
    enum { SQUARES = LOW_SWELL_SQUARES, CELLS = FOAM_GRID / SQUARES + 3 };
    int left = lower_left % (SQUARES + 1) * FOAM_GRID / SQUARES - 1;
    int top = (SQUARES - 1 - lower_left / (SQUARES + 1)) * FOAM_GRID / SQUARES - 1;
    for (int row = int_max(top, 0); row <= int_min(top + CELLS, FOAM_GRID - 1); row++)
        for (int column = int_max(left, 0); column <= int_min(left + CELLS, FOAM_GRID - 1);
             column++)
            if (255 * foam->cover[row][column] >= 1) return true;
    return false;
}

/* Foam makes a pixel half as dear again, and seldom covers much. So the triangles with none go
 * first, for a program of their own. */
static void sort_by_foam(WaterPass *water, const Foam *foam) {
    uint16_t sorted[ARRAY_COUNT(water->triangles)][3];
    int count = water->displaced.index_count / 3, clear = 0, foamy = count;
    for (int i = 0; i < count; i++)
        memcpy(sorted[has_foam(foam, water->triangles[i][0]) ? --foamy : clear++],
               water->triangles[i], sizeof *sorted);
    water->clear_indices = 3 * clear;
    mesh_update_indices(&water->displaced, sorted);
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
    if (context->quality == QUALITY_LOW && water->swell_scale > 0)
        sort_by_foam(water, &context->world->foam);
    if (was_flat && water->swell_scale == 0) return true;
    for (int i = 0; i < LIFT_CELLS * LIFT_CELLS; i++) lifts[i] *= water->swell_scale;
    if (!water->swell.id)
        texture_create(&water->swell, &(TextureDesc){LIFT_CELLS, LIFT_CELLS, .format = FORMAT_R16F},
                       NULL);
    texture_update(&water->swell, 0, LIFT_CELLS, lifts, LIFT_CELLS);
    texture_bind(&water->swell, UNIT_SWELL);
    return true;
}

static void use_program(const WaterPass *water, const DrawContext *context, int program) {
    const Shader *shader = programs_use(context->programs, &water_programs[program]);
    shader_set_float(shader, "tap_offset", 0.3f / (float)swell_squares[context->quality]);
    shader_set_float(shader, "swell_scale", water->swell_scale);
}

static void draw_surface(const WaterPass *water, const DrawContext *context, int program) {
    const Mesh *mesh = water->swell_scale > 0 ? &water->displaced : &water->flat;
    int first = 0;
    glCullFace(context->from_below ? GL_FRONT : GL_BACK);
    if (program == PROGRAM_FOAM) {
        first = water->clear_indices;
        use_program(water, context, PROGRAM_WATER);
        mesh_draw_range(mesh, 0, first);
    }
    use_program(water, context, program);
    mesh_draw_range(mesh, first, mesh->index_count - first);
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
