/* Finding and opening the files that assets come from. Paths are UTF-8 on every system. */
#pragma once

#include "base/error.h"

#include <SDL_rwops.h>

/* What follows the last separator. */
const char *path_name(const char *path);
/* From the name's last dot on, or the empty string at its end. */
const char *path_extension(const char *path);
/* For free(); NULL if memory runs out. An empty `folder` adds nothing. */
char *path_join(const char *folder, const char *name);

/* Opens an ordinary file, never a pipe that might block. The message is the cause alone. */
SDL_RWops *path_open(const char *path, Error *error);

/* Returns false to end the listing. */
typedef bool (*PathVisitor)(void *context, const char *name, bool is_folder);
/* Visits, in no order, a folder's files and folders whose names start with no dot. Fails, leaving
 * errno set, if it cannot be opened. */
bool path_list_folder(const char *folder, PathVisitor visit, void *context);
