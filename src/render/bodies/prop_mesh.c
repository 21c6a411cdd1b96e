/* The meshes of what a puzzle puts on the pond, other than bodies. Each has a size of one. */
#include "base/array.h"
#include "render/bodies/toy_parts.h"

static const Finish cloth = {{{1, 1, 1}}, .painted = 1, .woodiness = 0.25f},
                    rope = {{{0.62f, 0.5f, 0.3f}}, .woodiness = 0.8f};

/* An axle along X, as long as its body is wide, in a bracket that hangs below it. */
void prop_add_hinge(Toy *toy) {
    static const vec2s cheek[] = {{{-0.1f, -0.2f}}, {{0.1f, -0.2f}},  {{0.22f, -0.08f}},
                                  {{0.5f, 0.62f}},  {{-0.5f, 0.62f}}, {{-0.22f, -0.08f}}};
    for (int side = -1; side <= 1; side += 2) {
        mat4s outwards = glms_translate_y(sideways(side), 0.57f);
        toy_add_leaf(toy, outwards, cheek, ARRAY_COUNT(cheek), 0.045f, red_enamel);
        TOY_ADD_TURNED(toy, outwards, 0.03f, brass, AT(0, 0.14f), AT(0.13f, 0.11f), AT(0.15f, 0));
        for (int end = -1; end <= 1; end += 2)
            toy_add_rivet(toy, glms_translate(outwards, (vec3s){{0.3f * (float)end, 0.04f, 0.48f}}),
                          0.05f, brass);
    }
    toy_add_rod(toy, (vec3s){{-0.57f, 0, 0}}, (vec3s){{0.57f, 0, 0}}, 0.07f, chrome);
    toy_add_block(toy, (vec3s){{0, -0.62f, 0}}, (vec3s){{0.68f, 0.045f, 0.55f}}, 0.04f, chrome);
}

/* --- The wind sock. */

void prop_add_sock_pole(Toy *toy) {
    enum { BANDS = 6 };
    const mat4s upright = GLMS_MAT4_IDENTITY;
    const float radius = 0.013f;
    toy_add_ellipsoid(toy, glms_scale_uni(glms_translate_y(upright, 1.085f), 0.026f), 12, brass);
    toy_add_rod(toy, (vec3s){{0, 0.9f, 0}}, (vec3s){{0, 1.07f, 0}}, 0.009f, chrome);
    for (int i = 0; i < BANDS; i++)
        toy_add_rod(toy, (vec3s){{0, 0.15f * (float)i, 0}}, (vec3s){{0, 0.15f * (float)(i + 1), 0}},
                    radius, i % 2 ? white_enamel : red_enamel);
    TOY_ADD_TURNED(toy, upright, 0.004f, brass, AT(0, 0.915f), AT(0.021f, 0.912f),
                   AT(0.021f, 0.89f), AT(0, 0.888f));
    TOY_ADD_TURNED(toy, upright, 0.01f, brass, AT(radius, 0.11f), AT(0.026f, 0.1f),
                   AT(0.03f, 0.045f), AT(0.08f, 0.025f), AT(0.08f, -0.1f));
}

/* The ring that holds its mouth open, and the swivel that joins that to the pole. */
void prop_add_sock_hoop(Toy *toy) {
    enum { STAYS = 4 };
    vec2s profile[PROFILE_CAPACITY];
    int count = profile_arc(profile, toy_segments(toy, 6), SOCK_GIRTH, 0.05f, 0, 2 * GLM_PIf);
    toy_add_sweep(toy, (Sweep){lengthwise(), profile, count, toy_segments(toy, 20), 0, 1}, brass);
    for (int i = 0; i < STAYS; i++) {
        float angle = 2 * GLM_PIf * (float)i / STAYS;
        toy_add_rod(toy, (vec3s){{0, 0, -SOCK_STANDOFF}},
                    (vec3s){{SOCK_GIRTH * cosf(angle), SOCK_GIRTH * sinf(angle), 0}}, 0.022f,
                    brass);
    }
}

/* One stripe. Its tail curls in and runs on, so that a bend opens no gap. */
void prop_add_sock_stripe(Toy *toy) {
    const float tail = SOCK_TAPER * SOCK_GIRTH;
    const vec2s outside[] = {AT(0.5f * tail, 1.25f), AT(0.8f * tail, 1.14f), AT(tail, 0.98f),
                             AT(SOCK_GIRTH, 0.1f), AT(SOCK_GIRTH, 0)},
                inside[] = {AT(SOCK_GIRTH, 0), AT(0.95f * tail, 1), AT(0.5f * tail, 1.25f)};
    int columns = toy_segments(toy, 20);
    toy_add_sweep(toy, (Sweep){lengthwise(), outside, ARRAY_COUNT(outside), columns, 0, 1}, cloth);
    Finish lining = cloth;
    lining.tint = glms_vec3_broadcast(0.45f);
    toy_add_sweep(toy, (Sweep){lengthwise(), inside, ARRAY_COUNT(inside), columns, 0, 1}, lining);
}

