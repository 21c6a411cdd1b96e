/* An empty folder for each test to write in. Leaving a scratch folder behind in it fails the test.
 */
#pragma once

#include "base/output.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

#define assert_says(error, words)                                                                  \
    do {                                                                                           \
        if (!strstr((error).message, words))                                                       \
            fail_msg("\"%s\" does not say \"%s\"", (error).message, words);                        \
    } while (0)

static inline int scratch_enter(void **state) {
    static char name[] = "scratch-XXXXXX";
    *state = name;
    (void)snprintf(name, sizeof name, "scratch-%06x", (unsigned)getpid() & 0xFFFFFF);
    return !file_make_folder(name) || chdir(name) != 0;
}

typedef struct {
    const char *path;
    int *left_behind;
} ScratchFolder;

static inline bool scratch_remove_entry(void *context, const FolderEntry *entry) {
    const ScratchFolder *folder = context;
    char path[PATH_CAPACITY];
    Error error;
    *folder->left_behind += strstr(entry->name, ".ripplerange-") != NULL;
    if (!path_inside(folder->path, entry->name, path, &error)) return false;
    if (entry->kind == FILE_FOLDER && !entry->is_link)
        file_list_folder(path, scratch_remove_entry, &(ScratchFolder){path, folder->left_behind});
    return file_remove(path);
}

static inline int scratch_leave(void **state) {
    int left_behind = 0;
    file_list_folder(".", scratch_remove_entry, &(ScratchFolder){".", &left_behind});
    return chdir("..") != 0 || !file_remove(*state) || left_behind > 0;
}

/* It replaces anything. */
static const OutputKind any_file = {0};

static inline void scratch_write_bytes(const char *path, const void *bytes, size_t size) {
    Error error;
    if (!output_save(path, &any_file, bytes, size, &error)) fail_msg("%s", error.message);
}

static inline void scratch_write(const char *path, const char *text) {
    scratch_write_bytes(path, text, strlen(text));
}

static inline void assert_file_holds(const char *path, const char *expected) {
    Error error;
    size_t size = 0;
    char *text = file_read(path, 1 << 20, &size, &error);
    assert_string_equal(text ? text : error.message, expected);
    assert_int_equal(size, strlen(expected));
    free(text);
}
