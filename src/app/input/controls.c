/* The gestures that every device shares, and all that goes on while a key, a button or a stick is
 * held. */
#include "app/input/input_private.h"

#include <string.h>

#define SHORTEST_WAKE 1.5f /* cells; a fast mouse reports far finer steps than the water has */
#define SLOW_MOTION 0.25f
#define ARROW_TAP 0.05f  /* metres */
#define ARROW_SPEED 4.5f /* m/s, which it reaches between these times */
#define ARROW_DELAY 0.12f
#define ARROW_FULL_SPEED 0.9f
#define LIFT_SPEED 2.0f /* of the shoulder buttons, in m/s */

/* --- Gestures */

Pick input_pick(const App *app, vec2s point) {
    View view = simulation_view(app);
    return pick_in_view(app->sim.world, &view, app_window_aspect(&app->window), point);
}

void input_drop(App *app, WaterUv at, float weight) {
    app_send(app, (Command){COMMAND_DROP,
                            .drop = {at.u, at.v, TOUCH_RADIUS * weight, TOUCH_STRENGTH * weight}});
}

static float cells_between(const Ripple *water, WaterUv from, WaterUv to) {
    return glms_vec2_distance(water_uv_to_cells(from, water), water_uv_to_cells(to, water));
}

void input_stir(App *app, Stroke *stroke, const Pick *pick) {
    Stroke next = {.down = true, .wet = pick->kind == PICK_WATER, .spot = pick->spot};
    WaterUv from = stroke->spot, to = next.spot;
    if (next.wet && stroke->wet) {
        if (cells_between(app->sim.world->ripples, from, to) < SHORTEST_WAKE) return;
        app_send(app, (Command){COMMAND_WAKE, .wake = {from.u, from.v, to.u, to.v}});
    } else if (next.wet) {
        input_drop(app, to, 1);
    }
    *stroke = next;
}

void input_turn(App *app, float right, float up) {
    if (!app->offer.actions[ACTION_LOOK] || (right == 0 && up == 0)) return;
    float sensitivity = (float)app->settings.value[SETTING_LOOK_SENSITIVITY];
    if (settings_on(&app->settings, SETTING_INVERT_LOOK)) up = -up;
    app_send(app, (Command){COMMAND_TURN, .turn = {right * sensitivity, up * sensitivity}});
}

void input_zoom(App *app, float notches) {
    if (app->offer.actions[ACTION_ZOOM] && notches != 0)
        app_send(app, (Command){COMMAND_ZOOM, .zoom = notches});
}

void controls_aim(App *app, const Pick *pick) {
    if (app->mode->controls->aim) app->mode->controls->aim(app, pick);
}

/* --- Keys and gamepads */

static vec2s arrow_direction(SDL_Scancode key) {
    return (vec2s){{(float)((key == SDL_SCANCODE_RIGHT) - (key == SDL_SCANCODE_LEFT)),
                    (float)((key == SDL_SCANCODE_UP) - (key == SDL_SCANCODE_DOWN))}};
}

void controls_note_key(App *app, const InputEvent *event) {
    Input *input = &app->input;
    if (event->down && !event->repeat && !ui_is_open(app->window.ui))
        input->arrows.taps = glms_vec2_add(input->arrows.taps, arrow_direction(event->key));
    if (event->key < SDL_NUM_SCANCODES)
        input->keys[event->key] = event->down && app->mode->controls;
}

static void follow_arrows(Input *input, float seconds) {
    Arrows *arrows = &input->arrows;
    vec2s held = {0};
    for (SDL_Scancode key = SDL_SCANCODE_RIGHT; key <= SDL_SCANCODE_UP; key++)
        if (input->keys[key]) held = glms_vec2_add(held, arrow_direction(key));
    arrows->seconds_held = held.x != 0 || held.y != 0 ? arrows->seconds_held + seconds : 0;
    float speed = ARROW_SPEED * glm_smoothstep(ARROW_DELAY, ARROW_FULL_SPEED, arrows->seconds_held);
    arrows->travel =
        glms_vec2_muladds(arrows->taps, ARROW_TAP, glms_vec2_scale_as(held, speed * seconds));
    arrows->taps = glms_vec2_zero();
}

/* Squaring the push leaves most of a stick's travel for fine control. */
vec2s input_travel(Stick stick, float full_amount) {
    return glms_vec2_scale((vec2s){{stick.x, stick.y}}, hypotf(stick.x, stick.y) * full_amount);
}

float input_shoulders(const PadState *pad) {
    return (float)(pad->held[PAD_RIGHT_SHOULDER] - pad->held[PAD_LEFT_SHOULDER]);
}

static void aim_with_pad(App *app) {
    Pick pick = app->mode->controls->pad_pick(app);
    controls_aim(app, &pick);
}

