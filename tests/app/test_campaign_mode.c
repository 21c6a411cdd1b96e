/* Levels as a person plays them.
 *
 *     test_campaign_mode [all]
 *
 * With `all`, it plays the whole campaign from the menu instead. */
#include "app/driver.h"
#include "scratch.h"
#include "sim/collision.h"
#include "ui/targets.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/wait.h>
#endif

#define QUIET "--hints off --life off --weather clear "
#define PATH "scratch-campaign/my.level"
#define PUZZLE                                                                                     \
    "format 1\non meadow without targets bodies\nstepping-stone 0 0.5 0.36\n"                      \
    "stack box 2  0 0.5  topple\nshots rocket 1  stone 1\npar 1\nsolution 0.2 rocket 0 0.62\n"
#define HIT ((vec3s){{0, 0, 0.62f}})
#define MISS ((vec3s){{3.5f, 0, 3}})

#define ATTEMPT (&WORLD->attempt)
#define CAMPAIGN (&APP->modes.campaign)
#define STARS saved_game_stars(&CAMPAIGN->saved_game)

static void start_on_a_file(const char *text) {
    player_start("campaign", QUIET);
    scratch_write(PATH, text);
    player_restart("--hints off --life off " PATH);
    driver_start(SCHEME_MOUSE_AND_KEYS);
}

static void wait_for_the_verdict(void) {
    while (ATTEMPT->state == ATTEMPT_PLAYING) {
        if (ATTEMPT->ticks > 90 * TICKS_PER_SECOND)
            fail_msg("%s is undecided after %d shots", WORLD->terrain.level.title, ATTEMPT->shots);
        player_frame();
    }
}

static void wait_for_the_card(void) {
    wait_for_the_verdict();
    while (APP->modes.campaign.current.cheering_left > 0) player_frame();
    player_wait(1.6);
    assert_int_equal(UI->screen, SCREEN_RESULT);
}

/* By the player's own buttons, but with a perfect aim. */
static void play_the_solution(void) {
    const Puzzle *puzzle = &WORLD->terrain.level.puzzle;
    for (int i = 0; i < puzzle->solution_count && ATTEMPT->state == ATTEMPT_PLAYING; i++) {
        const SolutionShot *shot = &puzzle->solution[i];
        while (ATTEMPT->state == ATTEMPT_PLAYING &&
               (ATTEMPT->ticks < shot->tick || WORLD->launcher.reload > 0))
            player_frame();
        action_press(APP, ACTION_ROCKET + shot->kind);
        app_send(APP, (Command){COMMAND_AIM, .aim = {shot->aim.x, shot->aim.y}});
        action_press(APP, ACTION_FIRE);
    }
}

/* --- Stars */

