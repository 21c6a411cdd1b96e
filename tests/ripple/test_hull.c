/* Hulls, moved by the least physics that a game could bring. */
#include "ripple/grids.h"

enum { CUTS = 4, VOXELS = CUTS * CUTS * CUTS };
#define G 9.81f
#define CELL 0.05f
#define FOR_EACH_MODEL(model)                                                                      \
    for (RippleModel model = RIPPLE_CAPILLARY; (model) <= RIPPLE_GRAVITY; (model)++)

/* It moves freely, but turns only about Z. */
typedef struct {
    RippleVoxel voxels[VOXELS];
    RippleHull hull;
    RippleLoad load;
    float roll, inertia, volume;
} Box;

static void make_box(Box *box, RippleVec3 size, float density) {
    *box = (Box){.volume = size.x * size.y * size.z};
    RippleVec3 cut = {size.x / CUTS, size.y / CUTS, size.z / CUTS};
    for (int i = 0; i < VOXELS; i++) {
        int x = i % CUTS, y = i / CUTS % CUTS, z = i / (CUTS * CUTS);
        box->voxels[i] = (RippleVoxel){{(x - 1.5f) * cut.x, (y - 1.5f) * cut.y, (z - 1.5f) * cut.z},
                                       .size = cut};
    }
    box->hull = (RippleHull){box->voxels, VOXELS, .mass = density * box->volume};
    box->inertia = box->hull.mass * (size.x * size.x + size.y * size.y) / 12;
}

static RippleDesc pool(RippleModel model, RippleEdge edge, float damping) {
    return (RippleDesc){64,
                        64,
                        model,
                        edge,
                        damping,
                        .cell_size = CELL,
                        .origin_x = -32 * CELL,
                        .origin_z = -32 * CELL,
                        .viscosity = 1};
}

/* Returns the greatest speed that the box had, up or down. */
static float let_float(Ripple *water, Box *box, int rate, int seconds) {
    RippleHull *hull = &box->hull;
    const RippleLoad *load = &box->load;
    float step = 1 / (float)rate, fastest = 0;
    for (int tick = 0; tick < seconds * rate; tick++) {
        hull->axes[0] = (RippleVec3){cosf(box->roll), sinf(box->roll), 0};
        hull->axes[1] = (RippleVec3){-sinf(box->roll), cosf(box->roll), 0};
        assert_ok(ripple_float(water, hull, step, &box->load));
        hull->velocity.x += step * load->force.x / hull->mass;
        hull->velocity.y += step * (load->force.y / hull->mass - G);
        hull->angular_velocity.z += step * load->torque.z / box->inertia;
        hull->position.x += step * hull->velocity.x;
        hull->position.y += step * hull->velocity.y;
        box->roll += step * hull->angular_velocity.z;
        assert_ok(ripple_advance(water, step));
        fastest = fmaxf(fastest, fabsf(hull->velocity.y));
    }
    return fastest;
}

static void a_box_floats_at_the_draft_that_archimedes_gives(void **state) {
    (void)state;
    FOR_EACH_MODEL(model) for (int tenths = 1; tenths < 10; tenths += 2) {
        Ripple *water = make_water(pool(model, RIPPLE_ABSORB, 0.02f));
        Box box;
        make_box(&box, (RippleVec3){0.8f, 0.4f, 0.4f}, 0.1f * (float)tenths);
        let_float(water, &box, 60, 15);
        float draft = 0.2f + ripple_sample(water, 0, 0).height - box.hull.position.y;
        assert_near(draft / 0.4f, 0.1 * tenths, 0.01);
        assert_near(box.load.displaced / box.hull.mass, 1, 0.01);
        ripple_destroy(water);
    }
}

