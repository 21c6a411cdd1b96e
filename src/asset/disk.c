#include "asset/disk.h"

#include "base/file.h"

#include <errno.h>
#include <string.h>

static _Thread_local DiskWatcher watcher;

void disk_watch(DiskWatcher new_watcher) {
    watcher = new_watcher;
}

SDL_RWops *disk_open(const char *path, Error *error) {
    FileKind kind = file_info(path).kind;
    if (kind > FILE_REGULAR) {
        error_set(error, kind == FILE_FOLDER ? "it is a folder" : "it is not an ordinary file");
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    if (!stream) error_set(error, "cannot open it: %s", strerror(errno));
    if (stream && watcher.opened) watcher.opened(watcher.context, path);
    return stream;
}

typedef struct {
    DiskVisitor visit;
    void *context;
} Listing;

static bool visit_entry(void *context, const FolderEntry *entry) {
    const Listing *listing = context;
    bool is_folder = entry->kind == FILE_FOLDER;
    return entry->name[0] == '.' || !(is_folder || entry->kind == FILE_REGULAR) ||
           listing->visit(listing->context, entry->name, is_folder);
}

bool disk_list_folder(const char *folder, DiskVisitor visit, void *context) {
    return file_list_folder(folder, visit_entry, &(Listing){visit, context});
}
