#include "app/script/script.h"

#include "app/script/command_text.h"
#include "app/text/lines.h"
#include "app/text/words.h"
#include "base/list.h"
#include "platform/files.h"
#include "sim/units.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 8 };

static bool add_command(Script *script, uint64_t tick, const char *verb, char *rest, Error *error) {
    Command command;
    if (!command_parse(verb, rest, &command, error)) return false;
    TimedCommand *commands = list_grow(script->commands, script->command_count, sizeof *commands);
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
    HashCheck *checks = list_grow(script->checks, script->check_count, sizeof *checks);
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
    /* A replay holds every water-size of its run, even if that is none. */
    script->has_water_size |= script->check_count > 0;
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

bool script_parse(Script *script, const char *name, const char *text, size_t size, Error *error) {
    *script = (Script){0};
    Lines lines;
    if (!lines_open(&lines, name, text, size, error)) return false;
    for (uint64_t tick = 0; lines_next(&lines);) {
        char content[LINE_CAPACITY];
        if (lines_content(&lines, "#", content, error) && parse_line(script, content, &tick, error))
            continue;
        script_free(script);
        return lines_blame(&lines, error);
    }
    return true;
}

bool script_load(Script *script, const char *path, Error *error) {
    *script = (Script){0};
    size_t size = 0;
    char *text = files_read(path, SCRIPT_SIZE_LIMIT, &size, error);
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
