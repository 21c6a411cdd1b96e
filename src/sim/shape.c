#include "sim/shape.h"

const char *const body_kind_names[LOOSE_KIND_COUNT + 1] = {"box",  "ball", "plank", "barrel",
                                                           "duck", "boat", "vase"};

/* A barrel meets other bodies as a regular octagon, which is four boxes in a star. */
#define BARREL_STAVES                                                                              \
    {                                                                                              \
        { 0.36f * 0.4142f, 0.5f, 0.36f }                                                           \
    }
#define DIAGONAL 0.70710678f

/* clang-format off */
static const Shape shapes[LOOSE_KIND_COUNT] = {
    [BODY_BOX] = {
        0.5f, 0.16f, .half = {{0.5f, 0.5f, 0.5f}}, .drag = {{1.6f, 4, 1.6f}}, .bounce = 0.15f,
        .parts = {{.half = {{0.5f, 0.5f, 0.5f}}}}, .voxels_along = {3, 3, 3}},
    [BODY_BALL] = {
        0.42f, 0.14f, .half = {{0.5f, 0.5f, 0.5f}}, .drag = {{0.9f, 4, 0.9f}}, .bounce = 0.6f,
        .parts = {{.half = {{0.5f}}, .is_sphere = true}}, .voxels_along = {2, 8, 2}},
    [BODY_PLANK] = {
        1.2f, 0.55f, .half = {{0.095f, 0.03f, 0.5f}}, .drag = {{1.3f, 9, 0.7f}}, .bounce = 0.2f,
        .parts = {{.half = {{0.095f, 0.03f, 0.5f}}}}, .voxels_along = {2, 1, 6}},
    [BODY_BARREL] = {
        0.62f, 0.35f, .half = {{0.36f, 0.5f, 0.36f}}, .drag = {{2, 1.6f, 2}}, .bounce = 0.2f,
        .parts = {{.half = BARREL_STAVES},
                  {.half = BARREL_STAVES, .front = {{DIAGONAL, DIAGONAL}}},
                  {.half = BARREL_STAVES, .front = {{1, 0}}},
                  {.half = BARREL_STAVES, .front = {{DIAGONAL, -DIAGONAL}}}},
        .voxels_along = {3, 3, 3}},
    /* Its weight is low down, so that it always rights itself. */
    [BODY_DUCK] = {
        0.42f, 0.3f, {{0, 0.17f, 0}}, {{0.36f, 0.27f, 0.5f}}, {{2.4f, 5, 0.9f}}, 0.45f,
        .parts = {{{{0, 0.14f, 0}}, .half = {{0.3f, 0.24f, 0.42f}}},
                  {{{0, 0.56f, 0.22f}}, {{0.23f}}, .is_sphere = true}},
        .voxels_along = {3, 3, 3}},
    /* It is wide and flat, so that it stays upside down if it is turned over. */
    [BODY_BOAT] = {
        0.7f, 0.42f, {{0, 0.03f, 0.04f}}, {{0.2f, 0.09f, 0.5f}}, {{4, 6, 0.5f}}, 0.2f,
        .parts = {{{{0, 0.03f, -0.1f}}, .half = {{0.2f, 0.09f, 0.36f}}},
                  {{{0, 0.03f, 0.38f}}, .half = {{0.1f, 0.09f, 0.14f}}},
                  {{{0, 0.2f, -0.1f}}, .half = {{0.12f, 0.08f, 0.15f}}}},
        .voxels_along = {3, 2, 5}},
    /* A column from its foot to its lip, and a round belly. */
    [BODY_VASE] = {
        0.6f, 0.5f, .half = {{0.3f, 0.5f, 0.3f}}, .drag = {{2, 3, 2}}, .bounce = 0.1f,
        .parts = {{.half = {{0.17f, 0.5f, 0.17f}}},
                  {{{0, -0.08f, 0}}, {{0.3f}}, .is_sphere = true}},
        .voxels_along = {3, 3, 3}},
};
/* clang-format on */

const Shape *shape_of(BodyKind kind) {
    return &shapes[kind < LOOSE_KIND_COUNT ? kind : BODY_BOX];
}

float spawn_size(const Spawn *spawn) {
    return spawn->size > 0 ? glm_clamp(spawn->size, SMALLEST_BODY, LARGEST_BODY)
                           : shape_of(spawn->kind)->usual_size;
}

