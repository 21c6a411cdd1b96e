/* The meshes of the loose bodies. Each fills its shape in sim/shape.c, at every level of detail. */
#include "base/array.h"
#include "render/bodies/toy_parts.h"
#include "sim/structure.h"

static const Finish dark_paint = {{{0.96f, 0.88f, 0.8f}}, .painted = 1},
                    stained = {{{1, 1, 1}}, .painted = 1, .woodiness = 1},
                    beech = {{{0.78f, 0.55f, 0.28f}}, .woodiness = 0.5f},
                    decking = {{{0.62f, 0.33f, 0.11f}}, .woodiness = 0.6f},
                    teak = {{{0.3f, 0.1f, 0.03f}}, .woodiness = 0.35f},
                    orange = {.tint = {{1, 0.16f, 0.005f}}},
                    iron = {{{0.3f, 0.26f, 0.22f}}, .woodiness = 0.25f, .metal = 1},
                    glass = {{{0.05f, 0.3f, 0.55f}}, .metal = 0.4f};

/* --- The box: a child's building block, with a painted frame and a raised figure on each side. */

#define PANEL 0.472f     /* from the middle to the wood */
#define FRAME_BAR 0.062f /* half of its thickness */

static void add_box_frame(Toy *toy) {
    for (int edge = 0; edge < 12; edge++) {
        vec3s centre = {0}, half = glms_vec3_broadcast(FRAME_BAR);
        half.raw[edge % 3] = 0.5f;
        centre.raw[(edge + 1) % 3] = (0.5f - FRAME_BAR) * (edge / 3 & 1 ? 1.0f : -1.0f);
        centre.raw[(edge + 2) % 3] = (0.5f - FRAME_BAR) * (edge / 3 & 2 ? 1.0f : -1.0f);
        toy_add_block(toy, centre, half, 0.04f, own_paint);
    }
    toy_add_block(toy, GLMS_VEC3_ZERO, glms_vec3_broadcast(PANEL), 0.04f, beech);
}

/* From afar the frame is flat: a square ring on each side, which dips to meet the wood. */
static void add_flat_box_frame(Toy *toy) {
    const float opening = 0.5f - 2 * FRAME_BAR;
    const vec2s ring[] = {AT(GLM_SQRT2f * opening, PANEL), AT(GLM_SQRT2f * 0.5f, 0.5f)};
    for (int side = 0; side < 6; side++) {
        toy_add_sweep(toy, (Sweep){cube_side(side), ring, ARRAY_COUNT(ring), 4, 0.125f, 1},
                      own_paint);
        toy_add_square(toy, glms_scale(cube_side(side), (vec3s){{opening, PANEL, opening}}), beech);
    }
}

static void add_box(Toy *toy) {
    static const struct {
        int corners;
        float radius, waist;
    } figures[] = {{10, 0.31f, 0.5f}, {4, 0.28f, 1},    {10, 0.31f, 0.5f},
                   {32, 0.23f, 1},    {16, 0.3f, 0.7f}, {6, 0.25f, 1}};
    for (int side = 0; side < 6; side++) {
        vec2s outline[PROFILE_CAPACITY];
        int corners = figures[side].corners;
        if (corners > 16 && toy->detail < DETAIL_FINE) corners = 10; /* of the disc */
        star_outline(outline, corners, figures[side].radius, figures[side].waist);
        toy_add_plate(toy,
                      (Plate){glms_translate_y(cube_side(side), PANEL), outline, corners,
                              0.5f - PANEL, 0.5f - PANEL},
                      side % 2 ? red_enamel : own_paint);
    }
    (toy->detail < DETAIL_FINE ? add_flat_box_frame : add_box_frame)(toy);
}

/* --- The ball: six panels between two caps. */

