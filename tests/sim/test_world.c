#include "base/array.h"
#include "base/hash.h"
#include "meadow.h"
#include "sim/playing.h"
#include "sim/pond.h"

static const Command finger = {.type = COMMAND_DROP, .drop = {0.6f, 0.55f, 3, 2}};

static WorldSettings rainy_settings(void) {
    WorldSettings settings = quiet_settings();
    settings.weather = WEATHER_RAIN;
    return settings;
}

/* A touch, a hit and a splash. It destroys the world. */
static uint32_t hash_after_playing(World *world) {
    apply(world, finger);
    order(world, COMMAND_FIRE);
    run(world, 20);
    fire_at(world, OPEN_WATER.x, OPEN_WATER.z);
    run(world, 200);
    uint32_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

static void the_hash_follows_the_seed_and_the_commands_and_not_the_looks(void **state) {
    (void)state;
    WorldSettings settings = rainy_settings();
    uint32_t hash = hash_after_playing(make_world(settings, 1));
    assert_int_not_equal(hash_after_playing(make_world(settings, 2)), hash);
    World *touched = make_world(settings, 1);
    apply(touched, finger);
    assert_int_not_equal(hash_after_playing(touched), hash);

    settings.ground = GROUND_DESERT;
    settings.hour = 3;
    World *watched = make_world(settings, 1);
    apply(watched, (Command){.type = COMMAND_CAMERA, .camera = CAMERA_FOLLOW});
    assert_int_equal(hash_after_playing(watched), hash);
}

static void settings_before_the_first_step_are_as_if_there_from_the_start(void **state) {
    (void)state;
    WorldSettings wanted = rainy_settings(), other = WORLD_DEFAULTS;
    wanted.water_rate = 47;
    wanted.water_model = RIPPLE_EIGHT_PIXEL;
    other.weather = WEATHER_STORM;
    other.water_grid = 200;
    for (int pairing = 0; pairing < 4; pairing++) {
        wanted.scene = (Scene)(pairing % 2);
        other.scene = (Scene)(pairing / 2);
        World *direct = make_world(wanted, 5), *changed = make_world(other, 5);
        assert_true(world_configure(changed, &wanted));
        assert_int_equal(hash_after_playing(direct), hash_after_playing(changed));
    }
}

static void events_last_for_one_step_and_carry_its_tick(void **state) {
    (void)state;
    World *world = make_world(quiet_settings(), 1);
    for (uint64_t tick = 1; tick <= 2; tick++) {
        order(world, COMMAND_FIRE);
        world_step(world);
        assert_int_equal(world->event_count, 1);
        assert_int_equal(world->events[0].tick, tick);
    }
    world_step(world);
    assert_int_equal(world->event_count, 0);

    for (int i = 0; i < 1000; i++) apply(world, finger);
    order(world, COMMAND_FIRE);
    assert_int_equal(run_counting(world, 1, EVENT_LAUNCH), 1);
    world_destroy(world);
}

static void a_drop_lands_at_its_u_and_v(void **state) {
    (void)state;
    World *world = make_world(quiet_settings(), 1);
    apply(world, (Command){.type = COMMAND_DROP, .drop = {80.5f / 128, 70.5f / 128, 2, 1}});
    assert_near(ripple_cell(world->ripples, 80, 70), -1, 0.01);
    assert_near_point(world->events[0].position, ((vec3s){{2.0625f, 0, 0.8125f}}), 1e-5);
    world_destroy(world);
}

static World *make_picture(int width, int height) {
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    World *world = make_world(settings, 1);
    apply(world, (Command){.type = COMMAND_WATER_SIZE, .water_size = {width, height}});
    return world;
}

static void a_wake_is_unbroken_and_as_deep_at_any_speed(void **state) {
    (void)state;
    World *fast = make_picture(200, 101), *slow = make_picture(200, 101);
    apply(fast, (Command){.type = COMMAND_WAKE, .wake = {0.1f, 0.5f, 0.9f, 0.5f}});
    for (int step = 0; step < 400; step++) {
        float u = 0.1f + 0.002f * (float)step;
        apply(slow, (Command){.type = COMMAND_WAKE, .wake = {u, 0.5f, u + 0.002f, 0.5f}});
    }
    float depth = ripple_cell(fast->ripples, 100, 50);
    assert_between(depth, -TOUCH_STRENGTH, -0.3 * TOUCH_STRENGTH);
    for (int x = 35; x < 165; x++) {
        assert_near(ripple_cell(fast->ripples, (float)x, 50), depth, 0.03);
        assert_near(ripple_cell(slow->ripples, (float)x, 50), depth, 0.03);
    }
    world_destroy(fast);
    world_destroy(slow);
}

static void the_picture_takes_its_size_and_keeps_its_shape_on_another_grid(void **state) {
    (void)state;
    World *world = make_picture(90, 120);
    assert_int_equal(ripple_grid(world->ripples).width, 90);
    assert_int_equal(ripple_grid(world->ripples).length, 120);
    WorldSettings settings = world->settings;
    settings.water_grid = 400;
    assert_true(world_configure(world, &settings));
    assert_int_equal(ripple_grid(world->ripples).width, 300);
    assert_int_equal(ripple_grid(world->ripples).length, 400);
    order(world, COMMAND_FIRE);
    assert_int_equal(world->missile_count, 0);
    world_destroy(world);
}

static void a_change_of_scene_leaves_nothing_of_the_last_one(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    World *world = make_world(settings, 1);
    fire_at(world, OPEN_WATER.x, OPEN_WATER.z);
    run_to_impact(world);
    order(world, COMMAND_FIRE);
    settings.scene = SCENE_PICTURE;
    assert_true(world_configure(world, &settings));
    run(world, 200);
    assert_int_equal(effects_count(&world->effects) + world->recent_count, 0);
    assert_true(ripple_grid(world->ripples).is_calm && ripple_grid(world->swell).is_calm);
    world_destroy(world);
}

static void a_splash_sends_a_ring_to_the_shore(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.water_grid = 0;
    World *world = make_world(settings, 1);
    order(world, COMMAND_AIM_WATER);
    order(world, COMMAND_FIRE);
    assert_int_equal(run_to_impact(world).type, EVENT_SPLASH);
    assert_true(ripples_height(world, OPEN_WATER) < -0.05f);
    assert_true(swell_height(world->swell, OPEN_WATER) < -0.2f);

    float near_shore = 0;
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
        world_step(world);
        near_shore = fmaxf(near_shore, swell_height(world->swell, (vec3s){{-4.5f, 0, 1.2f}}));
        if (tick == TICKS_PER_SECOND) assert_near(near_shore, 0, 1e-4);
    }
    assert_between(near_shore, 0.002, 0.008);
    world_destroy(world);
}

