/* The mesh of a wooden crate, whole or burst. Each side is modelled in the squares of the target's
 * grid, over the picture that is all there is of it from afar. */
#include "base/random.h"
#include "render/bodies/bodies.h"

#include <stdlib.h>

const VertexLayout crate_layout = {
    sizeof(Vertex), .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal),
                                   PER_VERTEX(Vertex, uv), PER_VERTEX(Vertex, soot),
                                   PER_VERTEX(Vertex, lining), PER_VERTEX(Vertex, sky_visibility),
                                   PER_VERTEX(Vertex, broken_edge), PER_VERTEX(Vertex, metal)}};

enum { SPLINTERS = 5 }; /* across a plank's broken end */
enum { LINING_CELLS = 4 };

/* In squares. Heights are outwards from the side. */
#define FRAME ((float)TARGET_FRAME_SQUARES)
#define WHOLE ((float)TARGET_SQUARES)
#define PLANK_FACE (-0.4f)
#define PLANK_THICKNESS 1.0f
#define PLANK_GAP 0.09f
#define BEVEL 0.13f
#define BRACKET_LENGTH 3.2f
#define BRACKET_WIDTH 1.36f
#define BRACKET_HEIGHT 0.08f

#define SQUARE (TARGET_SIZE / TARGET_SQUARES)

typedef struct {
    const Target *target;
    int number;
    mat4s to_world; /* from (column, row, height) */
} CrateSide;

/* The bottom, which a target does not have, is its top upside down. */
static CrateSide side_of(const Target *target, int number) {
    vec3s right, up;
    target_face_axes(number < TARGET_FACES ? number : TARGET_TOP, &right, &up);
    if (number == TARGET_FACES) up = glms_vec3_negate(up);
    mat4s axes = {.col = {glms_vec4(right, 0), glms_vec4(up, 0),
                          glms_vec4(glms_vec3_cross(right, up), 0),
                          glms_vec4(target_centre(target), 1)}};
    return (CrateSide){
        target, number,
        glms_translate(glms_scale_uni(axes, SQUARE), (vec3s){{-WHOLE / 2, -WHOLE / 2, WHOLE / 2}})};
}

static Vertex side_point(const CrateSide *side, vec3s at) {
    vec3s position = glms_mat4_mulv3(side->to_world, at, 1);
    float blotches = noise_fractal(2 * (position.x + position.y), 2 * (position.z - position.y), 2);
    float height = (position.y - side->target->foot.y) / TARGET_SIZE;
    float soot = sqrtf(side->target->damage) * (0.24f + 0.45f * height * height + 0.6f * blotches);
    return (Vertex){.position = position,
                    .uv = {{at.x / WHOLE, 1 - at.y / WHOLE}},
                    .soot = glm_clamp_zo(soot),
                    .sky_visibility = 0.85f + 0.15f * height};
}

static Vertex flat_vertex(const void *shape, int column, int row) {
    return side_point(shape, (vec3s){{(float)column * WHOLE, (float)row * WHOLE, 0}});
}

/* --- Whole boards and their fittings. */

typedef struct {
    const CrateSide *side;
    vec2s from, to;
    float face, thickness, bevel, metal;
} Slab;

/* Its face, its bevel and its edges are rings of a grid of 5 by 5 squares. */
static Vertex slab_vertex(const void *shape, int column, int row) {
    const Slab *slab = shape;
    int ring =
        abs(2 * column - 5) > abs(2 * row - 5) ? abs(2 * column - 5) / 2 : abs(2 * row - 5) / 2;
    vec3s out = {{column < 2 ? -1.0f : column > 3, row < 2 ? -1.0f : row > 3, ring == 0}};
    vec3s at = {{column < 3 ? slab->from.x + slab->bevel : slab->to.x - slab->bevel,
                 row < 3 ? slab->from.y + slab->bevel : slab->to.y - slab->bevel,
                 slab->face - (ring == 2 ? slab->thickness : slab->bevel)}};
    Vertex vertex = side_point(slab->side, glms_vec3_muladds(out, slab->bevel, at));
    vertex.normal = glms_vec3_normalize(glms_mat4_mulv3(slab->side->to_world, out, 0));
    vertex.metal = slab->metal;
    /* Its edges take their colour from just inside its face. */
    vertex.uv = side_point(slab->side, glms_vec3_muladds(out, -0.1f * (float)ring, at)).uv;
    if (ring > 0 && !slab->metal)
        vertex.sky_visibility *= ring == 2 ? 0.4f : slab->face < 0 ? 0.1f : 1.1f;
    return vertex;
}

static void add_slab(MeshBuilder *builder, Slab slab) {
    builder_add_patch_with_normals(builder, &(Patch){5, 5, false, slab_vertex, &slab});
}

typedef struct {
    const CrateSide *side;
    vec2s centre;
} Rivet;

enum { RIVET_SIDES = 7 };

