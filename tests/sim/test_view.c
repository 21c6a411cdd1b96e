#include "base/array.h"
#include "sim/playing.h"
#include "sim/view.h"

static const float aspects[] = {0.01f, 9.0f / 16, 1, 16.0f / 9, 32.0f / 9, 100};

static void a_ray_projects_back_to_its_point_in_any_window(void **state) {
    (void)state;
    View view = view_looking_at((vec3s){{1, 2, 3}}, (vec3s){{-2, 0, -4}}, 0.8f);
    for (int i = 0; i < ARRAY_COUNT(aspects); i++) {
        vec2s point = {{0.7f, -0.4f}}, seen;
        vec3s ray = view_ray(&view, aspects[i], point);
        assert_true(view_project(&view, aspects[i], glms_vec3_muladds(ray, 9, view.eye), &seen));
        assert_near(glms_vec2_distance(seen, point), 0, 1e-4);
        assert_false(view_project(&view, aspects[i], glms_vec3_sub(view.eye, ray), &seen));
        vec2s extent = view_half_extent(&view, aspects[i]);
        assert_near(extent.x / extent.y / aspects[i], 1, 1e-5);
    }
}

static void the_field_of_view_is_from_bottom_to_top(void **state) {
    (void)state;
    View view = view_looking_at(glms_vec3_zero(), (vec3s){{0, 0, -1}}, 0.8f);
    assert_near_point(view_ray(&view, 16.0f / 9, (vec2s){{0, 1}}),
                      ((vec3s){{0, sinf(0.4f), -cosf(0.4f)}}), 1e-6);
    assert_true(view_ray(&view, 16.0f / 9, (vec2s){{1, 0}}).x > 0);
}

static void there_is_an_up_even_looking_straight_down_or_at_nothing(void **state) {
    (void)state;
    for (int height = -1; height <= 1; height++) {
        View view = view_looking_at((vec3s){{0, (float)height, 0}}, glms_vec3_zero(), 0.8f);
        assert_near_point(glms_vec3_cross(view.forward, view.up), ((vec3s){{1, 0, 0}}), 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_projects_back_to_its_point_in_any_window),
        cmocka_unit_test(the_field_of_view_is_from_bottom_to_top),
        cmocka_unit_test(there_is_an_up_even_looking_straight_down_or_at_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
