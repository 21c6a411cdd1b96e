/* How a run starts and ends. Each step of app_init that fails leaves its reason in app->result. */
#include "app/app.h"

#include "sim/units.h"

#include <SDL_cpuinfo.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* SDL also checks that the system saves the wide registers. */
ThreadPool *app_start_threads(const Options *options) {
    int most = settings_int(&options->settings, SETTING_THREADS), processors = SDL_GetCPUCount();
    /* Waking a second thread takes more power than it saves time. */
    if (most == 0 && options_are_ambient(options)) most = 1;
    return thread_pool_create(most > 0 && most < processors ? most : processors);
}

Cpu app_detect_cpu(ThreadPool *threads) {
    return (Cpu){simd_widest_instructions(), thread_pool_parallel(threads)};
}

/* --- Settings. The command line overrides the file, and a script's own options override both. */

/* `note` gets what is to be said once there is a screen, or stays empty. */
static bool read_settings_file(App *app, Error *note, Error *error) {
    const Options *options = app->options;
    bool is_batch = options->headless || options->bench;
    if (is_batch && !options->config) return true;
    if (is_batch && file_info(options->config).kind == FILE_MISSING)
        return error_set(error, "%s: there is no such file", options->config);
    SettingsResult result =
        settings_file_load(&app->settings_file, options->config, &app->settings, note);
    if (result == SETTINGS_READ) *note = (Error){0};
    /* A player sees the message and plays on. A batch job would write the wrong pictures. */
    return !(result == SETTINGS_DAMAGED && is_batch) || error_set(error, "%s", note->message);
}

/* What one option means for another, unless that one was asked for too. */
static void imply(Settings *settings, Setting setting, double value) {
    if (settings->asked[setting]) return;
    settings->value[setting] = value;
    settings->asked[setting] = true;
}

static void imply_ambient(Settings *settings) {
    settings->value[SETTING_DEMO] = 1;
    imply(settings, SETTING_DISPLAY, DISPLAY_ALL);
    imply(settings, SETTING_MUTE, !settings->asked[SETTING_VOLUME]);
    imply(settings, SETTING_HUD, 0);
    imply(settings, SETTING_FRAME_TIMES, 0);
    imply(settings, SETTING_REDUCED_MOTION, 1);
}

static double random_seed(void) {
    Random random = random_seeded((uint64_t)time(NULL) ^ (uint64_t)clock_now(), STREAM_DIRECTOR);
    return random_below(&random, 1000000); /* short enough to read out */
}

static const char *level_asked_for(const Options *options) {
    return options->level ? options->level : user_files_first(options, USER_FILE_LEVEL);
}

static bool gather_settings(App *app, Error *note, Error *error) {
    const Options *options = app->options;
    Settings *settings = &app->settings;
    Script *script = &app->sim.script;
    if (!read_settings_file(app, note, error)) return false;
    if (options->script && !script_load(script, options->script, error)) return false;
    settings_override(settings, &script->options);
    /* A script's places are on the meadow, unless it says otherwise. A replay names its level. */
    if (script->was_recorded || (options->script && !settings->asked[SETTING_POND]))
        settings->value[SETTING_POND] = POND_MEADOW;

    if (user_files_first(options, USER_FILE_PICTURES))
        imply(settings, SETTING_SCENE, SCENE_PICTURE);
    if (level_asked_for(options) && !settings->asked[SETTING_SCENE])
        settings->value[SETTING_SCENE] = SCENE_RANGE;
    if (options_are_ambient(options)) imply_ambient(settings);
    if (settings_on(settings, SETTING_DEMO)) imply(settings, SETTING_FULLSCREEN, 1);
    /* With nobody there to stop it, a replay stops at its end. */
    if (script->has_end && (options->headless || options->record))
        imply(settings, SETTING_SECONDS, (double)script->end_tick / TICKS_PER_SECOND);
    if (settings->value[SETTING_SEED] < 0) settings->value[SETTING_SEED] = random_seed();

    if (!settings_on(settings, SETTING_KIOSK) && !options_are_ambient(options))
        app->may = (Permissions){true, true, true, true, true, true, true};
    return true;
}

