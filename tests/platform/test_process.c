/* The program that these tests start is this one again, which then plays the part it is given. */
#include "base/array.h"
#include "base/file.h"
#include "platform/process.h"
#include "unit.h"

#undef SDL_MAIN_HANDLED /* on Windows, SDL's main gives the arguments in UTF-8 */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *self;

/* A lock shows whether the program that took it is still alive. */
static bool wait_until_lock_is(bool taken, const char *path) {
    for (int tries = 0; tries < 3000; tries++, SDL_Delay(10)) {
        bool is_ours;
        FILE *lock = file_lock(path, &is_ours);
        if (lock) (void)fclose(lock);
        if (is_ours != taken) return true;
    }
    return false;
}

static int play_part(int count, char **arguments) {
    if (strcmp(arguments[1], "repeat") == 0) {
        for (int i = 2; i < count; i++) printf("[%s]", arguments[i]);
        return 3;
    }
    if (strcmp(arguments[1], "chatter") == 0) {
        long bytes = 0;
        for (; getchar() != EOF; bytes++) putchar('x');
        return bytes == 1 << 20 ? 0 : 1;
    }
    if (strcmp(arguments[1], "grumble") == 0) {
        (void)fputs("first\nsecond\nthi", stderr);
        return fputs("the data", stdout) < 0;
    }
    if (strcmp(arguments[1], "abandon") == 0) {
        Error error;
        process_start((const char *[]){arguments[0], "hold", arguments[2], NULL}, PROCESS_PLAIN,
                      &error);
        _Exit(!wait_until_lock_is(true, arguments[2]));
    }
    for (bool is_ours = strcmp(arguments[1], "hold") != 0; !is_ours; SDL_Delay(1)) {
        FILE *lock = file_lock(arguments[2], &is_ours);
        if (lock && !is_ours) (void)fclose(lock);
    }
    for (;;) SDL_Delay(1000);
}

static Process *start(const char *const *arguments) {
    Error error;
    Process *process = process_start(arguments, PROCESS_PLAIN, &error);
    if (!process) fail_msg("%s", error.message);
    return process;
}

static void arguments_arrive_as_they_were_given(void **state) {
    (void)state;
    const char *awkward[] = {"",        "two words",   "\"quoted\"", "it's",        "$HOME;`x`|&>",
                             "%PATH%^", "end\\",       "a\\\\\"b",   "c:\\d e\\\\", "\t",
                             "-x",      "pluie été 雨"};
    for (int i = 0; i < ARRAY_COUNT(awkward); i++) {
        Error error;
        assert_false(process_finish(
            start((const char *[]){self, "repeat", awkward[i], "next", NULL}), &error));
        char expected[100];
        (void)snprintf(expected, sizeof expected, "(exit status 3): [%s][next]", awkward[i]);
        assert_string_equal(strstr(error.message, "(exit status"), expected);
    }
}

static void a_program_that_prints_a_lot_still_gets_all_its_input(void **state) {
    (void)state;
    static char input[1 << 20];
    Process *process = start((const char *[]){self, "chatter", NULL});
    assert_true(process_write(process, input, sizeof input));
    Error error;
    assert_true(process_finish(process, &error));
}

static void writing_to_a_program_that_has_ended_fails(void **state) {
    (void)state;
    static char input[4 << 20];
    Process *process = start((const char *[]){self, "repeat", "no room", NULL});
    assert_false(process_write(process, input, sizeof input));
    Error error;
    assert_false(process_finish(process, &error));
    assert_non_null(strstr(error.message, "no room"));
}

static void a_source_keeps_its_output_apart_from_its_messages(void **state) {
    (void)state;
    Error error;
    char bytes[16];
    Process *process =
        process_start((const char *[]){self, "grumble", NULL}, PROCESS_SOURCE, &error);
    assert_int_equal(process_read(process, bytes, 4), 4);
    assert_int_equal(process_read(process, bytes + 4, sizeof bytes - 4), 4);
    assert_memory_equal(bytes, "the data", 8);
    while (!process_has_ended(process)) SDL_Delay(1);
    process_last_line(process, &error);
    assert_string_equal(error.message, "second");
    assert_false(process_finish_strictly(process, &error));
    assert_string_equal(error.message, "first");
}

static void a_missing_program_is_named(void **state) {
    (void)state;
    Error error;
    assert_null(process_start((const char *[]){"ripplerange-no-such-program", NULL}, PROCESS_PLAIN,
                              &error));
    assert_string_equal(error.message, "cannot start ripplerange-no-such-program: it is not "
                                       "installed, or not on PATH");
}

static void one_program_does_not_keep_anothers_input_open(void **state) {
    (void)state;
    Process *first = start((const char *[]){self, "chatter", NULL});
    Process *endless = start((const char *[]){self, "hang", NULL});
    Error error;
    assert_false(process_finish(first, &error));
    assert_non_null(strstr(error.message, "(exit status 1)"));
    process_kill(endless);
}

static void every_program_can_be_killed_at_once(void **state) {
    (void)state;
    Process *first = start((const char *[]){self, "hang", NULL});
    Process *second = start((const char *[]){self, "hang", NULL});
    process_kill_all();
    Error error;
    assert_false(process_finish(first, &error));
    assert_false(process_finish(second, &error));
}

static void a_program_ends_with_the_one_that_started_it(void **state) {
    (void)state;
#ifdef __APPLE__
    skip(); /* there, it ends only if it reads its input */
#endif
    char path[PATH_CAPACITY];
    (void)snprintf(path, sizeof path, "%s.lock", self);
    Error error;
    assert_true(process_finish(start((const char *[]){self, "abandon", path, NULL}), &error));
    assert_true(wait_until_lock_is(false, path));
    assert_true(file_remove(path));
}

int main(int count, char **arguments) {
    if (count > 1) return play_part(count, arguments);
    self = arguments[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_arrive_as_they_were_given),
        cmocka_unit_test(a_program_that_prints_a_lot_still_gets_all_its_input),
        cmocka_unit_test(writing_to_a_program_that_has_ended_fails),
        cmocka_unit_test(a_source_keeps_its_output_apart_from_its_messages),
        cmocka_unit_test(a_missing_program_is_named),
        cmocka_unit_test(one_program_does_not_keep_anothers_input_open),
        cmocka_unit_test(every_program_can_be_killed_at_once),
        cmocka_unit_test(a_program_ends_with_the_one_that_started_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
