/* They are INI files: `name = value` lines, with a `format` among them. */
#include "settings/saved_files.h"

#include "base/output.h"
#include "base/text.h"
#include "platform/folders.h"
#include "sim/campaign.h"

#include <ini.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    const Lines *line;
    /* Both are empty on a line that has only a comment, a [heading] or nothing. */
    char name[LINE_CAPACITY], value[LINE_CAPACITY];
} IniEntry;

/* Returns false, with the cause, for a bad line. */
typedef bool (*IniVisitor)(void *work, const IniEntry *entry, Error *error);

enum {
    INI_SIZE_LIMIT = 1 << 20,
    BAD_LINES_NAMED = 5,
    INIH_LINE_LIMIT = INI_MAX_LINE - 3, /* it would take the rest of a longer line for a new one */
};

/* Debian 13 builds inih to pass a line number too. */
#if INI_HANDLER_LINENO
static int keep_pair(void *work, const char *section, const char *name, const char *value,
                     int line) {
    (void)line;
#else
static int keep_pair(void *work, const char *section, const char *name, const char *value) {
#endif
    (void)section;
    IniEntry *entry = work;
    int length = (int)strlen(value);
    bool quoted = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
    (void)snprintf(entry->name, sizeof entry->name, "%s", name);
    (void)snprintf(entry->value, sizeof entry->value, "%.*s", length - 2 * quoted, value + quoted);
    return *name != '\0';
}

/* inih gets one line at a time. So it cannot take an indented line to continue the one above, and
 * each fault has its own number. */
static bool parse_line(const Lines *lines, IniEntry *entry, Error *error) {
    char content[LINE_CAPACITY];
    entry->line = lines;
    entry->name[0] = entry->value[0] = '\0';
    if (!lines_content(lines, "#;", content, error)) return false;
    if (strlen(content) > INIH_LINE_LIMIT)
        return error_set(error, "longer than the limit of %d bytes", INIH_LINE_LIMIT);
    return ini_parse_string(content, keep_pair, entry) == 0 ||
           error_set(error, "'%.60s' is not of the form name = value", content);
}

static bool ini_entry_is_format(const IniEntry *entry) {
    return text_same_word(entry->name, "format");
}

static bool visit_lines(Lines *lines, int format, IniVisitor visit, void *work, Error *error) {
    int bad_lines = 0;
    while (lines_next(lines)) {
        IniEntry entry;
        Error cause;
        bool parsed = parse_line(lines, &entry, &cause);
        if (parsed && ini_entry_is_format(&entry) && !text_check_format(entry.value, format, error))
            return lines_blame(lines, error);
        if (parsed && visit(work, &entry, &cause)) continue;
        if (++bad_lines == 1) {
            *error = cause;
            lines_blame(lines, error);
        } else if (bad_lines <= BAD_LINES_NAMED) {
            error_set(error, "%s; line %d: %s", error->message, lines->number, cause.message);
        }
    }
    if (bad_lines > BAD_LINES_NAMED)
        error_set(error, "%s; and %d more", error->message, bad_lines - BAD_LINES_NAMED);
    return bad_lines == 0;
}

/* Visits every well-formed line, in order, and a file that is missing has none. It goes on past bad
 * lines, and names the first few in its message; it stops at a format newer than `format`. */
static bool ini_file_visit(const char *path, int format, IniVisitor visit, void *work,
                           Error *error) {
    if (file_info(path).kind == FILE_MISSING) return true;
    size_t size = 0;
    char *text = file_read(path, INI_SIZE_LIMIT, &size, error);
    Lines lines;
    bool good = text && lines_open(&lines, path, text, size, error) &&
                visit_lines(&lines, format, visit, work, error);
    free(text);
    return good;
}

static bool ini_file_write(const char *path, const TextBuffer *text, Error *error) {
    if (text->failed) return error_set(error, "%s: cannot write: out of memory", path);
    static const OutputKind rewritten = {0};
    return output_save(path, &rewritten, text->text, text->length, error);
}

static bool stop_saving(const char *what, bool *writable, Error *error) {
    *writable = false;
    return error_set(error, "%s. %s will not be saved", error->message, what);
}

/* The lines of a file that are to be written back as they are. */
typedef struct {
    TextBuffer text;
    bool has_format;
} KeptLines;

/* Always true. */
static bool keep_line(KeptLines *kept, const IniEntry *entry) {
    kept->has_format |= ini_entry_is_format(entry);
    text_buffer_add(&kept->text, "%.*s\n", (int)entry->line->length, entry->line->start);
    return true;
}

static void complete_heading(KeptLines *kept, const char *comment, int format) {
    if (kept->text.length == 0) text_buffer_add(&kept->text, "# Ripple Range. %s.\n", comment);
    if (!kept->has_format) text_buffer_add(&kept->text, "format = %d\n", format);
}

/* --- The settings file */

enum { SETTINGS_FORMAT = 1 };

typedef struct {
    Settings *settings;
    int unknown_count;
    Error unknown; /* names the first unknown key */
} SettingsReading;

static bool parse_entry(Setting setting, const IniEntry *entry, double *value, Error *error) {
    return setting_parse(setting, entry->value, value, error) ||
           error_set(error, "%s: %s", entry->name, error->message);
}

static bool read_setting_entry(void *work, const IniEntry *entry, Error *error) {
    SettingsReading *reading = work;
    Setting setting = setting_find(entry->name);
    if (setting == SETTING_COUNT) {
        if (!*entry->name || ini_entry_is_format(entry) || reading->unknown_count++) return true;
        error_set(&reading->unknown, "unknown setting '%.60s'", entry->name);
        lines_blame(entry->line, &reading->unknown);
        return true;
    }
    double value = 0;
    if (!parse_entry(setting, entry, &value, error)) return false;
    if (!reading->settings->asked[setting]) reading->settings->value[setting] = value;
    return true;
}

SettingsResult settings_file_load(SettingsFile *file, const char *path, Settings *settings,
                                  Error *error) {
    *file = (SettingsFile){0};
    bool located = path ? path_beside("", path, file->path, error)
                        : folders_find_preference("settings.ini", file->path, error);
    if (!located) {
        stop_saving("Settings", &file->writable, error);
        return SETTINGS_NOTE;
    }
    SettingsReading reading = {.settings = settings};
    bool good = ini_file_visit(file->path, SETTINGS_FORMAT, read_setting_entry, &reading, error);
    settings_imply(settings);
    if (!good) {
        stop_saving("Settings", &file->writable, error);
        return SETTINGS_DAMAGED;
    }
    FileKind kind = file_info(file->path).kind;
    /* A pipe, say, could not be read a second time. */
    file->writable = kind != FILE_PIPE && kind != FILE_DEVICE;
    if (reading.unknown_count == 0) return SETTINGS_READ;
    *error = reading.unknown;
    if (reading.unknown_count > 1)
        error_set(error, "%s, and %d more", error->message, reading.unknown_count - 1);
    return SETTINGS_NOTE;
}

void settings_file_remember(SettingsFile *file, Setting setting, double value) {
    if (!setting_is(setting, SETTING_SAVED)) return;
    file->changed[setting] = true;
    file->value[setting] = value;
}

typedef struct {
    const SettingsFile *file;
    TextBuffer text;
    const char *newline; /* the file's own kind */
    bool has_format;
    bool present[SETTING_COUNT];
} Rewriting;

/* Changes the value alone. The key's spelling, the spacing and any comment stay as they were. */
static void replace_value(Rewriting *rewriting, const Lines *line, Setting setting) {
    const char *end = line->start + line->length;
    const char *value = line->start + strcspn(line->start, "=:") + 1;
    value += strspn(value, " \t");
    const char *after = value + strcspn(value, "#;\r\n");
    while (after > value && strchr(" \t", after[-1])) after--;
    char text[SETTING_TEXT_CAPACITY];
    text_buffer_add(&rewriting->text, "%.*s%s%.*s", (int)(value - line->start), line->start,
                    setting_format(setting, rewriting->file->value[setting], text),
                    (int)(end - after), after);
}

static bool rewrite_entry(void *work, const IniEntry *entry, Error *error) {
    Rewriting *rewriting = work;
    const Lines *line = entry->line;
    Setting setting = setting_find(entry->name);
    double old_value = 0;
    if (setting < SETTING_COUNT && !parse_entry(setting, entry, &old_value, error)) return false;
    if (line->number == 1 && line->start[line->length] == '\r') rewriting->newline = "\r\n";
    rewriting->has_format |= ini_entry_is_format(entry);
    if (setting < SETTING_COUNT && rewriting->file->changed[setting]) {
        replace_value(rewriting, line, setting);
        rewriting->present[setting] = true;
    } else {
        text_buffer_add(&rewriting->text, "%.*s", (int)line->length, line->start);
    }
    text_buffer_add(&rewriting->text, "%s", rewriting->newline);
    return true;
}

static void append_new_keys(Rewriting *rewriting) {
    TextBuffer *text = &rewriting->text;
    if (text->length == 0)
        text_buffer_add(text, "# Ripple Range. The names are those of ripplerange --help.\n");
    if (!rewriting->has_format)
        text_buffer_add(text, "format = %d%s", SETTINGS_FORMAT, rewriting->newline);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (!rewriting->file->changed[setting] || rewriting->present[setting]) continue;
        char value[SETTING_TEXT_CAPACITY];
        text_buffer_add(text, "%s = %s%s", setting_table[setting].name,
                        setting_format(setting, rewriting->file->value[setting], value),
                        rewriting->newline);
    }
}