static Vertex rivet_vertex(const void *shape, int column, int row) {
    const Rivet *rivet = shape;
    const float radius = 0.27f;
    float around = -2 * GLM_PIf * (float)column / RIVET_SIDES, down = 0.7f * (float)row;
    vec3s out = {{sinf(down) * cosf(around), sinf(down) * sinf(around), cosf(down)}};
    vec3s centre = {{rivet->centre.x, rivet->centre.y, 0}};
    Vertex vertex = side_point(rivet->side, glms_vec3_muladds(out, radius, centre));
    vertex.normal = glms_vec3_normalize(glms_mat4_mulv3(rivet->side->to_world, out, 0));
    vertex.metal = 1;
    return vertex;
}

/* A point given from the first corner, as it is from any of the four. */
static vec2s from_corner(int corner, float x, float y) {
    return (vec2s){{corner & 1 ? WHOLE - x : x, corner & 2 ? WHOLE - y : y}};
}

static void add_bracket(MeshBuilder *builder, const CrateSide *side, int corner) {
    const float lap = -0.6f * BRACKET_HEIGHT, near = 0.64f, far = 2.56f;
    const vec2s arms[][2] = {
        {from_corner(corner, lap, lap), from_corner(corner, BRACKET_LENGTH, BRACKET_WIDTH)},
        {from_corner(corner, lap, 0.8f * BRACKET_WIDTH),
         from_corner(corner, BRACKET_WIDTH, BRACKET_LENGTH)}};
    for (int i = 0; i < 2; i++)
        add_slab(builder, (Slab){side, glms_vec2_minv(arms[i][0], arms[i][1]),
                                 glms_vec2_maxv(arms[i][0], arms[i][1]), BRACKET_HEIGHT, 0.3f,
                                 BRACKET_HEIGHT, 0.55f});
    for (int i = 0; i < 3; i++) {
        Rivet rivet = {side, from_corner(corner, i == 1 ? far : near, i == 2 ? far : near)};
        builder_add_patch_with_normals(builder,
                                       &(Patch){RIVET_SIDES, 2, false, rivet_vertex, &rivet});
    }
}

/* Two posts and two rails. They stop just short of the edge, where the next side's begin. */
static void add_frame(MeshBuilder *builder, const CrateSide *side) {
    const float edge = 0.02f, thickness = PLANK_THICKNESS - PLANK_FACE;
    for (int end = 0; end < 2; end++) {
        float from = end ? WHOLE - FRAME : edge, to = end ? WHOLE - edge : FRAME;
        add_slab(builder,
                 (Slab){side, {{from, edge}}, {{to, WHOLE - edge}}, 0, thickness, BEVEL, 0});
        add_slab(builder,
                 (Slab){side, {{FRAME, from}}, {{WHOLE - FRAME, to}}, 0, thickness, BEVEL, 0});
    }
}

static void add_whole_planks(MeshBuilder *builder, const CrateSide *side) {
    for (int row = TARGET_FRAME_SQUARES; row < TARGET_SQUARES - TARGET_FRAME_SQUARES;
         row += TARGET_PLANK_SQUARES)
        add_slab(builder, (Slab){side,
                                 {{FRAME - BEVEL, (float)row}},
                                 {{WHOLE - FRAME + BEVEL, (float)(row + TARGET_PLANK_SQUARES)}},
                                 PLANK_FACE,
                                 0.3f,
                                 0.8f * BEVEL,
                                 0});
}

/* --- Snapped planks. */

/* The target's own dented grid is the dark lining behind them. */
static Vertex lining_vertex(const void *shape, int column, int row) {
    const CrateSide *side = shape;
    const int first = TARGET_FRAME_SQUARES - 1, squares = TARGET_SQUARES - 2 * first;
    column = first + column * squares / LINING_CELLS;
    row = first + row * squares / LINING_CELLS;
    float bulge = side->target->bulge[side->number][row][column] / SQUARE;
    Vertex vertex = side_point(side, (vec3s){{(float)column, (float)row,
                                              0.4f * bulge + PLANK_FACE - 1.5f * PLANK_THICKNESS}});
    vertex.lining = 1;
    return vertex;
}

static void add_lining(MeshBuilder *builder, const CrateSide *side) {
    builder_add_patch(builder, &(Patch){LINING_CELLS, LINING_CELLS, false, lining_vertex, side});
}

/* Half of a plank. It is rigid, and swings out on a hinge at the frame. */
typedef struct {
    const CrateSide *side;
    int first_row;
    float hinge, snap; /* columns */
    mat4s swing;
} Board;

