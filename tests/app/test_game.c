#include "unit.h"

#include "app/game.h"

#include <string.h>

static const char shot[] = "0 drop 0.5 0.6\n"
                           "0.2 aim target\n"
                           "0.3 fire\n"
                           "0.3 camera follow\n"
                           "1 speed 0.25\n"
                           "1.2 speed 1\n";

static void open_game(Game *game, const char *script, double seconds) {
    Settings settings = settings_defaults();
    settings.value[SETTING_SEED] = 7;
    settings.value[SETTING_WATER_GRID] = 128;
    settings.value[SETTING_SECONDS] = seconds;
    GameDesc desc = {.settings = &settings};
    Error error;
    assert_true(script_parse(&desc.script, "script", script, strlen(script), &error));
    assert_true(game_open(game, &desc, &error));
}

typedef struct {
    const Game *game;
    uint32_t hashes[180];
    vec3s eyes[180];
} History;

static void note_tick(void *context, const World *world) {
    History *history = context;
    history->hashes[world->tick - 1] = world_hash(world);
    history->eyes[world->tick - 1] = camera_view(&history->game->camera, world, 1, 1, false).eye;
}

static History play_at(int frame_rate) {
    Game game;
    open_game(&game, shot, 3);
    History history = {.game = &game};
    game.listener = (GameListener){.context = &history, .tick = note_tick};
    while (!game_is_over(&game)) game_advance(&game, SECOND / frame_rate, false);
    assert_int_equal(game.world->tick, 180);
    assert_near(timeline_tick_alpha(&game.timeline), 1, 0);
    game_close(&game);
    history.game = NULL;
    return history;
}

static void hashes_and_camera_are_the_same_at_30_and_144_frames_a_second(void **state) {
    (void)state;
    History slow = play_at(30), fast = play_at(144);
    assert_int_not_equal(slow.hashes[0], slow.hashes[179]);
    assert_memory_equal(slow.hashes, fast.hashes, sizeof slow.hashes);
    assert_memory_equal(slow.eyes, fast.eyes, sizeof slow.eyes);
}

static void a_paused_camera_answers_and_then_comes_to_rest(void **state) {
    (void)state;
    Game game;
    open_game(&game, "", -1);
    game_advance(&game, SECOND / 2, false);
    uint32_t hash = world_hash(game.world);
    vec3s before = game_view(&game).eye;
    game_send(&game, (Command){.type = COMMAND_TURN, .turn = {0.5f, 0}});
    game_advance(&game, 10 * SECOND, true);
    vec3s turned = game_view(&game).eye;
    assert_between(glms_vec3_distance(before, turned), 1, 20);
    game_advance(&game, SECOND / 7, true);
    assert_true(glms_vec3_eqv(game_view(&game).eye, turned));
    assert_int_equal(world_hash(game.world), hash);
    game_close(&game);
}

static void assert_water_for_shape(Game *game, int width, int height, int across, int down) {
    game_set_shape(game, width, height);
    assert_int_equal(game->world->ripples.desc.width, across);
    assert_int_equal(game->world->ripples.desc.height, down);
}

static void cells_stay_square_at_any_shape_of_window(void **state) {
    (void)state;
    Game game;
    open_game(&game, "", -1);
    game_send(&game, setting_command(SETTING_SCENE, SCENE_PICTURE));
    assert_water_for_shape(&game, 1920, 1080, 128, 72);
    assert_water_for_shape(&game, 1080, 1920, 72, 128);
    assert_water_for_shape(&game, 5120, 1440, 128, 36);
    assert_water_for_shape(&game, 1, 1, 128, 128);
    game_send(&game, setting_command(SETTING_WATER_GRID, 0));
    assert_water_for_shape(&game, 1280, 720, 512, 288);
    game_close(&game);
}

static void a_script_s_own_water_size_is_left_alone(void **state) {
    (void)state;
    Game game;
    open_game(&game, "0 set scene picture\n0 water-size 90 70\n", -1);
    game_step(&game);
    assert_water_for_shape(&game, 1920, 1080, 90, 70);
    game_close(&game);
}

static void a_viewer_can_look_round_a_replay_but_not_spoil_it(void **state) {
    (void)state;
    Game game;
    open_game(&game, "0.5 end\n", -1);
    game_send(&game, (Command){.type = COMMAND_FIRE});
    game_send(&game, setting_command(SETTING_WEATHER, WEATHER_STORM));
    game_send(&game, (Command){.type = COMMAND_CAMERA, .camera = CAMERA_TARGET});
    assert_int_equal(game.world->missile_count, 0);
    assert_int_equal(game.world->settings.weather, WEATHER_SHOWER);
    assert_int_equal(game.camera.mode, CAMERA_TARGET);

    game_advance(&game, SECOND / 2, false);
    game_send(&game, (Command){.type = COMMAND_FIRE});
    assert_int_equal(game.world->missile_count, 1);
    game_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes_and_camera_are_the_same_at_30_and_144_frames_a_second),
        cmocka_unit_test(a_paused_camera_answers_and_then_comes_to_rest),
        cmocka_unit_test(cells_stay_square_at_any_shape_of_window),
        cmocka_unit_test(a_script_s_own_water_size_is_left_alone),
        cmocka_unit_test(a_viewer_can_look_round_a_replay_but_not_spoil_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
