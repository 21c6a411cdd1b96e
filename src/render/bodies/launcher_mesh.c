/* The launcher: a tin toy in enamel, brass and chrome. Sizes are in metres. Outer parts come first,
 * so that the depth test saves shading what they hide. */
#include "base/array.h"
#include "render/bodies/toy_parts.h"

static const Finish teal_enamel = {.tint = {{0.004f, 0.16f, 0.25f}}},
                    navy_enamel = {.tint = {{0.005f, 0.03f, 0.07f}}},
                    oak = {{{0.38f, 0.19f, 0.075f}}, .woodiness = 0.85f};

#define PAD_TOP 0.085f
#define TABLE_TOP 0.17f
#define CHEEK_X 0.112f /* of its inner face */
#define CHEEK_THICKNESS 0.032f
#define BARREL_RADIUS 0.09f

static mat4s moved(mat4s transform, float x, float y, float z) {
    return glms_translate(transform, (vec3s){{x, y, z}});
}

static void add_rivet_circle(Toy *toy, mat4s transform, int count, float radius, float size) {
    for (int i = 0; i < count; i++) {
        float angle = 2 * GLM_PIf * ((float)i + 0.5f) / (float)count;
        toy_add_rivet(toy, glms_translate_z(glms_rotate_y(transform, angle), radius), size, brass);
    }
}

static void add_star(Toy *toy, mat4s transform, float radius, Finish finish) {
    vec2s outline[10];
    star_outline(outline, ARRAY_COUNT(outline), radius, 0.46f);
    toy_add_plate(toy, (Plate){transform, outline, ARRAY_COUNT(outline), 0.004f, 0.004f}, finish);
}

/* From afar its teeth are too small to see. */
static void add_gear(Toy *toy, mat4s transform, float radius, float height, int teeth) {
    enum { MOST_TEETH = 32 };
    const float tooth = 0.014f;
    if (toy->detail < DETAIL_FINE) {
        TOY_ADD_TURNED(toy, transform, 0, brass, AT(0, height), AT(radius - tooth, height),
                       AT(radius, 0));
        return;
    }
    vec2s outline[4 * MOST_TEETH];
    star_outline(outline, 4 * teeth, radius, 1);
    for (int i = 0; i < 4 * teeth; i++)
        if (i & 2) outline[i] = glms_vec2_scale(outline[i], 1 - tooth / radius);
    toy_add_plate(toy, (Plate){transform, outline, 4 * teeth, height, 0.003f}, brass);
}

void launcher_add_pad(Toy *toy) {
    /* The turntable's fixed base. */
    mat4s on_pad = moved(GLMS_MAT4_IDENTITY, 0, PAD_TOP, 0);
    TOY_ADD_TURNED(toy, on_pad, 0.008f, navy_enamel, AT(0.25f, 0.024f), AT(0.335f, 0.024f),
                   AT(0.345f, 0));
    add_rivet_circle(toy, moved(on_pad, 0, 0.024f, 0), 12, 0.318f, 0.009f);
    const float spacing = 0.172f;
    toy->grain = GLMS_XUP;
    for (int plank = -2; plank <= 2; plank++) {
        float uneven = sinf(2.4f * (float)plank + 1), z = spacing * (float)plank;
        Finish wood = oak;
        wood.tint = glms_vec3_scale(oak.tint, 1 + 0.2f * uneven);
        toy_add_block(toy, (vec3s){{0.015f * uneven, PAD_TOP - 0.022f, z}},
                      (vec3s){{0.44f, 0.022f, 0.081f}}, 0.009f, wood);
        for (int nail = 0; nail < 4; nail++)
            toy_add_rivet(toy,
                          moved(GLMS_MAT4_IDENTITY, nail & 1 ? 0.39f : -0.39f, PAD_TOP,
                                z + (nail & 2 ? 0.04f : -0.04f)),
                          0.008f, brass);
    }
    toy->grain = GLMS_ZUP;
    Finish bearer = oak;
    bearer.tint = glms_vec3_scale(oak.tint, 0.5f);
    for (int side = -1; side <= 1; side += 2)
        toy_add_block(toy, (vec3s){{0.37f * (float)side, -0.02f, 0}},
                      (vec3s){{0.04f, 0.062f, 0.45f}}, 0.009f, bearer);
}

/* --- The turntable. */

/* A cheek is the hull of three circles, less `inset`. X is across it, and -Z is up from the pivot.
 */
static int cheek_outline(const Toy *toy, vec2s *outline, float inset) {
    const float drop = LAUNCHER_PIVOT_HEIGHT - TABLE_TOP - 0.035f, lean = 0.25f;
    const struct {
        vec2s centre;
        float radius, from, to;
    } circles[] = {{{{0, 0}}, 0.105f, lean - GLM_PI_2f, GLM_PI_2f - lean},
                   {{{0.16f, drop}}, 0.05f, GLM_PI_2f - lean, GLM_PIf},
                   {{{-0.16f, drop}}, 0.05f, GLM_PIf, 3 * GLM_PI_2f + lean}};
    int count = 0;
    for (int i = 0; i < ARRAY_COUNT(circles); i++) {
        int steps = toy_segments(toy, i ? 4 : 10);
        for (int k = 0; k <= steps; k++) {
            float angle = glm_lerp(circles[i].from, circles[i].to, (float)k / (float)steps);
            outline[count++] = glms_vec2_muladds((vec2s){{sinf(angle), -cosf(angle)}},
                                                 circles[i].radius - inset, circles[i].centre);
        }
    }
    return count;
}

