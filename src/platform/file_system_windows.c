#include "platform/file_system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    wchar_t text[PATH_CAPACITY];
} WidePath;

/* A path that cannot be converted becomes the empty one, which nothing opens. */
static const wchar_t *widen(const char *path, WidePath *wide) {
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, PATH_CAPACITY)) wide->text[0] = 0;
    return wide->text;
}

/* With no access asked for, this opens folders and locked files too. It follows links. */
static HANDLE open_to_examine(const wchar_t *path) {
    return CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

FileKind file_system_kind(const char *path) {
    WidePath wide;
    HANDLE file = open_to_examine(widen(path, &wide));
    if (file == INVALID_HANDLE_VALUE) return FILE_MISSING;
    bool on_disk = GetFileType(file) == FILE_TYPE_DISK;
    CloseHandle(file);
    if (!on_disk) return FILE_SPECIAL;
    return GetFileAttributesW(wide.text) & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
}

FILE *file_system_open(const char *path, OpenMode mode) {
    static const int flags[] = {
        [OPEN_TO_READ] = _O_RDONLY,
        [OPEN_TO_WRITE] = _O_WRONLY | _O_CREAT | _O_TRUNC,
        [OPEN_IF_NEW] = _O_WRONLY | _O_CREAT | _O_EXCL,
    };
    WidePath wide;
    int descriptor =
        _wopen(widen(path, &wide), flags[mode] | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    if (descriptor < 0) return NULL;
    FILE *stream = _fdopen(descriptor, mode == OPEN_TO_READ ? "rb" : "wb");
    if (!stream) _close(descriptor);
    return stream;
}

bool file_system_may_write(const char *path) {
    WidePath wide;
    return _waccess(widen(path, &wide), W_OK) == 0;
}

/* Gives the end of the whole chain, as a full path. */
bool file_system_read_link(const char *path, char target[PATH_CAPACITY]) {
    WidePath wide;
    DWORD attributes = GetFileAttributesW(widen(path, &wide));
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return false;
    HANDLE file = open_to_examine(wide.text);
    if (file == INVALID_HANDLE_VALUE) return false;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, PATH_CAPACITY, 0);
    CloseHandle(file);
    /* A file in a cloud folder is a reparse point too, and leads to itself. */
    return length > 0 && length < PATH_CAPACITY &&
           WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, target, PATH_CAPACITY, NULL, NULL) &&
           strcmp(path, target) != 0;
}

/* Permissions here come from the folder, which the two files share. */
bool file_system_replace(const char *from, const char *to) {
    WidePath wide_from, wide_to;
    int descriptor = _wopen(widen(from, &wide_from), _O_WRONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) return false;
    bool synced = _commit(descriptor) == 0;
    if (_close(descriptor) != 0 || !synced) return false;
    if (MoveFileExW(wide_from.text, widen(to, &wide_to),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    errno = GetLastError() == ERROR_DISK_FULL ? ENOSPC : EACCES;
    return false;
}

bool file_system_make_folder(const char *path) {
    WidePath wide;
    return _wmkdir(widen(path, &wide)) == 0;
}

bool file_system_remove(const char *path) {
    WidePath wide;
    return DeleteFileW(widen(path, &wide)) || RemoveDirectoryW(wide.text);
}