#ifndef _WIN32
/* It must come first, before there are threads to lose in the fork. */
static void a_win_survives_a_kill_in_the_very_next_frame(void **state) {
    (void)state;
    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        player_start("campaign", QUIET "--level first-splash");
        play_the_solution();
        wait_for_the_verdict();
        (void)raise(SIGKILL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    static SavedGame game;
    Error error;
    assert_true(saved_game_load(&game, "scratch-campaign/settings.ini", &error));
    assert_int_equal(game.best[0].stars, 3);
}
#endif

static void one_device_wins_a_level_from_the_menu(void **state) {
    const ControlScheme *scheme = *state;
    bool is_phone = scheme && *scheme == SCHEME_TOUCH;
    player_start("campaign", is_phone ? QUIET "--size 360x640" : QUIET);
    if (scheme)
        driver_start(*scheme);
    else
        driver_start_keys();
    driver_choose_in_menu("levels");
    player_draw();
    driver_choose("first-splash");
    assert_ptr_equal(APP->mode, &campaign_mode);
    const Puzzle *puzzle = &WORLD->terrain.level.puzzle;
    for (int i = 0; i < puzzle->solution_count; i++) {
        player_wait(0.6);
        vec2s aim = puzzle->solution[i].aim;
        driver_fire_at(
            at_height(aim, collision_top(&WORLD->terrain, &WORLD->bodies, aim.x, aim.y)));
    }
    wait_for_the_card();
    assert_int_equal(ATTEMPT->stars, 3);
    driver_choose("retry");
    assert_true(ATTEMPT->state == ATTEMPT_PLAYING && ATTEMPT->shots == 0 && !ui_is_open(UI));
    driver_choose_in_menu("leave-level");
    assert_ptr_equal(APP->mode, &play_mode);
    if (!is_phone) return;
    player_restart("");
    assert_int_equal(STARS, 3);
}

static void only_a_person_earns_stars(void **state) {
    (void)state;
    player_start("campaign", QUIET "--level first-splash --kiosk");
    player_tap(SDL_SCANCODE_L);
    play_the_solution();
    wait_for_the_verdict();
    assert_int_equal(STARS, 3); /* until the visitor has gone */
    assert_false(APP->offer.actions[ACTION_LEVELS] || APP->offer.actions[ACTION_LEAVE_LEVEL]);
    scratch_write(player_path("replay.txt"), replay_text(APP->replay_video.replay));
    const SolutionShot *shot = WORLD->terrain.level.puzzle.solution;
    char script[64];
    (void)snprintf(script, sizeof script, "0 aim %.3f %.3f\n0.5 fire\n", (double)shot->aim.x,
                   (double)shot->aim.y);
    scratch_write(player_path("script.txt"), script);

    static const char *const runs[] = {QUIET "--level first-splash --solve",
                                       QUIET
                                       "--level first-splash --script scratch-campaign/script.txt",
                                       "--script scratch-campaign/replay.txt"};
    for (int i = 0; i < 3; i++) {
        player_restart(runs[i]);
        wait_for_the_verdict();
        player_wait(0.1);
        assert_int_equal(ATTEMPT->stars, 3);
        assert_int_equal(STARS + player_count_files(PROGRESS_NAME), 0);
    }
}

static void the_last_level_leads_to_the_ending(void **state) {
    (void)state;
    player_start("campaign", QUIET);
    driver_start_keys();
    campaign_mode_start(APP, campaign_count() - 1);
    play_the_solution();
    wait_for_the_card();
    assert_false(driver_sees("next-level"));
    driver_choose("finish");
    assert_int_equal(UI->screen, SCREEN_ENDING);
    driver_choose("free-play");
    assert_ptr_equal(APP->mode, &play_mode);
}

static void the_whole_campaign_is_finished_from_the_menu(void **state) {
    (void)state;
    player_start("campaign", "");
    driver_start_keys();
    driver_choose_in_menu("levels");
    driver_choose("first-splash");
    for (int level = 0; level < campaign_count(); level++) {
        assert_string_equal(WORLD->terrain.level.name, campaign_entry(level).name);
        player_tap(SDL_SCANCODE_R);
        play_the_solution();
        wait_for_the_card();
        print_message("%s: %d stars\n", WORLD->terrain.level.name, ATTEMPT->stars);
        assert_int_equal(ATTEMPT->stars, 3);
        driver_choose(level + 1 < campaign_count() ? "next-level" : "finish");
    }
    assert_int_equal(UI->screen, SCREEN_ENDING);
    player_restart("");
    assert_int_equal(STARS, 3 * campaign_count());
}

/* --- Round an attempt */

static void failures_lead_to_show_me_which_earns_nothing(void **state) {
    (void)state;
    player_start("campaign", QUIET "--level first-splash");
    driver_start(SCHEME_MOUSE_AND_KEYS);
    for (int failure = 0; failure < 3; failure++) {
        assert_false(driver_sees("show-me"));
        driver_choose("retry"); /* with no shot fired, this is none */
        driver_fire_at(MISS);
        driver_choose("retry");
    }
    assert_int_equal(APP->offer.level.mark_count, 1);
    assert_near(glms_vec3_distance(APP->offer.level.marks[0], MISS), 0, 0.1);
    driver_choose("show-me");
    driver_fire_at(MISS);
    wait_for_the_card();
    assert_true(ATTEMPT->stars == 3 && STARS == 0 && !driver_sees("next-level"));

    driver_choose("retry");
    app_send(APP, (Command){.type = COMMAND_AIM_WATER}); /* which takes the aim from the mouse */
    play_the_solution();
    wait_for_the_verdict();
    assert_int_equal(STARS, 3);
}

static void the_wait_is_hurried_and_tapping_fire_leaves_the_result_up(void **state) {
    (void)state;
    start_on_a_file(PUZZLE);
    driver_choose("stone");
    assert_int_equal(APP->input.mouse.click, CLICK_DOES_NOTHING);
    assert_true(WORLD->launcher.kind == SHOT_STONE && ATTEMPT->shots == 0);
    driver_fire_at(MISS);
    assert_int_equal(APP->input.mouse.click, CLICK_FIRES);
    player_wait(0.6);
    driver_fire_at(MISS);
    assert_false(app_scene(APP).show_aim || APP->input.mouse.click == CLICK_FIRES);

    driver_choose("hurry");
    int before = ATTEMPT->ticks;
    player_wait(0.25);
    assert_int_equal(ATTEMPT->ticks - before, TICKS_PER_SECOND);
    for (int taps = 0; taps < 12; taps += ATTEMPT->state == ATTEMPT_LOST) {
        player_tap(SDL_SCANCODE_SPACE);
        player_wait(0.2);
    }
    assert_true(UI->screen == SCREEN_RESULT && APP->sim.speed == 1);
    player_tap(SDL_SCANCODE_R);
    assert_true(ATTEMPT->state == ATTEMPT_PLAYING && !ui_is_open(UI));
    assert_int_equal(WORLD->launcher.kind, SHOT_STONE);
}

static void a_resting_mouse_keeps_the_aim_through_a_change_of_shot_and_a_retry(void **state) {
    (void)state;
    start_on_a_file(PUZZLE);
    player_move_mouse(player_pixel((vec3s){{0, 0.25f, 0.5f}}));
    vec3s rocket_aim = WORLD->launcher.aim;
    player_tap(SDL_SCANCODE_TAB);
    player_tap(SDL_SCANCODE_R);
    assert_int_equal(APP->input.mouse.click, CLICK_FIRES);
    /* A stone flies low, so to meet the same spot on the stack it is aimed well beyond. */
    assert_true(glms_vec3_distance(WORLD->launcher.aim, rocket_aim) > 0.5f);
}

static void a_finger_aims_until_it_is_lifted(void **state) {
    (void)state;
    start_on_a_file(PUZZLE);
    vec2s point = glms_vec2_div(player_pixel(MISS), (vec2s){{640, 360}});
    player_finger(SDL_FINGERDOWN, 1, 0.4f, 0.6f);
    player_wait(0.2);
    player_finger(SDL_FINGERMOTION, 1, point.x, point.y);
    assert_near(glms_vec3_distance(WORLD->launcher.aim, MISS), 0, 0.02);
    assert_int_equal(ATTEMPT->shots, 0);
    player_finger(SDL_FINGERUP, 1, point.x, point.y);
    assert_int_equal(ATTEMPT->shots, 1);
}

static void a_puzzle_file_is_reloaded_and_its_look_is_only_borrowed(void **state) {
    (void)state;
    player_start("campaign", "--hints off --life off");
    action_set(APP, SETTING_POND, POND_CREEK);
    action_set(APP, SETTING_WEATHER, WEATHER_CLEAR);
    scratch_write(PATH, PUZZLE "weather rain\nground desert");
    level_mode_load(APP, PATH, true);
    driver_start(SCHEME_MOUSE_AND_KEYS);
    driver_fire_at(MISS);
    scratch_write(PATH, PUZZLE "weather storm");
    player_wait(0.5);
    assert_true(ATTEMPT->shots == 0 && WORLD->settings.weather == WEATHER_STORM &&
                WORLD->settings.ground == GROUND_GRASS);
    driver_choose_in_menu("leave-level");
    assert_string_equal(WORLD->terrain.level.name, "creek");
    assert_int_equal(WORLD->settings.weather, WEATHER_CLEAR);
    assert_near(APP->settings_file.value[SETTING_WEATHER], WEATHER_CLEAR, 0);
}

static void players_take_turns_and_a_turn_belongs_to_the_device_that_fired(void **state) {
    (void)state;
    static VirtualPad idle;
    const Match *match = &CAMPAIGN->match;
    start_on_a_file(PUZZLE);
    driver_choose_in_menu("levels");
    driver_choose("players");
    driver_choose("close");
    driver_choose("resume");
    virtual_pad_plug(&idle, 0, 0);
    driver_fire_at(MISS);
    player_wait(0.6);
    vec3s aim = WORLD->launcher.aim;
    virtual_pad_tap(&idle, SDL_CONTROLLER_BUTTON_A);
    virtual_pad_stick(&idle, SDL_CONTROLLER_AXIS_LEFTX, 1, 0);
    virtual_pad_stick(&idle, SDL_CONTROLLER_AXIS_LEFTX, 0, 0);
    assert_int_equal(ATTEMPT->shots, 1);
    assert_near(glms_vec3_distance(WORLD->launcher.aim, aim), 0, 0.01);
    driver_choose("retry"); /* which now gives up */
    player_wait(1.6);
    assert_false(driver_sees("retry"));

    driver_start(SCHEME_GAMEPAD);
    driver_choose("next-turn");
    assert_true(match->turn == 1 && ATTEMPT->shots == 0);
    driver_fire_at(HIT);
    player_wait(0.6);
    player_tap(SDL_SCANCODE_SPACE);
    virtual_pad_tap(&idle, SDL_CONTROLLER_BUTTON_A);
    wait_for_the_card();
    assert_true(match->players[0].total.stars == 0 && match->players[1].total.stars == 3);
    driver_choose("retry");
    assert_true(match->turn == 1 && !match->players[1].has_played);
}

static void visit_the_picture(void) {
    action_set(APP, SETTING_SCENE, SCENE_PICTURE);
    player_frame();
    action_set(APP, SETTING_SCENE, SCENE_RANGE);
    player_frame();
}

static void changing_the_scene_is_no_second_turn(void **state) {
    (void)state;
    const Match *match = &CAMPAIGN->match;
    start_on_a_file(PUZZLE);
    action_do(APP, ACTION_MORE_PLAYERS);
    visit_the_picture();
    assert_false(match->players[0].has_played);

    driver_fire_at(MISS);
    for (int visit = 0; visit < 2; visit++) {
        visit_the_picture();
        assert_true(match->players[0].has_played && UI->screen == SCREEN_RESULT);
        assert_true(APP->offer.actions[ACTION_NEXT_TURN] && !APP->offer.actions[ACTION_RETRY]);
    }
    action_do(APP, ACTION_NEXT_TURN);
    player_frame();
    assert_true(match->turn == 1 && !match->players[1].has_played && !ui_is_open(UI));
}

static void a_key_that_is_held_out_of_turn_does_not_aim(void **state) {
    (void)state;
    start_on_a_file(PUZZLE);
    action_do(APP, ACTION_MORE_PLAYERS);
    player_key(SDL_SCANCODE_LEFT, 0, true);
    driver_start(SCHEME_GAMEPAD);
    APP->input.scheme = SCHEME_GAMEPAD;
    action_press(APP, ACTION_FIRE);
    player_key(SDL_SCANCODE_LEFT, 0, false);
    vec3s aim = WORLD->launcher.aim;
    player_wait(0.5);
    assert_int_equal(ATTEMPT->shots, 1);
    assert_near(glms_vec3_distance(WORLD->launcher.aim, aim), 0, 0.01);
}

/* --- Replays */

static void drop_replay(void) {
    player_drop((const char *[]){"replay.txt", NULL});
    assert_ptr_equal(APP->mode, &replay_mode);
}

/* Aiming at where the launcher aims can change the last bit, which a falling tower magnifies. */
static void a_shot_with_the_aim_of_the_attempt_before_replays_to_the_bit(void **state) {
    (void)state;
    start_on_a_file(PUZZLE);
    driver_start_keys();
    for (int i = 0; i < 8; i++) {
        app_send(APP, (Command){COMMAND_AIM, .aim = {0.013f * (float)i, 0.62f}});
        app_send(APP, (Command){.type = COMMAND_RESET});
        app_send(APP, (Command){.type = COMMAND_FIRE});
        player_frame();
        Trajectory played = WORLD->missiles[0].path;
        char text[2048];
        (void)snprintf(text, sizeof text, "%s1 end\n", replay_text(APP->sim.short_replay));
        scratch_write(player_path("replay.txt"), text);
        drop_replay();
        player_frame();
        assert_memory_equal(&WORLD->missiles[0].path, &played, sizeof played);
        replay_mode_stop_watching(APP);
    }
}

static void an_attempt_waits_while_a_dropped_replay_is_watched(void **state) {
    (void)state;
    player_start("campaign", QUIET "--level first-splash --ground desert "
                                   "--save-script scratch-campaign/replay.txt");
    player_wait(2);
    scratch_write(PATH, PUZZLE "weather rain");
    player_restart("--hints off --life off " PATH);
    driver_start_keys();
    play_the_solution();
    player_tap(SDL_SCANCODE_F);
    drop_replay();
    player_wait(1.2);
    assert_int_equal(WORLD->settings.ground, GROUND_DESERT);
    assert_false(APP->sim.diverged);
    driver_choose_in_menu("leave-replay");

    assert_string_equal(APP->modes.level.path, PATH);
    wait_for_the_card();
    assert_true(CAMPAIGN->current.is_by_hand && APP->replay_video.replay && APP->sim.speed == 1);
    driver_choose("free-play");
    assert_int_equal(WORLD->settings.weather, WEATHER_SHOWER);
}

static ControlScheme mouse = SCHEME_MOUSE_AND_KEYS, gamepad = SCHEME_GAMEPAD, touch = SCHEME_TOUCH;

#define with_device(test, name, scheme)                                                            \
    { #test " (" name ")", test, NULL, player_stop, scheme }

int main(int argc, char **argv) {
    const struct CMUnitTest all[] = {player_test(the_whole_campaign_is_finished_from_the_menu)};
    if (argc > 1 && strcmp(argv[1], "all") == 0) return cmocka_run_group_tests(all, NULL, NULL);
    const struct CMUnitTest tests[] = {
#ifndef _WIN32
        cmocka_unit_test(a_win_survives_a_kill_in_the_very_next_frame),
#endif
        with_device(one_device_wins_a_level_from_the_menu, "mouse", &mouse),
        with_device(one_device_wins_a_level_from_the_menu, "keys", NULL),
        with_device(one_device_wins_a_level_from_the_menu, "gamepad", &gamepad),
        with_device(one_device_wins_a_level_from_the_menu, "touch", &touch),
        player_test(only_a_person_earns_stars),
        player_test(the_last_level_leads_to_the_ending),
        player_test(failures_lead_to_show_me_which_earns_nothing),
        player_test(the_wait_is_hurried_and_tapping_fire_leaves_the_result_up),
        player_test(a_resting_mouse_keeps_the_aim_through_a_change_of_shot_and_a_retry),
        player_test(a_finger_aims_until_it_is_lifted),
        player_test(a_puzzle_file_is_reloaded_and_its_look_is_only_borrowed),
        player_test(players_take_turns_and_a_turn_belongs_to_the_device_that_fired),
        player_test(changing_the_scene_is_no_second_turn),
        player_test(a_key_that_is_held_out_of_turn_does_not_aim),
        player_test(a_shot_with_the_aim_of_the_attempt_before_replays_to_the_bit),
        player_test(an_attempt_waits_while_a_dropped_replay_is_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
