/* The slide show, with a stand-in for the viewport. A picture is known by its shade of grey. */
#include "app/slides/clip.h"
#include "app/slides/slides.h"
#include "audio/sound.h"
#include "base/array.h"
#include "base/random.h"
#include "platform/process.h"
#include "scratch.h"

#include <SDL_surface.h>
#include <SDL_timer.h>

#define ONLY(path) (&(PathList){(char *[]){(char *)(path)}, .count = 1})

struct Viewport {
    int shades[SLIDE_COUNT], widths[SLIDE_COUNT];
};

static Viewport screen;
static Settings settings;

void viewport_set_slide(Viewport *viewport, Slide slide, const Picture *picture) {
    viewport->shades[slide] = picture ? picture->pixels[0] : 0;
    viewport->widths[slide] = picture ? picture->width : 0;
}

void viewport_advance_slide(Viewport *viewport) {
    assert_int_not_equal(viewport->shades[SLIDE_NEXT], 0);
    *viewport = (Viewport){{viewport->shades[SLIDE_NEXT]}, {viewport->widths[SLIDE_NEXT]}};
}

int viewport_slide_limit(const Viewport *viewport) {
    (void)viewport;
    return 48;
}

static void write_picture(const char *name, int shade) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 64, 32, 0, SDL_PIXELFORMAT_RGB24);
    memset(surface->pixels, shade, (size_t)surface->pitch * surface->h);
    assert_int_equal(SDL_SaveBMP(surface, name), 0);
    SDL_FreeSurface(surface);
}

static Slides *open_show(const char *folder, bool wait) {
    screen = (Viewport){0};
    Error error;
    Slides *slides = slides_create(&(SlidesDesc){&screen, wait}, &error);
    settings.value[SETTING_FIT] = FIT_COVER;
    slides_configure(slides, 16, 16, &settings);
    assert_true(slides_open(slides, ONLY(folder), &error));
    return slides;
}

/* Shades 1, 2 and 10, with a damaged picture between the first two. */
static Slides *open_folder(bool wait) {
    write_picture("10.bmp", 10);
    write_picture("2.BMP", 2);
    write_picture("1.bmp", 1);
    scratch_write("1a.jpg", "\xFF\xD8 and no more");
    scratch_write("notes.txt", "passed over");
    scratch_write("._1.bmp", "passed over");
    settings = settings_defaults();
    return open_show(".", wait);
}

static void run_ticks(Slides *slides, int ticks, double slide_seconds) {
    for (int tick = 0; tick < ticks; tick++) slides_update(slides, 1.0 / 60, slide_seconds);
}

static void run_until_shown(Slides *slides, int shade) {
    while (screen.shades[SLIDE_CURRENT] != shade) {
        slides_update(slides, 0.1, INFINITY);
        SDL_Delay(1);
    }
}

static void assert_one_problem(Slides *slides, const char *words) {
    Error problem;
    assert_true(slides_take_problem(slides, &problem));
    assert_says(problem, words);
    assert_false(slides_take_problem(slides, &problem));
}

static void names_sort_as_people_count(void **state) {
    (void)state;
    static const char *const sorted[] = {"2.png",
                                         "10.png",
                                         "99999999999999999999.png",
                                         "100000000000000000000.png",
                                         "a/z.png",
                                         "a.png",
                                         "a 2.png",
                                         "B1.png",
                                         "b02.png",
                                         "b2.png",
                                         "B3.png",
                                         "\xC3\xA9.png"};
    for (int i = 0; i < ARRAY_COUNT(sorted); i++)
        for (int j = 0; j < ARRAY_COUNT(sorted); j++) {
            int order = scan_compare_paths(sorted[i], sorted[j]);
            assert_int_equal((order > 0) - (order < 0), (i > j) - (i < j));
        }
}

static void a_folder_goes_round_on_time_and_reports_damage_once(void **state) {
    (void)state;
    static const int order[] = {1, 2, 10};
    Slides *slides = open_folder(true);
    assert_false(slides_take_arrival(slides));
    for (int turn = 0; turn < 7; turn++) {
        run_ticks(slides, turn ? 60 : 120, 2);
        assert_int_equal(screen.shades[SLIDE_CURRENT], order[turn % 3]);
        assert_int_equal(screen.shades[SLIDE_NEXT], order[(turn + 1) % 3]);
        assert_near(slides_fade(slides), 0, 1e-6);
        run_ticks(slides, 21, 2);
        assert_near(slides_fade(slides), 0.5, 1e-4);
        run_ticks(slides, 39, 2);
        assert_int_equal(screen.shades[SLIDE_CURRENT], order[(turn + 1) % 3]);
        assert_false(slides_update(slides, 0, 2));
    }
    assert_one_problem(slides, "1a.jpg: the JPEG picture is damaged");
    assert_int_equal(slides_count(slides), 3);
    slides_destroy(slides);
}

