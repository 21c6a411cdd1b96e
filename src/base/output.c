#include "base/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define SCRATCH_PREFIX ".ripplerange-"
#define LOCK_NAME "lock"

enum { SCRATCH_DIGITS = 8, SCRATCH_ATTEMPTS = 100, LINK_LIMIT = 40 };

static bool remove_entry(void *folder, const FolderEntry *entry) {
    char path[PATH_CAPACITY];
    Error too_long;
    if (path_inside(folder, entry->name, path, &too_long)) file_remove(path);
    return true;
}

void scratch_close(Scratch *scratch) {
    if (scratch->lock) (void)fclose(scratch->lock);
    if (scratch->folder[0] && file_list_folder(scratch->folder, remove_entry, scratch->folder))
        file_remove(scratch->folder);
    *scratch = (Scratch){0};
}

/* False if the lock is somebody else's. */
static bool lock_scratch(Scratch *scratch, bool *held) {
    char path[PATH_CAPACITY];
    Error too_long;
    errno = ENAMETOOLONG;
    if (!path_inside(scratch->folder, LOCK_NAME, path, &too_long)) return false;
    scratch->lock = file_lock(path, held);
    return scratch->lock;
}

static bool is_scratch(const FolderEntry *entry) {
    size_t prefix = strlen(SCRATCH_PREFIX);
    return entry->kind == FILE_FOLDER && !entry->is_link &&
           strncmp(entry->name, SCRATCH_PREFIX, prefix) == 0 &&
           strspn(entry->name + prefix, "0123456789abcdef") == SCRATCH_DIGITS &&
           !entry->name[prefix + SCRATCH_DIGITS];
}

static bool remove_if_abandoned(void *folder, const FolderEntry *entry) {
    if (!is_scratch(entry)) return true;
    Scratch other = {0};
    Error too_long;
    bool held = false;
    if (!path_inside(folder, entry->name, other.folder, &too_long) || !lock_scratch(&other, &held))
        return true;
    if (!held) other.folder[0] = '\0'; /* on a disk with no locks, it may still be in use */
    scratch_close(&other);
    return true;
}

bool scratch_open(Scratch *scratch, const char *neighbour, Error *error) {
    char folder[PATH_CAPACITY];
    *scratch = (Scratch){0};
    if (!path_beside(neighbour, "", folder, error)) return false;
    file_list_folder(folder, remove_if_abandoned, folder);
    unsigned first = (unsigned)getpid() << 12 ^ (unsigned)time(NULL);
    for (unsigned number = first; number != first + SCRATCH_ATTEMPTS; number++) {
        char name[32];
        (void)snprintf(name, sizeof name, SCRATCH_PREFIX "%0*x", SCRATCH_DIGITS, number);
        if (!path_inside(folder, name, scratch->folder, error)) return false;
        bool made = file_make_folder(scratch->folder), held = false;
        if (!made && errno != EEXIST) break;
        /* Until it is locked, another run may take it for abandoned. */
        if (made && lock_scratch(scratch, &held) && file_info(scratch->folder).kind == FILE_FOLDER)
            return true;
        if (scratch->lock) (void)fclose(scratch->lock);
        scratch->lock = NULL;
        if (made) file_remove(scratch->folder);
    }
    *scratch = (Scratch){0};
    return file_fail(neighbour, "write", error);
}

/* Opening /dev/stdout afresh would empty a file that the shell had opened to append to. */
static int descriptor_named(const char *path) {
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/", NULL};
    for (const char *const *folder = folders; *folder; folder++) {
        size_t length = strlen(*folder);
        if (strncmp(path, *folder, length) == 0 && path[length] >= '0' && path[length] <= '9')
            return (int)strtol(path + length, NULL, 10);
    }
    return -1;
}

static bool follow_links(char path[PATH_CAPACITY], Error *error) {
    char target[PATH_CAPACITY];
    for (int links = 0; descriptor_named(path) < 0 && file_read_link(path, target); links++) {
        if (links == LINK_LIMIT) return error_set(error, "%s: its symbolic links loop", path);
        bool is_full_path = strchr(PATH_SEPARATORS, target[0]) != NULL;
        if (!path_beside(is_full_path ? "" : path, target, path, error)) return false;
    }
    return true;
}

bool output_open(Output *output, const char *path, const OutputKind *kind, Error *error) {
    bool is_standard = strcmp(path, "-") == 0;
    *output = (Output){.kind = kind, .name = is_standard ? "standard output" : path};
    if (!path_inside("", is_standard ? "/dev/fd/1" : path, output->path, error) ||
        !follow_links(output->path, error))
        return false;
    int descriptor = descriptor_named(output->path);
    if (descriptor >= 0) output->stream = file_open_descriptor(descriptor);
    if (descriptor >= 0 && !output->stream) return file_fail(output->name, "write", error);
    output->earlier = output->stream ? file_info_of_stream(output->stream) : file_info(path);
    FileKind kind_found = output->earlier.kind;
    output->is_direct = output->stream || kind_found == FILE_PIPE || kind_found == FILE_DEVICE;
    if (output->is_direct && !output->stream) return path_inside("", path, output->path, error);
    return true;
}

