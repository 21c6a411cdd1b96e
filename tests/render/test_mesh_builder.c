#include "render/mesh_builder.h"

#include "unit.h"

enum { SIDES = 7 };

static MeshBuilder builder;

/* A regular polygon of radius 1, whose first row is its middle. */
static Vertex polygon_vertex(const void *shape, int column, int row) {
    (void)shape;
    float angle = 2 * GLM_PIf * (float)column / SIDES;
    return (Vertex){.position = {{(float)row * cosf(angle), 0, (float)row * sinf(angle)}}};
}

static void welding_a_pole_leaves_a_fan_of_the_same_area(void **state) {
    (void)state;
    builder_add_patch(&builder, &(Patch){SIDES, 1, true, polygon_vertex, NULL});
    builder_weld_poles(&builder);
    assert_int_equal(builder.index_count, 3 * SIDES);
    for (int i = 0; i < builder.index_count; i += 3) {
        assert_int_equal(builder.indices[i], 0);
        vec3s twice_area = glms_vec3_cross(builder.vertices[builder.indices[i + 1]].position,
                                           builder.vertices[builder.indices[i + 2]].position);
        assert_between(twice_area.y - sinf(2 * GLM_PIf / SIDES), -1e-5f, 1e-5f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(welding_a_pole_leaves_a_fan_of_the_same_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
