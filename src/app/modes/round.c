/* A scored round, and its result. The rules are the simulation's (sim/round.h): this writes the
 * round down as it is played, enters it in the best scores, and keeps the replay of the best. */
#include "app/app.h"

#include <string.h>

static bool applies(const App *app) {
    return app->sim.world->round.phase != ROUND_NONE;
}

static bool is_under_way(const App *app) {
    return app->sim.world->round.phase == ROUND_PLAYING;
}

static bool is_scripted(const App *app) {
    return script_is_running(&app->sim.script, app->sim.world->tick);
}

void round_mode_open(App *app) {
    const char *settings_path = app->settings_file.path;
    char *best_path = app->modes.round.best_path;
    Error error;
    if (!app->has_player || !*settings_path) return;
    if (!scores_load(&app->modes.round.scores, settings_path, &error)) app_warn(app, error.message);
    app->modes.round.scores.writable &= app->may.save;
    app->modes.round.has_best = path_beside(settings_path, BEST_ROUND_NAME, best_path, &error) &&
                                file_info(best_path).kind == FILE_REGULAR;
}

void round_mode_start(App *app) {
    action_resume(app);
    app_apply(app, setting_command(SETTING_SCENE, SCENE_RANGE));
    app_send(app, (Command){.type = COMMAND_ROUND_START});
    app_send(app, (Command){COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
}

void round_mode_stop(App *app) {
    if (replay_mode_stop_watching(app))
        action_resume(app);
    else
        app_send(app, (Command){.type = COMMAND_ROUND_STOP});
}

/* --- Keeping the score */

static void stop_writing(App *app) {
    replay_destroy(app->sim.round_replay);
    app->sim.round_replay = NULL;
}

static void start_writing(App *app) {
    stop_writing(app);
    app->modes.round.new_place = 0;
    /* Scores are for people, and compare only on one pond. */
    if (!app->has_player || is_scripted(app) || !app->sim.is_standard_level) return;
    Settings settings = app->settings;
    settings.value[SETTING_SEED] = (double)app->sim.world->round.seed;
    Error error;
    app->sim.round_replay = replay_create(NULL, &settings, &error);
    if (!app->sim.round_replay) app_warn(app, error.message);
}

static void write_command(App *app, const AppCommand *command) {
    if (app_command_is(command, COMMAND_ROUND_START)) start_writing(app);
    replay_command(app->sim.round_replay, command);
}

static bool save_best_round(App *app, Error *error) {
    Replay *replay = app->sim.round_replay;
    bool saved = replay_finish(replay, NULL, error) &&
                 output_save(app->modes.round.best_path, &replay_kind, replay_text(replay),
                             strlen(replay_text(replay)), error);
    app->modes.round.has_best |= saved;
    return saved;
}

static void enter_score(App *app) {
    Scores *scores = &app->modes.round.scores;
    Error error;
    int place;
    if (!scores_add(scores, &app->sim.world->round, &place, &error) ||
        (place == 0 && scores->writable && !save_best_round(app, &error)))
        app_warn(app, error.message);
    app->modes.round.new_place = place + 1;
}

static void write_tick(App *app) {
    if (!app->sim.round_replay) return;
    /* Played alone, a round has the same shots and score, but other rain and so other hashes. */
    replay_step(app->sim.round_replay, NULL);
    if (is_under_way(app)) return;
    enter_score(app);
    stop_writing(app);
}

/* --- Keeping the clock fair */

/* On Wayland nothing else says that the window is hidden. */
static void wait_if_focus_is_lost(App *app, const InputEvent *event) {
    if (event->type == INPUT_FOCUS_LOST && is_under_way(app) && !is_scripted(app) &&
        !ui_is_open(app->window.ui) && !app->paused)
        ui_act(app->window.ui, ACTION_MENU);
}

static void stay_paused_behind_menu(App *app, Nanoseconds elapsed) {
    (void)elapsed;
    if (is_under_way(app)) app->preview_left = 0;
}

static void offer(const App *app, Offer *offer) {
    play_offer_bodies(offer, false);
    offer->actions[ACTION_TEST_FLIGHT] = false;
    offer->captions[ACTION_FIRE] = NULL;
    offer->hints = NULL;
    if (!is_under_way(app)) {
        offer->result_title = app->modes.round.new_place == 1 ? "A new best!" : "Round over";
        return;
    }
    offer->actions[ACTION_START_ROUND] = false;
    offer->actions[ACTION_STOP_ROUND] = true;
    const char **notes = offer->setting_notes;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (setting_is(setting, SETTING_SIMULATED))
            notes[setting] = "Takes effect after the round, so that scores compare";
    notes[SETTING_WEATHER] = notes[SETTING_TIME_OF_DAY] = notes[SETTING_GROUND] = NULL;
    notes[SETTING_SCENE] = "Changing the scene ends the round";
}

/* The thing to aim at is the water ahead of a crate, so every press fires. */
static const Controls controls = {play_press_to_fire, play_aim,      play_fire,
                                  play_steer,         play_pad_pick, .holds_aim = false};

const Mode round_mode = {
    applies,
    .leave = stop_writing,
    .controls = &controls,
    .event = wait_if_focus_is_lost,
    .update = stay_paused_behind_menu,
    .after_tick = write_tick,
    .command = write_command,
    .offer = offer,
};
