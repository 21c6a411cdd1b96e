/* Time and commands, in an app with no window. */
#include "app/app.h"
#include "scratch.h"

static App app;

static void start(const char *script, const char *seconds) {
    static Options options;
    char *words[] = {"ripplerange",    "--headless",    "--seed=7",  "--water-grid=128",
                     "--script=s.txt", "--trace=trace", "--seconds", (char *)seconds};
    Error error;
    scratch_write("s.txt", script);
    assert_true(options_parse(&options, 8, words, &error));
    if (!app_init(&app, &options)) fail_msg("%s", app.result.error.message);
}

static void pass(Nanoseconds time) {
    app_frame(&app, (FrameTime){.elapsed = time});
}

static void stop(void) {
    assert_int_equal(app_quit(&app).status, EXIT_SUCCESS);
}

/* It has each tick's hash, and the camera's place. */
static char *trace_at(int frame_rate) {
    start("0 drop 0.5 0.6\n0.2 aim target\n0.3 fire\n0.3 camera follow\n1 speed 0.25\n1.2 speed 1",
          "3");
    uint32_t first_hash = world_hash(app.sim.world);
    while (!app_is_over(&app)) pass(SECOND / frame_rate);
    assert_int_equal(app.sim.world->tick, 180);
    assert_int_not_equal(world_hash(app.sim.world), first_hash);
    assert_near(timestep_tick_alpha(&app.sim.timestep), 1, 0);
    stop();
    Error error;
    size_t size;
    char *trace = file_read("trace", 1 << 20, &size, &error);
    assert_non_null(strstr(trace, "\"tick\":180,"));
    return trace;
}

static void hashes_and_camera_are_the_same_at_30_and_144_frames_a_second(void **state) {
    (void)state;
    char *slow = trace_at(30), *fast = trace_at(144);
    assert_string_equal(slow, fast);
    free(slow);
    free(fast);
}

static void a_paused_camera_answers_and_then_comes_to_rest(void **state) {
    (void)state;
    start("", "99");
    pass(SECOND / 2);
    uint32_t hash = world_hash(app.sim.world);
    vec3s before = simulation_view(&app).eye;
    app_send(&app, (Command){.type = COMMAND_TURN, .turn = {0.5f, 0}});
    app.paused = true;
    pass(10 * SECOND);
    vec3s turned = simulation_view(&app).eye;
    assert_between(glms_vec3_distance(before, turned), 1, 20);
    pass(SECOND / 7);
    assert_true(glms_vec3_eqv(simulation_view(&app).eye, turned));
    assert_int_equal(world_hash(app.sim.world), hash);
    stop();
}

static void assert_water_for_shape(int width, int height, int across, int down) {
    app.window.width = width;
    app.window.height = height;
    simulation_fit_window(&app);
    assert_int_equal(ripple_grid(app.sim.world->ripples).width, across);
    assert_int_equal(ripple_grid(app.sim.world->ripples).length, down);
}

static void cells_stay_square_at_any_shape_of_window(void **state) {
    (void)state;
    start("", "99");
    app_apply(&app, setting_command(SETTING_SCENE, SCENE_PICTURE));
    assert_water_for_shape(1920, 1080, 128, 72);
    assert_water_for_shape(1080, 1920, 72, 128);
    assert_water_for_shape(5120, 1440, 128, 36);
    assert_water_for_shape(1, 1, 128, 128);
    app_apply(&app, setting_command(SETTING_WATER_GRID, 0));
    assert_water_for_shape(1280, 720, 512, 288);
    stop();
}

static void a_script_s_own_water_size_is_left_alone(void **state) {
    (void)state;
    start("0 set scene picture\n0 water-size 90 70\n", "99");
    simulation_step(&app);
    assert_water_for_shape(1920, 1080, 90, 70);
    stop();
}

static void a_viewer_can_look_round_a_replay_but_not_spoil_it(void **state) {
    (void)state;
    start("0.5 end\n", "99");
    const World *world = app.sim.world;
    app_send(&app, (Command){.type = COMMAND_FIRE});
    app_apply(&app, setting_command(SETTING_WEATHER, WEATHER_STORM));
    app_send(&app, (Command){.type = COMMAND_CAMERA, .camera = CAMERA_TARGET});
    assert_int_equal(world->missile_count, 0);
    assert_int_equal(world->settings.weather, WEATHER_SHOWER);
    assert_int_equal(app.sim.camera.mode, CAMERA_TARGET);

    pass(SECOND / 2);
    app_send(&app, (Command){.type = COMMAND_FIRE});
    assert_int_equal(world->missile_count, 1);
    stop();
}

static void the_mode_follows_the_world_whoever_changes_it(void **state) {
    (void)state;
    start("0.5 round start\n1.5 set scene picture\n2.5 set scene range", "99");
    const Mode *const expected[] = {&play_mode, &round_mode, &picture_mode, &play_mode};
    for (int i = 0; i < 4; i++) {
        assert_ptr_equal(app.mode, expected[i]);
        pass(SECOND);
    }
    stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(hashes_and_camera_are_the_same_at_30_and_144_frames_a_second),
        scratch_test(a_paused_camera_answers_and_then_comes_to_rest),
        scratch_test(cells_stay_square_at_any_shape_of_window),
        scratch_test(a_script_s_own_water_size_is_left_alone),
        scratch_test(a_viewer_can_look_round_a_replay_but_not_spoil_it),
        scratch_test(the_mode_follows_the_world_whoever_changes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
