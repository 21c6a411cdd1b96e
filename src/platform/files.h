/* Files, by UTF-8 paths on every system. Each message names the file and the cause. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdio.h>

enum { PATH_CAPACITY = 4096 };

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

/* Of what a symbolic link points to. Special files are pipes and devices. */
FileKind files_kind(const char *path);
/* `name` in the user's preference folder, which is made if need be. */
bool files_preference_path(const char *name, char path[PATH_CAPACITY], Error *error);
/* `name` in the folder that holds `neighbour`. */
bool files_beside(const char *neighbour, const char *name, char path[PATH_CAPACITY], Error *error);

/* With its parents. It may be there already. */
bool files_make_folder(const char *path, Error *error);
/* Makes an empty file. False if the name is taken, even by another program at the same moment. */
bool files_claim(const char *path);
/* Replaces `to` in one step, keeping its permissions. Both must be on one disk. */
bool files_move(const char *from, const char *to, Error *error);
/* A file, or a folder that is empty. */
bool files_remove(const char *path);

/* The whole file and a zero after it, for free(); NULL on failure. It reads pipes too. */
char *files_read(const char *path, size_t limit, size_t *size, Error *error);

/* For output that is written as it comes. The last two report any write that has failed. */
FILE *files_create(const char *path, Error *error);
bool files_flush(FILE *stream, const char *path, Error *error);
bool files_close(FILE *stream, const char *path, Error *error);

/* A new version of a file, written under another name, so that a kill or a full disk leaves the old
 * one whole. A symbolic link is followed, and the file's permissions are kept. */
typedef struct {
    char path[PATH_CAPACITY];  /* write this; it ends as the file's name does */
    char final[PATH_CAPACITY]; /* the file that it will replace */
} Draft;

/* Makes the draft, empty, under a name of its own. It must then be either committed or discarded.
 */
bool files_draft(Draft *draft, const char *path, Error *error);
/* Discards the draft if it fails. */
bool files_commit(const Draft *draft, Error *error);
void files_discard(const Draft *draft);

/* Writes a whole file by way of a draft; or straight into a pipe or a device. */
bool files_replace(const char *path, const void *bytes, size_t size, Error *error);
