/* Taking paths apart and putting them together. They are UTF-8 on every system. */
#pragma once

#include "base/error.h"

#ifdef _WIN32
#define PATH_SEPARATORS "/\\:"
#else
#define PATH_SEPARATORS "/"
#endif

enum { PATH_CAPACITY = 4096 };

/* What follows the last separator. */
const char *path_name(const char *path);
/* From the name's last dot on, or the empty string at its end. */
const char *path_extension(const char *path);
/* For free(); NULL if memory runs out. An empty `folder` adds nothing. */
char *path_join(const char *folder, const char *name);

/* These fail only if the result is too long. It may take the place of the first argument. */
bool path_inside(const char *folder, const char *name, char path[PATH_CAPACITY], Error *error);
bool path_beside(const char *neighbour, const char *name, char path[PATH_CAPACITY], Error *error);
