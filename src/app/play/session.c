#include "app/play/session.h"

#include "app/play/actions.h"
#include "app/play/events.h"
#include "base/hash.h"
#include "platform/folders.h"

#include <stdio.h>

static void follow_window_setting(Session *session, Setting setting) {
    Window *window = session->show->stage.window;
    int value = settings_int(&session->show->game.settings, setting);
    if (setting == SETTING_FULLSCREEN) window_set_fullscreen(window, value);
    if (setting != SETTING_DISPLAY || value < 0) return;
    Error error;
    if (show_check_display(value, &error) &&
        window_can_choose_display(value, window_is_fullscreen(window), &error))
        window_move_to_display(window, value);
    else
        show_problem(session->show, error.message);
}

static void on_command(void *context, const Command *command) {
    Session *session = context;
    session->stale = true;
    if (command->type == COMMAND_SET) follow_window_setting(session, command->set.setting);
    ui_notice(session->show->stage.ui, command);
    scorekeeper_note_command(&session->scorekeeper, session->show, command);
}

static void rumble(const Pads *pads, const Event *event) {
    if (event->type == EVENT_LAUNCH) pads_rumble(pads, 0.15f, 0.5f, 180);
    if (event->type == EVENT_HIT) pads_rumble(pads, 0.9f, 0.6f, 350);
    if (event->type == EVENT_CRATE) pads_rumble(pads, 0.6f, 0.5f, 220);
}

static void on_tick(void *context, const World *world) {
    Session *session = context;
    show_hear_tick(session->show, world);
    scorekeeper_note_tick(&session->scorekeeper, session->show);
    if (session->device != DEVICE_GAMEPAD || session->show->game.directing) return;
    for (int i = 0; i < world->event_count; i++) rumble(&session->devices.pads, &world->events[i]);
}

static void on_problem(void *context, const char *message) {
    const Session *session = context;
    show_problem(session->show, message);
}

static bool update_overlay(Session *session, float seconds) {
    const Show *show = session->show;
    UiState state = show_ui_state(show);
    state.labels = &session->labels;
    state.device = session->device;
    state.scores = &session->scorekeeper.scores;
    state.new_place = session->scorekeeper.new_place;
    state.has_replay = session->scorekeeper.scores.has_replay;
    state.paused = session->paused;
    state.show_cursor = session->device == DEVICE_GAMEPAD && !state.demo &&
                        state.world->settings.scene == SCENE_PICTURE;
    state.cursor = (vec2s){{session->steering.cursor.x * (float)state.width,
                            session->steering.cursor.y * (float)state.height}};
    state.show_frame_times = settings_on(state.settings, SETTING_FRAME_TIMES);
    state.frame_seconds = session->frame_seconds;
    return ui_update(show->stage.ui, &state, seconds);
}

void session_open(Session *session, Show *show, SettingsFile *file) {
    *session = (Session){.show = show,
                         .file = file,
                         .pointer = {.mouse = WINDOW_CENTRE},
                         .steering = {.cursor = WINDOW_CENTRE},
                         .stale = true};
    show->game.listener = (GameListener){session, on_command, on_tick, on_problem};
    devices_open(&session->devices);
    bindings_label(&session->labels, session->labelled_family);
    scorekeeper_open(&session->scorekeeper, show, file->path);
    update_overlay(session, 0);
    own_files_open(&session->own_files, show, file);
    if (settings_on(&show->game.settings, SETTING_HINTS) && !show->game.directing &&
        !game_is_scripted(&show->game)) {
        ui_show_hints(show->stage.ui);
        actions_set(session, SETTING_HINTS, 0);
    }
}

void session_start_devices(Session *session) {
    pads_start(&session->devices.pads);
    /* A video takes the sound for itself. With no device the game is silent, which needs no word.
     */
    if (!session->show->recorder) sound_start_device(session->show->sound);
}

static void save_settings(Session *session) {
    Error error;
    if (!settings_file_save(session->file, &error)) show_problem(session->show, error.message);
}

