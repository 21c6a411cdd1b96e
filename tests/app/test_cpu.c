/* The kernels on this machine's real threads, which the simulation's own tests only imitate. */
#include "app/app.h"
#include "ripple/grids.h"

#include <SDL_cpuinfo.h>

static uint32_t hash_of_a_storm(const Cpu *cpu) {
    Random random = random_seeded(1, STREAM_RAIN);
    uint32_t hash = 0;
    for (RippleModel model = RIPPLE_CAPILLARY; model <= RIPPLE_GRAVITY; model++) {
        Ripple *water = make_water(on_cpu((RippleDesc){600, 500, model, .damping = 0.01f}, cpu));
        for (int step = 0; step < 40; step++) {
            rain_on(water, &random, 20);
            ripple_step(water);
        }
        hash = water_hash(water, cpu, hash + (uint32_t)ripple_energy(water));
        ripple_destroy(water);
    }
    return hash;
}

static void the_whole_machine_gives_the_bits_of_one_plain_thread(void **state) {
    (void)state;
    ThreadPool *threads = thread_pool_create(SDL_GetCPUCount());
    Cpu cpu = app_detect_cpu(threads);
    assert_int_equal(cpu.instructions >= INSTRUCTIONS_AVX2, SDL_HasAVX2());
    assert_int_equal(cpu.instructions == INSTRUCTIONS_AVX512, SDL_HasAVX512F());
    assert_int_equal(hash_of_a_storm(&cpu), hash_of_a_storm(&(Cpu){0}));
    thread_pool_destroy(threads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_machine_gives_the_bits_of_one_plain_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
