/* The gravity step again, as plain loops in double precision, which the kernels must match. */
#include "ripple/grids.h"

#include <string.h>

enum { WIDTH = 150, LENGTH = 70, LAYERS = 6 };
#define CELL 0.5
#define SECONDS (1.0 / 20)
#define G 9.81
#define DAMPING 0.004
#define BEACH_DEPTH 2.0

typedef double Field[LENGTH][WIDTH];

#define FOR_EACH_CELL(level)                                                                       \
    for (int z = 0; z < LENGTH >> (level); z++)                                                    \
        for (int x = 0; x < WIDTH >> (level); x++)

static struct { Field wet, gain, depth, conductance, potential, inflow; } layers[LAYERS];
static Field now, before;

static float bed(const void *unused, float x, float z) {
    return small_pond(unused, x / (float)CELL, z / (float)CELL);
}

static double cell(Field field, int level, int x, int z) {
    return x >= 0 && z >= 0 && x < WIDTH >> level && z < LENGTH >> level ? field[z][x] : 0;
}

/* The weight that a fine cell has in a coarse one, along one axis. */
static double tap(int fine, int coarse) {
    static const double binomial[] = {1, 9, 36, 84, 126, 126, 84, 36, 9, 1};
    int index = fine - 2 * coarse + 4;
    return index >= 0 && index < 10 ? binomial[index] / 512 : 0;
}

static double filtered(Field above, int level, int x, int z) {
    double sum = 0;
    for (int j = 2 * z - 4; j < 2 * z + 6; j++)
        for (int i = 2 * x - 4; i < 2 * x + 6; i++)
            sum += tap(i, x) * tap(j, z) * cell(above, level - 1, i, j);
    return sum;
}

static double spread(Field below, int level, int x, int z) {
    double sum = 0;
    for (int j = z / 2 - 2; j <= z / 2 + 2; j++)
        for (int i = x / 2 - 2; i <= x / 2 + 2; i++)
            sum += 4 * tap(x, i) * tap(z, j) * cell(below, level + 1, i, j);
    return sum;
}

static void build_layers(void) {
    FOR_EACH_CELL(0) {
        double depth = fmax(bed(NULL, (float)((x + 0.5) * CELL), (float)((z + 0.5) * CELL)), 0);
        layers[0].depth[z][x] = depth;
        layers[0].wet[z][x] = depth > 0;
        layers[0].gain[z][x] =
            (depth > 0) / (1 + 22 * SECONDS * pow(fmax(1 - depth / BEACH_DEPTH, 0), 2));
    }
    for (int level = 1; level < LAYERS; level++) FOR_EACH_CELL(level) {
            bool is_wet = true;
            for (int i = 0; i < 4; i++)
                is_wet &= layers[level - 1].wet[2 * z + i / 2][2 * x + i % 2] > 0;
            if (!is_wet) continue;
            double gain = 1 / filtered(layers[level - 1].wet, level, x, z);
            layers[level].wet[z][x] = 1;
            layers[level].gain[z][x] = gain;
            layers[level].depth[z][x] = gain * filtered(layers[level - 1].depth, level, x, z);
        }
    static const double thicknesses[LAYERS] = {0.98, 1.74, 2.82, 6.12, 10.18, 30};
    double top = 0;
    for (int level = 0; level < LAYERS; level++) {
        double thickness = thicknesses[level] * CELL;
        FOR_EACH_CELL(level) {
            double filled = fmin(fmax(layers[level].depth[z][x] - top, 0), thickness);
            layers[level].conductance[z][x] = filled / pow(CELL * (1 << level), 2);
        }
        top += thickness;
    }
}

static double inflow_at(int level, int x, int z) {
    double sum = level + 1 < LAYERS ? spread(layers[level + 1].inflow, level, x, z) : 0;
    for (int j = z - 1; j <= z + 1; j++)
        for (int i = x - 1; i <= x + 1; i++)
            sum += (i == x || j == z ? 0.6 : 0.2) *
                   fmin(layers[level].conductance[z][x],
                        cell(layers[level].conductance, level, i, j)) *
                   (layers[level].potential[z][x] - cell(layers[level].potential, level, i, j));
    return sum;
}

static double rise(int x, int z) {
    return cell(now, 0, x, z) - cell(before, 0, x, z);
}