static void a_sunken_box_is_lifted_by_its_volume_and_held_back_by_drag(void **state) {
    (void)state;
    Ripple *water = make_water(pool(RIPPLE_GRAVITY, RIPPLE_REFLECT, 0));
    Box box;
    make_box(&box, (RippleVec3){0.4f, 0.4f, 0.4f}, 2);
    box.hull.position.y = -1;
    box.hull.velocity = (RippleVec3){0.001f, 0, -0.001f};
    box.hull.drag = (RippleVec3){0.5f, 1, 3};
    assert_ok(ripple_float(water, &box.hull, 1.0f / 60, &box.load));
    assert_near(box.load.force.y / box.volume, G, 1e-4);
    assert_near(box.load.force.x / box.volume, -0.0005, 1e-5);
    assert_near(box.load.force.z / box.volume, 0.003, 1e-5);
    ripple_destroy(water);
}

static void a_slab_rights_itself_or_falls_flat(void **state) {
    (void)state;
    FOR_EACH_MODEL(model) for (int on_edge = 0; on_edge < 2; on_edge++) {
        Ripple *water = make_water(pool(model, RIPPLE_ABSORB, 0.02f));
        Box box;
        make_box(&box, (RippleVec3){0.6f, 0.2f, 0.4f}, 0.5f);
        box.roll = on_edge ? 1.5f : 0.5f;
        let_float(water, &box, 60, 12);
        assert_near(sinf(box.roll), 0, 0.01);
        ripple_destroy(water);
    }
}

/* In a closed pool with no damping, whatever energy the coupling made would stay. */
static void no_hull_pumps_itself_up(void **state) {
    (void)state;
    static const int rates[] = {30, 60, 240};
    static const float densities[] = {0.03f, 0.5f, 0.9f};
    FOR_EACH_MODEL(model) for (int run = 0; run < 9; run++) {
        Ripple *water = make_water(pool(model, RIPPLE_REFLECT, 0));
        Box box;
        make_box(&box, (RippleVec3){0.6f, 0.2f, 0.4f}, densities[run / 3]);
        box.hull.position.y = 0.2f;
        box.roll = 0.2f;
        float at_first = let_float(water, &box, rates[run % 3], 2);
        let_float(water, &box, rates[run % 3], 14);
        float at_last = let_float(water, &box, rates[run % 3], 4);
        if (!(at_last < 0.25f * at_first))
            fail_msg("model %d, run %d: from %g to %g m/s", model, run, at_first, at_last);
        ripple_destroy(water);
    }
}

static void voxels_far_wider_than_a_footprint_still_settle(void **state) {
    (void)state;
    Ripple *water = make_water(pool(RIPPLE_GRAVITY, RIPPLE_ABSORB, 0.02f));
    RippleVoxel voxel = {.size = {4, 1, 4}};
    Box box = {.hull = {&voxel, 1, .mass = 8, .position.y = 0.4f}, .inertia = 1};
    let_float(water, &box, 60, 15);
    assert_between(let_float(water, &box, 60, 1), 0, 0.01);
    assert_near(box.load.displaced, 8, 0.05);
    ripple_destroy(water);
}

static void a_hull_that_is_lifted_out_takes_its_volume_with_it(void **state) {
    (void)state;
    RippleDesc desc = pool(RIPPLE_GRAVITY, RIPPLE_REFLECT, 0.02f);
    Ripple *water = make_water(desc);
    Box box;
    make_box(&box, (RippleVec3){0.6f, 0.2f, 0.4f}, 0.5f);
    let_float(water, &box, 60, 6);
    double afloat = volume_of(water);
    assert_between(afloat * CELL * CELL / box.hull.mass, 0.3, 1);

    /* Nor is it added again when the grid is remade. */
    desc.bed_version++;
    assert_ok(ripple_configure(water, &desc));
    let_float(water, &box, 60, 1);
    assert_near(volume_of(water) / afloat, 1, 0.02);

    take_steps(water, 1);
    assert_near(volume_of(water) / afloat, 0, 1e-4);
    ripple_destroy(water);
}

static float land_on_the_right(const void *bed, float x, float z) {
    (void)bed;
    return 0.1f * z - x;
}

