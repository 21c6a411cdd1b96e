#include "asset/model/mesh_lod.h"
#include "unit.h"

enum { SQUARES = 120, POINTS = SQUARES + 1, SIDE_INDICES = 6 * SQUARES * SQUARES };

/* A fin of no thickness: a unit square with a face on each side. */
static ModelVertex vertices[2 * POINTS * POINTS];
static uint32_t indices[2 * SIDE_INDICES];
static ModelVertex coarse[2 * SIDE_INDICES];
static const ModelMaterial material = {.index_count = 2 * SIDE_INDICES};
static const Model fin = {
    .vertices = vertices, .indices = indices, .vertex_count = 2 * POINTS * POINTS};

static int make_fin(void **state) {
    (void)state;
    uint32_t *out = indices;
    for (int i = 0; i < fin.vertex_count; i++) {
        int column = i % POINTS, row = i / POINTS % POINTS;
        bool back = i >= POINTS * POINTS;
        vertices[i] = (ModelVertex){
            .position = {{(float)column / SQUARES - 0.5f, (float)row / SQUARES - 0.5f, 0}},
            .normal.z = back ? -1 : 1};
        if (column == SQUARES || row == SQUARES) continue;
        const int corners[] = {0, 1, POINTS + 1, 0, POINTS + 1, POINTS};
        for (int k = 0; k < 6; k++) *out++ = (uint32_t)(i + corners[back ? 5 - k : k]);
    }
    return 0;
}

static void both_sides_keep_their_area_with_far_fewer_triangles(void **state) {
    (void)state;
    int count = mesh_lod_simplify(&fin, &material, 20, coarse);
    assert_int_equal(count, 2 * 6 * 20 * 20);
    assert_int_equal(mesh_lod_simplify(&fin, &material, 20, NULL), count);
    double area[2] = {0};
    for (int i = 0; i < count; i += 3) {
        const ModelVertex *a = &coarse[i], *b = a + 1, *c = a + 2;
        assert_true(a->normal.z == b->normal.z && a->normal.z == c->normal.z);
        vec3s twice = glms_vec3_cross(glms_vec3_sub(b->position, a->position),
                                      glms_vec3_sub(c->position, a->position));
        area[a->normal.z < 0] += twice.z * a->normal.z / 2;
    }
    assert_near(area[0], 1, 1e-5);
    assert_near(area[1], 1, 1e-5);
}

static void a_grid_finer_than_the_model_changes_nothing(void **state) {
    (void)state;
    assert_int_equal(mesh_lod_simplify(&fin, &material, 4 * SQUARES, coarse), material.index_count);
    for (int i = 0; i < material.index_count; i++)
        assert_near(glms_vec3_distance(coarse[i].position, vertices[indices[i]].position), 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_sides_keep_their_area_with_far_fewer_triangles),
        cmocka_unit_test(a_grid_finer_than_the_model_changes_nothing),
    };
    return cmocka_run_group_tests(tests, make_fin, NULL);
}
