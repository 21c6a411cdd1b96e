#include "app/capture/gif.h"
#include "app/capture/recorder.h"
#include "base/array.h"
#include "base/random.h"
#include "scratch.h"

static Error error;

/* A ramp with this much noise on it. It is opaque. */
static Picture make_picture(int width, int height, int noise) {
    Picture picture = {width, height, malloc((size_t)width * height * 4)};
    Random random = random_seeded(1, STREAM_RAIN);
    for (int i = 0; i < width * height * 4; i++)
        picture.pixels[i] = i % 4 == 3 ? 255 : i / 7 + random_below(&random, noise);
    return picture;
}

static void assert_file_shows(const char *path, const Picture *expected) {
    Picture found;
    if (!picture_load(&found, path, &(PictureDesc){0}, &error)) fail_msg("%s", error.message);
    assert_int_equal(found.width, expected->width);
    assert_int_equal(found.height, expected->height);
    assert_memory_equal(found.pixels, expected->pixels, (size_t)found.width * found.height * 4);
    picture_free(&found);
}

static void a_png_reads_back_exactly(void **state) {
    (void)state;
    const int cases[][3] = {{1, 1, 256}, {1, 300, 256}, {300, 1, 256},
                            {33, 17, 3}, {64, 64, 1},   {641, 359, 256}};
    for (int i = 0; i < ARRAY_COUNT(cases); i++) {
        Picture picture = make_picture(cases[i][0], cases[i][1], cases[i][2]);
        FILE *file = file_open("été.png", OPEN_TO_WRITE);
        assert_true(image_write(file, "été.png", &picture, MARK_OURS, &error));
        assert_int_equal(fclose(file), 0);
        assert_file_shows("été.png", &picture);
        free(picture.pixels);
    }
}

static void screenshots_in_one_second_get_names_in_order(void **state) {
    (void)state;
    Picture picture = make_picture(4, 4, 256);
    char paths[3][PATH_CAPACITY];
    for (int i = 0; i < 3; i++) {
        assert_true(image_save_new(&picture, ".", paths[i], &error));
        if (i > 0) assert_true(strcmp(paths[i - 1], paths[i]) < 0);
    }
    for (int i = 0; i < 3; i++) assert_file_shows(paths[i], &picture);

    assert_false(image_save_new(&picture, "absent", paths[0], &error));
    assert_non_null(strstr(error.message, "absent"));
    free(picture.pixels);
}

static void a_water_dump_has_the_visible_rows_from_the_bottom(void **state) {
    (void)state;
    float heights[] = {1, 2, 3, 99, 4, 5, 6, 99};
    Ripple *water;
    ripple_create(&(RippleDesc){.width = 3, .length = 2}, &water);
    ripple_set_heights(water, heights, 4);
    Output output;
    assert_true(output_open(&output, "water.pfm", &heights_kind, &error) &&
                image_write_heights(&output, water, &error) && output_commit(&output, &error));
    ripple_destroy(water);
    output_close(&output);
    size_t size;
    char *bytes = file_read("water.pfm", 100, &size, &error);
    const char header[] = "Pf\n3 2\n-1.00000000000\n";
    const float expected[] = {4, 5, 6, 1, 2, 3};
    assert_int_equal(size, strlen(header) + sizeof expected);
    assert_memory_equal(bytes, header, strlen(header));
    assert_memory_equal(bytes + strlen(header), expected, sizeof expected);
    free(bytes);
}

static void a_held_pixel_ignores_flicker_but_follows_a_slow_fade(void **state) {
    (void)state;
    uint8_t held[4] = {0}, pixel[4] = {2, 100, 2, 255};
    Picture held_picture = {1, 1, held}, frame = {1, 1, pixel};
    for (int i = 0; i < 10; i++) {
        pixel[1] = 100 + i % 3;
        gif_denoise(&held_picture, &frame);
        assert_memory_equal(held, ((uint8_t[]){2, 100, 2, 255}), 4);
    }
    for (; pixel[1] < 200; pixel[1]++) {
        gif_denoise(&held_picture, &frame);
        assert_near(held[1], pixel[1], DENOISE_TOLERANCE);
    }
}

static void a_pixel_is_held_unless_a_channel_moves_by_more_than_the_tolerance(void **state) {
    (void)state;
    enum { WIDTH = 37, HEIGHT = 11, BYTES = WIDTH * HEIGHT * 4 };
    uint8_t before[BYTES], held[BYTES], pixels[BYTES];
    Random random = random_seeded(1, STREAM_RAIN);
    for (int i = 0; i < BYTES; i++) {
        before[i] = held[i] = (uint8_t)random_below(&random, 256);
        pixels[i] = (uint8_t)(held[i] + random_below(&random, 15) - 7); /* some wrap round */
    }
    gif_denoise(&(Picture){WIDTH, HEIGHT, held}, &(Picture){WIDTH, HEIGHT, pixels});
    for (int at = 0; at < BYTES; at += 4) {
        bool moved = false;
        for (int i = at; i < at + 4; i++) moved |= abs(pixels[i] - before[i]) > DENOISE_TOLERANCE;
        assert_memory_equal(held + at, (moved ? pixels : before) + at, 4);
    }
}

static void check_progress(bool in_place, const char *expected) {
    Progress progress = {file_open("log", OPEN_TO_WRITE), .in_place = in_place};
    /* Two seconds a frame, after a slow first one. */
    for (int frame = 1; frame <= 5; frame++)
        progress_count_frame(&progress, frame / 50.0, (30 + 2 * frame) * SECOND);
    progress_end_line(&progress);
    assert_true(file_close(progress.stream, "log", &error));
    assert_file_holds("log", expected);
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

static void record_folder(const Picture *frame, int count, bool commit) {
    Recorder recorder;
    assert_true(recorder_open(&recorder, "a/video", frame->width, frame->height, 30, &error) &&
                recorder_start(&recorder, &error));
    for (int i = 0; i < count; i++) {
        memcpy(recorder_begin_frame(&recorder, &error)->pixels, frame->pixels,
               (size_t)frame->width * frame->height * 4);
        assert_true(recorder_end_frame(&recorder, i, &error));
    }
    assert_int_equal(recorder_finish(&recorder, &error), count > 0);
    if (commit) assert_true(recorder_commit(&recorder, &error));
    recorder_close(&recorder);
}

static void only_a_committed_video_replaces_the_one_in_a_folder(void **state) {
    (void)state;
    Picture first = make_picture(3, 3, 256), second = make_picture(5, 2, 256);
    record_folder(&first, 2, false);
    assert_int_equal(file_info("a").kind, FILE_MISSING);

    record_folder(&first, 4, true);
    record_folder(&second, 2, true);
    record_folder(&first, 3, false);
    assert_file_shows("a/video/frame-000001.png", &second);
    assert_file_shows("a/video/frame-000002.png", &second);
    assert_int_equal(file_info("a/video/frame-000003.png").kind, FILE_MISSING);
    record_folder(&first, 0, false);
    assert_says(error, "before its first frame");
    free(first.pixels);
    free(second.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_png_reads_back_exactly),
        scratch_test(screenshots_in_one_second_get_names_in_order),
        scratch_test(a_water_dump_has_the_visible_rows_from_the_bottom),
        scratch_test(a_held_pixel_ignores_flicker_but_follows_a_slow_fade),
        scratch_test(a_pixel_is_held_unless_a_channel_moves_by_more_than_the_tolerance),
        scratch_test(progress_gives_the_time_left),
        scratch_test(only_a_committed_video_replaces_the_one_in_a_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