static void add_ball(Toy *toy) {
    const Finish panels[] = {red_enamel,   white_enamel,  own_paint,
                             white_enamel, yellow_enamel, white_enamel};
    const mat4s transform = glms_scale_make(glms_vec3_broadcast(0.5f));
    const float cap = 0.28f;
    int first = toy->builder->vertex_count, columns = (int[]){2, 3, 6, 11}[toy->detail];
    vec2s profile[PROFILE_CAPACITY];
    int count = profile_arc(profile, toy_segments(toy, 16), 0, 1, cap, GLM_PIf - cap);
    for (int i = 0; i < 6; i++)
        toy_add_sweep(toy, (Sweep){transform, profile, count, columns, (float)i / 6, 1.0f / 6},
                      panels[i]);
    for (int end = 0; end < 2; end++) {
        float from = end ? GLM_PIf - cap : 0;
        count = profile_arc(profile, toy->detail >= DETAIL_FINE ? 2 : 1, 0, 1, from, from + cap);
        toy_add_sweep(toy, (Sweep){transform, profile, count, 6 * columns, 0, 1}, own_paint);
    }
    toy_set_round_normals(toy, first, transform);
}

/* --- The plank. */

static void add_plank(Toy *toy) {
    vec3s half = shape_of(BODY_PLANK)->half;
    toy_add_block(toy, GLMS_VEC3_ZERO, half, 0.007f, stained);
    for (int i = 0; i < 4 && toy->detail >= DETAIL_FINE; i++) {
        vec3s nail = {{i & 1 ? 0.045f : -0.045f, 0, i & 2 ? 0.44f : -0.44f}};
        toy_add_ellipsoid(
            toy, toy_place(nail, (vec3s){{0.016f, 1.12f * half.y, 0.016f}}, GLMS_VEC3_ZERO), 8,
            iron);
    }
}

/* --- The barrel. */

static vec2s on_staves(float height, float proud) {
    return (vec2s){{0.365f - 0.27f * height * height + proud, height}};
}

static void add_barrel(Toy *toy) {
    const mat4s upright = GLMS_MAT4_IDENTITY;
    int staves = (int[]){8, 12, 16, 16}[toy->detail], rows = toy_segments(toy, 8);
    bool is_fine = toy->detail >= DETAIL_FINE;
    int columns = toy->detail == DETAIL_FINEST ? 3 : 1; /* of each stave */
    vec2s profile[PROFILE_CAPACITY];
    for (int i = 0; i <= rows; i++) profile[i] = on_staves(0.5f - (float)i / (float)rows, 0);
    for (int i = 0; i < staves; i++) {
        float width = 1 / (float)staves, from = (float)i * width, seam = is_fine ? 0.003f : 0;
        Finish stave = stained;
        stave.tint = glms_vec3_broadcast(0.68f + 0.45f * fmodf(0.618f * (float)i, 1));
        toy_add_sweep(toy, (Sweep){upright, profile, rows + 1, columns, from + seam, width - seam},
                      stave);
        if (is_fine)
            toy_add_sweep(toy, (Sweep){upright, profile, rows + 1, 1, from, seam}, black_rubber);
    }
    /* Its heads are set in from the ends of the staves. */
    const vec2s head[] = {{{0, 0.465f}},   {{0.265f, 0.465f}}, {{0.265f, 0.465f}},
                          {{0.27f, 0.5f}}, {{0.27f, 0.5f}},    on_staves(0.5f, 0)},
                lid[] = {{{0, 0.5f}}, on_staves(0.5f, 0)};
    for (int end = 0; end < 2; end++) {
        mat4s turned = cube_side(end);
        if (toy->detail == DETAIL_COARSE)
            toy_add_sweep(toy, (Sweep){turned, lid, ARRAY_COUNT(lid), staves, 0, 1}, stained);
        else
            toy_add_sweep(toy, (Sweep){turned, head, ARRAY_COUNT(head), staves * columns, 0, 1},
                          stained);
        for (int i = 0; i < (toy->detail == DETAIL_COARSE ? 1 : 2); i++) {
            float top = i ? 0.46f : 0.24f, bottom = top - 0.07f;
            const vec2s hoop[] = {on_staves(top + 0.004f, -0.004f), on_staves(top, 0.008f),
                                  on_staves(bottom, 0.008f), on_staves(bottom - 0.004f, -0.004f)};
            toy_add_sweep(toy,
                          (Sweep){turned, hoop + !is_fine, is_fine ? 4 : 2, staves * columns, 0, 1},
                          iron);
        }
    }
}