static void add_cheek_plate(Toy *toy, mat4s transform, float inset, float height, Finish finish) {
    vec2s outline[PROFILE_CAPACITY];
    int count = cheek_outline(toy, outline, inset);
    toy_add_plate(toy, (Plate){transform, outline, count, height, fminf(height, 0.011f)}, finish);
}

/* The crank that raises the tube, through a pinion. */
static void add_crank(Toy *toy, mat4s transform) {
    add_gear(toy, transform, 0.042f, 0.016f, 8);
    TOY_ADD_TURNED(toy, transform, 0.004f, chrome, AT(0, 0.05f), AT(0.014f, 0.05f),
                   AT(0.014f, 0.016f));
    vec2s arm[] = {
        {{0.013f, -0.008f}}, {{0.009f, 0.085f}}, {{-0.009f, 0.085f}}, {{-0.013f, -0.008f}}};
    transform = glms_rotate_y(moved(transform, 0, 0.034f, 0), 0.9f);
    toy_add_plate(toy, (Plate){transform, arm, ARRAY_COUNT(arm), 0.011f, 0.004f}, chrome);
    toy_add_ellipsoid(
        toy, glms_scale(moved(transform, 0, 0.034f, 0.075f), (vec3s){{0.02f, 0.028f, 0.02f}}), 12,
        white_enamel);
}

static void add_gauge(Toy *toy, mat4s transform) {
    TOY_ADD_TURNED(toy, transform, 0, white_enamel, AT(0, 0.008f), AT(0.04f, 0.008f));
    TOY_ADD_TURNED(toy, transform, 0.005f, chrome, AT(0.038f, 0.007f), AT(0.042f, 0.018f),
                   AT(0.05f, 0.016f), AT(0.052f, 0));
    if (toy->detail < DETAIL_FINE) return;
    static const vec2s needle[] = {{{0, -0.034f}}, {{0.005f, 0.008f}}, {{-0.005f, 0.008f}}},
                       tick[] = {{{0.002f, -0.035f}}, {{0, -0.024f}}, {{-0.002f, -0.035f}}};
    transform = moved(transform, 0, 0.008f, 0);
    for (int i = -3; i <= 3; i++)
        toy_add_plate(toy, (Plate){glms_rotate_y(transform, 0.65f * (float)i), tick, 3, 0.001f, 0},
                      navy_enamel);
    toy_add_plate(toy, (Plate){glms_rotate_y(transform, -0.8f), needle, 3, 0.003f, 0}, red_enamel);
    toy_add_rivet(toy, transform, 0.007f, brass);
}

static void add_cheek(Toy *toy, int side) {
    mat4s outwards = sideways(side);
    outwards.col[3].y = LAUNCHER_PIVOT_HEIGHT;
    mat4s middle = moved(outwards, 0, CHEEK_X + CHEEK_THICKNESS / 2, 0);
    mat4s face = moved(middle, 0, CHEEK_THICKNESS / 2 + 0.004f, 0);
    add_gear(toy, face, 0.082f, 0.014f, 14);
    TOY_ADD_TURNED(toy, face, 0.008f, teal_enamel, AT(0.02f, 0.022f), AT(0.052f, 0.022f),
                   AT(0.056f, 0.014f));
    toy_add_ellipsoid(toy, glms_scale_uni(moved(face, 0, 0.014f, 0), 0.032f), 14, chrome);
    if (side > 0)
        add_crank(toy, moved(face, 0, 0, 0.112f));
    else
        add_gauge(toy, moved(face, 0, 0, 0.155f));
    add_star(toy, moved(face, 0, 0, 0.3f), 0.07f, brass);

    /* One thin plate on another leaves a pinstripe. */
    add_cheek_plate(toy, moved(face, 0, -0.004f, 0), 0.028f, 0.004f, red_enamel);
    add_cheek_plate(toy, moved(face, 0, -0.004f, 0), 0.018f, 0.002f, white_enamel);
    add_cheek_plate(toy, middle, 0, CHEEK_THICKNESS / 2, red_enamel);
    add_cheek_plate(toy, glms_rotate_z(middle, GLM_PIf), 0, CHEEK_THICKNESS / 2, red_enamel);
    toy_add_block(toy,
                  (vec3s){{(CHEEK_X + CHEEK_THICKNESS / 2) * (float)side, TABLE_TOP + 0.004f, 0}},
                  (vec3s){{0.038f, 0.016f, 0.19f}}, 0.012f, chrome);
    for (int i = -1; i <= 1; i += 2)
        toy_add_rivet(toy, moved(face, 0.135f * (float)i, 0, 0.385f), 0.011f, brass);
}

