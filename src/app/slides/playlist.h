/* The pictures of a slide show, and the order that they come in. A thread of its own finds them,
 * and then looks again every so often, so that new ones join and lost ones come back. */
#pragma once

#include "app/slides/scan.h"

/* A picture's place in the show. It stays good whatever joins or leaves. */
typedef struct {
    char path[PATH_CAPACITY]; /* empty before the first */
    int64_t turn;             /* counts the pictures shown, when they are shuffled */
} PlaylistCursor;

typedef struct {
    bool shuffled;
    uint64_t seed;
} PlayOrder;

typedef struct Playlist Playlist;

/* Files, whatever their names, and folders. With `whole`, nothing is found until the first scan has
 * ended. It returns at once; NULL if memory is short. */
Playlist *playlist_open(const PathList *sources, const Exclusion exclusions[EXCLUSION_CAPACITY],
                        bool whole);
/* It is freed once every reference has been released too. NULL is allowed. */
void playlist_close(Playlist *playlist);
Playlist *playlist_retain(Playlist *playlist);
void playlist_release(Playlist *playlist);

/* These three never wait for a disk. The version changes whenever pictures join or leave. */
int playlist_count(Playlist *playlist);
int playlist_version(Playlist *playlist);
/* What the first scan has to say, once it has ended. */
bool playlist_take_problem(Playlist *playlist, Error *problem);

/* These two may wait, and are for another thread. */
/* Moves to the next picture (+1) or the previous one (-1). False if there is none. */
bool playlist_step(Playlist *playlist, PlaylistCursor *place, int direction, PlayOrder order);
/* Skips a picture until its file changes. Returns whether that is worth a message. */
bool playlist_reject(Playlist *playlist, const char *path);
