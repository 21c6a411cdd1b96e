/* Writes down each round as it is played, enters it in the best scores, and plays the best again.
 */
#pragma once

#include "app/show.h"
#include "settings/scores.h"

typedef struct {
    Scores scores;
    int new_place; /* of the round just played, from 1; or 0 */
    Replay *round; /* the one under way */
    Game rerun;    /* the best round, while it is watched */
} Scorekeeper;

/* The scores are kept beside this settings file. */
void scorekeeper_open(Scorekeeper *keeper, Show *show, const char *settings_path);
void scorekeeper_close(Scorekeeper *keeper);

/* Each command and tick of the player's own game. */
void scorekeeper_note_command(Scorekeeper *keeper, Show *show, const Command *command);
void scorekeeper_note_tick(Scorekeeper *keeper, Show *show);

/* The show views the best round, while the player's own game waits. */
void scorekeeper_start_rerun(Scorekeeper *keeper, Show *show);
/* Does nothing if there is none. */
void scorekeeper_stop_rerun(Scorekeeper *keeper, Show *show);