/* --- Pens and gates. */

void prop_add_float(Toy *toy) {
    toy_add_ellipsoid(
        toy, glms_scale(glms_translate_y(lengthwise(), 0.5f), (vec3s){{0.34f, 0.42f, 0.34f}}), 18,
        own_paint);
    toy_add_rod(toy, (vec3s){{0, 0.1f, 0}}, (vec3s){{0, 0.1f, 1}}, 0.06f, rope);
}

/* It floats with its origin on the water, and the top of its mast is one unit up. */
void prop_add_buoy(Toy *toy) {
    const mat4s upright = GLMS_MAT4_IDENTITY;
    toy_add_ellipsoid(toy, glms_scale_uni(glms_translate_y(upright, 1.03f), 0.045f), 14, own_paint);
    toy_add_rod(toy, (vec3s){{0, 0.4f, 0}}, GLMS_YUP, 0.014f, white_enamel);
    TOY_ADD_TURNED(toy, upright, 0.006f, brass, AT(0, 0.46f), AT(0.034f, 0.45f), AT(0.04f, 0.41f));
    TOY_ADD_TURNED(toy, upright, 0, own_paint, AT(0.04f, 0.41f), AT(0.07f, 0.3f));
    TOY_ADD_TURNED(toy, upright, 0, white_enamel, AT(0.07f, 0.3f), AT(0.1f, 0.19f));
    TOY_ADD_TURNED(toy, upright, 0.025f, own_paint, AT(0.1f, 0.19f), AT(0.125f, 0.1f),
                   AT(0.19f, 0.08f), AT(0.19f, -0.05f), AT(0, -0.14f));
    TOY_ADD_TURNED(toy, upright, 0, white_enamel, AT(0.19f, 0.055f), AT(0.202f, 0.04f),
                   AT(0.19f, 0.025f));
}

/* A flag of bunting, which hangs from its share of the line. */
void prop_add_pennant(Toy *toy) {
    static const vec2s flag[] = {{{0, 0.08f}}, {{1.05f, 0.5f}}, {{0, 0.92f}}};
    toy_add_rod(toy, GLMS_VEC3_ZERO, GLMS_ZUP, 0.035f, rope);
    toy_add_leaf(toy, glms_rotate_z(GLMS_MAT4_IDENTITY, -GLM_PI_2f), flag, ARRAY_COUNT(flag), 0.01f,
                 cloth);
}

/* --- What flies about. */

void prop_add_confetto(Toy *toy) {
    enum { FACETS = 3 };
    static const int triangles[][3] = {{0, 1, 3}, {0, 3, 2}, {3, 1, 0}, {2, 3, 0}};
    vec3s corners[2 * (FACETS + 1)];
    /* It is a twisted strip of foil, so that each facet glints in its turn. */
    for (int i = 0; i < ARRAY_COUNT(corners); i++) {
        int row = i / 2;
        float along = (float)row / FACETS - 0.5f, side = i % 2 ? 0.22f : -0.22f;
        corners[i] =
            (vec3s){{side * cosf(2 * along), side * sinf(2 * along) + 0.7f * along * along, along}};
    }
    for (const vec3s *facet = corners; facet < corners + 2 * FACETS; facet += 2)
        for (int i = 0; i < ARRAY_COUNT(triangles); i++) {
            const int *at = triangles[i];
            builder_add_triangle(toy->builder, (vec3s[]){facet[at[0]], facet[at[1]], facet[at[2]]});
        }
    toy_finish(toy, (Finish){{{1, 1, 1}}, .painted = 1, .metal = 0.5f});
}

/* Glazed on one side, and white on the other. */
void prop_add_shard(Toy *toy) {
    static const vec2s outline[] = {
        {{-0.1f, -0.5f}}, {{0.36f, -0.12f}}, {{0.2f, 0.42f}}, {{-0.38f, 0.2f}}};
    const mat4s flat = GLMS_MAT4_IDENTITY;
    toy_add_plate(toy, (Plate){flat, outline, ARRAY_COUNT(outline), 0.09f, 0.03f}, own_paint);
    toy_add_leaf(toy, flat, outline, ARRAY_COUNT(outline), 0.04f, white_enamel);
}

/* --- Badges: enamel pins that face +Z. A sign is drawn with X to the right and Y up. */

static mat4s on_badge(float height) {
    return glms_translate_y(lengthwise(), height);
}

void prop_add_badge(Toy *toy) {
    static const vec2s pointer[] = {{{0.2f, 0.42f}}, {{0, 0.76f}}, {{-0.2f, 0.42f}}};
    TOY_ADD_TURNED(toy, lengthwise(), 0, own_paint, AT(0, 0.03f), AT(0.25f, 0.02f), AT(0.43f, 0));
    TOY_ADD_TURNED(toy, lengthwise(), 0, white_enamel, AT(0.42f, 0), AT(0.46f, 0.025f),
                   AT(0.5f, 0));
    toy_add_plate(toy, (Plate){on_badge(-0.03f), pointer, ARRAY_COUNT(pointer), 0.02f, 0.02f},
                  white_enamel);
}

