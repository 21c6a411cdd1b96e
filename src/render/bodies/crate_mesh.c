/* The mesh of a wooden crate, whole or burst. */
#include "base/random.h"
#include "render/bodies/bodies.h"

#include <stdlib.h>

const VertexLayout crate_layout = {
    sizeof(Vertex),
    .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal), PER_VERTEX(Vertex, uv),
                   PER_VERTEX(Vertex, soot), PER_VERTEX(Vertex, lining),
                   PER_VERTEX(Vertex, sky_visibility), PER_VERTEX(Vertex, broken_edge)}};

enum { SPLINTERS = 7 }; /* across a plank's broken end */

#define SQUARE (TARGET_SIZE / TARGET_SQUARES)
#define PLANK_THICKNESS 0.035f

typedef struct {
    const Target *target;
    int number;
    vec3s corner, right, up, out; /* `right` and `up` are a square long */
} CrateSide;

static CrateSide side_of(const Target *target, int number) {
    CrateSide side = {target, number, .corner = target_vertex(target, number, 0, 0)};
    side.right = glms_vec3_sub(target_vertex(target, number, 0, 1), side.corner);
    side.up = glms_vec3_sub(target_vertex(target, number, 1, 0), side.corner);
    side.out = glms_vec3_normalize(glms_vec3_cross(side.right, side.up));
    return side;
}

static Vertex side_point(const CrateSide *side, float column, float row, float lift) {
    vec3s position =
        glms_vec3_muladds(side->right, column, glms_vec3_muladds(side->up, row, side->corner));
    float blotches = noise_fractal(2 * (position.x + position.y), 2 * (position.z - position.y), 2);
    float height = (position.y - side->target->foot.y) / TARGET_SIZE;
    float soot = sqrtf(side->target->damage) *
                 (0.28f + 0.5f * height * height + 0.6f * blotches + 1.6f * fabsf(lift));
    return (Vertex){.position =
                        glms_vec3_muladds(side->out, lift * side->target->standing, position),
                    .uv = {{column / TARGET_SQUARES, 1 - row / TARGET_SQUARES}},
                    .soot = glm_clamp_zo(soot),
                    .sky_visibility = 0.7f + 0.3f * height};
}

static Vertex whole_vertex(const void *shape, int column, int row) {
    return side_point(shape, (float)(column * TARGET_SQUARES), (float)(row * TARGET_SQUARES), 0);
}

/* The grid itself: the frame, and the dark lining behind the planks. */
static Vertex lining_vertex(const void *shape, int column, int row) {
    const CrateSide *side = shape;
    bool framed = abs(2 * column - TARGET_SQUARES) >= TARGET_SQUARES - 2 * TARGET_FRAME_SQUARES ||
                  abs(2 * row - TARGET_SQUARES) >= TARGET_SQUARES - 2 * TARGET_FRAME_SQUARES;
    float bulge = side->target->bulge[side->number][row][column];
    Vertex vertex = side_point(side, (float)column, (float)row,
                               0.62f * bulge - (framed ? 0 : 2 * PLANK_THICKNESS));
    vertex.lining = 1;
    return vertex;
}

/* Half of a snapped plank, hinged on the frame. */
typedef struct {
    const CrateSide *side;
    int first_row, hinge, snap;
} Board;

/* The top of the board, with a fold down on all four sides. Each edge is given twice, to be sharp.
 */
static Vertex board_vertex(const void *shape, int column, int row) {
    const Board *board = shape;
    bool at_snap = (column > 2) == (board->snap > board->hinge);
    bool on_fold = column < 2 || column > 3 || row < 2 || row > SPLINTERS + 2;
    bool below = column % 5 == 0 || row % (SPLINTERS + 4) == 0;
    int splinter = (int)glm_clamp((float)row - 2, 0, SPLINTERS);
    float across = (float)splinter / SPLINTERS,
          place = (float)board->first_row + 0.05f + (TARGET_PLANK_SQUARES - 0.1f) * across;

    float along = (float)board->hinge, lift = 0, drawn_back = 0;
    if (at_snap) {
        const float(*bulge)[TARGET_POINTS] = board->side->target->bulge[board->side->number];
        /* One half springs farther than the other, and they twist opposite ways. */
        float spring = noise(1.7f * (float)(board->first_row + board->hinge),
                             0.5f + 3.3f * (float)board->side->number);
        lift = bulge[board->first_row + 1][board->snap] *
               (1.25f + 0.7f * spring + 0.9f * spring * (across - 0.5f));
        float span = (float)(board->snap - board->hinge);
        lift = fminf(lift, 0.75f * fabsf(span) * SQUARE);
        float tooth = noise(2.7f * place + 0.4f, 1.3f * (float)board->side->number + 0.5f);
        along = (float)board->snap + (splinter % 2 ? 0.3f : -0.3f) + 1.3f * tooth;
        /* It keeps its length as it swings out, which opens the break. */
        float slope = lift / (span * SQUARE);
        drawn_back = span * (1 - 1 / sqrtf(1 + slope * slope)) + copysignf(2.5f * lift, span);
    }
    Vertex vertex = side_point(board->side, along, place, lift - (below ? PLANK_THICKNESS : 0));
    vertex.position = glms_vec3_muladds(board->side->right, -drawn_back, vertex.position);
    vertex.broken_edge = on_fold ? (at_snap ? 0.8f : 0.3f) : 0;
    return vertex;
}

static void add_planks(MeshBuilder *builder, const CrateSide *side) {
    const int last = TARGET_SQUARES - TARGET_FRAME_SQUARES;
    for (int row = TARGET_FRAME_SQUARES; row < last; row += TARGET_PLANK_SQUARES) {
        const float *bulge = side->target->bulge[side->number][row + 1];
        int snap = TARGET_FRAME_SQUARES + 2;
        for (int column = snap; column < last - 1; column++)
            if (bulge[column] > bulge[snap]) snap = column;
        builder_add_patch(builder, &(Patch){5, SPLINTERS + 4, false, board_vertex,
                                            &(Board){side, row, TARGET_FRAME_SQUARES, snap}});
        builder_add_patch(builder, &(Patch){5, SPLINTERS + 4, false, board_vertex,
                                            &(Board){side, row, last, snap}});
    }
}

void crate_add_target(MeshBuilder *builder, const Target *target) {
    for (int number = 0; number < TARGET_FACES; number++) {
        CrateSide side = side_of(target, number);
        if (target->damage > 0) {
            add_planks(builder, &side);
            builder_add_patch(
                builder, &(Patch){TARGET_SQUARES, TARGET_SQUARES, false, lining_vertex, &side});
        } else {
            builder_add_patch(builder, &(Patch){1, 1, false, whole_vertex, &side});
        }
    }
}

void crate_add_unit(MeshBuilder *builder) {
    static const Target whole = {.standing = 1};
    int first = builder->vertex_count;
    crate_add_target(builder, &whole);

    for (Vertex *vertex = builder->vertices + first;
         vertex < builder->vertices + builder->vertex_count; vertex++)
        vertex->position =
            glms_vec3_divs(glms_vec3_sub(vertex->position, target_centre(&whole)), TARGET_SIZE);
}
