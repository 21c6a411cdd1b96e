/* Quality changes how finely things are drawn, and never what is where. */
#include "base/array.h"
#include "base/integers.h"
#include "meadow.h"
#include "render/frame_tests.h"
#include "render/harness.h"

#include <gl.h>

enum { BLOCK_SIDE = 6, COLUMNS = 24, ROWS = 14 };

static Screenshot with, without;

/* A crate in the sky, with nothing else in view to mirror it or take its shadow. It has no
 * bottom, so its top is to the eye. */
static vec3s shoot_with_and_without_a_crate(void) {
    BodyPose pose = {{{0.5f, 9.3f, 0}}, {{0, -0.6f, 0.8f}}, {{0.6f, 0.64f, 0.48f}}};
    harness_look((vec3s){{0, 4, 6}}, (vec3s){{0, 9, 0}}, 0.5f);
    put_crate(&harness.world->bodies, 0.8f, pose);
    harness_draw(&with);
    bodies_remove_crates(&harness.world->bodies);
    harness_draw(&without);
    return pose.centre;
}

static void a_crate_is_where_the_view_says_at_every_quality_and_shape(void **state) {
    (void)state;
    const int sizes[][2] = {{128, 72}, {72, 128}, {256, 72}};
    for (int i = 0; i < QUALITY_COUNT * ARRAY_COUNT(sizes); i++) {
        harness.frame.quality = (Quality)(i / ARRAY_COUNT(sizes));
        harness_size(sizes[i % ARRAY_COUNT(sizes)][0], sizes[i % ARRAY_COUNT(sizes)][1]);
        vec2s expected = harness_project(shoot_with_and_without_a_crate());
        assert_between(glms_vec2_distance(shot_centre_of_change(&with, &without), expected), 0,
                       1.5);
    }
}

static float block_grey(const Screenshot *shot, int column, int row) {
    float sum = 0;
    for (int i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++)
        sum += shot_grey(shot, column * BLOCK_SIDE + i % BLOCK_SIDE,
                         row * BLOCK_SIDE + i / BLOCK_SIDE);
    return sum / (BLOCK_SIDE * BLOCK_SIDE);
}

/* The mean difference in brightness of the blocks. Pixels differ much more, since only the higher
 * qualities have the small plants. */
static double block_change(const Screenshot *a, const Screenshot *b) {
    double sum = 0;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            sum += fabsf(block_grey(a, column, row) - block_grey(b, column, row));
    return sum / (ROWS * COLUMNS);
}

/* The correlation of the steps in brightness from each block to the next one across. Steps, because
 * any two pictures of land under sky have much the same brightnesses. */
static double likeness(const Screenshot *a, const Screenshot *b) {
    double both = 0, first = 0, second = 0;
    for (int row = 0; row < ROWS; row++)
        for (int column = 1; column < COLUMNS; column++) {
            double in_a = block_grey(a, column, row) - block_grey(a, column - 1, row);
            double in_b = block_grey(b, column, row) - block_grey(b, column - 1, row);
            both += in_a * in_b;
            first += in_a * in_a;
            second += in_b * in_b;
        }
    return both / sqrt(first * second);
}

void every_quality_shows_the_same_scene(void **state) {
    (void)state;
    static Screenshot best, other;
    harness_size(COLUMNS * BLOCK_SIDE, ROWS * BLOCK_SIDE);
    WorldSettings settings = quiet_settings();
    for (settings.ground = 0; settings.ground < GROUND_COUNT; settings.ground++) {
        harness_new_world(settings);
        order(harness.world, COMMAND_FIRE);
        run(harness.world, 20);
        harness.frame.quality = QUALITY_HIGH;
        harness_draw(&best);

        View view = harness.frame.view;
        harness_look(view.eye, glms_vec3_add(TARGET_CENTRE, GLMS_XUP), view.field_of_view);
        harness_draw(&other);
        assert_between(likeness(&best, &other), -1, 0.5);
        harness.frame.view = view;

        for (Quality quality = 0; quality < QUALITY_HIGH; quality++) {
            harness.frame.quality = quality;
            harness_draw(&other);
            assert_between(likeness(&best, &other), 0.7, 1);
            assert_between(block_change(&best, &other), 0, 16);
        }
    }
}

static PFNGLGETINTEGERVPROC real_get_integer;

static void GLAD_API_PTR get_integer_without_samples(GLenum name, GLint *value) {
    real_get_integer(name, value);
    if (name == GL_MAX_SAMPLES) *value = 0;
}