static void add_stroke(Toy *toy, const vec2s *points, int count, float width) {
    for (int i = 0; i < count; i++) {
        vec3s at = {{points[i].x, points[i].y, 0.03f}};
        bool is_on_curve = count > 4 && i > 0 && i < count - 1;
        if (!is_on_curve || toy->detail >= DETAIL_FINE)
            toy_add_ellipsoid(toy, toy_place(at, glms_vec3_broadcast(width / 2), GLMS_VEC3_ZERO),
                              10, own_paint);
        if (i > 0)
            toy_add_rod(toy, (vec3s){{points[i - 1].x, points[i - 1].y, at.z}}, at, width / 2,
                        own_paint);
    }
}

#define STROKE(toy, width, ...)                                                                    \
    add_stroke(toy, (const vec2s[]){__VA_ARGS__},                                                  \
               (int)(sizeof((const vec2s[]){__VA_ARGS__}) / sizeof(vec2s)), width)

/* The corners go clockwise. */
static void add_patch_of_paint(Toy *toy, const vec2s *corners, int count) {
    vec2s outline[PROFILE_CAPACITY];
    for (int i = 0; i < count; i++) outline[i] = (vec2s){{corners[i].x, -corners[i].y}};
    toy_add_plate(toy, (Plate){on_badge(0.03f), outline, count, 0.02f, 0.02f}, own_paint);
}

#define FILL(toy, ...)                                                                             \
    add_patch_of_paint(toy, (const vec2s[]){__VA_ARGS__},                                          \
                       (int)(sizeof((const vec2s[]){__VA_ARGS__}) / sizeof(vec2s)))

static void add_waves(Toy *toy, float height) {
    enum { POINTS = 13 };
    vec2s points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float along = 2 * (float)i / (POINTS - 1) - 1;
        points[i] = (vec2s){{0.25f * along, height + 0.03f * cosf(2 * GLM_PIf * along)}};
    }
    add_stroke(toy, points, POINTS, 0.07f);
}

/* A block that tips into the water. */
void prop_add_topple_sign(Toy *toy) {
    FILL(toy, AT(-0.07f, 0.32f), AT(0.21f, 0.18f), AT(0.07f, -0.1f), AT(-0.21f, 0.04f));
    add_waves(toy, -0.21f);
}

/* An arrow into a ring that is open on one side. */
void prop_add_herd_sign(Toy *toy) {
    enum { POINTS = 13 };
    vec2s ring[POINTS];
    profile_arc(ring, POINTS - 1, 0, 0.28f, 0.9f - GLM_PIf, GLM_PIf - 0.9f);
    add_stroke(toy, ring, POINTS, 0.08f);
    STROKE(toy, 0.09f, AT(0, -0.29f), AT(0, -0.04f));
    FILL(toy, AT(0, 0.15f), AT(0.15f, -0.06f), AT(-0.15f, -0.06f));
}

/* An arrow between two posts. */
void prop_add_gate_sign(Toy *toy) {
    for (int side = -1; side <= 1; side += 2)
        STROKE(toy, 0.09f, AT(0.26f * (float)side, -0.16f), AT(0.26f * (float)side, 0.16f));
    STROKE(toy, 0.1f, AT(0, -0.27f), AT(0, 0.08f));
    FILL(toy, AT(0, 0.33f), AT(0.17f, 0.06f), AT(-0.17f, 0.06f));
}

/* An arrow down through the water's surface. */
void prop_add_sink_sign(Toy *toy) {
    add_waves(toy, 0.2f);
    STROKE(toy, 0.11f, AT(0, 0.05f), AT(0, -0.1f));
    FILL(toy, AT(0.2f, -0.08f), AT(0, -0.33f), AT(-0.2f, -0.08f));
}

/* A heart. */
void prop_add_protect_sign(Toy *toy) {
    enum { CORNERS = 28 };
    vec2s heart[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        float t = 2 * GLM_PIf * (float)i / CORNERS;
        heart[i] =
            (vec2s){{0.3f * powf(sinf(t), 3), 0.02f + 0.24f * cosf(t) - 0.09f * cosf(2 * t) -
                                                  0.04f * cosf(3 * t) - 0.018f * cosf(4 * t)}};
    }
    add_patch_of_paint(toy, heart, CORNERS);
}

void prop_add_tick(Toy *toy) {
    STROKE(toy, 0.13f, AT(-0.21f, 0), AT(-0.06f, -0.17f), AT(0.22f, 0.17f));
}

void prop_add_cross(Toy *toy) {
    STROKE(toy, 0.13f, AT(-0.18f, -0.18f), AT(0.18f, 0.18f));
    STROKE(toy, 0.13f, AT(-0.18f, 0.18f), AT(0.18f, -0.18f));
}
