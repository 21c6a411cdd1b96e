/* What is carved from single stones: stepping stones, rocks and lanterns. */
#include "base/array.h"
#include "render/structures/sculptor.h"

void choose_stone(Sculptor *sculptor, float mossiness) {
    enum { COLOURS = 6 };
    static const vec3s colours[GROUND_COUNT][COLOURS] = {
        [GROUND_GRASS] = {{{0.125f, 0.135f, 0.15f}},
                          {{0.2f, 0.19f, 0.17f}},
                          {{0.3f, 0.255f, 0.19f}},
                          {{0.22f, 0.205f, 0.17f}},
                          {{0.31f, 0.24f, 0.15f}},
                          {{0.23f, 0.15f, 0.1f}}},
        [GROUND_DESERT] = {{{0.36f, 0.22f, 0.14f}},
                           {{0.45f, 0.31f, 0.19f}},
                           {{0.52f, 0.4f, 0.26f}},
                           {{0.43f, 0.33f, 0.24f}},
                           {{0.55f, 0.45f, 0.32f}},
                           {{0.46f, 0.27f, 0.17f}}},
    };
    Finish stone = {.mossiness = mossiness * vary(sculptor, 0.3f, 1.5f), 1, .gloss = 0.2f};
    sculptor_choose(sculptor, stone, colours[sculptor->terrain->ground], COLOURS);
}

/* A few straight sides, with the corners between them knocked off. */
static void sculpt_flat_stone(Sculptor *sculptor, vec3s foot, float radius, float height,
                              float bevel) {
    enum { SIDES = 7 };
    vec3s corners[SIDES], rim[2 * SIDES];
    float turn = vary(sculptor, 0, 2 * GLM_PIf);
    for (int i = 0; i < SIDES; i++) {
        float angle = turn - 2 * GLM_PIf * ((float)i + vary(sculptor, -0.28f, 0.28f)) / SIDES;
        corners[i] = glms_vec3_muladds((vec3s){{cosf(angle), 0, sinf(angle)}},
                                       radius * vary(sculptor, 0.98f, 1.2f), foot);
    }
    for (int i = 0; i < 2 * SIDES; i++)
        rim[i] = glms_vec3_lerp(corners[i / 2], corners[(i / 2 + (i % 2 ? 1 : SIDES - 1)) % SIDES],
                                vary(sculptor, 0.1f, 0.28f));
    sculpt_slab(sculptor, sculptor->is_coarse ? corners : rim,
                sculptor->is_coarse ? SIDES : 2 * SIDES, height, bevel);
}

void sculpt_rock(Sculptor *sculptor, vec3s top, float radius, float mossiness) {
    const float sunk = 0.08f;
    float ground = terrain_height(sculptor->terrain, top.x, top.z) - sunk;
    /* In deep water it is a stack, whose top stone just dips under the surface. */
    for (float y = top.y; y > ground + sunk / 2;) {
        float height = y == top.y ? 0.18f : vary(sculptor, 0.17f, 0.26f);
        choose_stone(sculptor, mossiness);
        sculpt_flat_stone(sculptor, at_height(on_ground(top), y - height),
                          y == top.y ? radius : radius * vary(sculptor, 0.8f, 0.95f), height,
                          fminf(0.13f * radius, 0.045f));
        y -= height - 0.01f;
    }
}

void sculpt_stepping_stone(Sculptor *sculptor, const Structure *stone) {
    sculpt_rock(sculptor, structure_foot(sculptor->terrain, stone), stone->size, 0.22f);
}

/* --- Lanterns. Sizes are shares of the height, and the light is from 0.52 to 0.68 of it. */

enum { LANTERN_SIDES = 6 };

static void carve(Sculptor *sculptor, mat4s transform, int sides, const ProfilePoint *profile,
                  int count, float mossiness) {
    static const vec3s granite[] = {{{0.23f, 0.22f, 0.2f}}, {{0.29f, 0.26f, 0.21f}}};
    sculptor_choose(sculptor, (Finish){.mossiness = mossiness, 0.9f, .gloss = 0.2f}, granite, 2);
    sculpt_lathe(sculptor, transform, sides, profile, count);
}

static vec3s round_lantern(mat4s transform, float turns, float radius, float height) {
    float angle = 2 * GLM_PIf * turns;
    return glms_mat4_mulv3(transform, (vec3s){{radius * cosf(angle), height, radius * sinf(angle)}},
                           1);
}

static vec3s tangent_of_lantern(mat4s transform, float turns) {
    return glms_vec3_normalize(glms_vec3_sub(round_lantern(transform, turns + 0.25f, 1, 0),
                                             round_lantern(transform, 0, 0, 0)));
}

/* A box of paper behind a stone post at each corner, and a wooden lattice between them. */
static void sculpt_firebox(Sculptor *sculptor, mat4s transform, float radius, float size) {
    const float low = 0.51f, high = 0.7f;
    Finish stone = sculptor->finish;
    sculptor->finish = (Finish){{{0.8f, 0.66f, 0.42f}}, .roughness = 0.2f, .glow = 1};
    sculpt_lathe(sculptor, transform, LANTERN_SIDES,
                 (ProfilePoint[]){{0.86f * radius, low, .occlusion = 0.1f},
                                  {0.86f * radius, high, .occlusion = 0.5f}},
                 2);
    for (int i = 0; i < 2 * LANTERN_SIDES; i++) {
        float turns = (float)i / (2 * LANTERN_SIDES), out = (i % 2 ? 0.77f : 0.9f) * radius;
        bool is_post = i % 2 == 0;
        sculptor->finish = is_post ? stone : (Finish){{{0.05f, 0.03f, 0.02f}}, .roughness = 0.5f};
        vec3s path[] = {round_lantern(transform, turns, out, low),
                        round_lantern(transform, turns, out, high)};
        float half = is_post ? 0.17f * radius * size : 0.0085f;
        sculpt_beam(sculptor, path, 2, tangent_of_lantern(transform, turns),
                    (vec2s){{half, 0.7f * half}});
    }
}