void session_close(Session *session) {
    save_settings(session);
    scorekeeper_stop_rerun(&session->scorekeeper, session->show);
    scorekeeper_close(&session->scorekeeper);
    own_files_close(&session->own_files);
    devices_close(&session->devices);
    session->show->game.listener = show_listener(session->show);
}

static void save_screenshot(Session *session) {
    Show *show = session->show;
    session->wants_screenshot = false;
    char folder[PATH_CAPACITY], path[PATH_CAPACITY];
    folders_find_pictures(folder);
    Error error;
    const Picture *picture = show_capture(show, WITHOUT_OVERLAY, &error);
    if (!picture || !still_save_new(picture, folder, path, &error)) {
        show_problem(show, error.message);
        return;
    }
    char message[sizeof path + 8];
    (void)snprintf(message, sizeof message, "Saved %s", path);
    ui_show_message(show->stage.ui, message);
}

static void follow_window(Session *session) {
    Show *show = session->show;
    session->stale |= stage_follow_window(&show->stage);
    /* A video keeps the shape that it began with. */
    if (!show->recorder) game_set_shape(show->viewed, show->stage.width, show->stage.height);
    window_show_pointer(!show->game.directing && session->device == DEVICE_MOUSE_AND_KEYS);
}

/* What ends or begins with no input. */
static void move_on(Session *session, Nanoseconds time) {
    Show *show = session->show;
    /* The best round stays for as long as its result is up. */
    if (show->viewed != &show->game && !game_is_replaying(show->viewed) &&
        !ui_is_open(show->stage.ui))
        scorekeeper_stop_rerun(&session->scorekeeper, show);
    Arrival arrival = own_files_update(&session->own_files, show);
    if (arrival != ARRIVAL_NONE) actions_present(session, arrival);
    if (attract_is_due(&session->attract, &show->game, time))
        actions_do(session, ACTION_START_DEMO);
    session->preview_left = time < session->preview_left ? session->preview_left - time : 0;
    /* Not at each notch of a slider. */
    if (!ui_is_open(show->stage.ui)) save_settings(session);
}

/* A minimised game waits, unless its frames are wanted for something else. */
static bool is_seen(const Session *session) {
    const Show *show = session->show;
    return window_is_visible(show->stage.window) || show->recorder || show->options->bench;
}

static bool is_paused(const Session *session) {
    bool menu_pauses = ui_pauses(session->show->stage.ui) && session->preview_left == 0;
    return session->paused || menu_pauses || !is_seen(session);
}

/* Of whatever changes a frame without a command. A picture under calm water is still, even as the
 * ticks go by. */
static uint32_t fingerprint(const Frame *frame) {
    const World *world = frame->world;
    bool on_range = world->settings.scene == SCENE_RANGE;
    uint32_t hash = hash_bytes(0, &frame->quality, sizeof frame->quality);
    hash = hash_bytes(hash, &world->weather.lightning, sizeof world->weather.lightning);
    if (on_range) hash = hash_bytes(hash, &frame->view, sizeof frame->view);
    if (!on_range && world->ripples.calm) return hash;
    hash = hash_bytes(hash, &world->tick, sizeof world->tick);
    return hash_bytes(hash, &frame->alpha, sizeof frame->alpha);
}

bool session_update(Session *session, Nanoseconds time) {
    Show *show = session->show;
    events_take(session, clock_seconds(time));
    follow_window(session);
    move_on(session, time);
    session->stale |= show_advance(show, time, is_paused(session));
    session->stale |= update_overlay(session, clock_seconds(time));
    if (session->wants_screenshot) save_screenshot(session);

    Frame frame = show_frame(show);
    uint32_t before = session->fingerprint;
    session->fingerprint = fingerprint(&frame);
    session->stale |= session->fingerprint != before || show->options->shader_folder;
    bool wanted = session->stale && window_is_visible(show->stage.window);
    if (wanted) session->stale = false;
    return wanted;
}

bool session_draw(Session *session, Error *error) {
    Frame frame = show_frame(session->show);
    return stage_draw(&session->show->stage, &frame, error);
}

bool session_is_over(const Session *session) {
    return session->quit || show_is_over(session->show);
}