static void step_plainly(void) {
    FOR_EACH_CELL(0) {
        double shear =
            4 * rise(x, z) - rise(x - 1, z) - rise(x + 1, z) - rise(x, z - 1) - rise(x, z + 1);
        double kept = pow(1 - DAMPING, 2) * layers[0].potential[z][x];
        layers[0].potential[z][x] =
            layers[0].wet[z][x] * (kept - SECONDS * G * (now[z][x] + 0.05 * shear));
    }
    for (int level = 1; level < LAYERS; level++) FOR_EACH_CELL(level) {
            layers[level].potential[z][x] =
                layers[level].gain[z][x] * filtered(layers[level - 1].potential, level, x, z);
        }
    for (int level = LAYERS - 1; level > 0; level--) FOR_EACH_CELL(level) {
            layers[level].inflow[z][x] = layers[level].gain[z][x] * inflow_at(level, x, z);
        }
    memcpy(before, now, sizeof now);
    FOR_EACH_CELL(0) now[z][x] = layers[0].gain[z][x] * (now[z][x] + SECONDS * inflow_at(0, x, z));
}

static const RippleDesc pond = {WIDTH,          LENGTH,          RIPPLE_GRAVITY,
                                RIPPLE_REFLECT, (float)DAMPING,  (float)(1 / SECONDS),
                                (float)CELL,    .depth_at = bed, .beach_depth = (float)BEACH_DEPTH,
                                .viscosity = 1};

static Ripple *rained_on(RippleDesc desc) {
    Ripple *water = make_water(desc);
    Random random = random_seeded(1, STREAM_RAIN);
    rain_on(water, &random, 200);
    return water;
}

static void the_kernels_match_plain_loops(void **state) {
    (void)state;
    Ripple *water = rained_on(pond);
    FOR_EACH_CELL(0) now[z][x] = before[z][x] = cell_now(water, x, z);
    build_layers();
    for (int step = 0; step < 60; step++) step_plainly();
    take_steps(water, 60);
    assert_between(ripple_energy(water), 10, 1e4);
    FOR_EACH_CELL(0) assert_near(cell_now(water, x, z), now[z][x], 1e-5);
    ripple_destroy(water);
}

static void asking_about_the_same_bed_again_leaves_the_waves_running(void **state) {
    (void)state;
    Ripple *left_alone = rained_on(pond), *remade = rained_on(pond);
    RippleDesc desc = pond;
    for (int step = 0; step < 20; step++) {
        desc.bed_version++;
        assert_ok(ripple_configure(remade, &desc));
        take_steps(remade, 1);
    }
    take_steps(left_alone, 20);
    FOR_EACH_CELL(0) assert_true(cell_now(remade, x, z) == cell_now(left_alone, x, z));
    ripple_destroy(left_alone);
    ripple_destroy(remade);
}

static void note_most_parts(void *most, ParallelJob job, void *work, int parts) {
    if (parts > *(int *)most) *(int *)most = parts;
    run_last_part_first(NULL, job, work, parts);
}

static void the_grid_tells_how_many_threads_a_step_uses(void **state) {
    (void)state;
    for (int run = 0; run < 12; run++) {
        int most = 1, side = 140 * (1 + run / 3);
        Ripple *water = rained_on((RippleDesc){side, side, run % 3, RIPPLE_REFLECT,
                                               .threads = {note_most_parts, &most, 4}});
        take_steps(water, 1);
        assert_int_equal(ripple_grid(water).threads, most);
        ripple_destroy(water);
    }
}

static void no_instruction_set_or_number_of_threads_changes_a_bit(void **state) {
    (void)state;
    Cpu cpus[CPUS_MAX];
    uint32_t first = 0;
    for (int i = 0, count = list_cpus(cpus); i < count; i++) {
        Ripple *water = rained_on(
            on_cpu((RippleDesc){611, 590, RIPPLE_GRAVITY, .depth = 40, .viscosity = 1}, &cpus[i]));
        take_steps(water, 10);
        if (i == 0) first = hash_of(water);
        assert_int_equal(hash_of(water), first);
        ripple_destroy(water);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernels_match_plain_loops),
        cmocka_unit_test(asking_about_the_same_bed_again_leaves_the_waves_running),
        cmocka_unit_test(the_grid_tells_how_many_threads_a_step_uses),
        cmocka_unit_test(no_instruction_set_or_number_of_threads_changes_a_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