/* A red barrel, with a flash painted on each side and a fuse in its head. */
static void add_keg(Toy *toy) {
    enum { FLASHES = 3, POINTS = 16 };
    static const Finish cord = {{{0.75f, 0.62f, 0.4f}}, .woodiness = 0.6f};
    static const vec3s fuse[] = {
        {{0, 0.46f, 0}}, {{0.01f, 0.6f, 0}}, {{0.05f, 0.68f, 0}}, {{0.12f, FUSE_HEIGHT, 0}}};
    add_barrel(toy);
    for (int i = 0; i < 2 * FLASHES; i++) {
        bool is_core = i % 2;
        int first = toy->builder->vertex_count, side = i / 2;
        vec2s outline[POINTS];
        star_outline(outline, POINTS, is_core ? 0.085f : 0.17f, 0.55f);
        toy_add_plate(toy, (Plate){cube_side(2), outline, POINTS, 0.004f, 0.004f},
                      is_core ? black_rubber : yellow_enamel);
        for (Vertex *it = toy->builder->vertices + first;
             it < toy->builder->vertices + toy->builder->vertex_count; it++) {
            vec2s point = on_staves(it->position.y, it->position.z + (is_core ? 0.016f : 0.008f));
            float turn = 2 * GLM_PIf * (float)side / FLASHES + it->position.x / point.x;
            it->position = (vec3s){{point.x * sinf(turn), point.y, point.x * cosf(turn)}};
            it->normal = glms_vec3_rotate(it->normal, turn, GLMS_YUP);
        }
    }
    TOY_ADD_TURNED(toy, GLMS_MAT4_IDENTITY, 0.01f, brass, AT(0, 0.53f), AT(0.07f, 0.525f),
                   AT(0.08f, 0.46f));
    for (int i = 1; i < ARRAY_COUNT(fuse); i++)
        toy_add_rod(toy, fuse[i - 1], fuse[i], 0.022f, cord);
    toy_add_ellipsoid(toy, toy_place(fuse[3], glms_vec3_broadcast(0.028f), GLMS_VEC3_ZERO), 8,
                      black_rubber);
}

/* --- The pier: three courses of dressed stone, with their joints crossed. */

static void add_pier(Toy *toy) {
    enum { COURSES = 3 };
    for (int i = 0; i < 2 * COURSES; i++) {
        int course = i / 2, across = course % 2 ? 0 : 2;
        float shade = 0.65f + 0.55f * fmodf(0.618f * (float)i, 1), joint = course ? 0.07f : -0.1f;
        float side = i % 2 ? 0.5f : -0.5f;
        vec3s centre = {{0, (float)(course - 1) / COURSES, 0}},
              half = {{0.5f, 0.5f / COURSES, 0.5f}};
        centre.raw[across] = (side + joint) / 2;
        half.raw[across] = fabsf(side - joint) / 2;
        /* With no rounded edges to show the joints, the mortar does. */
        if (toy->detail < DETAIL_FINE) half = glms_vec3_subs(half, 0.011f);
        toy_add_block(toy, centre, half, 0.035f,
                      (Finish){{{0.36f * shade, 0.33f * shade, 0.28f * shade}}, .woodiness = 0.7f});
    }
    toy_add_block(toy, GLMS_VEC3_ZERO, glms_vec3_broadcast(0.475f), 0.03f,
                  (Finish){{{0.07f, 0.065f, 0.05f}}, .woodiness = 0.7f});
    /* A stone has no grain, so the noise is squeezed until it is as fine each way. */
    for (int i = 0; i < toy->builder->vertex_count; i++) {
        Vertex *vertex = &toy->builder->vertices[i];
        vec3s at = vertex->position;
        vertex->uv = (vec2s){{5 * (at.x + 0.6f * at.z), 0.27f * (at.y + 0.8f * at.z)}};
    }
}

