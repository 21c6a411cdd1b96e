/* The files of a slide show, in the order in which people count: 2.jpg comes before 10.jpg. */
#pragma once

#include "base/error.h"

typedef struct {
    char *path;
    bool skipped;
} PlaylistEntry;

typedef struct {
    PlaylistEntry *entries;
    int count, skipped_count;
} Playlist;

/* Adds a file whatever its name, or the pictures directly inside a folder. */
bool playlist_add(Playlist *playlist, const char *path, Error *error);
/* Puts it in order, and drops repeats. */
void playlist_sort(Playlist *playlist);
void playlist_skip(Playlist *playlist, int index);
/* The entry after (+1) or before (-1) `index` that is not skipped, wrapping round; -1 if none is.
 * The first entry is the one after -1. */
int playlist_neighbour(const Playlist *playlist, int index, int direction);
void playlist_free(Playlist *playlist);
