#include "app/show.h"

#include "app/report.h"
#include "asset/stream.h"
#include "platform/system.h"

#include <math.h>

void show_problem(Show *show, const char *message) {
    report_problem(message);
    /* A kiosk's public can do nothing about it. */
    if (!show->options->headless && !show->is_kiosk) ui_show_error(show->stage.ui, message);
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
        .cpu = show->machine.cpu,
    };
    settings_size(settings, &desc.window.width, &desc.window.height);
    /* A video has one shape, so its window keeps to that. */
    desc.window.fixed_size = options->record;
    desc.window.shrink_to_fit =
        !settings->asked[SETTING_SIZE] && !options->record && !options->bench;
    desc.window.fullscreen = settings_on(settings, SETTING_FULLSCREEN) && !options->headless;
    if (!stage_open(&show->stage, &desc, error)) return false;

    /* One that was only saved may have been unplugged since, and gives way to the first. */
    show->wrong_option = !options->headless && settings->asked[SETTING_DISPLAY] &&
                         !show_check_display(desc.window.display, error);
    if (show->wrong_option) return error_set(error, "--display: %s", error->message);

    Error ignored_wish;
    if (!options->headless && settings->asked[SETTING_DISPLAY] &&
        !window_can_choose_display(desc.window.display, desc.window.fullscreen, &ignored_wish))
        show_problem(show, ignored_wish.message);

    bool starts_low = !options->headless && renderer_is_software(show->stage.renderer);
    show->auto_quality = starts_low && !options->record ? QUALITY_LOW : QUALITY_HIGH;
    if (setup->note.message[0]) show_problem(show, setup->note.message);
    return true;
}

static void note_model_file(void *inputs, const char *path) {
    inputs_add(inputs, path, "part of the model");
}

static bool open_missile(Show *show, const Setup *setup, Inputs *inputs, Error *error) {
    if (!show->stage.renderer && !setup->model) return true;
    asset_stream_watch((AssetWatcher){note_model_file, inputs});
    bool loaded = load_missile(show, setup->model, &setup->settings, error);
    asset_stream_watch((AssetWatcher){0});
    return loaded;
}

static bool open_outputs(Show *show, const Setup *setup, Inputs *inputs, Error *error) {
    const Options *options = show->options;
    setup_list_inputs(setup, inputs);
    bool opened = outputs_open(&show->outputs, options, &setup->settings, inputs, error);
    show->wrong_option = show->outputs.is_misuse;
    if (options->record) show->recorder = &show->outputs.recorder;
    return opened;
}

static bool open_slides(Show *show, const Setup *setup, Error *error) {
    Stage *stage = &show->stage;
    const Output *screenshot = outputs_find(&show->outputs, OUT_SCREENSHOT);
    const char *frames = show->outputs.recorder.frames.folder;
    char folder[PATH_CAPACITY];
    if (screenshot && path_beside(screenshot->name, "", folder, error))
        slides_exclude(stage->slides, folder, path_name(screenshot->name));
    if (frames) slides_exclude(stage->slides, frames, FRAME_PREFIX);
    slides_configure(stage->slides, stage->width, stage->height, &setup->settings);
    return setup->picture_count == 0 ||
           slides_open(stage->slides, setup->pictures, setup->picture_count, error);
}

static bool open_sound(Show *show, const Settings *settings, Error *error) {
    if (show->options->headless && !show->options->record) return true;
    show->sound = sound_create((uint64_t)settings->value[SETTING_SEED]);
    return show->sound || error_set(error, "not enough memory for the sound");
}

static bool open_game(Show *show, Setup *setup, Error *error) {
    GameDesc desc = {.settings = &setup->settings,
                     .script = setup->script,
                     .cpu = show->machine.cpu,
                     .replay = outputs_find(&show->outputs, OUT_REPLAY),
                     .trace = outputs_find(&show->outputs, OUT_TRACE)};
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
    *show = (Show){.options = setup->options,
                   .viewed = &show->game,
                   .is_kiosk = settings_on(&setup->settings, SETTING_KIOSK)};
    show->machine = machine_open();
    Inputs inputs = {0};
    /* The game comes last, since it is the first to write anything. */
    bool opened = open_stage(show, setup, error) && open_missile(show, setup, &inputs, error) &&
                  open_outputs(show, setup, &inputs, error) && open_slides(show, setup, error) &&
                  open_sound(show, &setup->settings, error) && open_game(show, setup, error);
    inputs_free(&inputs);
    if (show->stage.slides) report_skipped_pictures(show);
    return opened;
}

