#include "app/script/script.h"

#include "app/script/command_text.h"
#include "base/array.h"
#include "base/file.h"
#include "base/text.h"
#include "sim/units.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 8 };

static bool add_command(Script *script, uint64_t tick, const char *verb, char *rest, Error *error) {
    Command command;
    if (!command_parse(verb, rest, &command, error)) return false;
    TimedCommand *commands = array_grow(script->commands, script->command_count, sizeof *commands);
    if (!commands) return error_set(error, "out of memory");
    script->commands = commands;
    commands[script->command_count++] = (TimedCommand){tick, command};
    if (command.type == COMMAND_WATER_SIZE) script->has_water_size = true;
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
    if (!command_parse_setting(rest, &setting, &value, error)) return false;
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

static bool parse_line(Script *script, char *rest, uint64_t *tick, Error *error) {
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
    return add_command(script, due, verb, rest, error);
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
        const Command *command = &script->commands[i].command;
        if (command->type != COMMAND_SET)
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

bool script_parse(Script *script, const char *name, const char *text, size_t size, Error *error) {
    *script = (Script){0};
    Lines lines;
    if (!lines_open(&lines, name, text, size, error)) return false;
    size_t heading = strlen(REPLAY_HEADING);
    bool has_heading =
        (size_t)(lines.end - lines.next) > heading && !memcmp(lines.next, REPLAY_HEADING, heading);
    for (uint64_t tick = 0; lines_next(&lines);) {
        char content[LINE_CAPACITY];
        if (lines_content(&lines, "#", content, error) && parse_line(script, content, &tick, error))
            continue;
        bool is_cut_off = lines.start + lines.length == lines.end;
        if (has_heading && is_cut_off && !script->has_end) break;
        script_free(script);
        return lines_blame(&lines, error);
    }
    end_if_killed(script, has_heading);
    /* A replay holds every command of its run, and must give each again. */
    if (script->has_end && script->check_count > 0)
        script->has_water_size = true;
    else
        drop_overruled_settings(script);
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
    *script = (Script){0};
}

void script_apply_options(const Script *script, Settings *settings) {
    settings_override(settings, &script->options);
}

const Command *script_next(Script *script, uint64_t tick) {
    if (script->next_command == script->command_count) return NULL;
    if (script->commands[script->next_command].tick > tick) return NULL;
    return &script->commands[script->next_command++].command;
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