static void a_hull_wets_neither_land_nor_what_lies_beyond_the_grid(void **state) {
    (void)state;
    FOR_EACH_MODEL(model) for (int run = 0; run < 2; run++) {
        RippleDesc desc = pool(model, RIPPLE_REFLECT, 0.01f);
        desc.depth_at = run ? land_on_the_right : NULL;
        Ripple *water = make_water(desc);
        Box box;
        make_box(&box, (RippleVec3){0.6f, 0.2f, 0.4f}, 0.5f);
        /* A spiral, which crosses the shore and every side, and ends well outside. */
        for (int tick = 0; tick < 300; tick++) {
            float angle = 0.1f * (float)tick, radius = 0.01f * (float)tick;
            box.hull.position = (RippleVec3){radius * cosf(angle), 0, radius * sinf(angle)};
            assert_ok(ripple_float(water, &box.hull, 1.0f / 60, &box.load));
            assert_between(box.load.displaced, 0, box.volume * 1.001);
            take_steps(water, 1);
            for (int j = -1; j <= 64; j++)
                for (int i = -1; i <= 64; i++)
                    if (i < 0 || j < 0 || i == 64 || j == 64 ||
                        !is_wet(&desc, (i - 31.5) * CELL, (j - 31.5) * CELL))
                        assert_true(cell_now(water, i, j) == 0);
        }
        assert_true(box.load.displaced == 0 && box.load.force.y == 0);
        assert_between(ripple_energy(water), 1e-9, 10);
        ripple_destroy(water);
    }
}

static void a_hull_in_the_air_leaves_the_water_calm(void **state) {
    (void)state;
    Ripple *water = make_water(pool(RIPPLE_GRAVITY, RIPPLE_ABSORB, 0));
    Box box;
    make_box(&box, (RippleVec3){0.6f, 0.2f, 0.4f}, 0.5f);
    box.hull.position.y = 6;
    let_float(water, &box, 60, 1);
    assert_near(box.hull.velocity.y, -G, 1e-3);
    assert_true(ripple_grid(water).is_calm);
    ripple_destroy(water);
}

static void no_instruction_set_changes_a_bit(void **state) {
    (void)state;
    Cpu cpus[CPUS_MAX];
    uint32_t first = 0;
    for (int i = 0, count = list_cpus(cpus); i < count; i++) {
        Ripple *water = make_water(on_cpu(pool(RIPPLE_GRAVITY, RIPPLE_REFLECT, 0.01f), &cpus[i]));
        Random random = random_seeded(1, STREAM_RAIN);
        uint32_t hash = 0;
        for (int turn = 0; turn < 100; turn++) {
            Box box;
            make_box(&box, (RippleVec3){random_between(&random, 0.1f, 3), 0.1f, 0.1f}, 0.5f);
            box.hull.position.x = random_between(&random, -2, 2);
            box.hull.position.z = random_between(&random, -2, 2);
            assert_ok(ripple_float(water, &box.hull, 1.0f / 60, &box.load));
            take_steps(water, 1);
            hash = hash_bytes(hash ^ hash_of(water), &box.load, sizeof box.load);
        }
        if (i == 0) first = hash;
        assert_int_equal(hash, first);
        ripple_destroy(water);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_floats_at_the_draft_that_archimedes_gives),
        cmocka_unit_test(a_sunken_box_is_lifted_by_its_volume_and_held_back_by_drag),
        cmocka_unit_test(a_slab_rights_itself_or_falls_flat),
        cmocka_unit_test(no_hull_pumps_itself_up),
        cmocka_unit_test(voxels_far_wider_than_a_footprint_still_settle),
        cmocka_unit_test(a_hull_that_is_lifted_out_takes_its_volume_with_it),
        cmocka_unit_test(a_hull_wets_neither_land_nor_what_lies_beyond_the_grid),
        cmocka_unit_test(a_hull_in_the_air_leaves_the_water_calm),
        cmocka_unit_test(no_instruction_set_changes_a_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