/* --- The vase: blue and white porcelain, with a gilt lip. */

/* Its radius at each eighth of its height, from its lip to its foot, through a spline. */
static vec2s on_vase(float height) {
    static const float radii[] = {0.3f,   0.18f,  0.11f,  0.135f, 0.25f, 0.302f,
                                  0.295f, 0.245f, 0.175f, 0.19f,  0.26f};
    float along = 8 * (0.5f - height);
    int i = (int)fminf(along, 7);
    const float *r = radii + i;
    return (vec2s){
        {glm_hermite(along - (float)i, r[1], (r[2] - r[0]) / 2, (r[3] - r[1]) / 2, r[2]), height}};
}

static void add_vase_flower(Toy *toy, float turn, float height, float size) {
    enum { PETALS = 5 };
    for (int i = 0; i <= PETALS; i++) {
        float angle = 2 * GLM_PIf * (float)i / PETALS, out = i < PETALS ? 0.6f * size : 0;
        vec2s point = on_vase(height + out * cosf(angle));
        float slope = (on_vase(point.y + 0.01f).x - point.x) / 0.01f;
        mat4s place =
            glms_translate(glms_rotate_y(GLMS_MAT4_IDENTITY, turn + out * sinf(angle) / point.x),
                           (vec3s){{0, point.y, point.x - 0.003f}});
        place = glms_rotate_z(glms_rotate_x(place, atanf(slope)), -angle);
        vec3s half = i < PETALS ? (vec3s){{0.32f * size, 0.42f * size, 0.008f}}
                                : (vec3s){{0.2f * size, 0.2f * size, 0.014f}};
        toy_add_ellipsoid(toy, glms_scale(place, half), 9, i < PETALS ? own_paint : brass);
    }
}

static void add_vase(Toy *toy) {
    enum { FLOWERS = 5 };
    static const Finish porcelain = {.tint = {{0.86f, 0.86f, 0.84f}}};
    static const struct {
        float down_to;
        const Finish *finish;
    } bands[] = {{0.475f, &brass},     {0.38f, &porcelain},  {0.25f, &own_paint},
                 {0.22f, &porcelain},  {0.13f, &own_paint},  {0.115f, &brass},
                 {-0.25f, &porcelain}, {-0.27f, &own_paint}, {-0.3f, &porcelain},
                 {-0.46f, &own_paint}, {-0.5f, &brass}};
    const mat4s upright = GLMS_MAT4_IDENTITY;
    int columns = toy_segments(toy, 30);
    for (int i = 0; i < ARRAY_COUNT(bands); i++) {
        float top = i ? bands[i - 1].down_to : 0.5f;
        vec2s profile[PROFILE_CAPACITY];
        int rows = 1 + (int)((top - bands[i].down_to) * (float)columns);
        for (int k = 0; k <= rows; k++)
            profile[k] = on_vase(glm_lerp(top, bands[i].down_to, (float)k / (float)rows));
        toy_add_sweep(toy, (Sweep){upright, profile, rows + 1, columns, 0, 1}, *bands[i].finish);
    }
    const vec2s throat[] = {AT(0, 0.3f), AT(0.085f, 0.38f), on_vase(0.5f)},
                base[] = {on_vase(-0.5f), AT(0, -0.5f)};
    toy_add_sweep(toy, (Sweep){upright, throat, ARRAY_COUNT(throat), columns, 0, 1}, own_paint);
    toy_add_sweep(toy, (Sweep){upright, base, ARRAY_COUNT(base), columns, 0, 1}, porcelain);
    for (int i = 0; i < FLOWERS && toy->detail != DETAIL_COARSE; i++) {
        float turn = 2 * GLM_PIf * (float)i / FLOWERS;
        add_vase_flower(toy, turn, -0.06f, 0.12f);
        for (int k = 0; k < 2 && toy->detail >= DETAIL_FINE; k++)
            add_vase_flower(toy, turn + GLM_PIf / FLOWERS, k ? 0.045f : -0.175f, 0.05f);
    }
}

