/* Shaders read from a folder, and edited while the renderer runs. */
#include "render/easel.h"
#include "render/gpu/shader_folder.h"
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
    static Shot shot;
    for (int frame = 0; frame < frames; frame++) easel_shoot(&shot);
    for (int i = RED; i <= BLUE; i++) assert_int_equal(shot.pixels[0][i], i == channel ? 255 : 0);
}

static void an_edit_shows_and_a_faulty_one_leaves_the_old_program(void **state) {
    assert_true(file_make_folder("picture"));
    write_shader("1.0, 0.0, 0.0");
    easel_open("llvmpipe", ".");
    easel_reset(state);
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    easel_stage(settings);
    easel_size(2, 2);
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
    easel_close(state);
}

static void the_folder_has_room_for_every_shader(void **state) {
    (void)state;
    int count = 0;
    while (embedded_shaders[count].name) count++;
    assert_in_range(count, 1, SHADER_FILE_CAPACITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_edit_shows_and_a_faulty_one_leaves_the_old_program),
        cmocka_unit_test(the_folder_has_room_for_every_shader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
