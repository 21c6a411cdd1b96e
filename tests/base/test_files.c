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
    assert_true(file_remove(name));
    assert_int_equal(file_info(name).kind, FILE_MISSING);
}

static void reads_up_to_the_limit_and_no_further(void **state) {
    (void)state;
    enum { SIZE = 200000 };
    static char bytes[SIZE];
    for (int i = 0; i < SIZE; i++) bytes[i] = (char)(i * 7);
    scratch_write_bytes("big", bytes, SIZE);
    size_t size = 0;
    char *read = file_read("big", SIZE, &size, &error);
    assert_int_equal(size, SIZE);
    assert_memory_equal(read, bytes, SIZE);
    free(read);
    assert_null(file_read("big", SIZE - 1, &size, &error));
    assert_says(error, "big: larger than the limit");
}

static void names_the_file_and_the_cause(void **state) {
    (void)state;
    size_t size = 0;
    assert_null(file_read("absent", 10, &size, &error));
    assert_says(error, "absent: cannot read: No such file");
    assert_null(file_read(".", 10, &size, &error));
    assert_says(error, "it is a folder");
    assert_false(output_save("absent/file", &any_file, "x", 1, &error));
    assert_says(error, "absent/file: cannot write: No such file");
}

static bool starts_with_ours(const char *path) {
    return output_starts_with(path, "ours");
}

static const OutputKind note = {"note", .is_ours = starts_with_ours};

static void start_writing(Output *output, const char *path, const char *text) {
    assert_true(output_open(output, path, &note, &error) && output_check(output, &error) &&
                output_write(output, text, strlen(text), &error));
}

static void the_earlier_file_stays_until_the_new_one_is_committed(void **state) {
    (void)state;
    scratch_write("note", "ours, old");
    Output kept, dropped;
    start_writing(&kept, "note", "ours, new");
    start_writing(&dropped, "note", "ours, dropped");
    output_close(&dropped);
    assert_file_holds("note", "ours, old");
    assert_true(output_commit(&kept, &error));
    output_close(&kept);
    assert_file_holds("note", "ours, new");
}

static void a_file_that_the_user_saves_meanwhile_is_not_replaced(void **state) {
    (void)state;
    Output output;
    start_writing(&output, "note", "ours");
    scratch_write("note", "theirs");
    assert_false(output_commit(&output, &error));
    assert_says(error, "note: will not replace it");
    output_close(&output);
    assert_file_holds("note", "theirs");
}

static void only_a_scratch_folder_whose_owner_has_gone_is_cleared(void **state) {
    (void)state;
    Scratch living, dead = {0};
    assert_true(scratch_open(&living, "a", &error) && scratch_open(&dead, "b", &error));
    assert_true(file_make_folder(".ripplerange-notes"));
    assert_int_equal(fclose(dead.lock), 0);
    scratch_write("next", "run");
    assert_int_equal(file_info(dead.folder).kind, FILE_MISSING);
    assert_int_equal(file_info(living.folder).kind, FILE_FOLDER);
    assert_true(file_remove(".ripplerange-notes"));
    scratch_close(&living);
}

static void a_file_is_known_by_any_spelling(void **state) {
    (void)state;
    assert_true(file_make_folder("a") && file_make_folder("a/b") && file_claim("a/b/c"));
    assert_false(file_claim("a/b/c"));
    assert_true(file_claim("a/d"));
    assert_true(file_is_same(file_info("a/b/c"), file_info("./a/b/../b/c")));
    assert_false(file_is_same(file_info("a/b/c"), file_info("a/d")));
    assert_false(file_is_same(file_info("absent"), file_info("absent")));
    assert_true(file_is_within("a/b/c", file_info("a")) && file_is_within("a/d", file_info(".")));
    assert_false(file_is_within("a/d", file_info("a/b")));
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
    assert_false(output_save("loop", &any_file, "x", 1, &error));
    assert_says(error, "links loop");
}

static void a_full_disk_leaves_the_old_file_whole(void **state) {
    (void)state;
    scratch_write("settings", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool replaced = output_save("settings", &any_file, "much too long", 13, &error);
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
        scratch_test(the_earlier_file_stays_until_the_new_one_is_committed),
        scratch_test(a_file_that_the_user_saves_meanwhile_is_not_replaced),
        scratch_test(only_a_scratch_folder_whose_owner_has_gone_is_cleared),
        scratch_test(a_file_is_known_by_any_spelling),
#ifndef _WIN32
        scratch_test(follows_links_and_keeps_permissions),
        scratch_test(a_full_disk_leaves_the_old_file_whole),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
