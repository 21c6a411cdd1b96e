/* Every function, given what it should not be: an error changes nothing, and whatever is accepted
 * leaves the water finite. */
#include "base/array.h"
#include "ripple/grids.h"

#include <float.h>
#include <limits.h>
#include <string.h>

static const float odd_numbers[] = {
    NAN,  INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e18f, 1e9f,  1e6f,  -1e6f,  1e4f,
    1e3f, 1,        -1,        0,       -0.0f,    1e-3f, 1e-4f, 1e-6f, 1e-18f, FLT_TRUE_MIN};
enum { ODD_NUMBERS = ARRAY_COUNT(odd_numbers), WATERS = 3 * 2 * 4 };

static RippleDesc desc_number(int number) {
    static const int sides[4][2] = {{1, 1}, {1, 19}, {33, 1}, {17, 12}};
    return (RippleDesc){sides[number / 6][0], sides[number / 6][1], number % 3,
                        .edge = number / 3 % 2};
}

static Ripple *stirred(RippleDesc desc) {
    Ripple *water = make_water(desc);
    assert_ok(ripple_add_crater(water, 0, 0, 1, 1));
    return water;
}

static void assert_finite(const void *floats, size_t size) {
    for (size_t i = 0; i < size / sizeof(float); i++)
        assert_true(isfinite(((const float *)floats)[i]));
}

/* Returns the water's new hash. */
static uint32_t check_outcome(Ripple *water, uint32_t hash, RippleStatus status, float number) {
    if (!isfinite(number)) assert_int_equal(status, RIPPLE_BAD_NUMBER);
    if (status != RIPPLE_OK) assert_int_equal(hash_of(water), hash);
    take_steps(water, 2);
    assert_true(isfinite(ripple_energy(water)));
    return hash_of(water);
}

static void null_is_an_error(void **state) {
    (void)state;
    RippleDesc desc = desc_number(WATERS - 1);
    Ripple *water = stirred(desc), *other = water;
    uint32_t hash = hash_of(water);
    RippleHull hull = {&(RippleVoxel){.size = {1, 1, 1}}, 1, .mass = 1};
    RippleLoad load;
    RippleTexels texels;
    RippleNormalMap *map;
    assert_ok(ripple_normal_map_create(&map));
    const RippleStatus statuses[] = {
        ripple_create(NULL, &other),
        ripple_create(&desc, NULL),
        ripple_configure(NULL, &desc),
        ripple_configure(water, NULL),
        ripple_add_crater(NULL, 0, 0, 1, 1),
        ripple_add_blob(NULL, 0, 0, 1, 1),
        ripple_set_heights(NULL, odd_numbers, 99),
        ripple_set_heights(water, NULL, 99),
        ripple_flatten(NULL),
        ripple_advance(NULL, 1),
        ripple_step(NULL),
        ripple_visit_state(NULL, hash_piece, NULL),
        ripple_visit_state(water, NULL, NULL),
        ripple_float(NULL, &hull, 0.01f, &load),
        ripple_float(water, NULL, 0.01f, &load),
        ripple_float(water, &hull, 0.01f, NULL),
        ripple_float(water, &(RippleHull){.voxel_count = 1, .mass = 1}, 0.01f, &load),
        ripple_normal_map_create(NULL),
        ripple_normal_map_update(NULL, water, NULL, 0, &texels),
        ripple_normal_map_update(map, NULL, water, 0, &texels),
        ripple_normal_map_update(map, water, NULL, 0, NULL),
    };
    for (int i = 0; i < ARRAY_COUNT(statuses); i++)
        assert_int_equal(statuses[i], RIPPLE_NULL_ARGUMENT);
    assert_null(other);
    assert_null(ripple_grid(NULL).now);
    assert_true(ripple_desc(NULL).width == 0 && ripple_sample(NULL, 0, 0).height == 0 &&
                ripple_blend(NULL, 1) == 0 && ripple_energy(NULL) == 0);
    assert_int_equal(hash_of(water), hash);
    ripple_destroy(NULL);
    ripple_normal_map_destroy(NULL);
    ripple_normal_map_destroy(map);
    ripple_destroy(water);
}

