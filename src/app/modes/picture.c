/* Rain on a picture. All of it is water, and there is no launcher and no camera. */
#include "app/app.h"

#define PEBBLE 2.0f         /* times a finger's touch */
#define CURSOR_HEIGHTS 1.1f /* a second, with the stick pushed all the way */

static bool applies(const App *app) {
    return app->sim.world->settings.scene == SCENE_PICTURE;
}

static bool press(App *app, Stroke *stroke, const Pick *pick) {
    input_stir(app, stroke, pick);
    return false;
}

static void throw_pebble(App *app, const Pick *pick) {
    input_drop(app, pick->spot, PEBBLE);
}

static void push_cursor(App *app, const PadState *pad, float seconds) {
    vec2s push = input_travel(pad->left, CURSOR_HEIGHTS * seconds), *cursor = &app->input.cursor;
    cursor->x += push.x / app_window_aspect(&app->window);
    cursor->y -= push.y;
    *cursor = glms_vec2_clamp(*cursor, 0, 1);
}

static Pick pick_under_cursor(const App *app) {
    return input_pick(app, app->input.cursor);
}

static void offer(const App *app, Offer *offer) {
    static const Action hints[] = {ACTION_AIM,          ACTION_TOUCH, ACTION_NEXT_WEATHER,
                                   ACTION_NEXT_PICTURE, ACTION_MENU,  ACTION_OPEN_FILES,
                                   ACTION_NONE};
    static const Action shortcuts[] = {ACTION_NEXT_SCENE, ACTION_NONE};
    bool is_slide_show = slides_count(app->window.slides) > 1;
    offer->actions[ACTION_NEXT_PICTURE] = offer->actions[ACTION_PREVIOUS_PICTURE] = is_slide_show;
    offer->captions[ACTION_AIM] = "Move the finger";
    offer->hints = hints;
    offer->shortcuts = shortcuts;
    offer->cursor = true;
}

static const Controls controls = {press, .fire = throw_pebble, .steer = push_cursor,
                                  .pad_pick = pick_under_cursor};

const Mode picture_mode = {applies, .controls = &controls, .offer = offer};
