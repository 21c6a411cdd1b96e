/* A replay: the run's own script, the best round, or one that was dropped on the window. The viewer
 * may move the camera, pause and slow it, but not spoil it. */
#include "app/app.h"

static bool is_playing(const App *app) {
    return script_is_replaying(&app->sim.script, app->sim.world->tick);
}

static bool applies(const App *app) {
    return app->modes.replay.is_watching || is_playing(app);
}

/* The settings of the world are the replay's. How it is shown stays the viewer's. */
static void take_simulated(Settings *settings, const Settings *from, bool only_if_asked) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (setting_changes_world(setting) && (from->asked[setting] || !only_if_asked))
            settings->value[setting] = from->value[setting];
}

static void keep_only_simulated_settings(Script *script) {
    size_t kept = 0;
    for (size_t i = 0; i < script->command_count; i++) {
        const AppCommand *command = &script->commands[i].command;
        if (command->kind != APP_COMMAND_SET || setting_is(command->set.setting, SETTING_SIMULATED))
            script->commands[kept++] = script->commands[i];
    }
    script->command_count = kept;
}

void replay_mode_watch(App *app, const char *path) {
    ReplayState *state = &app->modes.replay;
    action_resume(app);
    state->is_watching = true;
    state->aside = app->sim;
    state->settings_aside = app->settings;
    state->level_aside = app->modes.level;
    state->mode_aside = app->mode;
    app->sim = (Simulation){0};

    Error error;
    bool loaded = script_load(&app->sim.script, path, &error);
    keep_only_simulated_settings(&app->sim.script);
    take_simulated(&app->settings, &app->sim.script.options, true);
    app->settings.value[SETTING_POND] = POND_MEADOW; /* where every ranked round is played */
    if (!loaded || !simulation_open(app, &error)) {
        replay_mode_stop_watching(app);
        app_warn(app, error.message);
        return;
    }
    mode_follow(app);
    simulation_fit_window(app);
}

bool replay_mode_stop_watching(App *app) {
    ReplayState *state = &app->modes.replay;
    if (!state->is_watching) return false;
    state->is_watching = false;
    simulation_close(&app->sim);
    app->sim = state->aside;
    take_simulated(&app->settings, &state->settings_aside, false);
    app->modes.level = state->level_aside;
    app->mode = state->mode_aside; /* which goes on, and is not entered afresh */
    app->window.is_stale = true;
    mode_follow(app);
    app_update_ui(app, 0); /* which was showing the world that has gone */
    return true;
}

/* It stays for as long as its result is up. */
static void end_once_seen(App *app, Nanoseconds elapsed) {
    (void)elapsed;
    if (!is_playing(app) && !ui_is_open(app->window.ui)) replay_mode_stop_watching(app);
}

static void offer(const App *app, Offer *offer) {
    const ReplayState *state = &app->modes.replay;
    play_offer_bodies(offer, false);
    offer->actions[ACTION_LEAVE_REPLAY] = state->is_watching;
    offer->actions[ACTION_STOP_ROUND] = offer->actions[ACTION_RESTART_ROUND] = false;
    offer->actions[ACTION_TEST_FLIGHT] = false;
    /* One that is watched can be left for a level, but the run's own replay cannot. */
    offer->actions[ACTION_LEVELS] = state->is_watching;
    offer->actions[ACTION_MORE_PLAYERS] = state->is_watching;
    offer->shortcuts = NULL;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (setting_changes_world(setting))
            offer->setting_notes[setting] = "A replay keeps the value that it was made with";
    if (offer->result_title && !offer->level.is_on) offer->result_title = "Replay over";
    offer->badge = "Replay";
    offer->cursor = false;
}

/* With the world locked, what is left of free play's controls is the camera. */
const Mode replay_mode = {applies, .controls = &play_controls, .locks_world = true,
                          .update = end_once_seen, .offer = offer};
