#include "render/bodies/toy_parts.h"

const Finish own_paint = {{{1, 1, 1}}, .painted = 1},
             yellow_enamel = {.tint = {{1.15f, 0.6f, 0.01f}}},
             white_enamel = {.tint = {{0.84f, 0.77f, 0.62f}}},
             red_enamel = {.tint = {{0.6f, 0.02f, 0.016f}}},
             orange_enamel = {.tint = {{1, 0.16f, 0.005f}}},
             beech = {{{0.78f, 0.55f, 0.28f}}, .woodiness = 0.5f},
             black_rubber = {.tint = {{0.012f, 0.012f, 0.016f}}},
             brass = {{{1.15f, 0.58f, 0.16f}}, .metal = 1},
             chrome = {{{0.8f, 0.8f, 0.82f}}, .metal = 1};

void toy_finish(Toy *toy, Finish finish) {
    for (; toy->finished < toy->builder->vertex_count; toy->finished++) {
        Vertex *vertex = &toy->builder->vertices[toy->finished];
        vec3s at = vertex->position;
        float along = glms_vec3_dot(at, toy->grain);
        vertex->uv = (vec2s){{along, at.x + at.y + at.z - along}};
        vertex->tint = finish.tint;
        vertex->painted = finish.painted;
        vertex->woodiness = finish.woodiness;
        vertex->metal = finish.metal;
    }
}

int toy_segments(const Toy *toy, int fine) {
    static const float shares[DETAIL_COUNT] = {0.15f, 0.26f, 0.5f, 1, 2};
    return (int)fmaxf(roundf(shares[toy->detail] * (float)fine), 3);
}

mat4s toy_place(vec3s centre, vec3s scale, vec3s angles) {
    return glms_scale(glms_mat4_mul(glms_translate_make(centre), glms_euler_zyx(angles)), scale);
}

mat4s cube_side(int side) {
    static const vec3s quarter_turns[] = {{{0, 0, 0}}, {{2, 0, 0}}, {{1, 0, 0}},
                                          {{1, 1, 0}}, {{1, 2, 0}}, {{1, 3, 0}}};
    return glms_euler_zyx(glms_vec3_scale(quarter_turns[side], GLM_PI_2f));
}

mat4s lengthwise(void) {
    return glms_rotate_x(GLMS_MAT4_IDENTITY, GLM_PI_2f);
}

mat4s sideways(int side) {
    return glms_rotate_x(glms_rotate_y(GLMS_MAT4_IDENTITY, (float)side * GLM_PI_2f), GLM_PI_2f);
}

/* --- Solids of revolution. */

int profile_arc(vec2s *profile, int steps, float centre, float radius, float from, float to) {
    for (int i = 0; i <= steps; i++) {
        float angle = glm_lerp(from, to, (float)i / (float)steps);
        profile[i] = (vec2s){{centre + radius * sinf(angle), radius * cosf(angle)}};
    }
    return steps + 1;
}

static Vertex sweep_vertex(const void *shape, int column, int row) {
    const Sweep *sweep = shape;
    float angle =
        2 * GLM_PIf * (sweep->from + sweep->turns * (float)column / (float)sweep->columns);
    vec2s point = sweep->profile[row];
    vec3s own = {{point.x * cosf(angle), point.y, point.x * sinf(angle)}};
    return (Vertex){.position = glms_mat4_mulv3(sweep->transform, own, 1)};
}

void toy_add_sweep(Toy *toy, Sweep sweep, Finish finish) {
    builder_add_patch(toy->builder, &(Patch){sweep.columns, sweep.count - 1, sweep.turns == 1,
                                             sweep_vertex, &sweep});
    toy_finish(toy, finish);
}

static vec2s step_towards(vec2s from, vec2s to, float metres) {
    return glms_vec2_lerp(from, to, fminf(metres / glms_vec2_distance(from, to), 0.45f));
}