static bool write_screenshot(Show *show, Output *output, Error *error) {
    const Settings *settings = &show->game.settings;
    int width = show->stage.width, height = show->stage.height;
    if (settings->asked[SETTING_SIZE] || show->recorder) settings_size(settings, &width, &height);
    Frame frame = show_frame(show);
    const Picture *picture =
        stage_capture(&show->stage, &frame, WITH_OVERLAY, width, height, error);
    return picture && output_stream(output, error) &&
           still_write(output->stream, output->name, picture, show->outputs.screenshot_mark,
                       error) &&
           output_finish(output, error);
}

typedef struct {
    bool all_well;
    Error cause, *last;
} Outcome;

/* One output that fails does not cost the others. The last failure is returned; any before it are
 * reported here. */
static bool note(Outcome *outcome, bool succeeded) {
    if (succeeded) return true;
    if (!outcome->all_well) report_problem(outcome->last->message);
    outcome->all_well = false;
    *outcome->last = outcome->cause;
    return false;
}

bool show_finish(Show *show, bool can_draw, Error *error) {
    if (show_is_over(show)) game_advance(&show->game, SECOND, false); /* a video's remainder */
    Outcome outcome = {.all_well = true, .last = error};
    Error *cause = &outcome.cause;
    Output *screenshot = outputs_find(&show->outputs, OUT_SCREENSHOT);
    Output *heights = outputs_find(&show->outputs, OUT_HEIGHTS);
    if (show->recorder && !note(&outcome, recorder_finish(show->recorder, cause)))
        recorder_close(show->recorder);
    if (screenshot && !(can_draw && note(&outcome, write_screenshot(show, screenshot, cause))))
        output_close(screenshot);
    if (heights && !note(&outcome, still_write_heights(heights, &show->game.world->ripples, cause)))
        output_close(heights);
    note(&outcome, game_finish(&show->game, cause));
    note(&outcome, outputs_commit(&show->outputs, outcome.all_well, cause));
    return outcome.all_well;
}

void show_close(Show *show) {
    sound_destroy(show->sound);
    game_close(&show->game);
    stage_close(&show->stage);
    outputs_close(&show->outputs);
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
    slides_configure(show->stage.slides, show->stage.width, show->stage.height,
                     &show->game.settings);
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

static bool is_out_of_time(const Show *show) {
    return show->deadline && clock_now() > show->deadline;
}

/* A tick at a time, so that a recording has each sound at its own, whatever the frame rate. */
static void advance_game(Show *show, Nanoseconds time, bool paused) {
    do {
        Nanoseconds part = paused ? time : SDL_min(time, game_time_to_tick(show->viewed));
        game_advance(show->viewed, part, paused);
        if (show->sound) update_sound(show, paused);
        if (show->recorder && !show->sound_failed)
            show->sound_failed =
                !recorder_add_sound(show->recorder, show->sound, part, &show->failure);
        time -= part;
    } while (time > 0 && !is_out_of_time(show) && !interrupt_has_aborted());
}

bool show_advance(Show *show, Nanoseconds time, bool paused) {
    advance_game(show, time, paused);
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
        .own_model = show->stage.missile_path[0],
        .own_pictures = slides_count(show->stage.slides) > 0,
        .speed = game->speed,
    };
}

const Picture *show_capture(Show *show, Layers layers, Error *error) {
    Frame frame = show_frame(show);
    return stage_capture(&show->stage, &frame, layers, show->stage.width, show->stage.height,
                         error);
}

bool show_record_frame(Show *show, Error *error) {
    const Game *game = &show->game;
    if (show->sound_failed) return error_set(error, "%s", show->failure.message);
    Frame frame = show_frame(show);
    const Picture *picture = stage_capture(&show->stage, &frame, WITH_OVERLAY,
                                           show->recorder->width, show->recorder->height, error);
    double done =
        game->end_tick == UINT64_MAX ? 0 : (double)game->tick / (double)SDL_max(game->end_tick, 1);
    return picture && recorder_add_frame(show->recorder, picture, done, error);
}

bool show_is_over(const Show *show) {
    return show->recorder ? game_ends_within(&show->game, recorder_frame_time(show->recorder) / 2)
                          : game_is_over(&show->game);
}
