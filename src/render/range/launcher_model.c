#include "render/range/launcher_model.h"

#include "base/array.h"
#include "render/range/shapes.h"
#include "sim/flight.h"
#include "sim/land/terrain.h"

static const vec3s BLUE = {{0.012f, 0.085f, 0.24f}}, YELLOW = {{0.8f, 0.42f, 0.025f}},
                   CREAM = {{0.8f, 0.77f, 0.68f}};
static const vec3s STEEL = {{0.34f, 0.35f, 0.37f}}, SOOT = {{0.03f, 0.03f, 0.035f}},
                   WOOD = {{0.55f, 0.55f, 0.6f}};

static const float PAD_TOP = 0.085f, PLANK_SPACING = 0.172f, PLATE_X = 0.135f;

#define ADD_TURNED(builder, placement, outline, colour)                                            \
    shapes_add_turned(builder, placement, outline, ARRAY_COUNT(outline), colour)

/* The planks' grain is that of the batten along the top of the target's texture. */
static void add_grain(Builder *builder) {
    for (Vertex *vertex = builder->vertices; vertex < builder->vertices + builder->vertex_count;
         vertex++) {
        vec3s place = glms_vec3_sub(vertex->position, LAUNCHER_SITE);
        float plank = roundf(place.z / PLANK_SPACING);
        vertex->uv = (vec2s){
            {0.5f + 0.6f * place.x * (plank < 0 ? -1.0f : 1.0f),
             0.05f + 0.42f * (place.z - plank * PLANK_SPACING) + (fabsf(plank) == 1 ? 0.9f : 0)}};
    }
}

static void add_pad(Builder *builder) {
    for (int plank = -2; plank <= 2; plank++) {
        float uneven = sinf(2.4f * (float)plank + 1);
        vec3s centre = glms_vec3_add(LAUNCHER_SITE, (vec3s){{0.015f * uneven, PAD_TOP - 0.018f,
                                                             PLANK_SPACING * (float)plank}});
        shapes_add_box(builder, centre, (vec3s){{0.44f, 0.018f, 0.08f}}, 0.007f,
                       glms_vec3_scale(WOOD, 1 + 0.2f * uneven));
    }
    for (int side = -1; side <= 1; side += 2) {
        vec3s centre = glms_vec3_add(LAUNCHER_SITE, (vec3s){{0.32f * (float)side, 0, 0}});
        shapes_add_box(builder, centre, (vec3s){{0.04f, 0.05f, 0.45f}}, 0.007f,
                       glms_vec3_scale(WOOD, 0.4f));
    }
    add_grain(builder);
}

/* For a shape whose axis runs across the plate, with its foot at `x`. */
static mat4s across_plate(float x, float y, float z, float side) {
    return glms_rotate_z(glms_translate_make((vec3s){{x, y, z}}), -side * GLM_PI_2f);
}

static void add_turntable(Builder *builder) {
    static const vec2s ring[] = {{{0, 0.025f}}, {{0.31f, 0.025f}}, {{0.325f, 0.02f}}, {{0.33f, 0}}};
    static const vec2s table[] = {
        {{0, 0.07f}}, {{0.265f, 0.07f}}, {{0.282f, 0.062f}}, {{0.29f, 0.045f}}, {{0.29f, 0.02f}}};
    static const vec2s knob[] = {
        {{0, 0.036f}}, {{0.04f, 0.034f}}, {{0.062f, 0.024f}}, {{0.068f, 0}}};
    static const vec2s axle[] = {{{0.035f, 0.12f}}, {{0.035f, 0}}};
    static const vec2s rivet[] = {{{0, 0.01f}}, {{0.011f, 0.007f}}, {{0.015f, 0}}};
    mat4s on_pad = glms_translate_make((vec3s){{0, PAD_TOP, 0}});
    ADD_TURNED(builder, on_pad, ring, YELLOW);
    ADD_TURNED(builder, on_pad, table, BLUE);

    shapes_add_box(builder, (vec3s){{PLATE_X, 0.45f, 0}}, (vec3s){{0.018f, 0.31f, 0.17f}}, 0.017f,
                   YELLOW);
    shapes_add_box(builder, (vec3s){{PLATE_X, 0.17f, 0}}, (vec3s){{0.06f, 0.022f, 0.195f}}, 0.012f,
                   STEEL);
    shapes_add_box(builder, (vec3s){{PLATE_X, 0.3f, 0}}, (vec3s){{0.0195f, 0.02f, 0.171f}}, 0.005f,
                   BLUE);
    ADD_TURNED(builder, across_plate(PLATE_X + 0.018f, LAUNCHER_PIVOT_HEIGHT, 0, 1), knob, BLUE);
    ADD_TURNED(builder, across_plate(0, LAUNCHER_PIVOT_HEIGHT, 0, 1), axle, STEEL);
    for (int i = 0; i < 8; i++) {
        float side = i & 1 ? 1 : -1;
        ADD_TURNED(builder,
                   across_plate(PLATE_X + 0.018f * side, i & 2 ? 0.715f : 0.235f,
                                i & 4 ? 0.125f : -0.125f, side),
                   rivet, STEEL);
    }
}

static void add_tube(Builder *builder) {
    static const vec2s bore[] = {
        {{0, 0.05f}}, {{0.072f, 0.05f}}, {{0.072f, 0.05f}}, {{0.072f, 0.24f}}};
    static const vec2s muzzle[] = {{{0.072f, 0.24f}}, {{0.08f, 0.25f}},  {{0.1f, 0.25f}},
                                   {{0.108f, 0.24f}}, {{0.108f, 0.19f}}, {{0.088f, 0.17f}}};
    static const vec2s barrel[] = {{{0.088f, 0.17f}}, {{0.088f, -0.28f}}};
    static const vec2s collar[] = {
        {{0.088f, 0.06f}}, {{0.102f, 0.05f}}, {{0.102f, -0.05f}}, {{0.088f, -0.06f}}};
    static const vec2s breech[] = {{{0.088f, -0.26f}}, {{0.104f, -0.27f}},  {{0.104f, -0.32f}},
                                   {{0.09f, -0.36f}},  {{0.055f, -0.385f}}, {{0, -0.395f}}};
    mat4s forwards = glms_rotate_x(GLMS_MAT4_IDENTITY, GLM_PI_2f);
    ADD_TURNED(builder, forwards, bore, SOOT);
    ADD_TURNED(builder, forwards, muzzle, YELLOW);
    ADD_TURNED(builder, forwards, barrel, BLUE);
    ADD_TURNED(builder, forwards, collar, CREAM);
    ADD_TURNED(builder, forwards, breech, YELLOW);
}

static void build(Mesh *mesh, Builder *builder, void (*add)(Builder *builder)) {
    builder_clear(builder);
    add(builder);
    mesh_upload(mesh, builder);
}

void launcher_model_build(LauncherModel *model, Builder *builder) {
    build(&model->pad, builder, add_pad);
    build(&model->turntable, builder, add_turntable);
    build(&model->tube, builder, add_tube);
}

void launcher_model_free(LauncherModel *model) {
    mesh_free(&model->pad);
    mesh_free(&model->turntable);
    mesh_free(&model->tube);
}
