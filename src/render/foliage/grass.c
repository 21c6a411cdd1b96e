/* Beyond a few metres the blades thin out with the square of the distance, which keeps as many of
 * them in each pixel's worth of ground. A tile is a metre square. */
#include "render/foliage/grass.h"

#include "base/integers.h"
#include "render/terrain/ground_map.h"

#include <string.h>

#define LEVEL_RATIO 0.78f /* of each level's blades to the last one's */
#define TALLEST 0.45f
#define SEEN_SHARE 0.93f    /* of the reach; beyond it a blade has all but sunk away */
#define ORDINARY_LENS 0.75f /* a field of view */

enum { MOST_BLADES = 1500, BLADE_VERTICES = 7, ALL_BLADE_INDICES = 27 };

/* One outline, in one triangle, in three and in five. */
static const vec2s outline[BLADE_VERTICES] = {
    {{-1, 0}}, {{1, 0}}, {{0, 1}}, {{-1, 0.5f}}, {{1, 0.5f}}, {{-0.68f, 0.8f}}, {{0.68f, 0.8f}}};
static const struct BladeShape {
    int first, count; /* of the indices for a blade */
    int corners[15];
} shapes[BLADE_SHAPES] = {
    {0, 3, {0, 1, 2}},
    {3, 9, {0, 1, 3, 1, 4, 3, 3, 4, 2}},
    {12, 15, {0, 1, 3, 1, 4, 3, 3, 4, 5, 4, 6, 5, 5, 6, 2}},
};

static const struct GrassBudget {
    int blades;        /* in a tile */
    float full_within; /* metres */
    float reach;
    float half_width;
    float curved_within, smooth_within; /* metres, for blades of three and of five triangles */
} budgets[QUALITY_COUNT] = {
    {170, 3.8f, 6.3f, 0.016f, 0, 0},
    {720, 3.05f, 14, 0.0098f, 3.2f, 1.2f},
    {MOST_BLADES, 3.15f, 22, 0.0071f, 3.9f, 2.1f},
};

typedef struct {
    vec2s spot;  /* in the tile */
    vec2s shape; /* across the blade, from -1 to 1, and up it, from 0 to 1 */
    float rank;  /* the share of the blades that come before it */
} BladeVertex;

const VertexLayout grass_layout = {
    sizeof(BladeVertex), sizeof(GrassTile),
    .attributes = {PER_VERTEX(BladeVertex, spot), PER_VERTEX(BladeVertex, shape),
                   PER_VERTEX(BladeVertex, rank), PER_INSTANCE(GrassTile, tile),
                   PER_INSTANCE(GrassTile, heights)}};

/* Turf has no corners so sharp that it could reach far into a tile and miss all of the tile's. */
static void find_bare_tiles(Grass *grass, const Terrain *terrain) {
    enum { SIDE = GRASS_SHORE_TILES };
    memset(grass->is_bare, true, sizeof grass->is_bare);
    for (int i = 0; i < (SIDE + 1) * (SIDE + 1); i++) {
        int column = i % (SIDE + 1), row = i / (SIDE + 1);
        if (ground_into_turf(terrain, (float)column - SIDE / 2.0f, (float)row - SIDE / 2.0f) <
            -0.2f)
            continue;
        for (int z = int_max(row - 1, 0); z <= int_min(row, SIDE - 1); z++)
            for (int x = int_max(column - 1, 0); x <= int_min(column, SIDE - 1); x++)
                grass->is_bare[z][x] = false;
    }
}

void grass_build(Grass *grass, const DrawContext *context) {
    /* The R2 sequence, of which any first few points are evenly spread. */
    const vec2s step = {{0.7548777f, 0.5698403f}};
    int blades = budgets[context->quality].blades;
    BladeVertex vertices[MOST_BLADES * BLADE_VERTICES];
    uint16_t indices[MOST_BLADES * ALL_BLADE_INDICES];
    find_bare_tiles(grass, &context->world->terrain);
    Random random = random_seeded(0, STREAM_SCENERY);
    for (int blade = 0; blade < blades; blade++) {
        int first = blade * BLADE_VERTICES;
        vec2s spot = glms_vec2_scale(step, (float)blade);
        for (int axis = 0; axis < 2; axis++) /* or they would stand in rows */
            spot.raw[axis] += random_between(&random, 0, 0.8f) / sqrtf((float)blade + 1);
        for (int i = 0; i < BLADE_VERTICES; i++)
            vertices[first + i] = (BladeVertex){
                {{fmodf(spot.x, 1), fmodf(spot.y, 1)}}, outline[i], (float)blade / (float)blades};
        for (const struct BladeShape *shape = shapes; shape < shapes + BLADE_SHAPES; shape++)
            for (int i = 0; i < shape->count; i++)
                indices[blades * shape->first + blade * shape->count + i] =
                    (uint16_t)(first + shape->corners[i]);
    }
    mesh_upload(&grass->mesh, &grass_layout,
                &(MeshData){vertices, blades * BLADE_VERTICES, indices, sizeof indices[0],
                            blades * ALL_BLADE_INDICES});
}

