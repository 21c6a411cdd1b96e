#include "app/demo/director.h"
#include "base/array.h"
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
    int looks, good_looks; /* at the subject */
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
    if (command.kind == APP_COMMAND_LEVEL)
        assert_true(world_set_level(demo->world, built_in(command.level->name)));
    if (command.kind == APP_COMMAND_SPEED) demo->speed = command.speed;
    demo->cut |= app_command_is(&command, COMMAND_CUT);
    if (command.kind != APP_COMMAND_SET) return;

    demo->settings.value[command.set.setting] = command.set.value;
    demo->changes[command.set.setting]++;
    char name[SETTING_TEXT_CAPACITY];
    if (command.set.setting == SETTING_POND)
        assert_true(world_set_level(
            demo->world, built_in(setting_format(SETTING_POND, command.set.value, name))));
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

static bool sees_subject(const Demo *demo, const View *view) {
    vec3s subject = shot_subject(&demo->director.shot, demo->world);
    vec2s place;
    if (!view_project(view, 16.0f / 9, subject, &place) || fabsf(place.x) > 0.7f ||
        fabsf(place.y) > 0.8f)
        return false;
    for (int tenth = 1; tenth < 8; tenth++) {
        vec3s sight = glms_vec3_lerp(view->eye, subject, (float)tenth / 10);
        if (sight.y < scenery_top(demo->world, sight.x, sight.z, 0) ||
            structures_distance(&demo->world->terrain.structures, sight) < 0)
            return false;
    }
    return true;
}

/* A creature, or what is afloat, may slip behind something for a moment. Nothing else may. */
static void assert_well_shot(Demo *demo) {
    const CameraShot *shot = &demo->director.shot;
    if (demo->world->settings.scene != SCENE_RANGE || demo->director.fade == 1) return;
    View view = camera_view(&demo->camera, demo->world, 1, 1, true);
    assert_in_the_open(demo->world, view.eye);
    if (shot->camera == CAMERA_UNDERWATER || demo->director.needs_shot) return;
    SubjectKind kind = shot->subject.kind;
    bool is_seen = sees_subject(demo, &view);
    if (!is_seen && kind != SUBJECT_KOI && kind != SUBJECT_DUCK && kind != SUBJECT_FLOTILLA &&
        kind != SUBJECT_BOAT)
        fail_msg("role %d has lost its subject at tick %d", shot->role, (int)demo->world->tick);
    demo->looks++;
    demo->good_looks += is_seen;
}

typedef struct {
    struct {
        uint64_t tick;
        uint32_t terrain_id;
        View view;
    } cuts[512];
    int count;
} Film;

/* Two shots are the same if they begin within 40 cm and 15 degrees of each other. */
static void assert_is_a_new_shot(Film *film, const Demo *demo) {
    const World *world = demo->world;
    View view = camera_view(&demo->camera, world, 1, 1, false);
    for (int i = 0; i < film->count; i++)
        if (world->tick - film->cuts[i].tick < 10 * MINUTE &&
            film->cuts[i].terrain_id == world->terrain.id &&
            glms_vec3_distance(film->cuts[i].view.eye, view.eye) < 0.4f &&
            glms_vec3_dot(film->cuts[i].view.forward, view.forward) > cosf(glm_rad(15)))
            fail_msg("role %d repeats a shot at tick %d", demo->director.shot.role,
                     (int)world->tick);
    assert_in_range(film->count, 0, ARRAY_COUNT(film->cuts) - 1);
    film->cuts[film->count].tick = world->tick;
    film->cuts[film->count].terrain_id = world->terrain.id;
    film->cuts[film->count++].view = view;
}

static void film_tick(Demo *demo, Film *film) {
    const World *world = demo->world;
    WorldSettings before = world->settings;
    uint32_t terrain_id = world->terrain.id;
    play_tick(demo);
    if (demo->cut || world->tick % 6 == 0) assert_well_shot(demo);
    if (demo->cut && demo->director.beat->cue != CUE_NEXT_VISIT) assert_is_a_new_shot(film, demo);
    if (world->terrain.id != terrain_id || world->settings.ground != before.ground ||
        world->settings.scene != before.scene)
        assert_near(demo->director.fade, 1, 0);
    if (world->attempt.state == ATTEMPT_NONE)
        assert_int_equal(count_events(world, EVENT_GROUND), 0);
    /* What the director brings, it clears away again. */
    assert_in_range(bodies_count(&world->bodies, BODY_BOAT), 0,
                    boats_in(&world->terrain.level) + 1);
}

