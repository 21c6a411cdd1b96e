#include "asset/stream.h"

#include "base/file.h"

#include <errno.h>
#include <string.h>

static _Thread_local AssetWatcher watcher;

void asset_stream_watch(AssetWatcher new_watcher) {
    watcher = new_watcher;
}

SDL_RWops *asset_stream_open(const char *path, Error *error) {
    FileKind kind = file_info(path).kind;
    if (kind != FILE_REGULAR && kind != FILE_MISSING) {
        error_set(error, kind == FILE_FOLDER ? "it is a folder" : "it is not an ordinary file");
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    if (!stream) error_set(error, "cannot open it: %s", strerror(errno));
    if (stream && watcher.opened) watcher.opened(watcher.context, path);
    return stream;
}
