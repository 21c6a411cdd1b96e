/* Drops, and the ways of reading them back. */
#include "base/array.h"
#include "ripple/grids.h"

#include <float.h>

typedef struct {
    float x, y, radius;
} Place;

/* Between cells, over a border, a corner, the shore, from outside, and wider than the grid. */
static const Place places[] = {
    {180.3f, 20.8f, 2}, {299, 30, 3},    {299.5f, -1, 4}, {150, 20, 5},
    {306, 20, 8},       {200, 30, 0.2f}, {100, 30, 900},
};

static double crater_at(double r, double radius) {
    double sigma = fmax(radius, 1), q = r * r / (2 * sigma * sigma);
    return (q - 1) * exp(-q);
}

static double blob_at(double r, double radius) {
    return r < radius;
}

static void expect_shape(RippleStatus (*add)(Ripple *, float, float, float, float),
                         double (*shape)(double r, double radius), RippleDesc desc, Place place) {
    Ripple *water = make_water(desc);
    add(water, place.x, place.y, place.radius, -2);
    for (int y = 0; y < desc.length; y++) {
        for (int x = 0; x < desc.width; x++) {
            bool wet = is_wet(&desc, x, y);
            double r = hypot(x - (double)place.x, y - (double)place.y);
            float height = cell_now(water, x, y);
            assert_near(height, wet * -2 * shape(r, place.radius), wet * 1e-6);
            assert_near(cell_before(water, x, y), height, 0);
        }
    }
    ripple_destroy(water);
}

static void drops_have_their_shape_and_are_clipped_to_the_water(void **state) {
    (void)state;
    static const RippleDesc grids[] = {
        {300, 60, .edge = RIPPLE_REFLECT},
        {300, 60, .edge = RIPPLE_ABSORB},
        {300, 60, .edge = RIPPLE_REFLECT, .depth_at = small_pond},
    };
    for (int grid = 0; grid < ARRAY_COUNT(grids); grid++) {
        for (int i = 0; i < ARRAY_COUNT(places); i++) {
            expect_shape(ripple_add_crater, crater_at, grids[grid], places[i]);
            expect_shape(ripple_add_blob, blob_at, grids[grid], places[i]);
        }
    }
}

static void a_crater_adds_no_volume(void **state) {
    (void)state;
    Ripple *water = make_water((RippleDesc){80, 80, .edge = RIPPLE_REFLECT});
    Random random = random_seeded(1, STREAM_RAIN);
    for (int i = 0; i < 100; i++) {
        float x = random_between(&random, 39, 41);
        float y = random_between(&random, 39, 41);
        float radius = random_between(&random, 0, 6);
        ripple_add_crater(water, x, y, radius, 1);
        assert_near(volume_of(water) / sqrt(ripple_energy(water)), 0, 1e-5);
        ripple_flatten(water);
    }
    ripple_destroy(water);
}

static void no_argument_can_spoil_the_water(void **state) {
    (void)state;
    static const float odd[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 3e9f, 1e-42f, 0, 9};
    enum { ODD = ARRAY_COUNT(odd) };
    Ripple *water = make_water((RippleDesc){20, 12, .edge = RIPPLE_REFLECT, .damping = 0.01f});
    for (int i = 0; i < ODD * ODD * ODD * ODD; i++) {
        float x = odd[i % ODD], y = odd[i / ODD % ODD];
        float radius = odd[i / ODD / ODD % ODD], strength = odd[i / ODD / ODD / ODD];
        ripple_add_crater(water, x, y, radius, strength);
        ripple_add_blob(water, x, y, radius, strength);
        if (!isfinite((double)x + y + radius + strength)) assert_true(ripple_grid(water).is_calm);
        take_steps(water, 2);
        assert_true(isfinite(ripple_energy(water)) && isfinite(ripple_sample(water, x, y).height));
        ripple_flatten(water);
    }
    ripple_add_crater(water, -500, 6, 3, 1);
    assert_true(ripple_grid(water).is_calm);
    ripple_destroy(water);
}

static void heights_are_interpolated_between_cells(void **state) {
    (void)state;
    Ripple *water = make_water((RippleDesc){16, 16, .edge = RIPPLE_REFLECT});
    ripple_add_blob(water, 15, 7, 0.5f, 8);
    assert_near(ripple_sample(water, 15, 7).height, 8, 0);
    assert_near(ripple_sample(water, 14.75f, 7.5f).height, 3, 0);
    assert_near(ripple_sample(water, 15.25f, 6.5f).height, 3, 0);
    assert_near(ripple_sample(water, 15.6f, 7).height, 0, 0);
    assert_near(ripple_sample(water, 14.75f, 7.5f).slope_x, 4, 0);
    assert_near(ripple_sample(water, 14.75f, 7.5f).slope_z, -6, 0);
    assert_near(ripple_sample(water, 15, 7).rise, 0, 0);
    take_steps(water, 1);
    assert_near(ripple_sample(water, 15, 7).rise, 60 * (cell_now(water, 15, 7) - 8), 1e-4);
    ripple_destroy(water);
}

static void energy_is_the_sum_of_the_squared_visible_heights(void **state) {
    (void)state;
    Ripple *water = make_water((RippleDesc){101, 53, .edge = RIPPLE_ABSORB});
    Random random = random_seeded(2, STREAM_RAIN);
    rain_on(water, &random, 200);
    double sum = 0;
    for (int y = 0; y < 53; y++)
        for (int x = 0; x < 101; x++) sum += pow(cell_now(water, x, y), 2);
    assert_near(ripple_energy(water) / sum, 1, 1e-6);
    ripple_destroy(water);
}

static void the_hash_covers_both_buffers_and_the_band(void **state) {
    (void)state;
    Ripple *water = make_water((RippleDesc){40, 30, .edge = RIPPLE_ABSORB});
    ripple_add_crater(water, 20, 15, 2, 1);
    enum { BAND = 24 };
    RippleGrid grid = ripple_grid(water);
    ptrdiff_t stride = grid.stride;
    const float *cells[] = {grid.now, grid.before, grid.now - BAND * (stride + 1),
                            grid.before + (29 + BAND) * stride + 39 + BAND};
    for (int i = 0; i < ARRAY_COUNT(cells); i++) {
        uint32_t hash = hash_of(water);
        *(float *)cells[i] += 1e-6f;
        assert_int_not_equal(hash_of(water), hash);
    }
    ripple_destroy(water);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drops_have_their_shape_and_are_clipped_to_the_water),
        cmocka_unit_test(a_crater_adds_no_volume),
        cmocka_unit_test(no_argument_can_spoil_the_water),
        cmocka_unit_test(heights_are_interpolated_between_cells),
        cmocka_unit_test(energy_is_the_sum_of_the_squared_visible_heights),
        cmocka_unit_test(the_hash_covers_both_buffers_and_the_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
