/* The farm's buildings, which stand far off among the trees and are drawn as they are. Each is
 * about 1 tall, and faces along X. */
#include "render/foliage/species.h"

/* For what is too small to see from far off, and for what only shows from near by. */
#define TRIM_RANK 0.04f
#define FINE_RANK 0.3f

static const PlantMaterial plaster = {SPRITE_NONE, {{0.8f, 0.67f, 0.46f}}, 0.95f, 0},
                           timber = {SPRITE_BARK, {{0.24f, 0.13f, 0.07f}}, 0.8f, 0},
                           stone = {SPRITE_BARK, {{0.5f, 0.42f, 0.32f}}, 0.85f, 0},
                           tiles = {SPRITE_RIBS, {{0.56f, 0.16f, 0.075f}}, 1, 0},
                           paint = {SPRITE_RIBS, {{0.1f, 0.3f, 0.33f}}, 0.9f, 0},
                           glass = {SPRITE_NONE, {{0.03f, 0.05f, 0.08f}}, 0.8f, -1},
                           canvas = {SPRITE_RIBS, {{1.1f, 1.02f, 0.85f}}, 1, 0},
                           straw = {SPRITE_BARK, {{0.72f, 0.5f, 0.15f}}, 1, 0},
                           vine = {SPRITE_BROAD_LEAVES, {{0.11f, 0.23f, 0.05f}}, 0.9f, 0.6f},
                           roses = {SPRITE_TRUSSES, {{0.85f, 0.2f, 0.24f}}, 1, 0.6f};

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

/* It is square, and half sunk in the wall. Each end is along the wall and up it. */
static void add_beam(PlantBuilder *builder, Wall wall, vec2s from, vec2s to) {
    add_post(builder, on_wall(wall, from.x, from.y, 0), on_wall(wall, to.x, to.y, 0),
             (vec2s){{0.017f, 0.017f}}, 4, timber);
}

/* A block of a house. `half` is half of its front's width, and half of its depth. */
typedef struct {
    vec3s middle, front;
    vec2s half;
    float eaves, ridge;
} Wing;

/* The roof overhangs the wall, and sweeps up to a ridge that sags. `right` is from -1 to 1. */
static vec3s on_roof(Wing wing, Wall wall, float right, float up, float lift) {
    const float overhang = 0.07f;
    float height = glm_lerp(wing.eaves - 0.03f, wing.ridge + 0.02f, up * (0.8f + 0.2f * up));
    return on_wall(wall, right * (wing.half.x + overhang),
                   height + lift + 0.04f * up * right * right,
                   glm_lerp(overhang, -wing.half.y, up));
}

/* `area` is its left, bottom, right and top, as for on_roof. `lifts` are its bottom's and top's. */
static void add_on_roof(PlantBuilder *builder, Wing wing, Wall wall, vec4s area, vec2s lifts,
                        PlantMaterial material) {
    vec3s corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            on_roof(wing, wall, i % 2 ? area.z : area.x, i / 2 ? area.w : area.y, lifts.raw[i / 2]);
    plant_add_panel(builder, corners, material);
}

/* From afar it is a few broad panels. Near by, they lie under staggered courses of single tiles. */
static void add_roof_slope(PlantBuilder *builder, Wing wing, Wall wall) {
    enum { COURSES = 8 };
    const vec3s mossy = {{0.3f, 0.22f, 0.08f}};
    for (int i = 0; i < 6; i++) {
        vec2s low = {{(float)(i % 3) / 1.5f - 1, i < 3 ? 0 : 0.5f}};
        add_on_roof(builder, wing, wall, (vec4s){{low.x, low.y, low.x + 1 / 1.5f, low.y + 0.5f}},
                    (vec2s){{-0.008f, -0.008f}}, tiles);
    }
    plant_begin_part(builder, FINE_RANK);
    int columns = (int)(20 * wing.half.x) + 1;
    for (int course = 0; course < COURSES; course++)
        for (int column = 0; column < columns + course % 2; column++) {
            float width = 2 / (float)columns,
                  left = ((float)column - (course % 2 ? 0.5f : 0)) * width - 1;
            float bottom = ((float)course - between(builder, 0, 0.2f)) / COURSES;
            PlantMaterial tile = {SPRITE_NONE, varied(builder, tiles.albedo, 0.16f), 1, 0};
            tile.albedo = glms_vec3_scale(
                glms_vec3_lerp(tile.albedo, mossy, fmaxf(between(builder, -2, 0.8f), 0)), 0.76f);
            add_on_roof(builder, wing, wall,
                        (vec4s){{fmaxf(left, -1), bottom, fminf(left + 0.95f * width, 1),
                                 fminf(((float)course + 1.1f) / COURSES, 1)}},
                        (vec2s){{between(builder, 0.016f, 0.026f), 0}}, tile);
        }
    for (int end = -1; end <= 1; end += 2) {
        Curve verge = {on_roof(wing, wall, (float)end, 0, 0),
                       on_roof(wing, wall, (float)end, 0.5f, -0.03f),
                       on_roof(wing, wall, (float)end, 1, 0)};
        plant_add_tube(builder, (Tube){verge, 0.02f, 0.02f, 4, .segments = 2}, timber);
    }
}

/* Leaves and flowers, along a curve. */
static void add_climber(PlantBuilder *builder, Wall wall, Curve stem, int count, float radius) {
    for (int i = 0; i < count; i++) {
        vec3s place = glms_vec3_muladds(any_direction(builder), 0.3f * radius,
                                        curve_point(stem, ((float)i + 0.5f) / (float)count));
        bool is_flower = i % 3 == 1;
        plant_add_card(builder, glms_vec3_muladds(wall.out, is_flower ? 0.6f * radius : 0, place),
                       (is_flower ? 0.75f : 1) * radius,
                       glms_vec3_normalize(glms_vec3_add(wall.out, GLMS_YUP)),
                       any_direction(builder), is_flower ? roses : vine);
    }
}

