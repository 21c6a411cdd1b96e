/* The meshes of the tug and the dinghy, which share a hull. Each has a length of one. */
#include "base/array.h"
#include "render/bodies/toy_parts.h"

static const Finish decking = {{{0.62f, 0.33f, 0.11f}}, .woodiness = 0.6f},
                    teak = {{{0.3f, 0.1f, 0.03f}}, .woodiness = 0.35f},
                    glass = {{{0.05f, 0.3f, 0.55f}}, .metal = 0.4f};

/* --- The tug. */

typedef struct {
    const vec2s *profile; /* shares of the outline's size, and heights */
    int columns;
} Strake;

/* The outline has a round stern and a pointed bow, to which the deck sweeps up. */
static Vertex hull_vertex(const void *shape, int column, int row) {
    const Strake *strake = shape;
    vec2s point = strake->profile[row];
    float angle = 2 * GLM_PIf * (float)column / (float)strake->columns;
    float ahead = cosf(angle), out = -sinf(angle), bow = fmaxf(ahead, 0);
    float width = copysignf(powf(fabsf(out), 0.55f + 0.65f * bow * bow), out);
    float sheer = 0.05f * bow * bow * glm_smoothstep(0.03f, 0.12f, point.y);
    return (Vertex){.position = {{0.2f * point.x * width, point.y + sheer,
                                  0.04f + (0.5f - 0.3f * (1 - point.x)) * ahead}}};
}

static void add_strake(Toy *toy, const vec2s *profile, int count, Finish finish) {
    Strake strake = {profile, (int[]){4, 8, 16, 32, 72}[toy->detail]};
    builder_add_patch(toy->builder,
                      &(Patch){strake.columns, count - 1, true, hull_vertex, &strake});
    toy_finish(toy, finish);
}

/* Just clear of the deck, which is a shallow cone about its middle. */
static float deck_height(float z) {
    return 0.108f + 0.105f * fmaxf(z - 0.04f, 0);
}

/* A pane in a teak frame, with a streak of reflected sky. */
static void add_boat_window(Toy *toy, vec3s centre) {
    static const Finish gleam = {.tint = {{0.5f, 0.8f, 1}}};
    toy_add_block(toy, centre, (vec3s){{0.043f, 0.033f, 0.006f}}, 0.006f, teak);
    centre.z += 0.003f;
    toy_add_block(toy, centre, (vec3s){{0.034f, 0.025f, 0.005f}}, 0.005f, glass);
    centre = glms_vec3_add(centre, (vec3s){{-0.012f, 0.004f, 0.005f}});
    if (toy->detail >= DETAIL_FINE)
        toy_add_ellipsoid(
            toy, toy_place(centre, (vec3s){{0.005f, 0.021f, 0.001f}}, (vec3s){{0, 0, -0.6f}}), 6,
            gleam);
}

static void add_boat_fittings(Toy *toy) {
    for (int side = -1; side <= 1; side += 2) {
        float sign = (float)side;
        const vec3s on_edge = {{0, 0, GLM_PI_2f}};
        add_boat_window(toy, (vec3s){{0.05f * sign, 0.212f, 0.048f}});
        for (int i = 0; i < 2; i++) {
            vec3s port = {{0.119f * sign, 0.21f, -0.035f - 0.125f * (float)i}};
            toy_add_ellipsoid(toy, toy_place(port, (vec3s){{0.032f, 0.007f, 0.032f}}, on_edge), 10,
                              glass);
            if (toy->detail >= DETAIL_FINE) toy_add_ring(toy, port, 0.028f, on_edge, brass);
        }
        for (int i = 0; i < 3 && toy->detail >= DETAIL_FINE; i++)
            toy_add_ring(
                toy, (vec3s){{(i == 1 ? 0.203f : 0.195f) * sign, 0.075f, 0.17f * (float)i - 0.17f}},
                0.026f, on_edge, black_rubber);
    }
    toy_add_ring(toy, (vec3s){{0, 0.115f, -0.34f}}, 0.042f, GLMS_VEC3_ZERO, orange_enamel);
    toy_add_ellipsoid(
        toy,
        toy_place((vec3s){{0, 0.14f, 0.33f}}, (vec3s){{0.022f, 0.05f, 0.022f}}, GLMS_VEC3_ZERO), 10,
        brass);
}

