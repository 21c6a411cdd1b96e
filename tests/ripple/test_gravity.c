/* Gravity waves against the theory of them, on the game's own grid: 384 cells across 16 m. */
#include "base/array.h"
#include "ripple/grids.h"

#include <stdlib.h>

enum { SIDE = 384 };
#define G 9.81
#define CELL (16.0 / SIDE)
#define FOR_EACH_CELL                                                                              \
    for (int j = 0; j < SIDE; j++)                                                                 \
        for (int i = 0; i < SIDE; i++)

static float field[SIDE][SIDE];

static double centre_of(int cell) {
    return (cell + 0.5) * CELL - 8;
}

static RippleDesc tank(float depth) {
    return (RippleDesc){
        SIDE,           SIDE,           RIPPLE_GRAVITY, RIPPLE_REFLECT, .cell_size = (float)CELL,
        .origin_x = -8, .origin_z = -8, .depth = depth};
}

static double frequency(double k, double depth) {
    return sqrt(G * k * tanh(k * depth));
}

/* The share of the water that has the shape in `field`. */
static double amplitude(const Ripple *water) {
    RippleGrid grid = ripple_grid(water);
    double along = 0, whole = 0;
    FOR_EACH_CELL {
        along += grid.now[j * grid.stride + i] * field[j][i];
        whole += field[j][i] * field[j][i];
    }
    return along / whole;
}

/* A standing wave's amplitudes in three steps running are related by a + c = 2 b cos(w dt). */
static double measured_frequency(Ripple *water, double k_x, double k_z) {
    double waves[2][SIDE];
    for (int i = 0; i < SIDE; i++) {
        waves[0][i] = cos(k_x * (centre_of(i) + 8));
        waves[1][i] = cos(k_z * (centre_of(i) + 8));
    }
    FOR_EACH_CELL field[j][i] = (float)(waves[0][i] * waves[1][j]);
    assert_ok(ripple_set_heights(water, field[0], SIDE));
    take_steps(water, 1);
    double second = amplitude(water);
    take_steps(water, 1);
    return acos((1 + amplitude(water)) / (2 * second)) * ripple_desc(water).rate;
}

static void waves_from_seven_cells_to_eight_metres_have_their_true_speed(void **state) {
    (void)state;
    static const float depths[] = {0.1f, 0.2f, 0.4f, 0.7f, 1, 4};
    static const int halves_in_tank[] = {4, 6, 10, 16, 28, 48, 77, 109};
    double worst = 0;
    for (int d = 0; d < ARRAY_COUNT(depths); d++) {
        Ripple *water = make_water(tank(depths[d]));
        for (int n = 0; n < 2 * ARRAY_COUNT(halves_in_tank); n++) {
            int halves = halves_in_tank[n / 2], slant = n % 2;
            double k_x = GLM_PI / 16 * (slant ? ceil(halves / sqrt(2) - 0.2) : halves);
            double ratio = measured_frequency(water, k_x, slant * k_x) /
                           frequency(k_x * hypot(1, slant), depths[d]);
            assert_near(ratio, 1, 0.03);
            worst = fmax(worst, fabs(ratio - 1));
        }
        ripple_destroy(water);
    }
    print_message("speed: within %.1f%%\n", 100 * worst);
}

static void the_speed_is_the_same_at_any_rate_and_on_any_grid(void **state) {
    (void)state;
    const double k = GLM_PI, period = 2 * GLM_PI / frequency(k, 1);
    for (int run = 0; run < 4; run++) {
        int side = (int[]){256, 1024, 500, 131}[run];
        float rate = (float[]){7, 60, 500, 24}[run], cell = 16 / (float)side;
        Ripple *water = make_water((RippleDesc){side, side / 4, RIPPLE_GRAVITY, RIPPLE_REFLECT,
                                                .rate = rate, .cell_size = cell});
        static float row[1024 * 256];
        for (int i = 0; i < side * (side / 4); i++)
            row[i] = (float)cos(k * (i % side + 0.5) * cell);
        assert_ok(ripple_set_heights(water, row, side));
        Random random = random_seeded(1, STREAM_RAIN);
        while (ripple_grid(water).steps < 0.7 * period * rate)
            assert_ok(ripple_advance(water, random_between(&random, 0, 0.7f / rate)));
        double phase = 2 * GLM_PI * ripple_grid(water).steps / rate / period;
        assert_near(ripple_sample(water, 8, 2).height, cos(phase), 0.03 * phase);
        ripple_destroy(water);
    }
}

