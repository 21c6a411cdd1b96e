#include "app/capture/recorder.h"

#include <SDL_cpuinfo.h>
#include <SDL_stdinc.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* --- A folder of PNGs */

enum { FRAME_DIGITS = 6 };

static bool frame_path(const char *folder, int number, char path[PATH_CAPACITY], Error *error) {
    char name[32];
    (void)snprintf(name, sizeof name, FRAME_PREFIX "%0*d.png", FRAME_DIGITS, number);
    return path_inside(folder, name, path, error);
}

/* 0 if it is not a frame's name. Many disks ignore letter case, so this does too. */
static int64_t frame_number(const char *name) {
    if (SDL_strncasecmp(name, FRAME_PREFIX, strlen(FRAME_PREFIX)) != 0) return 0;
    const char *number = name + strlen(FRAME_PREFIX);
    size_t digits = strspn(number, "0123456789");
    bool is_frame = digits >= FRAME_DIGITS && SDL_strcasecmp(number + digits, ".png") == 0;
    return is_frame ? strtoll(number, NULL, 10) : 0;
}

/* Copies the path up to `end`, if a folder's name ends there. */
static bool cut_at(const char *path, size_t end, char part[PATH_CAPACITY]) {
    return strchr(PATH_SEPARATORS, path[end]) &&
           snprintf(part, PATH_CAPACITY, "%.*s", (int)end, path) < PATH_CAPACITY;
}

static bool make_folder(Recorder *recorder, Error *error) {
    const char *folder = recorder->folder = recorder->path;
    int cause = ENOENT;
    for (size_t end = 1; end <= strlen(folder); end++) {
        char part[PATH_CAPACITY];
        /* It goes on after a failure, since a drive or a server's name is no folder to be made. */
        if (!cut_at(folder, end, part)) continue;
        if (file_make_folder(part)) {
            if (!recorder->made_length) recorder->made_length = end;
        } else if (errno != ENOENT) {
            cause = errno;
        }
    }
    FileKind kind = file_info(folder).kind;
    if (kind == FILE_FOLDER) return true;
    errno = kind == FILE_MISSING ? cause : ENOTDIR;
    return file_fail(folder, "record a folder of PNGs there", error);
}

static bool note_frame(void *context, const FolderEntry *entry) {
    Recorder *recorder = context;
    if (frame_number(entry->name)) path_list_add(&recorder->listed, recorder->folder, entry->name);
    return true;
}

bool recorder_list_frames(Recorder *recorder, Error *error) {
    path_list_clear(&recorder->listed);
    return (file_list_folder(recorder->folder, note_frame, recorder) && !recorder->listed.failed) ||
           file_fail(recorder->folder, "read", error);
}

static bool may_replace_frames(Recorder *recorder, Error *error) {
    if (!recorder_list_frames(recorder, error)) return false;
    for (int i = 0; i < recorder->listed.count; i++) {
        const char *path = recorder->listed.paths[i];
        if (!output_may_replace(path, path, &image_kind, error)) return false;
    }
    return true;
}

/* Fails unless the folder can be written, and every frame in it may be replaced. */
static bool check_folder(Recorder *recorder, Error *error) {
    char first[PATH_CAPACITY];
    if (!may_replace_frames(recorder, error) || !frame_path(recorder->folder, 1, first, error) ||
        !scratch_open(&recorder->scratch, first, error))
        return false;
    recorder->has_earlier = recorder->listed.count > 0;
    if (!recorder->has_earlier) scratch_close(&recorder->scratch);
    return true;
}

static bool new_frame_path(const Recorder *recorder, int number, char path[PATH_CAPACITY],
                           Error *error) {
    const char *folder = recorder->has_earlier ? recorder->scratch.folder : recorder->folder;
    return frame_path(folder, number, path, error);
}

/* The files are made in order, so that those up to `frames_added` are known to be ours. */
static bool open_png(const Recorder *recorder, QueuedFrame *frame, Error *error) {
    char path[PATH_CAPACITY];
    if (!new_frame_path(recorder, frame->number, path, error)) return false;
    frame->stream = file_open(path, OPEN_IF_NEW);
    return frame->stream || file_fail(path, "write", error);
}

/* On any of the queue's threads. */
static bool write_png(void *context, int slot, Error *error) {
    const Recorder *recorder = context;
    const QueuedFrame *frame = &recorder->slots[slot];
    char path[PATH_CAPACITY];
    bool written = new_frame_path(recorder, frame->number, path, error) &&
                   image_write(frame->stream, path, &frame->picture, recorder->mark, error);
    return file_close(frame->stream, path, error) && written;
}

