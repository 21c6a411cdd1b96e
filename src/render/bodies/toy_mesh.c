/* The meshes of the loose bodies. Each fills its shape in sim/shape.c, at every level of detail. */
#include "base/array.h"
#include "render/bodies/toys.h"

typedef struct {
    vec3s tint;
    float painted; /* 1 multiplies the tint by the body's own colour */
    float woodiness;
} Finish;

static const Finish paint = {{{1, 1, 1}}, 1, 0}, dark_paint = {{{0.9f, 0.8f, 0.8f}}, 1, 0},
                    stained = {{{1, 1, 1}}, 1, 1}, beech = {{{0.72f, 0.52f, 0.28f}}, 0, 0.6f},
                    white = {.tint = {{0.85f, 0.83f, 0.78f}}},
                    red = {.tint = {{0.7f, 0.025f, 0.015f}}},
                    orange = {.tint = {{0.95f, 0.13f, 0.005f}}},
                    yellow = {.tint = {{0.95f, 0.52f, 0.01f}}},
                    black = {.tint = {{0.008f, 0.008f, 0.01f}}},
                    iron = {.tint = {{0.05f, 0.052f, 0.06f}}},
                    glass = {.tint = {{0.02f, 0.1f, 0.17f}}};

typedef struct {
    MeshBuilder *builder;
    Detail detail;
    int finished; /* the vertices before this one have their finish */
    vec3s grain;  /* the way that the wood's runs */
} Toy;

static void finish_with(Toy *toy, Finish finish) {
    for (; toy->finished < toy->builder->vertex_count; toy->finished++) {
        Vertex *vertex = &toy->builder->vertices[toy->finished];
        vec3s at = vertex->position;
        float along = glms_vec3_dot(at, toy->grain);
        vertex->uv = (vec2s){{along, at.x + at.y + at.z - along}};
        vertex->tint = finish.tint;
        vertex->painted = finish.painted;
        vertex->woodiness = finish.woodiness;
    }
}

/* Of something that has `finest` at the finest level. */
static int segments(const Toy *toy, int finest) {
    static const float shares[DETAIL_COUNT] = {0.26f, 0.5f, 1};
    return (int)fmaxf(roundf(shares[toy->detail] * (float)finest), 3);
}

/* --- Solids. */

/* A profile of (radius, height), from the top down, swept about Y through part of a turn. */
typedef struct {
    mat4s transform;
    const vec2s *profile;
    int count, columns;
    float from, turns;
} Sweep;

static Vertex sweep_vertex(const void *shape, int column, int row) {
    const Sweep *sweep = shape;
    float angle =
        2 * GLM_PIf * (sweep->from + sweep->turns * (float)column / (float)sweep->columns);
    vec2s point = sweep->profile[row];
    vec3s own = {{point.x * cosf(angle), point.y, point.x * sinf(angle)}};
    return (Vertex){.position = glms_mat4_mulv3(sweep->transform, own, 1)};
}

static void add_sweep(Toy *toy, Sweep sweep, Finish finish) {
    builder_add_patch(toy->builder, &(Patch){sweep.columns, sweep.count - 1, sweep.turns == 1,
                                             sweep_vertex, &sweep});
    finish_with(toy, finish);
}

/* Scaled, then turned by `angles` about X, Y and Z, then moved. */
static mat4s placed(vec3s centre, vec3s scale, vec3s angles) {
    return glms_scale(glms_mat4_mul(glms_translate_make(centre), glms_euler_zyx(angles)), scale);
}

enum { ARC_CAPACITY = 20 };

/* Of a circle about (`centre`, 0), between two angles from its top. Returns the count. */
static int arc(vec2s *profile, int steps, float centre, float radius, float from, float to) {
    for (int i = 0; i <= steps; i++) {
        float angle = glm_lerp(from, to, (float)i / (float)steps);
        profile[i] = (vec2s){{centre + radius * sinf(angle), radius * cosf(angle)}};
    }
    return steps + 1;
}

/* A patch's own normals are poor at its poles and edges. */
static void set_round_normals(Toy *toy, int first, mat4s transform) {
    mat4s inverse = glms_mat4_inv(transform);
    for (int i = first; i < toy->builder->vertex_count; i++) {
        Vertex *vertex = &toy->builder->vertices[i];
        vec3s own = glms_mat4_mulv3(inverse, vertex->position, 1);
        vertex->normal = glms_vec3_normalize(glms_mat4_mulv3(glms_mat4_transpose(inverse), own, 0));
    }
}