#ifdef _WIN32
double _j0(double x); /* MinGW hides it in strict C */
#define j0 _j0
#endif

/* The exact linear solution for a crater, by its Hankel transform. */
static double exact_ring(double r, double sigma, double seconds) {
    const double step = 0.01;
    double sum = 0;
    for (int n = 0; n < 3000; n++) {
        double k = (n + 0.5) * step, q = k * k * sigma * sigma / 2;
        sum -= sigma * sigma * q * exp(-q) * cos(frequency(k, 1) * seconds) * j0(k * r) * k * step;
    }
    return sum;
}

static void a_splash_is_a_train_with_a_calm_centre(void **state) {
    (void)state;
    Ripple *water = make_water(tank(1));
    ripple_add_crater(water, 0.3f, 0.1f, 0.2f, 1);
    take_steps(water, 420);
    double moment = 0, total = 0, highest = 0, centre = 0;
    FOR_EACH_CELL {
        double r = hypot(centre_of(i) - 0.3, centre_of(j) - 0.1), h = cell_now(water, i, j);
        moment += r * h * h;
        total += h * h;
        highest = fmax(highest, fabs(h));
        if (r < 1) centre = fmax(centre, fabs(h));
    }
    double exact_moment = 0, exact_total = 0;
    for (int n = 0; n < 300; n++) {
        double r = (n + 0.5) * 0.03, h = exact_ring(r, 0.2, 7);
        exact_moment += r * r * h * h;
        exact_total += r * h * h;
    }
    double ratio = moment / total / (exact_moment / exact_total);
    print_message("splash: radius x%.3f, %.1f%% at the centre\n", ratio, 100 * centre / highest);
    assert_near(ratio, 1, 0.02);
    assert_between(centre / highest, 0, 0.05);

    /* The long waves are in front. */
    double gaps[2] = {0}, last = 0;
    for (int n = 270; n < 600; n++) {
        float r = 0.01f * (float)n;
        if (ripple_sample(water, 0.3f + r, 0.1f).height > 0 ||
            ripple_sample(water, 0.31f + r, 0.1f).height <= 0)
            continue;
        if (last > 0) gaps[gaps[0] > 0] = r - last;
        last = r;
    }
    assert_between(gaps[1] / gaps[0], 1.8, 2.1);
    ripple_destroy(water);
}

static void a_towed_hull_trails_a_kelvin_wake(void **state) {
    (void)state;
    RippleDesc desc = tank(1);
    desc.damping = 0.001f;
    desc.viscosity = 1;
    Ripple *water = make_water(desc);
    /* Its footprint is a bump with a sigma of 0.12 m. */
    RippleHull hull = {&(RippleVoxel){.size = {0.245f, 0.245f, 0.245f}}, 1, .mass = 0.007f,
                       .velocity = {.x = 1.1f}};
    for (int tick = 0; tick < 655; tick++) {
        RippleLoad load;
        hull.position =
            (RippleVec3){-6 + 1.1f * (float)tick / 60, 0.12f * fmaxf(1 - (float)tick / 60, 0), 0};
        assert_ok(ripple_float(water, &hull, 1.0f / 60, &load));
        take_steps(water, 1);
    }
    double power[45] = {0}, count[45] = {0};
    FOR_EACH_CELL {
        double behind = 6 - centre_of(i), aside = fabs(centre_of(j)), r = hypot(behind, aside);
        long degrees = lround(atan2(aside, behind) * 180 / GLM_PI);
        if (r < 3 || r > 6 || degrees >= 45) continue;
        power[degrees] += pow(cell_now(water, i, j), 2);
        count[degrees]++;
    }
    int strongest = 0;
    for (int a = 0; a < 45; a++)
        if (power[a] / count[a] > power[strongest] / count[strongest]) strongest = a;
    print_message("wake: strongest at %d degrees\n", strongest);
    assert_in_range(strongest, 15, 21);
    assert_between(power[30] / count[30], 0, 0.01 * power[strongest] / count[strongest]);
    ripple_destroy(water);
}