/* Over the water, the bank is taken to go gently on, so that a tile on the shore lies on it. */
static float bank_height(const Terrain *terrain, float x, float z) {
    const float edging = 0.25f, slope = 0.2f;
    float inland = terrain_distance_inland(terrain, x, z);
    if (inland > edging) return terrain_height(terrain, x, z);
    return terrain_distance_to_beach(terrain, x, z) > fabsf(inland) + edging ? 0.1f
                                                                             : slope * inland;
}

static bool has_turf(const Grass *grass, float x, float z) {
    int column = (int)x + GRASS_SHORE_TILES / 2, row = (int)z + GRASS_SHORE_TILES / 2;
    return column < 0 || row < 0 || column >= GRASS_SHORE_TILES || row >= GRASS_SHORE_TILES ||
           !grass->is_bare[row][column];
}

bool grass_choose_tiles(Grass *grass, const DrawContext *context) {
    const Terrain *terrain = &context->world->terrain;
    const struct GrassBudget *budget = &budgets[context->quality];
    if (terrain->ground == GROUND_DESERT) return false;
    vec3s eye = context->scene.eye;
    grass->lens = glm_clamp(ORDINARY_LENS / context->frame->view.field_of_view, 1, 2.5f);
    float reach = fminf(budget->reach * grass->lens, GRASS_REACH);
    int count = 0, span = 2 * (int)reach + 2;
    memset(grass->first, -1, sizeof grass->first);
    for (int i = 0; i < span * span; i++) {
        int column = i % span - span / 2, row = i / span - span / 2;
        float x = roundf(eye.x) + (float)column, z = roundf(eye.z) + (float)row;
        vec3s to_nearest = {
            {glm_clamp(eye.x, x, x + 1) - eye.x, 0, glm_clamp(eye.z, z, z + 1) - eye.z}};
        /* Most tiles are behind the eye or beside it, at any height that the ground may have. */
        const float highest = 8;
        if (glms_vec3_norm2(to_nearest) > reach * reach ||
            !sphere_in_view(context, (vec3s){{x, highest / 2, z}}, highest / 2 + 1) ||
            !has_turf(grass, x, z))
            continue;
        vec4s heights = {{bank_height(terrain, x, z)}};
        if (!sphere_in_view(context, (vec3s){{x + 0.5f, heights.x + TALLEST / 2, z + 0.5f}}, 0.85f))
            continue;
        heights.y = bank_height(terrain, x + 1, z);
        heights.z = bank_height(terrain, x, z + 1);
        heights.w = bank_height(terrain, x + 1, z + 1);
        to_nearest.y = fmaxf(eye.y - glms_vec4_max(heights), 0);
        float range = glms_vec3_norm(to_nearest);
        if (range > SEEN_SHARE * reach) continue;
        float thinning = fmaxf(range / (grass->lens * budget->full_within), 1);
        int level = int_min((int)(-2 * logf(thinning) / logf(LEVEL_RATIO)), GRASS_LEVELS - 1);
        grass->tiles[count] = (GrassTile){{{x, z}}, heights};
        int shape = (range < grass->lens * budget->curved_within) +
                    (range < grass->lens * budget->smooth_within);
        if (area_contains(terrain->level.lawn, (vec2s){{x + 0.5f, z + 0.5f}})) shape /= 2;
        grass->next[count] = grass->first[level][shape];
        grass->first[level][shape] = count++;
    }
    return count > 0;
}

void grass_draw(Grass *grass, const Shader *shader, const DrawContext *context) {
    const struct GrassBudget *budget = &budgets[context->quality];
    shader_set_float(shader, "full_within", budget->full_within * grass->lens);
    shader_set_float(shader, "reach", fminf(budget->reach * grass->lens, GRASS_REACH));
    shader_set_float(shader, "half_width", budget->half_width);
    shader_set_vec3(shader, "launcher", context->world->terrain.level.launcher);
    for (int list = 0; list < BLADE_SHAPES * GRASS_LEVELS; list++) {
        int level = list / BLADE_SHAPES, shape = list % BLADE_SHAPES, count = 0;
        for (int i = grass->first[level][shape]; i >= 0; i = grass->next[i])
            grass->batch[count++] = grass->tiles[i];
        if (count == 0) continue;
        mesh_upload_instances(&grass->mesh, &grass_layout, grass->batch, count);
        int blades = (int)ceilf((float)budget->blades * powf(LEVEL_RATIO, (float)level));
        mesh_draw_range(&grass->mesh, budget->blades * shapes[shape].first,
                        blades * shapes[shape].count);
    }
}

void grass_free(Grass *grass) {
    mesh_free(&grass->mesh);
}