static void add_wall(PlantBuilder *builder, Wing wing, Wall wall, bool is_gable) {
    const float footing = -0.2f, plinth = 0.09f; /* it may stand on a slope */
    float half = wing.half.raw[is_gable], eaves = wing.eaves;
    plant_begin_part(builder, 0);
    add_on_wall(builder, wall, (vec4s){{0, footing, 2 * half, eaves - footing}}, 0, plaster);
    vec3s peak = on_wall(wall, 0, wing.ridge - 0.02f, 0);
    const vec3s gable[] = {on_wall(wall, -half, eaves, 0), on_wall(wall, half, eaves, 0), peak,
                           peak};
    if (is_gable)
        plant_add_panel(builder, gable, plaster);
    else
        add_roof_slope(builder, wing, wall);

    plant_begin_part(builder, TRIM_RANK);
    add_on_wall(builder, wall, (vec4s){{0, footing, 2 * half, plinth - footing}}, 0.018f, stone);
    if (is_gable) add_window(builder, wall, 0, eaves + 0.04f, 0.1f);
    for (int end = -1; !is_gable && end <= 1; end += 2)
        add_window(builder, wall, 0.6f * (float)end * half, 0.22f, 0.13f);

    plant_begin_part(builder, FINE_RANK);
    add_beam(builder, wall, (vec2s){{-half, eaves}}, (vec2s){{half, eaves}});
    add_beam(builder, wall, (vec2s){{half, 0}}, (vec2s){{half, eaves}});
    for (int end = -1; end <= 1; end += 2) {
        float side = (float)end * half;
        add_beam(builder, wall, (vec2s){{side, eaves - 0.15f}},
                 (vec2s){{side - 0.12f * (float)end, eaves}});
        if (is_gable) continue;
        Curve box = {on_wall(wall, 0.6f * side - 0.1f, 0.2f, 0.03f),
                     on_wall(wall, 0.6f * side, 0.17f, 0.03f),
                     on_wall(wall, 0.6f * side + 0.1f, 0.2f, 0.03f)};
        add_climber(builder, wall, box, 6, 0.045f);
    }
}

static void add_wing(PlantBuilder *builder, Wing wing) {
    vec3s out = wing.front;
    for (int side = 0; side < 4; side++, out = glms_vec3_cross(GLMS_YUP, out))
        add_wall(builder, wing,
                 (Wall){glms_vec3_muladds(out, wing.half.raw[1 - side % 2], wing.middle), out},
                 side % 2);
    Wall front = {glms_vec3_muladds(out, wing.half.y, wing.middle), out};
    Curve ridge = {on_roof(wing, front, -1.02f, 1, 0), on_roof(wing, front, 0, 1, -0.04f),
                   on_roof(wing, front, 1.02f, 1, 0)};
    plant_add_tube(builder, (Tube){ridge, 0.024f, 0.024f, 5, .segments = 4}, tiles);
}

static void build_cottage(PlantBuilder *builder) {
    const Wall porch = {{{0.56f, 0, 0}}, GLMS_XUP};
    const vec3s stack = {{-0.08f, 1.12f, 0.46f}};
    add_wing(builder, (Wing){GLMS_VEC3_ZERO, GLMS_XUP, {{0.72f, 0.38f}}, 0.48f, 0.94f});
    add_wing(builder, (Wing){{{0.26f, 0, 0}}, GLMS_ZUP, {{0.3f, 0.22f}}, 0.44f, 0.74f});
    add_climber(builder, porch,
                (Curve){on_wall(porch, -0.2f, 0, 0.04f), on_wall(porch, -0.26f, 0.52f, 0.06f),
                        on_wall(porch, 0.14f, 0.4f, 0.05f)},
                20, 0.06f);
    add_post(builder, stack, out_and_up(stack, GLMS_XUP, 0, 0.09f), (vec2s){{0.04f, 0.03f}}, 6,
             tiles);
    add_post(builder, on_wall(porch, 0.06f, 0.17f, 0.02f), on_wall(porch, 0.06f, 0.17f, 0.04f),
             (vec2s){{0.014f, 0}}, 5, straw);
    plant_begin_part(builder, 0);
    add_on_wall(builder, porch, (vec4s){{0, 0, 0.19f, 0.35f}}, 0.022f, paint);
    add_post(builder, out_and_up(stack, GLMS_XUP, 0, -0.42f), stack, (vec2s){{0.1f, 0.08f}}, 4,
             stone);
    add_post(builder, stack, out_and_up(stack, GLMS_XUP, 0, 0.03f), (vec2s){{0.1f, 0}}, 4, timber);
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
    plant_begin_part(builder, 0);
    for (int i = 0; i < 4; i++) {
        float turn = 0.1f + GLM_PI_2f * (float)i;
        vec3s along = {{0, sinf(turn), cosf(turn)}}, across = {{-0.1f, along.z, -along.y}};
        vec3s root = glms_vec3_muladds(along, 0.09f, hub),
              tip = glms_vec3_muladds(along, 0.46f, hub);
        add_post(builder, hub, tip, (vec2s){{0.013f, 0.008f}}, 3, timber);
        plant_add_panel(builder,
                        (vec3s[]){root, tip, glms_vec3_muladds(across, 0.09f, root),
                                  glms_vec3_muladds(across, 0.12f, tip)},
                        canvas);
    }
    plant_spin_part(builder, hub);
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
