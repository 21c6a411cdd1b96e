#include "platform/file_system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

FileKind file_system_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return FILE_MISSING;
    if (S_ISDIR(status.st_mode)) return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_SPECIAL;
}

FILE *file_system_open(const char *path, OpenMode mode) {
    static const int flags[] = {
        [OPEN_TO_READ] = O_RDONLY,
        [OPEN_TO_WRITE] = O_WRONLY | O_CREAT | O_TRUNC,
        [OPEN_IF_NEW] = O_WRONLY | O_CREAT | O_EXCL,
    };
    int descriptor = open(path, flags[mode] | O_CLOEXEC, 0666);
    if (descriptor < 0) return NULL;
    FILE *stream = fdopen(descriptor, mode == OPEN_TO_READ ? "r" : "w");
    if (!stream) close(descriptor);
    return stream;
}

bool file_system_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool file_system_read_link(const char *path, char target[PATH_CAPACITY]) {
    ssize_t length = readlink(path, target, PATH_CAPACITY - 1);
    if (length < 0) return false;
    target[length] = '\0';
    return true;
}

bool file_system_replace(const char *from, const char *to) {
    int descriptor = open(from, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    struct stat old;
    /* Some disks have no permissions, and some cannot sync. Neither is a reason to lose a file. */
    if (stat(to, &old) == 0) fchmod(descriptor, old.st_mode & 0777);
    bool synced = fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
    return close(descriptor) == 0 && synced && rename(from, to) == 0;
}

bool file_system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool file_system_remove(const char *path) {
    return remove(path) == 0;
}
