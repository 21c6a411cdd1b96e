#include "scratch.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

static Error error;

static void replaces_a_file_with_an_awkward_name(void **state) {
    (void)state;
    const char *name = "pluie d'été 雨 %s.ini";
    scratch_write(name, "a longer, older text");
    scratch_write(name, "new\r\n");
    assert_file_holds(name, "new\r\n");
    assert_true(files_remove(name));
    assert_int_equal(files_kind(name), FILE_MISSING);
}

static void reads_up_to_the_limit_and_no_further(void **state) {
    (void)state;
    enum { SIZE = 200000 };
    static char bytes[SIZE];
    for (int i = 0; i < SIZE; i++) bytes[i] = (char)(i * 7);
    assert_true(files_replace("big", bytes, SIZE, &error));
    size_t size = 0;
    char *read = files_read("big", SIZE, &size, &error);
    assert_int_equal(size, SIZE);
    assert_memory_equal(read, bytes, SIZE);
    free(read);
    assert_null(files_read("big", SIZE - 1, &size, &error));
    assert_says(error, "big: larger than the limit");
}

static void names_the_file_and_the_cause(void **state) {
    (void)state;
    size_t size = 0;
    assert_null(files_read("absent", 10, &size, &error));
    assert_says(error, "absent: cannot read: No such file");
    assert_null(files_read(".", 10, &size, &error));
    assert_says(error, "it is a folder");
    assert_false(files_replace("absent/file", "x", 1, &error));
    assert_says(error, "absent/file: cannot write: No such file");
}

static void a_draft_leaves_the_old_file_until_committed(void **state) {
    (void)state;
    scratch_write("film.mp4", "old");
    Draft kept;
    Draft dropped;
    assert_true(files_draft(&kept, "film.mp4", &error));
    assert_true(files_draft(&dropped, "film.mp4", &error));
    assert_string_not_equal(kept.path, dropped.path);
    assert_string_equal(strrchr(kept.path, '.'), ".mp4");
    scratch_write(kept.path, "new");
    files_discard(&dropped);
    assert_file_holds("film.mp4", "old");
    assert_true(files_commit(&kept, &error));
    assert_file_holds("film.mp4", "new");
}

static void makes_folders_and_claims_names(void **state) {
    (void)state;
    assert_true(files_make_folder("a/b/", &error));
    assert_true(files_make_folder("a/b", &error));
    assert_true(files_claim("a/b/c"));
    assert_false(files_claim("a/b/c"));
    assert_false(files_make_folder("a/b/c", &error));
    assert_says(error, "a/b/c: cannot make the folder");
    assert_false(files_remove("a/b"));
    assert_true(files_remove("a/b/c") && files_remove("a/b") && files_remove("a"));
}

#ifndef _WIN32
static void follows_links_and_keeps_permissions(void **state) {
    (void)state;
    assert_int_equal(symlink("real", "link") | symlink("link", "outer"), 0);
    scratch_write("outer", "made through a dangling link");
    assert_int_equal(chmod("real", 0600), 0);
    scratch_write("outer", "new");
    assert_file_holds("real", "new");
    struct stat status;
    assert_int_equal(stat("real", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    assert_int_equal(symlink("loop", "loop"), 0);
    assert_false(files_replace("loop", "x", 1, &error));
    assert_says(error, "links loop");
}

static void a_full_disk_leaves_the_old_file_whole(void **state) {
    (void)state;
    scratch_write("settings", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool replaced = files_replace("settings", "much too long", 13, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(replaced);
    assert_says(error, "settings: cannot write: File too large");
    assert_file_holds("settings", "old");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(replaces_a_file_with_an_awkward_name),
        scratch_test(reads_up_to_the_limit_and_no_further),
        scratch_test(names_the_file_and_the_cause),
        scratch_test(a_draft_leaves_the_old_file_until_committed),
        scratch_test(makes_folders_and_claims_names),
#ifndef _WIN32
        scratch_test(follows_links_and_keeps_permissions),
        scratch_test(a_full_disk_leaves_the_old_file_whole),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
