#include "meadow.h"
#include "sim/playing.h"
#include "sim/pond.h"

static void weathers_blend_gradually_and_arrive_exactly(void **state) {
    (void)state;
    WeatherState climate = weather_settled(WEATHER_STORM, 12, 1);
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        WeatherState before = climate;
        weather_step(&climate, tick < 70 ? WEATHER_RAIN : WEATHER_CLEAR, 12);
        float sum = 0;
        for (int weather = 0; weather < WEATHER_COUNT; weather++) {
            assert_near(climate.share[weather], before.share[weather], 0.005);
            sum += climate.share[weather];
        }
        assert_near(sum, 1, 1e-4);
    }
    for (int weather = 0; weather < WEATHER_COUNT; weather++)
        assert_near(climate.share[weather], weather == WEATHER_CLEAR, 0);
}

static void the_hour_goes_the_short_way_through_midnight(void **state) {
    (void)state;
    WeatherState climate = weather_settled(WEATHER_CLEAR, 22, 1);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        weather_step(&climate, WEATHER_CLEAR, 3);
        assert_between(climate.hour, climate.hour > 12 ? 22 : 0, climate.hour > 12 ? 24 : 3);
    }
    assert_near(climate.hour, 3, 0);
}

static void only_a_storm_has_lightning_and_never_three_flashes_a_second(void **state) {
    (void)state;
    for (Weather weather = 0; weather < WEATHER_COUNT; weather++) {
        WeatherState climate = weather_settled(weather, 12, 1);
        int flashes = 0, last = -1000, last_but_one = -1000;
        for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
            float before = climate.lightning;
            weather_step(&climate, weather, 12);
            if (climate.lightning <= before) continue;
            assert_true(tick - last_but_one > TICKS_PER_SECOND);
            last_but_one = last;
            last = tick;
            flashes++;
        }
        if (weather == WEATHER_STORM)
            assert_between(flashes, 60, 200);
        else
            assert_int_equal(flashes, 0);
    }
}

static double drips_a_second(Scene scene, Weather weather, float rate) {
    WorldSettings settings = quiet_settings();
    settings.scene = scene;
    settings.weather = weather;
    settings.rain_rate = rate;
    World *world = make_world(settings, 1);
    double drips = run_counting(world, 30 * TICKS_PER_SECOND, EVENT_DRIP) / 30.0;
    world_destroy(world);
    return drips;
}

static void each_weather_has_its_rain_unless_a_rate_overrides_it(void **state) {
    (void)state;
    for (Scene scene = SCENE_RANGE; scene <= SCENE_PICTURE; scene++) {
        double shower = drips_a_second(scene, WEATHER_SHOWER, -1);
        double rain = drips_a_second(scene, WEATHER_RAIN, -1);
        assert_between(shower, 5, 50);
        assert_true(rain > 2 * shower && drips_a_second(scene, WEATHER_STORM, -1) > 2 * rain);
        assert_near(drips_a_second(scene, WEATHER_CLEAR, 100), 100, 4);
        assert_near(drips_a_second(scene, WEATHER_STORM, 0), 0, 0);
    }
}

static void a_raindrop_makes_its_ring_where_and_when_it_lands(void **state) {
    (void)state;
    WorldSettings settings = WORLD_DEFAULTS;
    settings.weather = WEATHER_CLEAR;
    settings.life = false;
    World *world = make_world(settings, 1);
    ParticlePool *drops = &world->effects.pools[PARTICLE_RAIN];
    for (vec3s landing = {{99}}; !terrain_is_water(meadow(), landing.x, landing.z);) {
        drops->count = 0;
        landing = rain_release(&world->rain, &world->weather, drops);
    }
    int last = drops->count - 1;
    vec3s place = {{drops->position[0][last], 0, drops->position[2][last]}};
    int ticks = (int)ceilf(drops->position[1][last] / RAIN_SPEED * TICKS_PER_SECOND);

    assert_int_equal(run_counting(world, ticks - 1, EVENT_DRIP), 0);
    assert_true(ripple_grid(world->ripples).is_calm);
    assert_int_equal(run_counting(world, 1, EVENT_DRIP), 1);
    assert_near_point(world->events[0].position, place, 1e-3);
    assert_between(ripples_height(world, place), -0.1, -0.005);
    world_destroy(world);
}

static void it_is_already_raining_on_pond_and_banks_at_the_start(void **state) {
    (void)state;
    World *world = make_world(WORLD_DEFAULTS, 1);
    const ParticlePool *drops = &world->effects.pools[PARTICLE_RAIN];
    int over_water = 0;
    for (int i = 0; i < drops->count; i++)
        over_water += terrain_is_water(meadow(), drops->position[0][i], drops->position[2][i]);
    assert_between(over_water, 4, drops->count - 4);
    assert_int_equal(world->event_count, 0);

    double at_first = ripple_energy(world->ripples);
    run(world, 3 * TICKS_PER_SECOND);
    assert_between(at_first / ripple_energy(world->ripples), 0.3, 3);
    world_destroy(world);
}

static void clear_starts_and_stays_exactly_calm_however_it_is_asked_for(void **state) {
    (void)state;
    WorldSettings clear = quiet_settings(), storm = clear;
    storm.weather = WEATHER_STORM;
    World *world = make_world(storm, 1);
    assert_true(world_configure(world, &clear));
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        assert_near(ripple_energy(world->ripples) + ripple_energy(world->swell), 0, 0);
        assert_int_equal(effects_count(&world->effects), 0);
        world_step(world);
    }
    world_destroy(world);
}

static void after_the_rain_the_water_comes_to_exact_rest(void **state) {
    (void)state;
    WorldSettings clear = quiet_settings(), storm = clear;
    storm.weather = WEATHER_STORM;
    World *world = make_world(storm, 1);
    fire_at(world, OPEN_WATER.x, OPEN_WATER.z);
    run(world, 200);
    assert_true(world_configure(world, &clear));
    run(world, 90 * TICKS_PER_SECOND);
    assert_true(ripple_grid(world->ripples).is_calm && ripple_grid(world->swell).is_calm);
    assert_int_equal(effects_count(&world->effects), 0);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(weathers_blend_gradually_and_arrive_exactly),
        cmocka_unit_test(the_hour_goes_the_short_way_through_midnight),
        cmocka_unit_test(only_a_storm_has_lightning_and_never_three_flashes_a_second),
        cmocka_unit_test(each_weather_has_its_rain_unless_a_rate_overrides_it),
        cmocka_unit_test(a_raindrop_makes_its_ring_where_and_when_it_lands),
        cmocka_unit_test(it_is_already_raining_on_pond_and_banks_at_the_start),
        cmocka_unit_test(clear_starts_and_stays_exactly_calm_however_it_is_asked_for),
        cmocka_unit_test(after_the_rain_the_water_comes_to_exact_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