static void add_ellipsoid(Toy *toy, mat4s transform, int finest, Finish finish) {
    vec2s profile[ARC_CAPACITY];
    int first = toy->builder->vertex_count,
        count = arc(profile, segments(toy, finest * 2 / 3), 0, 1, 0, GLM_PIf);
    add_sweep(toy, (Sweep){transform, profile, count, segments(toy, finest), 0, 1}, finish);
    set_round_normals(toy, first, transform);
}

static void add_quad(Toy *toy, vec3s a, vec3s b, vec3s c, vec3s d) {
    builder_add_triangle(toy->builder, (vec3s[]){a, b, c}, GLMS_VEC4_ONE);
    builder_add_triangle(toy->builder, (vec3s[]){a, c, d}, GLMS_VEC4_ONE);
}

/* Turns +Y to each of a cube's six sides. */
static mat4s cube_side(int side) {
    static const vec3s quarter_turns[] = {{{0, 0, 0}}, {{2, 0, 0}}, {{1, 0, 0}},
                                          {{1, 1, 0}}, {{1, 2, 0}}, {{1, 3, 0}}};
    return glms_euler_zyx(glms_vec3_scale(quarter_turns[side], GLM_PI_2f));
}

/* A corner of a polygon about Y, with one corner towards -Z. They go anticlockwise from above. */
static vec3s corner_at(mat4s transform, float turn, float radius, float height) {
    float angle = 2 * GLM_PIf * turn;
    return glms_mat4_mulv3(transform,
                           (vec3s){{-radius * sinf(angle), height, -radius * cosf(angle)}}, 1);
}

static void add_block(Toy *toy, vec3s centre, vec3s half, float rounding, Finish finish) {
    if (toy->detail == DETAIL_FINE)
        builder_add_rounded_box(toy->builder, centre, half, rounding, GLMS_VEC3_ONE);
    for (int side = 0; side < 6 && toy->detail != DETAIL_FINE; side++) {
        mat4s transform = glms_mat4_mul(placed(centre, half, GLMS_VEC3_ZERO), cube_side(side));
        vec3s corners[4];
        for (int k = 0; k < 4; k++)
            corners[k] = corner_at(transform, ((float)k + 0.5f) / 4, GLM_SQRT2f, 1);
        add_quad(toy, corners[0], corners[1], corners[2], corners[3]);
    }
    finish_with(toy, finish);
}

/* --- The box: a child's building block, with a painted frame and a raised figure on each side. */

#define PANEL 0.478f /* from the middle to the wood */

static void add_frame(Toy *toy, mat4s side) {
    static const vec2s profile[] = {
        {{0.37f, PANEL}}, {{0.39f, 0.5f}}, {{0.47f, 0.5f}}, {{0.485f, 0.485f}}};
    static const vec2s plain[] = {{{0.38f, 0.5f}}, {{0.5f, 0.5f}}};
    bool is_plain = toy->detail == DETAIL_COARSE;
    const vec2s *points = is_plain ? plain : profile;
    for (int i = 0; i < (is_plain ? 1 : 3); i++)
        for (int k = 0; k < 4; k++) {
            float from = ((float)k + 0.5f) / 4, to = from + 0.25f;
            float inner = GLM_SQRT2f * points[i].x, outer = GLM_SQRT2f * points[i + 1].x;
            add_quad(toy, corner_at(side, from, inner, points[i].y),
                     corner_at(side, from, outer, points[i + 1].y),
                     corner_at(side, to, outer, points[i + 1].y),
                     corner_at(side, to, inner, points[i].y));
        }
}

/* Every other corner is drawn in to `waist`, which makes a star. */
static void add_figure(Toy *toy, mat4s side, int corners, float radius, float waist) {
    for (int k = 0; k < corners; k++) {
        float from = (float)k / (float)corners, to = (float)(k + 1) / (float)corners;
        float one = radius * (k % 2 ? waist : 1), other = radius * (k % 2 ? 1 : waist);
        vec3s top[] = {corner_at(side, 0, 0, 0.5f), corner_at(side, from, one, 0.5f),
                       corner_at(side, to, other, 0.5f)};
        builder_add_triangle(toy->builder, top, GLMS_VEC4_ONE);
        if (toy->detail == DETAIL_FINE)
            add_quad(toy, top[1], corner_at(side, from, 1.1f * one, PANEL),
                     corner_at(side, to, 1.1f * other, PANEL), top[2]);
    }
}