static void sizes_and_choices_are_checked(void **state) {
    (void)state;
    Ripple *water = stirred(desc_number(WATERS - 1));
    uint32_t hash = hash_of(water);
    static const int wrong[] = {INT_MIN, -1, RIPPLE_SIDE_LIMIT + 1, INT_MAX};
    for (int i = 0; i < ARRAY_COUNT(wrong); i++) {
        const RippleDesc descs[] = {{.width = wrong[i], .length = 1},
                                    {.width = 1, .length = wrong[i]},
                                    {.width = 1},
                                    {1, 1, .model = wrong[i]},
                                    {1, 1, .edge = wrong[i]},
                                    {1, 1, .instructions = wrong[i]}};
        for (int j = 0; j < ARRAY_COUNT(descs); j++)
            assert_int_equal(ripple_configure(water, &descs[j]),
                             j < 3 ? RIPPLE_BAD_SIZE : RIPPLE_BAD_CHOICE);
        assert_non_null(ripple_status_text(wrong[i]));
    }
    assert_int_equal(ripple_configure(water, &(RippleDesc){1, 1, .threads.count = -1}),
                     RIPPLE_BAD_NUMBER);
    assert_int_equal(ripple_set_heights(water, odd_numbers, 16), RIPPLE_BAD_SIZE);
    assert_int_equal(hash_of(water), hash);
    ripple_destroy(water);
}

static void the_longest_and_thinnest_grids_work(void **state) {
    (void)state;
    for (int run = 0; run < 6; run++) {
        RippleDesc desc = {run % 2 ? 1 : RIPPLE_SIDE_LIMIT, run % 2 ? RIPPLE_SIDE_LIMIT : 1,
                           run / 2, RIPPLE_REFLECT,
                           .threads = {run_last_part_first, NULL, INT_MAX}};
        Ripple *water = stirred(desc);
        check_outcome(water, 0, RIPPLE_OK, 0);
        ripple_destroy(water);
    }
}

static float odd_bed(const void *number, float x, float z) {
    return x + z > 5 ? *(const float *)number : 1;
}

static void any_number_may_be_in_a_descriptor_or_come_from_the_bed(void **state) {
    (void)state;
    for (int run = 0; run < WATERS * ODD_NUMBERS; run++) {
        const RippleDesc plain = desc_number(run % WATERS);
        RippleDesc desc;
        float number = odd_numbers[run / WATERS];
        float *members[] = {&desc.damping,  &desc.rate,        &desc.cell_size,
                            &desc.origin_x, &desc.origin_z,    &desc.depth,
                            &desc.gravity,  &desc.beach_depth, &desc.viscosity};
        Ripple *water = stirred(plain);
        uint32_t hash = hash_of(water);
        for (int i = 0; i < ARRAY_COUNT(members); i++) {
            desc = plain;
            *members[i] = number;
            hash = check_outcome(water, hash, ripple_configure(water, &desc), number);
        }
        desc = plain;
        desc.depth_at = odd_bed;
        desc.bed = &number;
        assert_ok(ripple_configure(water, &desc));
        assert_ok(ripple_add_blob(water, 0, 0, 99, 1));
        check_outcome(water, hash, RIPPLE_OK, 0);
        ripple_destroy(water);
    }
}

static void any_number_may_be_dropped_or_asked_about(void **state) {
    (void)state;
    RippleNormalMap *map;
    assert_ok(ripple_normal_map_create(&map));
    for (int run = 0; run < WATERS * ODD_NUMBERS; run++) {
        Ripple *water = stirred(desc_number(run % WATERS)), *swell = stirred(desc_number(run % 23));
        uint32_t hash = hash_of(water);
        float number = odd_numbers[run / WATERS], heights[40 * 20];
        for (int i = 0; i < ARRAY_COUNT(heights); i++) heights[i] = i % 3 ? 1 : number;
        hash = check_outcome(water, hash, ripple_set_heights(water, heights, 40), number);
        for (int i = 0; i < 10; i++) {
            float given[5] = {0, 0, 2, 1};
            given[i / 2] = number;
            if (i / 2 == 4) given[0] = given[1] = given[2] = given[3] = number;
            RippleStatus status = (i % 2 ? ripple_add_blob : ripple_add_crater)(
                water, given[0], given[1], given[2], given[3]);
            hash = check_outcome(water, hash, status, number);
            RippleSample sample = ripple_sample(water, given[0], given[1]);
            assert_finite(&sample, sizeof sample);
        }
        check_outcome(water, hash, ripple_advance(water, number), number);
        assert_between(ripple_blend(water, number), 0, 1);
        RippleTexels texels;
        RippleStatus status = ripple_normal_map_update(map, water, swell, number, &texels);
        assert_true((status == RIPPLE_OK) == (texels.texels != NULL));
        ripple_destroy(water);
        ripple_destroy(swell);
    }
    ripple_normal_map_destroy(map);
}

