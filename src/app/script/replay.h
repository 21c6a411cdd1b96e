/* Writes a run as a script that plays it again, hash for hash: to a file as it goes, for
 * --save-script, or to memory, for a round that may turn out to be the best. */
#pragma once

#include "app/script/script.h"
#include "base/output.h"

typedef struct Replay Replay;

extern const OutputKind replay_kind;

/* `settings` are those that the world was just made with, the chosen seed among them. A NULL output
 * keeps the replay in memory. Ticks count from here. */
Replay *replay_create(Output *output, const Settings *settings, Error *error);
void replay_destroy(Replay *replay);

/* Both do nothing to a NULL replay. Give it every command, from any source, as it is applied, and
 * tell it of each step once that is taken. With a NULL world, here and at the finish, the replay
 * has no hashes to check. */
void replay_command(Replay *replay, const AppCommand *command);
void replay_step(Replay *replay, const World *world);

/* Adds the last hash and the end. False if anything could not be written. */
bool replay_finish(Replay *replay, const World *world, Error *error);
/* Of a finished replay in memory. */
const char *replay_text(const Replay *replay);
/* The steps that it has been told of. */
uint64_t replay_ticks(const Replay *replay);
