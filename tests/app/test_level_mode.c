/* Levels that are dropped on the window, saved while they are played, and played for a score. */
#include "app/player.h"
#include "scratch.h"
#include "ui/targets.h"

#define POND "format 1\npond -5 -5  5 -5  5 5  -5 5\nlauncher 0 7.4\n"
#define PATH "scratch-level/my.level"

static const char *title(void) {
    return WORLD->terrain.level.title;
}

static void save(const char *text) {
    scratch_write(PATH, text);
    player_wait(0.5);
}

static void start_on(const char *text) {
    player_start("level", "--hints off");
    scratch_write(PATH, text);
    player_restart("--hints off " PATH);
}

static void a_dropped_level_is_played_until_it_is_closed(void **state) {
    (void)state;
    player_start("level", "--hints off --scene picture");
    scratch_write(PATH, POND "title Mine\nground desert");
    scratch_write(player_path("bad.level"), POND "depth deep");
    player_drop((const char *[]){"bad.level", NULL});
    assert_non_null(strstr(UI->messages[0].text, "bad.level: line 4: "));
    assert_ptr_equal(APP->mode, &picture_mode);

    player_drop((const char *[]){"my.level", NULL});
    assert_ptr_equal(APP->mode, &level_mode);
    assert_string_equal(title(), "Mine");
    assert_int_equal(WORLD->settings.ground, GROUND_DESERT);
    assert_true(APP->offer.actions[ACTION_CLOSE_FILES]);
    action_do(APP, ACTION_CLOSE_FILES);
    assert_ptr_equal(APP->mode, &play_mode);
    assert_string_equal(title(), "Meadow");

    player_restart("");
    assert_int_equal(WORLD->settings.ground, GROUND_GRASS); /* the look was not saved */
}

static void it_is_reloaded_however_an_editor_saves_it(void **state) {
    (void)state;
    start_on(POND "title A");
    save(POND "title B"); /* of the same size, and within a second */
    assert_string_equal(title(), "B");

    scratch_write(player_path("new"), POND "title Renamed");
    assert_true(file_remove(PATH));
    player_wait(0.2);
    assert_true(file_replace(player_path("new"), PATH));
    player_wait(0.5);
    assert_string_equal(title(), "Renamed");

    scratch_write(PATH, "");
    player_wait(0.2);
    save(POND "title In two steps");
    assert_string_equal(title(), "In two steps");
    assert_int_equal(UI->message_count, 0);
}

static void a_bad_save_is_named_once_and_the_level_stays(void **state) {
    (void)state;
    start_on(POND "title Good");
    save(POND "title Bad\nlauncher nowhere");
    assert_string_equal(title(), "Good");
    assert_non_null(strstr(UI->messages[0].text, "my.level: line 5: "));
    player_wait(30);
    assert_int_equal(UI->message_count, 0);
    save(POND "title Mended");
    assert_string_equal(title(), "Mended");
}

static void a_save_leaves_the_free_camera_and_the_player_s_weather(void **state) {
    (void)state;
    start_on(POND "weather rain\ntime-of-day 9");
    assert_int_equal(WORLD->settings.weather, WEATHER_RAIN);
    player_tap(SDL_SCANCODE_R);
    app_send(APP, (Command){COMMAND_LOOK, .look = {{{3, 4, 5}}, {{0, 0, 0}}, 0}});
    player_wait(3);
    save(POND "weather rain\ntime-of-day 20");
    player_wait(2);
    assert_int_equal(WORLD->settings.weather, WEATHER_STORM);
    assert_near(WORLD->settings.hour, 20, 0);
    assert_int_equal(APP->sim.camera.mode, CAMERA_FREE);
    assert_near(glms_vec3_distance(simulation_view(APP).eye, (vec3s){{3, 4, 5}}), 0, 0.01);
}

static int scores_after_a_round(const char *options) {
    player_start("level", options);
    action_do(APP, ACTION_START_ROUND);
    while (WORLD->round.phase == ROUND_NONE) player_frame();
    WORLD->round.score = 100;
    WORLD->round.ticks_left = 2;
    player_wait(0.1);
    assert_int_equal(WORLD->round.phase, ROUND_OVER);
    int count = APP->modes.round.scores.count;
    assert_int_equal(player_count_files(BEST_ROUND_NAME), count);
    player_stop(NULL);
    return count;
}

static void only_rounds_on_the_meadow_are_entered_in_the_scores(void **state) {
    (void)state;
    assert_int_equal(scores_after_a_round("--level Meadow"), 1);
    assert_int_equal(scores_after_a_round("--level creek"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(a_dropped_level_is_played_until_it_is_closed),
        player_test(it_is_reloaded_however_an_editor_saves_it),
        player_test(a_bad_save_is_named_once_and_the_level_stays),
        player_test(a_save_leaves_the_free_camera_and_the_player_s_weather),
        player_test(only_rounds_on_the_meadow_are_entered_in_the_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
