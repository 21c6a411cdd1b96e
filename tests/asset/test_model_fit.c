#include "asset/model/model.h"
#include "base/array.h"
#include "unit.h"

#include <stdlib.h>

/* Its least corner and its greatest, in a model whose nose is along +Y. */
typedef float Box[2][3];

/* Wider than it is long, with its wings nearer its nose than its tail. */
static const Box light_aeroplane[] = {
    {{-0.6f, 0, -0.6f}, {0.6f, 3.6f, 0.7f}},    {{-0.25f, -4, 0}, {0.25f, 0, 0.5f}},
    {{-5.5f, 0.8f, 0.7f}, {5.5f, 2.3f, 0.85f}}, {{-1.7f, -4, 0.2f}, {1.7f, -3.1f, 0.3f}},
    {{-0.05f, -4, 0.5f}, {0.05f, -3, 2}},       {{-0.1f, 3.6f, -0.8f}, {0.1f, 3.7f, 0.9f}},
};
/* Its nozzle is narrower than its nose. */
static const Box blunt_rocket[] = {
    {{-1, -3, -1}, {1, 7, 1}},
    {{-0.6f, -5, -0.6f}, {0.6f, -3, 0.6f}},
    {{-3, -3, -0.1f}, {3, -1, 0.1f}},
    {{-0.1f, -3, -3}, {0.1f, -1, 3}},
};
/* A cabin, a boom, a two-bladed rotor lying across it, and a fin. */
static const Box helicopter[] = {
    {{-1, 0, -1}, {1, 3, 1}},
    {{-0.15f, -5, -0.15f}, {0.15f, 0, 0.15f}},
    {{-3.8f, 1.3f, 1.3f}, {3.8f, 1.7f, 1.35f}},
    {{-0.02f, -5, 0}, {0.02f, -4.4f, 0.9f}},
};
/* Its four blades overhang its nose and its boom, and it has skids. */
static const Box large_helicopter[] = {
    {{-1, 0, -1}, {1, 4, 1}},
    {{-0.3f, -6, 0}, {0.3f, 0, 0.6f}},
    {{-6, 1.3f, 1.6f}, {6, 1.7f, 1.65f}},
    {{-0.2f, -4.5f, 1.6f}, {0.2f, 7.5f, 1.65f}},
    {{-0.05f, -6, -0.6f}, {0.05f, -5.2f, 1.5f}},
    {{-1.2f, 0, -1.5f}, {-1.1f, 4, -1.4f}},
    {{1.1f, 0, -1.5f}, {1.2f, 4, -1.4f}},
};
/* These two are thin for as long as a helicopter is, but at the front. */
static const Box two_stage_rocket[] = {
    {{-1, -5, -1}, {1, 0, 1}},
    {{-0.25f, 0, -0.25f}, {0.25f, 6, 0.25f}},
    {{-2.5f, -5, -0.05f}, {2.5f, -3.5f, 0.05f}},
    {{-0.05f, -5, -2.5f}, {0.05f, -3.5f, 2.5f}},
};
static const Box canard_jet[] = {
    {{-1.2f, -5, -0.6f}, {1.2f, 1, 0.6f}},
    {{-0.25f, 1, 0}, {0.25f, 7, 0.5f}},
    {{-4, -5, 0}, {4, -2, 0.1f}},
    {{-1.3f, 5.5f, 0.2f}, {1.3f, 6.2f, 0.25f}},
    {{-0.05f, -5, 0.6f}, {0.05f, -3.5f, 2.5f}},
};
/* Slightly narrower at the back. */
static const Box van[] = {{{-1, -2, -1}, {1, 3, 1}}, {{-0.9f, -3, -1}, {0.9f, -2, 1}}};
static const Box bottle[] = {{{-1, -3, -1}, {1, 3, 1}}, {{-0.3f, 3, -0.3f}, {0.3f, 5, 0.3f}}};
static const Box plate[] = {{{-1, -1, 0}, {1, 1, 0}}};

