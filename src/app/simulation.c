#include "app/simulation.h"

#include "app/app.h"
#include "app/script/trace.h"
#include "base/integers.h"
#include "sim/units.h"

#include <math.h>

enum { NARROWEST_WATER = 8, CAMERA_SETTLING_STEPS = 3 * TICKS_PER_SECOND };

/* In steps that are too small to see, and too rare to crowd a replay. */
static double hour_on_clock(void) {
    enum { SECONDS_A_STEP = 10 };
    int second = clock_second_of_day();
    return (second - second % SECONDS_A_STEP) / 3600.0;
}

bool simulation_open(App *app, Error *error) {
    Simulation *sim = &app->sim;
    *sim = (Simulation){.script = sim->script, .speed = 1, .end_tick = NO_END_TICK};
    sim->follows_clock = app->settings.value[SETTING_TIME_OF_DAY] == HOUR_NOW;
    if (sim->follows_clock) app->settings.value[SETTING_TIME_OF_DAY] = hour_on_clock();
    WorldSettings settings = settings_world(&app->settings);
    Level level;
    if (!level_built_in(&level, LEVEL_STANDARD, error)) return false;
    sim->world =
        world_create(&level, &settings, (uint64_t)app->settings.value[SETTING_SEED], &app->cpu);
    if (!sim->world) return error_set(error, "not enough memory for the water");
    camera_init(&sim->camera, sim->world);
    sim->traced_camera = sim->camera;
    if (sim->script.is_from_another_version)
        app_warn(app,
                 "this replay is from another version of the simulation, and may play differently");
    return true;
}

void simulation_end_after(Simulation *sim, double seconds) {
    if (seconds < 0) return;
    sim->end_tick = (uint64_t)llround(seconds * TICKS_PER_SECOND);
    sim->after_last_tick = llround((seconds - (double)sim->end_tick / TICKS_PER_SECOND) * SECOND);
}

/* The first failure is the one to report. */
static void fail(Simulation *sim, const Error *error) {
    if (!sim->failed) sim->failure = *error;
    sim->failed = true;
}

bool simulation_finish(Simulation *sim, Error *error) {
    if (sim->replay && !replay_finish(sim->replay, sim->world, error)) fail(sim, error);
    if (sim->failed) return error_set(error, "%s", sim->failure.message);
    return !sim->diverged || error_set(error, "the replay did not play as it was recorded");
}

void simulation_close(Simulation *sim) {
    replay_destroy(sim->replay);
    replay_destroy(sim->short_replay);
    world_destroy(sim->world);
    script_free(&sim->script);
    *sim = (Simulation){0};
}

void simulation_drop_short_replay(Simulation *sim) {
    replay_destroy(sim->short_replay);
    sim->short_replay = NULL;
}

/* --- Commands */

/* The world is told only of the settings that are its own. */
static bool change_setting(App *app, Setting setting, double value) {
    double old_value = app->settings.value[setting];
    app->settings.value[setting] = value;
    WorldSettings for_world = settings_world(&app->settings);
    if (setting_is(setting, SETTING_SIMULATED) && !world_configure(app->sim.world, &for_world)) {
        app->settings.value[setting] = old_value;
        return false;
    }
    if (app->has_player) app_window_follow_setting(app, setting);
    return true;
}

static bool change_world(App *app, const Command *command) {
    Simulation *sim = &app->sim;
    camera_apply(&sim->camera, sim->world, command);
    if (sim->trace) camera_apply(&sim->traced_camera, sim->world, command);
    if (!command_changes_world(command)) sim->camera_steps_left = CAMERA_SETTLING_STEPS;
    if (app->has_player) ui_notice(app->window.ui, command);
    return world_apply(sim->world, command);
}

static Pond pond_of(const LevelSource *source) {
    double pond = POND_COUNT;
    Error is_no_pond;
    if (!source->text) setting_parse(SETTING_POND, source->name, &pond, &is_no_pond);
    return (Pond)pond;
}

static bool change_level(App *app, const LevelSource *source) {
    Simulation *sim = &app->sim;
    Level level;
    Error checked_on_loading;
    if (!level_source_parse(source, &level, &checked_on_loading) ||
        !world_set_level(sim->world, &level))
        return false;
    sim->pond = pond_of(source);
    if (sim->pond != POND_COUNT) app->settings.value[SETTING_POND] = sim->pond;
    sim->camera_steps_left = CAMERA_SETTLING_STEPS;
    return true;
}