bool settings_file_save(SettingsFile *file, Error *error) {
    if (!file->writable || !memchr(file->changed, true, sizeof file->changed)) return true;
    /* It is read afresh, since the user or another copy of the game may have edited it. */
    Rewriting rewriting = {.file = file, .newline = "\n"};
    bool saved = ini_file_visit(file->path, SETTINGS_FORMAT, rewrite_entry, &rewriting, error);
    append_new_keys(&rewriting);
    saved = saved && ini_file_write(file->path, &rewriting.text, error);
    free(rewriting.text.text);
    memset(file->changed, 0, sizeof file->changed);
    return saved || stop_saving("Settings", &file->writable, error);
}

/* --- The best scores */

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
    Scores *scores;
    KeptLines kept;
} ScoresReading;

static bool read_score_entry(void *work, const IniEntry *entry, Error *error) {
    ScoresReading *reading = work;
    if (!text_same_word(entry->name, "round")) return keep_line(&reading->kept, entry);
    Score score = {0};
    if (!parse_score(entry->value, &score, error)) return false;
    insert(reading->scores, &score);
    return true;
}

bool scores_load(Scores *scores, const char *settings_path, Error *error) {
    *scores = (Scores){0};
    if (!*settings_path) return true;
    ScoresReading reading = {.scores = scores};
    scores->writable =
        path_beside(settings_path, SCORES_NAME, scores->path, error) &&
        ini_file_visit(scores->path, SCORES_FORMAT, read_score_entry, &reading, error);
    free(reading.kept.text.text);
    return scores->writable || stop_saving("Scores", &scores->writable, error);
}

