/* OpenGL ES 3.0 draws what 3.3 core draws. `tools/test-slow es` runs all the other tests on it. */
#include "gfx/driver.h"
#include "meadow.h"
#include "render/harness.h"

#include <SDL_stdinc.h>

enum { ABOVE, BELOW, PICTURE, SHOT_COUNT };

static void draw_shots(Quality quality, Screenshot shots[SHOT_COUNT]) {
    harness_reset(NULL);
    harness.frame.quality = quality;
    WorldSettings settings = quiet_settings();
    settings.weather = WEATHER_SHOWER;
    harness_new_world(settings);
    order(harness.world, COMMAND_FIRE);
    run_to_impact(harness.world);
    run(harness.world, 20);
    harness_draw(&shots[ABOVE]);
    harness_look((vec3s){{0, -0.3f, 2}}, (vec3s){{0, 0, 0}}, 1.2f);
    harness_draw(&shots[BELOW]);
    settings.scene = SCENE_PICTURE;
    harness_new_world(settings);
    run(harness.world, 20);
    harness_draw(&shots[PICTURE]);
}

static void draw_with(OpenGlApi api, bool has_floats, Quality quality,
                      Screenshot shots[SHOT_COUNT]) {
    harness_api = api;
    harness_open("llvmpipe", NULL);
    assert_int_equal(driver_is_es(), api == OPENGL_ES);
    if (!has_floats) GLAD_GL_EXT_color_buffer_float = GLAD_GL_EXT_color_buffer_half_float = 0;
    draw_shots(quality, shots);
    harness_close(NULL);
}

static Screenshot core[SHOT_COUNT], es[SHOT_COUNT];

static void low_quality_is_the_same_and_needs_no_floats(void **state) {
    (void)state;
    draw_with(OPENGL_CORE, true, QUALITY_LOW, core);
    draw_with(OPENGL_ES, false, QUALITY_LOW, es);
    for (int i = 0; i < SHOT_COUNT; i++) assert_between(shot_change(&core[i], &es[i]), 0, 0.5);
}

static void high_quality_is_near_enough_without_floats(void **state) {
    (void)state;
    draw_with(OPENGL_CORE, true, QUALITY_HIGH, core);
    draw_with(OPENGL_ES, false, QUALITY_HIGH, es);
    for (int i = 0; i < SHOT_COUNT; i++) assert_between(shot_change(&core[i], &es[i]), 0, 6);
}

int main(void) {
    SDL_setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(low_quality_is_the_same_and_needs_no_floats),
        cmocka_unit_test(high_quality_is_near_enough_without_floats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