void simulation_go_to_pond(App *app) {
    Pond pond = (Pond)settings_int(&app->settings, SETTING_POND);
    if (pond == app->sim.pond) return;
    char name[SETTING_TEXT_CAPACITY];
    setting_format(SETTING_POND, pond, name);
    LevelSource source = {.name = name, .keeps_look = true};
    AppCommand change = level_command(&source);
    simulation_obey(app, &change);
}

void simulation_obey(App *app, const AppCommand *command) {
    /* The world and its replays are told the hour itself, and so never depend on the clock. */
    AppCommand set_clock;
    if (command->kind == APP_COMMAND_SET && command->set.setting == SETTING_TIME_OF_DAY) {
        app->sim.follows_clock = command->set.value == HOUR_NOW;
        set_clock = setting_command(SETTING_TIME_OF_DAY, hour_on_clock());
        if (app->sim.follows_clock) command = &set_clock;
    }
    bool done = true;
    switch (command->kind) {
    case APP_COMMAND_WORLD: done = change_world(app, &command->world); break;
    case APP_COMMAND_SPEED: app->sim.speed = command->speed; break;
    case APP_COMMAND_SET:
        done = change_setting(app, command->set.setting, command->set.value);
        break;
    case APP_COMMAND_LEVEL: done = change_level(app, command->level); break;
    }
    if (!done) {
        app_warn(app, "not enough memory for that much water");
        return;
    }
    replay_command(app->sim.replay, command);
    monitors_redraw(app);
    if (command->kind == APP_COMMAND_LEVEL) level_mode_arrive(app, command->level);
    mode_follow(app);
    if (app->mode->command) app->mode->command(app, command);
    if (command->kind != APP_COMMAND_SET) return;
    if (command->set.setting == SETTING_POND) simulation_go_to_pond(app);
    simulation_fit_window(app);
}

static bool changes_world(const AppCommand *command) {
    switch (command->kind) {
    case APP_COMMAND_WORLD: return command_changes_world(&command->world);
    case APP_COMMAND_SET: return setting_changes_world(command->set.setting);
    case APP_COMMAND_LEVEL: return true;
    case APP_COMMAND_SPEED: break;
    }
    return false;
}

void app_apply(App *app, AppCommand command) {
    if (!app->mode->locks_world || !changes_world(&command)) simulation_obey(app, &command);
}

void app_send(App *app, Command command) {
    app_apply(app, world_command(command));
}

void simulation_follow_clock(App *app) {
    if (app->sim.follows_clock && app->settings.value[SETTING_TIME_OF_DAY] != hour_on_clock())
        app_apply(app, setting_command(SETTING_TIME_OF_DAY, HOUR_NOW));
}

static int cells_along(int side, int longer_side, int grid) {
    return (int)fmax(round((double)grid * side / longer_side), NARROWEST_WATER);
}

/* The window's shape enters the world only as a command, so that a replay brings its own. */
void simulation_fit_window(App *app) {
    Simulation *sim = &app->sim;
    camera_fit_window(&sim->camera, sim->world, app_window_aspect(&app->window));
    const Script *script = &sim->script;
    if (script->has_water_size && (!script->has_end || sim->world->tick < script->end_tick)) return;
    int grid = settings_int(&app->settings, SETTING_WATER_GRID);
    if (grid == 0) grid = PICTURE_GRID;
    int longer = int_max(app->window.width, app->window.height);
    int width = cells_along(app->window.width, longer, grid);
    int height = cells_along(app->window.height, longer, grid);
    if (width == sim->water_width && height == sim->water_height) return;
    sim->water_width = width;
    sim->water_height = height;
    AppCommand resize = world_command((Command){COMMAND_WATER_SIZE, .water_size = {width, height}});
    simulation_obey(app, &resize);
}

/* --- Time */

