/* The launcher, modelled in code from boxes and surfaces of revolution. */
#include "base/array.h"
#include "render/bodies/bodies.h"

static const vec3s blue = {{0.012f, 0.085f, 0.24f}}, yellow = {{0.8f, 0.42f, 0.025f}},
                   cream = {{0.8f, 0.77f, 0.68f}};
static const vec3s steel = {{0.2f, 0.21f, 0.23f}}, soot = {{0.03f, 0.03f, 0.035f}},
                   wood = {{0.55f, 0.55f, 0.6f}};

#define PAD_TOP 0.085f
#define PLANK_SPACING 0.172f
#define PLATE_X 0.125f

#define ADD_LATHE(builder, transform, profile, colour)                                             \
    builder_add_lathe(builder, transform, profile, ARRAY_COUNT(profile), colour)

/* The planks' grain is that of the batten along the top of the target's texture. */
static void add_grain(MeshBuilder *builder) {
    for (Vertex *vertex = builder->vertices; vertex < builder->vertices + builder->vertex_count;
         vertex++) {
        vec3s place = vertex->position;
        float plank = roundf(place.z / PLANK_SPACING);
        vertex->uv = (vec2s){
            {0.5f + 0.6f * place.x * (plank < 0 ? -1.0f : 1.0f),
             0.05f + 0.42f * (place.z - plank * PLANK_SPACING) + (fabsf(plank) == 1 ? 0.9f : 0)}};
    }
}

void launcher_add_pad(MeshBuilder *builder) {
    for (int plank = -2; plank <= 2; plank++) {
        float uneven = sinf(2.4f * (float)plank + 1);
        vec3s centre = {{0.015f * uneven, PAD_TOP - 0.018f, PLANK_SPACING * (float)plank}};
        builder_add_rounded_box(builder, centre, (vec3s){{0.44f, 0.018f, 0.08f}}, 0.007f,
                                glms_vec3_scale(wood, 1 + 0.2f * uneven));
    }
    for (int side = -1; side <= 1; side += 2) {
        vec3s centre = {{0.32f * (float)side, 0, 0}};
        builder_add_rounded_box(builder, centre, (vec3s){{0.04f, 0.05f, 0.45f}}, 0.007f,
                                glms_vec3_scale(wood, 0.4f));
    }
    add_grain(builder);
}

/* For a shape whose axis runs across the plate, with its foot at `x`. */
static mat4s across_plate(float x, float y, float z, float side) {
    return glms_rotate_z(glms_translate_make((vec3s){{x, y, z}}), -side * GLM_PI_2f);
}

/* The plate, on one side of the tube or the other. */
static void add_plate(MeshBuilder *builder, float side) {
    static const vec2s hub[] = {
        {{0, 0.012f}}, {{0.066f, 0.012f}}, {{0.074f, 0.008f}}, {{0.076f, 0}}};
    static const vec2s knob[] = {
        {{0, 0.042f}}, {{0.024f, 0.04f}}, {{0.038f, 0.03f}}, {{0.042f, 0.01f}}};
    static const vec2s rivet[] = {{{0, 0.01f}}, {{0.009f, 0.007f}}, {{0.013f, 0}}};
    float x = PLATE_X * side, face = x + 0.016f * side;
    builder_add_rounded_box(builder, (vec3s){{x, 0.44f, 0}}, (vec3s){{0.016f, 0.29f, 0.105f}},
                            0.015f, yellow);
    builder_add_rounded_box(builder, (vec3s){{x, 0.172f, 0}}, (vec3s){{0.04f, 0.03f, 0.14f}},
                            0.014f, steel);
    for (int slot = 0; slot < 3; slot++)
        builder_add_rounded_box(builder, (vec3s){{x, 0.33f + 0.055f * (float)slot, 0}},
                                (vec3s){{0.0175f, 0.012f, 0.06f}}, 0.011f, soot);
    ADD_LATHE(builder, across_plate(face, LAUNCHER_PIVOT_HEIGHT, 0, side), hub, blue);
    ADD_LATHE(builder, across_plate(face, LAUNCHER_PIVOT_HEIGHT, 0, side), knob, steel);
    for (int i = 0; i < 4; i++)
        ADD_LATHE(builder,
                  across_plate(face, i & 1 ? 0.702f : 0.245f, i & 2 ? 0.074f : -0.074f, side),
                  rivet, steel);
}

