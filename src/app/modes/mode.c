#include "app/modes/mode.h"

#include "app/app.h"
#include "base/array.h"

static const Mode *const modes[] = {&replay_mode,   &demo_mode,  &picture_mode, &round_mode,
                                    &campaign_mode, &level_mode, &play_mode};

void modes_open(App *app) {
    demo_mode_open(app);
    round_mode_open(app);
    campaign_mode_open(app);
    mode_follow(app);
}

void mode_follow(App *app) {
    const Mode *old = app->mode, *const *next = modes;
    while (!(*next)->applies(app)) next++;
    if (*next == old) return;
    app->mode = *next; /* first, since leaving and entering may send commands */
    if (old && old->leave) old->leave(app);
    if ((*next)->enter) (*next)->enter(app);
    mode_make_offer(app);
}

void mode_update(App *app, Nanoseconds elapsed) {
    demo_mode_count_idle(app, elapsed);
    if (app->mode->update) app->mode->update(app, elapsed);
}

static bool may_use_range(const App *app) {
    return mode_permits_setting(app, SETTING_SCENE) ||
           settings_int(&app->settings, SETTING_SCENE) == SCENE_RANGE;
}

bool mode_permits(const App *app, Action action) {
    switch (action) {
    case ACTION_QUIT: return app->may.quit && platform_can(CAN_QUIT);
    case ACTION_FULLSCREEN: return mode_permits_setting(app, SETTING_FULLSCREEN);
    case ACTION_WATER_MODEL: return mode_permits_setting(app, SETTING_WATER_MODEL);
    case ACTION_STEP: return app->may.tinker;
    case ACTION_NEXT_SCENE: return mode_permits_setting(app, SETTING_SCENE);
    case ACTION_LEVELS:
    case ACTION_NEXT_LEVEL:
    case ACTION_LEAVE_LEVEL: return mode_permits_setting(app, SETTING_POND) && may_use_range(app);
    case ACTION_START_ROUND:
    case ACTION_PLAY_BEST_ROUND:
    case ACTION_TEST_FLIGHT: return may_use_range(app);
    case ACTION_START_RECORDING:
    case ACTION_SAVE_REPLAY_VIDEO: return app->may.save && platform_can(CAN_RUN_PROGRAMS);
    case ACTION_SAVE_REPLAY: return app->may.save && !platform_can(CAN_RUN_PROGRAMS);
    case ACTION_SCREENSHOT:
    case ACTION_RESTORE_DEFAULTS: return app->may.save;
    case ACTION_OPEN_FILES:
    case ACTION_CLOSE_FILES: return app->may.use_own_files;
    default: return true;
    }
}

bool mode_permits_setting(const App *app, Setting setting) {
    const bool *asked = app->settings.asked;
    bool has_level = app->options->level || user_files_first(app->options, USER_FILE_LEVEL);
    if (setting == SETTING_SCENE) return app->may.leave_scene || !asked[setting];
    if (setting == SETTING_POND) return app->may.leave_scene || !(asked[setting] || has_level);
    if (setting == SETTING_FULLSCREEN && !platform_can(CAN_GO_FULLSCREEN)) return false;
    if (setting == SETTING_DISPLAY && !platform_can(CAN_CHOOSE_DISPLAY)) return false;
    if (app->monitors.are_filled && (setting == SETTING_FULLSCREEN || setting == SETTING_DISPLAY))
        return false;
    return app->may.tinker || !setting_is(setting, SETTING_TECHNICAL);
}

void mode_make_offer(App *app) {
    static const Action anywhere[] = {
        ACTION_AIM,          ACTION_TOUCH,        ACTION_SLOW_MOTION, ACTION_NEXT_SCENE,
        ACTION_NEXT_WEATHER, ACTION_PAUSE,        ACTION_STEP,        ACTION_FLATTEN,
        ACTION_WATER_MODEL,  ACTION_WATER_LIGHT,  ACTION_OPEN_FILES,  ACTION_MENU,
        ACTION_FULLSCREEN,   ACTION_SCREENSHOT,   ACTION_HELP,        ACTION_QUIT,
        ACTION_START_ROUND,  ACTION_START_DEMO,   ACTION_TEST_FLIGHT, ACTION_RESTORE_DEFAULTS,
        ACTION_LEVELS,       ACTION_MORE_PLAYERS,
    };
    Offer *offer = &app->offer;
    *offer = (Offer){0};
    for (int i = 0; i < ARRAY_COUNT(anywhere); i++) offer->actions[anywhere[i]] = true;
    offer->actions[ACTION_PLAY_BEST_ROUND] = app->modes.round.has_best;
    offer->actions[ACTION_CLOSE_FILES] = app->files.missile_path[0] || app->modes.level.path[0] ||
                                         slides_count(app->window.slides) > 0;
    live_video_offer(app, offer);
    replay_video_offer(app, offer);

    for (int i = ARRAY_COUNT(modes) - 1; i >= 0; i--)
        if (modes[i]->offer && modes[i]->applies(app)) modes[i]->offer(app, offer);

    for (Action action = 0; action < ACTION_COUNT; action++)
        offer->actions[action] &= mode_permits(app, action);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        offer->settings[setting] =
            setting_is(setting, SETTING_IN_MENU) && mode_permits_setting(app, setting);
}
