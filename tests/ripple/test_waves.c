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
static double sample_ray(const Water *water, double angle, double heights[SAMPLES]) {
    double moment = 0, total = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double r = radius_of(i);
        heights[i] = water_height_at(water, (float)(MIDDLE + r * cos(angle)),
                                     (float)(MIDDLE + r * sin(angle)));
        moment += r * heights[i] * heights[i];
        total += heights[i] * heights[i];
    }
    return moment / total;
}

static Ring ring_of(WaterModel model, int steps) {
    Water water = make_water((WaterDesc){SIDE, SIDE, model, WATER_REFLECT, .damping = 0.002f});
    water_add_crater(&water, MIDDLE, MIDDLE, 2, 1);
    take_steps(&water, steps);
    static double heights[SAMPLES];
    double diagonal = sample_ray(&water, GLM_PI / 4, heights),
           radius = sample_ray(&water, 0, heights);
    water_free(&water);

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
    Ring ring = ring_of(WATER_CAPILLARY, 220);
    assert_near(ring.out_of_round, 0.0011, 0.0001);
    assert_int_equal(ring.crests, 10);
    assert_near(ring.spacing, 3.3, 0.1);
    assert_near(ring.centre, 0.011, 0.001);
}

static void an_eight_pixel_ring_is_a_little_square(void **state) {
    (void)state;
    Ring ring = ring_of(WATER_EIGHT_PIXEL, 150);
    assert_near(ring.out_of_round, 0.046, 0.001);
    assert_int_equal(ring.crests, 4);
    assert_near(ring.spacing, 0.5, 0.1);
    assert_near(ring.centre, 0.0003, 0.0001);
}

static void damping_is_a_pure_loss_of_amplitude(void **state) {
    (void)state;
    Water free_running = make_water((WaterDesc){64, 64, WATER_EIGHT_PIXEL, .edge = WATER_REFLECT});
    WaterDesc desc = free_running.desc;
    desc.damping = 0.02f;
    Water damped = make_water(desc);
    water_add_crater(&free_running, 30, 30, 2, 1);
    water_add_crater(&damped, 30, 30, 2, 1);
    take_steps(&free_running, 100);
    take_steps(&damped, 100);
    assert_near(sqrt(energy_of(&damped) / energy_of(&free_running)) / pow(0.98, 100), 1, 0.03);
    water_free(&free_running);
    water_free(&damped);
}

static void long_rain_leaves_the_level_where_it_was(void **state) {
    (void)state;
    FOR_EACH_MODEL(model) {
        Water water = make_water((WaterDesc){96, 96, model, WATER_REFLECT, .damping = 0.01f});
        Random random = random_seeded(3, STREAM_RAIN);
        double level = 0;
        for (int step = 1; step <= 4000; step++) {
            float x = random_between(&random, 14, 81);
            float y = random_between(&random, 14, 81);
            water_add_crater(&water, x, y, random_between(&random, 1, 2.2f), 1);
            take_steps(&water, 1);
            if (step % 10 == 0) level += volume_of(&water) / (96 * 96) / 400;
        }
        assert_true(energy_of(&water) > 10);
        assert_near(level, 0, 1e-3);
        water_free(&water);
    }
}

static double energy_left(WaterModel model, WaterEdge edge) {
    Water water = make_water((WaterDesc){192, 192, model, .edge = edge});
    water_add_crater(&water, 96, 96, 2, 1);
    double at_first = energy_of(&water);
    take_steps(&water, 500);
    double left = energy_of(&water) / at_first;
    water_free(&water);
    return left;
}

static void the_band_absorbs_what_a_wall_reflects(void **state) {
    (void)state;
    FOR_EACH_MODEL(model) {
        assert_between(energy_left(model, WATER_ABSORB), 0, 0.001);
        assert_between(energy_left(model, WATER_REFLECT), 0.01, 1);
    }
    /* With no viscosity nothing is lost, and running waves hold half of their energy as height.
     * Rest is half a step before the start, which adds 1 / cos²(ω/2). Here ω² is 3/4 of k², whose
     * mean in a crater is 3 / σ². */
    double omega_squared = 0.75 * 3 / (2 * 2);
    assert_near(energy_left(WATER_EIGHT_PIXEL, WATER_REFLECT), 0.5 / (1 - omega_squared / 4), 0.03);
}

static void expect_no_subnormals(const Water *water) {
    for (int y = 0; y < water->desc.height; y++)
        for (int x = 0; x < water->desc.width; x++)
            if (fpclassify(cell(water, water->now, x, y)) == FP_SUBNORMAL) fail();
}

static void water_falls_to_exact_zero_without_subnormals(void **state) {
    (void)state;
    FOR_EACH_MODEL(model) {
        Water water = make_water((WaterDesc){200, 40, model, WATER_REFLECT, .damping = 0.02f});
        uint32_t calm_hash = water_hash(&water, &(Cpu){0}, 0);
        water_add_crater(&water, 10, 20, 1, 1);
        double last_energy = 0;
        for (int step = 0; !water.calm; step++) {
            assert_between(step, 0, 600);
            last_energy = energy_of(&water);
            take_steps(&water, 1);
            expect_no_subnormals(&water);
        }
        /* Nothing that could be seen was cleared. */
        assert_between(last_energy, 1e-20, 1e-6);
        for (int y = -1; y <= 40; y++)
            for (int x = -1; x <= 200; x++)
                assert_true(!cell(&water, water.now, x, y) && !cell(&water, water.before, x, y));
        assert_int_equal(water_hash(&water, &(Cpu){0}, 0), calm_hash);
        water_free(&water);
    }
}

static void a_second_of_ticks_takes_the_rate_in_steps(void **state) {
    (void)state;
    static const int rates[] = {1, 20, 45, 60, 61, 240};
    for (int i = 0; i < ARRAY_COUNT(rates); i++) {
        Water water = make_water((WaterDesc){32, 32, .edge = WATER_REFLECT, .rate = rates[i]});
        water_add_crater(&water, 16, 16, 2, 1);
        double drawn = -1;
        for (int tick = 0; tick < 120; tick++) {
            water_tick(&water, &(Cpu){0});
            double start = water.steps + (double)water_blend(&water, 0);
            double end = water.steps + (double)water_blend(&water, 1);
            /* What is drawn never goes back, and is seamless where the rate divides the ticks. */
            assert_between(start, drawn - 1e-6, tick && 60 % rates[i] == 0 ? drawn + 1e-6 : 1e9);
            assert_between(end, start + 1e-3, water.steps + 1.0);
            drawn = end;
        }
        assert_int_equal(water.steps, 2 * rates[i]);
        water_free(&water);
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