/* --- The duck. */

/* An egg from breast to tail, with a flat bottom, whose tail is pinched and turned up. */
static Vertex duck_vertex(const void *shape, int column, int row) {
    const Patch *patch = shape;
    float around = 2 * GLM_PIf * (float)column / (float)patch->columns,
          back = GLM_PIf * (float)row / (float)patch->rows;
    float z = 0.5f * cosf(back), girth = powf(fabsf(sinf(back)), 0.8f);
    float tail = glm_clamp_zo((-z - 0.08f) / 0.42f), rise = -sinf(around) * girth;
    float y = 0.15f + (rise < 0 ? -0.25f * powf(-rise, 0.75f) : 0.25f * rise);
    return (Vertex){.position = {{0.35f * girth * cosf(around) * (1 - 0.3f * tail * tail),
                                  y + 0.36f * tail * tail * tail, z - 0.03f * tail}}};
}

static void add_duck(Toy *toy) {
    static const Finish blush = {{{1, 0.55f, 1.5f}}, .painted = 1};
    /* Each is for the left side, and is mirrored unless it lies in the middle. */
    static const struct {
        Detail from;
        int segments;
        const Finish *finish;
        vec3s centre, half, angles;
    } parts[] = {
        /* clang-format off */
        {DETAIL_COARSE, 27, &own_paint, {{0, 0.56f, 0.22f}}, {{0.24f, 0.23f, 0.235f}}, {{0}}},                         /* head */
        {DETAIL_COARSE, 16, &orange, {{0, 0.525f, 0.455f}}, {{0.135f, 0.042f, 0.13f}}, {{-0.2f, 0, 0}}},           /* bill */
        {DETAIL_MEDIUM, 14, &orange, {{0, 0.475f, 0.43f}}, {{0.105f, 0.034f, 0.11f}}, {{0.22f, 0, 0}}},
        {DETAIL_MEDIUM, 18, &dark_paint, {{0.295f, 0.22f, -0.02f}}, {{0.075f, 0.125f, 0.24f}}, {{0.33f, 0.03f, 0.25f}}}, /* wing */
        {DETAIL_MEDIUM, 14, &black_rubber, {{0.122f, 0.635f, 0.392f}}, {{0.038f, 0.052f, 0.024f}}, {{-0.3f, 0.62f, 0}}},  /* eye */
        {DETAIL_FINE, 8, &white_enamel, {{0.122f, 0.66f, 0.408f}}, {{0.012f, 0.014f, 0.008f}}, {{-0.3f, 0.62f, 0}}},
        {DETAIL_FINE, 12, &blush, {{0.178f, 0.535f, 0.352f}}, {{0.05f, 0.038f, 0.018f}}, {{0.1f, 0.92f, 0}}},      /* cheek */
        {DETAIL_FINE, 10, &own_paint, {{0, 0.795f, 0.24f}}, {{0.022f, 0.055f, 0.03f}}, {{0.35f, 0, 0}}},               /* tuft */
        {DETAIL_FINE, 10, &own_paint, {{0, 0.79f, 0.185f}}, {{0.02f, 0.05f, 0.028f}}, {{-0.5f, 0, 0}}},
        /* clang-format on */
    };
    Patch body = {toy_segments(toy, 26), toy_segments(toy, 22), true, duck_vertex, &body};
    builder_add_patch(toy->builder, &body);
    toy_finish(toy, own_paint);
    for (int i = 0; i < ARRAY_COUNT(parts); i++) {
        int sides = toy->detail < parts[i].from ? 0 : parts[i].centre.x == 0 ? 1 : 2;
        for (int side = 0; side < sides; side++) {
            float sign = side ? -1 : 1;
            toy_add_ellipsoid(toy,
                              toy_place(glms_vec3_mul(parts[i].centre, (vec3s){{sign, 1, 1}}),
                                        parts[i].half,
                                        glms_vec3_mul(parts[i].angles, (vec3s){{1, sign, sign}})),
                              parts[i].segments, *parts[i].finish);
        }
    }
}

