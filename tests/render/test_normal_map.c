/* The water's texture, read back from OpenGL, against the same sums done a cell at a time. */
#include "base/array.h"
#include "base/random.h"
#include "cpus.h"
#include "platform/window.h"
#include "render/normal_map.h"
#include "unit.h"

#include <gl.h>
#include <math.h>
#include <stdlib.h>

#define ALPHA 0.3f

static Window *window;
static NormalMap map;
static Water ripples, swell;

static GLADapiproc find_gl_function(const char *name) {
    return (GLADapiproc)window_find_gl_function(name);
}

static int open_opengl(void **state) {
    (void)state;
    Error error;
    window = window_open(&(WindowDesc){.width = 1, .height = 1, .hidden = true}, &error);
    return !window || !gladLoadGL(find_gl_function);
}

static int close_opengl(void **state) {
    (void)state;
    normal_map_free(&map);
    water_free(&ripples);
    water_free(&swell);
    window_close(window);
    return 0;
}

static void make_water(Water *water, int width, int height, float strength) {
    assert_true(water_configure(water, &(WaterDesc){width, height, .damping = 0.01f, .rate = 60}));
    water_flatten(water);
    Random random = random_seeded((uint64_t)width, STREAM_RAIN);
    for (int drop = 0; strength > 0 && drop < 3 + width * height / 200; drop++) {
        float x = random_between(&random, 0, (float)width);
        water_add_crater(water, x, random_between(&random, 0, (float)height), 2, strength);
    }
    for (int tick = 0; tick < 2; tick++) water_tick(water, &(Cpu){0});
}

static double drawn_height(const Water *water, int x, int y) {
    double blend = water_blend(water, ALPHA);
    return blend * water->now[y * water->stride + x] +
           (1 - blend) * water->before[y * water->stride + x];
}

static double b_spline(double distance) {
    double outer = fmax(2 - fabs(distance), 0), inner = fmax(1 - fabs(distance), 0);
    return (outer * outer * outer - 4 * inner * inner * inner) / 6;
}

static double place_in_swell(int cell, int cells, int swell_cells) {
    return fmin(fmax((cell + 0.5) * swell_cells / cells - 0.5, 0), swell_cells - 1.001);
}

/* In the fine grid's cell widths. */
static double surface(const Water *coarse, int x, int y) {
    double height = drawn_height(&ripples, x, y);
    if (!coarse) return height;
    double u = place_in_swell(x, ripples.desc.width, coarse->desc.width);
    double v = place_in_swell(y, ripples.desc.height, coarse->desc.height);
    for (int row = (int)v - 1; row <= (int)v + 2; row++)
        for (int column = (int)u - 1; column <= (int)u + 2; column++)
            height += b_spline(u - column) * b_spline(v - row) * drawn_height(coarse, column, row) *
                      ripples.desc.width / coarse->desc.width;
    return height;
}

static uint32_t *upload(const Water *coarse, const Cpu *cpu) {
    uint32_t *texels =
        malloc((size_t)ripples.desc.width * (size_t)ripples.desc.height * sizeof *texels);
    assert_true(texels && normal_map_upload(&map, &ripples, coarse, ALPHA, cpu));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, texels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return texels;
}

/* Returns how many values were too large to store. */
static int assert_matches_reference(const uint32_t *texels, const Water *coarse) {
    int clipped = 0, width = ripples.desc.width;
    for (int i = 0; i < width * ripples.desc.height; i++) {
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

static int assert_every_cpu_matches(const Water *coarse) {
    Cpu cpus[CPUS_MAX];
    int count = list_cpus(cpus);
    uint32_t *plainest = upload(coarse, &cpus[0]);
    int clipped = assert_matches_reference(plainest, coarse);
    for (int i = 1; i < count; i++) {
        normal_map_free(&map); /* or what was left out would still be right from the time before */
        uint32_t *texels = upload(coarse, &cpus[i]);
        assert_memory_equal(texels, plainest,
                            (size_t)(ripples.desc.width * ripples.desc.height) * sizeof *texels);
        free(texels);
    }
    free(plainest);
    return clipped;
}

static void ripples_of_any_size_give_their_slopes_and_curvature(void **state) {
    (void)state;
    const int sizes[][2] = {{8, 64}, {14, 9}, {15, 15}, {16, 8}, {17, 30}, {63, 47}, {128, 72}};
    for (int i = 0; i < ARRAY_COUNT(sizes); i++) {
        make_water(&ripples, sizes[i][0], sizes[i][1], 0.5f);
        assert_every_cpu_matches(NULL);
    }
}

static void the_swell_is_added_as_a_spline_on_any_number_of_threads(void **state) {
    (void)state;
    const int sides[] = {64, 101, 650};
    for (int i = 0; i < ARRAY_COUNT(sides); i++) {
        make_water(&ripples, sides[i], sides[i], 0.4f);
        make_water(&swell, sides[i] / 4, sides[i] / 4, 0.4f);
        assert_every_cpu_matches(&swell);
    }
}

static void what_is_too_steep_is_clipped_and_does_not_wrap(void **state) {
    (void)state;
    make_water(&ripples, 40, 40, 100);
    assert_true(assert_every_cpu_matches(NULL) > 100);
}

static void calm_water_is_exactly_level(void **state) {
    (void)state;
    make_water(&ripples, 64, 64, 0);
    make_water(&swell, 16, 16, 0);
    assert_every_cpu_matches(&swell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ripples_of_any_size_give_their_slopes_and_curvature),
        cmocka_unit_test(the_swell_is_added_as_a_spline_on_any_number_of_threads),
        cmocka_unit_test(what_is_too_steep_is_clipped_and_does_not_wrap),
        cmocka_unit_test(calm_water_is_exactly_level),
    };
    return cmocka_run_group_tests(tests, open_opengl, close_opengl);
}