void launcher_add_turntable(Toy *toy) {
    add_cheek(toy, 1);
    add_cheek(toy, -1);
    mat4s top = moved(GLMS_MAT4_IDENTITY, 0, TABLE_TOP, 0);
    TOY_ADD_TURNED(toy, top, 0, teal_enamel, AT(0, 0.006f), AT(0.222f, 0));
    TOY_ADD_TURNED(toy, top, 0, white_enamel, AT(0.222f, 0), AT(0.236f, -0.001f));
    TOY_ADD_TURNED(toy, top, 0.02f, teal_enamel, AT(0.236f, -0.001f), AT(0.268f, -0.004f),
                   AT(0.272f, -0.044f));
    add_gear(toy, moved(GLMS_MAT4_IDENTITY, 0, PAD_TOP + 0.024f, 0), 0.298f, 0.018f, 32);

    /* What lies between the cheeks, under the tube, sees little of the sky. */
    for (Vertex *vertex = toy->builder->vertices;
         vertex < toy->builder->vertices + toy->builder->vertex_count; vertex++) {
        vec3s ahead = glms_vec3_muladds(vertex->normal, 0.06f, vertex->position);
        float open = glm_smoothstep(0.06f, 0.2f, fmaxf(fabsf(ahead.x), 0.7f * fabsf(ahead.z)));
        float high = glm_smoothstep(0.5f, 0.72f, ahead.y);
        vertex->tint = glms_vec3_scale(vertex->tint, 0.45f + 0.55f * fmaxf(open, high));
    }
}

/* --- The tube. */

static void add_band(Toy *toy, mat4s axis, float from, float to, Finish finish) {
    TOY_ADD_TURNED(toy, axis, 0, finish, AT(BARREL_RADIUS, from), AT(BARREL_RADIUS, to));
}

static void add_collar(Toy *toy, mat4s axis, float middle, float half, Finish finish) {
    const float proud = 0.104f;
    TOY_ADD_TURNED(toy, moved(axis, 0, middle, 0), 0.007f, finish, AT(0.088f, half + 0.003f),
                   AT(proud, half), AT(proud, -half), AT(0.088f, -half - 0.003f));
    for (int i = 0; i < 10 && half > 0.02f; i++) {
        mat4s around = glms_rotate_y(axis, 0.2f * GLM_PIf * (float)i);
        toy_add_rivet(toy, glms_rotate_x(moved(around, 0, middle, proud), GLM_PI_2f), 0.008f,
                      brass);
    }
}

void launcher_add_tube(Toy *toy) {
    mat4s axis = lengthwise();
    TOY_ADD_TURNED(toy, axis, 0, black_rubber, AT(0, 0.05f), AT(0.07f, 0.05f), AT(0.074f, 0.23f));
    /* A muzzle that flares like a bell. */
    TOY_ADD_TURNED(toy, axis, 0.012f, brass, AT(0.073f, 0.225f), AT(0.092f, 0.258f),
                   AT(0.122f, 0.256f), AT(0.122f, 0.232f), AT(0.1f, 0.212f), AT(0.096f, 0.175f),
                   AT(0.088f, 0.17f));
    add_band(toy, axis, 0.172f, 0.135f, teal_enamel);
    add_band(toy, axis, 0.135f, 0.115f, white_enamel);
    add_band(toy, axis, 0.115f, -0.2f, teal_enamel);
    add_band(toy, axis, -0.2f, -0.22f, white_enamel);
    add_band(toy, axis, -0.22f, -0.26f, teal_enamel);
    add_collar(toy, axis, 0, 0.036f, chrome);
    add_collar(toy, axis, -0.262f, 0.012f, brass);
    toy_add_ellipsoid(
        toy, glms_scale(moved(axis, 0, -0.275f, 0), (vec3s){{0.094f, 0.085f, 0.094f}}), 24, chrome);
    toy_add_ellipsoid(toy, glms_scale_uni(moved(axis, 0, -0.372f, 0), 0.026f), 12, brass);

    /* A star on its back and another on its belly, each bent round the barrel. */
    for (int side = 0; side < 2; side++) {
        int first = toy->builder->vertex_count;
        mat4s face =
            glms_rotate_y(glms_rotate_z(GLMS_MAT4_IDENTITY, GLM_PIf * (float)side), GLM_PIf);
        add_star(toy, moved(face, 0, BARREL_RADIUS, 0.122f), 0.046f, brass);
        for (int i = first; i < toy->builder->vertex_count; i++) {
            Vertex *vertex = &toy->builder->vertices[i];
            float turn = -vertex->position.x / vertex->position.y;
            vertex->position.x = 0;
            vertex->position = glms_vec3_rotate(vertex->position, turn, GLMS_ZUP);
            vertex->normal = glms_vec3_rotate(vertex->normal, turn, GLMS_ZUP);
        }
    }
    /* The trunnions, on which it turns. */
    TOY_ADD_TURNED(toy, glms_rotate_z(GLMS_MAT4_IDENTITY, GLM_PI_2f), 0, chrome,
                   AT(0.035f, CHEEK_X), AT(0.035f, -CHEEK_X));
}
