/* A frame. Read app_frame, at the end, first. */
#include "app/app.h"

#include "platform/system.h"
#include "sim/units.h"

#include <math.h>

/* With nothing to draw, a frame only looks in on the input. */
#define IDLE_PERIOD (SECOND / 40)
#define HIDDEN_PERIOD (SECOND / 10)

bool app_fail(App *app, int status) {
    app->result.status = status;
    return false;
}

void app_warn(App *app, const char *message) {
    error_print(message);
    if (!app->options->headless && app->may.see_problems) ui_show_error(app->window.ui, message);
}

void app_tell_saved(App *app, const char *path) {
    char message[PATH_CAPACITY + 8];
    (void)snprintf(message, sizeof message, "Saved %s", path);
    ui_show_message(app->window.ui, message);
}

bool app_is_over(const App *app) {
    if (app->quit || app->result.status != EXIT_SUCCESS) return true;
    /* A video ends with the frame that is nearest to the end. */
    return app->recorder ? simulation_ends_within(&app->sim, recorder_frame_time(app->recorder) / 2)
                         : simulation_is_over(&app->sim);
}

/* --- The player */

static void attend_to_player(App *app, Nanoseconds elapsed) {
    if (options_are_ambient(app->options))
        ambient_update(app);
    else
        input_update(app, elapsed);
    monitors_follow(app, elapsed);
    power_update(app, elapsed);
    app_window_follow_size(&app->window);
    /* A video keeps the shape that it began with. */
    if (!app->recorder) simulation_fit_window(app);
    user_files_update(app);
    replay_video_update(app);
    app->preview_left = SDL_max(app->preview_left - elapsed, 0);

    /* Not at each notch of a slider. */
    Error error;
    if (!ui_is_open(app->window.ui) && !settings_file_save(&app->settings_file, &error))
        app_warn(app, error.message);
}

/* Gamepads and sound can be slow to start, so they wait until the first frame is up. */
static void start_devices(App *app) {
    if (app->has_started_devices || app->options->headless || app->options->bench) return;
    app->has_started_devices = true;
    if (!options_are_ambient(app->options) || ambient_ends_on_input(app))
        pads_start(&app->input.devices.pads);
    /* A video takes the sound for itself. With no device the game is silent, which needs no word.
     */
    if (app->sound && !app->recorder) sound_start_device(app->sound);
}

/* A minimised game waits, unless its frames are wanted for something else. */
static bool is_paused(const App *app) {
    if (!app->has_player) return app->paused;
    bool is_seen = monitors_are_seen(app) || app->recorder || app->options->bench;
    return app->paused || !is_seen || (ui_pauses(app->window.ui) && app->preview_left == 0);
}

/* --- Ticks and sound */

static float volume_of(const Settings *settings) {
    return settings_on(settings, SETTING_MUTE) ? 0 : (float)settings->value[SETTING_VOLUME] / 100;
}

void app_update_sound(App *app, Nanoseconds elapsed, bool paused) {
    SoundFrame frame = {
        .world = app->sim.world,
        .view = simulation_view(app),
        .speed = paused ? 0 : app->sim.speed,
        .volume = volume_of(&app->settings),
    };
    sound_update(app->sound, &frame);
    live_video_add_sound(&app->live_video, &frame, elapsed);
    if (app->recorder) recorder_add_sound(app->recorder, app->sound, elapsed);
}

/* A tick at a time, so that a recording has each sound at its own, whatever the frame rate. */
static void take_ticks(App *app, FrameTime time, bool paused) {
    Nanoseconds left = time.elapsed;
    do {
        Nanoseconds part = paused ? left : SDL_min(left, simulation_time_to_tick(&app->sim));
        simulation_advance(app, part, paused);
        if (app->sound) app_update_sound(app, part, paused);
        left -= part;
    } while (left > 0 && !(time.deadline && clock_now() > time.deadline) &&
             !interrupt_has_aborted());
}

/* --- Drawing and capture */

/* The arc promises a shot, so it goes while a click would do something else. */
static bool shows_aim(const App *app) {
    const Hand *hand = &app->input.hand;
    Click click = app->input.mouse.click;
    return settings_on(&app->settings, SETTING_HUD) && app->mode->controls &&
           app->offer.actions[ACTION_AIM] && (!hand->body || hand->scheme == SCHEME_GAMEPAD) &&
           (click == CLICK_UNKNOWN || click == CLICK_FIRES);
}