void toy_add_turned(Toy *toy, mat4s transform, const vec2s *profile, int count, float fillet,
                    Finish finish) {
    int steps = fillet > 0 ? (int[]){0, 0, 0, 1, 3}[toy->detail] : 0, total = 0;
    vec2s rounded[PROFILE_CAPACITY];
    float widest = 0;
    for (int i = 0; i < count; i++) {
        widest = fmaxf(widest, profile[i].x);
        if (steps == 0 || i == 0 || i == count - 1) {
            rounded[total++] = profile[i];
            continue;
        }
        /* A parabola from one side of the corner to the other. */
        vec2s from = step_towards(profile[i], profile[i - 1], fillet);
        vec2s to = step_towards(profile[i], profile[i + 1], fillet);
        for (int k = 0; k <= steps; k++) {
            float t = (float)k / (float)steps;
            rounded[total++] = glms_vec2_lerp(glms_vec2_lerp(from, profile[i], t),
                                              glms_vec2_lerp(profile[i], to, t), t);
        }
    }
    int columns = toy_segments(toy, (int)(66 * sqrtf(widest)));
    toy_add_sweep(toy, (Sweep){transform, rounded, total, columns, 0, 1}, finish);
}

/* A patch's own normals are poor at its poles and edges. */
void toy_set_round_normals(Toy *toy, int first, mat4s transform) {
    mat4s inverse = glms_mat4_inv(transform);
    for (int i = first; i < toy->builder->vertex_count; i++) {
        Vertex *vertex = &toy->builder->vertices[i];
        vec3s own = glms_mat4_mulv3(inverse, vertex->position, 1);
        vertex->normal = glms_vec3_normalize(glms_mat4_mulv3(glms_mat4_transpose(inverse), own, 0));
    }
}

static void add_dome(Toy *toy, mat4s transform, int rows, int columns, float angle, Finish finish) {
    vec2s profile[PROFILE_CAPACITY];
    int first = toy->builder->vertex_count, count = profile_arc(profile, rows, 0, 1, 0, angle);
    toy_add_sweep(toy, (Sweep){transform, profile, count, columns, 0, 1}, finish);
    toy_set_round_normals(toy, first, transform);
}

void toy_add_ellipsoid(Toy *toy, mat4s transform, int fine, Finish finish) {
    add_dome(toy, transform, toy_segments(toy, fine * 2 / 3), toy_segments(toy, fine), GLM_PIf,
             finish);
}

void toy_add_rivet(Toy *toy, mat4s transform, float radius, Finish finish) {
    if (toy->detail < DETAIL_FINE) return;
    add_dome(toy, glms_scale(transform, (vec3s){{radius, 0.7f * radius, radius}}),
             toy->detail == DETAIL_FINE ? 1 : 3, toy_segments(toy, 6), GLM_PI_2f, finish);
}

void toy_add_ring(Toy *toy, vec3s centre, float radius, vec3s angles, Finish finish) {
    vec2s profile[PROFILE_CAPACITY];
    int count = profile_arc(profile, toy_segments(toy, 6), 1, 0.36f, 0, 2 * GLM_PIf);
    mat4s transform = toy_place(centre, glms_vec3_broadcast(radius), angles);
    toy_add_sweep(toy, (Sweep){transform, profile, count, toy_segments(toy, 12), 0, 1}, finish);
}

void toy_add_rod(Toy *toy, vec3s from, vec3s to, float radius, Finish finish) {
    versors turn = glms_quat_from_vecs(GLMS_YUP, glms_vec3_normalize(glms_vec3_sub(to, from)));
    const vec2s profile[] = {AT(radius, glms_vec3_distance(from, to)), AT(radius, 0)};
    mat4s transform = glms_quat_rotate(glms_translate_make(from), turn);
    toy_add_sweep(toy, (Sweep){transform, profile, 2, toy_segments(toy, 10), 0, 1}, finish);
}

/* --- Flat solids. */

static Vertex square_vertex(const void *transform, int column, int row) {
    vec3s own = {{2 * (float)column - 1, 1, 1 - 2 * (float)row}};
    return (Vertex){.position = glms_mat4_mulv3(*(const mat4s *)transform, own, 1)};
}

void toy_add_square(Toy *toy, mat4s transform, Finish finish) {
    builder_add_patch(toy->builder, &(Patch){1, 1, false, square_vertex, &transform});
    toy_finish(toy, finish);
}

