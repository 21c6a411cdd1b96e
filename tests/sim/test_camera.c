#include "base/array.h"
#include "meadow.h"
#include "sim/camera.h"
#include "sim/playing.h"

typedef struct {
    World *world;
    Camera camera;
} Viewer;

static void watch(Viewer *viewer, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        world_step(viewer->world);
        camera_step(&viewer->camera, viewer->world);
    }
}

static void tell(Viewer *viewer, Command command) {
    camera_apply(&viewer->camera, viewer->world, &command);
}

static Viewer make_viewer(CameraMode mode) {
    Viewer viewer = {.world = make_world(quiet_settings(), 1)};
    camera_init(&viewer.camera, viewer.world);
    tell(&viewer, (Command){.type = COMMAND_CAMERA, .camera = mode});
    watch(&viewer, 1);
    return viewer;
}

static const char *const ponds[] = {"meadow", "creek", "garden", "harbour"};

static Viewer visit(const char *pond, bool life, CameraMode mode) {
    WorldSettings settings = quiet_settings();
    settings.life = life;
    Viewer viewer = {.world = world_create(built_in(pond), &settings, 1, FASTEST_CPU)};
    camera_init(&viewer.camera, viewer.world);
    tell(&viewer, (Command){.type = COMMAND_CAMERA, .camera = mode});
    return viewer;
}

static void watch_coarsely(Viewer *viewer) {
    step_on_coarse_swell(viewer->world);
    camera_step(&viewer->camera, viewer->world);
}

static View seen(const Viewer *viewer) {
    return camera_view(&viewer->camera, viewer->world, 1, 1, false);
}

static void assert_in_frame(const Viewer *viewer, float aspect, vec3s position) {
    View view = seen(viewer);
    vec2s point;
    assert_true(view_project(&view, aspect, position, &point));
    assert_between(point.x, -1, 1);
    assert_between(point.y, -1, 1);
}

static vec3s missile_position(const World *world, float alpha) {
    const Missile *missile = &world->missiles[0];
    return trajectory_position(&missile->path, ((float)missile->age - 1 + alpha) * TICK_SECONDS);
}

static void the_overview_holds_launcher_target_and_a_whole_arc(void **state) {
    (void)state;
    const float aspects[] = {9.0f / 21, 9.0f / 16, 3.0f / 4, 1, 4.0f / 3, 16.0f / 9, 32.0f / 9};
    for (int i = 0; i < ARRAY_COUNT(aspects); i++) {
        Viewer viewer = make_viewer(CAMERA_OVERVIEW);
        camera_fit_window(&viewer.camera, viewer.world, aspects[i]);
        View opening = seen(&viewer);
        order(viewer.world, COMMAND_FIRE);
        for (watch(&viewer, 1); viewer.world->missile_count > 0; watch(&viewer, 1)) {
            assert_in_frame(&viewer, aspects[i], LAUNCHER_SITE);
            assert_in_frame(&viewer, aspects[i], TARGET_CENTRE);
            assert_in_frame(&viewer, aspects[i], missile_position(viewer.world, 1));
        }
        for (int step = 0; step < 10 * TICKS_PER_SECOND; step++)
            camera_step(&viewer.camera, viewer.world);
        View after = seen(&viewer);
        assert_memory_equal(&after, &opening, sizeof(View));
        world_destroy(viewer.world);
    }
}

/* The share of the window's rows that have water somewhere across them. */
static float height_of_water(const Viewer *viewer, float aspect) {
    View view = seen(viewer);
    int wet_rows = 0;
    for (int row = -50; row < 50; row++) {
        bool is_wet = false;
        for (int column = -10; column <= 10; column++) {
            vec3s ray = view_ray(&view, aspect, (vec2s){{(float)column / 10, (float)row / 50}});
            vec3s place = glms_vec3_muladds(ray, -view.eye.y / ray.y, view.eye);
            is_wet |= ray.y < 0 && terrain_is_water(&viewer->world->terrain, place.x, place.z);
        }
        wet_rows += is_wet;
    }
    return (float)wet_rows / 100;
}

