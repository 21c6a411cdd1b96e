/* What is kept from run to run: the settings, the best scores and progress through the levels.
 *
 * Of the settings, only what a player changes is written, into the file as it then is, so the
 * user's comments and unknown keys stay and the command line never gets in. */
#pragma once

#include "base/file.h"
#include "settings/settings.h"
#include "sim/round.h"

/* What else is kept, in the same folder. */
#define SCORES_NAME "scores.ini"
#define PROGRESS_NAME "progress.ini"
#define BEST_ROUND_NAME "best-round.txt"
#define OPENED_NAME "opened.txt"

/* All zeros is no file at all: it remembers, and never writes. */
typedef struct {
    char path[PATH_CAPACITY];
    bool writable; /* cleared by the first failure, so that it is reported once */
    bool changed[SETTING_COUNT];
    double value[SETTING_COUNT];
} SettingsFile;

typedef enum {
    SETTINGS_READ,
    SETTINGS_NOTE,    /* show the message and go on: a key is unknown */
    SETTINGS_DAMAGED, /* the good lines are used; the file will not be written */
} SettingsResult;

/* Fills in every setting that was not asked for on the command line. A NULL path is settings.ini in
 * the preference folder. A file that is not there yet reads as an empty one. */
SettingsResult settings_file_load(SettingsFile *file, const char *path, Settings *settings,
                                  Error *error);
/* For a change by the player, not by a script or the demo. Passes over what is not SETTING_SAVED.
 */
void settings_file_remember(SettingsFile *file, Setting setting, double value);
/* Writes what was remembered, if anything. Only the first failure returns false. */
bool settings_file_save(SettingsFile *file, Error *error);

/* --- The table of best scores. */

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
    bool writable; /* cleared by the first failure, so that it is reported once */
} Scores;

/* From the folder that holds this settings file. On failure the good lines are kept, the game can
 * go on, and the file will not be written. */
bool scores_load(Scores *scores, const char *settings_path, Error *error);
/* Enters a finished round and saves the table. `place` is from 0, or -1 if the round is not among
 * the best or scored nothing, and is set even on failure. */
bool scores_add(Scores *scores, const Round *round, int *place, Error *error);

/* --- Progress through the campaign. */

enum { CAMPAIGN_CAPACITY = 64, MOST_STARS = 3 };

/* All zeros is a level that has not been won. */
typedef struct {
    int stars, shots;
} LevelResult;

/* All zeros is a fresh start that is never written. */
typedef struct {
    LevelResult best[CAMPAIGN_CAPACITY]; /* in the campaign's order */
    char path[PATH_CAPACITY];
    bool writable; /* cleared by the first failure, so that it is reported once */
} SavedGame;

/* As scores_load. */
bool saved_game_load(SavedGame *game, const char *settings_path, Error *error);
/* Enters a win at the campaign's level of that name, and saves it if it is the best so far. */
bool saved_game_add(SavedGame *game, const char *name, LevelResult result, Error *error);
bool level_result_beats(LevelResult one, LevelResult other);
int saved_game_stars(const SavedGame *game);
/* A level is open once it or the one before has been won. So are the first three that have not
 * been, which lets a player go round one that is too hard. */
bool saved_game_is_open(const SavedGame *game, int level);