static void
each_quarter_hour_shows_everything_and_no_shot_comes_twice_in_ten_minutes(void **state) {
    (void)state;
    Demo demo = start_demo(small_water(), 1);
    const World *world = demo.world;
    Film film = {0};
    for (int spell = 0; spell < 2; spell++) {
        bool weathers[WEATHER_COUNT] = {0}, roles[ROLE_COUNT] = {0};
        int pond_ticks[POND_COUNT] = {0}, bursts = 0, hits = 0, slow_hits = 0, splashes = 0;
        int picture_ticks = 0, night_ticks = 0, desert_ticks = 0, diving_ticks = 0, solved = 0;
        for (int tick = 0; tick < 15 * MINUTE; tick++) {
            film_tick(&demo, &film);
            hits += count_events(world, EVENT_HIT);
            slow_hits += count_events(world, EVENT_HIT) && demo.speed < 0.3f;
            bursts += count_events(world, EVENT_BURST);
            splashes += count_events(world, EVENT_SPLASH);
            solved += count_events(world, EVENT_LEVEL_WON);
            picture_ticks += world->settings.scene == SCENE_PICTURE;
            night_ticks += world->weather.hour > 20 || world->weather.hour < 5;
            desert_ticks += world->settings.ground == GROUND_DESERT;
            diving_ticks += demo.camera.rig.about_eye && demo.camera.rig.now.pivot.y < -0.1f;
            pond_ticks[settings_int(&demo.settings, SETTING_POND)]++;
            weathers[world->settings.weather] = roles[demo.director.shot.role] = true;
        }
        assert_true(hits >= 5 && slow_hits >= 2 && splashes >= 2 && bursts >= 1 && solved >= 1);
        assert_between(picture_ticks, MINUTE / 4.0, 2 * MINUTE);
        assert_between(night_ticks, MINUTE / 4.0, 3 * MINUTE);
        assert_between(desert_ticks, MINUTE / 4.0, 3 * MINUTE);
        assert_between(diving_ticks, MINUTE, 4 * MINUTE);
        for (int pond = 0; pond < POND_COUNT; pond++)
            assert_true(pond_ticks[pond] > 3 * MINUTE / 2);
        for (int weather = 0; weather < WEATHER_COUNT; weather++) assert_true(weathers[weather]);
        for (int role = ROLE_OVERVIEW + spell; role < ROLE_COUNT; role++)
            if (!roles[role]) fail_msg("role %d was never played", role);
    }
    print_message("%d cuts, %d of %d\n", film.count, demo.good_looks, demo.looks);
    assert_between(demo.good_looks, 0.98 * demo.looks, demo.looks);
    world_destroy(demo.world);
}

static void it_keeps_to_what_was_asked_for(void **state) {
    (void)state;
    Settings settings = small_water();
    ask(&settings, SETTING_SCENE, SCENE_RANGE);
    ask(&settings, SETTING_WEATHER, WEATHER_CLEAR);
    ask(&settings, SETTING_GROUND, GROUND_DESERT);
    ask(&settings, SETTING_TIME_OF_DAY, 7);
    ask(&settings, SETTING_POND, POND_MEADOW);
    ask(&settings, SETTING_LIFE, 0);
    Demo demo = start_demo(settings, 2);
    Film film = {0};
    for (int tick = 0; tick < 10 * MINUTE; tick++) film_tick(&demo, &film);
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        assert_int_equal(demo.changes[setting], 0);
    world_destroy(demo.world);
}

static void a_calm_one_tours_the_ponds_and_fires_nothing(void **state) {
    (void)state;
    Demo demo = start_demo(small_water(), 3);
    demo.director.is_calm = true;
    for (int tick = 0; tick < 4 * MINUTE; tick++) {
        play_tick(&demo);
        assert_int_equal(demo.world->missile_count, 0);
    }
    assert_true(demo.changes[SETTING_POND] >= 3);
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
        cmocka_unit_test(each_quarter_hour_shows_everything_and_no_shot_comes_twice_in_ten_minutes),
        cmocka_unit_test(it_keeps_to_what_was_asked_for),
        cmocka_unit_test(a_calm_one_tours_the_ponds_and_fires_nothing),
        cmocka_unit_test(with_pictures_it_is_a_rainy_slide_show),
        cmocka_unit_test(the_order_varies_with_the_seed_and_with_nothing_else),
        cmocka_unit_test(it_carries_on_from_whatever_a_visitor_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
