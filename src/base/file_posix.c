#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static FileKind kind_of(mode_t mode) {
    if (S_ISREG(mode)) return FILE_REGULAR;
    if (S_ISDIR(mode)) return FILE_FOLDER;
    return S_ISCHR(mode) || S_ISBLK(mode) ? FILE_DEVICE : FILE_PIPE;
}

static FileInfo describe(const struct stat *status) {
#ifdef __APPLE__
    struct timespec changed = status->st_ctimespec;
#else
    struct timespec changed = status->st_ctim;
#endif
    return (FileInfo){.kind = kind_of(status->st_mode),
                      .id = {(uint64_t)status->st_dev, status->st_ino},
                      .size = status->st_size,
                      .changed = (int64_t)changed.tv_sec * 1000000000 + changed.tv_nsec};
}

FileInfo file_info(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? describe(&status) : (FileInfo){0};
}

FileInfo file_info_of_stream(FILE *stream) {
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? describe(&status) : (FileInfo){0};
}

static FILE *stream_of(int descriptor, const char *mode) {
    if (descriptor < 0) return NULL;
    FILE *stream = fdopen(descriptor, mode);
    if (!stream) close(descriptor);
    return stream;
}

FILE *file_open(const char *path, OpenMode mode) {
    static const int flags[] = {
        [OPEN_TO_READ] = O_RDONLY,
        [OPEN_TO_WRITE] = O_WRONLY | O_CREAT | O_TRUNC,
        [OPEN_TO_UPDATE] = O_WRONLY | O_CREAT,
        [OPEN_IF_NEW] = O_WRONLY | O_CREAT | O_EXCL,
    };
    return stream_of(open(path, flags[mode] | O_CLOEXEC, 0666), mode == OPEN_TO_READ ? "r" : "w");
}

FILE *file_open_descriptor(int descriptor) {
    return stream_of(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), "w");
}

bool file_seek(FILE *stream, int64_t offset) {
    return fseeko(stream, (off_t)offset, SEEK_SET) == 0;
}

bool file_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool file_read_link(const char *path, char target[PATH_CAPACITY]) {
    ssize_t length = readlink(path, target, PATH_CAPACITY - 1);
    if (length < 0) return false;
    target[length] = '\0';
    return true;
}

bool file_replace(const char *from, const char *to) {
    int descriptor = open(from, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    struct stat old;
    /* Some disks have no permissions, and some cannot sync. Neither is a reason to lose a file. */
    if (stat(to, &old) == 0) fchmod(descriptor, old.st_mode & 0777);
    bool synced = fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
    return close(descriptor) == 0 && synced && rename(from, to) == 0;
}

bool file_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool file_remove(const char *path) {
    return remove(path) == 0;
}

FILE *file_lock(const char *path, bool *held) {
    FILE *stream = file_open(path, OPEN_TO_UPDATE);
    *held = stream && flock(fileno(stream), LOCK_EX | LOCK_NB) == 0;
    if (!stream || *held || errno != EWOULDBLOCK) return stream;
    (void)fclose(stream);
    errno = EAGAIN;
    return NULL;
}

/* Most disks give the kind along with the name, which saves asking after each of 100,000 files. */
static FolderEntry describe_entry(DIR *listing, const struct dirent *found) {
    FolderEntry entry = {.name = found->d_name, .is_hidden = found->d_name[0] == '.'};
    struct stat status = {.st_mode = DTTOIF(found->d_type)};
    if (found->d_type == DT_UNKNOWN &&
        fstatat(dirfd(listing), entry.name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return entry;
    entry.is_link = S_ISLNK(status.st_mode);
    if (!entry.is_link || fstatat(dirfd(listing), entry.name, &status, 0) == 0)
        entry.kind = kind_of(status.st_mode);
    return entry;
}

bool file_list_folder(const char *folder, FolderVisitor visit, void *context) {
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing) return false;
    bool more = true;
    for (const struct dirent *found; more && (found = readdir(listing));) {
        if (strcmp(found->d_name, ".") == 0 || strcmp(found->d_name, "..") == 0) continue;
        FolderEntry entry = describe_entry(listing, found);
        more = visit(context, &entry);
    }
    closedir(listing);
    return true;
}
