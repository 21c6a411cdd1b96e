#include "app/demo/director.h"
#include "sim/camera.h"
#include "sim/playing.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

/* The game, as far as the director touches it. */
typedef struct {
    Settings settings;
    World *world;
    Camera camera;
    Director director;
    float speed, camera_steps_due;
    bool cut; /* in the last tick */
    int changes[SETTING_COUNT];
} Demo;

static Settings small_water(void) {
    Settings settings = settings_defaults();
    settings.value[SETTING_WATER_GRID] = 64;
    return settings;
}

static void ask(Settings *settings, Setting setting, double value) {
    settings->value[setting] = value;
    settings->asked[setting] = true;
}

static Demo start_demo(Settings settings, uint64_t seed) {
    Demo demo = {
        .settings = settings, .world = make_world(settings_world(&settings), seed), .speed = 1};
    camera_init(&demo.camera, demo.world);
    director_init(&demo.director, &settings, seed);
    return demo;
}

static void obey(Demo *demo, AppCommand command) {
    if (command.kind == APP_COMMAND_WORLD) {
        assert_true(command_is_finite(&command.world));
        camera_apply(&demo->camera, demo->world, &command.world);
        apply(demo->world, command.world);
    }
    if (command.kind == APP_COMMAND_SPEED) demo->speed = command.speed;
    demo->cut |= app_command_is(&command, COMMAND_CUT);
    if (command.kind != APP_COMMAND_SET) return;

    demo->settings.value[command.set.setting] = command.set.value;
    demo->changes[command.set.setting]++;
    WorldSettings changed = settings_world(&demo->settings);
    /* The hour changes often, and configuring the world would rebuild the coarse swell. */
    if (command.set.setting == SETTING_TIME_OF_DAY)
        demo->world->settings.hour = changed.hour;
    else
        assert_true(world_configure(demo->world, &changed));
}

static void play_tick(Demo *demo) {
    AppCommand commands[DIRECTOR_COMMAND_CAPACITY];
    int count = director_step(&demo->director, demo->world, commands);
    demo->cut = false;
    for (int i = 0; i < count; i++) obey(demo, commands[i]);
    step_on_coarse_swell(demo->world);
    demo->camera_steps_due += 1 / demo->speed;
    while (demo->camera_steps_due >= 1) {
        camera_step(&demo->camera, demo->world);
        demo->camera_steps_due--;
    }
}

static void assert_well_shot(const Demo *demo) {
    const World *world = demo->world;
    if (world->settings.scene != SCENE_RANGE) return;
    View view = camera_view(&demo->camera, world, 1, 1, true);
    assert_in_the_open(world, view.eye);

    vec3s subject = shot_subject(&demo->director.shot, world, 0);
    vec2s place;
    assert_true(view_project(&view, 16.0f / 9, subject, &place));
    assert_between(place.x, -0.7, 0.7);
    assert_between(place.y, -0.8, 0.8);
    for (int tenth = 1; tenth < 9; tenth++) {
        vec3s sight = glms_vec3_lerp(view.eye, subject, (float)tenth / 10);
        assert_between(sight.y, scenery_top(world, sight.x, sight.z, 0), 100);
    }
}

static void an_hour_is_well_shot_eventful_and_varied(void **state) {
    (void)state;
    Demo demo = start_demo(small_water(), 1);
    const World *world = demo.world;
    bool weathers[WEATHER_COUNT] = {0}, roles[ROLE_COUNT] = {0};
    for (int spell = 0; spell < 6; spell++) {
        int bursts = 0, hits = 0, slow_hits = 0, splashes = 0, picture_ticks = 0, night_ticks = 0;
        for (int tick = 0; tick < 10 * MINUTE; tick++) {
            Ground ground = world->settings.ground;
            play_tick(&demo);
            if (demo.cut || tick % 6 == 0) assert_well_shot(&demo);
            assert_true(world->settings.ground == ground || demo.cut);
            assert_int_equal(count_events(world, EVENT_GROUND), 0);
            hits += count_events(world, EVENT_HIT);
            slow_hits += count_events(world, EVENT_HIT) && demo.speed < 0.3f;
            bursts += count_events(world, EVENT_BURST);
            assert_in_range(bodies_count(&world->bodies, BODY_BOAT), 0, 2);
            if (demo.director.shot.role == ROLE_DENTS)
                assert_false(world->bodies.targets[0].is_burst);
            splashes += count_events(world, EVENT_SPLASH);
            picture_ticks += world->settings.scene == SCENE_PICTURE;
            night_ticks += world->weather.hour > 20 || world->weather.hour < 5;
            weathers[world->settings.weather] = roles[demo.director.shot.role] = true;
        }
        assert_true(hits >= 5 && slow_hits >= 2 && splashes >= 2 && bursts >= 2);
        assert_between(picture_ticks, MINUTE / 4.0, 2 * MINUTE);
        assert_between(night_ticks, MINUTE / 4.0, 3 * MINUTE);
    }
    for (int weather = 0; weather < WEATHER_COUNT; weather++) assert_true(weathers[weather]);
    for (int role = ROLE_SAME + 1; role < ROLE_COUNT; role++) assert_true(roles[role]);
    assert_true(demo.changes[SETTING_GROUND] >= 6);
    world_destroy(demo.world);
}