void launcher_add_turntable(MeshBuilder *builder) {
    static const vec2s ring[] = {
        {{0.27f, 0.03f}}, {{0.305f, 0.03f}}, {{0.322f, 0.022f}}, {{0.33f, 0}}};
    static const vec2s gasket[] = {{{0.32f, 0.008f}}, {{0.35f, 0}}};
    static const vec2s table[] = {{{0, 0.07f}},      {{0.13f, 0.07f}},  {{0.24f, 0.07f}},
                                  {{0.26f, 0.062f}}, {{0.27f, 0.045f}}, {{0.27f, 0.02f}}};
    static const vec2s stud[] = {{{0, 0.082f}}, {{0.01f, 0.079f}}, {{0.015f, 0.07f}}};
    mat4s on_pad = glms_translate_make((vec3s){{0, PAD_TOP, 0}});
    ADD_LATHE(builder, on_pad, gasket, soot);
    ADD_LATHE(builder, on_pad, ring, steel);
    ADD_LATHE(builder, on_pad, table, blue);
    for (int i = 0; i < 8; i++)
        ADD_LATHE(builder,
                  glms_translate_z(glms_rotate_y(on_pad, GLM_PI_4f * ((float)i + 0.5f)), 0.222f),
                  stud, yellow);
    add_plate(builder, 1);
    add_plate(builder, -1);

    /* What lies between the plates, under the tube, sees little of the sky. */
    for (Vertex *vertex = builder->vertices; vertex < builder->vertices + builder->vertex_count;
         vertex++) {
        vec3s ahead = glms_vec3_muladds(vertex->normal, 0.06f, vertex->position);
        float sky_visibility =
            0.3f + 0.7f * glm_smoothstep(0.05f, 0.3f,
                                         glms_vec3_distance(ahead, (vec3s){{0, 0.25f, -0.03f}}));
        sky_visibility *=
            0.6f + 0.4f * fmaxf(vertex->normal.y, glm_smoothstep(0.1f, 0.7f, vertex->position.y));
        vertex->colour = glms_vec4(glms_vec3_scale(glms_vec3(vertex->colour), sky_visibility), 1);
    }
}

void launcher_add_tube(MeshBuilder *builder) {
    static const vec2s bore[] = {
        {{0, 0.05f}}, {{0.072f, 0.05f}}, {{0.072f, 0.05f}}, {{0.072f, 0.24f}}};
    static const vec2s muzzle[] = {{{0.072f, 0.24f}}, {{0.08f, 0.25f}},  {{0.1f, 0.25f}},
                                   {{0.108f, 0.24f}}, {{0.108f, 0.19f}}, {{0.088f, 0.17f}}};
    static const vec2s barrel[] = {{{0.088f, 0.17f}}, {{0.088f, -0.28f}}};
    static const vec2s stripe[] = {{{0.089f, -0.16f}}, {{0.089f, -0.2f}}};
    static const vec2s collar[] = {
        {{0.088f, 0.06f}}, {{0.108f, 0.05f}}, {{0.108f, -0.05f}}, {{0.088f, -0.06f}}};
    static const vec2s breech[] = {{{0.088f, -0.26f}}, {{0.104f, -0.27f}},  {{0.104f, -0.32f}},
                                   {{0.09f, -0.36f}},  {{0.055f, -0.385f}}, {{0, -0.395f}}};
    mat4s forwards = glms_rotate_x(GLMS_MAT4_IDENTITY, GLM_PI_2f);
    ADD_LATHE(builder, forwards, bore, soot);
    ADD_LATHE(builder, forwards, muzzle, yellow);
    ADD_LATHE(builder, forwards, barrel, blue);
    ADD_LATHE(builder, forwards, stripe, cream);
    ADD_LATHE(builder, forwards, collar, steel);
    ADD_LATHE(builder, forwards, breech, steel);
}
