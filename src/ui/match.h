/* Two to four players, who each have one attempt at a level in turn. Their stars add up from level
 * to level. */
#pragma once

#include "settings/saved_files.h"

enum { PLAYER_CAPACITY = 4 };

typedef struct {
    bool has_played;    /* this level */
    LevelResult result; /* at it */
    LevelResult total;  /* of the levels that they have won */
} Contestant;

typedef struct {
    int player_count; /* with one, there is no match */
    int first, turn;  /* who began this level, and who is playing it */
    Contestant players[PLAYER_CAPACITY];
} Match;

static inline bool match_is_on(const Match *match) {
    return match->player_count > 1;
}

/* Whoever goes later has seen the others try, so each level is begun by the next player. A level
 * that was left before all had played it counts for nobody. */
void match_begin_level(Match *match);
/* Of the player whose turn it is, unless theirs is in already. */
void match_record(Match *match, LevelResult result);
/* The next who has yet to play this level, or -1. */
int match_next_player(const Match *match);
/* By stars and then by fewer shots; -1 while the lead is shared. */
int match_leader(const Match *match);
