#include "base/random.h"
#include "cpus.h"
#include "sim/particles.h"
#include "sim/units.h"
#include "unit.h"

#include <math.h>

typedef struct {
    int count;
    vec3s position;
    float seed;
} Landings;

static void note_landing(void *listener, vec3s position, const ParticleLook *look) {
    Landings *landings = listener;
    *landings = (Landings){landings->count + 1, position, look->seed};
}

static ParticlePool pool_of_one(ParticlePhysics physics, Particle particle) {
    ParticlePool pool;
    assert_true(particles_create(&pool, 1, physics));
    assert_true(particles_add(&pool, &particle));
    return pool;
}

static Landings take_ticks(ParticlePool *pool, int ticks) {
    Landings landings = {0};
    for (int tick = 0; tick < ticks; tick++)
        particles_step(pool, &(Cpu){0}, note_landing, &landings);
    return landings;
}

static void a_particle_falls_at_g(void **state) {
    (void)state;
    ParticlePool pool =
        pool_of_one((ParticlePhysics){.gravity = GRAVITY}, (Particle){.velocity = {{2, 0, -3}}});
    assert_int_equal(take_ticks(&pool, 60).count, 0);
    assert_near(pool.velocity[1][0], -9.81, 1e-4);
    /* Velocity is updated first, so the fall is g dt² (1 + 2 + ... + 60). */
    assert_near(pool.position[1][0], -9.81 * (60.0 * 61 / 2) / 3600, 1e-4);
    assert_near(pool.position[0][0], 2, 1e-5);
    assert_near(pool.position[2][0], -3, 1e-5);
    particles_free(&pool);
}

static void drag_brings_a_particle_to_the_wind_and_its_terminal_speed(void **state) {
    (void)state;
    ParticlePhysics physics = {.gravity = 6, .drag = 0.2f, .wind = {3, 0, 0}};
    ParticlePool pool = pool_of_one(physics, (Particle){.velocity = {{-7, 0, 5}}});
    take_ticks(&pool, 5);
    assert_near(pool.velocity[0][0], 3 - 10 * pow(0.8, 5), 1e-5);
    take_ticks(&pool, 2000);
    assert_near(pool.velocity[0][0], 3, 1e-5);
    assert_near(pool.velocity[1][0], -6.0 / 60 * 0.8 / 0.2, 1e-5);
    assert_near(pool.velocity[2][0], 0, 1e-12);
    assert_int_not_equal(fpclassify(pool.velocity[2][0]), FP_SUBNORMAL);
    particles_free(&pool);
}

static void a_landing_is_reported_once_where_the_path_crosses_the_water(void **state) {
    (void)state;
    Particle drop = {.position = {{1, 1.05f, 2}}, .velocity = {{3, -6, -12}}, .look.seed = 0.25f};
    ParticlePool pool = pool_of_one((ParticlePhysics){.lands = true}, drop);
    assert_int_equal(take_ticks(&pool, 10).count, 0);
    Landings landings = take_ticks(&pool, 1);
    assert_int_equal(landings.count, 1);
    assert_near(landings.position.x, 1 + 3 * 0.175, 1e-5);
    assert_near(landings.position.y, 0, 0);
    assert_near(landings.position.z, 2 - 12 * 0.175, 1e-5);
    assert_near(landings.seed, 0.25, 0);
    assert_int_equal(pool.count, 0);
    assert_int_equal(take_ticks(&pool, 5).count, 0);
    particles_free(&pool);
}

static void spray_thrown_up_from_below_lands_only_on_its_way_down(void **state) {
    (void)state;
    Particle spray = {.position = {{0, -0.1f, 0}}, .velocity = {{0, 3, 0}}};
    ParticlePool pool = pool_of_one((ParticlePhysics){.gravity = GRAVITY, .lands = true}, spray);
    assert_int_equal(take_ticks(&pool, 30).count, 0);
    assert_int_equal(take_ticks(&pool, 10).count, 1);
    particles_free(&pool);
}