void toy_add_block(Toy *toy, vec3s centre, vec3s half, float rounding, Finish finish) {
    if (toy->detail >= DETAIL_FINE) builder_add_rounded_box(toy->builder, centre, half, rounding);
    for (int side = 0; side < 6 && toy->detail < DETAIL_FINE; side++)
        toy_add_square(toy, glms_mat4_mul(toy_place(centre, half, GLMS_VEC3_ZERO), cube_side(side)),
                       finish);
    toy_finish(toy, finish);
}

typedef struct {
    Plate plate;
    vec2s middle;
    int bevel_steps;
} PlateGrid;

/* The rows are its middle, then the bevel from the top down, and then its foot. */
static Vertex plate_vertex(const void *shape, int column, int row) {
    const PlateGrid *grid = shape;
    const Plate *plate = &grid->plate;
    vec2s corner = plate->outline[column % plate->count];
    vec2s to_next = glms_vec2_sub(plate->outline[(column + 1) % plate->count], corner);
    vec2s from_last =
        glms_vec2_sub(corner, plate->outline[(column + plate->count - 1) % plate->count]);
    vec2s along = glms_vec2_normalize(
        glms_vec2_add(glms_vec2_normalize(to_next), glms_vec2_normalize(from_last)));
    /* Its face is shaded as if a little domed, as pressed tin is, so that reflections move on it.
     */
    const float dome = 0.42f;
    float angle =
        glm_lerp(dome, GLM_PI_2f, glm_clamp_zo((float)(row - 1) / (float)grid->bevel_steps));
    vec3s out = {{along.y, 0, -along.x}};
    vec3s normal = glms_vec3_muladds(out, sinf(angle), (vec3s){{0, cosf(angle), 0}});
    vec3s own = {{corner.x, plate->height - plate->bevel, corner.y}};
    own = glms_vec3_muladds(glms_vec3_sub(normal, out), plate->bevel, own);
    if (row == 0) {
        own = (vec3s){{grid->middle.x, plate->height, grid->middle.y}};
        normal = GLMS_YUP;
    }
    if (row == grid->bevel_steps + 2) own.y = 0;
    return (Vertex){.position = glms_mat4_mulv3(plate->transform, own, 1),
                    .normal = glms_mat4_mulv3(plate->transform, normal, 0)};
}

void toy_add_plate(Toy *toy, Plate plate, Finish finish) {
    PlateGrid grid = {plate, .bevel_steps = toy->detail == DETAIL_FINEST ? 2 : 1};
    for (int i = 0; i < plate.count; i++)
        grid.middle = glms_vec2_muladds(plate.outline[i], 1 / (float)plate.count, grid.middle);
    /* A thin plate is all bevel, and from afar only its face shows. */
    bool is_thin = plate.bevel >= plate.height;
    int rows = is_thin && toy->detail < DETAIL_FINE ? 1 : grid.bevel_steps + 2 - is_thin;
    builder_add_patch_with_normals(toy->builder,
                                   &(Patch){plate.count, rows, false, plate_vertex, &grid});
    toy_finish(toy, finish);
}

void toy_add_leaf(Toy *toy, mat4s transform, const vec2s *outline, int count, float half_thickness,
                  Finish finish) {
    vec2s mirrored[PROFILE_CAPACITY];
    for (int i = 0; i < count; i++)
        mirrored[count - 1 - i] = (vec2s){{-outline[i].x, outline[i].y}};
    toy_add_plate(toy, (Plate){transform, outline, count, half_thickness, half_thickness}, finish);
    toy_add_plate(
        toy,
        (Plate){glms_rotate_z(transform, GLM_PIf), mirrored, count, half_thickness, half_thickness},
        finish);
}

void star_outline(vec2s *outline, int corners, float radius, float waist) {
    for (int k = 0; k < corners; k++) {
        float angle = 2 * GLM_PIf * (float)k / (float)corners;
        outline[k] =
            glms_vec2_scale((vec2s){{sinf(angle), -cosf(angle)}}, radius * (k % 2 ? waist : 1));
    }
}
