/* What keeps the window's frames short: the render scale, and programs that are ready in time. */
#include "app/player.h"

#include <gl.h>

static PFNGLCREATEPROGRAMPROC real_create_program;
static int programs_created;

static GLuint GLAD_API_PTR count_program(void) {
    programs_created++;
    return real_create_program();
}

static void play(int frames) {
    for (int frame = 1; frame <= frames; frame++) {
        player_frame();
        if (frame % 12 == 0) player_draw();
    }
}

/* Returns how many programs that took, and starts the count again. */
static int start_and_warm_up(void) {
    player_start("smoothness", "--size 160x90 --quality low --seed 1");
    player_draw();
    real_create_program = glCreateProgram;
    glCreateProgram = count_program;
    uint32_t hash = world_hash(WORLD);
    Frame frame = app_scene(APP);
    while (warm_up_is_due(&APP->window.warm_up, &frame)) {
        APP->window.is_stale = true;
        app_frame(APP, (FrameTime){.deadline = INT64_MAX});
    }
    assert_int_equal(world_hash(WORLD), hash);
    int count = programs_created;
    programs_created = 0;
    return count;
}

static void after_the_warm_up_a_hit_a_storm_and_a_dive_compile_little(void **state) {
    (void)state;
    int warmed_up = start_and_warm_up();
    app_send(APP, (Command){.type = COMMAND_AIM_TARGET});
    app_send(APP, (Command){.type = COMMAND_FIRE});
    play(60);
    app_send(APP, (Command){.type = COMMAND_AIM_WATER});
    app_send(APP, (Command){.type = COMMAND_FIRE});
    app_apply(APP, setting_command(SETTING_WEATHER, WEATHER_STORM));
    play(180);
    app_send(APP, (Command){COMMAND_CAMERA, .camera = CAMERA_UNDERWATER});
    play(180);
    assert_true(player.events[EVENT_HIT] && player.events[EVENT_SPLASH]);
    assert_true(simulation_view(APP).eye.y < 0);
    /* A few are for things that only a passing camera comes close to. */
    assert_true(4 * programs_created < warmed_up);
}

static bool is_fading(void) {
    return slides_fade(APP->window.slides) > 0;
}

static void after_the_warm_up_a_dropped_picture_compiles_nothing(void **state) {
    (void)state;
    start_and_warm_up();
    player_write_samples();
    player_drop((const char *[]){"a.png", NULL});
    player_wait_for(is_fading);
    player_draw();
    player_wait(2);
    player_draw();
    assert_int_equal(programs_created, 0);
}

static float scale_on_screen(void) {
    Frame frame = app_scene(APP);
    app_window_scale_frame(APP, &frame);
    return frame.render_scale;
}

static void a_picture_is_drawn_again_at_full_scale_when_it_comes_to_rest(void **state) {
    (void)state;
    player_start("smoothness",
                 "--size 96x54 --scene picture --weather clear --hud off --render-scale 0.5");
    player_click(SDL_BUTTON_LEFT, (vec2s){{40, 30}});
    player_wait(0.2);
    assert_near(scale_on_screen(), 0.5, 0);
    app_send(APP, (Command){.type = COMMAND_FLATTEN});
    player_wait(5);
    assert_near(scale_on_screen(), 1, 0);
}

static void auto_scales_the_screen_but_not_what_is_captured(void **state) {
    (void)state;
    player_start("smoothness", "--size 96x54");
    APP->window.range_chooser = auto_quality_start(true, 720);
    assert_near(scale_on_screen(), 0.65, 1e-6);
    assert_near(app_scene(APP).render_scale, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(after_the_warm_up_a_hit_a_storm_and_a_dive_compile_little),
        player_test(after_the_warm_up_a_dropped_picture_compiles_nothing),
        player_test(a_picture_is_drawn_again_at_full_scale_when_it_comes_to_rest),
        player_test(auto_scales_the_screen_but_not_what_is_captured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
