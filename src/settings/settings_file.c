#include "settings/settings_file.h"

#include "platform/folders.h"
#include "settings/ini_file.h"

#include <stdlib.h>
#include <string.h>

enum { SETTINGS_FORMAT = 1 };

typedef struct {
    Settings *settings;
    int unknown_count;
    Error unknown; /* names the first unknown key */
} Reading;

static bool parse_entry(Setting setting, const IniEntry *entry, double *value, Error *error) {
    return setting_parse(setting, entry->value, value, error) ||
           error_set(error, "%s: %s", entry->name, error->message);
}

static bool read_entry(void *work, const IniEntry *entry, Error *error) {
    Reading *reading = work;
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

static bool give_up(SettingsFile *file, Error *error) {
    file->writable = false;
    return error_set(error, "%s. Settings will not be saved", error->message);
}

SettingsResult settings_file_load(SettingsFile *file, const char *path, Settings *settings,
                                  Error *error) {
    *file = (SettingsFile){0};
    bool located = path ? path_beside("", path, file->path, error)
                        : folders_find_preference("settings.ini", file->path, error);
    if (!located) {
        give_up(file, error);
        return SETTINGS_NOTE;
    }
    Reading reading = {.settings = settings};
    bool good = ini_file_visit(file->path, SETTINGS_FORMAT, read_entry, &reading, error);
    settings_imply(settings);
    if (!good) {
        give_up(file, error);
        return SETTINGS_DAMAGED;
    }
    /* A pipe, say, could not be read a second time. */
    file->writable = file_info(file->path).kind < FILE_PIPE;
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
    return saved || give_up(file, error);
}
