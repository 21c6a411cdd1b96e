#include "app/capture/frames.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

bool frames_open(Frames *frames, const char *folder, Error *error) {
    *frames = (Frames){.folder = folder, .mark = MARK_OURS};
    int cause = ENOENT;
    for (size_t end = 1; end <= strlen(folder); end++) {
        char part[PATH_CAPACITY];
        /* It goes on after a failure, since a drive or a server's name is no folder to be made. */
        if (!cut_at(folder, end, part)) continue;
        if (file_make_folder(part)) {
            if (!frames->made_length) frames->made_length = end;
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

bool frames_visit(const Frames *frames, FrameVisitor visit, void *context, Error *error) {
    Listing listing = {frames->folder, visit, context, error, true};
    if (file_list_folder(frames->folder, visit_entry, &listing)) return listing.all_well;
    return file_fail(frames->folder, "read", error);
}

static bool check_frame(void *found, const char *path, int64_t number, Error *error) {
    (void)number;
    *(bool *)found = true;
    return output_may_replace(path, path, &still_kind, error);
}

bool frames_check(Frames *frames, Error *error) {
    char first[PATH_CAPACITY];
    if (!frames_visit(frames, check_frame, &frames->has_earlier, error) ||
        !frame_path(frames->folder, 1, first, error) ||
        !scratch_open(&frames->scratch, first, error))
        return false;
    if (!frames->has_earlier) scratch_close(&frames->scratch);
    return true;
}

bool frames_add(Frames *frames, const Picture *picture, Error *error) {
    char path[PATH_CAPACITY];
    const char *folder = frames->has_earlier ? frames->scratch.folder : frames->folder;
    if (!frame_path(folder, frames->count + 1, path, error)) return false;
    FILE *stream = file_open(path, OPEN_IF_NEW);
    if (!stream) return file_fail(path, "write", error);
    frames->count++;
    bool written = still_write(stream, path, picture, frames->mark, error);
    return file_close(stream, path, error) && written;
}

/* The end of a longer video would otherwise play on after this one. */
static bool remove_if_left_over(void *frames, const char *path, int64_t number, Error *error) {
    return number <= ((Frames *)frames)->count || file_remove(path) ||
           file_fail(path, "remove", error);
}

static bool replace_earlier(Frames *frames, Error *error) {
    if (!frames_visit(frames, check_frame, &frames->has_earlier, error)) return false;
    for (int number = 1; number <= frames->count; number++) {
        char from[PATH_CAPACITY], to[PATH_CAPACITY];
        if (!frame_path(frames->scratch.folder, number, from, error) ||
            !frame_path(frames->folder, number, to, error))
            return false;
        if (!file_replace(from, to)) return file_fail(to, "write", error);
    }
    return frames_visit(frames, remove_if_left_over, frames, error);
}

bool frames_commit(Frames *frames, Error *error) {
    frames->is_committed = !frames->has_earlier || replace_earlier(frames, error);
    return frames->is_committed;
}

static void take_back(const Frames *frames) {
    char path[PATH_CAPACITY];
    Error too_long;
    for (int number = 1; !frames->has_earlier && number <= frames->count; number++)
        if (frame_path(frames->folder, number, path, &too_long)) file_remove(path);
    if (!frames->made_length) return;
    for (size_t end = strlen(frames->folder); end >= frames->made_length; end--)
        if (cut_at(frames->folder, end, path) && file_info(path).kind == FILE_FOLDER)
            file_remove(path);
}

void frames_close(Frames *frames) {
    scratch_close(&frames->scratch);
    if (frames->folder && !frames->is_committed) take_back(frames);
    *frames = (Frames){0};
}
