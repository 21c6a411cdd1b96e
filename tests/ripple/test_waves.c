/* What the water does over time: the shape of a ring, its edges, its clock, and falling calm. */
#include "base/array.h"
#include "ripple/grids.h"

enum { MIDDLE = 200, SIDE = 2 * MIDDLE + 1, SAMPLES = 3920 };

typedef struct {
    double out_of_round; /* radius along an axis against a diagonal */
    double centre;       /* height left inside the rings, against their peak */
    int crests;
    double spacing; /* innermost gap between crests over the outermost */
} Ring;

static double radius_of(int sample) {
    return 2 + 0.05 * sample;
}

/* Fills `heights` along a ray from the middle, and returns the ring's mean radius there. */
static double sample_ray(const Ripple *water, double angle, double heights[SAMPLES]) {
    double moment = 0, total = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double r = radius_of(i);
        heights[i] =
            ripple_sample(water, (float)(MIDDLE + r * cos(angle)), (float)(MIDDLE + r * sin(angle)))
                .height;
        moment += r * heights[i] * heights[i];
        total += heights[i] * heights[i];
    }
    return moment / total;
}

static Ring ring_of(RippleModel model, int steps) {
    Ripple *water = make_water((RippleDesc){SIDE, SIDE, model, RIPPLE_REFLECT, .damping = 0.002f});
    ripple_add_crater(water, MIDDLE, MIDDLE, 2, 1);
    take_steps(water, steps);
    static double heights[SAMPLES];
    double diagonal = sample_ray(water, GLM_PI / 4, heights),
           radius = sample_ray(water, 0, heights);
    ripple_destroy(water);

    double peak = 0, first_gap = 0, last_gap = 0, last_crest = 0;
    for (int i = 0; i < SAMPLES; i++) peak = fmax(peak, fabs(heights[i]));
    Ring ring = {.out_of_round = fabs(radius - diagonal) / radius};
    for (int i = 1; i < SAMPLES - 1; i++) {
        double height = heights[i], r = radius_of(i);
        if (r < 0.4 * radius) ring.centre = fmax(ring.centre, fabs(height) / peak);
        if (height <= heights[i - 1] || height < heights[i + 1] || height <= 0.1 * peak) continue;
        last_gap = r - last_crest;
        last_crest = r;
        if (++ring.crests == 2) first_gap = last_gap;
    }
    ring.spacing = first_gap / last_gap;
    return ring;
}

static void a_capillary_ring_is_a_round_train_with_a_calm_centre(void **state) {
    (void)state;
    Ring ring = ring_of(RIPPLE_CAPILLARY, 220);
    assert_near(ring.out_of_round, 0.0011, 0.0001);
    assert_int_equal(ring.crests, 10);
    assert_near(ring.spacing, 3.3, 0.1);
    assert_near(ring.centre, 0.011, 0.001);
}

static void an_eight_pixel_ring_is_a_little_square(void **state) {
    (void)state;
    Ring ring = ring_of(RIPPLE_EIGHT_PIXEL, 150);
    assert_near(ring.out_of_round, 0.046, 0.001);
    assert_int_equal(ring.crests, 4);
    assert_near(ring.spacing, 0.5, 0.1);
    assert_near(ring.centre, 0.0003, 0.0001);
}

static void damping_is_a_pure_loss_of_amplitude(void **state) {
    (void)state;
    Ripple *free_running =
        make_water((RippleDesc){64, 64, RIPPLE_EIGHT_PIXEL, .edge = RIPPLE_REFLECT});
    RippleDesc desc = ripple_desc(free_running);
    desc.damping = 0.02f;
    Ripple *damped = make_water(desc);
    ripple_add_crater(free_running, 30, 30, 2, 1);
    ripple_add_crater(damped, 30, 30, 2, 1);
    take_steps(free_running, 100);
    take_steps(damped, 100);
    assert_near(sqrt(ripple_energy(damped) / ripple_energy(free_running)) / pow(0.98, 100), 1,
                0.03);
    ripple_destroy(free_running);
    ripple_destroy(damped);
}

static void long_rain_leaves_the_level_where_it_was(void **state) {
    (void)state;
    FOR_EACH_STENCIL(model) {
        Ripple *water = make_water((RippleDesc){96, 96, model, RIPPLE_REFLECT, .damping = 0.01f});
        Random random = random_seeded(3, STREAM_RAIN);
        double level = 0;
        for (int step = 1; step <= 4000; step++) {
            float x = random_between(&random, 14, 81);
            float y = random_between(&random, 14, 81);
            ripple_add_crater(water, x, y, random_between(&random, 1, 2.2f), 1);
            take_steps(water, 1);
            if (step % 10 == 0) level += volume_of(water) / (96 * 96) / 400;
        }
        assert_true(ripple_energy(water) > 10);
        assert_near(level, 0, 1e-3);
        ripple_destroy(water);
    }
}

