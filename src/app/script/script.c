#include "app/script/script.h"

#include "base/array.h"
#include "base/file.h"
#include "base/text.h"
#include "sim/units.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 8 };

static bool add_command(Script *script, uint64_t tick, AppCommand command, Error *error) {
    TimedCommand *commands = array_grow(script->commands, script->command_count, sizeof *commands);
    if (!commands) return error_set(error, "out of memory");
    script->commands = commands;
    commands[script->command_count++] = (TimedCommand){tick, command};
    if (app_command_is(&command, COMMAND_WATER_SIZE)) script->has_water_size = true;
    return true;
}

/* Takes the lines that follow, for as long as they have the mark. */
static bool read_level_text(LevelSource *source, Lines *lines, Error *error) {
    TextBuffer text = {0};
    Lines ahead = *lines;
    for (int count = 0; lines_next(&ahead) && ahead.start[0] == LEVEL_LINE_MARK; count++)
        text_buffer_add(&text, "%s%.*s", count ? "\n" : "", (int)ahead.length - 1, ahead.start + 1);
    *source = (LevelSource){path_join("", "its text"), .text = text.text};
    if (text.failed || !source->name) return error_set(error, "out of memory");
    if (!text.text)
        return error_set(error, "NAME is missing; write level NAME, or level FILE.level");
    Level level;
    if (!level_source_parse(source, &level, error)) return false;
    while (lines->next < lines->end && lines->next[0] == LEVEL_LINE_MARK) lines_next(lines);
    return true;
}

/* A file is looked for beside the script. Its name may have spaces, with or without quotes. */
static bool read_named_level(LevelSource *source, const Lines *lines, char *name, Error *error) {
    size_t last = strlen(name) - 1;
    if (last > 0 && strchr("\"'", name[0]) && name[last] == name[0]) (name++)[last] = '\0';
    if (!level_is_file_name(name)) return level_source_load(source, name, false, error);
    char path[PATH_CAPACITY];
    bool is_absolute = strchr(PATH_SEPARATORS, name[0]) || name[1] == ':';
    return path_beside(is_absolute ? "" : lines->name, name, path, error) &&
           level_source_load(source, path, true, error);
}

static bool add_level(Script *script, uint64_t tick, Lines *lines, char *name, Error *error) {
    LevelSource **levels = (LevelSource **)array_grow((void *)script->levels, script->level_count,
                                                      sizeof(LevelSource *));
    if (levels) script->levels = levels;
    LevelSource *source = levels ? calloc(1, sizeof *source) : NULL;
    if (!source) return error_set(error, "out of memory");
    levels[script->level_count++] = source;
    if (!(*name ? read_named_level(source, lines, name, error)
                : read_level_text(source, lines, error)))
        return error_set(error, "level: %s", error->message);
    return add_command(script, tick, level_command(source), error);
}

static bool add_version(Script *script, const char *number, Error *error) {
    double version = 0;
    if (!text_parse_integer(number, 1, INT_MAX, &version, error))
        return error_set(error, "simulation: %s", error->message);
    script->simulation_version = (int)version;
    return true;
}

static bool add_check(Script *script, uint64_t tick, const char *hash, Error *error) {
    if (strlen(hash) != HASH_DIGITS || strspn(hash, "0123456789abcdefABCDEF") != HASH_DIGITS)
        return error_set(error, "check: '%.60s' is not a hash of eight hexadecimal digits", hash);
    if (tick == 0) return error_set(error, "check: it must come after the first tick");
    HashCheck *checks = array_grow(script->checks, script->check_count, sizeof *checks);
    if (!checks) return error_set(error, "out of memory");
    script->checks = checks;
    checks[script->check_count++] = (HashCheck){tick, (uint32_t)strtoul(hash, NULL, 16)};
    return true;
}

static bool add_option(Script *script, uint64_t tick, char *rest, Error *error) {
    Setting setting = SETTING_COUNT;
    double value = 0;
    if (tick > 0) return error_set(error, "option: its time must be 0; later on, use set");
    if (!app_command_parse_setting(rest, &setting, &value, error)) return false;
    script->options.value[setting] = value;
    script->options.asked[setting] = true;
    return true;
}

