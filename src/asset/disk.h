/* Finding and opening the files that assets come from. */
#pragma once

#include "base/error.h"

#include <SDL_rwops.h>

/* Opens an ordinary file, never a pipe that might block. The message is the cause alone. */
SDL_RWops *disk_open(const char *path, Error *error);

typedef struct {
    void (*opened)(void *context, const char *path);
    void *context;
} DiskWatcher;

/* Tells of each file that this thread opens from now on, so that none is written over. */
void disk_watch(DiskWatcher watcher);

/* Returns false to end the listing. */
typedef bool (*DiskVisitor)(void *context, const char *name, bool is_folder);
/* Visits, in no order, a folder's files and folders whose names start with no dot. Fails, leaving
 * errno set, if it cannot be opened. */
bool disk_list_folder(const char *folder, DiskVisitor visit, void *context);