static void debris_splashes_back_in_and_reset_clears_it_all(void **state) {
    (void)state;
    World *world = make_world(quiet_settings(), 1);
    order(world, COMMAND_FIRE);
    run_to_impact(world);
    assert_true(ripple_grid(world->ripples).is_calm);
    assert_between(run_counting(world, 150, EVENT_DRIP), 200, 4000);
    assert_true(ripple_energy(world->ripples) > 0 && world->bodies.targets[0].damage > 0);

    order(world, COMMAND_FIRE);
    order(world, COMMAND_RESET);
    assert_int_equal(run_counting(world, 200, EVENT_HIT), 0);
    assert_true(ripple_grid(world->ripples).is_calm && world->bodies.targets[0].damage == 0);
    assert_int_equal(effects_count(&world->effects), 0);
    world_destroy(world);
}

/* If this fails, the simulation has changed, and old replays' checks no longer hold: raise
 * SIMULATION_VERSION, and give the new version and its hash here. */
static void these_hashes_belong_to_this_version_of_the_simulation(void **state) {
    (void)state;
    uint32_t hashes[4];
    for (int i = 0; i < 4; i++) {
        WorldSettings settings = rainy_settings();
        settings.weather = i % 2 ? WEATHER_STORM : WEATHER_SHOWER;
        settings.water_model = i == 3 ? RIPPLE_EIGHT_PIXEL : RIPPLE_CAPILLARY;
        settings.scene = i == 2 ? SCENE_PICTURE : SCENE_RANGE;
        settings.life = settings.koi = true;
        World *world = make_world(settings, 1);
        if (i == 1) order(world, COMMAND_ROUND_START);
        if (i == 3) assert_true(world_set_level(world, built_in("creek")));
        hashes[i] = hash_after_playing(world);
    }
    assert_int_equal(hash_bytes(0, hashes, sizeof hashes), 0x1B598335);
    assert_int_equal(SIMULATION_VERSION, 4);
}

