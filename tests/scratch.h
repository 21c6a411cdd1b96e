/* An empty folder for each test to write in. Leaving a draft behind in it fails the test. */
#pragma once

#include "platform/files.h"
#include "unit.h"

#include <dirent.h>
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
    Error error;
    (void)snprintf(name, sizeof name, "scratch-%06x", (unsigned)getpid() & 0xFFFFFF);
    return !files_make_folder(name, &error) || chdir(name) != 0;
}

static inline int scratch_leave(void **state) {
    DIR *folder = opendir(".");
    if (!folder) return 1;
    int drafts = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        drafts += strstr(entry->d_name, ".ripplerange-") != NULL;
        files_remove(entry->d_name);
    }
    closedir(folder);
    return chdir("..") != 0 || !files_remove(*state) || drafts > 0;
}

static inline void scratch_write(const char *path, const char *text) {
    Error error;
    if (!files_replace(path, text, strlen(text), &error)) fail_msg("%s", error.message);
}

static inline void assert_file_holds(const char *path, const char *expected) {
    Error error;
    size_t size = 0;
    char *text = files_read(path, 1 << 20, &size, &error);
    assert_string_equal(text ? text : error.message, expected);
    assert_int_equal(size, strlen(expected));
    free(text);
}
