#include "app/input/pinch.h"

#include "app/app.h"

#include <string.h>

#define PRESS_DELAY 0.12f /* seconds */
/* Fingers that come down further apart in time each stir the water. */
#define TOGETHER 0.25f
#define NOTCHES_PER_DOUBLING 5.0f
#define NEAREST_FINGERS 0.01f /* of the window's height */

static void make_press(App *app) {
    Pinch *pinch = &app->input.pinch;
    if (!pinch->has_press) return;
    pinch->has_press = false;
    Pick pick = input_pick(app, pinch->press);
    app->mode->controls->press(app, &(Stroke){0}, &pick);
}

static void come_down(App *app, const InputEvent *event) {
    Pinch *pinch = &app->input.pinch;
    vec2s point = {{event->x, event->y}};
    bool is_in_time = pinch->seconds < TOGETHER || app->mode->controls->fires_on_lift;
    if (pinch->phase == PINCH_NONE && app->offer.actions[ACTION_LOOK]) {
        *pinch = (Pinch){PINCH_POSSIBLE, {event->finger}, .points = {point}};
    } else if (pinch->phase == PINCH_POSSIBLE && is_in_time && !app->input.hand.body) {
        pinch->phase = PINCH_ON;
        pinch->fingers[1] = event->finger;
        pinch->points[1] = point;
        pinch->has_press = false;
        memset(app->input.fingers, 0, sizeof app->input.fingers);
    }
}

/* The point between them turns the camera as a mouse would, and their distance zooms it. */
static void move(App *app, vec2s from, vec2s to, vec2s other) {
    vec2s heights = {{app_window_aspect(&app->window), 1}};
    vec2s before = glms_vec2_mul(glms_vec2_sub(from, other), heights);
    vec2s after = glms_vec2_mul(glms_vec2_sub(to, other), heights);
    vec2s turn = glms_vec2_scale(glms_vec2_sub(after, before), RADIANS_PER_WINDOW_HEIGHT / 2);
    input_turn(app, turn.x, -turn.y);
    input_zoom(app, NOTCHES_PER_DOUBLING * log2f(fmaxf(glms_vec2_norm(after), NEAREST_FINGERS) /
                                                 fmaxf(glms_vec2_norm(before), NEAREST_FINGERS)));
}

bool pinch_take(App *app, const InputEvent *event) {
    Pinch *pinch = &app->input.pinch;
    if (event->type == INPUT_FINGER && event->down) come_down(app, event);
    int which = pinch->phase == PINCH_ON && event->finger == pinch->fingers[1];
    if (pinch->phase == PINCH_NONE || event->finger != pinch->fingers[which]) return false;

    bool is_taken = pinch->phase != PINCH_POSSIBLE;
    vec2s point = {{event->x, event->y}};
    if (pinch->phase == PINCH_ON) move(app, pinch->points[which], point, pinch->points[!which]);
    pinch->points[which] = point;
    if (event->down) return is_taken;
    make_press(app);
    pinch->fingers[0] = pinch->fingers[!which];
    pinch->phase = pinch->phase == PINCH_ON ? PINCH_OVER : PINCH_NONE;
    return is_taken;
}

bool pinch_delay_press(Pinch *pinch, const InputEvent *event) {
    if (pinch->phase != PINCH_POSSIBLE || event->finger != pinch->fingers[0]) return false;
    pinch->has_press = true;
    pinch->press = pinch->points[0];
    return true;
}

void pinch_update(App *app, float seconds) {
    Pinch *pinch = &app->input.pinch;
    if (pinch->seconds >= PRESS_DELAY) make_press(app);
    pinch->seconds = fminf(pinch->seconds + seconds, TOGETHER);
}
