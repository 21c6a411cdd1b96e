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
