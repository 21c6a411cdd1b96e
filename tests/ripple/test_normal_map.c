/* The normal map, against the same sums done a cell at a time. */
#include "base/array.h"
#include "ripple/grids.h"

#include <stdlib.h>
#include <string.h>

#define BLEND 0.3f

static Ripple *ripples, *swell;
/* The tests share it, so each meets whatever the last left in it. */
static RippleNormalMap *map;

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

static int create_map(void **state) {
    (void)state;
    return ripple_normal_map_create(&map) != RIPPLE_OK;
}

static int free_water(void **state) {
    (void)state;
    ripple_normal_map_destroy(map);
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
    RippleTexels packed;
    assert_ok(ripple_configure(ripples, &desc));
    assert_ok(ripple_normal_map_update(map, ripples, coarse, BLEND / 60, &packed));
    size_t row = sizeof(uint32_t) * packed.width;
    uint32_t *texels = calloc(packed.length, row);
    for (ptrdiff_t y = 0; y < packed.length; y++)
        memcpy(texels + y * packed.width, packed.texels + y * packed.stride, row);
    return texels;
}

/* Both slopes, and the curvature. */
static void differentiate(const Ripple *coarse, int x, int y, double values[3]) {
    double left = surface(coarse, x - 1, y), right = surface(coarse, x + 1, y);
    double up = surface(coarse, x, y - 1), down = surface(coarse, x, y + 1);
    values[0] = (right - left) / 2;
    values[1] = (down - up) / 2;
    values[2] = left + right + up + down - 4 * surface(coarse, x, y);
}

/* Returns how many values were too large to store. */
static int assert_matches_reference(const uint32_t *texels, const Ripple *coarse) {
    int clipped = 0, width = ripple_grid(ripples).width;
    for (int i = 0; i < width * ripple_grid(ripples).length; i++) {
        double values[3];
        differentiate(coarse, i % width, i / width, values);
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

/* A round pond, in a square of side 1. */
static float depth_of_pond(const void *centre, float x, float z) {
    const float *place = centre;
    return hypotf(x - place[0], z - place[1]) < 0.25f;
}

static void fill_pond(Ripple **water, int side, RippleEdge edge, const float centre[2]) {
    ripple_destroy(*water);
    *water = make_water((RippleDesc){side, side, .edge = edge, .cell_size = 1 / (float)side,
                                     .depth_at = depth_of_pond, .bed = centre});
    assert_ok(ripple_add_blob(*water, centre[0], centre[1], 1, 0.2f / (float)side));
    take_steps(*water, 1);
}

static void land_is_level_and_waves_reach_the_shore_wherever_that_moves(void **state) {
    (void)state;
    const float centres[][2] = {{0.5f, 0.5f}, {0.1f, 0.75f}, {0.85f, 0.25f}, {0.375f, 0.625f}};
    const int swell_sides[] = {64, 19, 150};
    for (int i = 0; i < ARRAY_COUNT(swell_sides); i++)
        for (int k = 0; k < ARRAY_COUNT(centres); k++) {
            fill_pond(&ripples, 128, k % 2 ? RIPPLE_ABSORB : RIPPLE_REFLECT, centres[k]);
            fill_pond(&swell, swell_sides[i], k / 2 ? RIPPLE_ABSORB : RIPPLE_REFLECT,
                      centres[(k + i) % ARRAY_COUNT(centres)]);
            assert_false(ripple_grid(ripples).is_calm || ripple_grid(swell).is_calm);
            assert_every_cpu_matches(swell);
        }
    assert_ok(ripple_flatten(ripples));
    assert_every_cpu_matches(swell);
    assert_ok(ripple_flatten(swell));
    assert_every_cpu_matches(swell);
}

static void assert_boosted(const Cpu *cpu, double gain, double limit) {
    uint32_t *texels = pack(NULL, cpu);
    int width = ripple_grid(ripples).width;
    for (int i = 0; i < width * ripple_grid(ripples).length; i++) {
        double values[3];
        differentiate(NULL, i % width, i / width, values);
        double scale = gain / hypot(1, gain * hypot(values[0], values[1]) / limit);
        for (int k = 0; k < 2; k++)
            assert_near(texels[i] >> 8 * k & 255, 128 + 127 * scale * values[k] / limit, 0.75);
        assert_near(texels[i] >> 16 & 255, fmin(fmax(128 + 1024 * values[2], 0), 255), 0.55);
    }
    free(texels);
}

static void boosted_slopes_ease_towards_their_limit_in_eight_bits(void **state) {
    (void)state;
    Cpu cpus[CPUS_MAX];
    const float strengths[] = {0.1f, 3, 0};
    for (int i = 0; i < ARRAY_COUNT(strengths); i++) {
        stir(&ripples, 70, 45, 1, strengths[i]);
        assert_ok(ripple_normal_map_boost(map, 5, 0.3f));
        for (int k = 0, count = list_cpus(cpus); k < count; k++) assert_boosted(&cpus[k], 5, 0.3);
        assert_ok(ripple_normal_map_boost(map, 0, 0));
        assert_every_cpu_matches(NULL);
    }
    assert_int_equal(ripple_normal_map_boost(NULL, 5, 1), RIPPLE_NULL_ARGUMENT);
    assert_int_equal(ripple_normal_map_boost(map, NAN, 1), RIPPLE_BAD_NUMBER);
    assert_int_equal(ripple_normal_map_boost(map, 5, 0), RIPPLE_BAD_NUMBER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ripples_of_any_size_give_their_slopes_and_curvature),
        cmocka_unit_test(the_swell_is_added_as_a_spline_on_any_number_of_threads),
        cmocka_unit_test(what_is_too_steep_is_clipped_and_does_not_wrap),
        cmocka_unit_test(calm_water_is_exactly_level),
        cmocka_unit_test(land_is_level_and_waves_reach_the_shore_wherever_that_moves),
        cmocka_unit_test(boosted_slopes_ease_towards_their_limit_in_eight_bits),
    };
    return cmocka_run_group_tests(tests, create_map, free_water);
}
