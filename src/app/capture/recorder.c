#include "app/capture/recorder.h"

#include <SDL_stdinc.h>
#include <string.h>
#include <unistd.h>

enum { FOLDER_FPS = 60, LONGEST_EXTENSION = 5 };

bool recorder_check_name(const char *path, Error *error) {
    /* "take.2" and "sunset.final" are folders' names, but "clip.avi" is meant as a file's. */
    const char *extension = path_extension(path);
    bool names_a_format = extension > path_name(path) && strlen(extension) <= LONGEST_EXTENSION &&
                          strspn(extension, ".0123456789") < strlen(extension);
    if (strcmp(path, "-") == 0)
        return error_set(error, "a video needs a name that ends in " VIDEO_FORMATS);
    return !names_a_format || video_format_for(path) || file_info(path).kind == FILE_FOLDER ||
           error_set(error,
                     "%s: only " VIDEO_FORMATS " can be written; for a folder of PNGs with this "
                     "name, end it with a /",
                     path);
}

bool recorder_open(Recorder *recorder, const char *path, int width, int height, int fps,
                   Error *error) {
    const VideoFormat *format = video_format_for(path);
    if (fps == 0) fps = format ? video_default_fps(format) : FOLDER_FPS;
    *recorder = (Recorder){
        path, width,  height,
        fps,  format, .progress = {.stream = stderr, .in_place = isatty(fileno(stderr))}};
    return format ? output_open(&recorder->output, path, &video_kind, error)
                  : frames_open(&recorder->frames, path, error);
}

bool recorder_start(Recorder *recorder, Error *error) {
    if (!recorder->format) return frames_check(&recorder->frames, error);
    if (!output_check(&recorder->output, error)) return false;
    recorder->video = video_open(&recorder->output, recorder->format, recorder->width,
                                 recorder->height, recorder->fps, error);
    return recorder->video;
}

Nanoseconds recorder_frame_time(const Recorder *recorder) {
    /* Frames differ by a nanosecond, so that each second's add up to exactly one. */
    int64_t frame = recorder->progress.frames % recorder->fps;
    return (frame + 1) * SECOND / recorder->fps - frame * SECOND / recorder->fps;
}

/* Counting from the start keeps the sound in step, whatever pieces it comes in. */
bool recorder_add_sound(Recorder *recorder, Sound *sound, Nanoseconds time, Error *error) {
    enum { BATCH = 1024 };
    Nanoseconds end = recorder->sound_time += time;
    int64_t due = end / SECOND * SOUND_RATE + (end % SECOND * SOUND_RATE + SECOND / 2) / SECOND;
    while (recorder->video && recorder->sound_samples < due) {
        float samples[BATCH * SOUND_CHANNELS];
        int count = (int)SDL_min(due - recorder->sound_samples, BATCH);
        sound_render(sound, samples, count);
        if (!video_add_sound(recorder->video, samples, count, error)) return false;
        recorder->sound_samples += count;
    }
    return true;
}

bool recorder_add_frame(Recorder *recorder, const Picture *frame, double done, Error *error) {
    bool added = recorder->video ? video_add_frame(recorder->video, frame, error)
                                 : frames_add(&recorder->frames, frame, error);
    if (added) progress_count_frame(&recorder->progress, done, progress_clock());
    return added;
}

bool recorder_finish(Recorder *recorder, Error *error) {
    if (recorder->progress.frames == 0)
        return error_set(error, "%s: the video ended before its first frame", recorder->path);
    bool finished = !recorder->video || video_finish(recorder->video, &recorder->progress, error);
    progress_end_line(&recorder->progress);
    return finished;
}

bool recorder_replaces(const Recorder *recorder) {
    return recorder->format ? output_replaces(&recorder->output) : recorder->frames.has_earlier;
}

bool recorder_commit(Recorder *recorder, Error *error) {
    if (!(recorder->format ? output_commit(&recorder->output, error)
                           : frames_commit(&recorder->frames, error)))
        return false;
    int frames = recorder->progress.frames;
    (void)fprintf(stderr, "Recorded %d frame%s in %s\n", frames, frames == 1 ? "" : "s",
                  recorder->path);
    return true;
}

void recorder_close(Recorder *recorder) {
    progress_end_line(&recorder->progress);
    video_destroy(recorder->video);
    output_close(&recorder->output);
    frames_close(&recorder->frames);
    *recorder = (Recorder){0};
}
