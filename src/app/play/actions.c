#include "app/play/actions.h"

/* Long enough for new weather to blend in and its rain to land. */
#define PREVIEW_TIME (4 * SECOND)

static bool is_kiosk(const Session *session) {
    return settings_on(&session->show->game.settings, SETTING_KIOSK);
}

static void send_plain(Session *session, CommandType type) {
    game_send(session->show->viewed, (Command){.type = type});
}

void actions_set(Session *session, Setting setting, double value) {
    Show *show = session->show;
    bool simulated = setting_is(setting, SETTING_SIMULATED);
    if (setting_is(setting, SETTING_MOVES_WINDOW) && is_kiosk(session)) return;
    if (simulated && game_is_replaying(show->viewed)) return;
    game_send(&show->game, setting_command(setting, value));
    if (!is_kiosk(session)) settings_file_remember(session->file, setting, value);
    if (simulated && show->game.world->round.phase != ROUND_PLAYING)
        session->preview_left = PREVIEW_TIME;
}

static void set_next(Session *session, Setting setting) {
    double value = session->show->game.settings.value[setting];
    actions_set(session, setting, setting_step(setting, value, +1));
}

static void restore_defaults(Session *session) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_table[setting];
        if (info->flags & SETTING_IN_MENU) actions_set(session, setting, info->standard);
    }
}

static void set_camera(Game *game, CameraMode mode) {
    game_send(game, (Command){.type = COMMAND_CAMERA, .camera = mode});
}

static void fire(Session *session) {
    if (session->device == DEVICE_GAMEPAD)
        steering_fire(&session->steering, session->show->viewed);
    else
        pointer_fire(&session->pointer, session->show->viewed);
}

static void resume(Session *session) {
    ui_close(session->show->stage.ui);
    scorekeeper_stop_rerun(&session->scorekeeper, session->show);
    session->paused = false;
}

static void start_round(Session *session) {
    Game *game = &session->show->game;
    resume(session);
    game_send(game, setting_command(SETTING_SCENE, SCENE_RANGE));
    send_plain(session, COMMAND_ROUND_START);
    set_camera(game, CAMERA_OVERVIEW);
}

static void stop_round(Session *session) {
    if (session->show->viewed == &session->show->game)
        send_plain(session, COMMAND_ROUND_STOP);
    else
        resume(session);
}

static void play_best_round(Session *session) {
    resume(session);
    scorekeeper_start_rerun(&session->scorekeeper, session->show);
}

void actions_let_go(Session *session) {
    pointer_release(&session->pointer);
    steering_release(&session->steering, session->show->viewed);
}

static bool is_players_round(const Session *session) {
    const Game *game = &session->show->game;
    return game->world->round.phase == ROUND_PLAYING && session->show->viewed == game &&
           !game->directing && !game_is_scripted(game) && !game_is_replaying(game);
}

void actions_lose_focus(Session *session) {
    Ui *ui = session->show->stage.ui;
    actions_let_go(session);
    if (is_players_round(session) && !ui_is_open(ui) && !session->paused) ui_act(ui, ACTION_MENU);
}

void actions_present(Session *session, Arrival arrival) {
    Show *show = session->show;
    const Game *game = &show->game;
    bool is_busy = game->world->round.phase != ROUND_NONE || game_is_replaying(game);
    if (arrival == ARRIVAL_MODEL && is_busy) {
        ui_show_message(show->stage.ui, "The launcher has a new missile");
        return;
    }
    scorekeeper_stop_rerun(&session->scorekeeper, show);
    Scene scene = arrival == ARRIVAL_MODEL ? SCENE_RANGE : SCENE_PICTURE;
    if (arrival == ARRIVAL_PICTURES || game->world->settings.scene != scene)
        actions_set(session, SETTING_SCENE, scene);
    if (arrival == ARRIVAL_MODEL) own_files_show_model(&session->own_files, show);
}

static void test_flight(Session *session) {
    session->paused = false;
    send_plain(session, COMMAND_AIM_TARGET);
    send_plain(session, COMMAND_FIRE);
}

static void start_demo(Session *session) {
    Game *game = &session->show->game;
    if (game_is_replaying(game)) return;
    resume(session);
    actions_let_go(session);
    attract_carry_on(&session->attract, game);
}

static void step(Session *session) {
    /* The menu pauses by itself, and must not leave a mouse with a pause that it cannot end. */
    session->paused |= !ui_pauses(session->show->stage.ui);
    session->preview_left = 0;
    game_step(session->show->viewed);
}

void actions_do(Session *session, Action action) {
    Show *show = session->show;
    Game *game = show->viewed;
    switch (action) {
    case ACTION_FIRE: fire(session); break;
    case ACTION_TOUCH: steering_touch(&session->steering, game); break;
    case ACTION_SLOW_MOTION: session->steering.slow_button = true; break;
    case ACTION_NEXT_CAMERA: set_camera(game, (game->camera.mode + 1) % CAMERA_MODE_COUNT); break;
    case ACTION_NEXT_SCENE: set_next(session, SETTING_SCENE); break;
    case ACTION_NEXT_WEATHER: set_next(session, SETTING_WEATHER); break;
    case ACTION_WATER_MODEL: set_next(session, SETTING_WATER_MODEL); break;
    case ACTION_WATER_LIGHT: set_next(session, SETTING_WATER_LIGHT); break;
    case ACTION_PREVIOUS_PICTURE: slides_skip(show->stage.slides, -1); break;
    case ACTION_NEXT_PICTURE: slides_skip(show->stage.slides, +1); break;
    case ACTION_PAUSE: session->paused = !session->paused; break;
    case ACTION_STEP: step(session); break;
    case ACTION_FLATTEN: send_plain(session, COMMAND_FLATTEN); break;
    case ACTION_RESET: send_plain(session, COMMAND_RESET); break;
    case ACTION_FULLSCREEN:
        actions_set(session, SETTING_FULLSCREEN, !window_is_fullscreen(show->stage.window));
        break;
    case ACTION_SCREENSHOT: session->wants_screenshot = !is_kiosk(session); break;
    case ACTION_QUIT: session->quit |= !is_kiosk(session); break;
    case ACTION_START_ROUND: start_round(session); break;
    case ACTION_STOP_ROUND: stop_round(session); break;
    case ACTION_PLAY_BEST_ROUND: play_best_round(session); break;
    case ACTION_START_DEMO: start_demo(session); break;
    case ACTION_TURN_MODEL: own_files_turn_model(show); break;
    case ACTION_TEST_FLIGHT: test_flight(session); break;
    case ACTION_OPEN_FILES: ui_show_message(show->stage.ui, HOW_TO_OPEN_FILES); break;
    case ACTION_CLOSE_FILES: own_files_forget(&session->own_files, show); break;
    default: break; /* the overlay's own */
    }
}

void actions_choose(Session *session, UiChoice choice) {
    switch (choice.kind) {
    case UI_ACTION: actions_do(session, choice.action); break;
    case UI_SET: actions_set(session, (Setting)choice.setting, choice.value); break;
    case UI_RESTORE_DEFAULTS: restore_defaults(session); break;
    case UI_NOTHING: break;
    }
}

void actions_press(Session *session, Action action) {
    Ui *ui = session->show->stage.ui;
    bool plays = action <= ACTION_FIRE;
    if (plays && ui_is_open(ui)) return;
    actions_choose(session, ui_act(ui, action));
    actions_do(session, action);
}