/* Takes +Y to the axis, and keeps Z up where it can. */
static vec3s point_along(ModelAxis nose, vec3s v) {
    switch (nose) {
    case MODEL_AXIS_PLUS_X: return (vec3s){{v.y, -v.x, v.z}};
    case MODEL_AXIS_MINUS_X: return (vec3s){{-v.y, v.x, v.z}};
    case MODEL_AXIS_MINUS_Y: return (vec3s){{-v.x, -v.y, v.z}};
    case MODEL_AXIS_PLUS_Z: return (vec3s){{-v.x, v.z, v.y}};
    case MODEL_AXIS_MINUS_Z: return (vec3s){{v.x, v.z, -v.y}};
    default: return v;
    }
}

static Model build(const Box *boxes, int count, ModelAxis nose, float scale) {
    static const int quads[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    static const int halves[6] = {0, 1, 2, 0, 2, 3};
    Model model = {.vertices = calloc((size_t)count * 8, sizeof(ModelVertex)),
                   .indices = calloc((size_t)count * 36, sizeof(uint32_t))};
    for (int box = 0; box < count; box++) {
        for (int i = 0; i < 36; i++)
            model.indices[model.index_count++] = box * 8 + quads[i / 6][halves[i % 6]];
        for (int i = 0; i < 8; i++) {
            vec3s corner = {
                {boxes[box][i & 1][0], boxes[box][i >> 1 & 1][1], boxes[box][i >> 2][2]}};
            model.vertices[model.vertex_count++] = (ModelVertex){
                .position = glms_vec3_scale(glms_vec3_adds(point_along(nose, corner), 20), scale),
                .normal = point_along(nose, (vec3s){{0, 0, 1}})};
        }
    }
    return model;
}

static void assert_found_every_way_round(const Box *boxes, int count) {
    Model reference = build(boxes, count, MODEL_AXIS_PLUS_Y, 1);
    model_fit(&reference, MODEL_AXIS_PLUS_Y);
    for (ModelAxis nose = MODEL_AXIS_PLUS_X; nose < MODEL_AXIS_COUNT; nose++) {
        Model model = build(boxes, count, nose, nose % 2 ? 1e-6f : 1e6f);
        model_fit(&model, MODEL_AXIS_AUTO);
        assert_int_equal(model.nose, nose);
        for (int i = 0; i < model.vertex_count; i++) {
            assert_near(
                glms_vec3_distance(model.vertices[i].position, reference.vertices[i].position), 0,
                1e-4);
            assert_near(model.vertices[i].normal.y, 1, 1e-6);
        }
        model_free(&model);
    }
    model_free(&reference);
}

static void the_nose_is_found_along_any_axis_at_any_scale(void **state) {
    (void)state;
    assert_found_every_way_round(light_aeroplane, ARRAY_COUNT(light_aeroplane));
    assert_found_every_way_round(blunt_rocket, ARRAY_COUNT(blunt_rocket));
    assert_found_every_way_round(bottle, ARRAY_COUNT(bottle));
}

static void a_helicopter_flies_cabin_first_and_a_long_nose_is_no_tail_boom(void **state) {
    (void)state;
    assert_found_every_way_round(helicopter, ARRAY_COUNT(helicopter));
    assert_found_every_way_round(helicopter, ARRAY_COUNT(helicopter) - 1);
    assert_found_every_way_round(large_helicopter, ARRAY_COUNT(large_helicopter));
    assert_found_every_way_round(two_stage_rocket, ARRAY_COUNT(two_stage_rocket));
    assert_found_every_way_round(canard_jet, ARRAY_COUNT(canard_jet));
}

static ModelAxis guess(const Box *boxes, int count, ModelAxis nose, bool z_is_front) {
    Model model = build(boxes, count, nose, 1);
    model.y_is_up = true;
    model.z_is_front = z_is_front;
    model_fit(&model, MODEL_AXIS_AUTO);
    nose = model.nose;
    model_free(&model);
    return nose;
}

static void a_format_that_names_the_front_is_believed_unless_the_shape_is_plain(void **state) {
    (void)state;
    assert_int_equal(guess(van, 2, MODEL_AXIS_PLUS_Z, false), MODEL_AXIS_MINUS_Z);
    assert_int_equal(guess(van, 2, MODEL_AXIS_PLUS_Z, true), MODEL_AXIS_PLUS_Z);
    assert_int_equal(guess(canard_jet, ARRAY_COUNT(canard_jet), MODEL_AXIS_MINUS_Z, true),
                     MODEL_AXIS_MINUS_Z);
}

static void fitting_again_is_the_same_as_fitting_afresh(void **state) {
    (void)state;
    Model model = build(helicopter, ARRAY_COUNT(helicopter), MODEL_AXIS_PLUS_Y, 1);
    for (ModelAxis nose = MODEL_AXIS_COUNT; nose-- > MODEL_AXIS_AUTO;) {
        Model fresh = build(helicopter, ARRAY_COUNT(helicopter), MODEL_AXIS_PLUS_Y, 1);
        model_fit(&fresh, nose);
        model_fit(&model, nose);
        for (int i = 0; i < model.vertex_count; i++) {
            const ModelVertex *a = &model.vertices[i], *b = &fresh.vertices[i];
            assert_near(glms_vec3_distance(a->position, b->position), 0, 1e-4);
            assert_near(glms_vec3_distance(a->normal, b->normal), 0, 1e-6);
        }
        model_free(&fresh);
    }
    model_free(&model);
}

static void an_override_wins_and_mirrors_nothing(void **state) {
    (void)state;
    Model model = build(bottle, ARRAY_COUNT(bottle), MODEL_AXIS_PLUS_Y, 1);
    model_fit(&model, MODEL_AXIS_MINUS_Y);
    assert_int_equal(model.nose, MODEL_AXIS_MINUS_Y);
    /* The corner at (-1, -3, -1) now leads, and looking along +Z with Y up, +X is to the left. */
    assert_near(glms_vec3_distance(model.vertices[0].position, (vec3s){{-0.125f, -0.125f, 0.5f}}),
                0, 1e-5);
    model_free(&model);
}

static void a_flat_model_flown_face_on_stays_a_sensible_size(void **state) {
    (void)state;
    Model model = build(plate, 1, MODEL_AXIS_PLUS_Y, 1);
    model_fit(&model, MODEL_AXIS_PLUS_Z);
    vec3s bounds[2];
    model_bounds(&model, bounds);
    assert_near(glms_vec3_distance(bounds[1], (vec3s){{1.25f, 1.25f, -0.5f}}), 0, 1e-5);
    model_free(&model);
}

static void the_built_in_rocket_is_fitted_about_its_own_axis(void **state) {
    (void)state;
    Model model;
    Error warning, error;
    assert_true(missile_load(&model, NULL, MODEL_AXIS_MINUS_X, &warning, &error));
    assert_string_equal(warning.message, "");
    vec3s bounds[2];
    model_bounds(&model, bounds);
    assert_near(bounds[0].z, -0.5, 1e-6);
    assert_near(bounds[1].z, 0.5, 1e-6);
    assert_between(bounds[1].y, -bounds[0].y * 1.5, 0.25); /* one of its three fins is upright */
    for (int i = 0; i < model.vertex_count; i++) {
        vec3s at = model.vertices[i].position;
        if (at.z > 0.499f) assert_near(hypotf(at.x, at.y), 0, 1e-4);
    }
    for (int i = 0; i < model.material_count; i++) assert_true(model.materials[i].index_count > 0);
    model_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nose_is_found_along_any_axis_at_any_scale),
        cmocka_unit_test(a_helicopter_flies_cabin_first_and_a_long_nose_is_no_tail_boom),
        cmocka_unit_test(a_format_that_names_the_front_is_believed_unless_the_shape_is_plain),
        cmocka_unit_test(fitting_again_is_the_same_as_fitting_afresh),
        cmocka_unit_test(an_override_wins_and_mirrors_nothing),
        cmocka_unit_test(a_flat_model_flown_face_on_stays_a_sensible_size),
        cmocka_unit_test(the_built_in_rocket_is_fitted_about_its_own_axis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
