/* Opens an asset's file as the SDL stream that the decoders read. */
#pragma once

#include "base/error.h"

#include <SDL_rwops.h>

/* Opens an ordinary file, never a pipe that might block. The message is the cause alone. */
SDL_RWops *asset_stream_open(const char *path, Error *error);

typedef struct {
    void (*opened)(void *context, const char *path);
    void *context;
} AssetWatcher;

/* Tells of each file that this thread opens from now on, so that none is written over. */
void asset_stream_watch(AssetWatcher watcher);