static void a_tall_window_shows_the_water_the_sky_and_every_crate(void **state) {
    (void)state;
    const float aspect = 9.0f / 16;
    for (int i = 0; i < ARRAY_COUNT(ponds); i++) {
        Viewer viewer = visit(ponds[i], false, CAMERA_OVERVIEW);
        const World *world = viewer.world;
        camera_fit_window(&viewer.camera, world, aspect);
        assert_between(height_of_water(&viewer, aspect), 0.4, 1);
        View view = seen(&viewer);
        assert_between(view_ray(&view, aspect, (vec2s){{0, 0.9f}}).y, 0, 1); /* sky at the top */
        assert_in_frame(&viewer, aspect, level_focus(&world->terrain.level));
        order(viewer.world, COMMAND_ROUND_START);
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            watch_coarsely(&viewer);
            for (int body = 0; body < world->bodies.count; body++)
                assert_in_frame(&viewer, aspect, world->bodies.list[body].pose.centre);
        }
        world_destroy(viewer.world);
    }
}

static void the_target_camera_sees_the_missile_all_the_way_in(void **state) {
    (void)state;
    Viewer viewer = make_viewer(CAMERA_TARGET);
    assert_near_point(seen(&viewer).eye, TARGET_CENTRE, 5);
    order(viewer.world, COMMAND_FIRE);
    for (watch(&viewer, 1); viewer.world->missile_count > 0; watch(&viewer, 1)) {
        assert_in_frame(&viewer, 16.0f / 9, TARGET_CENTRE);
        assert_in_frame(&viewer, 16.0f / 9, missile_position(viewer.world, 1));
    }
    world_destroy(viewer.world);
}

/* The offset holds between ticks too, which is what keeps it smooth in slow motion. */
static void follow_keeps_a_fixed_offset_on_the_first_day_and_the_sixtieth(void **state) {
    (void)state;
    for (uint64_t day = 0; day <= 60; day += 60) {
        Viewer viewer = make_viewer(CAMERA_FOLLOW);
        World *world = viewer.world;
        world->tick += day * 24 * 3600 * TICKS_PER_SECOND;
        vec3s home = seen(&viewer).eye, offset = glms_vec3_sub(home, world->launcher.shot.origin);
        order(world, COMMAND_FIRE);
        for (watch(&viewer, 1); world->missile_count > 0; watch(&viewer, 1)) {
            assert_in_frame(&viewer, 16.0f / 9, missile_position(world, 1));
            for (int quarter = 0; quarter < 4; quarter++) {
                float alpha = (float)quarter / 4;
                vec3s eye = camera_view(&viewer.camera, world, 0.3f, alpha, false).eye;
                assert_near_point(glms_vec3_sub(eye, missile_position(world, alpha)), offset, 1e-4);
            }
        }
        watch(&viewer, TICKS_PER_SECOND);
        assert_in_frame(&viewer, 16.0f / 9, TARGET_CENTRE);
        watch(&viewer, 4 * TICKS_PER_SECOND);
        assert_near_point(seen(&viewer).eye, home, 1e-5);
        world_destroy(world);
    }
}

static void changes_of_camera_ease_and_each_step_starts_where_the_last_ended(void **state) {
    (void)state;
    Viewer viewer = make_viewer(CAMERA_OVERVIEW);
    Random random = {4};
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        View before = seen(&viewer);
        if (random_below(&random, 90) == 0) order(viewer.world, COMMAND_FIRE);
        CameraMode mode = (CameraMode)random_below(&random, CAMERA_MODE_COUNT);
        if (random_below(&random, 50) == 0)
            tell(&viewer, (Command){.type = COMMAND_CAMERA, .camera = mode});
        watch(&viewer, 1);
        View start = camera_view(&viewer.camera, viewer.world, 0, 0, false);
        assert_near_point(start.eye, before.eye, 0.01);
        assert_near_point(start.forward, before.forward, 0.01);
        assert_near_point(seen(&viewer).eye, before.eye, 1.5);
    }
    world_destroy(viewer.world);
}

