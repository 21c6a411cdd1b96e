#include "scratch.h"
#include "settings/saved_files.h"

static Error error;

static int add(Scores *scores, int score) {
    int place = 0;
    Round round = {.score = score, .hits = 3, .shots = 7, .best_streak = 2};
    if (!scores_add(scores, &round, &place, &error)) fail_msg("%s", error.message);
    return place;
}

static void keeps_the_ten_best(void **state) {
    (void)state;
    Scores scores;
    assert_true(scores_load(&scores, "settings.ini", &error));
    assert_int_equal(add(&scores, 0), -1);
    for (int score = 100; score <= 1200; score += 100) assert_int_equal(add(&scores, score), 0);
    assert_int_equal(add(&scores, 2000), 0);
    assert_int_equal(add(&scores, 2000), 1);
    assert_int_equal(add(&scores, 500), -1);

    assert_true(scores_load(&scores, "settings.ini", &error));
    assert_int_equal(scores.count, SCORE_CAPACITY);
    assert_int_equal(scores.best[2].score, 1200);
    assert_int_equal(scores.best[9].score, 500);
    const Score *best = &scores.best[0];
    assert_true(best->hits == 3 && best->shots == 7 && best->best_streak == 2);
    assert_true(strcmp(best->date, "2020") > 0);
}

static void two_copies_of_the_game_share_the_table(void **state) {
    (void)state;
    Scores one;
    Scores other;
    scratch_write("scores.ini", "# ours\r\nROUND = 50 1 1 1 2020-02-03\r\nformat = 1\r\n");
    assert_true(scores_load(&one, "settings.ini", &error));
    assert_true(scores_load(&other, "settings.ini", &error));
    assert_int_equal(add(&one, 300), 0);
    assert_int_equal(add(&other, 200), 1);
    char expected[200];
    (void)snprintf(expected, sizeof expected,
                   "# ours\nformat = 1\nround = 300 3 7 2 %s\nround = 200 3 7 2 %s\n"
                   "round = 50 1 1 1 2020-02-03\n",
                   other.best[0].date, other.best[1].date);
    assert_file_holds("scores.ini", expected);
}

static void a_damaged_table_is_used_but_never_written(void **state) {
    (void)state;
    const char *text = "round = 50 1 1 1 2020-02-03\nround = 900 1\n";
    scratch_write("scores.ini", text);
    Scores scores;
    assert_false(scores_load(&scores, "settings.ini", &error));
    assert_says(error, "scores.ini: line 2: ");
    assert_int_equal(add(&scores, 70), 0);
    assert_int_equal(scores.count, 2);
    assert_file_holds("scores.ini", text);
}

static void the_scores_of_1_0_0_are_all_there_and_stay_when_one_is_added(void **state) {
    (void)state;
    size_t size;
    char *released = file_read(RELEASED_FOLDER "/1.0.0/scores.ini", 4096, &size, &error);
    scratch_write("scores.ini", released ? released : error.message);
    free(released);
    Scores scores;
    assert_true(scores_load(&scores, "settings.ini", &error));
    assert_int_equal(add(&scores, 1000), 3);
    assert_true(scores_load(&scores, "settings.ini", &error));
    assert_true(scores.best[0].score == 4397 && scores.best[1].score == 3070 &&
                scores.best[2].score == 1747 && scores.count == 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(keeps_the_ten_best),
        scratch_test(two_copies_of_the_game_share_the_table),
        scratch_test(a_damaged_table_is_used_but_never_written),
        scratch_test(the_scores_of_1_0_0_are_all_there_and_stay_when_one_is_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
