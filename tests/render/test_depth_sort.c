#include "render/depth_sort.h"

#include "base/random.h"
#include "unit.h"

#define EYE ((vec3s){{3, 2, -5}})

static DepthSort sort;
static vec3s positions[SORT_CAPACITY + 100];

static void add_at_random(int count, float reach) {
    Random random = random_seeded(1, STREAM_EFFECTS);
    depth_sort_begin(&sort, EYE);
    for (int i = 0; i < count; i++) {
        positions[i] = glms_vec3_muladds(random_in_ball(&random), reach, EYE);
        depth_sort_add(&sort, i, positions[i]);
    }
}

static void each_comes_out_once_from_the_farthest_to_the_nearest(void **state) {
    (void)state;
    enum { COUNT = 3000 };
    for (int reach = 1; reach <= 256; reach *= 4) {
        add_at_random(COUNT, (float)reach);
        int times_taken[COUNT] = {0};
        float nearest = INFINITY;
        for (int item; (item = depth_sort_take(&sort)) != SORT_NONE;) {
            /* Neighbours may swap if they are a few centimetres or a few per cent apart. */
            float range = glms_vec3_distance(positions[item], EYE);
            assert_between(range, 0, 1.02f * nearest + 0.03f);
            nearest = fminf(nearest, range);
            times_taken[item]++;
        }
        for (int i = 0; i < COUNT; i++) assert_int_equal(times_taken[i], 1);
    }
}

static void the_eye_itself_and_the_far_distance_have_their_places(void **state) {
    (void)state;
    depth_sort_begin(&sort, EYE);
    assert_int_equal(depth_sort_take(&sort), SORT_NONE);
    depth_sort_begin(&sort, EYE);
    depth_sort_add(&sort, 1, (vec3s){{1e15f, 0, 0}});
    depth_sort_add(&sort, 3, EYE);
    depth_sort_add(&sort, 2, (vec3s){{100, 0, 0}});
    for (int item = 1; item <= 3; item++) assert_int_equal(depth_sort_take(&sort), item);
    assert_int_equal(depth_sort_take(&sort), SORT_NONE);
    assert_int_equal(depth_sort_take(&sort), SORT_NONE);
}

static void a_full_sort_leaves_out_the_newcomers(void **state) {
    (void)state;
    add_at_random(SORT_CAPACITY + 100, 20);
    int count = 0;
    for (int item; (item = depth_sort_take(&sort)) != SORT_NONE; count++)
        assert_in_range(item, 0, SORT_CAPACITY - 1);
    assert_int_equal(count, SORT_CAPACITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_comes_out_once_from_the_farthest_to_the_nearest),
        cmocka_unit_test(the_eye_itself_and_the_far_distance_have_their_places),
        cmocka_unit_test(a_full_sort_leaves_out_the_newcomers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
