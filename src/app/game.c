#include "app/game.h"

#include "base/integers.h"
#include "sim/units.h"

#include <math.h>

enum {
    NARROWEST_WATER = 8,
    CAMERA_SETTLING_STEPS = 3 * TICKS_PER_SECOND,
};

bool game_open(Game *game, const GameDesc *desc, Error *error) {
    const Settings *settings = desc->settings;
    double seconds = settings->value[SETTING_SECONDS];
    *game = (Game){
        .settings = *settings,
        .script = desc->script,
        .end_tick = seconds < 0 ? UINT64_MAX : (uint64_t)llround(seconds * TICKS_PER_SECOND),
        .speed = 1,
        .trace = desc->trace,
    };
    if (seconds >= 0)
        game->after_last_tick =
            llround((seconds - (double)game->end_tick / TICKS_PER_SECOND) * SECOND);
    uint64_t seed = (uint64_t)settings->value[SETTING_SEED];
    WorldSettings world_settings = settings_world(settings);
    Level level;
    if (!level_built_in(&level, LEVEL_STANDARD, error)) return false;
    game->world = world_create(&level, &world_settings, seed, &desc->cpu);
    if (!game->world) return error_set(error, "not enough memory for the water");
    camera_init(&game->camera, game->world);
    director_init(&game->director, settings, seed);
    /* A replay already holds whatever the director did. */
    game->directing = settings_on(settings, SETTING_DEMO) && !game->script.has_end;

    if (desc->replay) game->replay = replay_create(desc->replay, settings, error);
    return game->replay || !desc->replay;
}

/* The first failure is the one to report. */
static void fail(Game *game, const Error *error) {
    if (!game->failed) game->failure = *error;
    game->failed = true;
}

bool game_finish(Game *game, Error *error) {
    if (game->replay && !replay_finish(game->replay, game->world, error)) fail(game, error);
    if (game->failed) *error = game->failure;
    if (game->failed) return false;
    return !game->diverged || error_set(error, "the replay did not play as it was recorded");
}

void game_close(Game *game) {
    replay_destroy(game->replay);
    world_destroy(game->world);
    script_free(&game->script);
    *game = (Game){0};
}

static void tell_problem(const Game *game, const char *message) {
    if (game->listener.problem) game->listener.problem(game->listener.context, message);
}

static bool change_setting(Game *game, Setting setting, double value) {
    Settings changed = game->settings;
    changed.value[setting] = value;
    WorldSettings world_settings = settings_world(&changed);
    if (!world_configure(game->world, &world_settings)) return false;
    game->settings = changed;
    return true;
}

static bool changes_world(const Command *command) {
    if (command->type == COMMAND_SET) return setting_is(command->set.setting, SETTING_SIMULATED);
    return command->type < COMMAND_CAMERA;
}

static bool apply(Game *game, const Command *command) {
    switch (command->type) {
    case COMMAND_SET: return change_setting(game, command->set.setting, command->set.value);
    case COMMAND_SPEED: game->speed = command->speed; return true;
    default:
        camera_apply(&game->camera, game->world, command);
        if (!changes_world(command)) game->camera_steps_left = CAMERA_SETTLING_STEPS;
        return world_apply(game->world, command);
    }
}

static void carry_out(Game *game, const Command *command) {
    if (!apply(game, command)) {
        tell_problem(game, "not enough memory for that much water");
        return;
    }
    replay_command(game->replay, command);
    if (game->listener.command) game->listener.command(game->listener.context, command);
}

static int cells_along(int side, int longer_side, int grid) {
    return (int)fmax(round((double)grid * side / longer_side), NARROWEST_WATER);
}

/* The view's shape enters the world only as a command, so that a replay brings its own. */
static void fit_water_to_shape(Game *game) {
    bool scripted =
        game->script.has_water_size && (!game->script.has_end || game_is_replaying(game));
    if (scripted || game->shape_width == 0) return;
    int grid = settings_int(&game->settings, SETTING_WATER_GRID);
    if (grid == 0) grid = PICTURE_GRID;
    int longer = int_max(game->shape_width, game->shape_height);
    int width = cells_along(game->shape_width, longer, grid);
    int height = cells_along(game->shape_height, longer, grid);
    if (width == game->water_width && height == game->water_height) return;
    game->water_width = width;
    game->water_height = height;
    carry_out(game, &(Command){.type = COMMAND_WATER_SIZE, .water_size = {width, height}});
}

