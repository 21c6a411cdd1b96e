#include "ui/match.h"

void match_begin_level(Match *match) {
    bool is_complete = match_next_player(match) < 0;
    if (is_complete) match->first = (match->first + 1) % match->player_count;
    match->turn = match->first;
    for (Contestant *player = match->players; player < match->players + match->player_count;
         player++) {
        LevelResult total = player->total, undone = is_complete ? (LevelResult){0} : player->result;
        *player = (Contestant){.total = {total.stars - undone.stars, total.shots - undone.shots}};
    }
}

void match_record(Match *match, LevelResult result) {
    Contestant *player = &match->players[match->turn];
    if (player->has_played) return;
    player->has_played = true;
    player->result = result;
    player->total.stars += result.stars;
    player->total.shots += result.shots;
}

int match_next_player(const Match *match) {
    for (int i = 0; i < match->player_count; i++) {
        int player = (match->first + i) % match->player_count;
        if (!match->players[player].has_played) return player;
    }
    return -1;
}

int match_leader(const Match *match) {
    int best = 0;
    bool is_shared = false;
    for (int i = 1; i < match->player_count; i++) {
        LevelResult theirs = match->players[i].total, most = match->players[best].total;
        if (level_result_beats(most, theirs)) continue;
        is_shared = !level_result_beats(theirs, most);
        best = i;
    }
    return is_shared ? -1 : best;
}