static float bowl_with_island(const void *bed, float x, float z) {
    (void)bed;
    return fminf(1 - (x * x + z * z) / (7.5f * 7.5f), 0.7f * (hypotf(x, z + 3) - 1));
}

/* Over whole swings, the heights hold half of the energy. */
static double mean_energy(Ripple *water, int steps) {
    double sum = 0;
    for (int step = 0; step < steps; step++) {
        take_steps(water, 1);
        sum += ripple_energy(water) / steps;
    }
    return sum;
}

static void an_undamped_minute_keeps_its_energy_and_its_level(void **state) {
    (void)state;
    RippleDesc desc = tank(0);
    desc.depth_at = bowl_with_island;
    Ripple *water = make_water(desc);
    ripple_add_crater(water, 1.5f, 1.5f, 0.2f, 0.2f);
    double at_first = ripple_energy(water), volume = volume_of(water);
    take_steps(water, 3600);
    double kept = 2 * mean_energy(water, 240) / at_first;
    double level = (volume_of(water) - volume) / (SIDE * SIDE);
    print_message("a minute: energy x%.3f, level %.1e m off\n", kept, level);
    assert_near(kept, 1, 0.03);
    assert_near(level, 0, 1e-8);
    ripple_destroy(water);
}

/* A channel along X, 1 m deep, that ends at x = 12 in a wall or in a beach of this slope. */
static float channel(const void *slope, float x, float z) {
    (void)z;
    return fminf((12 - x) * *(const float *)slope, 1);
}

static Ripple *channel_with_waves(const float *slope) {
    Ripple *water =
        make_water((RippleDesc){SIDE, 96, RIPPLE_GRAVITY, RIPPLE_REFLECT, .cell_size = (float)CELL,
                                .depth_at = channel, .bed = slope, .beach_depth = 0.11f});
    FOR_EACH_CELL {
        double x = (i + 0.5) * CELL;
        field[j][i] = (float)(exp(-x * x / 4) * cos(2 * GLM_PI * x / 1.5));
    }
    assert_ok(ripple_set_heights(water, field[0], SIDE));
    return water;
}

static void a_wall_reflects_what_dies_on_a_beach(void **state) {
    (void)state;
    static const float slopes[] = {1000, 0.3f};
    for (int run = 0; run < 2; run++) {
        Ripple *water = channel_with_waves(&slopes[run]);
        double at_first = ripple_energy(water);
        take_steps(water, 24 * 60);
        double left = 2 * mean_energy(water, 120) / at_first;
        print_message("%s: %.3f of the energy returns\n", run ? "beach" : "wall", left);
        assert_between(left, run ? 0 : 0.97, run ? 0.1 : 1.03);
        ripple_destroy(water);
    }
}

