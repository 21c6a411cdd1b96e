/* What reaches the target, against the areas of the shapes and the ink of the glyphs. */
#include "render/overlay.h"

#include "gfx/driver.h"
#include "gfx/render_target.h"
#include "platform/window.h"
#include "ui/draw_list.h"
#include "unit.h"

#include <gl.h>

enum { SIDE = 128 };

#define WHITE 0xffffffffu

static Window *window;
static Overlay *overlay;
static DrawList *list;
static RenderTarget target;
static uint8_t pixels[SIDE][SIDE][4];

static int create(void **state) {
    (void)state;
    Error error = {"no OpenGL"};
    window = window_open(&(WindowDesc){.width = SIDE, .height = SIDE, .hidden = true}, &error);
    if (window && driver_load(window_find_gl_function, &error)) overlay = overlay_create(&error);
    if (overlay) list = draw_list_create(&error);
    if (list && render_target_allocate(&target, SIDE, SIDE, &error)) return 0;
    print_error("%s\n", error.message);
    return -1;
}

static int destroy(void **state) {
    (void)state;
    render_target_free(&target);
    draw_list_destroy(list);
    overlay_destroy(overlay);
    window_close(window);
    return 0;
}

/* Draws the list on black, and returns the red in the picture, in square pixels. */
static double draw(void) {
    Error error;
    glViewport(0, 0, SIDE, SIDE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_true(overlay_draw(overlay, &list->batch, &error));
    render_target_read(&target, &pixels[0][0][0]);
    double red = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            red += pixels[y][x][0] / 255.0;
            assert_int_equal(pixels[y][x][3], 255);
        }
    return red;
}

static void a_box_is_sharp_at_a_fractional_scale(void **state) {
    (void)state;
    draw_list_begin(list, SIDE, SIDE, 1.25f);
    draw_rect(list, (Rect){9, 17, 41, 1}, (ShapeStyle){.colour = WHITE});
    assert_near(draw(), 51, 0.01);
    assert_int_equal(pixels[21][11][0], 255);
}

static void curves_cover_their_true_area(void **state) {
    (void)state;
    draw_list_begin(list, SIDE, SIDE, 2);
    draw_rect(list, (Rect){5, 5, 50, 30}, (ShapeStyle){.colour = WHITE, .radius = 10});
    assert_near(draw(), 100 * 60 - (4 - GLM_PI) * 20 * 20, 3);

    draw_list_begin(list, SIDE, SIDE, 2);
    draw_circle(list, (vec2s){{30.3f, 31.1f}},
                (ShapeStyle){.colour = WHITE, .radius = 20, .stroke = 2});
    assert_near(draw(), GLM_PI * (40 * 40 - 36 * 36), 3);

    draw_list_begin(list, SIDE, SIDE, 2);
    draw_line(list, (vec2s){{10, 10}}, (vec2s){{40, 50}}, 3, WHITE);
    assert_near(draw(), 100 * 6 + GLM_PI * 3 * 3, 3);
}

static void later_shapes_blend_over_earlier_ones(void **state) {
    (void)state;
    draw_list_begin(list, SIDE, SIDE, 1);
    draw_rect(list, (Rect){0, 0, 9, 9}, (ShapeStyle){.colour = 0xff0000ff});
    list->opacity = 0.25f;
    draw_rect(list, (Rect){0, 0, 9, 9}, (ShapeStyle){.colour = 0x0000ffff});
    draw();
    assert_near(pixels[4][4][0], 191, 1);
    assert_near(pixels[4][4][2], 64, 1);
}

static void glyphs_land_pixel_for_pixel(void **state) {
    (void)state;
    for (const char *letter = "Rg"; *letter; letter++) {
        draw_list_begin(list, SIDE, SIDE, 1);
        Glyph glyph =
            font_glyph(list->font, WEIGHT_BOLD, font_find(list->font, WEIGHT_BOLD, *letter), 60, 0);
        draw_glyph(list, glyph, 20, 80, WHITE);
        assert_true(draw() > 300);
        for (int y = 0; y < glyph.height; y++)
            for (int x = 0; x < glyph.width; x++) {
                int ink = font_atlas(list->font)->pixels[glyph.y + y][glyph.x + x];
                /* Only a pixel that is partly covered may be brightened. */
                assert_between(pixels[80 + glyph.top + y][20 + glyph.left + x][0], ink,
                               ink + ink * (255 - ink) / 255.0);
            }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_is_sharp_at_a_fractional_scale),
        cmocka_unit_test(curves_cover_their_true_area),
        cmocka_unit_test(later_shapes_blend_over_earlier_ones),
        cmocka_unit_test(glyphs_land_pixel_for_pixel),
    };
    return cmocka_run_group_tests(tests, create, destroy);
}