static void sculpt_column(Sculptor *sculptor, mat4s transform) {
    static const ProfilePoint base[] = {{0.19f, -0.1f, 0.6f, 0},
                                        {0.19f, 0.045f, 0, 0},
                                        {0.14f, 0.055f, 0.3f, 0},
                                        {0.125f, 0.09f, 0, 0},
                                        {0, 0.1f, 0.5f, 0}};
    static const ProfilePoint shaft[] = {{0.085f, 0.08f, 0.5f, 0},  {0.085f, 0.115f, 0, 0},
                                         {0.068f, 0.125f, 0.3f, 0}, {0.064f, 0.235f, 0.1f, 0},
                                         {0.08f, 0.245f, 0, 0},     {0.08f, 0.265f, 0, 0},
                                         {0.064f, 0.275f, 0.3f, 0}, {0.068f, 0.42f, 0.4f, 0}};
    static const ProfilePoint shelf[] = {{0.06f, 0.4f, 0.6f, 0},
                                         {0.17f, 0.465f, 0.2f, 0},
                                         {0.17f, 0.515f, 0, 0},
                                         {0, 0.52f, 0.5f, 0}};
    carve(sculptor, transform, LANTERN_SIDES, base, ARRAY_COUNT(base), 0.5f);
    carve(sculptor, transform, ROUND, shaft, ARRAY_COUNT(shaft), 0.25f);
    carve(sculptor, transform, LANTERN_SIDES, shelf, ARRAY_COUNT(shelf), 0.25f);
}

static void sculpt_legs(Sculptor *sculptor, mat4s transform, float size) {
    static const ProfilePoint shelf[] = {{0, 0.36f, 0.8f, 0},     {0.2f, 0.37f, 0.5f, 0},
                                         {0.21f, 0.42f, 0.6f, 0}, {0.3f, 0.45f, 0.2f, 0},
                                         {0.3f, 0.515f, 0, 0},    {0, 0.52f, 0.5f, 0}};
    static const vec2s curve[] = {
        {{0.33f, -0.06f}}, {{0.305f, 0.06f}}, {{0.29f, 0.19f}}, {{0.24f, 0.3f}}, {{0.13f, 0.39f}}};
    carve(sculptor, transform, LANTERN_SIDES, shelf, ARRAY_COUNT(shelf), 0.25f);
    for (int leg = 0; leg < 3; leg++) {
        vec3s path[ARRAY_COUNT(curve)];
        for (int i = 0; i < ARRAY_COUNT(curve); i++)
            path[i] = round_lantern(transform, (float)leg / 3, curve[i].x, curve[i].y);
        sculpt_beam(sculptor, path, ARRAY_COUNT(path),
                    tangent_of_lantern(transform, (float)leg / 3),
                    (vec2s){{0.06f * size, 0.045f * size}});
    }
}

void sculpt_lantern(Sculptor *sculptor, const Structure *lantern) {
    static const ProfilePoint jewel[] = {{0.03f, 0.84f, 0.6f, 0},   {0.062f, 0.885f, 0, 0},
                                         {0.028f, 0.895f, 0.6f, 0}, {0.052f, 0.92f, 0, 0},
                                         {0.048f, 0.955f, 0, 0},    {0.014f, 0.985f, 0, 0},
                                         {0, 1.01f, 0, 0}};
    bool is_tall = lantern->size >= TALL_LANTERN;
    float size = lantern->size, eaves = lantern_roof_radius(lantern) / size;
    const ProfilePoint roof[] = {{0, 0.69f, 0.8f, 0},
                                 {0.95f * eaves, 0.675f, 0.4f, 0.035f},
                                 {1.04f * eaves, 0.71f, 0, 0.045f},
                                 {0.68f * eaves, 0.75f, 0.05f, 0.016f},
                                 {0.4f * eaves, 0.805f, 0, 0.008f},
                                 {0.04f, 0.86f, 0.3f, 0}};
    vec3s foot = structure_foot(sculptor->terrain, lantern);
    sculpt_rock(sculptor, foot, 0.9f * eaves * size, 0.4f);
    sculptor_end_part(sculptor, glms_vec2_zero());
    mat4s transform =
        glms_scale_uni(glms_rotate_y(glms_translate_make(foot), vary(sculptor, 0, 1)), size);
    carve(sculptor, transform, LANTERN_SIDES, roof, ARRAY_COUNT(roof), 0.45f);
    carve(sculptor, transform, ROUND, jewel, ARRAY_COUNT(jewel), 0.1f);
    if (is_tall)
        sculpt_column(sculptor, transform);
    else
        sculpt_legs(sculptor, transform, size);
    sculpt_firebox(sculptor, transform, is_tall ? 0.125f : 0.2f, size);
}