static void next_and_previous_work_while_the_show_is_stopped(void **state) {
    (void)state;
    Slides *slides = open_folder(true);
    static const int steps[][3] = {{-1, 0, 10}, {-1, 0, 2}, {-1, 0, 1}, {1, 1, 10}, {1, -1, 10}};
    for (int i = 0; i < ARRAY_COUNT(steps); i++) {
        slides_skip(slides, steps[i][0]);
        run_ticks(slides, 5, INFINITY);
        if (steps[i][1]) slides_skip(slides, steps[i][1]);
        run_ticks(slides, 600, INFINITY);
        assert_int_equal(screen.shades[SLIDE_CURRENT], steps[i][2]);
    }
    slides_destroy(slides);
}

static void an_offer_replaces_the_show_only_if_it_can_be_shown(void **state) {
    (void)state;
    Slides *slides = open_folder(true);
    slides_offer(slides, ONLY("notes.txt"));
    run_ticks(slides, 90, INFINITY);
    assert_one_problem(slides, "notes.txt: not a picture");
    assert_false(slides_take_arrival(slides));
    assert_int_equal(screen.shades[SLIDE_CURRENT], 1);
    assert_in_range(slides_count(slides), 3, 4);

    slides_offer(slides, ONLY("10.bmp"));
    run_ticks(slides, 900, 2);
    assert_true(slides_take_arrival(slides));
    assert_int_equal(screen.shades[SLIDE_CURRENT], 10);
    assert_int_equal(slides_count(slides), 1);
    slides_destroy(slides);
}

static void with_nothing_to_show_it_says_why_and_stays_empty(void **state) {
    (void)state;
    Error error;
    Slides *slides = slides_create(&(SlidesDesc){.wait = true}, &error);
    slides_configure(slides, 8, 8, &settings);
    assert_false(slides_open(slides, ONLY("."), &error));
    assert_says(error, "holds no pictures");
    assert_false(slides_open(slides, ONLY("gone.png"), &error));
    assert_says(error, "gone.png: cannot open it");
    slides_configure(slides, 9, 9, &settings);
    slides_skip(slides, 1);
    assert_false(slides_update(slides, 100, 1));
    slides_destroy(slides);
}

static void pictures_follow_the_canvas_up_to_the_size_limit(void **state) {
    (void)state;
    Slides *slides = open_folder(true);
    assert_int_equal(screen.widths[SLIDE_CURRENT], 32);
    slides_configure(slides, 40, 10, &settings);
    assert_true(slides_update(slides, 0, 1));
    assert_int_equal(screen.widths[SLIDE_CURRENT], 40);
    run_ticks(slides, 65, 1);
    slides_configure(slides, 400, 400, &settings); /* during a fade */
    run_ticks(slides, 30, 1);
    assert_int_equal(screen.shades[SLIDE_CURRENT], 2);
    assert_int_equal(screen.widths[SLIDE_CURRENT], 48);
    slides_destroy(slides);
}

static void any_order_of_requests_leaves_a_live_show_working(void **state) {
    (void)state;
    static const char *const offers[] = {".", "1a.jpg", "2.BMP", "gone"};
    Slides *slides = open_folder(false);
    Random random = random_seeded(1, STREAM_DIRECTOR);
    for (int i = 0; i < 3000; i++) {
        int choice = random_below(&random, 40);
        if (choice < 4) slides_offer(slides, ONLY(offers[choice]));
        if (choice / 4 == 1) slides_skip(slides, choice % 2 ? 1 : -1);
        if (choice == 8) slides_configure(slides, 1 + i % 50, 9, &settings);
        if (choice > 30) SDL_Delay(1);
        slides_update(slides, 0.05, 0.5);
        assert_between(slides_fade(slides), 0, 1);
        assert_true(screen.shades[SLIDE_CURRENT] &&
                    (screen.shades[SLIDE_NEXT] || slides_fade(slides) == 0));
    }
    write_picture("last.bmp", 77);
    slides_offer(slides, ONLY("last.bmp"));
    run_until_shown(slides, 77);
    slides_destroy(slides);
}

