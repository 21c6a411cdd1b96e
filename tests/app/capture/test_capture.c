#include "app/capture/png.h"
#include "app/capture/progress.h"
#include "app/capture/recorder.h"
#include "app/capture/screenshot.h"
#include "app/capture/steady.h"
#include "app/capture/water_dump.h"
#include "base/array.h"
#include "sim/random.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "test_capture_files"

static Error error;

static int make_folder(void **state) {
    (void)state;
    return !files_make_folder(FOLDER, &error);
}

/* This fails if anything was left in it. */
static int remove_folder(void **state) {
    (void)state;
    return !files_remove(FOLDER);
}

static char *take_file(const char *path, size_t *size) {
    char *bytes = files_read(path, 1 << 24, size, &error);
    if (!bytes) fail_msg("%s", error.message);
    assert_true(files_remove(path));
    return bytes;
}

/* A ramp with this much noise on it. It is opaque. */
static Picture make_picture(int width, int height, int noise) {
    Picture picture = {width, height, malloc((size_t)width * height * 4)};
    Random random = random_seeded(1, STREAM_RAIN);
    for (int i = 0; i < width * height * 4; i++)
        picture.pixels[i] = i % 4 == 3 ? 255 : i / 7 + random_below(&random, noise);
    return picture;
}

static void take_and_compare(const char *path, const Picture *expected) {
    size_t size;
    char *bytes = take_file(path, &size);
    Picture found;
    if (!picture_decode(&found, bytes, size, path, &error)) fail_msg("%s", error.message);
    assert_int_equal(found.width, expected->width);
    assert_int_equal(found.height, expected->height);
    assert_memory_equal(found.pixels, expected->pixels, (size_t)found.width * found.height * 4);
    picture_free(&found);
    free(bytes);
}

static void a_png_reads_back_exactly(void **state) {
    (void)state;
    const int cases[][3] = {{1, 1, 256}, {1, 300, 256}, {300, 1, 256},
                            {33, 17, 3}, {64, 64, 1},   {641, 359, 256}};
    for (int i = 0; i < ARRAY_COUNT(cases); i++) {
        Picture picture = make_picture(cases[i][0], cases[i][1], cases[i][2]);
        assert_true(png_save(&picture, FOLDER "/été.png", &error));
        take_and_compare(FOLDER "/été.png", &picture);
        free(picture.pixels);
    }
}

static void screenshots_in_one_second_get_names_in_order(void **state) {
    (void)state;
    Picture picture = make_picture(4, 4, 256);
    ScreenshotPath paths[3];
    for (int i = 0; i < 3; i++) {
        assert_true(screenshot_save_new(&picture, FOLDER, &paths[i], &error));
        if (i > 0) assert_true(strcmp(paths[i - 1].text, paths[i].text) < 0);
    }
    for (int i = 0; i < 3; i++) take_and_compare(paths[i].text, &picture);

    assert_false(screenshot_save_new(&picture, FOLDER "/absent", paths, &error));
    assert_non_null(strstr(error.message, FOLDER "/absent"));
    free(picture.pixels);
}

static void a_water_dump_has_the_visible_rows_from_the_bottom(void **state) {
    (void)state;
    float page[] = {1, 2, 3, 99, 4, 5, 6, 99};
    Water water = {.desc = {.width = 3, .height = 2}, .now = page, .stride = 4};
    assert_true(water_dump_save(&water, FOLDER "/water.pfm", &error));
    size_t size;
    char *bytes = take_file(FOLDER "/water.pfm", &size);
    const float expected[] = {4, 5, 6, 1, 2, 3};
    assert_int_equal(size, 12 + sizeof expected);
    assert_memory_equal(bytes, "Pf\n3 2\n-1.0\n", 12);
    assert_memory_equal(bytes + 12, expected, sizeof expected);
    free(bytes);
}

