/* The farm's buildings, which stand far off among the trees and are drawn as they are. Each is
 * about 1 tall, and faces along X. */
#include "render/foliage/species.h"

#define TRIM_RANK 0.04f /* for what is too small to see from far off */

static const PlantMaterial plaster = {SPRITE_NONE, {{0.8f, 0.7f, 0.52f}}, 0.95f, 0},
                           timber = {SPRITE_BARK, {{0.2f, 0.11f, 0.06f}}, 0.8f, 0},
                           stone = {SPRITE_BARK, {{0.5f, 0.45f, 0.38f}}, 0.85f, 0},
                           tiles = {SPRITE_RIBS, {{0.62f, 0.17f, 0.075f}}, 1, 0},
                           paint = {SPRITE_RIBS, {{0.1f, 0.32f, 0.4f}}, 0.9f, 0},
                           glass = {SPRITE_NONE, {{0.03f, 0.05f, 0.08f}}, 0.8f, -1},
                           canvas = {SPRITE_RIBS, {{1.1f, 1.02f, 0.85f}}, 1, 0},
                           straw = {SPRITE_BARK, {{0.72f, 0.5f, 0.15f}}, 1, 0};

/* A wall's middle at the ground, and the way that it faces. */
typedef struct {
    vec3s foot, out;
} Wall;

static vec3s on_wall(Wall wall, float right, float up, float proud) {
    return glms_vec3_muladds(glms_vec3_cross(GLMS_YUP, wall.out), right,
                             out_and_up(wall.foot, wall.out, proud, up));
}

/* `area` is its middle along the wall, its bottom, its width and its height. */
static void add_on_wall(PlantBuilder *builder, Wall wall, vec4s area, float proud,
                        PlantMaterial material) {
    vec3s corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = on_wall(wall, area.x + area.z * (i % 2 ? 0.5f : -0.5f),
                             area.y + (i / 2 ? area.w : 0), proud);
    plant_add_panel(builder, corners, material);
}

static void add_window(PlantBuilder *builder, Wall wall, float right, float sill, float size) {
    add_on_wall(builder, wall, (vec4s){{right, sill, 2 * size, size}}, 0.004f, paint);
    add_on_wall(builder, wall, (vec4s){{right, sill, size, size}}, 0.008f, glass);
    add_on_wall(builder, wall, (vec4s){{right, sill, size / 10, size}}, 0.012f, plaster);
    add_on_wall(builder, wall, (vec4s){{right, sill + 0.45f * size, size, size / 10}}, 0.012f,
                plaster);
}

static void add_post(PlantBuilder *builder, vec3s from, vec3s to, vec2s radii, int sides,
                     PlantMaterial material) {
    Curve line = {from, glms_vec3_lerp(from, to, 0.5f), to};
    plant_add_tube(builder, (Tube){line, radii.x, radii.y, sides, .segments = 1}, material);
}

/* Courses of tiles, which overhang the wall and sweep up to the ridge. */
static void add_roof_slope(PlantBuilder *builder, Wall wall, vec2s half, float eaves, float ridge) {
    enum { COURSES = 5, BAYS = 3 };
    const float overhang = 0.07f, lap = 0.018f;
    for (int i = 0; i < COURSES * BAYS; i++) {
        vec3s corners[4];
        for (int k = 0; k < 4; k++) {
            int course = i / BAYS + k / 2;
            float up = (float)course / COURSES, right = 2 * (float)(i % BAYS + k % 2) / BAYS - 1;
            float height = glm_lerp(eaves - 0.03f, ridge + 0.02f, up * (0.8f + 0.2f * up));
            corners[k] = on_wall(wall, right * (half.x + overhang),
                                 height + (k < 2 ? lap : 0) + 0.04f * up * right * right,
                                 glm_lerp(overhang, -half.y, up));
        }
        PlantMaterial weathered = tiles;
        weathered.albedo = varied(builder, tiles.albedo, 0.12f);
        plant_add_panel(builder, corners, weathered);
    }
}