bool output_may_replace(const char *path, const char *name, const OutputKind *kind, Error *error) {
    FileInfo now = file_info(path);
    if (now.kind == FILE_MISSING) return errno == ENOENT || file_fail(name, "write", error);
    if (now.kind != FILE_REGULAR) return error_set(error, "%s: cannot write: it is a folder", name);
    /* Renaming would get round a file that its owner has made read-only. */
    if (!file_may_write(path)) return file_fail(name, "write", error);
    return now.size == 0 || !kind->is_ours || kind->is_ours(path) ||
           error_set(error,
                     "%s: will not replace it, since it is not a %s that this program wrote; "
                     "choose another name, or remove it first",
                     name, kind->noun);
}

bool output_replaces(const Output *output) {
    return !output->is_direct && output->earlier.size > 0;
}

static bool is_written_in_place(const Output *output) {
    return output->is_direct || (output->kind->is_live && !output_replaces(output));
}

static bool need_scratch(Output *output, Error *error) {
    if (output->scratch.lock) return true;
    /* A pipe has no disk of its own. */
    return scratch_open(&output->scratch, output->is_direct ? "scratch files" : output->path,
                        error);
}

bool output_check(Output *output, Error *error) {
    if (output->is_direct)
        return output->stream || file_may_write(output->path) ||
               file_fail(output->name, "write", error);
    bool ready = output_may_replace(output->path, output->name, output->kind, error) &&
                 (need_scratch(output, error) ||
                  (is_written_in_place(output) && output->earlier.kind == FILE_REGULAR));
    scratch_close(&output->scratch);
    return ready;
}

bool output_scratch_file(Output *output, const char *name, char path[PATH_CAPACITY], Error *error) {
    return need_scratch(output, error) && path_inside(output->scratch.folder, name, path, error);
}

FILE *output_stream(Output *output, Error *error) {
    if (output->stream) return output->stream;
    char scratch[PATH_CAPACITY];
    bool in_place = is_written_in_place(output);
    if (!in_place && !output_scratch_file(output, OUTPUT_RESULT, scratch, error)) return NULL;
    output->stream = file_open(in_place ? output->path : scratch, OPEN_TO_WRITE);
    if (!output->stream) file_fail(output->name, "write", error);
    return output->stream;
}

bool output_write(Output *output, const void *bytes, size_t size, Error *error) {
    FILE *stream = output_stream(output, error);
    if (stream) (void)fwrite(bytes, 1, size, stream);
    return stream && file_flush(stream, output->name, error);
}

bool output_finish(Output *output, Error *error) {
    FILE *stream = output->stream;
    output->stream = NULL;
    return !stream || file_close(stream, output->name, error);
}

static bool copy_to_pipe(Output *output, const char *path, Error *error) {
    FILE *source = file_open(path, OPEN_TO_READ);
    bool good = source || file_fail(output->name, "write", error);
    char bytes[1 << 16];
    for (size_t size; good && (size = fread(bytes, 1, sizeof bytes, source)) > 0;)
        good = output_write(output, bytes, size, error);
    if (source) (void)fclose(source);
    return good && output_finish(output, error);
}

bool output_commit(Output *output, Error *error) {
    char result[PATH_CAPACITY];
    if (!output->scratch.lock) return output_finish(output, error);
    if (!output_scratch_file(output, OUTPUT_RESULT, result, error)) return false;
    if (output->is_direct) return copy_to_pipe(output, result, error);
    /* Somebody may have saved a file of this name since it was checked. */
    return output_finish(output, error) &&
           output_may_replace(output->path, output->name, output->kind, error) &&
           (file_replace(result, output->path) || file_fail(output->name, "write", error));
}

void output_close(Output *output) {
    if (output->stream) (void)fclose(output->stream);
    scratch_close(&output->scratch);
    *output = (Output){0};
}

bool output_save(const char *path, const OutputKind *kind, const void *bytes, size_t size,
                 Error *error) {
    Output output;
    bool saved = output_open(&output, path, kind, error) &&
                 output_write(&output, bytes, size, error) && output_commit(&output, error);
    output_close(&output);
    return saved;
}

bool output_starts_with(const char *path, const char *text) {
    char start[128];
    size_t length = strlen(text);
    return file_read_part(path, 0, start, sizeof start) >= length && !memcmp(start, text, length);
}