/* --- The boat: a tug. */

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
    Strake strake = {profile, (int[]){8, 16, 32, 72}[toy->detail]};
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
        const vec3s sideways = {{0, 0, GLM_PI_2f}};
        add_boat_window(toy, (vec3s){{0.05f * sign, 0.212f, 0.048f}});
        for (int i = 0; i < 2; i++) {
            vec3s port = {{0.119f * sign, 0.21f, -0.035f - 0.125f * (float)i}};
            toy_add_ellipsoid(toy, toy_place(port, (vec3s){{0.032f, 0.007f, 0.032f}}, sideways), 10,
                              glass);
            if (toy->detail >= DETAIL_FINE) toy_add_ring(toy, port, 0.028f, sideways, brass);
        }
        for (int i = 0; i < 3 && toy->detail >= DETAIL_FINE; i++)
            toy_add_ring(
                toy, (vec3s){{(i == 1 ? 0.203f : 0.195f) * sign, 0.075f, 0.17f * (float)i - 0.17f}},
                0.026f, sideways, black_rubber);
    }
    toy_add_ring(toy, (vec3s){{0, 0.115f, -0.34f}}, 0.042f, GLMS_VEC3_ZERO, orange);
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
            builder_add_triangle(toy->builder, (vec3s[]){a, b, c}, GLMS_VEC4_ONE);
            builder_add_triangle(toy->builder, (vec3s[]){a, c, d}, GLMS_VEC4_ONE);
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

static void add_boat(Toy *toy) {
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
    if (toy->detail != DETAIL_COARSE) add_boat_fittings(toy);
    if (toy->detail >= DETAIL_FINE) add_boat_deck_gear(toy);
}

/* --- The dinghy: the same hull, but open, so that it is seen to fill. */

#define DINGHY_FLOOR 0.045f

static void add_dinghy(Toy *toy) {
    add_deck(toy, DINGHY_FLOOR, beech);
    add_strake(toy, (const vec2s[]){AT(0.86f, DINGHY_FLOOR), AT(0.88f, 0.1f)}, 2, decking);
    add_hull(toy);
    for (int i = 0; i < 2; i++)
        toy_add_block(toy, (vec3s){{0, 0.115f, i ? 0.17f : -0.22f}},
                      (vec3s){{0.17f, 0.009f, 0.035f}}, 0.006f, decking);
    toy_add_block(toy, (vec3s){{0, 0.04f, -0.49f}}, (vec3s){{0.008f, 0.11f, 0.035f}}, 0.007f, teak);
    toy_add_rod(toy, (vec3s){{0, 0.14f, -0.49f}}, (vec3s){{0, 0.16f, -0.3f}}, 0.009f, teak);
}

