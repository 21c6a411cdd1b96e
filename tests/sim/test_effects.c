#include "meadow.h"
#include "sim/effects.h"

#include "sim/particles.h"
#include "sim/playing.h"

static vec3s vector_at(float *const axes[3], int index) {
    return (vec3s){{axes[0][index], axes[1][index], axes[2][index]}};
}

static ParticlePool emit(const Emitter *emitter, vec3s from, vec3s to, vec3s velocity) {
    ParticlePool pool;
    Random random = random_seeded(1, STREAM_EFFECTS);
    assert_true(particles_create(&pool, emitter->count, (ParticlePhysics){0}));
    emitter_emit(emitter, &pool, &random, from, to, velocity);
    assert_int_equal(pool.count, emitter->count);
    return pool;
}

static void lifetimes_are_spread_evenly_over_the_emitter_s_range(void **state) {
    (void)state;
    vec3s zero = glms_vec3_zero();
    ParticlePool pool = emit(&(Emitter){.count = 2000, .seconds = {1, 3}}, zero, zero, zero);
    for (int tick = 1; tick <= 3 * TICKS_PER_SECOND + 1; tick++) {
        particles_step(&pool, &(Cpu){0}, NULL, NULL);
        float share = glm_clamp_zo((3 - (float)tick * TICK_SECONDS) / 2);
        bool certain = tick < TICKS_PER_SECOND || tick > 3 * TICKS_PER_SECOND;
        assert_near(pool.count, 2000 * share, certain ? 0 : 80);
    }
    particles_free(&pool);
}

static void particles_start_as_their_emitter_says(void **state) {
    (void)state;
    Emitter emitter = {.count = 500,
                       .scatter = 0.5f,
                       .height = 2,
                       .outward = {3, 4},
                       .upward = {1, 1},
                       .seconds = {1, 1},
                       .size = {0.1f, 0.2f},
                       .spin = 5,
                       .colours = {{{1, 0, 0}}, {{0, 1, 0}}}};
    const vec3s place = {{7, 1, -2}}, source = {{7, 3, -2}}, carried = {{10, 0, 0}};
    for (int level = 0; level < 2; level++) {
        emitter.flat = level;
        ParticlePool pool = emit(&emitter, place, place, carried);
        vec3s drift = glms_vec3_zero();
        for (int i = 0; i < pool.count; i++) {
            vec3s offset = glms_vec3_sub(vector_at(pool.position, i), source);
            vec3s outward =
                glms_vec3_sub(vector_at(pool.velocity, i), glms_vec3_add(carried, GLMS_YUP));
            assert_between(glms_vec3_norm(offset), level ? 0.499 : 0, 0.501);
            assert_between(glms_vec3_norm(outward), 2.999, 4.001);
            assert_near_point(glms_vec3_normalize(outward), glms_vec3_normalize(offset), 1e-3);
            if (level) assert_near(outward.y, 0, 1e-6);
            drift = glms_vec3_muladds(outward, 1 / (float)pool.count, drift);

            const ParticleLook *look = &pool.look[i];
            assert_between(look->size, 0.1f, 0.2f);
            assert_between(look->spin, -5, 5);
            assert_near(look->colour.x + look->colour.y, 1, 1e-6);
        }
        assert_between(glms_vec3_norm(drift), 0, 0.4);
        particles_free(&pool);
    }
}

static void every_burst_is_gone_within_seconds_and_quiet_events_have_none(void **state) {
    (void)state;
    Effects effects;
    assert_true(effects_create(&effects, 1));
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        effects_react(&effects, &(Event){.type = type, .position = {{0, 0.5f, 0}}});
        bool is_quiet = event_is_small(&(Event){.type = type}) || type == EVENT_ROUND_START ||
                        type == EVENT_ROUND_END || type == EVENT_LEVEL_WON ||
                        type == EVENT_LEVEL_LOST;
        assert_int_equal(effects_count(&effects) == 0, is_quiet);
        for (int tick = 0; effects_count(&effects) > 0; tick++) {
            assert_true(tick < 15 * TICKS_PER_SECOND);
            for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
                particles_step(&effects.pools[kind], &(Cpu){0}, NULL, NULL);
        }
    }
    effects_free(&effects);
}

static void a_barrage_fills_pools_but_never_overflows_them(void **state) {
    (void)state;
    Effects effects;
    assert_true(effects_create(&effects, 1));
    for (int i = 0; i < 1000; i++) effects_react(&effects, &(Event){.type = EVENT_HIT});
    for (const ParticlePool *pool = effects.pools; pool < effects.pools + PARTICLE_KIND_COUNT;
         pool++)
        assert_true(pool->count == 0 || pool->count == pool->capacity);
    assert_true(effects_count(&effects) > 0);
    effects_clear(&effects);
    assert_int_equal(effects_count(&effects), 0);
    effects_free(&effects);
}

