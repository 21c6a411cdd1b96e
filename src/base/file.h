/* Paths, files and folders. Paths are UTF-8 on every system. Nothing here protects a file from
 * being written over: that is the job of base/output.h. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* --- Taking paths apart and putting them together. */

#ifdef _WIN32
#define PATH_SEPARATORS "/\\:"
#else
#define PATH_SEPARATORS "/"
#endif

enum { PATH_CAPACITY = 4096 };

/* What follows the last separator. */
const char *path_name(const char *path);
/* From the name's last dot on, or the empty string at its end. */
const char *path_extension(const char *path);
/* In any letter case. `list` is extensions in lower case, each followed by a space. */
bool path_has_extension(const char *path, const char *list);
/* For free(); NULL if memory runs out. An empty `folder` adds nothing. */
char *path_join(const char *folder, const char *name);

/* These fail only if the result is too long. It may take the place of the first argument. */
bool path_inside(const char *folder, const char *name, char path[PATH_CAPACITY], Error *error);
bool path_beside(const char *neighbour, const char *name, char path[PATH_CAPACITY], Error *error);

/* All zeros is empty. */
typedef struct {
    char **paths;
    int count;
    bool failed; /* memory ran short, so some are missing */
} PathList;

/* Adds what path_join makes of the two. */
void path_list_add(PathList *list, const char *folder, const char *name);
void path_list_clear(PathList *list);

/* --- What a path leads to. */

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_PIPE, FILE_DEVICE } FileKind;

/* The same for every path that leads to one file. */
typedef struct {
    uint64_t volume, index;
} FileId;

typedef struct {
    FileKind kind;
    FileId id;
    int64_t size;
    int64_t changed; /* a time, in the system's own units */
} FileInfo;

static inline bool file_is_same(FileInfo a, FileInfo b) {
    return a.kind != FILE_MISSING && a.kind == b.kind && a.id.volume == b.id.volume &&
           a.id.index == b.id.index;
}

/* --- Reading and closing. Each message names the file and the cause. */

/* The whole file and a zero after it, for free(); NULL on failure. It reads pipes too. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);
/* Up to `size` bytes from `offset`. Returns how many there were. */
size_t file_read_part(const char *path, int64_t offset, void *bytes, size_t size);
/* Both report any write that has failed so far. */
bool file_flush(FILE *stream, const char *path, Error *error);
bool file_close(FILE *stream, const char *path, Error *error);
/* Makes an empty file. False if the name is taken, even by another program at the same moment. */
bool file_claim(const char *path);
/* Whether `folder` holds the file, at any depth. */
bool file_is_within(const char *path, FileInfo folder);
/* "PATH: cannot ACTION: " and what errno says. Always false. */
bool file_fail(const char *path, const char *action, Error *error);

/* --- The system calls, in file_posix.c and file_windows.c. Failures set errno. */

/* Of what a symbolic link points to. */
FileInfo file_info(const char *path);
FileInfo file_info_of_stream(FILE *stream);

typedef enum { OPEN_TO_READ, OPEN_TO_WRITE, OPEN_TO_UPDATE, OPEN_IF_NEW } OpenMode;
/* In binary mode, and not inherited by a child process. */
FILE *file_open(const char *path, OpenMode mode);
/* A stream of its own that writes wherever one of the process's descriptors does. */
FILE *file_open_descriptor(int descriptor);
bool file_seek(FILE *stream, int64_t offset);
bool file_may_write(const char *path);
/* False if `path` is not a symbolic link. */
bool file_read_link(const char *path, char target[PATH_CAPACITY]);
/* Gets `from` onto the disk, then renames it in one step, with the permissions that `to` had. */
bool file_replace(const char *from, const char *to);
bool file_make_folder(const char *path);
/* A file, or a folder that is empty. */
bool file_remove(const char *path);

/* Makes the file if need be, and holds it until it is closed or the process ends in any way. NULL,
 * with EAGAIN, if somebody else holds it. On a disk with no locks, `*held` is false. */
FILE *file_lock(const char *path, bool *held);

typedef struct {
    const char *name;
    FileKind kind;
    bool is_link, is_hidden;
} FolderEntry;

/* Returns false to end the listing. */
typedef bool (*FolderVisitor)(void *context, const FolderEntry *entry);
/* Visits all but `.` and `..`, in no order. An empty path is the current folder. */
bool file_list_folder(const char *folder, FolderVisitor visit, void *context);