/* C libraries differ in a sine's last bit, and in most of its bits where it is nearly zero. */
static float rounded(double sine) {
    return (float)(round(sine * 0x1p40) / 0x1p40);
}

vec2s direction_of_turn(float degrees) {
    double turn = fmod(degrees, 360) * GLM_PI / 180;
    return (vec2s){{rounded(sin(turn)), rounded(cos(turn))}};
}

vec3s shape_inertia(BodyKind kind, float size) {
    /* A slender body's roll is so light that contacts would set it rattling. */
    const float least_share = 0.3f;
    vec3s half = glms_vec3_scale(shape_of(kind)->half, size), squares = glms_vec3_mul(half, half);
    vec3s inertia = glms_vec3_divs(
        (vec3s){{squares.y + squares.z, squares.x + squares.z, squares.x + squares.y}}, 3);
    return glms_vec3_maxv(inertia, glms_vec3_broadcast(least_share * glms_vec3_max(inertia)));
}

/* For a place from -1 to 1 each way in the box round the hull. */
static bool is_inside(BodyKind kind, vec3s at) {
    float to_bow = fmaxf(at.z - 0.2f, 0) / 0.8f;
    switch (kind) {
    case BODY_BALL:
    case BODY_VASE:
    case BODY_DUCK: return glms_vec3_norm2(at) < 1;
    case BODY_BARREL: return at.x * at.x + at.z * at.z < 1;
    case BODY_BOAT: return fabsf(at.x) < 1 - to_bow * to_bow;
    default: return true;
    }
}

/* The middle of one of the cells into which `counts` cut the box from -1 to 1. */
static vec3s cell_middle(int index, const int counts[3]) {
    vec3s middle;
    for (int axis = 0; axis < 3; index /= counts[axis++])
        middle.raw[axis] = (float)(2 * (index % counts[axis]) + 1) / (float)counts[axis] - 1;
    return middle;
}

static void add_voxel(Hull *hull, BodyKind kind, int index) {
    enum { SAMPLES = 6, ALL_SAMPLES = SAMPLES * SAMPLES * SAMPLES };
    const Shape *shape = shape_of(kind);
    const int *counts = shape->voxels_along;
    vec3s share = {{1 / (float)counts[0], 1 / (float)counts[1], 1 / (float)counts[2]}}, sum = {0};
    int inside = 0;
    for (int i = 0; i < ALL_SAMPLES; i++) {
        vec3s within = cell_middle(i, (const int[]){SAMPLES, SAMPLES, SAMPLES});
        vec3s at = glms_vec3_muladd(within, share, cell_middle(index, counts));
        if (!is_inside(kind, at)) continue;
        sum = glms_vec3_add(sum, at);
        inside++;
    }
    if (inside == 0) return;
    vec3s centre = glms_vec3_muladd(glms_vec3_divs(sum, (float)inside), shape->half, shape->middle);
    vec3s size = glms_vec3_mul(glms_vec3_scale(shape->half, 2), share);
    float fill = (float)inside / ALL_SAMPLES;
    hull->voxels[hull->voxel_count++] =
        (RippleVoxel){{centre.x, centre.y, centre.z}, {size.x, size.y, size.z}, fill};
    hull->volume += fill * size.x * size.y * size.z;
}

/* A plank has feet along its length too, to lie over the brow of a bank. */
static void add_feet(Hull *hull, const ShapePart *box, int rows) {
    for (int i = 0; i < 4 * rows && hull->foot_count < FOOT_CAPACITY; i++) {
        int row = i / 4;
        vec3s corner = {{i & 1 ? 1 : -1, i & 2 ? 1 : -1, 2 * (float)row / (float)(rows - 1) - 1}};
        hull->feet[hull->foot_count++] = glms_vec3_muladd(corner, box->half, box->centre);
    }
}

void hull_build(Hull *hull, BodyKind kind) {
    const Shape *shape = shape_of(kind);
    const int *counts = shape->voxels_along;
    *hull = (Hull){0};
    for (int i = 0; i < counts[0] * counts[1] * counts[2]; i++) add_voxel(hull, kind, i);
    for (const ShapePart *part = shape->parts; part < shape->parts + PART_CAPACITY; part++) {
        if (part->half.x == 0) break;
        hull->reach = fmaxf(hull->reach, glms_vec3_norm(part->centre) + glms_vec3_norm(part->half));
        if (!part->is_sphere && kind != BODY_BARREL)
            add_feet(hull, part, kind == BODY_PLANK ? 3 : 2);
    }
}