/* Caulked seams between the deck's planks, a hatch, a mast with a lamp, and a rubbing strake. */
static void add_boat_deck_gear(Toy *toy) {
    static const Finish caulk = {{{0.07f, 0.035f, 0.015f}}, .woodiness = 1},
                        lamp = {.tint = {{2.2f, 1.3f, 0.3f}}};
    static const float seam_ends[] = {0.47f, 0.43f, 0.36f, 0.26f};
    for (int i = -3; i <= 3; i++) {
        float bow = seam_ends[abs(i)], stern = -0.42f + 0.011f * (float)(i * i);
        /* In short lengths, since the deck sweeps up. */
        for (int piece = 0; piece < 2; piece++) {
            float from = piece ? 0.04f : stern, to = piece ? bow : 0.04f;
            vec3s ends[2] = {{{0.042f * (float)i, deck_height(from), from}},
                             {{0.042f * (float)i, deck_height(to), to}}};
            vec3s aside = {{0.0035f, 0, 0}};
            vec3s a = glms_vec3_sub(ends[0], aside), b = glms_vec3_sub(ends[1], aside),
                  c = glms_vec3_add(ends[1], aside), d = glms_vec3_add(ends[0], aside);
            builder_add_triangle(toy->builder, (vec3s[]){a, b, c});
            builder_add_triangle(toy->builder, (vec3s[]){a, c, d});
        }
    }
    toy_finish(toy, caulk);
    toy_add_block(toy, (vec3s){{0, 0.128f, 0.17f}}, (vec3s){{0.066f, 0.022f, 0.062f}}, 0.008f,
                  teak);
    toy_add_block(toy, (vec3s){{0, 0.152f, 0.17f}}, (vec3s){{0.074f, 0.007f, 0.07f}}, 0.006f,
                  own_paint);
    toy_add_ring(toy, (vec3s){{0, 0.16f, 0.17f}}, 0.016f, (vec3s){{GLM_PI_2f, 0, 0}}, brass);
    TOY_ADD_TURNED(toy, glms_translate_make((vec3s){{0, 0.278f, 0.02f}}), 0.002f, brass,
                   {{0, 0.075f}}, {{0.02f, 0.062f}}, {{0.004f, 0.058f}}, {{0.004f, 0.03f}},
                   {{0.018f, 0.026f}}, {{0.006f, 0.018f}}, {{0.012f, 0}});
    toy_add_ellipsoid(
        toy,
        toy_place((vec3s){{0, 0.322f, 0.02f}}, (vec3s){{0.014f, 0.019f, 0.014f}}, GLMS_VEC3_ZERO),
        8, lamp);
    toy_add_block(toy, (vec3s){{0, 0.124f, -0.1f}}, (vec3s){{0.124f, 0.02f, 0.154f}}, 0.012f, teak);
    add_strake(toy, (const vec2s[]){{{0.99f, 0.09f}}, {{1.015f, 0.084f}}, {{0.985f, 0.078f}}}, 3,
               yellow_enamel);
}

/* From the rail down. */
static void add_hull(Toy *toy) {
    static const vec2s rail[] = {{{0.88f, 0.1f}}, {{0.9f, 0.128f}}, {{1.02f, 0.128f}}, {{1, 0.1f}}},
                       side[] = {{{1, 0.105f}}, {{0.97f, 0.035f}}},
                       bottom[] = {
                           {{0.97f, 0.035f}}, {{0.92f, -0.03f}}, {{0.75f, -0.06f}}, {{0, -0.06f}}};
    add_strake(toy, rail, ARRAY_COUNT(rail), white_enamel);
    add_strake(toy, side, ARRAY_COUNT(side), own_paint);
    add_strake(toy, bottom, ARRAY_COUNT(bottom), red_enamel);
}

static void add_deck(Toy *toy, float height, Finish finish) {
    int first = toy->builder->vertex_count;
    add_strake(toy, (const vec2s[]){AT(0, height), AT(0.9f, height)}, 2, finish);
    for (int i = first; i < toy->builder->vertex_count; i++)
        toy->builder->vertices[i].normal = GLMS_YUP;
}

void boat_add_tug(Toy *toy) {
    static const vec2s funnel[] = {{{0.043f, 0.075f}}, {{0.048f, 0}}},
                       cowl[] = {
                           {{0, 0.095f}}, {{0.04f, 0.105f}}, {{0.046f, 0.1f}}, {{0.043f, 0.075f}}};
    add_deck(toy, 0.105f, decking);
    add_hull(toy);
    toy_add_block(toy, (vec3s){{0, 0.185f, -0.1f}}, (vec3s){{0.12f, 0.08f, 0.15f}}, 0.02f,
                  white_enamel);
    toy_add_block(toy, (vec3s){{0, 0.269f, -0.095f}}, (vec3s){{0.135f, 0.011f, 0.17f}}, 0.01f,
                  red_enamel);
    mat4s raked = toy_place((vec3s){{0, 0.27f, -0.14f}}, GLMS_VEC3_ONE, (vec3s){{-0.12f, 0, 0}});
    toy_add_sweep(toy, (Sweep){raked, funnel, ARRAY_COUNT(funnel), toy_segments(toy, 18), 0, 1},
                  brass);
    toy_add_sweep(toy, (Sweep){raked, cowl, ARRAY_COUNT(cowl), toy_segments(toy, 18), 0, 1},
                  black_rubber);
    if (toy->detail > DETAIL_COARSE) add_boat_fittings(toy);
    if (toy->detail >= DETAIL_FINE) add_boat_deck_gear(toy);
}

