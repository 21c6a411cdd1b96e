/* No test machine can be relied on to have a scaled display, so this one pretends to. */
#include "app/player.h"
#include "meadow.h"
#include "ui/targets.h"

static float scale = 1;

void SDL_GL_GetDrawableSize(SDL_Window *window, int *w, int *h) {
    SDL_GetWindowSize(window, w, h);
    *w = (int)((float)*w * scale);
    *h = (int)((float)*h * scale);
}

static vec2s menu_button(void) {
    UiTarget target;
    assert_true(ui_target(UI, 0, &target));
    return target.position;
}

static void the_pointer_and_the_text_follow_the_drawable(void **state) {
    (void)state;
    player_start("high-dpi", "--size 1280x720 --weather clear");
    vec2s unscaled_button = menu_button();
    const float scales[] = {1.25f, 1.5f, 2};
    for (int i = 0; i < 3; i++) {
        scale = scales[i];
        player_frame();
        assert_int_equal(APP->window.height, (int)(720 * scale));

        player_click(SDL_BUTTON_LEFT, glms_vec2_divs(player_pixel(OPEN_WATER), scale));
        assert_int_equal(player.commands[COMMAND_DROP], i + 1);
        assert_near(player.latest[COMMAND_DROP].drop.u, water_uv_under(OPEN_WATER).u, 0.005);
        assert_near(player.latest[COMMAND_DROP].drop.v, water_uv_under(OPEN_WATER).v, 0.005);

        assert_near(menu_button().y / unscaled_button.y, scale, 0.05);
        player_click(SDL_BUTTON_LEFT, unscaled_button);
        assert_true(ui_is_open(UI));
        player_tap(SDL_SCANCODE_ESCAPE);
    }
}

static Picture screenshot_at_scale(float wanted) {
    scale = wanted;
    player_start("high-dpi", "--hints off --screenshot scratch-high-dpi/last.png");
    app_send(APP, (Command){.type = COMMAND_ROUND_START});
    player_wait(1);
    Error error;
    Picture picture;
    player_stop(NULL);
    assert_true(picture_load(&picture, player_path("last.png"), &(PictureDesc){0}, &error));
    return picture;
}

static void what_is_written_has_the_size_asked_for_and_text_laid_out_for_it(void **state) {
    (void)state;
    Picture plain = screenshot_at_scale(1), scaled = screenshot_at_scale(2);
    assert_true(scaled.width == 640 && scaled.height == 360);
    assert_memory_equal(plain.pixels, scaled.pixels, (size_t)640 * 360 * 4);
    picture_free(&plain);
    picture_free(&scaled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(the_pointer_and_the_text_follow_the_drawable),
        player_test(what_is_written_has_the_size_asked_for_and_text_laid_out_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