Frame app_scene(const App *app) {
    const Settings *settings = &app->settings;
    int quality = settings_int(settings, SETTING_QUALITY);
    return (Frame){
        .world = app->sim.world,
        .alpha = timestep_tick_alpha(&app->sim.timestep),
        .view = simulation_view(app),
        .quality =
            quality == SETTING_QUALITY_AUTO ? app->window.range_chooser.quality : (Quality)quality,
        .render_scale = (float)settings->value[SETTING_RENDER_SCALE],
        .view_mode = (ViewMode)settings_int(settings, SETTING_VIEW),
        .water_light = settings_on(settings, SETTING_WATER_LIGHT),
        .reduced_motion = settings_on(settings, SETTING_REDUCED_MOTION),
        .show_aim = shows_aim(app),
        .slide_fade = slides_fade(app->window.slides),
    };
}

void app_update_ui(App *app, Nanoseconds elapsed) {
    AppWindow *window = &app->window;
    if (!window->ui) return;
    mode_make_offer(app);
    UiState state = {
        .width = window->width,
        .height = window->height,
        .density = window_density(window->handle),
        .offer = &app->offer,
        .settings = &app->settings,
        .labels = &app->input.labels,
        .scheme = app->input.scheme,
        .world = app->sim.world,
        .view = simulation_view(app),
        .camera = app->sim.camera.mode,
        .scores = &app->modes.round.scores,
        .new_place = app->modes.round.new_place,
        .saved_game = &app->modes.campaign.saved_game,
        .match = &app->modes.campaign.match,
        .hud = settings_on(&app->settings, SETTING_HUD),
        .paused = app->paused,
        .speed = app->sim.speed,
        .cursor = app_window_pixel(window, app->input.cursor),
        .would_touch = app->input.mouse.click == CLICK_TOUCHES,
        .touch = app->input.mouse.under,
        .hovered_body = app->input.hovered_body,
        .is_holding = hand_holds(&app->input.hand, app->input.scheme),
        .next_kind = hand_next_kind(app),
        .show_frame_times = app->has_player && settings_on(&app->settings, SETTING_FRAME_TIMES),
        .frame_seconds = window->frame_seconds,
    };
    window->is_stale |= ui_update(window->ui, &state, clock_seconds(elapsed));
}

/* A video under the water is heard only in a recording. It follows the mixer's curve of volume. */
bool app_record_sound(App *app, Recorder *recorder, Error *error) {
    float volume = volume_of(&app->settings);
    slides_mix_sound(app->window.slides, recorder->sound, recorder->sound_count,
                     volume * sqrtf(volume));
    return recorder_write_sound(recorder, error);
}

/* 0 if the end is not known. */
static double share_recorded(const App *app) {
    const Looping *looping = &app->looping;
    uint64_t ticks = app->options->loop ? looping->ticks : app->sim.end_tick;
    if (ticks == NO_END_TICK) return 0;
    return fmin((double)(app->sim.world->tick - looping->first_tick) / (double)SDL_max(ticks, 1),
                1);
}

static bool record_frame(App *app, Error *error) {
    if (!app_window_record(app, error) || !app_record_sound(app, app->recorder, error))
        return false;
    recorder_count_frame(app->recorder, share_recorded(app));
    if (app->options->loop) looping_follow(app);
    return true;
}

static Nanoseconds time_to_next_frame(const App *app) {
    if (app->recorder) return recorder_frame_time(app->recorder);
    if (monitors_were_drawn(app)) return app_window_frame_period(app);
    bool is_visible = app->has_player && monitors_are_seen(app);
    return is_visible ? IDLE_PERIOD : HIDDEN_PERIOD;
}

/* --- The frame */

Nanoseconds app_frame(App *app, FrameTime time) {
    if (app_is_over(app)) return LOOP_DONE;
    Nanoseconds started = clock_now();
    /* A video has its own clock, and needs every tick however long that takes. */
    if (app->recorder) time = (FrameTime){.elapsed = recorder_frame_time(app->recorder)};

    if (app->has_player) attend_to_player(app, time.elapsed);
    mode_update(app, time.elapsed);
    simulation_follow_clock(app);

    bool paused = is_paused(app);
    take_ticks(app, time, paused);
    user_files_advance(app, time.elapsed, paused);
    monitors_advance(app, time.elapsed, paused);
    live_video_update(app, paused);
    app_update_ui(app, time.elapsed);

    Error *error = &app->result.error;
    bool all_well = app->result.status == EXIT_SUCCESS &&
                    (!app->has_player || app_window_present(app, time, started, error)) &&
                    monitors_present(app, time, error) &&
                    (!app->recorder || record_frame(app, error));
    if (!all_well) app_fail(app, EXIT_FAILURE);

    start_devices(app);
    return app_is_over(app) ? LOOP_DONE : time_to_next_frame(app);
}

Loop app_loop(App *app) {
    return (Loop){app, app->has_player ? &app->input.devices : NULL, app_event, app_frame,
                  .fixed_time = app->options->headless ? SECOND / TICKS_PER_SECOND : 0};
}
