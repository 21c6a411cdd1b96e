#include "render/range/shapes.h"

enum { CORNER_POINTS = 3 };

typedef struct {
    mat4s placement;
    const vec2s *outline;
    vec3s colour;
    int columns;
} Turned;

static Vertex turned_vertex(const void *shape, int column, int row) {
    const Turned *turned = shape;
    float angle = 2 * GLM_PIf * (float)column / (float)turned->columns;
    vec2s point = turned->outline[row];
    vec3s position = {{point.x * cosf(angle), point.y, point.x * sinf(angle)}};
    return (Vertex){.position = glms_mat4_mulv3(turned->placement, position, 1),
                    .colour = glms_vec4(turned->colour, 1)};
}

void shapes_add_turned(Builder *builder, mat4s placement, const vec2s *outline, int count,
                       vec3s colour) {
    Turned turned = {placement, outline, colour,
                     7 + (int)(30 * sqrtf(outline[count - 1].x + outline[0].x))};
    builder_add_patch(builder, &(Patch){turned.columns, count - 1, true, turned_vertex, &turned});
}

typedef struct {
    vec3s centre, core, colour;
    float rounding;
} Box;

/* A ball cut into eighths, which are moved out to the corners. A row at each end closes it. */
static Vertex box_vertex(const void *shape, int column, int row) {
    const Box *box = shape;
    const float step = GLM_PI_2f / (CORNER_POINTS - 1);
    int quarter = column / CORNER_POINTS, half = row > CORNER_POINTS;
    bool at_end = row == 0 || row > 2 * CORNER_POINTS;
    float around = (float)(column - quarter) * step,
          down = glm_clamp((float)(row - 1 - half) * step, 0, GLM_PIf);
    vec3s direction = {{sinf(down) * cosf(around), cosf(down), sinf(down) * sinf(around)}};
    vec3s corner = {{(quarter + 1) % 4 < 2 ? 1.0f : -1.0f, half ? -1.0f : 1.0f,
                     quarter % 4 < 2 ? 1.0f : -1.0f}};
    if (at_end) corner.x = corner.z = 0;
    return (Vertex){.position = glms_vec3_muladds(direction, box->rounding,
                                                  glms_vec3_muladd(corner, box->core, box->centre)),
                    .colour = glms_vec4(box->colour, 1)};
}

void shapes_add_box(Builder *builder, vec3s centre, vec3s half_size, float rounding, vec3s colour) {
    Box box = {centre, glms_vec3_subs(half_size, rounding), colour, rounding};
    builder_add_patch(builder,
                      &(Patch){4 * CORNER_POINTS, 2 * CORNER_POINTS + 1, true, box_vertex, &box});
}