/* Each particle's lifetime in ticks is written in its position and its look, which must stay with
 * it as others are removed. */
static void every_particle_lives_its_own_lifetime(void **state) {
    (void)state;
    enum { COUNT = 1003, LONGEST = 50 };
    int deaths[LONGEST + 1] = {0}, alive = COUNT;
    ParticlePool pool;
    assert_true(particles_create(&pool, COUNT, (ParticlePhysics){.lands = true}));
    Random random = random_seeded(1, STREAM_EFFECTS);
    for (int i = 0; i < COUNT; i++) {
        int ticks = 1 + random_below(&random, LONGEST);
        float mark = (float)ticks;
        deaths[ticks]++;
        particles_add(&pool, &(Particle){.position = {{mark, mark, mark}},
                                         .fade = TICKS_PER_SECOND / (mark - 0.5f),
                                         .look.size = mark});
    }
    for (int tick = 1; tick <= LONGEST; tick++) {
        assert_int_equal(take_ticks(&pool, 1).count, 0);
        alive -= deaths[tick];
        assert_int_equal(pool.count, alive);
        for (int i = 0; i < pool.count; i++) {
            for (int axis = 0; axis < 3; axis++)
                assert_near(pool.position[axis][i], pool.look[i].size, 0);
            assert_near(pool.life[i], 1 - tick / (pool.look[i].size - 0.5), 1e-5);
        }
    }
    particles_free(&pool);
}

static void a_full_pool_drops_newcomers_until_there_is_room(void **state) {
    (void)state;
    ParticlePool pool = pool_of_one((ParticlePhysics){0}, (Particle){.fade = 100});
    uint32_t hash = particles_hash(&pool, &(Cpu){0}, 0);
    assert_false(particles_add(&pool, &(Particle){.fade = 1}));
    assert_int_equal(particles_hash(&pool, &(Cpu){0}, 0), hash);
    take_ticks(&pool, 1);
    assert_true(particles_add(&pool, &(Particle){.fade = 1}));
    assert_int_not_equal(particles_hash(&pool, &(Cpu){0}, 0), hash);
    particles_free(&pool);
}

static uint32_t hash_of_a_fountain(const Cpu *cpu) {
    ParticlePool pool;
    assert_true(
        particles_create(&pool, 110001, (ParticlePhysics){GRAVITY, 0.02f, {1, 0, -2}, true}));
    Random random = random_seeded(2, STREAM_EFFECTS);
    Landings landings = {0};
    for (int tick = 0; tick < 12; tick++) {
        while (pool.count < pool.capacity) {
            Particle particle = {.position.y = 0.1f, .velocity = random_in_ball(&random)};
            particle.fade = random_between(&random, 0.5f, 20);
            particles_add(&pool, &particle);
        }
        particles_step(&pool, cpu, note_landing, &landings);
    }
    assert_true(landings.count > 1000);
    uint32_t hash = particles_hash(&pool, cpu, landings.count);
    particles_free(&pool);
    return hash;
}

/* The hash is written out so that other compilers and processors are held to the same bits. */
static void every_instruction_set_and_thread_count_gives_the_same_bits(void **state) {
    (void)state;
    Cpu cpus[CPUS_MAX];
    int count = list_cpus(cpus);
    for (int way = 0; way < count; way++)
        assert_int_equal(hash_of_a_fountain(&cpus[way]), 0xFFFD74D3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_particle_falls_at_g),
        cmocka_unit_test(drag_brings_a_particle_to_the_wind_and_its_terminal_speed),
        cmocka_unit_test(a_landing_is_reported_once_where_the_path_crosses_the_water),
        cmocka_unit_test(spray_thrown_up_from_below_lands_only_on_its_way_down),
        cmocka_unit_test(every_particle_lives_its_own_lifetime),
        cmocka_unit_test(a_full_pool_drops_newcomers_until_there_is_room),
        cmocka_unit_test(every_instruction_set_and_thread_count_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