static double energy_left(RippleModel model, RippleEdge edge) {
    Ripple *water = make_water((RippleDesc){192, 192, model, .edge = edge});
    ripple_add_crater(water, 96, 96, 2, 1);
    double at_first = ripple_energy(water);
    take_steps(water, 500);
    double left = ripple_energy(water) / at_first;
    ripple_destroy(water);
    return left;
}

static void the_band_absorbs_what_a_wall_reflects(void **state) {
    (void)state;
    FOR_EACH_STENCIL(model) {
        assert_between(energy_left(model, RIPPLE_ABSORB), 0, 0.001);
        assert_between(energy_left(model, RIPPLE_REFLECT), 0.01, 1);
    }
    /* With no viscosity nothing is lost, and running waves hold half of their energy as height.
     * Rest is half a step before the start, which adds 1 / cos²(ω/2). Here ω² is 3/4 of k², whose
     * mean in a crater is 3 / σ². */
    double omega_squared = 0.75 * 3 / (2 * 2);
    assert_near(energy_left(RIPPLE_EIGHT_PIXEL, RIPPLE_REFLECT), 0.5 / (1 - omega_squared / 4),
                0.03);
}

static void expect_no_subnormals(const Ripple *water) {
    for (int y = 0; y < ripple_desc(water).length; y++)
        for (int x = 0; x < ripple_desc(water).width; x++)
            if (fpclassify(cell_now(water, x, y)) == FP_SUBNORMAL) fail();
}

static void water_falls_to_exact_zero_without_subnormals(void **state) {
    (void)state;
    FOR_EACH_STENCIL(model) {
        Ripple *water = make_water((RippleDesc){200, 40, model, RIPPLE_REFLECT, .damping = 0.02f});
        uint32_t calm_hash = hash_of(water);
        ripple_add_crater(water, 10, 20, 1, 1);
        double last_energy = 0;
        for (int step = 0; !ripple_grid(water).is_calm; step++) {
            assert_between(step, 0, 600);
            last_energy = ripple_energy(water);
            take_steps(water, 1);
            expect_no_subnormals(water);
        }
        /* Nothing that could be seen was cleared. */
        assert_between(last_energy, 1e-20, 1e-6);
        for (int y = -1; y <= 40; y++)
            for (int x = -1; x <= 200; x++)
                assert_true(!cell_now(water, x, y) && !cell_before(water, x, y));
        assert_int_equal(hash_of(water), calm_hash);
        ripple_destroy(water);
    }
}

static void a_second_of_ticks_takes_the_rate_in_steps(void **state) {
    (void)state;
    static const int rates[] = {1, 20, 45, 60, 61, 240};
    for (int i = 0; i < ARRAY_COUNT(rates); i++) {
        Ripple *water =
            make_water((RippleDesc){32, 32, .edge = RIPPLE_REFLECT, .rate = (float)rates[i]});
        ripple_add_crater(water, 16, 16, 2, 1);
        double drawn = -1;
        for (int tick = 0; tick < 120; tick++) {
            ripple_advance(water, 1.0 / 60);
            double start = ripple_grid(water).steps + (double)ripple_blend(water, 0);
            double end = ripple_grid(water).steps + (double)ripple_blend(water, 1.0f / 60);
            /* What is drawn never goes back, and is seamless where the rate divides the ticks. */
            assert_between(start, drawn - 1e-6, tick && 60 % rates[i] == 0 ? drawn + 1e-6 : 1e9);
            assert_between(end, start + 1e-3, ripple_grid(water).steps + 1.0);
            drawn = end;
        }
        assert_int_equal(ripple_grid(water).steps, 2 * rates[i]);
        ripple_destroy(water);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capillary_ring_is_a_round_train_with_a_calm_centre),
        cmocka_unit_test(an_eight_pixel_ring_is_a_little_square),
        cmocka_unit_test(damping_is_a_pure_loss_of_amplitude),
        cmocka_unit_test(long_rain_leaves_the_level_where_it_was),
        cmocka_unit_test(the_band_absorbs_what_a_wall_reflects),
        cmocka_unit_test(water_falls_to_exact_zero_without_subnormals),
        cmocka_unit_test(a_second_of_ticks_takes_the_rate_in_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
