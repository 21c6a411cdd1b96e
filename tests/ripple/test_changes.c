/* Changing the grid or the model while waves are running. */
#include "ripple/grids.h"

#include <stdlib.h>

static Water water_with_a_ring(int width, int height) {
    Water water = make_water((WaterDesc){width, height, .damping = 0.01f});
    water_add_crater(&water, (float)(width - 1) / 2, (float)(height - 1) / 2, 4, 1);
    take_steps(&water, 30);
    return water;
}

static void resize(Water *water, int width, int height) {
    WaterDesc desc = water->desc;
    desc.width = width;
    desc.height = height;
    assert_true(water_configure(water, &desc));
}

/* How far the waves are from the middle along one axis, as a root mean square. */
static double spread(const Water *water, bool down) {
    double sum = 0;
    for (int y = 0; y < water->desc.height; y++) {
        for (int x = 0; x < water->desc.width; x++) {
            double away =
                down ? y - (water->desc.height - 1) / 2.0 : x - (water->desc.width - 1) / 2.0;
            sum += pow(away * cell(water, water->now, x, y), 2);
        }
    }
    return sqrt(sum / energy_of(water));
}

static void a_live_resize_leaves_the_waves_running_as_they_were(void **state) {
    (void)state;
    Water dragged = water_with_a_ring(160, 140), left_alone = water_with_a_ring(160, 140);
    for (int step = 1; step <= 40; step++) {
        resize(&dragged, 160, 160 - abs(20 - step));
        take_steps(&dragged, 1);
        take_steps(&left_alone, 1);
    }
    for (int y = 0; y < 140; y++)
        for (int x = 0; x < 160; x++)
            assert_near(cell(&dragged, dragged.now, x, y), cell(&left_alone, left_alone.now, x, y),
                        1e-6);
    water_free(&dragged);
    water_free(&left_alone);
}

static void another_grid_keeps_a_ring_round_and_in_proportion(void **state) {
    (void)state;
    static const int sizes[][2] = {{320, 200}, {100, 100}, {150, 400}};
    for (int i = 0; i < 3; i++) {
        Water water = water_with_a_ring(160, 90);
        double scale = fmax(sizes[i][0], sizes[i][1]) / 160;
        double radius = spread(&water, false), energy = energy_of(&water);
        resize(&water, sizes[i][0], sizes[i][1]);
        assert_near(spread(&water, false) / radius / scale, 1, 0.02);
        assert_near(spread(&water, true) / spread(&water, false), 1, 0.01);
        /* Bilinear sampling and the smoothing blur it, with this variance in the old cells. That
         * widens a crater of sigma 4, whose energy goes as sigma to the power -6. */
        double blur = 1.0 / 6 + 0.5 / (scale * scale);
        assert_near(energy_of(&water) / energy / (scale * scale), pow(1 + blur / 16, -3), 0.02);
        water_free(&water);
    }
}

static void new_land_is_dry_at_once(void **state) {
    (void)state;
    Water water = make_water((WaterDesc){100, 100, .edge = WATER_REFLECT});
    water_add_blob(&water, 50, 50, 200, 1);
    WaterDesc desc = water.desc;
    desc.is_wet = is_pond;
    assert_true(water_configure(&water, &desc));
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 100; x++) {
            bool wet = is_pond(NULL, ((float)x + 0.5f) / 100, ((float)y + 0.5f) / 100);
            assert_near(cell(&water, water.now, x, y), wet, 0);
            assert_near(cell(&water, water.before, x, y), wet, 0);
        }
    }
    water_free(&water);
}

static bool is_left_of(const void *shape, float u, float v) {
    (void)v;
    return u < *(const float *)shape;
}

static void the_mask_follows_its_shape_and_version(void **state) {
    (void)state;
    float shore = 0.8f, other_shore = 0.3f;
    WaterDesc desc = {100, 10, .edge = WATER_REFLECT, .is_wet = is_left_of, .shape = &shore};
    Water water = make_water(desc);
    water_add_blob(&water, 50, 5, 200, 1);
    shore = 0.5f;
    assert_true(water_configure(&water, &desc));
    assert_near(volume_of(&water), 800, 0);
    desc.shape_version++;
    assert_true(water_configure(&water, &desc));
    assert_near(volume_of(&water), 500, 0);
    desc.shape = &other_shore;
    assert_true(water_configure(&water, &desc));
    assert_near(volume_of(&water), 300, 0);
    water_free(&water);
}

static double mean_square(const Water *water) {
    return energy_of(water) / (water->desc.width * water->desc.height);
}

/* With no damping, and at every rhythm, since it is the rhythm that pumps a swing. */
static void switching_models_never_pumps_the_waves_up(void **state) {
    (void)state;
    for (int rhythm = 1; rhythm <= 40; rhythm++) {
        Water water = make_water((WaterDesc){48, 48, .edge = WATER_REFLECT});
        Random random = random_seeded(rhythm, STREAM_RAIN);
        rain_on(&water, &random, 30);
        double at_first = energy_of(&water);
        for (int change = 0; change < 60; change++) {
            take_steps(&water, rhythm);
            WaterDesc desc = water.desc;
            desc.model = change % 2 ? WATER_CAPILLARY : WATER_EIGHT_PIXEL;
            assert_true(water_configure(&water, &desc));
            assert_between(energy_of(&water), change ? 0 : 0.1 * at_first, 1.1 * at_first);
        }
        water_free(&water);
    }
}

static void no_run_of_changes_explodes(void **state) {
    (void)state;
    Random random = random_seeded(5, STREAM_RAIN);
    Water water = make_water((WaterDesc){64, 64, .edge = WATER_REFLECT});
    for (int change = 0; change < 1500; change++) {
        WaterDesc desc = water.desc;
        switch (random_below(&random, 6)) {
        case 0: desc.model = random_below(&random, 2); break;
        case 1: desc.edge = random_below(&random, 2); break;
        case 2: desc.width = 1 + random_below(&random, 90); break;
        case 3: desc.height = 1 + random_below(&random, 90); break;
        case 4: desc.is_wet = desc.is_wet ? NULL : is_pond; break;
        default: desc.damping = random_below(&random, 10) ? 0 : 1; break;
        }
        assert_true(water_configure(&water, &desc));
        if (change % 50 == 0) rain_on(&water, &random, 10);
        take_steps(&water, random_below(&random, 12));
        assert_between(mean_square(&water), 0, 25);
    }
    water_free(&water);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_live_resize_leaves_the_waves_running_as_they_were),
        cmocka_unit_test(another_grid_keeps_a_ring_round_and_in_proportion),
        cmocka_unit_test(new_land_is_dry_at_once),
        cmocka_unit_test(the_mask_follows_its_shape_and_version),
        cmocka_unit_test(switching_models_never_pumps_the_waves_up),
        cmocka_unit_test(no_run_of_changes_explodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
