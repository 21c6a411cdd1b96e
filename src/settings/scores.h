/* The table of best scores, with the best round's replay kept beside it. */
#pragma once

#include "base/output.h"
#include "sim/round.h"

/* How every replay that the program writes begins. */
#define REPLAY_HEADING "# A replay from Ripple Range "
extern const OutputKind replay_kind;

enum { SCORE_CAPACITY = 10 };

typedef struct {
    int score, hits, shots, best_streak;
    char date[11]; /* 2027-01-31 */
} Score;

/* All zeros is an empty table that is never written. */
typedef struct {
    Score best[SCORE_CAPACITY]; /* highest first; of equals, the earlier */
    int count;
    char path[PATH_CAPACITY];
    char replay_path[PATH_CAPACITY]; /* a script, if has_replay */
    bool has_replay;
    bool writable; /* cleared by the first failure, so that it is reported once */
} Scores;

/* From the folder that holds this settings file. On failure the good lines are kept, the game can
 * go on, and the file will not be written. */
bool scores_load(Scores *scores, const char *settings_path, Error *error);
/* Enters a finished round and saves the table; a new best also saves `replay`, unless it is NULL.
 * `place` is from 0, or -1 if the round is not among the best or scored nothing, and is set even on
 * failure. */
bool scores_add(Scores *scores, const Round *round, const char *replay, int *place, Error *error);
