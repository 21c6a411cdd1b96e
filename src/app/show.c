#include "app/show.h"

#include "app/capture/png.h"
#include "app/capture/water_dump.h"
#include "app/report.h"

#include <math.h>

void show_problem(Show *show, const char *message) {
    report_problem(message);
    if (!show->options->headless) ui_show_error(show->stage.ui, message);
}

void show_hear_tick(Show *show, const World *world) {
    if (show->sound) sound_hear_tick(show->sound, world);
    for (int i = 0; show->stage.ui && i < world->event_count; i++)
        ui_react(show->stage.ui, &world->events[i]);
}

static void on_tick(void *show, const World *world) {
    show_hear_tick(show, world);
}

static void on_problem(void *show, const char *message) {
    show_problem(show, message);
}

GameListener show_listener(Show *show) {
    return (GameListener){.context = show, .tick = on_tick, .problem = on_problem};
}

static bool load_missile(Show *show, const char *path, const Settings *settings, Error *error) {
    Error warning;
    ModelAxis axis = (ModelAxis)settings_int(settings, SETTING_MISSILE_AXIS);
    if (!stage_load_missile(&show->stage, path, axis, &warning, error)) return false;
    if (warning.message[0]) show_problem(show, warning.message);
    return true;
}

bool show_load_missile(Show *show, const char *path, Error *error) {
    return load_missile(show, path, &show->game.settings, error);
}

bool show_check_display(int display, Error *error) {
    int count = window_display_count();
    return display < count ||
           error_set(error, "there is no display %d: this desktop has %d, counted from 0", display,
                     count);
}

static bool open_stage(Show *show, const Setup *setup, Error *error) {
    const Options *options = show->options;
    const Settings *settings = &setup->settings;
    StageDesc desc = {
        .draws = !options->headless || options->screenshot || options->record || options->bench,
        .window = {.display = settings_int(settings, SETTING_DISPLAY),
                   .hidden = options->headless,
                   .unsynced = options->bench},
        .only_captures = options->headless && !options->bench,
        .waits_for_pictures = options->headless || options->record,
        .shader_folder = options->shader_folder,
        .compute = show->machine.compute,
    };
    settings_size(settings, &desc.window.width, &desc.window.height);
    /* A film has one shape, so its window keeps to that. */
    desc.window.fixed_size = options->record;
    desc.window.fullscreen = settings_on(settings, SETTING_FULLSCREEN) && !options->headless;
    if (!stage_open(&show->stage, &desc, error)) return false;

    /* One that was only saved may have been unplugged since, and gives way to the first. */
    show->wrong_option = !options->headless && settings->asked[SETTING_DISPLAY] &&
                         !show_check_display(desc.window.display, error);
    if (show->wrong_option) return error_set(error, "--display: %s", error->message);

    bool starts_low = !options->headless && renderer_is_software(show->stage.renderer);
    show->auto_quality = starts_low && !options->record ? QUALITY_LOW : QUALITY_HIGH;
    if (setup->note.message[0]) show_problem(show, setup->note.message);
    if ((desc.draws || setup->model) && !load_missile(show, setup->model, settings, error))
        return false;
    return setup->picture_count == 0 ||
           slides_open(show->stage.slides, setup->pictures, setup->picture_count, error);
}

static bool open_sound(Show *show, const Settings *settings, Error *error) {
    if (show->options->headless && !show->options->record) return true;
    show->sound = sound_create((uint64_t)settings->value[SETTING_SEED]);
    return show->sound || error_set(error, "not enough memory for the sound");
}

static bool open_film(Show *show, const Settings *settings, Error *error) {
    const char *path = show->options->record;
    if (!path) return true;
    settings_size(settings, &show->film_width, &show->film_height);
    /* A saved frame cap is for the window. */
    show->film_fps = settings->asked[SETTING_FPS] ? settings_int(settings, SETTING_FPS) : 0;
    if (show->film_fps == 0) show->film_fps = recorder_default_fps(path);
    show->recorder = recorder_open(&(RecorderDesc){.path = path,
                                                   .width = show->film_width,
                                                   .height = show->film_height,
                                                   .fps = show->film_fps,
                                                   .sound = show->sound},
                                   error);
    return show->recorder;
}

static bool open_game(Show *show, Setup *setup, Error *error) {
    GameDesc desc = {.settings = &setup->settings,
                     .script = setup->script,
                     .compute = show->machine.compute,
                     .save_script = show->options->save_script,
                     .trace = show->options->trace};
    setup->script = (Script){0};
    if (!game_open(&show->game, &desc, error)) return false;
    show->game.listener = show_listener(show);
    game_set_shape(&show->game, show->stage.width, show->stage.height);
    return true;
}

static void report_skipped_pictures(Show *show) {
    Error problem;
    while (slides_take_problem(show->stage.slides, &problem)) show_problem(show, problem.message);
}

bool show_open(Show *show, Setup *setup, Error *error) {
    *show = (Show){.options = setup->options, .viewed = &show->game};
    show->machine = machine_open();
    /* The game comes last, so that a run which cannot start leaves an old trace or replay alone. */
    if (!open_stage(show, setup, error) || !open_sound(show, &setup->settings, error) ||
        !open_film(show, &setup->settings, error) || !open_game(show, setup, error))
        return false;
    report_skipped_pictures(show);
    return true;
}

static bool save_screenshot(Show *show, Error *error) {
    const Picture *picture = show_capture(show, WITH_OVERLAY, error);
    return picture && png_save(picture, show->options->screenshot, error);
}

