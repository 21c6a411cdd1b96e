/* Shaders read from a folder, and edited while the renderer runs. */
#include "render/harness.h"
#include "scratch.h"

enum { RED, GREEN, BLUE };

#define EDITED "picture/picture.frag"

static void write_shader(const char *colour) {
    char text[200];
    (void)snprintf(text, sizeof text, "out vec4 result;\nvoid main() { result = vec4(%s, 1.0); }\n",
                   colour);
    scratch_write(EDITED, text);
}

static void assert_draws(int channel, int frames) {
    static Screenshot shot;
    for (int frame = 0; frame < frames; frame++) harness_draw(&shot);
    for (int i = RED; i <= BLUE; i++) assert_int_equal(shot.pixels[0][i], i == channel ? 255 : 0);
}

static void an_edit_shows_and_a_faulty_one_leaves_the_old_program(void **state) {
    assert_true(file_make_folder("picture"));
    write_shader("1.0, 0.0, 0.0");
    harness_open("llvmpipe", ".");
    harness_reset(state);
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    harness_new_world(settings);
    harness_size(2, 2);
    assert_draws(RED, 1);

    write_shader("0.0, 1.0, 0.0");
    assert_draws(GREEN, 60);
    write_shader("not a colour");
    assert_draws(GREEN, 60);
    scratch_write(EDITED, "#include \"absent.glsl\"\n");
    assert_draws(GREEN, 60);
    /* As an editor leaves it half way through a line. */
    scratch_write(EDITED, "#include \"colour.glsl");
    assert_draws(GREEN, 60);
    scratch_write(EDITED, "#include \"picture.frag\"\n");
    assert_draws(GREEN, 60);
    write_shader("0.0, 0.0, 1.0");
    assert_draws(BLUE, 60);

    assert_true(file_remove(EDITED));
    harness_close(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_edit_shows_and_a_faulty_one_leaves_the_old_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
