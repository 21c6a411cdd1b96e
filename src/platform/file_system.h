/* What files.c needs of the system, once for POSIX and once for Windows. Failures set errno. */
#pragma once

#include "platform/files.h"

typedef enum { OPEN_TO_READ, OPEN_TO_WRITE, OPEN_IF_NEW } OpenMode;

FileKind file_system_kind(const char *path);
/* In binary mode, and not inherited by a child process. */
FILE *file_system_open(const char *path, OpenMode mode);
bool file_system_may_write(const char *path);
/* False if `path` is not a symbolic link. */
bool file_system_read_link(const char *path, char target[PATH_CAPACITY]);
/* Gets `from` onto the disk, then renames it in one step, with the permissions that `to` had. */
bool file_system_replace(const char *from, const char *to);
bool file_system_make_folder(const char *path);
bool file_system_remove(const char *path);
