#include "app/slides/playlist.h"

#include "asset/disk.h"
#include "asset/image/picture.h"
#include "base/list.h"
#include "base/path.h"
#include "platform/files.h"

#include <errno.h>
#include <string.h>

static const char decimal_digits[] = "0123456789";

typedef struct {
    Playlist *playlist;
    const char *folder;
    bool ok;
} Listing;

static bool append(Playlist *playlist, const char *folder, const char *name) {
    PlaylistEntry *entries = list_grow(playlist->entries, playlist->count, sizeof *entries);
    if (!entries) return false;
    playlist->entries = entries;
    char *path = path_join(folder, name);
    if (path) entries[playlist->count++] = (PlaylistEntry){.path = path};
    return path;
}

static bool visit(void *context, const char *name, bool is_folder) {
    Listing *listing = context;
    if (!is_folder && picture_has_extension(name))
        listing->ok = append(listing->playlist, listing->folder, name);
    return listing->ok;
}

bool playlist_add(Playlist *playlist, const char *path, Error *error) {
    Listing listing = {playlist, path, true};
    int before = playlist->count;
    if (files_kind(path) != FILE_FOLDER)
        listing.ok = append(playlist, "", path);
    else if (!disk_list_folder(path, visit, &listing))
        return error_set(error, "%s: cannot open it: %s", path, strerror(errno));
    if (!listing.ok) return error_set(error, "%s: out of memory", path);
    return playlist->count > before ||
           error_set(error, "%s: the folder holds no pictures; " PICTURE_FORMATS " work", path);
}

/* By value, however long they are. Moves both past their digits. */
static int compare_numbers(const char **a, const char **b) {
    const char *a_digits = *a + strspn(*a, "0"), *b_digits = *b + strspn(*b, "0");
    size_t a_length = strspn(a_digits, decimal_digits), b_length = strspn(b_digits, decimal_digits);
    *a = a_digits + a_length;
    *b = b_digits + b_length;
    if (a_length != b_length) return a_length < b_length ? -1 : 1;
    return memcmp(a_digits, b_digits, a_length);
}

/* Where a name or its stem ends comes first, so that "pond.jpg" is before "pond 2.jpg". */
static int rank(char letter) {
    if (letter == '/') return 1;
    if (letter == '.') return 2;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

static int compare_naturally(const void *left, const void *right) {
    const PlaylistEntry *first = left, *second = right;
    for (const char *a = first->path, *b = second->path; *a || *b;) {
        int order =
            SDL_isdigit(*a) && SDL_isdigit(*b) ? compare_numbers(&a, &b) : rank(*a++) - rank(*b++);
        if (order) return order;
    }
    return strcmp(first->path, second->path);
}

void playlist_sort(Playlist *playlist) {
    if (playlist->count == 0) return;
    PlaylistEntry *entries = playlist->entries;
    qsort(entries, (size_t)playlist->count, sizeof *entries, compare_naturally);
    int kept = 1;
    for (int i = 1; i < playlist->count; i++) {
        if (strcmp(entries[i].path, entries[kept - 1].path) == 0)
            free(entries[i].path);
        else
            entries[kept++] = entries[i];
    }
    playlist->count = kept;
}

void playlist_skip(Playlist *playlist, int index) {
    playlist->skipped_count += !playlist->entries[index].skipped;
    playlist->entries[index].skipped = true;
}

int playlist_neighbour(const Playlist *playlist, int index, int direction) {
    if (playlist->skipped_count == playlist->count) return -1;
    do index = (index + direction + playlist->count) % playlist->count;
    while (playlist->entries[index].skipped);
    return index;
}

void playlist_free(Playlist *playlist) {
    for (int i = 0; i < playlist->count; i++) free(playlist->entries[i].path);
    free(playlist->entries);
    *playlist = (Playlist){0};
}
