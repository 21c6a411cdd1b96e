/* A scored round, from its countdown to its result. The rules are the simulation's (sim/round.h):
 * this writes the round down as it is played, enters it in the best scores, and keeps the replay of
 * the best, and of the last for a video. The countdown comes before the command that starts it, so
 * no script has to wait. */
#include "app/app.h"

#include <string.h>

enum { COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND };

static bool is_counting_down(const App *app) {
    return app->modes.round.countdown > 0;
}

static bool applies(const App *app) {
    return app->sim.world->round.phase != ROUND_NONE || is_counting_down(app);
}

static bool is_under_way(const App *app) {
    return app->sim.world->round.phase == ROUND_PLAYING;
}

static bool is_live(const App *app) {
    return is_under_way(app) || is_counting_down(app);
}

void round_mode_open(App *app) {
    RoundState *state = &app->modes.round;
    const char *settings_path = app->settings_file.path;
    char *best_path = state->best_path;
    Error error;
    if (!app->has_player || !*settings_path) return;
    if (!scores_load(&state->scores, settings_path, &error)) app_warn(app, error.message);
    state->scores.writable &= app->may.save;
    state->has_best = path_beside(settings_path, BEST_ROUND_NAME, best_path, &error) &&
                      file_info(best_path).kind == FILE_REGULAR;
}

