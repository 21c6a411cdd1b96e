#include "base/delaunay.h"
#include "base/random.h"
#include "unit.h"

enum { SIDE = 12, COUNT = SIDE * SIDE };

typedef struct {
    vec2s points[COUNT];
    double area;
} Check;

static void check_triangle(void *context, const int corners[3]) {
    Check *check = context;
    vec2s a = check->points[corners[0]];
    vec2s u = glms_vec2_sub(check->points[corners[1]], a),
          v = glms_vec2_sub(check->points[corners[2]], a);
    float twice_area = glms_vec2_cross(u, v);
    check->area += fabsf(twice_area) / 2;
    assert_between(twice_area, -1e-3, INFINITY);
    if (twice_area < 1e-2f) return; /* three of the points along a side */
    vec2s centre = {{(v.y * glms_vec2_norm2(u) - u.y * glms_vec2_norm2(v)) / (2 * twice_area),
                     (u.x * glms_vec2_norm2(v) - v.x * glms_vec2_norm2(u)) / (2 * twice_area)}};
    for (int i = 0; i < COUNT; i++)
        assert_between(glms_vec2_distance(glms_vec2_sub(check->points[i], a), centre),
                       glms_vec2_norm(centre) - 2e-3, INFINITY);
}

/* A square grid is the hard case: each square's corners lie on one circle. */
static void triangles_tile_the_hull_and_their_circumcircles_are_empty(void **state) {
    (void)state;
    Random random = {5};
    for (int trial = 0; trial < 20; trial++) {
        Check check = {0};
        for (int i = 0; i < COUNT; i++) {
            int row = i / SIDE, column = i % SIDE;
            bool on_hull = row % (SIDE - 1) == 0 || column % (SIDE - 1) == 0;
            float shake = on_hull ? 0 : 0.024f * (float)trial;
            check.points[i].x = (float)column + random_between(&random, -shake, shake);
            check.points[i].y = (float)row + random_between(&random, -shake, shake);
        }
        assert_true(delaunay_triangulate(check.points, COUNT, check_triangle, &check));
        assert_near(check.area, (SIDE - 1) * (SIDE - 1), 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triangles_tile_the_hull_and_their_circumcircles_are_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
