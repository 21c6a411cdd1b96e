#include "asset/image/picture.h"
#include "unit.h"

#include <string.h>

/* Shrinks a square whose light at each pixel is given. */
static Picture shrink(int from, int to, float (*light)(float x, float y)) {
    Picture source, result;
    assert_true(picture_allocate(&source, from, from));
    uint8_t *pixel = source.pixels;
    for (int y = 0; y < from; y++) {
        for (int x = 0; x < from; x++, pixel += 4) {
            float value = srgb_from_linear(light((float)x + 0.5f, (float)y + 0.5f));
            memset(pixel, (int)lroundf(value * 255), 3);
            pixel[3] = 255;
        }
    }
    assert_true(picture_resize(&result, &source, to, to));
    picture_free(&source);
    return result;
}

static float dim(float x, float y) {
    (void)x, (void)y;
    return srgb_to_linear(3 / 255.0f);
}

static float fine_stripes(float x, float y) {
    return 0.5f + 0.25f * sinf(x * 1.3f) + 0.25f * sinf(y * 2.9f);
}

static float slope(float x, float y) {
    return (x + 2 * y) / 900;
}

static void a_plain_colour_survives_any_ratio(void **state) {
    (void)state;
    for (int to = 1; to <= 37; to++) {
        Picture result = shrink(37, to, dim);
        for (int i = 0; i < to * to; i++)
            assert_memory_equal(result.pixels + i * 4, "\3\3\3\xFF", 4);
        picture_free(&result);
    }
}

static void fine_detail_blends_to_its_true_brightness(void **state) {
    (void)state;
    Picture result = shrink(300, 57, fine_stripes);
    for (int y = 2; y < 55; y++)
        for (int x = 2; x < 55; x++) assert_between(result.pixels[(y * 57 + x) * 4], 186, 189);
    picture_free(&result);
}

static void nothing_shifts(void **state) {
    (void)state;
    Picture result = shrink(300, 16, slope);
    for (int y = 2; y < 14; y++) {
        for (int x = 2; x < 14; x++) {
            float light = slope(((float)x + 0.5f) * 300 / 16, ((float)y + 0.5f) * 300 / 16);
            assert_near(result.pixels[(y * 16 + x) * 4], 255 * srgb_from_linear(light), 0.7);
        }
    }
    picture_free(&result);
}

static void what_is_clear_adds_no_colour_but_keeps_its_own(void **state) {
    (void)state;
    uint8_t pixels[] = {200, 0, 0, 255, 0, 90, 0, 0};
    Picture source = {2, 1, pixels}, result;
    assert_true(picture_resize(&result, &source, 1, 1));
    assert_memory_equal(result.pixels, ((uint8_t[]){200, 0, 0, 128}), 4);
    picture_free(&result);

    memcpy(pixels, pixels + 4, 4);
    assert_true(picture_resize(&result, &source, 1, 1));
    assert_memory_equal(result.pixels, pixels, 4);
    picture_free(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_colour_survives_any_ratio),
        cmocka_unit_test(fine_detail_blends_to_its_true_brightness),
        cmocka_unit_test(nothing_shifts),
        cmocka_unit_test(what_is_clear_adds_no_colour_but_keeps_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
