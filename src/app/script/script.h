/* Scripts: commands with their times, one to a line. A replay is a script that also gives its seed
 * and settings, hashes to check, and its end. Ticks count from the start of the script. */
#pragma once

#include "settings/scores.h"
#include "settings/settings.h"

#include <stddef.h>

enum { SCRIPT_FORMAT = 1, SCRIPT_SIZE_LIMIT = 1 << 30 };

typedef struct {
    uint64_t tick;
    Command command;
} TimedCommand;

typedef struct {
    uint64_t tick;
    uint32_t hash;
} HashCheck;

/* All zeros is an empty script. */
typedef struct {
    Settings options; /* those that it starts with are marked as asked */
    TimedCommand *commands;
    HashCheck *checks;
    size_t command_count, check_count;
    size_t next_command, next_check;
    bool has_water_size; /* so the app must send none of its own */
    bool has_end;        /* a replay: it holds every command of its run, the demo's too */
    uint64_t end_tick;
} Script;

/* A message names the file, the line and the cause. After a failure there is nothing to free. */
bool script_load(Script *script, const char *path, Error *error);
bool script_parse(Script *script, const char *name, const char *text, size_t size, Error *error);
void script_free(Script *script);

/* Lays the script's seed and settings over the run's. Call it before the world is made. */
void script_apply_options(const Script *script, Settings *settings);
/* The next command that is due before the step that leaves `tick`, or NULL when there is none. */
const Command *script_next(Script *script, uint64_t tick);
/* Call it after each step, with the tick just reached. It hashes the world only where the script
 * has a check, and is false, once, where the run first differs from the recorded one. */
bool script_verify(Script *script, uint64_t tick, const World *world, Error *error);