/* --- The other parts */

/* A bare word is a built-in level's name, unless there is a file of that name. */
static bool read_level(const Options *options, LevelSource *level, Error *error) {
    const char *name = level_asked_for(options);
    return !name || level_source_load(level, name,
                                      strpbrk(name, "." PATH_SEPARATORS) ||
                                          file_info(name).kind == FILE_REGULAR,
                                      error);
}

static bool check_solvable(App *app, const LevelSource *source) {
    Error *error = &app->result.error;
    Level level;
    if (!app->options->solve) return true;
    if (!source->name)
        error_set(error, "--solve: it needs --level");
    else if (level_source_parse(source, &level, error) && level.puzzle.solution_count > 0)
        return true;
    else
        error_set(error, "--solve: %s has no solution line", source->name);
    return app_fail(app, EXIT_USAGE);
}

static bool open_renderer(App *app, Error *error) {
    RendererDesc desc = {window_find_gl_function, app->options->shader_folder};
    app->renderer = renderer_create(&desc, error);
    if (app->renderer) app->overlay = overlay_create(error);
    return app->overlay;
}

/* The window comes first, since OpenGL comes with it. */
static bool open_graphics(App *app, Error *error) {
    const Options *options = app->options;
    picture_prepare_decoders();
    if (app->has_player || options->screenshot || options->record) {
        app->result.lacks_opengl = !app_window_open(app, error) || !open_renderer(app, error);
        if (app->result.lacks_opengl) return false;
    }
    if (!app_window_fill(app, &app->window, error)) return false;
    return app_window_check_display(app, error) || app_fail(app, EXIT_USAGE);
}

static void list_inputs(const App *app, Inputs *inputs) {
    static const char *const kept[] = {SCORES_NAME, PROGRESS_NAME, BEST_ROUND_NAME, OPENED_NAME,
                                       NULL};
    const Options *options = app->options;
    for (int i = 0; i < options->file_count; i++)
        inputs_add(inputs, options->files[i], "also given as a FILE to show");
    inputs_add(inputs, options->script, "the script");
    inputs_add(inputs, options->level, "the level");
    for (size_t i = 0; i < app->sim.script.level_count; i++) {
        const LevelSource *level = app->sim.script.levels[i];
        if (level->file.kind != FILE_MISSING)
            inputs_add(inputs, level->name, "a level of the script");
    }
    if (!app->settings_file.path[0]) return;
    inputs_add(inputs, app->settings_file.path, "the settings file");
    char path[PATH_CAPACITY];
    Error too_long;
    for (const char *const *name = kept; *name; name++)
        if (path_beside(app->settings_file.path, *name, path, &too_long))
            inputs_add(inputs, path, "kept with the settings");
}

/* The model is read first, so that no output can replace a file that is part of it. */
static bool open_files(App *app, Error *error) {
    Inputs inputs = {0};
    bool opened = user_files_open_model(app, &inputs, error);
    list_inputs(app, &inputs);
    opened = opened && outputs_open(&app->outputs, app->options, &app->settings, &inputs, error);
    inputs_free(&inputs);
    if (app->outputs.is_misuse) return app_fail(app, EXIT_USAGE);
    if (app->options->record) app->recorder = &app->outputs.recorder;
    return opened && user_files_open_pictures(app, error);
}

static bool open_sound(App *app, Error *error) {
    bool is_silent = options_are_ambient(app->options) && settings_on(&app->settings, SETTING_MUTE);
    if ((!app->has_player || is_silent) && !app->recorder) return true;
    app->sound = sound_create((uint64_t)app->settings.value[SETTING_SEED]);
    return app->sound || error_set(error, "not enough memory for the sound");
}

