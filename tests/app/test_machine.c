/* The kernels on this machine's real threads, which the simulation's own tests only imitate. */
#include "app/machine.h"
#include "sim/particles/pool.h"
#include "sim/water/grids.h"

static uint32_t hash_of_a_storm(const Compute *compute) {
    Random random = random_seeded(1, STREAM_RAIN);
    uint32_t hash = 0;
    FOR_EACH_MODEL(model) {
        Water water = make_water((WaterDesc){600, 500, model, .damping = 0.01f});
        for (int step = 0; step < 40; step++) {
            rain_on(&water, &random, 20);
            water_step(&water, compute);
        }
        hash = water_hash(&water, compute, hash + (uint32_t)water_energy(&water, compute));
        water_free(&water);
    }
    ParticlePool pool;
    assert_true(pool_create(&pool, 100000, (ParticlePhysics){.gravity = 1, .lands = true}));
    while (pool.count < pool.capacity)
        pool_add(&pool, &(Particle){.velocity = random_in_ball(&random)});
    for (int tick = 0; tick < 20; tick++) pool_step(&pool, compute, NULL, NULL);
    hash = pool_hash(&pool, compute, hash);
    pool_free(&pool);
    return hash;
}

static void the_whole_machine_gives_the_bits_of_one_plain_thread(void **state) {
    (void)state;
    Machine machine = machine_open();
    assert_int_equal(machine.compute.instructions, widest_instructions());
    assert_int_equal(hash_of_a_storm(&machine.compute), hash_of_a_storm(&(Compute){0}));
    machine_close(&machine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_machine_gives_the_bits_of_one_plain_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