static void tick_world(App *app) {
    Simulation *sim = &app->sim;
    uint64_t tick = sim->period ? sim->world->tick % sim->period : sim->world->tick;
    bool starts_period = sim->period && tick == 0;
    if (starts_period) sim->script.next_command = 0;
    for (const AppCommand *due; (due = script_next(&sim->script, tick));) simulation_obey(app, due);
    AppCommand repeat_rain = world_command((Command){.type = COMMAND_REPEAT_RAIN});
    if (starts_period) simulation_obey(app, &repeat_rain);
    if (app->mode->before_tick) app->mode->before_tick(app);
    world_step(sim->world);
}

/* Passes what happened on to all who listen. */
static void publish_tick(App *app) {
    Simulation *sim = &app->sim;
    const World *world = sim->world;
    Error error;
    replay_step(sim->replay, world);
    if (!script_verify(&sim->script, world->tick, world, &error)) {
        sim->diverged = true;
        app_warn(app, error.message);
    }
    if (sim->trace &&
        !trace_write(sim->trace, world->tick, world, sim->camera.mode,
                     camera_view(&sim->traced_camera, world, 1, 1, false).eye, &error))
        fail(sim, &error);
    if (app->sound) sound_hear_tick(app->sound, world);
    if (app->live_video.sound) sound_hear_tick(app->live_video.sound, world);
    for (int i = 0; app->window.ui && i < world->event_count; i++) {
        ui_react(app->window.ui, &world->events[i]);
        input_rumble(app, &world->events[i]);
    }
    if (app->mode->after_tick) app->mode->after_tick(app);
    mode_follow(app);
}

static void step_camera(const App *app, Camera *camera) {
    camera->awaits_round = app->modes.round.countdown > 0;
    camera_step(camera, app->sim.world);
}

static void take_steps(App *app, StepsDue due) {
    if (due.tick) tick_world(app);
    if (due.camera) step_camera(app, &app->sim.camera);
    if (due.camera && app->sim.trace) step_camera(app, &app->sim.traced_camera);
    if (due.camera) monitors_step_cameras(app);
    if (due.tick) publish_tick(app);
}

/* Time stops at the very end of the last tick. */
static Nanoseconds until_the_end(const Simulation *sim, Nanoseconds time) {
    if (sim->failed) return 0;
    if (sim->world->tick < sim->end_tick) return time;
    return SDL_min(timestep_time_for(&sim->timestep, 0, sim->speed), time);
}

void simulation_advance(App *app, Nanoseconds time, bool paused) {
    Simulation *sim = &app->sim;
    /* The camera drifts by itself, which would keep a paused game drawing for ever. */
    while (!paused || sim->camera_steps_left > 0) {
        StepsDue due;
        Nanoseconds whole = time;
        time = until_the_end(sim, time);
        if (!paused) sim->after_last_tick -= llround((double)(whole - time) * sim->speed);
        if (!timestep_next(&sim->timestep, &time, paused ? 0 : sim->speed, &due)) return;
        take_steps(app, due);
        if (sim->camera_steps_left > 0) sim->camera_steps_left--;
    }
}

void simulation_step(App *app) {
    app->sim.timestep = (Timestep){0}; /* so that the whole of the tick is shown */
    if (!simulation_is_over(&app->sim)) take_steps(app, (StepsDue){.tick = true, .camera = true});
}

Nanoseconds simulation_time_to_tick(const Simulation *sim) {
    return timestep_time_for(&sim->timestep, sim->timestep.tick_left <= 0, sim->speed);
}

bool simulation_is_scripted(const Simulation *sim) {
    return script_is_running(&sim->script, sim->world->tick);
}

bool simulation_is_over(const Simulation *sim) {
    return until_the_end(sim, 1) <= 0;
}

bool simulation_ends_within(const Simulation *sim, Nanoseconds time) {
    if (sim->failed) return true;
    uint64_t ticks = sim->end_tick - sim->world->tick;
    if (ticks > (uint64_t)60 * TICKS_PER_SECOND) return false;
    Nanoseconds after = llround((double)sim->after_last_tick / sim->speed);
    return timestep_time_for(&sim->timestep, (int)ticks, sim->speed) + after < time;
}

View simulation_view(const App *app) {
    const Simulation *sim = &app->sim;
    return camera_view(&sim->camera, sim->world, timestep_camera_alpha(&sim->timestep),
                       timestep_tick_alpha(&sim->timestep),
                       !settings_on(&app->settings, SETTING_REDUCED_MOTION));
}
