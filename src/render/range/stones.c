#include "render/range/stones.h"

#include "base/random.h"

enum { FACETS = 14 };
enum { GROUP_LARGE, GROUP_SMALL };

/* A ball with flats worn on it. */
typedef struct {
    const Prop *prop;
    int columns, rows;
    vec4s facets[FACETS]; /* planes */
    vec4s colour;         /* alpha is how readily moss grows, which goes with its size */
    float narrowing, turn;
} Stone;

static Vertex stone_vertex(const void *shape, int column, int row) {
    const Stone *stone = shape;
    float around = 2 * GLM_PIf * (float)column / (float)stone->columns,
          down = 2.35f * (float)row / (float)stone->rows;
    vec3s direction = {{sinf(down) * cosf(around), cosf(down), sinf(down) * sinf(around)}};
    /* A soft minimum of the distances to the planes rounds the edges between them. */
    float sum = 1;
    for (int i = 0; i < FACETS; i++)
        sum += powf(fmaxf(glms_vec3_dot(direction, glms_vec3(stone->facets[i])), 0) /
                        stone->facets[i].w,
                    16);
    vec3s point = glms_vec3_scale(direction, 1.12f * powf(sum, -1.0f / 16));
    point.z *= stone->narrowing;
    point = glms_vec3_rotate(point, stone->turn, GLMS_YUP);

    const Prop *prop = stone->prop;
    vec3s size = {{prop->radius, 0.75f * prop->height, prop->radius}};
    Vertex vertex = {
        .position = glms_vec3_muladd(glms_vec3_muladds(GLMS_YUP, 0.27f, point), size, prop->foot)};
    float openness = 0.55f + 0.45f * glm_smoothstep(-0.4f, 0.4f, point.y);
    vertex.colour = glms_vec4(glms_vec3_scale(glms_vec3(stone->colour), openness), stone->colour.w);
    return vertex;
}

static void add_stone(Builder *builder, const Prop *prop, Ground ground, int columns) {
    static const vec3s colours[GROUND_COUNT][2] = {
        [GROUND_GRASS] = {{{0.17f, 0.175f, 0.18f}}, {{0.37f, 0.32f, 0.25f}}},
        [GROUND_DESERT] = {{{0.34f, 0.16f, 0.085f}}, {{0.54f, 0.36f, 0.21f}}},
    };
    Random random = random_seeded((uint64_t)(prop->seed * 1e6f), STREAM_SCENERY);

    Stone stone = {.prop = prop, .columns = columns, .rows = columns / 2, .turn = 20 * prop->seed};
    for (int i = 0; i < FACETS; i++) {
        vec3s normal = glms_vec3_normalize(random_in_ball(&random));
        stone.facets[i] = glms_vec4(normal, random_between(&random, 0.62f, 0.9f));
    }
    stone.colour =
        glms_vec4(glms_vec3_muladds(glms_vec3_sub(colours[ground][1], colours[ground][0]),
                                    prop->seed, colours[ground][0]),
                  glm_clamp_zo(2.6f * prop->radius) * 0.8f);
    stone.narrowing = random_between(&random, 0.75f, 1);
    builder_add_patch(builder, &(Patch){stone.columns, stone.rows, true, stone_vertex, &stone});
}

/* They lie thickest at the waterline, where those in the beach's texture would look flat. */
static void add_pebbles(Builder *builder, const Terrain *terrain, int count) {
    Random random = random_seeded(1, STREAM_SCENERY);
    while (count > 0) {
        float x = random_between(&random, -1, 1) * POND_SIZE / 2,
              z = random_between(&random, -1, 1) * POND_SIZE / 2;
        float y = terrain_height(terrain, x, z), drift = noise(x, z) + 0.35f;
        if (y < -0.015f || y > random_between(&random, 0, 0.14f) * drift) continue;
        float radius = random_between(&random, 0.025f, 0.06f),
              seed = random_between(&random, 0.5f, 2.2f);
        add_stone(builder, &(Prop){PROP_STONE, {{x, y, z}}, radius, 0.7f * radius, seed},
                  terrain->ground, 7);
        count--;
    }
}

static unsigned size_group(const Vertex *const corners[3]) {
    return 1U << (corners[0]->colour.w < 0.3f ? GROUP_SMALL : GROUP_LARGE);
}

void stones_build(ChunkedMesh *stones, Builder *builder, const Terrain *terrain,
                  const Scenery *scenery, const Budget *budget) {
    builder_clear(builder);
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++)
        if (prop->kind == PROP_STONE)
            add_stone(builder, prop, terrain->ground,
                      prop->radius > 0.25f ? budget->stone_columns : budget->stone_columns / 3 + 3);
    add_pebbles(builder, terrain, budget->pebbles);
    mesh_upload_in_chunks(stones, builder, size_group);
}

void stones_draw(const ChunkedMesh *stones, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_STONE);
    pass_place(pass, GLMS_MAT4_IDENTITY);
    mesh_draw_group(stones, GROUP_LARGE, pass->frustum);
    if (!pass->mirrored) mesh_draw_group(stones, GROUP_SMALL, pass->frustum);
}
