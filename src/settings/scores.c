#include "settings/scores.h"

#include "base/text.h"
#include "settings/ini_file.h"
#include "settings/settings_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SCORES_FORMAT = 1 };

static int insert(Scores *scores, const Score *score) {
    int place = 0;
    while (place < scores->count && scores->best[place].score >= score->score) place++;
    if (place == SCORE_CAPACITY) return -1;
    if (scores->count < SCORE_CAPACITY) scores->count++;
    for (int i = scores->count - 1; i > place; i--) scores->best[i] = scores->best[i - 1];
    scores->best[place] = *score;
    return place;
}

static bool parse_score(const char *value, Score *score, Error *error) {
    char words[LINE_CAPACITY];
    (void)snprintf(words, sizeof words, "%s", value);
    char *rest = words;
    int *const fields[] = {&score->score, &score->hits, &score->shots, &score->best_streak, NULL};
    for (int *const *field = fields; *field; field++) {
        const char *word = text_next_word(&rest);
        double number = 0;
        if (!word) break;
        if (!text_parse_integer(word, 0, INT_MAX, &number, error)) return false;
        **field = (int)number;
    }
    size_t date_length = sizeof score->date - 1;
    if (strlen(rest) != date_length || strspn(rest, "0123456789-") != date_length)
        return error_set(error, "'%.60s' is not SCORE HITS SHOTS STREAK YYYY-MM-DD", value);
    memcpy(score->date, rest, sizeof score->date);
    return true;
}

typedef struct {
    Scores scores;
    TextBuffer other_lines; /* comments and unknown keys, to be written back */
    bool has_format;
} Reading;

static bool read_entry(void *work, const IniEntry *entry, Error *error) {
    Reading *reading = work;
    reading->has_format |= ini_entry_is_format(entry);
    if (!text_same_word(entry->name, "round")) {
        text_buffer_add(&reading->other_lines, "%.*s\n", (int)entry->line->length,
                        entry->line->start);
        return true;
    }
    Score score = {0};
    if (!parse_score(entry->value, &score, error)) return false;
    insert(&reading->scores, &score);
    return true;
}

static void take_table(Scores *scores, const Scores *from) {
    memcpy(scores->best, from->best, sizeof scores->best);
    scores->count = from->count;
}

static bool give_up(Scores *scores, Error *error) {
    scores->writable = false;
    return error_set(error, "%s. Scores will not be saved", error->message);
}

bool scores_load(Scores *scores, const char *settings_path, Error *error) {
    *scores = (Scores){0};
    if (!*settings_path) return true;
    Reading reading = {0};
    scores->writable = path_beside(settings_path, SCORES_NAME, scores->path, error) &&
                       path_beside(settings_path, BEST_ROUND_NAME, scores->replay_path, error) &&
                       ini_file_visit(scores->path, SCORES_FORMAT, read_entry, &reading, error);
    free(reading.other_lines.text);
    take_table(scores, &reading.scores);
    scores->has_replay = file_info(scores->replay_path).kind == FILE_REGULAR;
    return scores->writable || give_up(scores, error);
}

static bool write_table(const Scores *scores, Reading *reading, Error *error) {
    TextBuffer *text = &reading->other_lines;
    if (text->length == 0)
        text_buffer_add(text, "# Ripple Range. Each round: score, hits, shots, streak and date.\n");
    if (!reading->has_format) text_buffer_add(text, "format = %d\n", SCORES_FORMAT);
    for (const Score *score = scores->best; score < scores->best + scores->count; score++)
        text_buffer_add(text, "round = %d %d %d %d %s\n", score->score, score->hits, score->shots,
                        score->best_streak, score->date);
    return ini_file_write(scores->path, text, error);
}

static bool is_replay(const char *path) {
    return output_starts_with(path, REPLAY_HEADING);
}

const OutputKind replay_kind = {"replay", is_replay, .is_live = true};

static Score score_of(const Round *round) {
    Score score = {round->score, round->hits, round->shots, round->best_streak, "0000-00-00"};
    time_t now = time(NULL);
    const struct tm *today = localtime(&now);
    if (today) (void)strftime(score.date, sizeof score.date, "%Y-%m-%d", today);
    return score;
}

bool scores_add(Scores *scores, const Round *round, const char *replay, int *place, Error *error) {
    Score score = score_of(round);
    /* The file is read afresh, since another copy of the game may have added to it. */
    Reading reading = {0};
    bool saving = scores->writable;
    bool good = !saving || ini_file_visit(scores->path, SCORES_FORMAT, read_entry, &reading, error);
    if (saving && good) take_table(scores, &reading.scores);
    *place = score.score > 0 ? insert(scores, &score) : -1;
    if (saving && good && *place >= 0) good = write_table(scores, &reading, error);
    if (saving && good && *place == 0 && replay) {
        good = output_save(scores->replay_path, &replay_kind, replay, strlen(replay), error);
        scores->has_replay |= good;
    }
    free(reading.other_lines.text);
    return good || give_up(scores, error);
}
