/* The shots other than the rocket, which is a model. Each has a size of one, and flies along +Z. */
#include "base/array.h"
#include "render/bodies/toy_parts.h"

static const Finish green_enamel = {.tint = {{0.015f, 0.36f, 0.1f}}};

/* A pod with fins, whose bomblets show round its waist like peas. */
void shot_add_cluster(Toy *toy) {
    enum { PEAS = 6, FINS = 4 };
    static const vec2s fin[] = {
        {{0.06f, 0.17f}}, {{0.21f, 0.3f}}, {{0.23f, 0.46f}}, {{0.06f, 0.4f}}};
    mat4s axis = lengthwise();
    toy_add_ellipsoid(toy, glms_scale_uni(glms_translate_y(axis, 0.46f), 0.04f), 10, brass);
    TOY_ADD_TURNED(toy, axis, 0, green_enamel, AT(0, 0.45f), AT(0.06f, 0.43f), AT(0.115f, 0.385f),
                   AT(0.16f, 0.32f), AT(0.185f, 0.25f));
    TOY_ADD_TURNED(toy, axis, 0.01f, white_enamel, AT(0.185f, 0.25f), AT(0.2f, 0.24f),
                   AT(0.2f, 0.19f), AT(0.1f, 0.18f));
    TOY_ADD_TURNED(toy, axis, 0, chrome, AT(0.1f, 0.18f), AT(0.1f, 0));
    for (int i = 0; i < PEAS; i++) {
        mat4s place = glms_translate(glms_rotate_y(axis, 2 * GLM_PIf * (float)i / PEAS),
                                     (vec3s){{0.145f, 0.09f, 0}});
        toy_add_ellipsoid(toy, glms_scale_uni(place, 0.085f), 14,
                          (Finish){.tint = party_colour(i)});
    }
    TOY_ADD_TURNED(toy, axis, 0.01f, white_enamel, AT(0.1f, 0), AT(0.195f, -0.01f),
                   AT(0.195f, -0.05f), AT(0.18f, -0.06f));
    TOY_ADD_TURNED(toy, axis, 0, green_enamel, AT(0.18f, -0.06f), AT(0.155f, -0.14f),
                   AT(0.105f, -0.24f), AT(0.075f, -0.33f), AT(0.065f, -0.43f));
    TOY_ADD_TURNED(toy, axis, 0.006f, brass, AT(0.065f, -0.43f), AT(0.08f, -0.5f), AT(0, -0.47f));
    for (int i = 0; i < FINS; i++) {
        mat4s backwards = glms_rotate_y(
            glms_rotate_z(GLMS_MAT4_IDENTITY, 2 * GLM_PIf * ((float)i + 0.5f) / FINS), GLM_PIf);
        toy_add_leaf(toy, backwards, fin, ARRAY_COUNT(fin), 0.008f, yellow_enamel);
    }
}

void shot_add_bomblet(Toy *toy) {
    toy_add_ellipsoid(toy, glms_scale_make(glms_vec3_broadcast(0.5f)), 16, own_paint);
    TOY_ADD_TURNED(toy, lengthwise(), 0, white_enamel, AT(0.49f, 0.11f), AT(0.52f, 0),
                   AT(0.49f, -0.11f));
    TOY_ADD_TURNED(toy, lengthwise(), 0.02f, brass, AT(0.15f, -0.46f), AT(0.15f, -0.6f),
                   AT(0, -0.6f));
}