static void look_eases_unless_it_is_cut_or_comes_first(void **state) {
    (void)state;
    const Command look = {.type = COMMAND_LOOK, .look = {{{3, 4, 2}}, {{0, 0, 2}}, 0}};
    const vec3s gaze = {{-0.6f, -0.8f, 0}};
    Viewer eased = make_viewer(CAMERA_OVERVIEW), cut = eased, first = eased;
    camera_init(&first.camera, first.world);
    tell(&first, look);
    tell(&cut, look);
    tell(&cut, (Command){.type = COMMAND_CUT});
    tell(&eased, look);
    watch(&eased, 5);
    assert_true(glms_vec3_distance(seen(&eased).eye, look.look.eye) > 5);
    watch(&eased, 55);
    const Viewer *all[] = {&eased, &cut, &first};
    for (int i = 0; i < ARRAY_COUNT(all); i++) {
        assert_int_equal(all[i]->camera.mode, CAMERA_FREE);
        assert_near_point(seen(all[i]).eye, look.look.eye, 1e-5);
        assert_near_point(seen(all[i]).forward, gaze, 1e-5);
    }
    world_destroy(eased.world);
}

static void a_glide_takes_its_time_and_starts_and_ends_at_rest(void **state) {
    (void)state;
    const vec3s from = {{-3, 2, 4}}, to = {{3, 4, 2}};
    Viewer viewer = visit("meadow", false, CAMERA_OVERVIEW);
    tell(&viewer, (Command){COMMAND_LOOK, .look = {from, {{0, 0, 0}}, 0}});
    tell(&viewer, (Command){COMMAND_GLIDE, .look = {to, {{0, 0, 2}}, 0.5f, .seconds = 4}});
    for (int step = 0; step <= 5 * TICKS_PER_SECOND; step++) {
        float t = fminf((float)step / (4 * TICKS_PER_SECOND), 1);
        assert_near_point(seen(&viewer).eye, glms_vec3_lerp(from, to, t * t * (3 - 2 * t)), 1e-5);
        camera_step(&viewer.camera, viewer.world);
    }
    assert_near(seen(&viewer).field_of_view, 0.5, 1e-6);
    assert_near(seen(&viewer).focus, 5, 1e-5);
    world_destroy(viewer.world);
}

static void only_the_free_camera_goes_where_it_is_told_under_water(void **state) {
    (void)state;
    Viewer viewer = make_viewer(CAMERA_FREE);
    const float heights[] = {0, -0.2f, -5};
    for (int i = 0; i < ARRAY_COUNT(heights); i++) {
        tell(&viewer, (Command){COMMAND_LOOK, .look = {{{2, heights[i], 2}}, {{0, 0, 0}}, 0}});
        tell(&viewer, (Command){.type = COMMAND_CUT});
        assert_near(seen(&viewer).eye.y, fmaxf(heights[i], terrain_height(meadow(), 2, 2) + 0.15f),
                    1e-6);
    }
    for (CameraMode mode = CAMERA_OVERVIEW; mode < CAMERA_FREE; mode++) {
        tell(&viewer, (Command){COMMAND_CAMERA, .camera = mode});
        tell(&viewer, (Command){COMMAND_TURN, .turn = {0, 2}});
        tell(&viewer, (Command){COMMAND_ZOOM, .zoom = 5});
        tell(&viewer, (Command){.type = COMMAND_CUT});
        for (int turn = 0; turn < 60; turn++) {
            tell(&viewer, (Command){COMMAND_TURN, .turn = {0.1f, 0}});
            watch(&viewer, 1);
            assert_between(seen(&viewer).eye.y, 0.1, 100);
        }
    }
    world_destroy(viewer.world);
}

/* Snell's window reaches down to this sine of an elevation. */
#define WINDOWS_RIM 0.66f