/* Those of the crate's outline that it covers only in part: they have changed much less than the
 * next pixel in. */
static int count_soft_pixels(void) {
    shoot_with_and_without_a_crate();
    int count = 0;
    for (int y = 0; y < with.height; y++) {
        int x = 0;
        while (x < with.width - 2 && shot_change_at(&with, &without, x, y) < 8) x++;
        count += x < with.width - 2 && shot_change_at(&with, &without, x, y) <
                                           0.6 * shot_change_at(&with, &without, x + 1, y);
    }
    return count;
}

void multisampling_smooths_an_edge_and_may_be_refused(void **state) {
    (void)state;
    harness_size(160, 120);
    harness.frame.quality = QUALITY_LOW;
    int jagged = count_soft_pixels();
    harness.frame.quality = QUALITY_HIGH;
    assert_between(count_soft_pixels(), 2 * jagged + 5, INFINITY);

    real_get_integer = glGetIntegerv;
    glGetIntegerv = get_integer_without_samples;
    harness_size(159, 120); /* so that the render targets are made again */
    int refused = count_soft_pixels();
    glGetIntegerv = real_get_integer;
    assert_between(refused, 2 * jagged + 5, INFINITY); /* the edge filter takes its place */
}

static double tent(double distance) {
    return fmax(1 - distance, 0);
}

static double catmull_rom(double distance) {
    double d = distance;
    return d < 1 ? 1.5 * d * d * d - 2.5 * d * d + 1 : -0.5 * d * d * d + 2.5 * d * d - 4 * d + 2;
}

/* The mean difference in green between `large`, and `shot` enlarged to its size by that kernel. */
static double change_from_enlarged(const Screenshot *large, const Screenshot *shot,
                                   double (*kernel)(double)) {
    double change = 0, scale = (double)shot->width / large->width;
    for (int i = 0; i < large->width * large->height; i++) {
        div_t pixel = div(i, large->width);
        double u = (pixel.rem + 0.5) * scale - 0.5, v = (pixel.quot + 0.5) * scale - 0.5, green = 0;
        for (int y = (int)floor(v) - 1; y <= (int)floor(v) + 2; y++)
            for (int x = (int)floor(u) - 1; x <= (int)floor(u) + 2; x++)
                green += kernel(fabs(x - u)) * kernel(fabs(y - v)) *
                         shot->pixels[int_clamp(y, 0, shot->height - 1) * shot->width +
                                      int_clamp(x, 0, shot->width - 1)][1];
        change += fabs(large->pixels[i][1] - green);
    }
    return change / (large->width * large->height);
}

void a_render_scale_enlarges_a_smaller_frame(void **state) {
    (void)state;
    bool in_software = renderer_is_software(harness.renderer);
    WorldSettings settings = quiet_settings();
    for (settings.scene = SCENE_RANGE; settings.scene <= SCENE_PICTURE; settings.scene++) {
        harness_new_world(settings);
        harness.frame.render_scale = 1;
        harness_size(80, 45);
        harness_draw(&without);
        harness.frame.render_scale = 0.625f;
        harness_size(128, 72);
        harness_draw(&with);
        double from_tent = change_from_enlarged(&with, &without, tent);
        double from_cubic = change_from_enlarged(&with, &without, catmull_rom);
        assert_between(in_software ? from_tent : from_cubic, 0, 1);
        assert_true(in_software == (from_tent < from_cubic));
    }
}

/* A window that expects to be scaled has none, and `auto` may still choose a scale of 1. */
static void a_target_with_no_depth_buffer_gets_the_same_frame(void **state) {
    (void)state;
    harness.frame.quality = QUALITY_LOW;
    harness_draw(&with);
    RenderTargetDesc desc = harness.target.desc;
    desc.depth = DEPTH_NONE;
    render_target_begin(&harness.target, &desc);
    harness_draw(&without);
    desc.depth = DEPTH_BUFFER;
    render_target_begin(&harness.target, &desc);
    assert_between(shot_change(&with, &without), 0, 0.1);
}

const struct CMUnitTest quality_tests[] = {
    harness_test(a_target_with_no_depth_buffer_gets_the_same_frame),
    harness_test(a_render_scale_enlarges_a_smaller_frame),
    harness_test(a_crate_is_where_the_view_says_at_every_quality_and_shape),
    harness_test(every_quality_shows_the_same_scene),
    {0},
};