static void waves_shorten_as_the_bed_rises(void **state) {
    (void)state;
    const float slope = 0.12f;
    const double w = frequency(2 * GLM_PI / 3, 1);
    Ripple *water =
        make_water((RippleDesc){SIDE, 96, RIPPLE_GRAVITY, RIPPLE_REFLECT, .cell_size = (float)CELL,
                                .depth_at = channel, .bed = &slope, .beach_depth = 0.11f});
    /* A paddle at one end, and the phase of what it makes at places up the slope. */
    enum { PLACES = 14 };
    double sines[PLACES] = {0}, cosines[PLACES] = {0}, turned = 0, expected = 0;
    for (int step = 0; step < 30 * 60; step++) {
        ripple_add_blob(water, -1000, 2, 1000.3f, (float)(0.001 * sin(w * step / 60)));
        take_steps(water, 1);
        for (int i = 0; i < PLACES && step > 15 * 60; i++) {
            float height = ripple_sample(water, 4.5f + 0.5f * (float)i, 2).height;
            sines[i] += sin(w * step / 60) * height;
            cosines[i] += cos(w * step / 60) * height;
        }
    }
    for (int i = 1; i < PLACES; i++) {
        double depth = channel(&slope, 4.25f + 0.5f * (float)i, 0), k = 2;
        for (int pass = 0; pass < 50; pass++) k *= w / frequency(k, depth);
        expected += 0.5 * k;
        turned += remainder(atan2(sines[i], cosines[i]) - atan2(sines[i - 1], cosines[i - 1]),
                            2 * GLM_PI);
    }
    /* Over a level bed it would be 0.8 of that. */
    assert_near(turned / expected, 1, 0.06);
    ripple_destroy(water);
}

/* A wall along x = 0, with a gap of this width in its middle. */
static float wall_with_gap(const void *gap, float x, float z) {
    return fabsf(x) > 0.15f || fabsf(z) < *(const float *)gap / 2;
}

static void waves_pass_a_gap_and_bend_behind_it_but_never_cross_a_wall(void **state) {
    (void)state;
    static const float gaps[] = {0, 0.5f};
    double beside[2] = {0}, ahead[2] = {0};
    for (int run = 0; run < 2; run++) {
        RippleDesc desc = tank(0);
        desc.depth_at = wall_with_gap;
        desc.bed = &gaps[run];
        Ripple *water = make_water(desc);
        ripple_add_crater(water, -2.5f, 0, 0.3f, 1);
        for (int step = 0; step < 9 * 60; step++) {
            take_steps(water, 1);
            ahead[run] += pow(ripple_sample(water, 2, 0).height, 2);
            beside[run] += pow(ripple_sample(water, 1, 1.732f).height, 2);
        }
        ripple_destroy(water);
    }
    /* A gap that is narrower than the waves are long sends them almost equally every way. */
    assert_between(beside[1] / ahead[1], 0.4, 1.1);
    assert_between(ahead[0] / ahead[1], 0, 1e-3);
}

static float jagged_bed(const void *seed, float x, float z) {
    float scale = *(const float *)seed;
    return 30 * scale * (noise(x / scale, z / scale) + 0.25f);
}

static void no_bed_grid_or_rate_is_unstable(void **state) {
    (void)state;
    Random random = random_seeded(7, STREAM_RAIN);
    for (int run = 0; run < 60; run++) {
        RippleDesc desc = {.model = RIPPLE_GRAVITY, .edge = run % 2, .depth_at = jagged_bed};
        desc.width = 1 + random_below(&random, 100);
        desc.length = 1 + random_below(&random, 100);
        desc.gravity = random_between(&random, 1, 1000);
        desc.rate = random_between(&random, 10, 100);
        desc.viscosity = (float)random_below(&random, 2);
        float scale = random_between(&random, 0.7f, 30);
        desc.bed = &scale;
        Ripple *water = make_water(desc);
        rain_on(water, &random, 50);
        double at_first = ripple_energy(water);
        take_steps(water, 300);
        assert_between(ripple_energy(water), 0, 1.6 * at_first);
        ripple_destroy(water);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_from_seven_cells_to_eight_metres_have_their_true_speed),
        cmocka_unit_test(the_speed_is_the_same_at_any_rate_and_on_any_grid),
        cmocka_unit_test(a_splash_is_a_train_with_a_calm_centre),
        cmocka_unit_test(a_towed_hull_trails_a_kelvin_wake),
        cmocka_unit_test(an_undamped_minute_keeps_its_energy_and_its_level),
        cmocka_unit_test(a_wall_reflects_what_dies_on_a_beach),
        cmocka_unit_test(waves_shorten_as_the_bed_rises),
        cmocka_unit_test(waves_pass_a_gap_and_bend_behind_it_but_never_cross_a_wall),
        cmocka_unit_test(no_bed_grid_or_rate_is_unstable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