static void a_held_pixel_ignores_flicker_but_follows_a_slow_fade(void **state) {
    (void)state;
    uint8_t held[4] = {0}, pixel[4] = {2, 100, 2, 255};
    Picture held_picture = {1, 1, held}, frame = {1, 1, pixel};
    for (int i = 0; i < 10; i++) {
        pixel[1] = 100 + i % 3;
        steady_follow(&held_picture, &frame);
        assert_memory_equal(held, ((uint8_t[]){2, 100, 2, 255}), 4);
    }
    for (; pixel[1] < 200; pixel[1]++) {
        steady_follow(&held_picture, &frame);
        assert_near(held[1], pixel[1], STEADY_TOLERANCE);
    }
}

static void check_progress(bool in_place, const char *expected) {
    Progress progress = {files_create(FOLDER "/log", &error), .in_place = in_place};
    /* Two seconds a frame, after a slow first one. */
    for (int frame = 1; frame <= 5; frame++)
        progress_count_frame(&progress, frame / 50.0, 30 + 2 * frame);
    progress_end_line(&progress);
    assert_true(files_close(progress.stream, "log", &error));
    size_t size;
    char *text = take_file(FOLDER "/log", &size);
    assert_string_equal(text, expected);
    free(text);
}

static void progress_gives_the_time_left(void **state) {
    (void)state;
    check_progress(false, "Recording frame 1, 2%\n"
                          "Recording frame 2, 4%, 1:36 left\n"
                          "Recording frame 5, 10%, 1:30 left\n");
    check_progress(true, "\rRecording frame 1, 2%"
                         "\rRecording frame 2, 4%, 1:36 left"
                         "\rRecording frame 3, 6%, 1:34 left"
                         "\rRecording frame 4, 8%, 1:32 left"
                         "\rRecording frame 5, 10%, 1:30 left\n");
}

static void record_folder(const Picture *frame, int count, bool finish) {
    RecorderDesc desc = {FOLDER "/film", frame->width, frame->height, .fps = 30};
    Recorder *recorder = recorder_open(&desc, &error);
    assert_non_null(recorder);
    for (int i = 0; i < count; i++) assert_true(recorder_add_frame(recorder, frame, 0, &error));
    if (finish) assert_true(recorder_finish(recorder, &error));
    recorder_destroy(recorder);
}

static void only_a_finished_film_replaces_the_one_in_a_folder(void **state) {
    (void)state;
    Picture first = make_picture(3, 3, 256), second = make_picture(5, 2, 256);
    record_folder(&first, 2, false);
    assert_int_equal(files_kind(FOLDER "/film"), FILE_MISSING);

    record_folder(&first, 4, true);
    record_folder(&second, 2, true);
    record_folder(&first, 3, false);
    take_and_compare(FOLDER "/film/frame-000001.png", &second);
    take_and_compare(FOLDER "/film/frame-000002.png", &second);
    assert_true(files_remove(FOLDER "/film"));
    free(first.pixels);
    free(second.pixels);
}

static void a_film_needs_frames_and_all_of_one_size(void **state) {
    (void)state;
    Picture picture = make_picture(3, 3, 256);
    Recorder *recorder = recorder_open(&(RecorderDesc){FOLDER "/film", 4, 3, .fps = 30}, &error);
    assert_false(recorder_add_frame(recorder, &picture, 0, &error));
    assert_non_null(strstr(error.message, "changed size"));
    assert_false(recorder_finish(recorder, &error));
    assert_non_null(strstr(error.message, "before its first frame"));
    recorder_destroy(recorder);
    free(picture.pixels);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_png_reads_back_exactly),
        IN_FOLDER(screenshots_in_one_second_get_names_in_order),
        IN_FOLDER(a_water_dump_has_the_visible_rows_from_the_bottom),
        IN_FOLDER(a_held_pixel_ignores_flicker_but_follows_a_slow_fade),
        IN_FOLDER(progress_gives_the_time_left),
        IN_FOLDER(only_a_finished_film_replaces_the_one_in_a_folder),
        IN_FOLDER(a_film_needs_frames_and_all_of_one_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
