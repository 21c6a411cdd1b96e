#include "app/capture/recorder.h"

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

/* Makes the folder if need be. */
static bool png_sequence_open(PngSequence *sequence, const char *folder, Error *error) {
    *sequence = (PngSequence){.folder = folder, .mark = MARK_OURS};
    int cause = ENOENT;
    for (size_t end = 1; end <= strlen(folder); end++) {
        char part[PATH_CAPACITY];
        /* It goes on after a failure, since a drive or a server's name is no folder to be made. */
        if (!cut_at(folder, end, part)) continue;
        if (file_make_folder(part)) {
            if (!sequence->made_length) sequence->made_length = end;
        } else if (errno != ENOENT) {
            cause = errno;
        }
    }
    FileKind kind = file_info(folder).kind;
    if (kind == FILE_FOLDER) return true;
    errno = kind == FILE_MISSING ? cause : ENOTDIR;
    return file_fail(folder, "record a folder of PNGs there", error);
}

typedef struct {
    const char *folder;
    FrameVisitor visit;
    void *context;
    Error *error;
    bool all_well;
} Listing;

static bool visit_entry(void *context, const FolderEntry *entry) {
    Listing *listing = context;
    char path[PATH_CAPACITY];
    int64_t number = frame_number(entry->name);
    if (number == 0) return true;
    listing->all_well = path_inside(listing->folder, entry->name, path, listing->error) &&
                        listing->visit(listing->context, path, number, listing->error);
    return listing->all_well;
}

bool png_sequence_visit(const PngSequence *sequence, FrameVisitor visit, void *context,
                        Error *error) {
    Listing listing = {sequence->folder, visit, context, error, true};
    if (file_list_folder(sequence->folder, visit_entry, &listing)) return listing.all_well;
    return file_fail(sequence->folder, "read", error);
}

static bool check_frame(void *found, const char *path, int64_t number, Error *error) {
    (void)number;
    *(bool *)found = true;
    return output_may_replace(path, path, &image_kind, error);
}

/* Fails unless the folder can be written, and every frame in it may be replaced. */
static bool png_sequence_check(PngSequence *sequence, Error *error) {
    char first[PATH_CAPACITY];
    if (!png_sequence_visit(sequence, check_frame, &sequence->has_earlier, error) ||
        !frame_path(sequence->folder, 1, first, error) ||
        !scratch_open(&sequence->scratch, first, error))
        return false;
    if (!sequence->has_earlier) scratch_close(&sequence->scratch);
    return true;
}

static bool png_sequence_add(PngSequence *sequence, const Picture *picture, Error *error) {
    char path[PATH_CAPACITY];
    const char *folder = sequence->has_earlier ? sequence->scratch.folder : sequence->folder;
    if (!frame_path(folder, sequence->count + 1, path, error)) return false;
    FILE *stream = file_open(path, OPEN_IF_NEW);
    if (!stream) return file_fail(path, "write", error);
    sequence->count++;
    bool written = image_write(stream, path, picture, sequence->mark, error);
    return file_close(stream, path, error) && written;
}

/* The end of a longer video would otherwise play on after this one. */
static bool remove_if_left_over(void *sequence, const char *path, int64_t number, Error *error) {
    return number <= ((PngSequence *)sequence)->count || file_remove(path) ||
           file_fail(path, "remove", error);
}

static bool replace_earlier(PngSequence *sequence, Error *error) {
    if (!png_sequence_visit(sequence, check_frame, &sequence->has_earlier, error)) return false;
    for (int number = 1; number <= sequence->count; number++) {
        char from[PATH_CAPACITY], to[PATH_CAPACITY];
        if (!frame_path(sequence->scratch.folder, number, from, error) ||
            !frame_path(sequence->folder, number, to, error))
            return false;
        if (!file_replace(from, to)) return file_fail(to, "write", error);
    }
    return png_sequence_visit(sequence, remove_if_left_over, sequence, error);
}

/* The new frames take the place of all the earlier ones. */
static bool png_sequence_commit(PngSequence *sequence, Error *error) {
    sequence->is_committed = !sequence->has_earlier || replace_earlier(sequence, error);
    return sequence->is_committed;
}

static void take_back(const PngSequence *sequence) {
    char path[PATH_CAPACITY];
    Error too_long;
    for (int number = 1; !sequence->has_earlier && number <= sequence->count; number++)
        if (frame_path(sequence->folder, number, path, &too_long)) file_remove(path);
    if (!sequence->made_length) return;
    for (size_t end = strlen(sequence->folder); end >= sequence->made_length; end--)
        if (cut_at(sequence->folder, end, path) && file_info(path).kind == FILE_FOLDER)
            file_remove(path);
}

/* Removes whatever was not committed, the folder too if it is new. */
static void png_sequence_close(PngSequence *sequence) {
    scratch_close(&sequence->scratch);
    if (sequence->folder && !sequence->is_committed) take_back(sequence);
    *sequence = (PngSequence){0};
}

/* --- The recorder */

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
                  : png_sequence_open(&recorder->sequence, path, error);
}

bool recorder_start(Recorder *recorder, Error *error) {
    if (!recorder->format) return png_sequence_check(&recorder->sequence, error);
    if (!output_check(&recorder->output, error)) return false;
    recorder->video = video_open(&recorder->output, recorder->format, recorder->width,
                                 recorder->height, recorder->fps, error);
    return recorder->video;
}

Nanoseconds recorder_frame_time(const Recorder *recorder) {
    /* PngSequence differ by a nanosecond, so that each second's add up to exactly one. */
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
                                 : png_sequence_add(&recorder->sequence, frame, error);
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
    return recorder->format ? output_replaces(&recorder->output) : recorder->sequence.has_earlier;
}

bool recorder_commit(Recorder *recorder, Error *error) {
    if (!(recorder->format ? output_commit(&recorder->output, error)
                           : png_sequence_commit(&recorder->sequence, error)))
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
    png_sequence_close(&recorder->sequence);
    *recorder = (Recorder){0};
}