static bool write_table(const Scores *scores, ScoresReading *reading, Error *error) {
    TextBuffer *text = &reading->kept.text;
    complete_heading(&reading->kept, "Each round: score, hits, shots, streak and date",
                     SCORES_FORMAT);
    for (const Score *score = scores->best; score < scores->best + scores->count; score++)
        text_buffer_add(text, "round = %d %d %d %d %s\n", score->score, score->hits, score->shots,
                        score->best_streak, score->date);
    return ini_file_write(scores->path, text, error);
}

static Score score_of(const Round *round) {
    Score score = {round->score, round->hits, round->shots, round->best_streak, "0000-00-00"};
    time_t now = time(NULL);
    const struct tm *today = localtime(&now);
    if (today) (void)strftime(score.date, sizeof score.date, "%Y-%m-%d", today);
    return score;
}

bool scores_add(Scores *scores, const Round *round, int *place, Error *error) {
    Score score = score_of(round);
    /* The file is read afresh, since another copy of the game may have added to it. */
    Scores before = *scores;
    ScoresReading reading = {.scores = scores};
    if (scores->writable) scores->count = 0;
    bool good = !scores->writable ||
                ini_file_visit(scores->path, SCORES_FORMAT, read_score_entry, &reading, error);
    if (!good) *scores = before;
    *place = score.score > 0 ? insert(scores, &score) : -1;
    if (scores->writable && good && *place >= 0) good = write_table(scores, &reading, error);
    free(reading.kept.text.text);
    return good || stop_saving("Scores", &scores->writable, error);
}