static bool replace_earlier(Recorder *recorder, Error *error) {
    if (!may_replace_frames(recorder, error)) return false;
    for (int number = 1; number <= recorder->frames_added; number++) {
        char from[PATH_CAPACITY], to[PATH_CAPACITY];
        if (!frame_path(recorder->scratch.folder, number, from, error) ||
            !frame_path(recorder->folder, number, to, error))
            return false;
        if (!file_replace(from, to)) return file_fail(to, "write", error);
    }
    /* The end of a longer video would otherwise play on after this one. */
    for (int i = 0; i < recorder->listed.count; i++) {
        const char *path = recorder->listed.paths[i];
        if (frame_number(path_name(path)) > recorder->frames_added && !file_remove(path))
            return file_fail(path, "remove", error);
    }
    return true;
}

/* Removes the new frames, and the folder too if it is new. */
static void take_back(const Recorder *recorder) {
    char path[PATH_CAPACITY];
    Error too_long;
    for (int number = 1; !recorder->has_earlier && number <= recorder->frames_added; number++)
        if (frame_path(recorder->folder, number, path, &too_long)) file_remove(path);
    if (!recorder->made_length) return;
    for (size_t end = strlen(recorder->folder); end >= recorder->made_length; end--)
        if (cut_at(recorder->folder, end, path) && file_info(path).kind == FILE_FOLDER)
            file_remove(path);
}

/* --- The queue of frames */

/* On the queue's only thread. */
static bool send_to_ffmpeg(void *context, int slot, Error *error) {
    (void)error; /* see explain_failure */
    const Recorder *recorder = context;
    const QueuedFrame *frame = &recorder->slots[slot];
    return video_add_frame(recorder->video, &frame->picture, frame->timestamp);
}

/* ffmpeg has threads of its own, and takes its frames in order. PNGs are made side by side. */
static bool start_queue(Recorder *recorder, Error *error) {
    enum { SPARE_SLOTS = 3, FEWEST_SLOTS = 2, MOST_PIXELS_QUEUED = 80000000 };
    int threads = recorder->video ? 1 : SDL_min(SDL_GetCPUCount(), WORK_QUEUE_MAX_THREADS);
    int affordable = SDL_max(MOST_PIXELS_QUEUED / recorder->width / recorder->height, FEWEST_SLOTS);
    int slots = SDL_min(threads + SPARE_SLOTS, affordable);
    bool has_memory = true;
    for (int i = 0; has_memory && i < slots; i++)
        has_memory =
            picture_allocate(&recorder->slots[i].picture, recorder->width, recorder->height);
    QueueJob job = recorder->video ? send_to_ffmpeg : write_png;
    if (has_memory) recorder->queue = work_queue_create(threads, slots, job, recorder);
    return recorder->queue || error_set(error, "%s: out of memory", recorder->path);
}

/* The error is already that of a PNG. Always false. */
static bool explain_failure(Recorder *recorder, Error *error) {
    work_queue_drain(recorder->queue, error);
    return recorder->video && video_explain_stop(recorder->video, error);
}

Picture *recorder_begin_frame(Recorder *recorder, Error *error) {
    int slot;
    if (!work_queue_reserve(recorder->queue, &slot, error)) {
        explain_failure(recorder, error);
        return NULL;
    }
    recorder->filling = &recorder->slots[slot];
    return &recorder->filling->picture;
}

bool recorder_end_frame(Recorder *recorder, int64_t timestamp, Error *error) {
    int frame = recorder->frames_filled++;
    Picture *picture = &recorder->filling->picture;
    if (!crossfade_pass_frame(&recorder->crossfade, frame, picture, error)) return false;
    if (crossfade_holds_back(&recorder->crossfade, frame)) {
        if (recorder->video) video_lead_in(recorder->video, picture);
        return true;
    }
    recorder->filling->timestamp = timestamp;
    recorder->filling->number = recorder->frames_added + 1;
    if (!recorder->video && !open_png(recorder, recorder->filling, error)) return false;
    recorder->frames_added++;
    work_queue_submit(recorder->queue);
    return true;
}

/* --- The recorder */

enum { FOLDER_FPS = 60, LONGEST_EXTENSION = 5, SOUND_CAPACITY = 2 * SOUND_RATE };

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
    *recorder = (Recorder){path, width, height, fps, .format = format, .mark = MARK_OURS};
    recorder->progress = (Progress){.stream = stderr, .in_place = isatty(fileno(stderr))};
    return format ? output_open(&recorder->output, path, &video_kind, error)
                  : make_folder(recorder, error);
}