typedef struct {
    RippleVoxel voxel;
    float seconds, mass, drift;
    RippleVec3 position, axes[3], velocity, angular_velocity, drag;
} HullNumbers;

enum { HULL_NUMBERS = sizeof(HullNumbers) / sizeof(float) };

static RippleStatus float_numbers(Ripple *water, const float numbers[HULL_NUMBERS]) {
    HullNumbers given;
    memcpy(&given, numbers, sizeof given);
    RippleHull hull = {&given.voxel,
                       1,
                       given.mass,
                       given.position,
                       {given.axes[0], given.axes[1], given.axes[2]},
                       given.velocity,
                       given.angular_velocity,
                       given.drag,
                       given.drift};
    RippleLoad load;
    RippleStatus status = ripple_float(water, &hull, given.seconds, &load);
    assert_finite(&load, sizeof load);
    assert_true(status == RIPPLE_OK || load.displaced == 0);
    return status;
}

static const HullNumbers plain_hull = {.voxel.size = {1, 1, 1}, .seconds = 0.01f, .mass = 0.5f};

static void any_number_may_be_in_a_hull(void **state) {
    (void)state;
    for (int run = 0; run < WATERS * ODD_NUMBERS; run++) {
        Ripple *water = stirred(desc_number(run % WATERS));
        uint32_t hash = hash_of(water);
        for (int i = 0; i < HULL_NUMBERS; i++) {
            float numbers[HULL_NUMBERS];
            memcpy(numbers, &plain_hull, sizeof numbers);
            numbers[i] = odd_numbers[run / WATERS];
            hash = check_outcome(water, hash, float_numbers(water, numbers), numbers[i]);
        }
        ripple_destroy(water);
    }
}

/* A random walk over the hulls that are accepted, which soon has every number at some extreme. */
static void extremes_may_come_together(void **state) {
    (void)state;
    Random random = random_seeded(3, STREAM_RAIN);
    for (int run = 0; run < 400; run++) {
        RippleDesc desc = desc_number(run % WATERS);
        desc.cell_size = (float[]){1e-4f, 1, 1e4f}[random_below(&random, 3)];
        desc.gravity = (float[]){1e-3f, 1000}[random_below(&random, 2)];
        desc.rate = 1e4f;
        Ripple *water = stirred(desc);
        assert_ok(ripple_add_crater(water, 0, 0, 0, (float)(run % 5 == 0) * FLT_MAX));
        float numbers[HULL_NUMBERS];
        memcpy(numbers, &plain_hull, sizeof numbers);
        for (int turn = 0; turn < 500; turn++) {
            float *number = &numbers[random_below(&random, HULL_NUMBERS)], last = *number;
            *number = odd_numbers[random_below(&random, ODD_NUMBERS)];
            if (float_numbers(water, numbers) != RIPPLE_OK) *number = last;
            if (turn % 20 == 0) check_outcome(water, 0, RIPPLE_OK, 0);
        }
        ripple_destroy(water);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_is_an_error),
        cmocka_unit_test(sizes_and_choices_are_checked),
        cmocka_unit_test(the_longest_and_thinnest_grids_work),
        cmocka_unit_test(any_number_may_be_in_a_descriptor_or_come_from_the_bed),
        cmocka_unit_test(any_number_may_be_dropped_or_asked_about),
        cmocka_unit_test(any_number_may_be_in_a_hull),
        cmocka_unit_test(extremes_may_come_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
