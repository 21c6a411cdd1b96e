#include "app/play/scorekeeper.h"

void scorekeeper_open(Scorekeeper *keeper, Show *show, const char *settings_path) {
    *keeper = (Scorekeeper){0};
    Error error;
    if (!scores_load(&keeper->scores, settings_path, &error)) show_problem(show, error.message);
    if (settings_on(&show->game.settings, SETTING_KIOSK)) keeper->scores.writable = false;
}

static void forget_round(Scorekeeper *keeper) {
    replay_destroy(keeper->round);
    keeper->round = NULL;
}

void scorekeeper_close(Scorekeeper *keeper) {
    forget_round(keeper);
    game_close(&keeper->rerun);
}

static void begin_round(Scorekeeper *keeper, Show *show) {
    const Game *game = &show->game;
    forget_round(keeper);
    keeper->new_place = 0;
    /* Scores are for people. */
    if (game->directing || game_is_scripted(game)) return;
    Settings settings = game->settings;
    settings.value[SETTING_SEED] = (double)game->world->round.seed;
    Error error;
    keeper->round = replay_create(NULL, &settings, &error);
    if (!keeper->round) show_problem(show, error.message);
}

void scorekeeper_note_command(Scorekeeper *keeper, Show *show, const Command *command) {
    if (command->type == COMMAND_ROUND_START) begin_round(keeper, show);
    replay_command(keeper->round, command);
}

static void enter_score(Scorekeeper *keeper, Show *show) {
    const World *world = show->game.world;
    Error error;
    bool has_replay = replay_finish(keeper->round, NULL, &error);
    if (!has_replay) show_problem(show, error.message);
    int place;
    if (!scores_add(&keeper->scores, &world->round, has_replay ? replay_text(keeper->round) : NULL,
                    &place, &error))
        show_problem(show, error.message);
    keeper->new_place = place + 1;
}

void scorekeeper_note_tick(Scorekeeper *keeper, Show *show) {
    if (!keeper->round) return;
    const World *world = show->game.world;
    /* Played alone, a round has the same shots and score, but other rain and so other hashes. */
    replay_step(keeper->round, NULL);
    if (world->round.phase == ROUND_OVER) enter_score(keeper, show);
    if (world->round.phase != ROUND_PLAYING) forget_round(keeper);
}

static bool open_rerun(Scorekeeper *keeper, const Show *show, Error *error) {
    Settings settings = show->game.settings;
    GameDesc desc = {.settings = &settings, .cpu = show->machine.cpu};
    if (!script_load(&desc.script, keeper->scores.replay_path, error)) return false;
    script_apply_options(&desc.script, &settings);
    settings.value[SETTING_SECONDS] = -1;
    return game_open(&keeper->rerun, &desc, error);
}

void scorekeeper_start_rerun(Scorekeeper *keeper, Show *show) {
    scorekeeper_stop_rerun(keeper, show);
    if (!keeper->scores.has_replay) return;
    Error error;
    if (!open_rerun(keeper, show, &error)) {
        game_close(&keeper->rerun);
        show_problem(show, error.message);
        return;
    }
    keeper->rerun.listener = show_listener(show);
    game_set_shape(&keeper->rerun, show->stage.width, show->stage.height);
    show->viewed = &keeper->rerun;
}

void scorekeeper_stop_rerun(Scorekeeper *keeper, Show *show) {
    show->viewed = &show->game;
    game_close(&keeper->rerun);
}
