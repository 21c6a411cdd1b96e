/* Free play on a level from a file, which is read again whenever it is saved. */
#include "app/app.h"

#include <SDL_stdinc.h>
#include <string.h>

#define POLL_INTERVAL (SECOND / 5)

static bool applies(const App *app) {
    return app->modes.level.path[0] && play_mode.applies(app);
}

bool level_mode_load(App *app, const char *name, bool is_file) {
    LevelSource source;
    Error error;
    if (!level_source_load(&source, name, is_file, &error)) {
        app_warn(app, error.message);
        return false;
    }
    app_apply(app, level_command(&source));
    level_source_free(&source);
    return true;
}

bool level_mode_write(const App *app, Replay *replay, Error *error) {
    const char *path = app->modes.level.path;
    LevelSource source;
    if (!level_source_load(&source, *path ? path : app->sim.world->terrain.level.name, *path,
                           error))
        return false;
    AppCommand change = level_command(&source);
    replay_command(replay, &change);
    level_source_free(&source);
    return true;
}

/* --- Entering any level, whoever asked for it */

/* NAN where the level leaves it to the player. */
static double look_of(const Level *level, Setting setting) {
    switch (setting) {
    case SETTING_GROUND: return level->has_ground ? (double)level->ground : NAN;
    case SETTING_WEATHER: return level->has_weather ? (double)level->weather : NAN;
    default: return level->has_hour ? level->hour : NAN;
    }
}

void level_mode_arrive(App *app, const LevelSource *source) {
    LevelState *state = &app->modes.level;
    static const Setting look[LEVEL_LOOK_COUNT] = {SETTING_GROUND, SETTING_WEATHER,
                                                   SETTING_TIME_OF_DAY};
    bool is_watched = source->file.kind == FILE_REGULAR && app->has_player;
    bool is_reload = is_watched && strcmp(state->path, source->name) == 0;
    SDL_strlcpy(state->path, is_watched ? source->name : "", PATH_CAPACITY);
    state->loaded = state->seen = source->file;

    const Level *level = &app->sim.world->terrain.level;
    /* A replay holds the changes that were made when it was played. */
    bool leaves_puzzle = state->is_puzzle && !app->mode->locks_world;
    state->is_puzzle = level->puzzle.has_goals;
    for (int i = 0; i < LEVEL_LOOK_COUNT; i++) {
        Setting setting = look[i];
        double now = app->settings.value[setting], stated = state->look[i];
        double value = source->keeps_look ? NAN : look_of(level, setting);
        bool follows_clock = setting == SETTING_TIME_OF_DAY && app->sim.follows_clock;
        bool is_borrowed = leaves_puzzle && now == stated;
        if (!is_borrowed) state->own_look[i] = follows_clock ? HOUR_NOW : now;
        state->look[i] = value;
        /* A save that leaves a line alone does not undo what the player has chosen since. */
        if (is_reload && value == stated) continue;
        if (isnan(value) && is_borrowed) value = state->own_look[i];
        AppCommand change = setting_command(setting, value);
        const Script *script = &app->sim.script;
        bool is_asked = app->settings.asked[setting] || script->options.asked[setting] ||
                        script->has_set[setting];
        if (!isnan(value) && !is_asked) simulation_obey(app, &change);
    }
}

/* --- Reloading */

static bool is_same_version(FileInfo a, FileInfo b) {
    if (a.kind == FILE_MISSING) return b.kind == FILE_MISSING;
    return file_is_same(a, b) && a.size == b.size && a.changed == b.changed;
}

/* An editor may empty the file first, or move it away, so it must look the same twice running. */
void level_mode_reload_once_saved(App *app, Nanoseconds elapsed) {
    LevelState *state = &app->modes.level;
    if (!state->path[0]) return;
    state->since_poll += elapsed;
    if (state->since_poll < POLL_INTERVAL) return;
    state->since_poll = 0;
    FileInfo before = state->seen, now = file_info(state->path);
    state->seen = now;
    if (!is_same_version(now, before) || is_same_version(now, state->loaded)) return;
    state->loaded = now; /* so that a bad save is reported once */
    level_mode_load(app, state->path, true);
}

const Mode level_mode = {applies, .leave = hand_let_go, .controls = &play_controls,
                         .update = level_mode_reload_once_saved, .before_tick = hand_step};
