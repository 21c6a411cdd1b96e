#include "app/script/replay.h"

#include "sim/units.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    CHECK_INTERVAL = TICKS_PER_SECOND,
    RESERVED_BYTES = 1 << 21, /* a round's worth of the busiest play, so that no frame allocates */
};

struct Replay {
    TextBuffer lines; /* of a file, only those since the last check */
    Output *output;
    uint64_t tick;
    bool awaits_check; /* the world is as the last step left it, and that is not yet checked */
    bool failed;
    Error failure;
};

static bool is_replay(const char *path) {
    return output_starts_with(path, REPLAY_HEADING);
}

const OutputKind replay_kind = {"replay", is_replay, .is_live = true};

/* How the game is shown (quality, volume, fullscreen) is left to whoever watches. */
static bool belongs_in_replay(Setting setting) {
    return setting_is(setting, SETTING_SIMULATED) || setting == SETTING_WATER_LIGHT;
}

/* Milliseconds are more than enough to tell ticks apart. */
static void begin_line(Replay *replay) {
    char text[NUMBER_TEXT_CAPACITY];
    double seconds = round((double)replay->tick * 1000 / TICKS_PER_SECOND) / 1000;
    text_buffer_add(&replay->lines, "%-7s ", text_from_double(seconds, text));
}

/* Only whole lines reach the file, so a run that is killed still leaves a script that plays. */
static void flush(Replay *replay) {
    if (!replay->output) return;
    if (!replay->failed && !replay->lines.failed)
        replay->failed = !output_write(replay->output, replay->lines.text, replay->lines.length,
                                       &replay->failure);
    replay->lines.length = 0;
}

static void write_header(Replay *replay, const Settings *settings) {
    text_buffer_add(&replay->lines, REPLAY_HEADING RIPPLERANGE_VERSION
                    ". Play it with: ripplerange --script FILE\n");
    begin_line(replay);
    text_buffer_add(&replay->lines, "format %d\n", SCRIPT_FORMAT);
    begin_line(replay);
    text_buffer_add(&replay->lines, "simulation %d\n", SIMULATION_VERSION);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (!belongs_in_replay(setting)) continue;
        char text[SETTING_TEXT_CAPACITY];
        begin_line(replay);
        text_buffer_add(&replay->lines, "option %s %s\n", setting_table[setting].name,
                        setting_format(setting, settings->value[setting], text));
    }
}

Replay *replay_create(Output *output, const Settings *settings, Error *error) {
    Replay *replay = calloc(1, sizeof *replay);
    if (replay && text_buffer_reserve(&replay->lines, RESERVED_BYTES)) {
        replay->output = output;
        write_header(replay, settings);
        flush(replay);
        if (!replay->failed) return replay;
        *error = replay->failure;
    } else {
        error_set(error, "out of memory for a replay");
    }
    replay_destroy(replay);
    return NULL;
}

void replay_destroy(Replay *replay) {
    if (!replay) return;
    free(replay->lines.text);
    free(replay);
}

void replay_command(Replay *replay, const AppCommand *command) {
    if (!replay) return;
    if (command->kind == APP_COMMAND_WORLD && !command_is_finite(&command->world)) return;
    if (command->kind == APP_COMMAND_SET && !belongs_in_replay(command->set.setting)) return;
    begin_line(replay);
    app_command_write(command, &replay->lines);
    text_buffer_add(&replay->lines, "\n");
    replay->awaits_check = false;
}

static void write_check(Replay *replay, const World *world) {
    if (!world) return;
    begin_line(replay);
    text_buffer_add(&replay->lines, "check %08" PRIx32 "\n", world_hash(world));
    replay->awaits_check = false;
    flush(replay);
}

void replay_step(Replay *replay, const World *world) {
    if (!replay) return;
    replay->awaits_check = true;
    if (++replay->tick % CHECK_INTERVAL == 0) write_check(replay, world);
}

bool replay_finish(Replay *replay, const World *world, Error *error) {
    if (replay->awaits_check) write_check(replay, world);
    begin_line(replay);
    text_buffer_add(&replay->lines, "end\n");
    flush(replay);
    if (replay->failed) *error = replay->failure;
    if (replay->lines.failed) return error_set(error, "out of memory for a replay");
    return !replay->failed;
}

const char *replay_text(const Replay *replay) {
    return replay->lines.text;
}

uint64_t replay_ticks(const Replay *replay) {
    return replay->tick;
}