void round_mode_start(App *app) {
    action_resume(app);
    if (app->mode->locks_world) return;
    campaign_mode_leave(app);
    app_apply(app, setting_command(SETTING_SCENE, SCENE_RANGE));
    app->modes.round.countdown = COUNTDOWN_TICKS;
    app_send(app, (Command){.type = COMMAND_ROUND_STOP});
    app_send(app, (Command){.type = COMMAND_AIM_WATER});
    app_send(app, (Command){COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
}

/* Starting aims at the target, which scores nothing, so the player gets their own aim back. */
static void count_down(App *app) {
    if (!is_counting_down(app) || --app->modes.round.countdown > 0) return;
    vec3s aim = app->sim.world->launcher.aim;
    app_send(app, (Command){.type = COMMAND_ROUND_START});
    app_send(app, (Command){COMMAND_AIM, .aim = {aim.x, aim.z}});
}

void round_mode_stop(App *app) {
    if (replay_mode_stop_watching(app)) {
        action_resume(app);
        return;
    }
    app->modes.round.countdown = 0;
    app_send(app, (Command){.type = COMMAND_ROUND_STOP});
}

/* --- Keeping the score */

static void start_writing(App *app) {
    RoundState *state = &app->modes.round;
    simulation_drop_short_replay(&app->sim);
    state->new_place = 0;
    state->unranked = NULL;
    /* Scores are for people. */
    if (!app->has_player || simulation_is_scripted(&app->sim)) return;
    Settings settings = app->settings;
    settings.value[SETTING_SEED] = (double)app->sim.world->round.seed;
    Error error;
    app->sim.short_replay = replay_create(NULL, &settings, &error);
    if (!app->sim.short_replay) app_warn(app, error.message);
    if (app->sim.pond == POND_MEADOW) return;
    /* Scores compare only on one pond. Elsewhere the replay is for a video, and can be missed. */
    state->unranked = "Practice: scores are kept on the meadow";
    if (!level_mode_write(app, app->sim.short_replay, &error))
        simulation_drop_short_replay(&app->sim);
}

static void write_command(App *app, const AppCommand *command) {
    if (app_command_is(command, COMMAND_ROUND_START)) start_writing(app);
    if (app->sim.world->round.phase == ROUND_NONE) simulation_drop_short_replay(&app->sim);
    replay_command(app->sim.short_replay, command);
}

static bool save_best_round(App *app, Error *error) {
    RoundState *state = &app->modes.round;
    Replay *replay = app->sim.short_replay;
    bool saved = output_save(state->best_path, &replay_kind, replay_text(replay),
                             strlen(replay_text(replay)), error);
    state->has_best |= saved;
    return saved;
}

static void enter_score(App *app, bool has_replay) {
    RoundState *state = &app->modes.round;
    Scores *scores = &state->scores;
    Error error;
    int place;
    if (!scores_add(scores, &app->sim.world->round, &place, &error) ||
        (place == 0 && has_replay && scores->writable && !save_best_round(app, &error)))
        app_warn(app, error.message);
    state->new_place = place + 1;
}

static void write_tick(App *app) {
    if (!app->sim.short_replay) return;
    /* Played alone, a round has the same shots and score, but other rain and so other hashes. */
    replay_step(app->sim.short_replay, NULL);
    if (is_under_way(app)) return;
    Error error;
    bool is_whole = replay_finish(app->sim.short_replay, NULL, &error);
    if (!is_whole) app_warn(app, error.message);
    if (!app->modes.round.unranked) enter_score(app, is_whole);
    if (is_whole) {
        replay_video_keep(&app->replay_video, app->sim.short_replay,
                          "Save the last round as a video");
        app->sim.short_replay = NULL;
    }
    simulation_drop_short_replay(&app->sim);
}

static void leave(App *app) {
    simulation_drop_short_replay(&app->sim);
    app->modes.round.countdown = 0;
}

/* --- Keeping the clock fair */

void round_mode_stop_ranking(App *app) {
    RoundState *state = &app->modes.round;
    if (!is_under_way(app) || !app->sim.short_replay || state->unranked) return;
    state->unranked = "Practice: slow motion was used";
}

static void before_tick(App *app) {
    count_down(app);
    if (app->sim.speed < 1) round_mode_stop_ranking(app);
}

/* While the clock stands still, so does the launcher. */
static void aim(App *app, const Pick *pick) {
    if (!app->paused) play_aim(app, pick);
}

static void steer(App *app, const PadState *pad, float seconds) {
    play_steer_camera(app, pad, seconds);
    if (!app->paused) play_steer_aim(app, pad, seconds);
}

static bool may_fire(const App *app) {
    return !app->paused && !is_counting_down(app);
}

static void fire(App *app, const Pick *pick) {
    if (may_fire(app)) play_fire(app, pick);
}

/* The thing to aim at is the water ahead of a crate, so every press fires. */
static bool press(App *app, Stroke *stroke, const Pick *pick) {
    return may_fire(app) && play_press_to_fire(app, stroke, pick);
}

/* On Wayland nothing else says that the window is hidden. */
static void wait_if_focus_is_lost(App *app, const InputEvent *event) {
    if (event->type == INPUT_FOCUS_LOST && is_live(app) && !simulation_is_scripted(&app->sim) &&
        !ui_is_open(app->window.ui) && !app->paused)
        ui_act(app->window.ui, ACTION_MENU);
}

static void stay_paused_behind_menu(App *app, Nanoseconds elapsed) {
    (void)elapsed;
    if (is_live(app)) app->preview_left = 0;
}

static void offer(const App *app, Offer *offer) {
    const RoundState *state = &app->modes.round;
    play_offer_bodies(offer, false);
    offer->actions[ACTION_TEST_FLIGHT] = false;
    offer->captions[ACTION_FIRE] = NULL;
    offer->hints = offer->shortcuts = NULL;
    offer->countdown = (float)state->countdown * TICK_SECONDS;
    if (app->mode == &round_mode && !is_counting_down(app)) offer->badge = state->unranked;
    if (!is_live(app)) {
        offer->result_title = state->new_place == 1 ? "A new best!" : "Round over";
        return;
    }
    offer->actions[ACTION_START_ROUND] = false;
    offer->actions[ACTION_RESTART_ROUND] = offer->actions[ACTION_STOP_ROUND] = true;
    const char **notes = offer->setting_notes;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (setting_is(setting, SETTING_SIMULATED))
            notes[setting] = "Takes effect after the round, so that scores compare";
    notes[SETTING_WEATHER] = notes[SETTING_TIME_OF_DAY] = notes[SETTING_GROUND] = NULL;
    notes[SETTING_SCENE] = "Changing the scene ends the round";
    notes[SETTING_POND] = "Changing the pond ends the round";
}

static const Controls controls = {press, aim,           fire,
                                  steer, play_pad_pick, .press_fires_on_water = true};

const Mode round_mode = {
    applies,
    .leave = leave,
    .controls = &controls,
    .event = wait_if_focus_is_lost,
    .update = stay_paused_behind_menu,
    .before_tick = before_tick,
    .after_tick = write_tick,
    .command = write_command,
    .offer = offer,
};