/* Its face, with a fold down on all four sides. Each edge is given twice, to be sharp. */
static Vertex board_vertex(const void *shape, int column, int row) {
    const Board *board = shape;
    bool at_snap = (column > 2) == (board->snap > board->hinge);
    bool on_fold = column < 2 || column > 3 || row < 2 || row > SPLINTERS + 2;
    bool below = column % 5 == 0 || row % (SPLINTERS + 4) == 0;
    int splinter = (int)glm_clamp((float)row - 2, 0, SPLINTERS);
    vec3s at = {{board->hinge,
                 (float)board->first_row + glm_lerp(PLANK_GAP, TARGET_PLANK_SQUARES - PLANK_GAP,
                                                    (float)splinter / SPLINTERS),
                 PLANK_FACE - (below ? PLANK_THICKNESS : 0)}};
    if (at_snap) {
        float tooth = noise(2.7f * at.y + 0.4f, 1.3f * (float)board->side->number + 0.5f);
        at.x = board->snap + (splinter % 2 ? 0.3f : -0.3f) + 0.8f * tooth;
    }
    Vertex vertex = side_point(board->side, at);
    vertex.position = side_point(board->side, glms_mat4_mulv3(board->swing, at, 1)).position;
    vertex.soot = glm_clamp_zo(vertex.soot + (at_snap ? 0.3f * board->side->target->damage : 0));
    vertex.broken_edge = on_fold ? (at_snap ? 1 : 0.9f) : 0;
    return vertex;
}

static void add_board(MeshBuilder *builder, const CrateSide *side, int row, float hinge, int snap) {
    const float steepest = 0.9f; /* radians */
    /* One half springs farther than the other, and each rolls and sags a little. */
    float spring = noise(1.7f * ((float)row + hinge), 0.5f + 3.3f * (float)side->number);
    float lift =
        side->target->bulge[side->number][row + 1][snap] / SQUARE * (1.35f + 0.8f * spring);
    float angle = glm_clamp(atanf(lift / ((float)snap - hinge)), -steepest, steepest);
    vec3s pivot = {{hinge, (float)row + 0.5f * TARGET_PLANK_SQUARES, PLANK_FACE}};
    vec3s angles = {{0.3f * spring * angle, -angle, 0.1f * spring * fabsf(angle)}};
    mat4s swing = glms_translate(glms_mat4_mul(glms_translate_make(pivot), glms_euler_zyx(angles)),
                                 glms_vec3_negate(pivot));
    builder_add_patch(builder, &(Patch){5, SPLINTERS + 4, false, board_vertex,
                                        &(Board){side, row, hinge, (float)snap, swing}});
}

/* Each snaps where the grid behind it bulges most. */
static void add_snapped_planks(MeshBuilder *builder, const CrateSide *side) {
    const int last = TARGET_SQUARES - TARGET_FRAME_SQUARES;
    for (int row = TARGET_FRAME_SQUARES; row < last; row += TARGET_PLANK_SQUARES) {
        const float *bulge = side->target->bulge[side->number][row + 1];
        int snap = TARGET_FRAME_SQUARES + 2;
        for (int column = snap; column < last - 1; column++)
            if (bulge[column] > bulge[snap]) snap = column;
        add_board(builder, side, row, FRAME, snap);
        add_board(builder, side, row, WHOLE - FRAME, snap);
    }
}

/* --- Whole crates. */

/* Moves the vertices from `first` on into the unit cube. */
static void normalise(MeshBuilder *builder, int first, const Target *target) {
    for (Vertex *vertex = builder->vertices + first;
         vertex < builder->vertices + builder->vertex_count; vertex++)
        vertex->position =
            glms_vec3_divs(glms_vec3_sub(vertex->position, target_centre(target)), TARGET_SIZE);
}

static const Target whole = {.standing = 1};

int crate_add_brackets(MeshBuilder *builder, const Target *dented) {
    const Target *target = dented ? dented : &whole;
    int first = builder->vertex_count;
    for (int number = 0; number <= TARGET_FACES; number++) {
        CrateSide side = side_of(target, number);
        for (int corner = 0; corner < 4; corner++) add_bracket(builder, &side, corner);
    }
    normalise(builder, first, target);
    return builder->index_count;
}

void crate_add_whole(MeshBuilder *builder, bool is_flat) {
    int first = builder->vertex_count;
    for (int number = 0; number <= TARGET_FACES; number++) {
        CrateSide side = side_of(&whole, number);
        if (is_flat) {
            builder_add_patch(builder, &(Patch){1, 1, false, flat_vertex, &side});
            continue;
        }
        add_frame(builder, &side);
        add_whole_planks(builder, &side);
    }
    normalise(builder, first, &whole);
}

int crate_add_dented(MeshBuilder *builder, const Target *target) {
    int first = builder->vertex_count;
    for (int number = 0; number <= TARGET_FACES; number++) {
        CrateSide side = side_of(target, number);
        add_frame(builder, &side);
        (number < TARGET_FACES ? add_lining : add_whole_planks)(builder, &side);
    }
    int one_sided = builder->index_count;
    for (int number = 0; number < TARGET_FACES; number++) {
        CrateSide side = side_of(target, number);
        add_snapped_planks(builder, &side);
    }
    normalise(builder, first, target);
    return one_sided;
}