static void ignore_landing(void *listener, vec3s position, ParticleKind kind, float size) {
    (void)listener, (void)position, (void)kind, (void)size;
}

static void step_effects(Effects *effects, int ticks) {
    while (ticks-- > 0) effects_step(effects, meadow(), &(Cpu){0}, ignore_landing, NULL);
}

/* The sound is timed by the same two numbers. */
static void fireworks_burst_on_their_beat_and_a_retry_stops_them(void **state) {
    (void)state;
    Effects effects;
    assert_true(effects_create(&effects, 1));
    const ParticlePool *confetti = &effects.pools[PARTICLE_CONFETTI];
    effects_react(&effects, &(Event){.type = EVENT_LEVEL_WON});
    for (int tick = 1; tick <= (FIREWORK_COUNT + 2) * FIREWORK_TICKS; tick++) {
        int before = confetti->count;
        step_effects(&effects, 1);
        assert_int_equal(confetti->count > before,
                         tick % FIREWORK_TICKS == 0 && tick <= FIREWORK_COUNT * FIREWORK_TICKS);
    }
    effects_react(&effects, &(Event){.type = EVENT_LEVEL_WON});
    effects_clear(&effects);
    step_effects(&effects, 2 * FIREWORK_TICKS);
    assert_int_equal(effects_count(&effects), 0);
    effects_free(&effects);
}

static void confetti_floats_and_shards_lie_on_the_bed(void **state) {
    (void)state;
    Effects effects;
    assert_true(effects_create(&effects, 1));
    vec3s place = glms_vec3_add(OPEN_WATER, GLMS_YUP);
    effects_react(&effects, &(Event){EVENT_SHATTER, .position = place});
    particles_add(&effects.pools[PARTICLE_CONFETTI], &(Particle){place, .fade = 0.1f});
    step_effects(&effects, 5 * TICKS_PER_SECOND);
    assert_near(effects.pools[PARTICLE_CONFETTI].position[1][0], 0, 1e-6);
    const ParticlePool *shards = &effects.pools[PARTICLE_SHARD];
    assert_true(shards->count > 0);
    for (int i = 0; i < shards->count; i++) {
        vec3s shard = vector_at(shards->position, i);
        assert_near(shard.y, terrain_height(meadow(), shard.x, shard.z), 1e-3);
    }
    effects_free(&effects);
}

/* In radii of the puff that is nearest by that measure. */
static float distance_to_smoke(const ParticlePool *pool, vec3s place) {
    float least = INFINITY;
    for (int i = 0; i < pool->count; i++)
        least = fminf(least,
                      glms_vec3_distance(vector_at(pool->position, i), place) / pool->look[i].size);
    return least;
}

/* The fastest shot is the hardest case. A young puff is drawn at about a third of its size. */
static void the_trail_has_no_gap_between_ticks(void **state) {
    (void)state;
    World *world = make_world(quiet_settings(), 1);
    fire_at(world, 0, LAUNCHER_SITE.z - LAUNCHER_MAX_RANGE);
    const Trajectory path = world->missiles[0].path;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        world_step(world);
        for (int i = 0; i < 10; i++) {
            float seconds = ((float)tick + (float)i / 10) * TICK_SECONDS;
            if (seconds < trajectory_seconds_in_tube(&path)) continue;
            vec3s place = missile_tail(&path, seconds);
            assert_between(distance_to_smoke(&world->effects.pools[PARTICLE_TRAIL], place), 0, 0.5);
        }
    }
    /* And it lingers: the first second of the arc is still drawn. */
    for (int i = 5; i < 100; i++)
        assert_between(distance_to_smoke(&world->effects.pools[PARTICLE_TRAIL],
                                         missile_tail(&path, (float)i / 100)),
                       0, 3);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lifetimes_are_spread_evenly_over_the_emitter_s_range),
        cmocka_unit_test(particles_start_as_their_emitter_says),
        cmocka_unit_test(every_burst_is_gone_within_seconds_and_quiet_events_have_none),
        cmocka_unit_test(a_barrage_fills_pools_but_never_overflows_them),
        cmocka_unit_test(fireworks_burst_on_their_beat_and_a_retry_stops_them),
        cmocka_unit_test(confetti_floats_and_shards_lie_on_the_bed),
        cmocka_unit_test(the_trail_has_no_gap_between_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