static int move_on(Slides *slides, int direction) {
    slides_skip(slides, direction);
    run_ticks(slides, 100, INFINITY);
    return screen.shades[SLIDE_CURRENT];
}

enum { ALBUM = 7, CYCLES = 6 };

static void watch_shuffled(double seed, int shades[ALBUM * CYCLES]) {
    settings = settings_defaults();
    settings.value[SETTING_SHUFFLE] = 1;
    settings.value[SETTING_SEED] = seed;
    Slides *slides = open_show(".", true);
    shades[0] = screen.shades[SLIDE_CURRENT];
    for (int i = 1; i < ALBUM * CYCLES; i++) {
        shades[i] = move_on(slides, +1);
        assert_int_not_equal(shades[i], shades[i - 1]);
        if (i % 5 != 3) continue;
        assert_int_equal(move_on(slides, -1), shades[i - 1]);
        assert_int_equal(move_on(slides, +1), shades[i]);
    }
    slides_destroy(slides);
}

static void a_shuffle_shows_each_once_before_any_repeats_in_the_seed_s_order(void **state) {
    (void)state;
    for (int shade = 1; shade <= ALBUM; shade++)
        write_picture((char[]){(char)('a' + shade), '.', 'b', 'm', 'p', 0}, shade);
    scratch_write("damaged.jpg", "\xFF\xD8");
    int first[ALBUM * CYCLES], again[ALBUM * CYCLES], other[ALBUM * CYCLES];
    watch_shuffled(1, first);
    watch_shuffled(1, again);
    watch_shuffled(2, other);
    assert_memory_equal(first, again, sizeof first);
    assert_memory_not_equal(first, other, sizeof first);
    assert_memory_not_equal(first, first + ALBUM, ALBUM * sizeof(int));
    for (int cycle = 0; cycle < CYCLES; cycle++) {
        unsigned seen = 0;
        for (int i = 0; i < ALBUM; i++) seen |= 1u << first[cycle * ALBUM + i];
        assert_int_equal(seen, (2u << ALBUM) - 2);
    }
}

static void play_until_shown(Slides *slides, int shade) {
    while (screen.shades[SLIDE_CURRENT] != shade) {
        slides_update(slides, 0.1, 1);
        SDL_Delay(1);
    }
}

static void new_photos_join_and_a_folder_may_go_away_and_come_back(void **state) {
    (void)state;
    assert_true(file_make_folder("share") && file_make_folder("share/2026"));
    write_picture("share/2026/1.bmp", 1);
    settings = settings_defaults();
    Slides *slides = open_show("share", false);
    assert_true(file_make_folder("share/2027"));
    scratch_write("share/2027/3.bmp", "BM, half copied");
    write_picture("share/2027/2.bmp", 2);
    play_until_shown(slides, 2);
    play_until_shown(slides, 1);
    Error problem;
    assert_false(slides_take_problem(slides, &problem));
    write_picture("share/2027/3.bmp", 3);
    play_until_shown(slides, 3);

    assert_int_equal(rename("share", "away"), 0);
    while (slides_count(slides) > 1 || !slides_take_problem(slides, &problem))
        slides_update(slides, 0.1, 1);
    assert_says(problem, "cannot open it");
    assert_false(slides_take_problem(slides, &problem));
    assert_int_equal(rename("away", "share"), 0);
    for (int shade = 1; shade <= 3; shade++) play_until_shown(slides, shade);
    slides_destroy(slides);
}

/* A hundred frames, ten a second, whose shades count up from 100. */
static void write_video(const char *name) {
    Arguments arguments = {0};
    arguments_add(&arguments,
                  "ffmpeg -v error -f rawvideo -pixel_format gray -video_size 64x32 "
                  "-framerate 10 -i - -c:v png %s",
                  name);
    Error error;
    Process *ffmpeg = process_start(arguments.list, PROCESS_PLAIN, &error);
    if (!ffmpeg) skip();
    for (int shade = 100; shade < 200; shade++) {
        uint8_t pixels[64 * 32];
        assert_true(process_write(ffmpeg, memset(pixels, shade, sizeof pixels), sizeof pixels));
    }
    assert_true(process_finish(ffmpeg, &error));
}

