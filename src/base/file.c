#include "base/file.h"

#include "base/array.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* --- Paths */

const char *path_name(const char *path) {
    for (const char *at = path; *at; at++)
        if (strchr(PATH_SEPARATORS, *at)) path = at + 1;
    return path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_has_extension(const char *path, const char *list) {
    char word[16];
    int length = snprintf(word, sizeof word, "%s ", path_extension(path));
    for (char *at = word; *at; at++) *at = (char)tolower((unsigned char)*at);
    return length > 1 && length < (int)sizeof word && strstr(list, word);
}

char *path_join(const char *folder, const char *name) {
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = malloc(size);
    if (path) (void)snprintf(path, size, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
    return path;
}

static bool combine(const char *start, size_t length, const char *joint, const char *name,
                    char path[PATH_CAPACITY], Error *error) {
    if (length + strlen(joint) + strlen(name) >= PATH_CAPACITY)
        return error_set(error, "%.200s...: the path is too long", length ? start : name);
    memmove(path, start, length);
    (void)snprintf(path + length, PATH_CAPACITY - length, "%s%s", joint, name);
    return true;
}

bool path_inside(const char *folder, const char *name, char path[PATH_CAPACITY], Error *error) {
    return combine(folder, strlen(folder), *path_name(folder) ? "/" : "", name, path, error);
}

bool path_beside(const char *neighbour, const char *name, char path[PATH_CAPACITY], Error *error) {
    return combine(neighbour, (size_t)(path_name(neighbour) - neighbour), "", name, path, error);
}

void path_list_add(PathList *list, const char *folder, const char *name) {
    char **paths = (char **)array_grow((void *)list->paths, (size_t)list->count, sizeof(char *));
    if (paths) list->paths = paths;
    if (paths && (paths[list->count] = path_join(folder, name)))
        list->count++;
    else
        list->failed = true;
}

void path_list_clear(PathList *list) {
    for (int i = 0; i < list->count; i++) free(list->paths[i]);
    free((void *)list->paths);
    *list = (PathList){0};
}

/* --- Files */

enum { FIRST_READ_BYTES = 1 << 16 };

bool file_fail(const char *path, const char *action, Error *error) {
    return error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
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

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    FileInfo info = file_info(path);
    FILE *stream = info.kind == FILE_FOLDER ? NULL : file_open(path, OPEN_TO_READ);
    if (!stream) {
        error_set(error, "%s: cannot read: %s", path,
                  info.kind == FILE_FOLDER ? "it is a folder" : strerror(errno));
        return NULL;
    }
    bool too_large = info.kind == FILE_REGULAR && (uint64_t)info.size > limit;
    char *bytes = too_large ? NULL : read_stream(stream, limit, size);
    if (too_large || (bytes && *size > limit)) {
        error_set(error, "%s: larger than the limit of %g MiB", path, (double)limit / (1 << 20));
        free(bytes);
        bytes = NULL;
    } else if (!bytes) {
        file_fail(path, "read", error);
    }
    (void)fclose(stream);
    return bytes;
}

bool file_flush(FILE *stream, const char *path, Error *error) {
    return (fflush(stream) == 0 && !ferror(stream)) || file_fail(path, "write", error);
}

bool file_close(FILE *stream, const char *path, Error *error) {
    bool flushed = file_flush(stream, path, error);
    bool closed = fclose(stream) == 0;
    return flushed && (closed || file_fail(path, "write", error));
}

size_t file_read_part(const char *path, int64_t offset, void *bytes, size_t size) {
    FILE *stream = file_open(path, OPEN_TO_READ);
    if (!stream) return 0;
    size_t count = file_seek(stream, offset) ? fread(bytes, 1, size, stream) : 0;
    (void)fclose(stream);
    return count;
}

bool file_claim(const char *path) {
    FILE *stream = file_open(path, OPEN_IF_NEW);
    return stream && fclose(stream) == 0;
}

bool file_is_within(const char *path, FileInfo folder) {
    char above[PATH_CAPACITY];
    Error too_deep;
    FileInfo below = {0};
    for (bool more = path_beside(path, ".", above, &too_deep); more;
         more = path_inside(above, "..", above, &too_deep)) {
        FileInfo info = file_info(above);
        if (file_is_same(info, folder)) return true;
        if (info.kind == FILE_MISSING || file_is_same(info, below)) break; /* the top */
        below = info;
    }
    return false;
}
