#include "render/range/stones.h"

enum { FACETS = 14 };

/* A ball with flats worn on it. */
typedef struct {
    const Prop *prop;
    int columns, rows;
    vec4s facets[FACETS]; /* planes */
    vec4s colour;         /* alpha is how readily moss grows */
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
    float openness = 0.45f + 0.55f * glm_smoothstep(-0.4f, 0.4f, point.y);
    vertex.colour = glms_vec4(glms_vec3_scale(glms_vec3(stone->colour), openness), stone->colour.w);
    return vertex;
}

static void add_stone(Builder *builder, const Prop *prop, Ground ground, int most_columns) {
    static const vec3s colours[GROUND_COUNT][2] = {
        [GROUND_GRASS] = {{{0.17f, 0.175f, 0.18f}}, {{0.37f, 0.32f, 0.25f}}},
        [GROUND_DESERT] = {{{0.34f, 0.16f, 0.085f}}, {{0.54f, 0.36f, 0.21f}}},
    };
    Random random = random_seeded((uint64_t)(prop->seed * 1e6f), STREAM_SCENERY);
    int columns = prop->radius > 0.25f ? most_columns : most_columns / 3 + 3;
    Stone stone = {.prop = prop, .columns = columns, .rows = columns / 2, .turn = 20 * prop->seed};
    for (int i = 0; i < FACETS; i++) {
        vec3s normal = glms_vec3_normalize(random_in_ball(&random));
        stone.facets[i] = glms_vec4(normal, random_between(&random, 0.62f, 0.9f));
    }
    stone.colour = glms_vec4(glms_vec3_lerp(colours[ground][0], colours[ground][1], prop->seed),
                             glm_clamp_zo(2.6f * prop->radius) * 0.8f);
    stone.narrowing = random_between(&random, 0.75f, 1);
    builder_add_patch(builder, &(Patch){stone.columns, stone.rows, true, stone_vertex, &stone});
}

static unsigned one_group(const Vertex *const corners[3]) {
    (void)corners;
    return 1;
}

void stones_build(ChunkedMesh *stones, Builder *builder, const Scenery *scenery,
                  const Budget *budget) {
    builder_clear(builder);
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++)
        if (prop->kind == PROP_STONE)
            add_stone(builder, prop, scenery->ground, budget->stone_columns);
    mesh_upload_in_chunks(stones, builder, one_group);
}

void stones_draw(const ChunkedMesh *stones, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_STONE);
    glUniformMatrix4fv(programs_uniform(pass->programs, "placement"), 1, GL_FALSE,
                       GLMS_MAT4_IDENTITY.raw[0]);
    mesh_draw_group(stones, 0, pass->frustum, 0);
}