/* It comes last, since it is the first to write anything. */
static bool open_simulation(App *app, Error *error) {
    Simulation *sim = &app->sim;
    if (!simulation_open(app, error)) return false;
    simulation_end_after(sim, app->settings.value[SETTING_SECONDS]);
    sim->trace = outputs_find(&app->outputs, OUT_TRACE);
    Output *replay = outputs_find(&app->outputs, OUT_REPLAY);
    if (replay) sim->replay = replay_create(replay, &app->settings, error);
    return sim->replay || !replay;
}

/* The level arrives as a command, as it will when a replay of this run is played. */
static void start_world(App *app, const LevelSource *level) {
    modes_open(app);
    simulation_fit_window(app);
    AppCommand change_level = level_command(level);
    if (level->name && !app->sim.script.was_recorded)
        simulation_obey(app, &change_level);
    else
        simulation_go_to_pond(app);
    if (app->options->solve) app_send(app, (Command){.type = COMMAND_SOLVE});
    CameraMode camera = (CameraMode)settings_int(&app->settings, SETTING_CAMERA);
    /* The free camera starts from wherever the last was, which must be in this pond. */
    if (camera == CAMERA_FREE) app_send(app, (Command){COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
    if (camera != CAMERA_OVERVIEW) app_send(app, (Command){COMMAND_CAMERA, .camera = camera});
}

static void welcome_player(App *app) {
    input_open(&app->input);
    user_files_restore(app);
    if (app->mode == &play_mode && !simulation_is_scripted(&app->sim))
        ui_show_shortcuts(app->window.ui);
    if (settings_on(&app->settings, SETTING_HINTS) && app->mode->controls &&
        !app->offer.level.is_on && !simulation_is_scripted(&app->sim)) {
        ui_show_hints(app->window.ui);
        action_set(app, SETTING_HINTS, 0);
    }
}

bool app_init(App *app, const Options *options) {
    *app = (App){.options = options,
                 .settings = options->settings,
                 .has_player = !options->headless || options->bench,
                 .threads = app_start_threads(options)};
    app->cpu = app_detect_cpu(app->threads);
    Error note = {0}, *error = &app->result.error;
    LevelSource level = {0};
    bool opened = gather_settings(app, &note, error) && read_level(options, &level, error) &&
                  check_solvable(app, &level) && open_graphics(app, error);
    if (opened && note.message[0]) app_warn(app, note.message);
    opened =
        opened && open_files(app, error) && open_sound(app, error) && open_simulation(app, error);
    if (opened) start_world(app, &level);
    level_source_free(&level);
    opened = opened && (!options->loop || looping_start(app, error));
    if (!opened) return app_fail(app, app->result.status ? app->result.status : EXIT_FAILURE);

    app_update_ui(app, 0);
    if (app->has_player) welcome_player(app);
    if (!app->has_player && app->sim.end_tick == NO_END_TICK)
        error_print("without --seconds, this runs until Ctrl-C");
    return true;
}

/* --- A lost context */

void app_lose_graphics(App *app) {
    AppWindow *window = &app->window;
    if (app->overlay) input_let_go(app);
    app->result = (AppResult){0}; /* which drawing without a context has brought about */
    slides_set_viewport(window->slides, NULL);
    render_target_free(&window->off_screen);
    picture_free(&window->captured);
    viewport_destroy(window->viewport);
    overlay_destroy(app->overlay);
    renderer_destroy(app->renderer);
    window->viewport = NULL;
    app->overlay = NULL;
    app->renderer = NULL;
}

bool app_restore_graphics(App *app) {
    AppWindow *window = &app->window;
    Error *error = &app->result.error;
    if (open_renderer(app, error)) window->viewport = viewport_create(error);
    if (!window->viewport) return app_fail(app, EXIT_FAILURE);
    slides_set_viewport(window->slides, window->viewport);
    window->is_stale = true;
    return user_files_reload_model(app, error) || app_fail(app, EXIT_FAILURE);
}

/* --- The end */

static bool write_screenshot(App *app, Output *output, Error *error) {
    int width = app->window.width, height = app->window.height;
    if (app->settings.asked[SETTING_SIZE] || app->recorder)
        settings_size(&app->settings, &width, &height);
    const Picture *picture = app_window_capture(app, WITH_UI, width, height, error);
    return picture && output_stream(output, error) &&
           image_write(output->stream, output->name, picture, app->outputs.screenshot_mark,
                       error) &&
           output_finish(output, error);
}

static bool finish_video(App *app, bool can_draw, Error *error) {
    return (!can_draw || frame_reader_flush(&app->window.frame_reader, app->recorder, error)) &&
           recorder_finish(app->recorder, error);
}

/* One output that fails does not cost the others. The last failure is the run's result, and any
 * before it are printed here. */
static bool note_output(App *app, bool succeeded, const Error *cause) {
    if (succeeded) return true;
    if (app->result.status != EXIT_SUCCESS) error_print(app->result.error.message);
    app->result.error = *cause;
    return app_fail(app, EXIT_FAILURE);
}

static void dump_heights(App *app, OutputName name, const Ripple *water) {
    Error cause;
    Output *dump = outputs_find(&app->outputs, name);
    if (dump && !note_output(app, image_write_heights(dump, water, &cause), &cause))
        output_close(dump);
}

/* Writes what is due at the end: the video, the screenshot, the water, the trace and the replay. */
static void finish_outputs(App *app, bool can_draw) {
    /* Less than half a frame of a video may be left to simulate. */
    if (!app->quit && app_is_over(app)) simulation_advance(app, SECOND, false);
    Error cause;
    Output *screenshot = outputs_find(&app->outputs, OUT_SCREENSHOT);
    if (app->recorder && !note_output(app, finish_video(app, can_draw, &cause), &cause))
        recorder_close(app->recorder);
    if (screenshot &&
        !(can_draw && note_output(app, write_screenshot(app, screenshot, &cause), &cause)))
        output_close(screenshot);
    dump_heights(app, OUT_HEIGHTS, app->sim.world->ripples);
    dump_heights(app, OUT_SWELL, app->sim.world->swell);
    note_output(app, simulation_finish(&app->sim, &cause), &cause);
    bool succeeded = app->result.status == EXIT_SUCCESS;
    note_output(app, outputs_commit(&app->outputs, succeeded, &cause), &cause);
}

void app_rescue_outputs(App *app) {
    if (!app->mode || app->is_finishing) return;
    live_video_close(app, false);
    replay_video_close(&app->replay_video);
    replay_mode_stop_watching(app);
    if (app->result.status == EXIT_SUCCESS) finish_outputs(app, false);
    if (app->result.status != EXIT_SUCCESS) error_print(app->result.error.message);
    outputs_close(&app->outputs);
}

AppResult app_quit(App *app) {
    app->is_finishing = true;
    if (app->mode) { /* it did start */
        Error error;
        if (!settings_file_save(&app->settings_file, &error)) app_warn(app, error.message);
        replay_mode_stop_watching(app);
        if (app->result.status == EXIT_SUCCESS) finish_outputs(app, true);
        live_video_close(app, true);
        replay_video_close(&app->replay_video);
        if (app->has_player) devices_close(&app->input.devices);
    }
    monitors_close(app);
    user_files_close(&app->files);
    sound_destroy(app->sound);
    simulation_close(&app->sim);
    app_window_empty(&app->window);
    overlay_destroy(app->overlay);
    renderer_destroy(app->renderer);
    window_close(app->window.handle);
    outputs_close(&app->outputs);
    thread_pool_destroy(app->threads);
    AppResult result = app->result;
    *app = (App){0};
    return result;
}