static void add_box(Toy *toy) {
    add_block(toy, GLMS_VEC3_ZERO, glms_vec3_broadcast(PANEL), 0.03f, beech);
    for (int side = 0; side < 6; side++) {
        add_frame(toy, cube_side(side));
        if (side % 2 == 0)
            add_figure(toy, cube_side(side), 10, 0.29f, 0.48f);
        else
            add_figure(toy, cube_side(side), side == 3 ? segments(toy, 24) : 4, 0.24f, 1);
    }
    finish_with(toy, paint);
}

/* --- The ball: six panels between two caps. */

static void add_ball(Toy *toy) {
    const Finish panels[] = {red, white, paint, white, yellow, white};
    const mat4s transform = glms_scale_make(glms_vec3_broadcast(0.5f));
    const float cap = 0.28f;
    int first = toy->builder->vertex_count, columns = (int[]){2, 3, 6}[toy->detail];
    vec2s profile[ARC_CAPACITY];
    int count = arc(profile, segments(toy, 16), 0, 1, cap, GLM_PIf - cap);
    for (int i = 0; i < 6; i++)
        add_sweep(toy, (Sweep){transform, profile, count, columns, (float)i / 6, 1.0f / 6},
                  panels[i]);
    for (int end = 0; end < 2; end++) {
        float from = end ? GLM_PIf - cap : 0;
        count = arc(profile, toy->detail == DETAIL_FINE ? 2 : 1, 0, 1, from, from + cap);
        add_sweep(toy, (Sweep){transform, profile, count, 6 * columns, 0, 1}, paint);
    }
    set_round_normals(toy, first, transform);
}

/* --- The plank. */

static void add_plank(Toy *toy) {
    vec3s half = shape_of(BODY_PLANK)->half;
    add_block(toy, GLMS_VEC3_ZERO, half, 0.007f, stained);
    for (int i = 0; i < 4 && toy->detail == DETAIL_FINE; i++) {
        vec3s nail = {{i & 1 ? 0.045f : -0.045f, 0, i & 2 ? 0.44f : -0.44f}};
        add_ellipsoid(toy, placed(nail, (vec3s){{0.016f, 1.12f * half.y, 0.016f}}, GLMS_VEC3_ZERO),
                      8, iron);
    }
}

/* --- The barrel. */

static vec2s on_staves(float height, float proud) {
    return (vec2s){{0.365f - 0.27f * height * height + proud, height}};
}