static void the_underwater_camera_swims_with_the_koi_in_every_pond(void **state) {
    (void)state;
    enum { TICKS = 40 * TICKS_PER_SECOND };
    for (int i = 0; i < 2 * ARRAY_COUNT(ponds); i++) {
        bool life = i % 2;
        Viewer viewer = visit(ponds[i / 2], life, CAMERA_UNDERWATER);
        const World *world = viewer.world;
        int with_koi = 0, with_window = 0;
        float travelled = 0, offshore = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            View before = seen(&viewer);
            watch_coarsely(&viewer);
            View view = seen(&viewer);
            if (tick % 10 == 0) assert_in_the_open(world, view.eye);
            assert_between(view.eye.y, -2, -0.1);
            assert_near_point(view.eye, before.eye, 2.0 / TICKS_PER_SECOND);
            assert_near_point(view.forward, before.forward, 2.5 / TICKS_PER_SECOND);
            travelled += glms_vec3_distance(view.eye, before.eye);
            offshore -= terrain_distance_inland(&world->terrain, view.eye.x, view.eye.z) / TICKS;
            with_window += view_ray(&view, 16.0f / 9, (vec2s){{0, 1}}).y > WINDOWS_RIM;
            bool sees_one = false;
            for (const Koi *koi = world->life.koi; koi < world->life.koi + world->life.koi_count;
                 koi++) {
                vec2s point;
                sees_one |= view_project(&view, 16.0f / 9, koi->pose.position, &point) &&
                            fabsf(point.x) < 0.7f && fabsf(point.y) < 0.9f &&
                            glms_vec3_distance(view.eye, koi->pose.position) < 2;
            }
            with_koi += sees_one;
        }
        assert_between(travelled, 4, 40);
        assert_between(with_window, 0.5 * TICKS, TICKS);
        if (life)
            assert_between(with_koi, 0.9 * TICKS, TICKS);
        else
            assert_between(offshore, 1.2, 10);
        world_destroy(viewer.world);
    }
}

static void the_free_camera_turns_and_moves_as_told(void **state) {
    (void)state;
    Viewer viewer = make_viewer(CAMERA_FREE);
    tell(&viewer, (Command){.type = COMMAND_LOOK, .look = {{{0, 3, 0}}, {{0, 3, -1}}, 0}});
    tell(&viewer, (Command){.type = COMMAND_TURN, .turn = {GLM_PI_2f, 0}});
    tell(&viewer, (Command){.type = COMMAND_MOVE, .move = {.right = 1, .up = 2, .forward = 3}});
    tell(&viewer, (Command){.type = COMMAND_ZOOM, .zoom = 2});
    watch(&viewer, 90);
    assert_near_point(seen(&viewer).eye, ((vec3s){{3, 5, 1}}), 1e-4);
    assert_near_point(seen(&viewer).forward, ((vec3s){{1, 0, 0}}), 1e-4);
    assert_between(seen(&viewer).field_of_view, 0.5, 0.7);

    tell(&viewer, (Command){.type = COMMAND_TURN, .turn = {0, -5}});
    watch(&viewer, 90);
    assert_near_point(seen(&viewer).up, ((vec3s){{1, 0, 0}}), 0.01);
    world_destroy(viewer.world);
}

static void it_orbits_a_paused_world(void **state) {
    (void)state;
    Viewer viewer = make_viewer(CAMERA_OVERVIEW);
    View before = seen(&viewer);
    tell(&viewer, (Command){.type = COMMAND_TURN, .turn = {GLM_PIf, 0}});
    for (int step = 0; step < 90; step++) camera_step(&viewer.camera, viewer.world);
    assert_near(seen(&viewer).forward.z, -before.forward.z, 0.05);
    assert_true(seen(&viewer).eye.z < -6);
    world_destroy(viewer.world);
}

static Command wild_command(Random *random) {
    static const float odd[] = {0, 3e38f, -3e38f, INFINITY, NAN};
    float n[7];
    for (int i = 0; i < ARRAY_COUNT(n); i++) {
        n[i] = random_between(random, -8, 8);
        if (random_below(random, 25) == 0) n[i] = odd[random_below(random, ARRAY_COUNT(odd))];
    }
    switch (random_below(random, 7)) {
    case 0:
        return (Command){.type = COMMAND_CAMERA,
                         .camera = (CameraMode)random_below(random, CAMERA_MODE_COUNT + 1)};
    case 1: return (Command){.type = COMMAND_TURN, .turn = {n[0], n[1] / 8}};
    case 2: return (Command){.type = COMMAND_ZOOM, .zoom = n[0]};
    case 3: return (Command){.type = COMMAND_MOVE, .move = {n[0], n[1], n[2]}};
    case 4: return (Command){.type = COMMAND_CUT};
    case 5:
        return (Command){COMMAND_GLIDE,
                         .look = {{{n[0], n[1] / 8, n[2]}}, {{n[3], 0, n[4]}}, n[5], n[6] / 8}};
    default:
        return (Command){.type = COMMAND_LOOK,
                         .look = {{{n[0], n[1] / 4, n[2]}}, {{n[3], n[4], n[5]}}, n[6]}};
    }
}

