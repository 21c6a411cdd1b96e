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

static void expect_shape(void (*add)(Water *, float, float, float, float),
                         double (*shape)(double r, double radius), WaterDesc desc, Place place) {
    Water water = make_water(desc);
    add(&water, place.x, place.y, place.radius, -2);
    for (int y = 0; y < desc.height; y++) {
        for (int x = 0; x < desc.width; x++) {
            float u = ((float)x + 0.5f) / (float)desc.width;
            float v = ((float)y + 0.5f) / (float)desc.height;
            bool wet = !desc.is_wet || desc.is_wet(desc.shape, u, v);
            double r = hypot(x - (double)place.x, y - (double)place.y);
            float height = cell(&water, water.now, x, y);
            assert_near(height, wet * -2 * shape(r, place.radius), wet * 1e-6);
            assert_near(cell(&water, water.before, x, y), height, 0);
        }
    }
    water_free(&water);
}

static void drops_have_their_shape_and_are_clipped_to_the_water(void **state) {
    (void)state;
    static const WaterDesc grids[] = {
        {300, 60, .edge = WATER_REFLECT},
        {300, 60, .edge = WATER_ABSORB},
        {300, 60, .edge = WATER_REFLECT, .is_wet = is_pond},
    };
    for (int grid = 0; grid < ARRAY_COUNT(grids); grid++) {
        for (int i = 0; i < ARRAY_COUNT(places); i++) {
            expect_shape(water_add_crater, crater_at, grids[grid], places[i]);
            expect_shape(water_add_blob, blob_at, grids[grid], places[i]);
        }
    }
}

static void a_crater_adds_no_volume(void **state) {
    (void)state;
    Water water = make_water((WaterDesc){80, 80, .edge = WATER_REFLECT});
    Random random = random_seeded(1, STREAM_RAIN);
    for (int i = 0; i < 100; i++) {
        float x = random_between(&random, 39, 41);
        float y = random_between(&random, 39, 41);
        float radius = random_between(&random, 0, 6);
        water_add_crater(&water, x, y, radius, 1);
        assert_near(volume_of(&water) / sqrt(energy_of(&water)), 0, 1e-5);
        water_flatten(&water);
    }
    water_free(&water);
}

static void no_argument_can_spoil_the_water(void **state) {
    (void)state;
    static const float odd[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 3e9f, 1e-42f, 0, 9};
    enum { ODD = ARRAY_COUNT(odd) };
    Water water = make_water((WaterDesc){20, 12, .edge = WATER_REFLECT, .damping = 0.01f});
    for (int i = 0; i < ODD * ODD * ODD * ODD; i++) {
        float x = odd[i % ODD], y = odd[i / ODD % ODD];
        float radius = odd[i / ODD / ODD % ODD], strength = odd[i / ODD / ODD / ODD];
        water_add_crater(&water, x, y, radius, strength);
        water_add_blob(&water, x, y, radius, strength);
        if (!isfinite((double)x + y + radius + strength)) assert_true(water.calm);
        take_steps(&water, 2);
        assert_true(isfinite(energy_of(&water)) && isfinite(water_height_at(&water, x, y)));
        water_flatten(&water);
    }
    water_add_crater(&water, -500, 6, 3, 1);
    assert_true(water.calm);
    water_free(&water);
}

static void heights_are_interpolated_between_cells(void **state) {
    (void)state;
    Water water = make_water((WaterDesc){16, 16, .edge = WATER_REFLECT});
    water_add_blob(&water, 15, 7, 0.5f, 8);
    assert_near(water_height_at(&water, 15, 7), 8, 0);
    assert_near(water_height_at(&water, 14.75f, 7.5f), 3, 0);
    assert_near(water_height_at(&water, 15.25f, 6.5f), 3, 0);
    assert_near(water_height_at(&water, 15.6f, 7), 0, 0);
    water_free(&water);
}

static void energy_is_the_sum_of_the_squared_visible_heights(void **state) {
    (void)state;
    Water water = make_water((WaterDesc){101, 53, .edge = WATER_ABSORB});
    Random random = random_seeded(2, STREAM_RAIN);
    rain_on(&water, &random, 200);
    double sum = 0;
    for (int y = 0; y < 53; y++)
        for (int x = 0; x < 101; x++) sum += pow(cell(&water, water.now, x, y), 2);
    assert_near(energy_of(&water) / sum, 1, 1e-6);
    water_free(&water);
}

static void the_hash_covers_both_pages_and_the_band(void **state) {
    (void)state;
    Water water = make_water((WaterDesc){40, 30, .edge = WATER_ABSORB});
    water_add_crater(&water, 20, 15, 2, 1);
    ptrdiff_t stride = water.stride;
    float *cells[] = {water.now, water.before, water.now - ABSORBING_BAND * (stride + 1),
                      water.before + (29 + ABSORBING_BAND) * stride + 39 + ABSORBING_BAND};
    for (int i = 0; i < ARRAY_COUNT(cells); i++) {
        uint32_t hash = water_hash(&water, &(Cpu){0}, 0);
        *cells[i] += 1e-6f;
        assert_int_not_equal(water_hash(&water, &(Cpu){0}, 0), hash);
    }
    water_free(&water);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drops_have_their_shape_and_are_clipped_to_the_water),
        cmocka_unit_test(a_crater_adds_no_volume),
        cmocka_unit_test(no_argument_can_spoil_the_water),
        cmocka_unit_test(heights_are_interpolated_between_cells),
        cmocka_unit_test(energy_is_the_sum_of_the_squared_visible_heights),
        cmocka_unit_test(the_hash_covers_both_pages_and_the_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