bool recorder_start(Recorder *recorder, Error *error) {
    if (!recorder->format) return check_folder(recorder, error) && start_queue(recorder, error);
    if (!output_check(&recorder->output, error)) return false;
    recorder->video = video_open(&recorder->output, recorder->format, recorder->width,
                                 recorder->height, recorder->fps, error);
    if (!recorder->video) return false;
    if (video_has_sound(recorder->format)) {
        recorder->sound = calloc(SOUND_CAPACITY, sizeof(float[SOUND_CHANNELS]));
        if (!recorder->sound) return error_set(error, "%s: out of memory", recorder->path);
    }
    return start_queue(recorder, error);
}

bool recorder_start_loop(Recorder *recorder, int frames, Error *error) {
    char path[PATH_CAPACITY];
    Scratch *scratch = recorder->format ? &recorder->output.scratch : &recorder->scratch;
    bool has_scratch = scratch->folder[0] || (frame_path(recorder->folder, 1, path, error) &&
                                              scratch_open(scratch, path, error));
    return has_scratch && path_inside(scratch->folder, "lead-in", path, error) &&
           crossfade_open(&recorder->crossfade, frames, recorder->fps, path, recorder->path, error);
}

Nanoseconds recorder_frame_time(const Recorder *recorder) {
    /* Frames differ by a nanosecond, so that each second's add up to exactly one. */
    int64_t frame = recorder->progress.frames % recorder->fps;
    return (frame + 1) * SECOND / recorder->fps - frame * SECOND / recorder->fps;
}

/* Counting from the start keeps the sound in step, whatever pieces it comes in. */
void recorder_add_sound(Recorder *recorder, Sound *sound, Nanoseconds time) {
    int64_t before = clock_count(recorder->sound_time, SOUND_RATE);
    recorder->sound_time += time;
    if (!recorder->sound) return;
    int64_t due = clock_count(recorder->sound_time, SOUND_RATE) - before;
    int count = (int)SDL_min(due, SOUND_CAPACITY - recorder->sound_count);
    if (count == 0) return;
    sound_render(sound, recorder->sound + (size_t)recorder->sound_count * SOUND_CHANNELS, count);
    recorder->sound_count += count;
}

bool recorder_write_sound(Recorder *recorder, Error *error) {
    int count = recorder->sound_count, frame = recorder->progress.frames;
    if (count == 0) return true;
    recorder->sound_count = 0;
    crossfade_pass_sound(&recorder->crossfade, frame, recorder->sound, count);
    return crossfade_holds_back(&recorder->crossfade, frame) ||
           video_add_sound(recorder->video, recorder->sound, count, error);
}

void recorder_count_frame(Recorder *recorder, double done) {
    progress_count_frame(&recorder->progress, done, clock_now());
}

bool recorder_finish(Recorder *recorder, Error *error) {
    if (recorder->frames_added == 0)
        return error_set(error, "%s: the video ended before its first frame", recorder->path);
    crossfade_close(&recorder->crossfade); /* on Windows, an open file keeps its folder */
    if (recorder->video) progress_finish(&recorder->progress, 0, clock_now());
    if (!work_queue_drain(recorder->queue, error)) return explain_failure(recorder, error);
    bool finished = !recorder->video || video_finish(recorder->video, &recorder->progress, error);
    progress_end_line(&recorder->progress);
    return finished;
}

bool recorder_replaces(const Recorder *recorder) {
    return recorder->format ? output_replaces(&recorder->output) : recorder->has_earlier;
}

bool recorder_commit(Recorder *recorder, Error *error) {
    if (recorder->format && !output_commit(&recorder->output, error)) return false;
    if (recorder->has_earlier && !replace_earlier(recorder, error)) return false;
    recorder->is_committed = true;
    int frames = recorder->frames_added;
    (void)fprintf(stderr, "Recorded %d frame%s in %s\n", frames, frames == 1 ? "" : "s",
                  recorder->path);
    return true;
}

void recorder_close(Recorder *recorder) {
    progress_end_line(&recorder->progress);
    video_interrupt(recorder->video);
    work_queue_destroy(recorder->queue);
    for (int i = 0; i < WORK_QUEUE_MAX_SLOTS; i++) picture_free(&recorder->slots[i].picture);
    free(recorder->sound);
    crossfade_close(&recorder->crossfade);
    video_destroy(recorder->video);
    output_close(&recorder->output);
    scratch_close(&recorder->scratch);
    if (recorder->folder && !recorder->is_committed) take_back(recorder);
    path_list_clear(&recorder->listed);
    *recorder = (Recorder){0};
}
