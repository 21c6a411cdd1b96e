#include "asset/disk.h"

#include "base/path.h"

#include <SDL_stdinc.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
static wchar_t *widen(const char *path) {
    return (wchar_t *)SDL_iconv_string("UTF-16LE", "UTF-8", path, strlen(path) + 1);
}

static int file_mode(const char *path) {
    wchar_t *wide = widen(path);
    struct _stat64 status;
    int mode = wide && _wstat64(wide, &status) == 0 ? status.st_mode : 0;
    SDL_free(wide);
    return mode;
}
#else
static int file_mode(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (int)status.st_mode : 0;
}
#endif

SDL_RWops *disk_open(const char *path, Error *error) {
    int mode = file_mode(path);
    if (mode && !S_ISREG(mode)) {
        error_set(error, S_ISDIR(mode) ? "it is a folder" : "it is not an ordinary file");
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    if (!stream) error_set(error, "cannot open it: %s", strerror(errno));
    return stream;
}

static bool visit_entry(const char *folder, const char *name, FolderVisitor visit, void *context) {
    if (name[0] == '.') return true;
    char *path = path_join(folder, name);
    int mode = path ? file_mode(path) : 0;
    free(path);
    return !(S_ISREG(mode) || S_ISDIR(mode)) || visit(context, name, S_ISDIR(mode));
}

#ifdef _WIN32
bool disk_list_folder(const char *folder, FolderVisitor visit, void *context) {
    wchar_t *wide = widen(*folder ? folder : ".");
    _WDIR *listing = wide ? _wopendir(wide) : NULL;
    SDL_free(wide);
    if (!listing) return false;
    bool more = true;
    for (struct _wdirent *entry; more && (entry = _wreaddir(listing));) {
        size_t size = (wcslen(entry->d_name) + 1) * sizeof(wchar_t);
        char *name = SDL_iconv_string("UTF-8", "UTF-16LE", (const char *)entry->d_name, size);
        more = !name || visit_entry(folder, name, visit, context);
        SDL_free(name);
    }
    _wclosedir(listing);
    return true;
}
#else
bool disk_list_folder(const char *folder, FolderVisitor visit, void *context) {
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing) return false;
    const struct dirent *entry = readdir(listing);
    while (entry && visit_entry(folder, entry->d_name, visit, context)) entry = readdir(listing);
    closedir(listing);
    return true;
}
#endif
