#include "app/capture/live_video.h"

#include "app/app.h"
#include "platform/folders.h"

static void free_file(void *context) {
    LiveFile *file = context;
    recorder_close(&file->recorder);
    if (file->path[0] && !file->is_saved) file_remove(file->path);
    free(file);
}

static bool open_file(LiveFile *file, int width, int height, Error *error) {
    char folder[PATH_CAPACITY];
    folders_find_pictures(folder);
    if (!image_claim_name(folder, ".mp4", file->path, error)) {
        file->path[0] = '\0';
        return false;
    }
    if (!recorder_open(&file->recorder, file->path, width, height, 0, error)) return false;
    file->recorder.format = &video_live_format;
    return recorder_start(&file->recorder, error);
}

static bool is_recording(const LiveVideo *video) {
    return video->file && !video->finish;
}

/* Keeps only the file. */
static void end_recording(LiveVideo *video) {
    sound_destroy(video->sound);
    frame_reader_close(&video->reader);
    *video = (LiveVideo){.file = video->file};
}

static void give_up(App *app, const Error *cause) {
    LiveVideo *video = &app->live_video;
    app_warn(app, cause->message);
    end_recording(video);
    if (video->file) free_file(video->file);
    video->file = NULL;
}

void live_video_start(App *app) {
    LiveVideo *video = &app->live_video;
    if (video->file) return;
    video->file = calloc(1, sizeof *video->file);
    video->sound = sound_create((uint64_t)app->settings.value[SETTING_SEED]);
    Error error = {"not enough memory to record"};
    if (!video->file || !video->sound ||
        !open_file(video->file, app->window.width, app->window.height, &error))
        give_up(app, &error);
}

/* --- Finishing, which takes ffmpeg a while and so has a thread of its own */

static void finish_file(void *context) {
    LiveFile *file = context;
    file->is_saved = recorder_finish(&file->recorder, &file->error) &&
                     recorder_commit(&file->recorder, &file->error);
}

void live_video_stop(App *app) {
    LiveVideo *video = &app->live_video;
    Error error;
    if (!is_recording(video)) return;
    if (!frame_reader_flush(&video->reader, &video->file->recorder, &error)) {
        give_up(app, &error);
        return;
    }
    end_recording(video);
    video->finish = task_start("video finisher", finish_file, free_file, video->file);
    if (video->finish) return;
    video->file = NULL;
    app_warn(app, "not enough memory to save the video");
}

static void tell_outcome(App *app) {
    LiveVideo *video = &app->live_video;
    task_wait(video->finish);
    if (video->file->is_saved)
        app_tell_saved(app, video->file->path);
    else
        app_warn(app, video->file->error.message);
    task_detach(video->finish);
    *video = (LiveVideo){0};
}

void live_video_close(App *app, bool can_draw) {
    LiveVideo *video = &app->live_video;
    if (!can_draw) video->reader = (FrameReader){0}; /* it has gone with OpenGL */
    live_video_stop(app);
    if (video->finish) tell_outcome(app);
}

/* --- Each frame */

void live_video_add_sound(LiveVideo *video, const SoundFrame *frame, Nanoseconds elapsed) {
    if (!video->sound || frame->speed == 0) return;
    sound_update(video->sound, frame);
    recorder_add_sound(&video->file->recorder, video->sound, elapsed);
}

void live_video_update(App *app, bool paused) {
    LiveVideo *video = &app->live_video;
    if (video->finish && task_is_done(video->finish)) tell_outcome(app);
    if (!is_recording(video)) return;
    Recorder *recorder = &video->file->recorder;
    long seconds = (long)(recorder->sound_time / SECOND);
    (void)snprintf(video->badge, sizeof video->badge, "Recording  %ld:%02ld", seconds / 60,
                   seconds % 60);
    video->is_running = !paused;
    app->window.is_stale |= !paused; /* even a still picture takes time */
    Error error;
    if (!app_record_sound(app, recorder, &error)) give_up(app, &error);
}

/* A frame may be one early or late. Otherwise a display with the video's own rate would lose frames
 * whenever its jitter straddled a boundary. Negative if it is too early even so. */
static int64_t timestamp_for(const LiveVideo *video, const Recorder *recorder) {
    int64_t next = video->next_timestamp;
    int64_t due = clock_count(recorder->sound_time, recorder->fps) - 1;
    if (next == 0 || llabs(due - next) <= 1) return next;
    return due > next ? due : -1;
}

void live_video_copy_frame(App *app, const RenderTarget *screen) {
    LiveVideo *video = &app->live_video;
    if (!video->is_running) return;
    Recorder *recorder = &video->file->recorder;
    int64_t timestamp = timestamp_for(video, recorder);
    if (timestamp < 0 || work_queue_is_full(recorder->queue)) return;
    video->next_timestamp = timestamp + 1;

    Error error;
    Readback *readback = frame_reader_begin(&video->reader, recorder, &error);
    if (readback) readback_copy(readback, screen);
    if (!readback || !frame_reader_end(&video->reader, recorder, timestamp, &error))
        give_up(app, &error);
    render_target_bind(screen);
}

void live_video_offer(const App *app, Offer *offer) {
    const LiveVideo *video = &app->live_video;
    offer->actions[ACTION_START_RECORDING] = !video->file && !app->recorder;
    offer->actions[ACTION_STOP_RECORDING] = is_recording(video);
    if (is_recording(video)) offer->recording_badge = video->badge;
    if (video->finish) offer->recording_badge = "Finishing the video";
}