static void obey(Game *game, const Command *command) {
    carry_out(game, command);
    if (command->type == COMMAND_SET) fit_water_to_shape(game);
}

void game_send(Game *game, Command command) {
    if (!game_is_replaying(game) || !changes_world(&command)) obey(game, &command);
}

void game_set_shape(Game *game, int width, int height) {
    game->shape_width = width;
    game->shape_height = height;
    fit_water_to_shape(game);
}

void game_direct(Game *game, bool directing) {
    game->directing = directing;
    if (directing) director_resume(&game->director);
}

static void send_due_commands(Game *game) {
    for (const Command *due; (due = script_next(&game->script, game->tick));) obey(game, due);
    if (!game->directing) return;
    Command commands[DIRECTOR_COMMAND_CAPACITY];
    int count = director_step(&game->director, game->world, commands);
    for (int i = 0; i < count; i++) obey(game, &commands[i]);
}

static void publish_tick(Game *game) {
    Error error;
    replay_step(game->replay, game->world);
    if (!script_verify(&game->script, game->tick, game->world, &error)) {
        game->diverged = true;
        tell_problem(game, error.message);
    }
    vec3s eye = camera_view(&game->camera, game->world, 1, 1, false).eye;
    if (game->trace &&
        !trace_write(game->trace, game->tick, game->world, game->camera.mode, eye, &error))
        fail(game, &error);
    if (game->listener.tick) game->listener.tick(game->listener.context, game->world);
}

static void take(Game *game, Beat beat) {
    if (beat.tick) {
        send_due_commands(game);
        world_step(game->world);
        game->tick++;
    }
    if (beat.camera) camera_step(&game->camera, game->world);
    if (beat.tick) publish_tick(game);
}

/* Time stops at the very end of the last tick. */
static Nanoseconds within_game(const Game *game, Nanoseconds time) {
    if (game->failed) return 0;
    if (game->tick < game->end_tick) return time;
    Nanoseconds left = timeline_time_for(&game->timeline, 0, game->speed);
    return left < time ? left : time;
}

void game_advance(Game *game, Nanoseconds time, bool paused) {
    /* The camera drifts by itself, which would keep a paused game drawing for ever. */
    while (!paused || game->camera_steps_left > 0) {
        Beat beat;
        Nanoseconds whole = time;
        time = within_game(game, time);
        if (!paused) game->after_last_tick -= llround((double)(whole - time) * game->speed);
        if (!timeline_next(&game->timeline, &time, paused ? 0 : game->speed, &beat)) return;
        take(game, beat);
        if (game->camera_steps_left > 0) game->camera_steps_left--;
    }
}

Nanoseconds game_time_to_tick(const Game *game) {
    return timeline_time_for(&game->timeline, game->timeline.tick_left <= 0, game->speed);
}

void game_step(Game *game) {
    game->timeline = (Timeline){0}; /* so that the whole of the tick is shown */
    if (!game_is_over(game)) take(game, (Beat){.tick = true, .camera = true});
}

bool game_is_scripted(const Game *game) {
    return game->script.command_count > 0 &&
           game->tick <= game->script.commands[game->script.command_count - 1].tick;
}

bool game_is_replaying(const Game *game) {
    return game->script.has_end && game->tick < game->script.end_tick;
}

bool game_is_over(const Game *game) {
    return within_game(game, 1) <= 0;
}

bool game_ends_within(const Game *game, Nanoseconds time) {
    if (game->failed) return true;
    uint64_t ticks = game->end_tick - game->tick;
    return ticks <= (uint64_t)60 * TICKS_PER_SECOND &&
           timeline_time_for(&game->timeline, (int)ticks, game->speed) +
                   llround((double)game->after_last_tick / game->speed) <
               time;
}

View game_view(const Game *game) {
    return camera_view(&game->camera, game->world, timeline_camera_alpha(&game->timeline),
                       timeline_tick_alpha(&game->timeline),
                       !settings_on(&game->settings, SETTING_REDUCED_MOTION));
}