static void hostile_numbers_are_harmless(void **state) {
    (void)state;
    static const float odd[] = {0, -1, 0.5f, 0.6f, 1e-40f, 3e38f, -3e38f, INFINITY, NAN};
    static const int sizes[] = {0, -5, 1, 300, INT32_MIN};
    World *world = make_world(rainy_settings(), 1);
    Random random = {1};
    for (int turn = 0; turn < 600; turn++) {
        float n[4];
        for (int i = 0; i < 4; i++) n[i] = odd[random_below(&random, ARRAY_COUNT(odd))];
        int size = sizes[random_below(&random, ARRAY_COUNT(sizes))];
        apply(world, (Command){.type = turn % 2 ? COMMAND_DROP : COMMAND_BLOB,
                               .drop = {n[0], n[1], n[2], n[3]}});
        apply(world, (Command){.type = COMMAND_WAKE, .wake = {n[0], n[1], n[2], n[3]}});
        apply(world, (Command){.type = COMMAND_WATER_SIZE, .water_size = {size, 40}});
        fire_at(world, n[0], n[1]);
        WorldSettings settings = {.scene = (Scene)(turn / 200 % 2),
                                  .hour = n[0],
                                  .rain_rate = n[1],
                                  .water_damping = n[2],
                                  .water_grid = 64,
                                  .water_rate = size};
        if (turn % 20 == 0) assert_true(world_configure(world, &settings));
        world_step(world);
        assert_true(isfinite(ripple_energy(world->ripples) + ripple_energy(world->swell)));
        assert_true(glms_vec3_isvalid(world->launcher.shot.velocity));
        assert_between(world->weather.hour, 0, 24);
    }
    run_to_impact(world);
    world_destroy(world);
}

static void the_sixtieth_day_is_just_like_the_first(void **state) {
    (void)state;
    World *young = make_world(rainy_settings(), 1), *old = make_world(rainy_settings(), 1);
    const uint64_t age = (uint64_t)60 * 24 * 3600 * TICKS_PER_SECOND;
    old->tick = age;
    order(young, COMMAND_FIRE);
    order(old, COMMAND_FIRE);
    assert_int_equal(run_to_impact(old).tick - age, run_to_impact(young).tick);
    run(young, 100);
    run(old, 100);
    old->tick -= age;
    assert_int_equal(world_hash(old), world_hash(young));
    world_destroy(young);
    world_destroy(old);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_follows_the_seed_and_the_commands_and_not_the_looks),
        cmocka_unit_test(settings_before_the_first_step_are_as_if_there_from_the_start),
        cmocka_unit_test(events_last_for_one_step_and_carry_its_tick),
        cmocka_unit_test(a_drop_lands_at_its_u_and_v),
        cmocka_unit_test(a_wake_is_unbroken_and_as_deep_at_any_speed),
        cmocka_unit_test(the_picture_takes_its_size_and_keeps_its_shape_on_another_grid),
        cmocka_unit_test(a_change_of_scene_leaves_nothing_of_the_last_one),
        cmocka_unit_test(a_splash_sends_a_ring_to_the_shore),
        cmocka_unit_test(debris_splashes_back_in_and_reset_clears_it_all),
        cmocka_unit_test(these_hashes_belong_to_this_version_of_the_simulation),
        cmocka_unit_test(hostile_numbers_are_harmless),
        cmocka_unit_test(the_sixtieth_day_is_just_like_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