static void add_barrel(Toy *toy) {
    const mat4s upright = GLMS_MAT4_IDENTITY;
    int staves = (int[]){8, 12, 16}[toy->detail], rows = segments(toy, 8);
    bool is_fine = toy->detail == DETAIL_FINE;
    vec2s profile[ARC_CAPACITY];
    for (int i = 0; i <= rows; i++) profile[i] = on_staves(0.5f - (float)i / (float)rows, 0);
    for (int i = 0; i < staves; i++) {
        float width = 1 / (float)staves, from = (float)i * width, seam = is_fine ? 0.003f : 0;
        Finish stave = stained;
        stave.tint = glms_vec3_broadcast(0.68f + 0.45f * fmodf(0.618f * (float)i, 1));
        add_sweep(toy, (Sweep){upright, profile, rows + 1, 1, from + seam, width - seam}, stave);
        if (is_fine) add_sweep(toy, (Sweep){upright, profile, rows + 1, 1, from, seam}, black);
    }
    /* Its heads are set in from the ends of the staves. */
    const vec2s head[] = {{{0, 0.465f}},   {{0.265f, 0.465f}}, {{0.265f, 0.465f}},
                          {{0.27f, 0.5f}}, {{0.27f, 0.5f}},    on_staves(0.5f, 0)},
                lid[] = {{{0, 0.5f}}, on_staves(0.5f, 0)};
    for (int end = 0; end < 2; end++) {
        mat4s turned = cube_side(end);
        if (toy->detail == DETAIL_COARSE)
            add_sweep(toy, (Sweep){turned, lid, ARRAY_COUNT(lid), staves, 0, 1}, stained);
        else
            add_sweep(toy, (Sweep){turned, head, ARRAY_COUNT(head), staves, 0, 1}, stained);
        for (int i = 0; i < (toy->detail == DETAIL_COARSE ? 1 : 2); i++) {
            float top = i ? 0.46f : 0.24f, bottom = top - 0.07f;
            const vec2s hoop[] = {on_staves(top + 0.004f, -0.004f), on_staves(top, 0.008f),
                                  on_staves(bottom, 0.008f), on_staves(bottom - 0.004f, -0.004f)};
            add_sweep(toy, (Sweep){turned, hoop + !is_fine, is_fine ? 4 : 2, staves, 0, 1}, iron);
        }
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
    static const Finish blush = {{{1, 0.55f, 1.5f}}, 1, 0};
    /* Each is for the left side, and is mirrored unless it lies in the middle. */
    static const struct {
        Detail from;
        int segments;
        const Finish *finish;
        vec3s centre, half, angles;
    } parts[] = {
        /* clang-format off */
        {DETAIL_COARSE, 27, &paint, {{0, 0.56f, 0.22f}}, {{0.24f, 0.23f, 0.235f}}, {{0}}},                         /* head */
        {DETAIL_COARSE, 16, &orange, {{0, 0.525f, 0.455f}}, {{0.135f, 0.042f, 0.13f}}, {{-0.2f, 0, 0}}},           /* bill */
        {DETAIL_MEDIUM, 14, &orange, {{0, 0.475f, 0.43f}}, {{0.105f, 0.034f, 0.11f}}, {{0.22f, 0, 0}}},
        {DETAIL_MEDIUM, 18, &dark_paint, {{0.295f, 0.22f, -0.02f}}, {{0.075f, 0.125f, 0.24f}}, {{0.33f, 0.03f, 0.25f}}}, /* wing */
        {DETAIL_MEDIUM, 14, &black, {{0.122f, 0.635f, 0.392f}}, {{0.038f, 0.052f, 0.024f}}, {{-0.3f, 0.62f, 0}}},  /* eye */
        {DETAIL_FINE, 8, &white, {{0.122f, 0.66f, 0.408f}}, {{0.012f, 0.014f, 0.008f}}, {{-0.3f, 0.62f, 0}}},
        {DETAIL_FINE, 12, &blush, {{0.178f, 0.535f, 0.352f}}, {{0.05f, 0.038f, 0.018f}}, {{0.1f, 0.92f, 0}}},      /* cheek */
        {DETAIL_FINE, 10, &paint, {{0, 0.795f, 0.24f}}, {{0.022f, 0.055f, 0.03f}}, {{0.35f, 0, 0}}},               /* tuft */
        {DETAIL_FINE, 10, &paint, {{0, 0.79f, 0.185f}}, {{0.02f, 0.05f, 0.028f}}, {{-0.5f, 0, 0}}},
        /* clang-format on */
    };
    Patch body = {segments(toy, 26), segments(toy, 22), true, duck_vertex, &body};
    builder_add_patch(toy->builder, &body);
    finish_with(toy, paint);
    for (int i = 0; i < ARRAY_COUNT(parts); i++) {
        int sides = toy->detail < parts[i].from ? 0 : parts[i].centre.x == 0 ? 1 : 2;
        for (int side = 0; side < sides; side++) {
            float sign = side ? -1 : 1;
            add_ellipsoid(toy,
                          placed(glms_vec3_mul(parts[i].centre, (vec3s){{sign, 1, 1}}),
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
    Strake strake = {profile, (int[]){8, 16, 32}[toy->detail]};
    builder_add_patch(toy->builder,
                      &(Patch){strake.columns, count - 1, true, hull_vertex, &strake});
    finish_with(toy, finish);
}

static void add_ring(Toy *toy, vec3s centre, float radius, vec3s angles, Finish finish) {
    vec2s profile[ARC_CAPACITY];
    int count = arc(profile, segments(toy, 6), 1, 0.42f, 0, 2 * GLM_PIf);
    mat4s transform = placed(centre, glms_vec3_broadcast(radius), angles);
    add_sweep(toy, (Sweep){transform, profile, count, segments(toy, 12), 0, 1}, finish);
}

static void add_boat_fittings(Toy *toy) {
    for (int side = -1; side <= 1; side += 2) {
        float sign = (float)side;
        const vec3s sideways = {{0, 0, GLM_PI_2f}};
        add_block(toy, (vec3s){{0.052f * sign, 0.215f, 0.048f}}, (vec3s){{0.04f, 0.03f, 0.006f}},
                  0.005f, glass);
        for (int i = 0; i < 2; i++) {
            vec3s port = {{0.119f * sign, 0.21f, -0.035f - 0.125f * (float)i}};
            add_ellipsoid(toy, placed(port, (vec3s){{0.032f, 0.007f, 0.032f}}, sideways), 10,
                          glass);
            if (toy->detail == DETAIL_FINE) add_ring(toy, port, 0.028f, sideways, yellow);
        }
        for (int i = 0; i < 3 && toy->detail == DETAIL_FINE; i++)
            add_ring(toy,
                     (vec3s){{(i == 1 ? 0.203f : 0.195f) * sign, 0.075f, 0.17f * (float)i - 0.17f}},
                     0.026f, sideways, black);
    }
    add_ring(toy, (vec3s){{0, 0.115f, -0.34f}}, 0.042f, GLMS_VEC3_ZERO, orange);
    add_ellipsoid(
        toy, placed((vec3s){{0, 0.14f, 0.33f}}, (vec3s){{0.022f, 0.05f, 0.022f}}, GLMS_VEC3_ZERO),
        10, yellow);
}

static void add_boat(Toy *toy) {
    static const vec2s deck[] = {{{0, 0.105f}}, {{0.9f, 0.105f}}},
                       rail[] = {{{0.88f, 0.1f}}, {{0.9f, 0.128f}}, {{1.02f, 0.128f}}, {{1, 0.1f}}},
                       side[] = {{{1, 0.105f}}, {{0.97f, 0.035f}}},
                       bottom[] = {{{0.97f, 0.035f}},
                                   {{0.92f, -0.03f}},
                                   {{0.75f, -0.06f}},
                                   {{0, -0.06f}}},
                       funnel[] = {{{0.043f, 0.075f}}, {{0.048f, 0}}},
                       cowl[] = {
                           {{0, 0.095f}}, {{0.04f, 0.105f}}, {{0.046f, 0.1f}}, {{0.043f, 0.075f}}};
    int first = toy->builder->vertex_count;
    add_strake(toy, deck, ARRAY_COUNT(deck), beech);
    for (int i = first; i < toy->builder->vertex_count; i++)
        toy->builder->vertices[i].normal = GLMS_YUP;
    add_strake(toy, rail, ARRAY_COUNT(rail), white);
    add_strake(toy, side, ARRAY_COUNT(side), paint);
    add_strake(toy, bottom, ARRAY_COUNT(bottom), red);
    add_block(toy, (vec3s){{0, 0.185f, -0.1f}}, (vec3s){{0.12f, 0.08f, 0.15f}}, 0.02f, white);
    add_block(toy, (vec3s){{0, 0.269f, -0.095f}}, (vec3s){{0.135f, 0.011f, 0.17f}}, 0.01f, red);
    mat4s raked = placed((vec3s){{0, 0.27f, -0.14f}}, GLMS_VEC3_ONE, (vec3s){{-0.12f, 0, 0}});
    add_sweep(toy, (Sweep){raked, funnel, ARRAY_COUNT(funnel), segments(toy, 18), 0, 1}, yellow);
    add_sweep(toy, (Sweep){raked, cowl, ARRAY_COUNT(cowl), segments(toy, 18), 0, 1}, black);
    if (toy->detail != DETAIL_COARSE) add_boat_fittings(toy);
}

/* --- */

/* A board of the target takes its wood and paint from a strip of the target's own picture. */
static void add_board(Toy *toy) {
    int first = toy->builder->vertex_count;
    vec3s half = shape_of(BODY_PLANK)->half;
    add_block(toy, GLMS_VEC3_ZERO, half, 0.005f, stained);
    for (int i = first; i < toy->builder->vertex_count; i++) {
        Vertex *vertex = &toy->builder->vertices[i];
        vertex->uv = (vec2s){{vertex->position.z, vertex->position.x}};
        vertex->painted = vertex->normal.y > 0.5f; /* only what faced outwards */
    }
}

void toy_add(MeshBuilder *builder, int kind, Detail detail) {
    static void (*const add[TOY_COUNT])(Toy *) = {
        [BODY_BOX] = add_box,       [BODY_BALL] = add_ball, [BODY_PLANK] = add_plank,
        [BODY_BARREL] = add_barrel, [BODY_DUCK] = add_duck, [BODY_BOAT] = add_boat,
        [TOY_BOARD] = add_board};
    add[kind](
        &(Toy){builder, detail, builder->vertex_count, kind == BODY_BARREL ? GLMS_YUP : GLMS_ZUP});
}
