#include "base/file.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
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

static bool narrow(const wchar_t *wide, char path[PATH_CAPACITY]) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_CAPACITY, NULL, NULL);
}

/* With no access asked for, this opens folders and locked files too. It follows links. */
static HANDLE open_to_examine(const wchar_t *path) {
    return CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static FileInfo describe(HANDLE file) {
    DWORD type = GetFileType(file);
    BY_HANDLE_FILE_INFORMATION found = {0};
    if (type == FILE_TYPE_PIPE) return (FileInfo){.kind = FILE_PIPE};
    if (type != FILE_TYPE_DISK) return (FileInfo){.kind = FILE_DEVICE};
    GetFileInformationByHandle(file, &found);
    FILETIME written = found.ftLastWriteTime;
    return (FileInfo){
        .kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
        .id = {found.dwVolumeSerialNumber, join_halves(found.nFileIndexHigh, found.nFileIndexLow)},
        .size = (int64_t)join_halves(found.nFileSizeHigh, found.nFileSizeLow),
        .changed = (int64_t)join_halves(written.dwHighDateTime, written.dwLowDateTime)};
}

FileInfo file_info(const char *path) {
    WidePath wide;
    HANDLE file = open_to_examine(widen(path, &wide));
    if (file == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return (FileInfo){0};
    }
    FileInfo info = describe(file);
    CloseHandle(file);
    return info;
}

FileInfo file_info_of_stream(FILE *stream) {
    return describe((HANDLE)_get_osfhandle(_fileno(stream)));
}

static FILE *stream_of(int descriptor, const char *mode) {
    if (descriptor < 0) return NULL;
    FILE *stream = _fdopen(descriptor, mode);
    if (!stream) _close(descriptor);
    return stream;
}

static FILE *open_shared(const char *path, OpenMode mode, int sharing) {
    static const int flags[] = {
        [OPEN_TO_READ] = _O_RDONLY,
        [OPEN_TO_WRITE] = _O_WRONLY | _O_CREAT | _O_TRUNC,
        [OPEN_TO_UPDATE] = _O_WRONLY | _O_CREAT,
        [OPEN_IF_NEW] = _O_WRONLY | _O_CREAT | _O_EXCL,
    };
    WidePath wide;
    return stream_of(_wsopen(widen(path, &wide), flags[mode] | _O_BINARY | _O_NOINHERIT, sharing,
                             _S_IREAD | _S_IWRITE),
                     mode == OPEN_TO_READ ? "rb" : "wb");
}

FILE *file_open(const char *path, OpenMode mode) {
    return open_shared(path, mode, _SH_DENYNO);
}

FILE *file_open_descriptor(int descriptor) {
    return stream_of(_dup(descriptor), "wb");
}

bool file_seek(FILE *stream, int64_t offset) {
    return _fseeki64(stream, offset, SEEK_SET) == 0;
}

bool file_may_write(const char *path) {
    WidePath wide;
    return _waccess(widen(path, &wide), W_OK) == 0;
}

/* Gives the end of the whole chain, as a full path. */
bool file_read_link(const char *path, char target[PATH_CAPACITY]) {
    WidePath wide;
    DWORD attributes = GetFileAttributesW(widen(path, &wide));
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return false;
    HANDLE file = open_to_examine(wide.text);
    if (file == INVALID_HANDLE_VALUE) return false;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, PATH_CAPACITY, 0);
    CloseHandle(file);
    /* A file in a cloud folder is a reparse point too, and leads to itself. */
    return length > 0 && length < PATH_CAPACITY && narrow(wide.text, target) &&
           strcmp(path, target) != 0;
}

/* Permissions here come from the folder. */
bool file_replace(const char *from, const char *to) {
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

bool file_make_folder(const char *path) {
    WidePath wide;
    return _wmkdir(widen(path, &wide)) == 0;
}

bool file_remove(const char *path) {
    WidePath wide;
    return DeleteFileW(widen(path, &wide)) || RemoveDirectoryW(wide.text);
}

FILE *file_lock(const char *path, bool *held) {
    FILE *stream = open_shared(path, OPEN_TO_UPDATE, _SH_DENYRW);
    if (!stream && GetLastError() == ERROR_SHARING_VIOLATION) errno = EAGAIN;
    *held = stream != NULL;
    return stream;
}

bool file_list_folder(const char *folder, FolderVisitor visit, void *context) {
    char name[PATH_CAPACITY];
    WidePath pattern;
    WIN32_FIND_DATAW found;
    Error too_long;
    errno = ENAMETOOLONG;
    if (!path_inside(folder, "*", name, &too_long)) return false;
    HANDLE listing = FindFirstFileW(widen(name, &pattern), &found);
    if (listing == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return GetLastError() == ERROR_FILE_NOT_FOUND; /* the top of an empty disk */
    }
    for (bool more = true; more; more = more && FindNextFileW(listing, &found)) {
        if (!narrow(found.cFileName, name) || !strcmp(name, ".") || !strcmp(name, "..")) continue;
        DWORD is = found.dwFileAttributes;
        FolderEntry entry = {.name = name,
                             .kind = is & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
                             .is_link = is & FILE_ATTRIBUTE_REPARSE_POINT,
                             .is_hidden = name[0] == '.' || is & FILE_ATTRIBUTE_HIDDEN};
        more = visit(context, &entry);
    }
    FindClose(listing);
    return true;
}