/* One output that fails does not cost the others. The last failure is returned; any before it are
 * reported here. */
static void note_outcome(bool succeeded, const Error *cause, bool *all_well, Error *error) {
    if (succeeded) return;
    if (!*all_well) report_problem(error->message);
    *all_well = false;
    *error = *cause;
}

bool show_finish(Show *show, Error *error) {
    const Options *options = show->options;
    if (show_is_over(show)) game_advance(&show->game, SECOND, false); /* a film's remainder */
    bool all_well = true;
    Error cause;
    if (show->recorder)
        note_outcome(recorder_finish(show->recorder, &cause), &cause, &all_well, error);
    if (options->screenshot) note_outcome(save_screenshot(show, &cause), &cause, &all_well, error);
    if (options->dump_water)
        note_outcome(water_dump_save(&show->game.world->ripples, options->dump_water, &cause),
                     &cause, &all_well, error);
    note_outcome(game_finish(&show->game, &cause), &cause, &all_well, error);
    return all_well;
}

void show_close(Show *show) {
    recorder_destroy(show->recorder);
    sound_destroy(show->sound);
    game_close(&show->game);
    stage_close(&show->stage);
    machine_close(&show->machine);
    *show = (Show){0};
}

static bool follow_missile_axis(Show *show) {
    Stage *stage = &show->stage;
    ModelAxis axis = (ModelAxis)settings_int(&show->game.settings, SETTING_MISSILE_AXIS);
    if (axis == stage->missile_axis || !stage->missile_path[0]) return false;
    stage->missile_axis = axis; /* even if the file has gone, so that it is reported once */
    Error error;
    if (!show_load_missile(show, stage->missile_path, &error)) show_problem(show, error.message);
    return true;
}

static bool advance_slides(Show *show, Nanoseconds time, bool paused) {
    bool seen = show->viewed->world->settings.scene == SCENE_PICTURE && !paused;
    double stay = seen ? show->game.settings.value[SETTING_SLIDE_SECONDS] : INFINITY;
    bool changed = slides_update(show->stage.slides, (double)time / SECOND, stay);
    report_skipped_pictures(show);
    return changed;
}

static void update_sound(Show *show, bool paused) {
    const Settings *settings = &show->game.settings;
    float volume = (float)settings->value[SETTING_VOLUME] / 100;
    sound_update(show->sound, &(SoundFrame){
                                  .world = show->viewed->world,
                                  .view = game_view(show->viewed),
                                  .speed = paused ? 0 : show->viewed->speed,
                                  .volume = settings_on(settings, SETTING_MUTE) ? 0 : volume,
                              });
}

bool show_advance(Show *show, Nanoseconds time, bool paused) {
    game_advance(show->viewed, time, paused);
    if (show->sound) update_sound(show, paused);
    bool missile_changed = follow_missile_axis(show);
    return advance_slides(show, time, paused) || missile_changed;
}

Frame show_frame(const Show *show) {
    const Settings *settings = &show->game.settings;
    const Game *game = show->viewed;
    int quality = settings_int(settings, SETTING_QUALITY);
    return (Frame){
        .world = game->world,
        .alpha = timeline_tick_alpha(&game->timeline),
        .view = game_view(game),
        .quality = quality == SETTING_QUALITY_AUTO ? show->auto_quality : (Quality)quality,
        .water_light = settings_on(settings, SETTING_WATER_LIGHT),
        .reduced_motion = settings_on(settings, SETTING_REDUCED_MOTION),
        .show_aim = settings_on(settings, SETTING_HUD) && !game->directing,
        .slide_fade = slides_fade(show->stage.slides),
    };
}

UiState show_ui_state(const Show *show) {
    static const Labels no_labels;
    static const Scores no_scores;
    const Settings *settings = &show->game.settings;
    const Game *game = show->viewed;
    return (UiState){
        .width = show->stage.width,
        .height = show->stage.height,
        .settings = settings,
        .labels = &no_labels,
        .world = game->world,
        .view = game_view(game),
        .camera = game->camera.mode,
        .scores = &no_scores,
        .hud = settings_on(settings, SETTING_HUD),
        .kiosk = settings_on(settings, SETTING_KIOSK),
        .demo = game->directing,
        .replaying = game_is_replaying(game),
        .slide_show = slides_count(show->stage.slides) > 1,
        .speed = game->speed,
    };
}

const Picture *show_capture(Show *show, Layers layers, Error *error) {
    Frame frame = show_frame(show);
    return stage_capture(&show->stage, &frame, layers, show->stage.width, show->stage.height,
                         error);
}

Nanoseconds show_film_frame_time(const Show *show) {
    /* Frames differ by a nanosecond, so that each second's add up to exactly one. */
    int64_t frame = show->film_frames % show->film_fps;
    return (frame + 1) * SECOND / show->film_fps - frame * SECOND / show->film_fps;
}

bool show_add_film_frame(Show *show, Error *error) {
    const Game *game = &show->game;
    Frame frame = show_frame(show);
    const Picture *picture = stage_capture(&show->stage, &frame, WITH_OVERLAY, show->film_width,
                                           show->film_height, error);
    double done = game->end_tick == UINT64_MAX ? 0 : (double)game->tick / (double)game->end_tick;
    show->film_frames++;
    return picture && recorder_add_frame(show->recorder, picture, done, error);
}

bool show_is_over(const Show *show) {
    return show->recorder ? game_ends_within(&show->game, show_film_frame_time(show) / 2)
                          : game_is_over(&show->game);
}
