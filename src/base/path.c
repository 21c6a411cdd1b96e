#include "base/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *path_name(const char *path) {
    for (const char *at = path; *at; at++)
        if (strchr(PATH_SEPARATORS, *at)) path = at + 1;
    return path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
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
