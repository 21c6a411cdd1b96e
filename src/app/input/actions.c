/* Does what the player asks for by name, with a key, a button or the menu. */
#include "app/app.h"
#include "platform/folders.h"

/* Long enough for new weather to blend in and its rain to land. */
#define PREVIEW_TIME (4 * SECOND)

void action_set(App *app, Setting setting, double value) {
    bool simulated = setting_changes_world(setting);
    if (!mode_permits_setting(app, setting) || (simulated && app->mode->locks_world)) return;
    app_apply(app, setting_command(setting, value));
    if (app->may.save) settings_file_remember(&app->settings_file, setting, value);
    if (simulated) app->preview_left = PREVIEW_TIME;
}

static void set_next(App *app, Setting setting) {
    action_set(app, setting, setting_step(setting, app->settings.value[setting], +1));
}

static void restore_defaults(App *app) {
    bool has_own_level = app->modes.level.path[0] || app->offer.level.is_on;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (setting_is(setting, SETTING_IN_MENU) && !(setting == SETTING_POND && has_own_level))
            action_set(app, setting, setting_table[setting].standard);
}

void action_resume(App *app) {
    ui_close(app->window.ui);
    replay_mode_stop_watching(app);
    app->paused = false;
}

static void next_camera(App *app) {
    CameraMode next = (app->sim.camera.mode + 1) % CAMERA_MODE_COUNT;
    app_send(app, (Command){COMMAND_CAMERA, .camera = next});
}

/* On the range, the same keys aim. */
static void skip_slide(App *app, int direction) {
    if (app->sim.world->settings.scene == SCENE_PICTURE) slides_skip(app->window.slides, direction);
}

static void step(App *app) {
    /* The menu pauses by itself, and must not leave a mouse with a pause that it cannot end. */
    app->paused |= !ui_pauses(app->window.ui);
    app->preview_left = 0;
    round_mode_stop_ranking(app);
    simulation_step(app);
}

static void test_flight(App *app) {
    app->paused = false;
    app_send(app, (Command){.type = COMMAND_AIM_TARGET});
    app_send(app, (Command){.type = COMMAND_FIRE});
}

static void save_screenshot(App *app) {
    char folder[PATH_CAPACITY], path[PATH_CAPACITY];
    folders_find_pictures(folder);
    Error error;
    const Picture *picture =
        app_window_capture(app, WITHOUT_UI, app->window.width, app->window.height, &error);
    if (picture && image_save_new(picture, folder, path, &error))
        app_tell_saved(app, path);
    else
        app_warn(app, error.message);
}

static void open_files(App *app) {
    if (platform_can(CAN_CHOOSE_FILES))
        devices_choose_files();
    else
        ui_show_message(app->window.ui, HOW_TO_OPEN_FILES);
}

void action_do(App *app, Action action) {
    if (!mode_permits(app, action)) return;
    switch (action) {
    case ACTION_FIRE: input_fire(app); break;
    case ACTION_TOUCH: input_touch(app); break;
    case ACTION_SPAWN: input_spawn(app); break;
    case ACTION_SPAWN_IN_VIEW: hand_spawn_in_view(app); break;
    case ACTION_NEXT_KIND: app->input.spawn_count++; break;
    case ACTION_SLOW_MOTION: app->input.slow_button = true; break;
    case ACTION_NEXT_CAMERA: next_camera(app); break;
    case ACTION_NEXT_SCENE: set_next(app, SETTING_SCENE); break;
    case ACTION_NEXT_WEATHER: set_next(app, SETTING_WEATHER); break;
    case ACTION_WATER_MODEL: set_next(app, SETTING_WATER_MODEL); break;
    case ACTION_WATER_LIGHT: set_next(app, SETTING_WATER_LIGHT); break;
    case ACTION_PREVIOUS_PICTURE: skip_slide(app, -1); break;
    case ACTION_NEXT_PICTURE: skip_slide(app, +1); break;
    case ACTION_PAUSE: app->paused = !app->paused; break;
    case ACTION_STEP: step(app); break;
    case ACTION_FLATTEN: app_send(app, (Command){.type = COMMAND_FLATTEN}); break;
    case ACTION_RESET: app_send(app, (Command){.type = COMMAND_RESET}); break;
    case ACTION_FULLSCREEN:
        action_set(app, SETTING_FULLSCREEN, !window_is_fullscreen(app->window.handle));
        break;
    case ACTION_SCREENSHOT: save_screenshot(app); break;
    case ACTION_START_RECORDING: live_video_start(app); break;
    case ACTION_STOP_RECORDING: live_video_stop(app); break;
    case ACTION_SAVE_REPLAY: replay_video_save_replay(app); break;
    case ACTION_SAVE_REPLAY_VIDEO: replay_video_save(app); break;
    case ACTION_CANCEL_REPLAY_VIDEO: replay_video_cancel(&app->replay_video); break;
    case ACTION_QUIT: app->quit = true; break;
    case ACTION_START_ROUND:
    case ACTION_RESTART_ROUND: round_mode_start(app); break;
    case ACTION_STOP_ROUND:
    case ACTION_LEAVE_REPLAY: round_mode_stop(app); break;
    case ACTION_PLAY_BEST_ROUND: replay_mode_watch(app, app->modes.round.best_path); break;
    case ACTION_START_DEMO: demo_mode_start(app); break;
    case ACTION_TURN_MODEL: user_files_turn_model(app); break;
    case ACTION_TEST_FLIGHT: test_flight(app); break;
    case ACTION_OPEN_FILES: open_files(app); break;
    case ACTION_CLOSE_FILES: user_files_forget(app); break;
    case ACTION_RESTORE_DEFAULTS: restore_defaults(app); break;
    default: campaign_mode_act(app, action); break;
    }
}

void action_choose(App *app, UiChoice choice) {
    if (choice.kind == UI_ACTION) action_do(app, choice.action);
    if (choice.kind == UI_SET) action_set(app, (Setting)choice.setting, choice.value);
    if (choice.kind == UI_LEVEL) campaign_mode_start(app, choice.level);
}

void action_press(App *app, Action action) {
    bool plays = action == ACTION_FIRE || action == ACTION_TOUCH || action == ACTION_SPAWN ||
                 action == ACTION_SLOW_MOTION;
    if (plays && (ui_is_open(app->window.ui) || !app->mode->controls)) return;
    if (action == ACTION_START_ROUND && !app->offer.actions[action]) return;
    if (action == ACTION_NEXT_SCENE && mode_permits(app, action) &&
        app->offer.actions[ACTION_RESTART_ROUND]) {
        ui_ask_to_leave_round(app->window.ui);
        return;
    }
    action_choose(app, ui_act(app->window.ui, action));
    action_do(app, action);
}