static bool add_end(Script *script, uint64_t tick, const char *rest, Error *error) {
    if (*rest) return error_set(error, "end: '%.60s' is too much; write end alone", rest);
    script->has_end = true;
    script->end_tick = tick;
    return true;
}

static bool parse_line(Script *script, Lines *lines, char *rest, uint64_t *tick, Error *error) {
    const char *time = text_next_word(&rest);
    const char *verb = text_next_word(&rest);
    double seconds = 0;
    if (!time) return true;
    if (!text_parse_number(time, 0, SECONDS_LIMIT, &seconds, error))
        return error_set(error, "a line starts with a time in seconds, but %s", error->message);
    uint64_t due = (uint64_t)llround(seconds * TICKS_PER_SECOND);
    if (due < *tick)
        return error_set(error, "time %.60s is before the line above; lines go in time order",
                         time);
    *tick = due;
    if (!verb) return error_set(error, "a command must follow the time");
    if (script->has_end) return error_set(error, "nothing may follow the end line");

    if (text_same_word(verb, "format")) return text_check_format(rest, SCRIPT_FORMAT, error);
    if (text_same_word(verb, "option")) return add_option(script, due, rest, error);
    if (text_same_word(verb, "check")) return add_check(script, due, rest, error);
    if (text_same_word(verb, "end")) return add_end(script, due, rest, error);
    if (text_same_word(verb, "simulation")) return add_version(script, rest, error);
    if (text_same_word(verb, "level")) return add_level(script, due, lines, rest, error);
    AppCommand command;
    return app_command_parse(verb, rest, &command, error) &&
           add_command(script, due, command, error);
}

/* A replay reaches its file a second at a time, each ending with a check. If its run was killed
 * there is no end line, and there may be part of one more second. */
static void end_if_killed(Script *script, bool has_heading) {
    uint64_t checked = script->check_count ? script->checks[script->check_count - 1].tick : 0;
    size_t count = script->command_count;
    uint64_t last = count ? script->commands[count - 1].tick : 0;
    bool is_within_a_second = checked ? last < checked + TICKS_PER_SECOND : count == 0;
    bool killed =
        has_heading ? is_within_a_second : checked > last && script->options.asked[SETTING_SEED];
    if (script->has_end || !killed) return;
    while (count > 0 && script->commands[count - 1].tick >= checked) count--;
    script->command_count = count;
    script->has_end = true;
    script->end_tick = checked;
}

/* Before the first tick, each `set` makes the world afresh, so only the last of each name counts.
 * The scene is the exception, since it decides what the commands after it do. */
static void drop_overruled_settings(Script *script) {
    size_t opening = 0;
    while (opening < script->command_count && script->commands[opening].tick == 0) opening++;
    bool is_set_later[SETTING_COUNT] = {0};
    size_t kept_from = opening;
    for (size_t i = opening; i-- > 0;) {
        const AppCommand *command = &script->commands[i].command;
        if (command->kind != APP_COMMAND_SET)
            is_set_later[SETTING_SCENE] = false;
        else if (is_set_later[command->set.setting])
            continue;
        else
            is_set_later[command->set.setting] = true;
        script->commands[--kept_from] = script->commands[i];
    }
    if (kept_from == 0) return;
    script->command_count -= kept_from;
    memmove(script->commands, script->commands + kept_from,
            script->command_count * sizeof *script->commands);
}

static bool disturbs_water(const AppCommand *command) {
    return app_command_is(command, COMMAND_DROP) || app_command_is(command, COMMAND_BLOB) ||
           app_command_is(command, COMMAND_WAKE) || app_command_is(command, COMMAND_FLATTEN) ||
           (command->kind == APP_COMMAND_WORLD && command_is_for_bodies(&command->world));
}

/* A world that is made afresh loses what has disturbed its water. So at time 0 that comes last,
 * unless a reset would have calmed it anyway. */
