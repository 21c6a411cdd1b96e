#include "base/array.h"
#include "base/text.h"
#include "scratch.h"

#include <math.h>

static Error error;

static void any_bytes_make_a_valid_string(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {NULL, "null"},
        {"a\"b\\c\n\x7F", "\"a\\\"b\\\\c\\u000a\\u007f\""},
        {"é雨🌧", "\"é雨🌧\""},
        {"caf\xE9", "\"caf\\ufffd\""},
        {"\xC0\xAF", "\"\\ufffd\\ufffd\""},                       /* overlong */
        {"\xED\xA0\x80", "\"\\ufffd\\ufffd\\ufffd\""},            /* a surrogate */
        {"\xF4\x90\x80\x80", "\"\\ufffd\\ufffd\\ufffd\\ufffd\""}, /* past U+10FFFF */
    };
    for (int i = 0; i < ARRAY_COUNT(cases); i++) {
        FILE *stream = file_open("json", OPEN_TO_WRITE);
        json_write_string(stream, cases[i][0]);
        assert_true(file_close(stream, "json", &error));
        assert_file_holds("json", cases[i][1]);
    }
}

static void numbers_have_nine_digits_and_are_never_nan(void **state) {
    (void)state;
    FILE *stream = file_open("json", OPEN_TO_WRITE);
    json_write_number(stream, 0.1f);
    json_write_number(stream, NAN);
    json_write_number(stream, -INFINITY);
    assert_true(file_close(stream, "json", &error));
    assert_file_holds("json", "0.100000001nullnull");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_bytes_make_a_valid_string),
        scratch_test(numbers_have_nine_digits_and_are_never_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