static void no_command_puts_it_inside_anything_or_loses_its_up(void **state) {
    (void)state;
    Random random = {9};
    for (int i = 0; i < ARRAY_COUNT(ponds); i++) {
        Viewer viewer = visit(ponds[i], true, CAMERA_OVERVIEW);
        for (int tick = 0; tick < 10000; tick++) {
            if (tick % 10 == 0) tell(&viewer, wild_command(&random));
            if (tick % 400 == 0) fire_at(viewer.world, random_between(&random, -20, 20), -9);
            watch_coarsely(&viewer);
            float alpha = random_between(&random, 0, 1);
            View view = camera_view(&viewer.camera, viewer.world, alpha, alpha, true);
            assert_in_the_open(viewer.world, view.eye);
            assert_near(glms_vec3_norm(glms_vec3_cross(view.forward, view.up)), 1, 1e-4);
            assert_between(view.up.y, -0.05, 1.0001);
            assert_between(view.field_of_view, 0.1, 2);
        }
        world_destroy(viewer.world);
    }
}

static void a_hit_shakes_it_briefly_and_only_if_asked(void **state) {
    (void)state;
    Viewer viewer = make_viewer(CAMERA_FREE);
    View steady = seen(&viewer);
    order(viewer.world, COMMAND_FIRE);
    run_to_impact(viewer.world);
    View shaken = camera_view(&viewer.camera, viewer.world, 1, 1, true);
    assert_between(glms_vec3_distance(shaken.forward, steady.forward), 0.001, 0.03);
    assert_near_point(seen(&viewer).forward, steady.forward, 0);
    watch(&viewer, TICKS_PER_SECOND);
    shaken = camera_view(&viewer.camera, viewer.world, 1, 1, true);
    assert_near_point(shaken.forward, steady.forward, 1e-6);
    world_destroy(viewer.world);
}

static float top_of(View view) {
    return view_ray(&view, 16.0f / 9, (vec2s){{0, 1}}).y;
}

static void a_win_lifts_it_to_the_sky_and_back_only_if_asked(void **state) {
    (void)state;
    Viewer viewer = make_viewer(CAMERA_OVERVIEW);
    watch(&viewer, 1);
    float usual = top_of(seen(&viewer));
    effects_react(&viewer.world->effects, &(Event){.type = EVENT_LEVEL_WON});
    watch(&viewer, TICKS_PER_SECOND);
    assert_between(top_of(camera_view(&viewer.camera, viewer.world, 1, 1, true)), 0.4, 0.5);
    assert_near(top_of(seen(&viewer)), usual, 1e-5);
    watch(&viewer, CELEBRATION_TICKS);
    assert_near(top_of(camera_view(&viewer.camera, viewer.world, 1, 1, true)), usual, 1e-5);
    world_destroy(viewer.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_overview_holds_launcher_target_and_a_whole_arc),
        cmocka_unit_test(the_target_camera_sees_the_missile_all_the_way_in),
        cmocka_unit_test(follow_keeps_a_fixed_offset_on_the_first_day_and_the_sixtieth),
        cmocka_unit_test(changes_of_camera_ease_and_each_step_starts_where_the_last_ended),
        cmocka_unit_test(look_eases_unless_it_is_cut_or_comes_first),
        cmocka_unit_test(a_tall_window_shows_the_water_the_sky_and_every_crate),
        cmocka_unit_test(a_glide_takes_its_time_and_starts_and_ends_at_rest),
        cmocka_unit_test(only_the_free_camera_goes_where_it_is_told_under_water),
        cmocka_unit_test(the_underwater_camera_swims_with_the_koi_in_every_pond),
        cmocka_unit_test(the_free_camera_turns_and_moves_as_told),
        cmocka_unit_test(it_orbits_a_paused_world),
        cmocka_unit_test(no_command_puts_it_inside_anything_or_loses_its_up),
        cmocka_unit_test(a_hit_shakes_it_briefly_and_only_if_asked),
        cmocka_unit_test(a_win_lifts_it_to_the_sky_and_back_only_if_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