static bool disturb_water_last(Script *script, Error *error) {
    TimedCommand *commands = script->commands;
    size_t start = 0, end = 0, deferred = 0;
    for (; end < script->command_count && commands[end].tick == 0; end++)
        if (app_command_is(&commands[end].command, COMMAND_RESET)) start = end;
    if (start == end) return true;
    TimedCommand *waiting = malloc((end - start) * sizeof *waiting);
    if (!waiting) return error_set(error, "out of memory");
    for (size_t i = start; i < end; i++) {
        if (disturbs_water(&commands[i].command))
            waiting[deferred++] = commands[i];
        else
            commands[i - deferred] = commands[i];
    }
    memcpy(commands + end - deferred, waiting, deferred * sizeof *waiting);
    free(waiting);
    return true;
}

/* This line, with any text of a level after it, runs into the end of the file. */
static bool is_cut_off(Lines lines) {
    while (lines.next < lines.end && lines.next[0] == LEVEL_LINE_MARK) lines_next(&lines);
    return lines.start + lines.length == lines.end;
}

bool script_parse(Script *script, const char *name, const char *text, size_t size, Error *error) {
    *script = (Script){0};
    Lines lines;
    if (!lines_open(&lines, name, text, size, error)) return false;
    size_t heading = strlen(REPLAY_HEADING);
    bool has_heading =
        (size_t)(lines.end - lines.next) > heading && !memcmp(lines.next, REPLAY_HEADING, heading);
    for (uint64_t tick = 0; lines_next(&lines);) {
        char content[LINE_CAPACITY];
        if (lines_content(&lines, "#", content, error) &&
            parse_line(script, &lines, content, &tick, error))
            continue;
        if (has_heading && is_cut_off(lines) && !script->has_end) break;
        script_free(script);
        return lines_blame(&lines, error);
    }
    end_if_killed(script, has_heading);
    /* A replay holds every command of its run, and must give each again. */
    if (script->has_end && script->check_count > 0) {
        script->has_water_size = true;
    } else if (disturb_water_last(script, error)) {
        drop_overruled_settings(script);
    } else {
        script_free(script);
        return false;
    }
    script->was_recorded = has_heading || script->check_count > 0;
    script->is_from_another_version =
        script->was_recorded && script->simulation_version != SIMULATION_VERSION;
    if (script->is_from_another_version) script->check_count = 0;
    return true;
}

bool script_load(Script *script, const char *path, Error *error) {
    *script = (Script){0};
    size_t size = 0;
    char *text = file_read(path, SCRIPT_SIZE_LIMIT, &size, error);
    bool parsed = text && script_parse(script, path, text, size, error);
    free(text);
    return parsed;
}

void script_free(Script *script) {
    free(script->commands);
    free(script->checks);
    for (size_t i = 0; i < script->level_count; i++) {
        level_source_free(script->levels[i]);
        free(script->levels[i]);
    }
    free((void *)script->levels);
    *script = (Script){0};
}

bool script_is_running(const Script *script, uint64_t tick) {
    return script->command_count > 0 && tick <= script->commands[script->command_count - 1].tick;
}

bool script_is_replaying(const Script *script, uint64_t tick) {
    return script->has_end && tick < script->end_tick;
}

const AppCommand *script_next(Script *script, uint64_t tick) {
    if (script->next_command == script->command_count) return NULL;
    if (script->commands[script->next_command].tick > tick) return NULL;
    const AppCommand *command = &script->commands[script->next_command++].command;
    if (command->kind == APP_COMMAND_SET) script->has_set[command->set.setting] = true;
    return command;
}

bool script_verify(Script *script, uint64_t tick, const World *world, Error *error) {
    while (script->next_check < script->check_count) {
        const HashCheck *check = &script->checks[script->next_check];
        if (check->tick > tick) break;
        script->next_check++;
        uint32_t hash = world_hash(world);
        if (hash == check->hash) continue;
        script->next_check = script->check_count;
        return error_set(error,
                         "the replay has diverged by %.2f s (tick %" PRIu64
                         "): the hash is %08" PRIx32 ", but %08" PRIx32 " was recorded",
                         (double)tick / TICKS_PER_SECOND, tick, hash, check->hash);
    }
    return true;
}