/* --- Progress through the campaign */

enum { PROGRESS_FORMAT = 1, OPEN_AHEAD = 3 };

bool level_result_beats(LevelResult one, LevelResult other) {
    return one.stars != other.stars ? one.stars > other.stars : one.shots < other.shots;
}

static void keep_best(SavedGame *game, int level, LevelResult result) {
    if (level >= 0 && level_result_beats(result, game->best[level])) game->best[level] = result;
}

typedef struct {
    SavedGame *game;
    int replaced; /* the level whose lines are left out, or -1 */
    KeptLines kept;
} ProgressReading;

/* A level that this version does not have keeps its line. */
static bool read_progress_entry(void *work, const IniEntry *entry, Error *error) {
    ProgressReading *reading = work;
    if (!text_same_word(entry->name, "level")) return keep_line(&reading->kept, entry);
    char words[LINE_CAPACITY], *rest = words;
    (void)snprintf(words, sizeof words, "%s", entry->value);
    const char *name = text_next_word(&rest);
    const char *stars_word = text_next_word(&rest);
    const char *shots_word = text_next_word(&rest);
    if (!shots_word || *rest)
        return error_set(error, "'%.60s' is not NAME STARS SHOTS", entry->value);
    double stars = 0, shots = 0;
    if (!text_parse_integer(stars_word, 1, MOST_STARS, &stars, error) ||
        !text_parse_integer(shots_word, 0, INT_MAX, &shots, error))
        return false;
    int level = campaign_find(name);
    keep_best(reading->game, level, (LevelResult){(int)stars, (int)shots});
    return (level >= 0 && level == reading->replaced) || keep_line(&reading->kept, entry);
}

bool saved_game_load(SavedGame *game, const char *settings_path, Error *error) {
    *game = (SavedGame){0};
    if (!*settings_path) return true;
    ProgressReading reading = {game, .replaced = -1};
    game->writable =
        path_beside(settings_path, PROGRESS_NAME, game->path, error) &&
        ini_file_visit(game->path, PROGRESS_FORMAT, read_progress_entry, &reading, error);
    free(reading.kept.text.text);
    return game->writable || stop_saving("Progress", &game->writable, error);
}

bool saved_game_add(SavedGame *game, const char *name, LevelResult result, Error *error) {
    int level = campaign_find(name);
    if (level < 0 || !level_result_beats(result, game->best[level])) return true;
    game->best[level] = result;
    if (!game->writable) return true;
    /* The file is read afresh, since another copy of the game may have added to it. */
    ProgressReading reading = {game, .replaced = level};
    bool good = ini_file_visit(game->path, PROGRESS_FORMAT, read_progress_entry, &reading, error);
    complete_heading(&reading.kept, "Each level that has been won: its name, stars and shots",
                     PROGRESS_FORMAT);
    text_buffer_add(&reading.kept.text, "level = %s %d %d\n", name, game->best[level].stars,
                    game->best[level].shots);
    good = good && ini_file_write(game->path, &reading.kept.text, error);
    free(reading.kept.text.text);
    return good || stop_saving("Progress", &game->writable, error);
}

int saved_game_stars(const SavedGame *game) {
    int stars = 0;
    for (int level = 0; level < CAMPAIGN_CAPACITY; level++) stars += game->best[level].stars;
    return stars;
}

bool saved_game_is_open(const SavedGame *game, int level) {
    if (level >= campaign_count()) return false;
    int passed_over = 0;
    for (int earlier = 0; earlier < level; earlier++) passed_over += game->best[earlier].stars == 0;
    return passed_over < OPEN_AHEAD || game->best[level].stars > 0 ||
           game->best[level - 1].stars > 0;
}