/* --- The dinghy: the same hull, but open, so that it is seen to fill. */

#define DINGHY_FLOOR 0.045f

void boat_add_dinghy(Toy *toy) {
    add_deck(toy, DINGHY_FLOOR, beech);
    add_strake(toy, (const vec2s[]){AT(0.86f, DINGHY_FLOOR), AT(0.88f, 0.1f)}, 2, decking);
    add_hull(toy);
    for (int i = 0; i < 2; i++)
        toy_add_block(toy, (vec3s){{0, 0.115f, i ? 0.17f : -0.22f}},
                      (vec3s){{0.17f, 0.009f, 0.035f}}, 0.006f, decking);
    toy_add_block(toy, (vec3s){{0, 0.04f, -0.49f}}, (vec3s){{0.008f, 0.11f, 0.035f}}, 0.007f, teak);
    toy_add_rod(toy, (vec3s){{0, 0.14f, -0.49f}}, (vec3s){{0, 0.16f, -0.3f}}, 0.009f, teak);
}

void boat_add_bilge(Toy *toy) {
    add_deck(toy, DINGHY_FLOOR + 0.001f, (Finish){{{0.02f, 0.42f, 0.62f}}, .metal = 0.3f});
}

typedef struct {
    vec3s tack, clew, head;
    float from, to; /* the shares of its height that this cloth covers */
    int columns;
    bool is_back;
} SailCloth;

enum { CLOTH_ROWS = 2 };

/* It bellies to port, and its after edge is cut with a curve. */
static Vertex sail_vertex(const void *shape, int column, int row) {
    const SailCloth *cloth = shape;
    float aft = (float)(cloth->is_back ? cloth->columns - column : column) / (float)cloth->columns;
    float up = glm_lerp(cloth->from, cloth->to, (float)row / CLOTH_ROWS);
    vec3s foot =
        glms_vec3_scale(glms_vec3_sub(cloth->clew, cloth->tack), aft * (1 - up * sqrtf(up)));
    vec3s position = glms_vec3_add(glms_vec3_lerp(cloth->tack, cloth->head, up), foot);
    position.x += 0.3f * aft * (1 - aft) * (1 - up) * (0.5f + 2 * up);
    return (Vertex){.position = position};
}

static void add_canvas(Toy *toy, SailCloth cloth, const Finish *finishes, int count) {
    cloth.columns = toy_segments(toy, 7);
    for (int i = 0; i < 2 * count; i++) {
        int stripe = i / 2;
        cloth.from = (float)stripe / (float)count;
        cloth.to = (float)(stripe + 1) / (float)count;
        cloth.is_back = i % 2;
        builder_add_patch(toy->builder,
                          &(Patch){cloth.columns, CLOTH_ROWS, false, sail_vertex, &cloth});
        toy_finish(toy, finishes[stripe]);
    }
}

/* The boom is swung out, so that the sail shows from ahead as well as from the side. */
void boat_add_sail(Toy *toy) {
    static const Finish canvas = {{{1, 0.94f, 0.8f}}, .woodiness = 0.1f};
    static const vec2s burgee[] = {{{0.035f, 0}}, {{-0.035f, 0}}, {{0, -0.16f}}};
    const vec3s step = {{0, DINGHY_FLOOR, 0.17f}}, tack = {{0, 0.22f, 0.17f}},
                clew = {{0.24f, 0.24f, -0.34f}}, head = {{0, 0.88f, 0.17f}},
                truck = {{0, 0.98f, 0.17f}};
    const Finish stripes[] = {canvas, own_paint, canvas, own_paint, canvas, canvas},
                 jib[] = {red_enamel, red_enamel, red_enamel};
    toy_add_rod(toy, step, truck, 0.012f, decking);
    toy_add_rod(toy, tack, clew, 0.011f, decking);
    toy_add_ellipsoid(toy, toy_place(truck, glms_vec3_broadcast(0.02f), GLMS_VEC3_ZERO), 8, brass);
    add_canvas(toy, (SailCloth){tack, clew, .head = head}, stripes, ARRAY_COUNT(stripes));
    add_canvas(toy,
               (SailCloth){{{0, 0.19f, 0.52f}}, {{0.1f, 0.21f, 0.2f}}, .head = {{0, 0.76f, 0.19f}}},
               jib, ARRAY_COUNT(jib));
    toy_add_leaf(
        toy, toy_place((vec3s){{0, 0.925f, 0.17f}}, GLMS_VEC3_ONE, (vec3s){{0.4f, 0, GLM_PI_2f}}),
        burgee, ARRAY_COUNT(burgee), 0.003f, yellow_enamel);
}