static void let_decoder_catch_up(Slides *slides, int shade, int width) {
    while (abs(screen.shades[SLIDE_CURRENT] - shade) > 1 || screen.widths[SLIDE_CURRENT] != width) {
        slides_update(slides, 0, 12);
        SDL_Delay(1);
    }
}

static void a_dropped_video_keeps_time_through_long_frames_a_pause_and_a_resize(void **state) {
    (void)state;
    write_picture("still.bmp", 1);
    write_video("clip.mkv");
    settings = settings_defaults();
    Slides *slides = open_show("still.bmp", false);
    slides_offer(slides, ONLY("clip.mkv"));
    run_until_shown(slides, 100);
    slides_update(slides, 4.05, 12);
    let_decoder_catch_up(slides, 140, 32);
    slides_configure(slides, 8, 8, &settings);
    slides_update(slides, 3, INFINITY);
    let_decoder_catch_up(slides, 140, 16);
    for (int frame = 45; frame < 120; frame += 5) {
        slides_update(slides, 0.5, 12);
        let_decoder_catch_up(slides, 100 + frame % 100, 16);
    }
    Error problem;
    assert_false(slides_take_problem(slides, &problem));
    slides_destroy(slides);
}

/* Half a second long, and each sample of its sound is its own time. */
static Clip *open_clip_of_a_ramp(void) {
    Arguments arguments = {0};
    arguments_add(&arguments, "ffmpeg -v error -f lavfi -i color=s=64x32:r=10:d=0.5 -f lavfi -i "
                              "aevalsrc=t|t:s=48000:d=0.5 -c:v png -c:a pcm_f32le ramp.mov");
    Error error;
    Process *ffmpeg = process_start(arguments.list, PROCESS_PLAIN, &error);
    if (!ffmpeg) skip();
    assert_true(process_finish(ffmpeg, &error));
    Clip *clip = clip_open(&(ClipDesc){"ramp.mov", .layout = {64, 32, .side_limit = 64}}, &error);
    assert_non_null(clip);
    return clip;
}

static void live_sound_starts_late_and_then_goes_round_with_no_gap(void **state) {
    (void)state;
    enum { FRAMES_A_PASS = 5, COUNT = SOUND_RATE / 10 };
    Clip *clip = open_clip_of_a_ramp();
    clip_advance(clip, SECOND / 2, false);
    while (!clip_has_reached_end(clip)) SDL_Delay(1);
    clip_advance(clip, 0, false);
    for (int frame = 0; frame < 2 * FRAMES_A_PASS; frame++) {
        float samples[COUNT][SOUND_CHANNELS] = {0};
        clip_advance(clip, SECOND / 10, false);
        clip_mix_sound(clip, &samples[0][0], COUNT, 1);
        for (int i = 0; i < COUNT; i++) {
            int sample = frame * COUNT + i;
            double time = (double)(sample % (FRAMES_A_PASS * COUNT)) / SOUND_RATE;
            assert_near(samples[i][0], sample < SOUND_RATE / 4 ? 0 : time, 0.002);
        }
    }
    clip_close(clip);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(names_sort_as_people_count),
        scratch_test(a_folder_goes_round_on_time_and_reports_damage_once),
        scratch_test(next_and_previous_work_while_the_show_is_stopped),
        scratch_test(an_offer_replaces_the_show_only_if_it_can_be_shown),
        scratch_test(with_nothing_to_show_it_says_why_and_stays_empty),
        scratch_test(pictures_follow_the_canvas_up_to_the_size_limit),
        scratch_test(any_order_of_requests_leaves_a_live_show_working),
        scratch_test(a_shuffle_shows_each_once_before_any_repeats_in_the_seed_s_order),
        scratch_test(new_photos_join_and_a_folder_may_go_away_and_come_back),
        scratch_test(a_dropped_video_keeps_time_through_long_frames_a_pause_and_a_resize),
        scratch_test(live_sound_starts_late_and_then_goes_round_with_no_gap),
    };
    /* SDL shares each pixel format between threads, under a spin lock that ThreadSanitizer cannot
     * see. While these are held, no decoder makes or frees one. */
    SDL_PixelFormat *stored = SDL_AllocFormat(SDL_PIXELFORMAT_BGR24);
    SDL_PixelFormat *converted = SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_FreeFormat(stored);
    SDL_FreeFormat(converted);
    return failures;
}