static void add_bilge(Toy *toy) {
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
static void add_sail(Toy *toy) {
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

/* --- The target's board. */

/* The outline is convex, in X and Z, and anticlockwise from above. */
static void add_prism(MeshBuilder *builder, const vec2s *outline, int count, float half_height) {
    vec3s first_top = at_height(outline[0], half_height),
          first_low = at_height(outline[0], -half_height);
    for (int i = 0; i < count; i++) {
        vec2s from = outline[i], to = outline[(i + 1) % count];
        vec3s a = at_height(from, half_height), b = at_height(from, -half_height),
              c = at_height(to, -half_height), d = at_height(to, half_height);
        builder_add_triangle(builder, (vec3s[]){a, b, c}, GLMS_VEC4_ONE);
        builder_add_triangle(builder, (vec3s[]){a, c, d}, GLMS_VEC4_ONE);
        if (i == 0 || i == count - 1) continue;
        builder_add_triangle(builder, (vec3s[]){first_top, a, d}, GLMS_VEC4_ONE);
        builder_add_triangle(builder, (vec3s[]){first_low, c, b}, GLMS_VEC4_ONE);
    }
}

/* A board of the target takes its wood and paint from a strip of the target's own picture. It is
 * split along the grain into laths, each snapped off to a point at a length of its own. */
static void add_board(Toy *toy) {
    static const vec2s ends[] = {
        {{-0.4f, 0.5f}}, {{-0.5f, 0.39f}}, {{-0.43f, 0.47f}}, {{-0.48f, 0.34f}}};
    const float point = 0.09f;
    int first = toy->builder->vertex_count;
    vec3s half = shape_of(BODY_PLANK)->half;
    float width = 2 * half.x / ARRAY_COUNT(ends);
    for (int i = 0; i < ARRAY_COUNT(ends); i++) {
        float left = width * (float)i - half.x, right = left + width;
        float tip = glm_lerp(left, right, i % 2 ? 0.75f : 0.2f);
        const vec2s outline[] = {{{left, ends[i].x + point}},  {{left, ends[i].y - point}},
                                 {{tip, ends[i].y}},           {{right, ends[i].y - point}},
                                 {{right, ends[i].x + point}}, {{tip, ends[i].x}}};
        add_prism(toy->builder, outline, ARRAY_COUNT(outline), half.y);
    }
    toy_finish(toy, stained);
    for (int i = first; i < toy->builder->vertex_count; i++) {
        Vertex *vertex = &toy->builder->vertices[i];
        vertex->uv = (vec2s){{vertex->position.z, vertex->position.x + vertex->position.y}};
        vertex->painted = vertex->normal.y > 0.5f; /* only what faced outwards */
    }
}

void toy_add(MeshBuilder *builder, int kind, Detail detail) {
    static ToyMesh *const add[TOY_COUNT] = {
        [BODY_BOX] = add_box,
        [BODY_BALL] = add_ball,
        [BODY_PLANK] = add_plank,
        [BODY_BARREL] = add_barrel,
        [BODY_DUCK] = add_duck,
        [BODY_BOAT] = add_boat,
        [BODY_VASE] = add_vase,
        [TOY_BOARD] = add_board,
        [TOY_KEG] = add_keg,
        [TOY_PIER] = add_pier,
        [TOY_DINGHY] = add_dinghy,
        [TOY_SAIL] = add_sail,
        [TOY_BILGE] = add_bilge,
        [TOY_CLUSTER] = shot_add_cluster,
        [TOY_BOMBLET] = shot_add_bomblet,
        [TOY_DEPTH_CHARGE] = shot_add_depth_charge,
        [TOY_STONE] = shot_add_stone,
        [TOY_PAD] = launcher_add_pad,
        [TOY_TURNTABLE] = launcher_add_turntable,
        [TOY_TUBE] = launcher_add_tube,
        [TOY_HINGE] = prop_add_hinge,
        [TOY_SOCK_POLE] = prop_add_sock_pole,
        [TOY_SOCK_HOOP] = prop_add_sock_hoop,
        [TOY_SOCK_STRIPE] = prop_add_sock_stripe,
        [TOY_FLOAT] = prop_add_float,
        [TOY_BUOY] = prop_add_buoy,
        [TOY_PENNANT] = prop_add_pennant,
        [TOY_SHARD] = prop_add_shard,
        [TOY_CONFETTO] = prop_add_confetto,
        [TOY_BADGE] = prop_add_badge,
        [TOY_TICK] = prop_add_tick,
        [TOY_CROSS] = prop_add_cross,
        [TOY_SIGN(GOAL_TOPPLE)] = prop_add_topple_sign,
        [TOY_SIGN(GOAL_HERD)] = prop_add_herd_sign,
        [TOY_SIGN(GOAL_GATE)] = prop_add_gate_sign,
        [TOY_SIGN(GOAL_SINK)] = prop_add_sink_sign,
        [TOY_SIGN(GOAL_PROTECT)] = prop_add_protect_sign,
    };
    bool is_cask = kind == BODY_BARREL || kind == TOY_KEG;
    add[kind](&(Toy){builder, detail, builder->vertex_count, is_cask ? GLMS_YUP : GLMS_ZUP});
}