/* A riveted drum in a diver's yellow, with a valve wheel on its head. */
void shot_add_depth_charge(Toy *toy) {
    static const Finish blue_enamel = {.tint = {{0.01f, 0.1f, 0.42f}}};
    enum { RIVETS = 12, SPOKES = 2 };
    for (int end = 0; end < 2; end++) {
        mat4s axis = glms_rotate_x(lengthwise(), GLM_PIf * (float)end);
        TOY_ADD_TURNED(toy, axis, 0, yellow_enamel, AT(0, 0.5f), AT(0.15f, 0.485f),
                       AT(0.28f, 0.44f), AT(0.36f, 0.37f));
        TOY_ADD_TURNED(toy, axis, 0.02f, brass, AT(0.35f, 0.375f), AT(0.41f, 0.37f),
                       AT(0.41f, 0.28f), AT(0.37f, 0.275f));
        TOY_ADD_TURNED(toy, axis, 0, yellow_enamel, AT(0.38f, 0.28f), AT(0.38f, 0.14f));
        TOY_ADD_TURNED(toy, axis, 0, white_enamel, AT(0.38f, 0.14f), AT(0.38f, 0.1f));
        TOY_ADD_TURNED(toy, axis, 0, blue_enamel, AT(0.38f, 0.1f), AT(0.38f, 0));
        for (int i = 0; i < RIVETS; i++) {
            mat4s place = glms_translate(glms_rotate_y(axis, 2 * GLM_PIf * (float)i / RIVETS),
                                         (vec3s){{0, 0.325f, 0.41f}});
            toy_add_rivet(toy, glms_rotate_x(place, GLM_PI_2f), 0.024f, chrome);
        }
    }
    TOY_ADD_TURNED(toy, lengthwise(), 0.01f, chrome, AT(0, 0.63f), AT(0.04f, 0.62f),
                   AT(0.04f, 0.53f), AT(0.09f, 0.49f));
    toy_add_ring(toy, (vec3s){{0, 0, 0.6f}}, 0.14f, (vec3s){{GLM_PI_2f, 0, 0}}, red_enamel);
    for (int i = 0; i < SPOKES; i++)
        toy_add_block(toy, (vec3s){{0, 0, 0.6f}},
                      (vec3s){{i ? 0.13f : 0.018f, i ? 0.018f : 0.13f, 0.014f}}, 0.01f, red_enamel);
}

typedef struct {
    int columns, rows;
    float from, to; /* radians down from its top */
} PebbleZone;

static Vertex pebble_vertex(const void *shape, int column, int row) {
    const PebbleZone *zone = shape;
    float turn = 2 * GLM_PIf * (float)column / (float)zone->columns;
    float down = glm_lerp(zone->from, zone->to, (float)row / (float)zone->rows);
    float radius = 0.5f * sinf(down) * (0.95f + 0.06f * cosf(2 * turn) + 0.035f * sinf(3 * turn));
    return (Vertex){.position = {{radius * cosf(turn), 0.16f * cosf(down), radius * sinf(turn)}},
                    .normal = glms_vec3_normalize((vec3s){
                        {sinf(down) * cosf(turn), 3 * cosf(down), sinf(down) * sinf(turn)}})};
}

/* A flat pebble of slate, which someone has painted with rings and a star. */
void shot_add_stone(Toy *toy) {
    static const Finish slate = {{{0.3f, 0.33f, 0.38f}}, .woodiness = 0.4f};
    static const float edges[] = {0, 0.6f, 0.74f, 0.9f, GLM_PI_2f};
    const Finish rings[] = {red_enamel, white_enamel, red_enamel, slate};
    for (int i = 0; i < 2 * ARRAY_COUNT(rings); i++) {
        int ring = i / 2;
        PebbleZone zone = {toy_segments(toy, 24), 3, edges[ring], edges[ring + 1]};
        if (i % 2) zone = (PebbleZone){zone.columns, 3, GLM_PIf - zone.to, GLM_PIf - zone.from};
        builder_add_patch_with_normals(
            toy->builder, &(Patch){zone.columns, zone.rows, true, pebble_vertex, &zone});
        toy_finish(toy, rings[ring]);
    }
    vec2s star[10];
    star_outline(star, ARRAY_COUNT(star), 0.21f, 0.46f);
    for (int side = 0; side < 2; side++)
        toy_add_plate(toy,
                      (Plate){glms_translate_y(cube_side(side), 0.145f), star, ARRAY_COUNT(star),
                              0.02f, 0.02f},
                      white_enamel);
}
