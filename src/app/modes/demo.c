/* The demo, or attract mode. The director (app/demo) plays; it steps aside for a visitor and, after
 * --demo, comes back when they have gone. */
#include "app/app.h"
#include "sim/campaign.h"

#define IDLE_TIME (30 * SECOND)
#define DELIBERATE_MOUSE_MOVE 0.02f /* of the window */

static bool applies(const App *app) {
    return app->modes.demo.is_playing;
}

void demo_mode_open(App *app) {
    DemoState *state = &app->modes.demo;
    director_init(&state->director, &app->settings, (uint64_t)app->settings.value[SETTING_SEED]);
    state->director.is_calm =
        options_are_ambient(app->options) && !settings_on(&app->options->settings, SETTING_DEMO);
    /* A replay already holds whatever the director did. */
    state->returns_when_idle = state->is_playing =
        settings_on(&app->settings, SETTING_DEMO) && !app->sim.script.has_end;
}

/* A level that somebody named, or opened from a file, is what they want to see. */
static bool keeps_level(const App *app) {
    const char *name = app->sim.world->terrain.level.name;
    return app->options->level || (app->sim.pond == POND_COUNT && campaign_find(name) < 0);
}

void demo_mode_start(App *app) {
    replay_mode_stop_watching(app);
    if (app->mode->locks_world) return;
    action_resume(app);
    if (!keeps_level(app)) campaign_mode_leave(app);
    input_let_go(app);
    app->modes.demo.is_playing = true;
    mode_follow(app);
}

/* Neither the director nor a visitor is handed the other's puzzle. */
static void return_to_pond(App *app) {
    if (app->sim.pond == POND_COUNT && !keeps_level(app))
        app_apply(app, setting_command(SETTING_POND, app->settings.value[SETTING_POND]));
}

/* After a visitor to --demo, it puts back what that was asked to keep to and, unless visitors may
 * keep theirs, every other setting. */
static void enter(App *app) {
    DemoState *state = &app->modes.demo;
    const Settings *before = &state->before_visitor;
    director_resume(&state->director);
    return_to_pond(app);
    if (!settings_on(before, SETTING_DEMO)) return;
    if (!app->may.keep_settings) campaign_mode_open(app); /* for the next visitor */
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        bool is_fixed = before->asked[setting] && setting_table[setting].group == GROUP_WORLD;
        if ((is_fixed || !app->may.keep_settings) &&
            app->settings.value[setting] != before->value[setting])
            app_apply(app, setting_command(setting, before->value[setting]));
    }
}

static void leave(App *app) {
    DemoState *state = &app->modes.demo;
    return_to_pond(app);
    state->before_visitor = app->settings;
    if (app->sim.follows_clock) state->before_visitor.value[SETTING_TIME_OF_DAY] = HOUR_NOW;
    app_apply(app, speed_command(1));
    if (app->sim.world->attempt.state != ATTEMPT_NONE)
        app_send(app, (Command){.type = COMMAND_RESET});
    app_send(app, (Command){COMMAND_CAMERA, .camera = CAMERA_OVERVIEW});
    if (settings_on(&app->settings, SETTING_DEMO)) ui_show_hints(app->window.ui);
}

static void direct(App *app) {
    AppCommand commands[DIRECTOR_COMMAND_CAPACITY];
    Director *director = &app->modes.demo.director;
    director->aspect = app_window_aspect(&app->window);
    director->fixed[SETTING_POND] = app->settings.asked[SETTING_POND] || keeps_level(app);
    director->fixed[SETTING_TIME_OF_DAY] =
        app->settings.asked[SETTING_TIME_OF_DAY] || app->sim.follows_clock;
    int count = director_step(director, app->sim.world, commands);
    for (int i = 0; i < count; i++) simulation_obey(app, &commands[i]);
}

static void quit_on_escape(App *app, const InputEvent *event) {
    if (settings_on(&app->settings, SETTING_DEMO) && event->type == INPUT_KEY &&
        bindings_action(event, BINDINGS_COMMON, false) == ACTION_MENU)
        action_do(app, ACTION_QUIT);
}

static void offer(const App *app, Offer *offer) {
    offer->result_title = offer->badge = NULL;
    offer->level.is_on = false;
    offer->cursor = false;
    offer->fade = glm_smooth(app->modes.demo.director.fade);
    /* Where nobody can quit, the audience comes and goes. */
    offer->invitation = app->may.quit ? INVITATION_ONCE : INVITATION_REPEATED;
    if (options_are_ambient(app->options)) offer->invitation = INVITATION_NONE;
}

const Mode demo_mode = {applies,       enter, leave, .event = quit_on_escape, .before_tick = direct,
                        .offer = offer};

/* --- Visitors */

static bool is_deliberate_move(App *app, const InputEvent *event) {
    DemoState *state = &app->modes.demo;
    vec2s mouse = {{event->x, event->y}};
    bool has_origin = state->knows_mouse && !event->at_rest;
    if (has_origin && glms_vec2_distance(mouse, state->mouse) < DELIBERATE_MOUSE_MOVE) return false;
    state->knows_mouse = true;
    state->mouse = mouse;
    return has_origin;
}

/* Not those that are meant for the desktop: Alt+Tab, or the volume. */
static bool is_deliberate_key(const InputEvent *event) {
    bool is_ordinary = event->key < SDL_SCANCODE_MUTE || event->key == SDL_SCANCODE_LSHIFT ||
                       event->key == SDL_SCANCODE_RSHIFT;
    return event->down && is_ordinary && event->modifier == MODIFIER_NONE;
}

bool demo_mode_is_deliberate(App *app, const InputEvent *event) {
    switch (event->type) {
    case INPUT_KEY: return is_deliberate_key(event);
    case INPUT_MOUSE_MOVE: return is_deliberate_move(app, event);
    case INPUT_MOUSE_BUTTON:
    case INPUT_FINGER:
    case INPUT_FINGER_MOVE: return event->down;
    case INPUT_WHEEL:
    case INPUT_PAD_PRESS:
    case INPUT_DROP_FILE: return true;
    default: return false;
    }
}

void demo_mode_step_aside(App *app) {
    DemoState *state = &app->modes.demo;
    state->idle = 0;
    state->is_playing = false;
    mode_follow(app);
}

void demo_mode_count_idle(App *app, Nanoseconds elapsed) {
    DemoState *state = &app->modes.demo;
    bool has_visitor = state->returns_when_idle && !state->is_playing;
    state->idle = has_visitor ? state->idle + elapsed : 0;
    if (state->idle >= IDLE_TIME) demo_mode_start(app);
}
