#include "app/capture/frame_folder.h"

#include "app/capture/png.h"
#include "platform/files.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

#define FINISHED ".png"
#define WAITING ".png.new"

enum { NAME_CAPACITY = 32 };

struct FrameFolder {
    char path[PATH_CAPACITY - NAME_CAPACITY];
    bool made_here;
    bool finished;
    int count;
    /* From the first name that is taken, frames wait beside the earlier film until the end. */
    int placed;
};

typedef struct {
    char text[PATH_CAPACITY];
} FramePath;

static FramePath frame_path(const FrameFolder *folder, int number, const char *ending) {
    FramePath path;
    (void)snprintf(path.text, sizeof path.text, "%s/frame-%06d%s", folder->path, number, ending);
    return path;
}

static FramePath new_frame_path(const FrameFolder *folder, int number) {
    return frame_path(folder, number, number > folder->placed ? WAITING : FINISHED);
}

static bool prepare(FrameFolder *folder, const char *path, Error *error) {
    if (SDL_strlcpy(folder->path, path, sizeof folder->path) >= sizeof folder->path)
        return error_set(error, "%.100s...: the name is too long", path);
    FileKind kind = files_kind(path);
    if (kind != FILE_MISSING && kind != FILE_FOLDER)
        return error_set(error,
                         "%s: this is a file, but only a name that ends in .mp4, .webm or "
                         ".gif is recorded as one; any other is a folder for PNGs",
                         path);
    folder->made_here = kind == FILE_MISSING;
    return files_make_folder(path, error);
}

FrameFolder *frame_folder_open(const char *path, Error *error) {
    FrameFolder *folder = calloc(1, sizeof *folder);
    if (!folder) {
        error_set(error, "%s: out of memory", path);
    } else if (!prepare(folder, path, error)) {
        free(folder);
        folder = NULL;
    }
    return folder;
}

bool frame_folder_add(FrameFolder *folder, const Picture *frame, Error *error) {
    int number = ++folder->count;
    FramePath wanted = frame_path(folder, number, FINISHED);
    if (folder->placed == number - 1 && files_kind(wanted.text) == FILE_MISSING) folder->placed++;
    FramePath path = new_frame_path(folder, number);
    return png_write(frame, path.text, error);
}

static bool replace_earlier_film(const FrameFolder *folder, Error *error) {
    for (int number = folder->placed + 1; number <= folder->count; number++) {
        FramePath waiting = frame_path(folder, number, WAITING);
        FramePath finished = frame_path(folder, number, FINISHED);
        if (!files_move(waiting.text, finished.text, error)) return false;
    }
    /* The end of a longer film would otherwise play on after this one. */
    for (int number = folder->count + 1;; number++) {
        FramePath left_over = frame_path(folder, number, FINISHED);
        if (!files_remove(left_over.text)) return true;
    }
}

bool frame_folder_finish(FrameFolder *folder, Error *error) {
    folder->finished = replace_earlier_film(folder, error);
    return folder->finished;
}

void frame_folder_destroy(FrameFolder *folder) {
    if (folder && !folder->finished) {
        for (int number = 1; number <= folder->count; number++) {
            FramePath path = new_frame_path(folder, number);
            files_remove(path.text);
        }
        if (folder->made_here) files_remove(folder->path);
    }
    free(folder);
}