void input_fire(App *app) {
    if (app->input.scheme != SCHEME_GAMEPAD) {
        pointer_fire(app);
        return;
    }
    aim_with_pad(app);
    Pick pick = app->mode->controls->pad_pick(app);
    app->mode->controls->fire(app, &pick);
}

void input_touch(App *app) {
    Pick pick = app->mode->controls->pad_pick(app);
    Stroke *stroke = &app->input.pad_stroke;
    if (stroke->down || !hand_grab(app, pick.body, WINDOW_CENTRE)) input_stir(app, stroke, &pick);
}

static Pick pick_with_device_in_use(App *app) {
    return app->input.scheme == SCHEME_GAMEPAD ? app->mode->controls->pad_pick(app)
                                               : pointer_pick(app);
}

void input_spawn(App *app) {
    Pick pick = pick_with_device_in_use(app);
    if (pick.kind == PICK_SKY)
        hand_spawn_in_view(app);
    else
        hand_spawn_over(app, pick.position);
}

static bool is_touching(const PadState *pad) {
    return pad->held[PAD_LEFT_TRIGGER] || pad->held[PAD_WEST];
}

/* It takes the shoulder buttons from the camera. A pad that is unplugged throws nothing, as its
 * sticks are then at rest. */
static void carry_with_pad(App *app, PadState *pad, float seconds) {
    hand_lift(&app->input.hand, input_shoulders(pad) * LIFT_SPEED * seconds);
    pad->held[PAD_LEFT_SHOULDER] = pad->held[PAD_RIGHT_SHOULDER] = false;
    if (is_touching(pad)) return;
    if (stick_is_pushed(pad->left) || stick_is_pushed(pad->right))
        hand_release(&app->input.hand);
    else
        hand_let_go(app);
}

static void set_slowed(App *app, bool slowed) {
    if (slowed == app->input.slowed) return;
    app->input.slowed = slowed;
    app_apply(app, speed_command(slowed ? SLOW_MOTION : 1));
}

void controls_update(App *app, PadState *pad, float seconds) {
    Input *input = &app->input;
    if (hand_holds(&input->hand, SCHEME_GAMEPAD)) carry_with_pad(app, pad, seconds);
    follow_arrows(input, seconds);
    pinch_update(app, seconds);
    app->mode->controls->steer(app, pad, seconds);

    if (!is_touching(pad)) input->pad_stroke = (Stroke){0};
    if (input->pad_stroke.down) input_touch(app);

    input->slow_button &= pad->held[PAD_EAST];
    set_slowed(app, input->slow_button || input->keys[SDL_SCANCODE_LSHIFT] ||
                        input->keys[SDL_SCANCODE_RSHIFT]);
    if (input->scheme == SCHEME_GAMEPAD)
        aim_with_pad(app);
    else
        pointer_aim(app);

    hand_update(app, seconds);
    Pick pick = input->scheme == SCHEME_TOUCH ? (Pick){0} : pick_with_device_in_use(app);
    bool is_stirring = input->mouse.stroke.down || input->pad_stroke.down;
    if (hand_can_grab(app, pick.body) && !is_stirring) input->hovered_body = pick.body;
    input->mouse.click = pointer_click_at(app, &pick);
    input->mouse.under = pick.position;
}

void input_let_go(App *app) {
    Input *input = &app->input;
    hand_let_go(app);
    set_slowed(app, false);
    input->mouse = (Mouse){.point = input->mouse.point};
    input->pad_stroke = (Stroke){0};
    input->arrows = (Arrows){0};
    input->slow_button = false;
    input->pinch = (Pinch){0};
    memset(input->fingers, 0, sizeof input->fingers);
    memset(input->keys, 0, sizeof input->keys);
}

void input_rumble(const App *app, const Event *event) {
    static const struct {
        float heavy, light;
        int milliseconds;
    } rumbles[EVENT_TYPE_COUNT] = {
        [EVENT_LAUNCH] = {0.15f, 0.5f, 180}, [EVENT_HIT] = {0.9f, 0.6f, 350},
        [EVENT_CRATE] = {0.6f, 0.5f, 220},   [EVENT_BLAST] = {0.7f, 0.6f, 300},
        [EVENT_SURGE] = {0.8f, 0.1f, 500},   [EVENT_SHATTER] = {0.1f, 0.7f, 200},
        [EVENT_SPLIT] = {0, 0.35f, 70},      [EVENT_SKIP] = {0, 0.35f, 70},
        [EVENT_GOAL] = {0, 0.35f, 70},       [EVENT_LEVEL_WON] = {0.3f, 0.5f, 450},
    };
    bool is_playing = app->mode->controls && !app->mode->locks_world;
    if (app->input.scheme != SCHEME_GAMEPAD || !is_playing || !rumbles[event->type].milliseconds)
        return;
    pads_rumble(&app->input.devices.pads, fminf(rumbles[event->type].heavy * event_scale(event), 1),
                rumbles[event->type].light, rumbles[event->type].milliseconds);
}