static void it_keeps_to_what_was_asked_for(void **state) {
    (void)state;
    Settings settings = small_water();
    ask(&settings, SETTING_SCENE, SCENE_RANGE);
    ask(&settings, SETTING_WEATHER, WEATHER_CLEAR);
    ask(&settings, SETTING_GROUND, GROUND_DESERT);
    ask(&settings, SETTING_TIME_OF_DAY, 7);
    Demo demo = start_demo(settings, 2);
    for (int tick = 0; tick < 5 * MINUTE; tick++) {
        play_tick(&demo);
        if (tick % 6 == 0) assert_well_shot(&demo);
    }
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        assert_int_equal(demo.changes[setting], 0);
    world_destroy(demo.world);
}

static void with_pictures_it_is_a_rainy_slide_show(void **state) {
    (void)state;
    Settings settings = small_water();
    ask(&settings, SETTING_SCENE, SCENE_PICTURE);
    Demo demo = start_demo(settings, 3);
    for (int tick = 0; tick < 10 * MINUTE; tick++) {
        play_tick(&demo);
        assert_int_equal(demo.world->settings.scene, SCENE_PICTURE);
        assert_false(ripple_grid(demo.world->ripples).is_calm);
        assert_near(demo.speed, 1, 0);
    }
    assert_true(demo.changes[SETTING_WEATHER] > 0);
    world_destroy(demo.world);
}

static uint64_t order_of_roles(uint64_t seed) {
    Demo demo = start_demo(small_water(), seed);
    uint64_t roles = 0;
    for (int tick = 0; tick < 2 * MINUTE; tick++) {
        play_tick(&demo);
        if (demo.cut) roles = roles * ROLE_COUNT + demo.director.shot.role;
    }
    world_destroy(demo.world);
    return roles;
}

static void the_order_varies_with_the_seed_and_with_nothing_else(void **state) {
    (void)state;
    assert_int_equal(order_of_roles(1), order_of_roles(1));
    assert_int_not_equal(order_of_roles(1), order_of_roles(2));
}

static void burst_target(Demo *demo) {
    apply(demo->world, (Command){.type = COMMAND_AIM_TARGET});
    for (int shot = 0; shot < TARGET_HIT_LIMIT; shot++)
        apply(demo->world, (Command){.type = COMMAND_FIRE});
    while (!demo->world->bodies.targets[0].is_burst) world_step(demo->world);
}

static void it_carries_on_from_whatever_a_visitor_left(void **state) {
    (void)state;
    Demo demo = start_demo(small_water(), 4);
    for (int visit = 0; visit < 6; visit++) {
        obey(&demo, setting_command(SETTING_SCENE, visit % 2));
        obey(&demo, world_command((Command){.type = COMMAND_LOOK,
                                            .look = {{{80, 60, 0}}, {{0, 900, 0}}, 0}}));
        obey(&demo, speed_command(0.1f));
        if (visit % 3 == 0) obey(&demo, world_command((Command){.type = COMMAND_ROUND_START}));
        fire_at(demo.world, 15, 15);
        if (visit == 2) burst_target(&demo);

        director_resume(&demo.director);
        int hits = 0;
        for (int tick = 0; tick < MINUTE / 3 + 97 * visit; tick++) {
            play_tick(&demo);
            if (tick % 6 == 0) assert_well_shot(&demo);
            if (tick == 0) assert_near(demo.speed, 1, 0);
            assert_int_equal(demo.world->round.phase, ROUND_NONE);
            hits += count_events(demo.world, EVENT_HIT);
        }
        assert_true(hits > 0);
    }
    world_destroy(demo.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_is_well_shot_eventful_and_varied),
        cmocka_unit_test(it_keeps_to_what_was_asked_for),
        cmocka_unit_test(with_pictures_it_is_a_rainy_slide_show),
        cmocka_unit_test(the_order_varies_with_the_seed_and_with_nothing_else),
        cmocka_unit_test(it_carries_on_from_whatever_a_visitor_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
