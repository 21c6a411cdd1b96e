/* The meshes of the loose bodies, but for boats. Each fills its shape in sim/shape.c, at every
 * level of detail. */
#include "base/array.h"
#include "render/bodies/toy_parts.h"
#include "sim/structure.h"

static const Finish dark_paint = {{{0.96f, 0.88f, 0.8f}}, .painted = 1},
                    stained = {{{1, 1, 1}}, .painted = 1, .woodiness = 1},
                    iron = {{{0.3f, 0.26f, 0.22f}}, .woodiness = 0.25f, .metal = 1};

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

void body_add_box(Toy *toy) {
    static const struct {
        int corners;
        float radius, waist;
    } figures[] = {{10, 0.31f, 0.5f}, {4, 0.28f, 1},    {10, 0.31f, 0.5f},
                   {32, 0.23f, 1},    {16, 0.3f, 0.7f}, {6, 0.25f, 1}};
    if (toy->detail == DETAIL_SPECK) {
        toy_add_block(toy, GLMS_VEC3_ZERO, glms_vec3_broadcast(0.5f), 0, own_paint);
        return;
    }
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

void body_add_ball(Toy *toy) {
    const Finish panels[] = {red_enamel,   white_enamel,  own_paint,
                             white_enamel, yellow_enamel, white_enamel};
    const mat4s transform = glms_scale_make(glms_vec3_broadcast(0.5f));
    const float cap = 0.28f;
    int first = toy->builder->vertex_count, columns = (int[]){1, 2, 3, 6, 11}[toy->detail];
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

void body_add_plank(Toy *toy) {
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

void body_add_barrel(Toy *toy) {
    const mat4s upright = GLMS_MAT4_IDENTITY;
    int staves = (int[]){5, 8, 12, 16, 16}[toy->detail], rows = toy_segments(toy, 8);
    bool is_fine = toy->detail >= DETAIL_FINE;
    int columns = toy->detail == DETAIL_FINEST ? 3 : 1; /* of each stave */
    int hoops = (int[]){0, 1, 2, 2, 2}[toy->detail];    /* at each end */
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
        if (toy->detail <= DETAIL_COARSE)
            toy_add_sweep(toy, (Sweep){turned, lid, ARRAY_COUNT(lid), staves, 0, 1}, stained);
        else
            toy_add_sweep(toy, (Sweep){turned, head, ARRAY_COUNT(head), staves * columns, 0, 1},
                          stained);
        for (int i = 0; i < hoops; i++) {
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
void body_add_keg(Toy *toy) {
    enum { FLASHES = 3, POINTS = 16 };
    static const Finish cord = {{{0.75f, 0.62f, 0.4f}}, .woodiness = 0.6f};
    static const vec3s fuse[] = {
        {{0, 0.46f, 0}}, {{0.01f, 0.6f, 0}}, {{0.05f, 0.68f, 0}}, {{0.12f, FUSE_HEIGHT, 0}}};
    body_add_barrel(toy);
    if (toy->detail == DETAIL_SPECK) return;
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

void body_add_pier(Toy *toy) {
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

void body_add_vase(Toy *toy) {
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
    for (int i = 0; i < FLOWERS && toy->detail > DETAIL_COARSE; i++) {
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

void body_add_duck(Toy *toy) {
    static const Finish blush = {{{1, 0.55f, 1.5f}}, .painted = 1};
    /* Each is for the left side, and is mirrored unless it lies in the middle. */
    static const struct {
        Detail from;
        int segments;
        const Finish *finish;
        vec3s centre, half, angles;
    } parts[] = {
        /* clang-format off */
        {DETAIL_SPECK, 27,  &own_paint, {{0, 0.56f, 0.22f}}, {{0.24f, 0.23f, 0.235f}}, {{0}}},                         /* head */
        {DETAIL_COARSE, 16, &orange_enamel, {{0, 0.525f, 0.455f}}, {{0.135f, 0.042f, 0.13f}}, {{-0.2f, 0, 0}}},           /* bill */
        {DETAIL_MEDIUM, 14, &orange_enamel, {{0, 0.475f, 0.43f}}, {{0.105f, 0.034f, 0.11f}}, {{0.22f, 0, 0}}},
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

/* --- The target's board. */

/* The outline is convex, in X and Z, and anticlockwise from above. */
static void add_prism(MeshBuilder *builder, const vec2s *outline, int count, float half_height) {
    vec3s first_top = at_height(outline[0], half_height),
          first_low = at_height(outline[0], -half_height);
    for (int i = 0; i < count; i++) {
        vec2s from = outline[i], to = outline[(i + 1) % count];
        vec3s a = at_height(from, half_height), b = at_height(from, -half_height),
              c = at_height(to, -half_height), d = at_height(to, half_height);
        builder_add_triangle(builder, (vec3s[]){a, b, c});
        builder_add_triangle(builder, (vec3s[]){a, c, d});
        if (i == 0 || i == count - 1) continue;
        builder_add_triangle(builder, (vec3s[]){first_top, a, d});
        builder_add_triangle(builder, (vec3s[]){first_low, c, b});
    }
}

/* A board of the target takes its wood and paint from a strip of the target's own picture. It is
 * split along the grain into laths, each snapped off to a point at a length of its own. */
void body_add_board(Toy *toy) {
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
