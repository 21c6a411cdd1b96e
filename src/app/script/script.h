/* Scripts: commands with their times, one to a line. A replay is a script that also gives its seed
 * and settings, hashes to check, and its end. Ticks count from the start of the script. */
#pragma once

#include "app/script/app_command.h"

#include <stddef.h>

/* How every replay that the program writes begins. */
#define REPLAY_HEADING "# A replay from Ripple Range "

enum { SCRIPT_FORMAT = 2, SCRIPT_SIZE_LIMIT = 1 << 30 };

typedef struct {
    uint64_t tick;
    AppCommand command;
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
    LevelSource **levels; /* that the commands point to */
    size_t command_count, check_count, level_count;
    size_t next_command, next_check;
    bool has_set[SETTING_COUNT]; /* among the commands that it has given so far */
    bool has_water_size;         /* so the app must send none of its own */
    bool has_end;                /* a replay: it holds every command of its run, the demo's too */
    uint64_t end_tick;
    int simulation_version;       /* that wrote it; 0 if it does not say */
    bool was_recorded;            /* by the program, and not written by hand */
    bool is_from_another_version; /* so its checks are left out */
} Script;

/* A message names the file, the line and the cause. After a failure there is nothing to free. */
bool script_load(Script *script, const char *path, Error *error);
bool script_parse(Script *script, const char *name, const char *text, size_t size, Error *error);
void script_free(Script *script);

/* It still has commands to give. */
bool script_is_running(const Script *script, uint64_t tick);
/* It is a replay, and has not reached its end. */
bool script_is_replaying(const Script *script, uint64_t tick);
/* The next command that is due before the step that leaves `tick`, or NULL when there is none. */
const AppCommand *script_next(Script *script, uint64_t tick);
/* Call it after each step, with the tick just reached. It hashes the world only where the script
 * has a check, and is false, once, where the run first differs from the recorded one. */
bool script_verify(Script *script, uint64_t tick, const World *world, Error *error);
