/* The videos that the menu makes, with ffprobe and ffmpeg's decoders as the judges. */
#include "app/driver.h"
#include "scratch.h"

#include <string.h>

static void start(const char *options) {
    Error error;
    Process *ffmpeg = process_start((const char *[]){"ffprobe", NULL}, PROCESS_PLAIN, &error);
    if (!ffmpeg) skip();
    process_kill(ffmpeg);
    player_start("videos", options);
    driver_start(SCHEME_MOUSE_AND_KEYS);
}

/* The folder must hold one video, or none if `path` is NULL, and no scratch folder. */
static bool find_video(void *path, const FolderEntry *entry) {
    assert_false(entry->is_hidden);
    if (!strstr(entry->name, ".mp4")) return true;
    assert_true(path && !*(char *)path);
    SDL_strlcpy(path, player_path(entry->name), PATH_CAPACITY);
    return true;
}

/* What a command prints, given the video between these words. */
static size_t examine(const char *before, const char *after, void *output, size_t capacity) {
    char path[PATH_CAPACITY] = "";
    file_list_folder(player.folder, find_video, path);
    Arguments arguments = {0};
    arguments_add(&arguments, "%s -v error -i %s %s", before, path, after);
    Error error;
    Process *run = process_start(arguments.list, PROCESS_SOURCE, &error);
    size_t size = process_read(run, output, capacity);
    if (!process_finish_strictly(run, &error)) fail_msg("%s", error.message);
    return size;
}

static int read_frame_times(double *times, int capacity) {
    static char text[1 << 16];
    text[examine("ffprobe",
                 "-select_streams v -show_entries frame=best_effort_timestamp_time "
                 "-of default=nw=1:nk=1",
                 text, sizeof text - 1)] = '\0';
    int count = 0;
    for (char *at = text; count < capacity && *at; at += strspn(at, "\r\n"))
        times[count++] = strtod(at, &at);
    return count;
}

static bool is_idle(void) {
    return !APP->live_video.file && !APP->replay_video.run;
}

static void a_recording_keeps_the_player_s_time_and_leaves_out_pauses(void **state) {
    (void)state;
    enum { WIDTH = 160, HEIGHT = 90, PIXELS = WIDTH * HEIGHT, DRAWN = 6 };
    start("--size 160x90 --scene picture --weather rain");
    assert_false(driver_finds_in_menu("stop-recording") || driver_finds_in_menu("save-video"));
    driver_choose_in_menu("start-recording");
    assert_non_null(APP->offer.recording_badge);
    double drawn_at[DRAWN];
    uint64_t first_tick = WORLD->tick;
    Error error;
    for (int i = 0; i < DRAWN; i++) {
        /* A frame is left out if ffmpeg has fallen behind. */
        assert_true(work_queue_drain(APP->live_video.file->recorder.queue, &error));
        player_wait(0.1 * i);
        player_draw();
        drawn_at[i] = (double)(WORLD->tick - first_tick) / 60;
        APP->paused = true;
        player_wait(1);
        player_draw();
        APP->paused = false;
    }
    static uint8_t shown[PIXELS * 4], recorded[DRAWN + 1][PIXELS * 4];
    memcpy(shown, app_window_capture(APP, WITHOUT_UI, WIDTH, HEIGHT, &error)->pixels, sizeof shown);
    driver_choose_in_menu("stop-recording");
    double seconds = (double)(WORLD->tick - first_tick) / 60;
    player_wait_for(is_idle);
    assert_true(driver_finds_in_menu("start-recording"));

    double times[DRAWN + 1];
    assert_int_equal(read_frame_times(times, DRAWN + 1), DRAWN);
    for (int i = 2; i < DRAWN; i++)
        assert_near(times[i] - times[1], drawn_at[i] - drawn_at[1], 1.0 / 60);
    examine("ffmpeg", "-vf setpts=N/TB -r 1 -pix_fmt rgba -f rawvideo -", recorded,
            sizeof recorded);
    double differences[DRAWN] = {0};
    for (int frame = 0; frame < DRAWN; frame++)
        for (int i = 0; i < PIXELS * 4; i++)
            differences[frame] += abs(shown[i] - recorded[frame][i]) / (3.0 * PIXELS);
    assert_near(differences[DRAWN - 1], 0, 10);
    assert_true(differences[DRAWN - 1] < differences[DRAWN - 2]);

    static float sound[5 * SOUND_RATE];
    size_t count = examine("ffmpeg", "-ac 1 -f f32le -", sound, sizeof sound) / sizeof *sound;
    assert_near((double)count / SOUND_RATE, seconds, 0.15);
    float loudest = 0;
    for (size_t i = 0; i < count; i++) loudest = fmaxf(loudest, sound[i]);
    assert_true(loudest > 0.01f);
}

static void quitting_saves_a_recording(void **state) {
    (void)state;
    start("--size 161x91 --scene picture");
    driver_choose_in_menu("start-recording");
    player_draw();
    player_restart("--kiosk");
    double times[2];
    assert_int_equal(read_frame_times(times, 2), 1);
    assert_false(APP->offer.actions[ACTION_START_RECORDING]);
}

/* Where the crates have drifted to follows from all that has happened in the round. */
static vec3s crates_at_the_end(void) {
    while (WORLD->round.phase != ROUND_OVER) player_frame();
    vec3s sum = {0};
    for (const Body *body = WORLD->bodies.list; body < WORLD->bodies.list + WORLD->bodies.count;
         body++)
        if (body->kind == BODY_CRATE) sum = glms_vec3_add(sum, body->pose.centre);
    return sum;
}

static void check_replay(vec3s crates) {
    scratch_write(player_path("last.txt"), replay_text(APP->replay_video.replay));
    replay_mode_watch(APP, player_path("last.txt"));
    assert_near(glms_vec3_distance(crates_at_the_end(), crates), 0, 0);
    replay_mode_stop_watching(APP);
}

static vec3s play_a_quick_round(void) {
    app_send(APP, (Command){.type = COMMAND_ROUND_START});
    app_send(APP, (Command){.type = COMMAND_AIM_WATER});
    for (int i = 0; i < ROUND_MISSILES; i++) app_send(APP, (Command){.type = COMMAND_FIRE});
    vec3s crates = crates_at_the_end();
    player_wait(2);
    driver_choose("free-play");
    return crates;
}

static void the_last_round_is_saved_on_any_pond_or_given_up_without_a_trace(void **state) {
    (void)state;
    static char program[PATH_CAPACITY];
    char *folder = SDL_GetBasePath();
    (void)snprintf(program, sizeof program, "%s../ripplerange", folder);
    SDL_free(folder);
    start("--size 160x90 --pond creek --fps 2");
    player.options.program = program;
    check_replay(play_a_quick_round());
    assert_int_equal(APP->modes.round.scores.count, 0);

    driver_choose_in_menu("save-video");
    action_do(APP, ACTION_CANCEL_REPLAY_VIDEO);
    file_list_folder(player.folder, find_video, NULL);

    driver_choose_in_menu("save-video");
    assert_true(APP->offer.actions[ACTION_CANCEL_REPLAY_VIDEO]);
    while (!process_has_ended(APP->replay_video.run)) SDL_Delay(10);
    player_frame();
    double times[100], seconds = (double)replay_ticks(APP->replay_video.replay) / 60;
    assert_int_equal(read_frame_times(times, 100), 2 * (int)ceil(seconds + 3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(a_recording_keeps_the_player_s_time_and_leaves_out_pauses),
        player_test(quitting_saves_a_recording),
        player_test(the_last_round_is_saved_on_any_pond_or_given_up_without_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
