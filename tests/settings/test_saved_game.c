#include "scratch.h"
#include "settings/saved_files.h"
#include "sim/campaign.h"

#define FIRST "first-splash"

static Error error;
static SavedGame game, other;

static void add(SavedGame *to, const char *name, int stars, int shots) {
    if (!saved_game_add(to, name, (LevelResult){stars, shots}, &error))
        fail_msg("%s", error.message);
}

static void only_a_better_result_is_kept(void **state) {
    (void)state;
    assert_true(saved_game_load(&game, "settings.ini", &error));
    add(&game, FIRST, 2, 3);
    add(&game, FIRST, 1, 1);
    add(&game, FIRST, 2, 2);
    add(&game, FIRST, 2, 4);
    add(&game, "", 3, 1); /* a level from a file */
    assert_file_holds(PROGRESS_NAME,
                      "# Ripple Range. Each level that has been won: its name, stars and shots.\n"
                      "format = 1\nlevel = " FIRST " 2 2\n");
    assert_true(saved_game_load(&game, "settings.ini", &error));
    assert_int_equal(saved_game_stars(&game), 2);
    assert_int_equal(game.best[0].shots, 2);
}

static void unknown_lines_and_another_copy_s_wins_stay(void **state) {
    (void)state;
    scratch_write(PROGRESS_NAME, "# ours\r\nformat = 1\r\nlevel = from-later 3 2\r\nhat = red\r\n");
    assert_true(saved_game_load(&game, "settings.ini", &error));
    assert_true(saved_game_load(&other, "settings.ini", &error));
    assert_int_equal(saved_game_stars(&game), 0);
    add(&other, FIRST, 3, 1);
    add(&game, FIRST, 1, 5);
    assert_file_holds(PROGRESS_NAME, "# ours\nformat = 1\nlevel = from-later 3 2\nhat = red\n"
                                     "level = " FIRST " 3 1\n");
}

static void a_damaged_or_later_file_is_never_written(void **state) {
    (void)state;
    static const struct {
        const char *text, *complaint;
        int stars;
    } files[] = {
        {"level = " FIRST " 2 2\nlevel = cut-o", "line 2: ", 2},
        {"level = " FIRST " 4 1\n", "line 1: ", 0},
        {"level = " FIRST " 2 2 2\n", "line 1: ", 0},
        {"format = 2\nlevel = " FIRST " 2 2\n", "format", 0},
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        scratch_write(PROGRESS_NAME, files[i].text);
        assert_false(saved_game_load(&game, "settings.ini", &error));
        assert_says(error, files[i].complaint);
        assert_says(error, "Progress will not be saved");
        assert_int_equal(saved_game_stars(&game), files[i].stars);
        add(&game, FIRST, 3, 1);
        assert_int_equal(saved_game_stars(&game), 3);
        assert_file_holds(PROGRESS_NAME, files[i].text);
    }
}

static void one_that_is_damaged_during_the_run_is_not_either(void **state) {
    (void)state;
    assert_true(saved_game_load(&game, "settings.ini", &error));
    scratch_write(PROGRESS_NAME, "level\n");
    assert_false(saved_game_add(&game, FIRST, (LevelResult){3, 1}, &error));
    assert_file_holds(PROGRESS_NAME, "level\n");
}

/* A letter for each of the first levels: w if it is won, o if it is open, and - if not. */
static void assert_open(const char *levels) {
    game = (SavedGame){0};
    for (int i = 0; levels[i]; i++) game.best[i].stars = levels[i] == 'w';
    for (int i = 0; levels[i]; i++)
        assert_int_equal(saved_game_is_open(&game, i), levels[i] != '-' && i < campaign_count());
}

static void three_levels_are_open_and_so_is_the_one_after_a_win(void **state) {
    (void)state;
    assert_true(campaign_count() <= CAMPAIGN_CAPACITY);
    assert_open("ooo---");
    assert_open("owwoo---");
    assert_open("ooo--wo-");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_a_better_result_is_kept),
        scratch_test(unknown_lines_and_another_copy_s_wins_stay),
        scratch_test(a_damaged_or_later_file_is_never_written),
        scratch_test(one_that_is_damaged_during_the_run_is_not_either),
        cmocka_unit_test(three_levels_are_open_and_so_is_the_one_after_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