/* A timber-framed block. `half` is half of its front's width, and half of its depth. */
static void add_wing(PlantBuilder *builder, vec3s middle, vec3s front, vec2s half, float eaves,
                     float ridge) {
    const float footing = -0.2f; /* it may stand on a slope */
    vec3s out = front;
    for (int side = 0; side < 4; side++, out = glms_vec3_cross(GLMS_YUP, out)) {
        bool is_gable = side % 2;
        float width = 2 * half.raw[is_gable];
        Wall wall = {glms_vec3_muladds(out, half.raw[!is_gable], middle), out};
        plant_begin_part(builder, 0);
        add_on_wall(builder, wall, (vec4s){{0, footing, width, eaves - footing}}, 0, plaster);
        vec3s peak = on_wall(wall, 0, ridge - 0.02f, 0);
        const vec3s gable[] = {on_wall(wall, -width / 2, eaves, 0),
                               on_wall(wall, width / 2, eaves, 0), peak, peak};
        if (is_gable)
            plant_add_panel(builder, gable, plaster);
        else
            add_roof_slope(builder, wall, half, eaves, ridge);

        plant_begin_part(builder, TRIM_RANK);
        add_on_wall(builder, wall, (vec4s){{0, footing, width, 0.09f - footing}}, 0.006f, stone);
        add_on_wall(builder, wall, (vec4s){{0, eaves - 0.04f, width, 0.04f}}, 0.006f, timber);
        for (int end = -1; end <= 1; end += 2) {
            add_on_wall(builder, wall,
                        (vec4s){{(float)end * (width / 2 - 0.015f), 0, 0.04f, eaves}}, 0.004f,
                        timber);
            if (!is_gable) add_window(builder, wall, 0.3f * (float)end * width, 0.2f, 0.13f);
        }
        if (is_gable) add_window(builder, wall, 0, eaves + 0.04f, 0.11f);
    }
}

static void build_cottage(PlantBuilder *builder) {
    const Wall porch = {{{0.56f, 0, 0}}, GLMS_XUP};
    add_wing(builder, GLMS_VEC3_ZERO, GLMS_XUP, (vec2s){{0.72f, 0.38f}}, 0.48f, 0.94f);
    add_wing(builder, (vec3s){{0.26f, 0, 0}}, GLMS_ZUP, (vec2s){{0.3f, 0.22f}}, 0.44f, 0.74f);
    plant_begin_part(builder, 0);
    add_on_wall(builder, porch, (vec4s){{0, 0, 0.19f, 0.35f}}, 0.012f, paint);
    add_post(builder, (vec3s){{-0.08f, 0.7f, 0.46f}}, (vec3s){{-0.08f, 1.12f, 0.46f}},
             (vec2s){{0.1f, 0.08f}}, 4, stone);
    add_post(builder, (vec3s){{-0.08f, 1.12f, 0.46f}}, (vec3s){{-0.08f, 1.15f, 0.46f}},
             (vec2s){{0.1f, 0}}, 4, timber);
}

static void build_windmill(PlantBuilder *builder) {
    const vec3s hub = {{0.17f, 0.63f, 0}}, neck = {{0, 0.57f, 0}};
    const Wall front = {{{0.172f, 0, 0}}, GLMS_XUP};
    plant_begin_part(builder, 0);
    add_post(builder, (vec3s){{0, -0.1f, 0}}, neck, (vec2s){{0.185f, 0.105f}}, 10, plaster);
    plant_add_tube(builder,
                   (Tube){{neck, {{0, 0.64f, 0}}, {{0, 0.77f, 0}}}, 0.145f, 0, 10, .segments = 2},
                   tiles);
    add_post(builder, (vec3s){{0, hub.y, 0}}, hub, (vec2s){{0.03f, 0.02f}}, 4, timber);
    add_on_wall(builder, front, (vec4s){{0, 0, 0.07f, 0.14f}}, 0, paint);
    add_window(builder, (Wall){{{0.136f, 0, 0}}, GLMS_XUP}, 0, 0.3f, 0.045f);
    for (int i = 0; i < 4; i++) {
        float turn = 0.6f + GLM_PI_2f * (float)i;
        vec3s along = {{0, sinf(turn), cosf(turn)}}, across = {{-0.25f, along.z, -along.y}};
        vec3s root = glms_vec3_muladds(along, 0.09f, hub),
              tip = glms_vec3_muladds(along, 0.46f, hub);
        add_post(builder, hub, tip, (vec2s){{0.013f, 0.008f}}, 3, timber);
        plant_add_panel(builder,
                        (vec3s[]){root, tip, glms_vec3_muladds(across, 0.09f, root),
                                  glms_vec3_muladds(across, 0.12f, tip)},
                        canvas);
    }
}

static void build_haystack(PlantBuilder *builder) {
    const vec3s eaves = {{0, 0.42f, 0}};
    plant_begin_part(builder, 0);
    add_post(builder, (vec3s){{0, -0.2f, 0}}, eaves, (vec2s){{0.38f, 0.45f}}, 8, straw);
    add_post(builder, eaves, GLMS_YUP, (vec2s){{0.53f, 0.02f}}, 8, straw);
}

void grow_building(PlantBuilder *builder, PlantKind kind) {
    switch (kind) {
    case PLANT_COTTAGE: build_cottage(builder); break;
    case PLANT_WINDMILL: build_windmill(builder); break;
    default: build_haystack(builder);
    }
}
