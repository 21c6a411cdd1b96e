/* Changing the grid or the model while waves are running. */
#include "ripple/grids.h"

#include <stdlib.h>

static Ripple *water_with_a_ring(int width, int height) {
    Ripple *water = make_water((RippleDesc){width, height, .damping = 0.01f});
    ripple_add_crater(water, (float)(width - 1) / 2, (float)(height - 1) / 2, 4, 1);
    take_steps(water, 30);
    return water;
}

static void resize(Ripple *water, int width, int height) {
    RippleDesc desc = ripple_desc(water);
    desc.width = width;
    desc.length = height;
    assert_ok(ripple_configure(water, &desc));
}

/* How far the waves are from the middle along one axis, as a root mean square. */
static double spread(const Ripple *water, bool down) {
    double sum = 0;
    for (int y = 0; y < ripple_desc(water).length; y++) {
        for (int x = 0; x < ripple_desc(water).width; x++) {
            double away = down ? y - (ripple_desc(water).length - 1) / 2.0
                               : x - (ripple_desc(water).width - 1) / 2.0;
            sum += pow(away * cell_now(water, x, y), 2);
        }
    }
    return sqrt(sum / ripple_energy(water));
}

static void a_live_resize_leaves_the_waves_running_as_they_were(void **state) {
    (void)state;
    Ripple *dragged = water_with_a_ring(160, 140), *left_alone = water_with_a_ring(160, 140);
    for (int step = 1; step <= 40; step++) {
        resize(dragged, 160, 160 - abs(20 - step));
        take_steps(dragged, 1);
        take_steps(left_alone, 1);
    }
    for (int y = 0; y < 140; y++)
        for (int x = 0; x < 160; x++)
            assert_near(cell_now(dragged, x, y), cell_now(left_alone, x, y), 1e-6);
    ripple_destroy(dragged);
    ripple_destroy(left_alone);
}

static void another_grid_keeps_a_ring_round_and_in_proportion(void **state) {
    (void)state;
    static const int sizes[][2] = {{320, 200}, {100, 100}, {150, 400}};
    for (int i = 0; i < 3; i++) {
        Ripple *water = water_with_a_ring(160, 90);
        double scale = fmax(sizes[i][0], sizes[i][1]) / 160;
        double radius = spread(water, false), energy = ripple_energy(water);
        resize(water, sizes[i][0], sizes[i][1]);
        assert_near(spread(water, false) / radius / scale, 1, 0.02);
        assert_near(spread(water, true) / spread(water, false), 1, 0.01);
        /* Bilinear sampling and the smoothing blur it, with this variance in the old cells. That
         * widens a crater of sigma 4, whose energy goes as sigma to the power -6. */
        double blur = 1.0 / 6 + 0.5 / (scale * scale);
        assert_near(ripple_energy(water) / energy / (scale * scale), pow(1 + blur / 16, -3), 0.02);
        ripple_destroy(water);
    }
}

static void new_land_is_dry_at_once(void **state) {
    (void)state;
    Ripple *water = make_water((RippleDesc){100, 100, .edge = RIPPLE_REFLECT});
    ripple_add_blob(water, 50, 50, 200, 1);
    RippleDesc desc = ripple_desc(water);
    desc.depth_at = small_pond;
    assert_ok(ripple_configure(water, &desc));
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 100; x++) {
            bool wet = is_wet(&desc, x, y);
            assert_near(cell_now(water, x, y), wet, 0);
            assert_near(cell_before(water, x, y), wet, 0);
        }
    }
    ripple_destroy(water);
}

static float shore_at(const void *bed, float x, float z) {
    (void)z;
    return 100 * *(const float *)bed - 0.5f - x;
}

static void the_mask_follows_its_bed_and_version(void **state) {
    (void)state;
    float shore = 0.8f, other_shore = 0.3f;
    RippleDesc desc = {100, 10, .edge = RIPPLE_REFLECT, .depth_at = shore_at, .bed = &shore};
    Ripple *water = make_water(desc);
    ripple_add_blob(water, 50, 5, 200, 1);
    shore = 0.5f;
    desc = ripple_desc(water);
    assert_ok(ripple_configure(water, &desc));
    assert_near(volume_of(water), 800, 0);
    desc.bed_version++;
    assert_ok(ripple_configure(water, &desc));
    assert_near(volume_of(water), 500, 0);
    desc.bed = &other_shore;
    assert_ok(ripple_configure(water, &desc));
    assert_near(volume_of(water), 300, 0);
    ripple_destroy(water);
}

static double mean_square(const Ripple *water) {
    return ripple_energy(water) / (ripple_desc(water).width * ripple_desc(water).length);
}

/* With no damping, and at every rhythm, since it is the rhythm that pumps a swing. */
static void switching_models_never_pumps_the_waves_up(void **state) {
    (void)state;
    for (int rhythm = 1; rhythm <= 40; rhythm++) {
        Ripple *water = make_water((RippleDesc){48, 48, .edge = RIPPLE_REFLECT});
        Random random = random_seeded(rhythm, STREAM_RAIN);
        rain_on(water, &random, 30);
        double at_first = ripple_energy(water);
        for (int change = 0; change < 60; change++) {
            take_steps(water, rhythm);
            RippleDesc desc = ripple_desc(water);
            desc.model = change % 2 ? RIPPLE_CAPILLARY : RIPPLE_EIGHT_PIXEL;
            assert_ok(ripple_configure(water, &desc));
            assert_between(ripple_energy(water), change ? 0 : 0.1 * at_first, 1.1 * at_first);
        }
        ripple_destroy(water);
    }
}

static void no_run_of_changes_explodes(void **state) {
    (void)state;
    Random random = random_seeded(5, STREAM_RAIN);
    Ripple *water = make_water((RippleDesc){64, 64, .edge = RIPPLE_REFLECT});
    for (int change = 0; change < 1500; change++) {
        RippleDesc desc = ripple_desc(water);
        switch (random_below(&random, 6)) {
        case 0: desc.model = random_below(&random, 3); break;
        case 1: desc.edge = random_below(&random, 2); break;
        case 2: desc.width = 1 + random_below(&random, 90); break;
        case 3: desc.length = 1 + random_below(&random, 90); break;
        case 4: desc.depth_at = desc.depth_at ? NULL : small_pond; break;
        default: desc.damping = random_below(&random, 10) ? 0 : 1; break;
        }
        assert_ok(ripple_configure(water, &desc));
        if (change % 50 == 0) rain_on(water, &random, 10);
        take_steps(water, random_below(&random, 12));
        assert_between(mean_square(water), 0, 25);
    }
    ripple_destroy(water);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_live_resize_leaves_the_waves_running_as_they_were),
        cmocka_unit_test(another_grid_keeps_a_ring_round_and_in_proportion),
        cmocka_unit_test(new_land_is_dry_at_once),
        cmocka_unit_test(the_mask_follows_its_bed_and_version),
        cmocka_unit_test(switching_models_never_pumps_the_waves_up),
        cmocka_unit_test(no_run_of_changes_explodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
