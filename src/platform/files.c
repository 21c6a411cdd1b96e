#include "platform/files.h"

#include "base/path.h"
#include "platform/file_system.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ_BYTES = 1 << 16, DRAFT_ATTEMPTS = 100, DRAFT_ENDING_LIMIT = 16 };

static bool fail(const char *path, const char *action, Error *error) {
    return error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

static bool join(char path[PATH_CAPACITY], const char *folder, size_t folder_length,
                 const char *name, Error *error) {
    if (folder_length + strlen(name) >= PATH_CAPACITY)
        return error_set(error, "%.200s...: the path is too long", folder_length ? folder : name);
    /* In this order, `folder` may be `path` itself. */
    memmove(path, folder, folder_length);
    memcpy(path + folder_length, name, strlen(name) + 1);
    return true;
}

FileKind files_kind(const char *path) {
    return file_system_kind(path);
}

bool files_preference_path(const char *name, char path[PATH_CAPACITY], Error *error) {
    char *folder = SDL_GetPrefPath("", "ripplerange");
    if (!folder) return error_set(error, "no preference folder: %s", SDL_GetError());
    bool joined = join(path, folder, strlen(folder), name, error);
    SDL_free(folder);
    return joined;
}

bool files_beside(const char *neighbour, const char *name, char path[PATH_CAPACITY], Error *error) {
    return join(path, neighbour, (size_t)(path_name(neighbour) - neighbour), name, error);
}

bool files_make_folder(const char *path, Error *error) {
    char folder[PATH_CAPACITY];
    int cause = 0;
    for (size_t end = 1, length = strlen(path); end <= length; end++) {
        if (end < length && !strchr(PATH_SEPARATORS, path[end])) continue;
        if (!join(folder, path, end, "", error)) return false;
        /* It goes on after a failure, since a drive or a server's name is no folder to be made. */
        if (files_kind(folder) != FILE_FOLDER && !file_system_make_folder(folder) && !cause)
            cause = errno;
    }
    if (files_kind(path) == FILE_FOLDER) return true;
    errno = cause ? cause : ENOENT;
    return fail(path, "make the folder", error);
}

bool files_claim(const char *path) {
    FILE *stream = file_system_open(path, OPEN_IF_NEW);
    return stream && fclose(stream) == 0;
}

bool files_move(const char *from, const char *to, Error *error) {
    return file_system_replace(from, to) || fail(to, "write", error);
}

bool files_remove(const char *path) {
    return file_system_remove(path);
}

/* Stops one byte past the limit. A pipe has no size to ask for, so the buffer doubles. */
static char *read_stream(FILE *stream, size_t limit, size_t *size) {
    char *bytes = NULL;
    *size = 0;
    for (size_t wanted = FIRST_READ_BYTES;; wanted *= 2) {
        size_t capacity = wanted > limit ? limit + 1 : wanted;
        char *grown = realloc(bytes, capacity + 1);
        if (!grown) break;
        bytes = grown;
        *size += fread(bytes + *size, 1, capacity - *size, stream);
        if (ferror(stream)) break;
        bytes[*size] = '\0';
        if (*size < capacity || *size > limit) return bytes;
    }
    free(bytes);
    return NULL;
}

static bool is_known_to_exceed(FILE *stream, size_t limit) {
    if (fseek(stream, (long)limit, SEEK_SET) != 0) return false;
    bool has_more = fgetc(stream) != EOF;
    rewind(stream);
    return has_more;
}

char *files_read(const char *path, size_t limit, size_t *size, Error *error) {
    FileKind kind = files_kind(path);
    if (kind == FILE_FOLDER) {
        error_set(error, "%s: cannot read: it is a folder", path);
        return NULL;
    }
    FILE *stream = file_system_open(path, OPEN_TO_READ);
    if (!stream) {
        fail(path, "read", error);
        return NULL;
    }
    bool too_large = kind == FILE_REGULAR && is_known_to_exceed(stream, limit);
    char *bytes = too_large ? NULL : read_stream(stream, limit, size);
    if (too_large || (bytes && *size > limit)) {
        error_set(error, "%s: larger than the limit of %g MiB", path, (double)limit / (1 << 20));
        free(bytes);
        bytes = NULL;
    } else if (!bytes) {
        fail(path, "read", error);
    }
    (void)fclose(stream);
    return bytes;
}

FILE *files_create(const char *path, Error *error) {
    FILE *stream = file_system_open(path, OPEN_TO_WRITE);
    if (!stream) fail(path, "write", error);
    return stream;
}

bool files_flush(FILE *stream, const char *path, Error *error) {
    return (fflush(stream) == 0 && !ferror(stream)) || fail(path, "write", error);
}

bool files_close(FILE *stream, const char *path, Error *error) {
    bool flushed = files_flush(stream, path, error);
    bool closed = fclose(stream) == 0;
    return flushed && (closed || fail(path, "write", error));
}

/* The name is short whatever the file's, and is never one that exists. */
static bool create_draft(Draft *draft, const char *path, Error *error) {
    const char *ending = path_extension(path);
    if (strlen(ending) > DRAFT_ENDING_LIMIT) ending = "";
    for (int attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
        char name[64];
        unsigned number = (unsigned)SDL_GetPerformanceCounter() + (unsigned)attempt;
        (void)snprintf(name, sizeof name, ".ripplerange-%08x%s", number, ending);
        if (!files_beside(draft->final, name, draft->path, error)) return false;
        if (files_claim(draft->path)) return true;
        if (errno != EEXIST) break;
    }
    return fail(path, "write", error);
}

static bool follow_links(char path[PATH_CAPACITY], Error *error) {
    enum { LINK_LIMIT = 40 };
    char target[PATH_CAPACITY];
    for (int links = 0; file_system_read_link(path, target); links++) {
        if (links == LINK_LIMIT) return error_set(error, "%s: its symbolic links loop", path);
        bool is_full_path = strchr(PATH_SEPARATORS, target[0]) != NULL;
        if (!files_beside(is_full_path ? "" : path, target, path, error)) return false;
    }
    return true;
}

bool files_draft(Draft *draft, const char *path, Error *error) {
    FileKind kind = files_kind(path);
    if (kind == FILE_FOLDER) return error_set(error, "%s: cannot write: it is a folder", path);
    if (kind == FILE_SPECIAL) return error_set(error, "%s: cannot write: not a plain file", path);
    /* Renaming would get round a file that its owner has made read-only. */
    if (kind == FILE_REGULAR && !file_system_may_write(path)) return fail(path, "write", error);
    return join(draft->final, "", 0, path, error) && follow_links(draft->final, error) &&
           create_draft(draft, path, error);
}

bool files_commit(const Draft *draft, Error *error) {
    if (files_move(draft->path, draft->final, error)) return true;
    files_discard(draft);
    return false;
}

void files_discard(const Draft *draft) {
    files_remove(draft->path);
}

static bool write_whole(const char *path, const char *shown_path, const void *bytes, size_t size,
                        Error *error) {
    FILE *stream = file_system_open(path, OPEN_TO_WRITE);
    if (!stream) return fail(shown_path, "write", error);
    (void)fwrite(bytes, 1, size, stream);
    return files_close(stream, shown_path, error);
}

bool files_replace(const char *path, const void *bytes, size_t size, Error *error) {
    if (files_kind(path) == FILE_SPECIAL) return write_whole(path, path, bytes, size, error);
    Draft draft;
    if (!files_draft(&draft, path, error)) return false;
    if (write_whole(draft.path, path, bytes, size, error)) return files_commit(&draft, error);
    files_discard(&draft);
    return false;
}
