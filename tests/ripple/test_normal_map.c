/* The normal map, against the same sums done a cell at a time. */
#include "base/array.h"
#include "ripple/grids.h"

#include <stdlib.h>
#include <string.h>

#define BLEND 0.3f

static Ripple *ripples, *swell;

static void stir(Ripple **water, int width, int length, float cell, float strength) {
    ripple_destroy(*water);
    *water = make_water((RippleDesc){width, length, .damping = 0.01f, .cell_size = cell});
    Random random = random_seeded((uint64_t)width, STREAM_RAIN);
    for (int drop = 0; strength > 0 && drop < 3 + width * length / 200; drop++) {
        float x = random_between(&random, 0, (float)width) * cell;
        float z = random_between(&random, 0, (float)length) * cell;
        ripple_add_crater(*water, x, z, 2 * cell, strength * cell);
    }
    take_steps(*water, 2);
}

static int free_water(void **state) {
    (void)state;
    ripple_destroy(ripples);
    ripple_destroy(swell);
    return 0;
}

/* In its cell widths. */
static double drawn_height(const Ripple *water, int x, int y) {
    return (BLEND * cell_now(water, x, y) + (1 - BLEND) * cell_before(water, x, y)) /
           ripple_desc(water).cell_size;
}

static double b_spline(double distance) {
    double outer = fmax(2 - fabs(distance), 0), inner = fmax(1 - fabs(distance), 0);
    return (outer * outer * outer - 4 * inner * inner * inner) / 6;
}

static double place_in_swell(int cell, int cells, int swell_cells) {
    return fmin(fmax((cell + 0.5) * swell_cells / cells - 0.5, 0), swell_cells - 1.001);
}

/* In the fine grid's cell widths. */
static double surface(const Ripple *coarse, int x, int y) {
    double height = drawn_height(ripples, x, y);
    if (!coarse) return height;
    double u = place_in_swell(x, ripple_grid(ripples).width, ripple_grid(coarse).width);
    double v = place_in_swell(y, ripple_grid(ripples).length, ripple_grid(coarse).length);
    for (int row = (int)v - 1; row <= (int)v + 2; row++)
        for (int column = (int)u - 1; column <= (int)u + 2; column++)
            height += b_spline(u - column) * b_spline(v - row) * drawn_height(coarse, column, row) *
                      ripple_grid(ripples).width / ripple_grid(coarse).width;
    return height;
}

static uint32_t *pack(const Ripple *coarse, const Cpu *cpu) {
    RippleDesc desc = on_cpu(ripple_desc(ripples), cpu);
    RippleNormalMap *map;
    RippleTexels packed;
    assert_ok(ripple_configure(ripples, &desc));
    assert_ok(ripple_normal_map_create(&map));
    assert_ok(ripple_normal_map_update(map, ripples, coarse, BLEND / 60, &packed));
    size_t row = sizeof(uint32_t) * packed.width;
    uint32_t *texels = calloc(packed.length, row);
    for (ptrdiff_t y = 0; y < packed.length; y++)
        memcpy(texels + y * packed.width, packed.texels + y * packed.stride, row);
    ripple_normal_map_destroy(map);
    return texels;
}

/* Returns how many values were too large to store. */
static int assert_matches_reference(const uint32_t *texels, const Ripple *coarse) {
    int clipped = 0, width = ripple_grid(ripples).width;
    for (int i = 0; i < width * ripple_grid(ripples).length; i++) {
        int x = i % width, y = i / width;
        double left = surface(coarse, x - 1, y), right = surface(coarse, x + 1, y);
        double up = surface(coarse, x, y - 1), down = surface(coarse, x, y + 1);
        double values[] = {(right - left) / 2, (down - up) / 2,
                           left + right + up + down - 4 * surface(coarse, x, y)};
        for (int k = 0; k < 3; k++) {
            clipped += fabs(values[k]) > 0.5;
            assert_near(texels[i] >> 10 * k & 1023, fmin(fmax(512 + 1024 * values[k], 0), 1023),
                        0.55);
        }
    }
    return clipped;
}

static int assert_every_cpu_matches(const Ripple *coarse) {
    Cpu cpus[CPUS_MAX];
    int count = list_cpus(cpus);
    uint32_t *plainest = pack(coarse, &cpus[0]);
    int clipped = assert_matches_reference(plainest, coarse);
    for (int i = 1; i < count; i++) {
        uint32_t *texels = pack(coarse, &cpus[i]);
        assert_memory_equal(texels, plainest,
                            (size_t)(ripple_grid(ripples).width * ripple_grid(ripples).length) *
                                sizeof *texels);
        free(texels);
    }
    free(plainest);
    return clipped;
}

static void ripples_of_any_size_give_their_slopes_and_curvature(void **state) {
    (void)state;
    const int sizes[][2] = {{8, 64}, {14, 9}, {15, 15}, {16, 8}, {17, 30}, {63, 47}, {128, 72}};
    for (int i = 0; i < ARRAY_COUNT(sizes); i++) {
        stir(&ripples, sizes[i][0], sizes[i][1], 1, 0.5f);
        assert_every_cpu_matches(NULL);
    }
}

static void the_swell_is_added_as_a_spline_on_any_number_of_threads(void **state) {
    (void)state;
    const int sides[] = {64, 101, 650};
    for (int i = 0; i < ARRAY_COUNT(sides); i++) {
        stir(&ripples, sides[i], sides[i], 1, 0.4f);
        stir(&swell, sides[i] / 4, sides[i] / 4, 0.125f, 0.4f);
        assert_every_cpu_matches(swell);
        stir(&swell, sides[i] / 2, sides[i] / 2, 0.125f, 0.4f); /* which has a path of its own */
        assert_every_cpu_matches(swell);
    }
}

static void what_is_too_steep_is_clipped_and_does_not_wrap(void **state) {
    (void)state;
    stir(&ripples, 40, 40, 1, 100);
    assert_true(assert_every_cpu_matches(NULL) > 100);
}

static void calm_water_is_exactly_level(void **state) {
    (void)state;
    stir(&ripples, 64, 64, 1, 0);
    stir(&swell, 16, 16, 0.125f, 0);
    assert_every_cpu_matches(swell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ripples_of_any_size_give_their_slopes_and_curvature),
        cmocka_unit_test(the_swell_is_added_as_a_spline_on_any_number_of_threads),
        cmocka_unit_test(what_is_too_steep_is_clipped_and_does_not_wrap),
        cmocka_unit_test(calm_water_is_exactly_level),
    };
    return cmocka_run_group_tests(tests, NULL, free_water);
}
