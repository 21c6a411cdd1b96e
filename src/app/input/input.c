#include "app/input/input.h"

#include "app/app.h"
#include "sim/collision.h"

#include <math.h>
#include <string.h>

#define REACH 80.0f          /* metres: well beyond where a missile can land */
#define RESTING_MOUSE 0.006f /* of the window: as far as a hand slips while it clicks */
#define SHORTEST_WAKE 1.5f   /* cells; a fast mouse reports far finer steps than the water has */
#define SAME_AIM 0.001f      /* metres: another kind of shot is aimed afresh, which rounds */
#define SLOW_MOTION 0.25f
/* A loose body is picked from this far outside it: as an angle at the eye, or in metres at a
 * gamepad's aim. */
#define POINTER_MARGIN 0.014f
#define AIM_MARGIN 0.3f
#define SIGHT_IN_WATER 1.5f /* metres */
#define STRIDE_IN_WATER 0.04f
#define LIFT_PER_NOTCH 0.3f /* metres */
#define ARROW_TAP 0.05f     /* metres */
#define ARROW_SPEED 4.5f    /* m/s, which it reaches between these times */
#define ARROW_DELAY 0.12f
#define ARROW_FULL_SPEED 0.9f
#define LIFT_SPEED 2.0f /* of the shoulder buttons, in m/s */

void input_open(Input *input) {
    *input = (Input){.mouse.point = WINDOW_CENTRE, .cursor = WINDOW_CENTRE};
    devices_open(&input->devices);
    bindings_label(&input->labels, input->labelled_family);
}

/* --- Picking */

/* One that is on the line itself comes before any that is only near it. */
static uint32_t loose_body_on(const World *world, vec3s from, vec3s to, float margin) {
    const Body *body = collision_cast_loose(&world->bodies, from, to, 0);
    if (!body) body = collision_cast_loose(&world->bodies, from, to, margin);
    return body ? body->id : 0;
}

Pick pick_on_range(const World *world, vec3s position) {
    vec3s above = {{position.x, BODY_CEILING, position.z}};
    vec3s below = {{position.x, -BODY_CEILING, position.z}};
    return (Pick){
        .kind =
            terrain_is_water(&world->terrain, position.x, position.z) ? PICK_WATER : PICK_GROUND,
        .position = position,
        .spot = water_uv_under(position),
        .body = loose_body_on(world, above, below, AIM_MARGIN),
    };
}

/* From under water, the pointer is on the surface where its ray leaves the water, or else over
 * the place where that meets the bed. */
static Pick pick_from_below(const World *world, vec3s origin, vec3s direction) {
    vec3s end = origin;
    for (int stride = 0; stride < (int)(POND_SIZE / STRIDE_IN_WATER); stride++) {
        vec3s next = glms_vec3_muladds(direction, STRIDE_IN_WATER * (float)stride, origin);
        if (next.y < terrain_height(&world->terrain, next.x, next.z)) break;
        if (next.y > 0) {
            end = glms_vec3_muladds(direction, -origin.y / direction.y, origin);
            break;
        }
        end = next;
    }
    Pick pick = pick_on_range(world, (vec3s){{end.x, 0, end.z}});
    pick.body = loose_body_on(world, origin, end, POINTER_MARGIN * glms_vec3_distance(origin, end));
    return pick;
}

static Pick pick_along(const World *world, vec3s origin, vec3s direction) {
    if (origin.y < 0) return pick_from_below(world, origin, direction);
    Contact contact = collision_cast(&world->terrain, &world->bodies, origin,
                                     glms_vec3_muladds(direction, REACH, origin), 0);
    Pick pick = {.kind = PICK_SKY, .position = contact.position};
    float margin = 0; /* so that a board beside the target does not take a shot meant for that */
    if (contact.body) {
        pick.kind = contact.body->kind == BODY_TARGET ? PICK_TARGET : PICK_CRATE;
        pick.position = contact.body->pose.centre;
    } else if (contact.kind != CONTACT_NONE) {
        pick = pick_on_range(world, contact.position);
        margin = POINTER_MARGIN * fminf(glms_vec3_distance(origin, pick.position), 2 * BODY_FENCE);
    }
    float beyond = pick.kind == PICK_WATER ? SIGHT_IN_WATER : 0;
    pick.body = loose_body_on(world, origin, glms_vec3_muladds(direction, beyond, contact.position),
                              margin);
    const Body *body = collision_cast_loose(&world->bodies, origin, contact.position, 0);
    pick.is_on_body = body;
    if (body)
        pick.on_body = glms_vec3_lerp(origin, contact.position,
                                      collision_cast_body(origin, contact.position, body, 0));
    return pick;
}

Pick pick_in_view(const World *world, const View *view, float aspect, vec2s point) {
    point = glms_vec2_clamp(point, 0, 1);
    if (world->settings.scene == SCENE_PICTURE) {
        vec2s share = water_share_in_view(world->ripples, aspect);
        return (Pick){
            .kind = PICK_WATER,
            .spot = {0.5f + (point.x - 0.5f) * share.x, 0.5f + (point.y - 0.5f) * share.y}};
    }
    vec2s centred = {{2 * point.x - 1, 1 - 2 * point.y}};
    return pick_along(world, view->eye, view_ray(view, aspect, centred));
}

/* --- Gestures that every device shares */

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

static void drag(App *app, Stroke *stroke, vec2s point) {
    if (!stroke->down) return;
    Pick pick = input_pick(app, point);
    input_stir(app, stroke, &pick);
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

static void aim(App *app, const Pick *pick) {
    if (app->mode->controls->aim) app->mode->controls->aim(app, pick);
}

/* --- The mouse and fingers */

static Pick pick_under_mouse(App *app) {
    Mouse *mouse = &app->input.mouse;
    CameraMode camera = app->sim.camera.mode;
    mouse->last_shot.held &=
        app->mode->controls->holds_aim && camera != CAMERA_FREE &&
        camera == mouse->last_shot.camera &&
        glms_vec2_distance(mouse->point, mouse->last_shot.point) < RESTING_MOUSE;
    return mouse->last_shot.held ? mouse->last_shot.pick : input_pick(app, mouse->point);
}

static void remember_shot(App *app, const Pick *pick) {
    Mouse *mouse = &app->input.mouse;
    mouse->last_shot.held = true;
    mouse->last_shot.pick = *pick;
    mouse->last_shot.pick.body = 0; /* which will not stay there */
    mouse->last_shot.point = mouse->point;
    mouse->last_shot.camera = app->sim.camera.mode;
}

static void give_mouse_the_aim(App *app) {
    app->input.mouse.aiming = true;
    app->input.mouse.aimed = app->sim.world->launcher.aim;
}

static void aim_with_mouse(App *app) {
    Mouse *mouse = &app->input.mouse;
    mouse->aiming &= glms_vec2_distance(on_ground(mouse->aimed),
                                        on_ground(app->sim.world->launcher.aim)) < SAME_AIM;
    if (!mouse->aiming || mouse->looking) return;
    Pick pick = pick_under_mouse(app);
    aim(app, &pick);
    give_mouse_the_aim(app);
}

static void fire_with_mouse(App *app) {
    aim_with_mouse(app);
    Pick pick = pick_under_mouse(app);
    app->mode->controls->fire(app, &pick);
    if (app->input.mouse.aiming) remember_shot(app, &pick);
}

/* From positions, not from relative mouse mode, which virtual machines and remote desktops lack. */
static void move_mouse(App *app, const InputEvent *event, vec2s point) {
    Mouse *mouse = &app->input.mouse;
    vec2s moved = glms_vec2_scale(glms_vec2_sub(point, mouse->point), RADIANS_PER_WINDOW_HEIGHT);
    if (mouse->looking) input_turn(app, moved.x * app_window_aspect(&app->window), -moved.y);
    if (!event->at_rest) give_mouse_the_aim(app);
    if (hand_holds(&app->input.hand, SCHEME_MOUSE_AND_KEYS)) app->input.hand.point = point;
    drag(app, &mouse->stroke, point);
}

static void click(App *app, const InputEvent *event, vec2s point) {
    Mouse *mouse = &app->input.mouse;
    mouse->point = point;
    give_mouse_the_aim(app);
    Pick pick = pick_under_mouse(app);
    switch (event->mouse_button) {
    case MOUSE_LEFT:
        mouse->stroke = (Stroke){0};
        if (hand_holds(&app->input.hand, SCHEME_MOUSE_AND_KEYS)) hand_release(&app->input.hand);
        if (!event->down || hand_grab(app, pick.body, point)) break;
        if (app->mode->controls->press(app, &mouse->stroke, &pick)) {
            give_mouse_the_aim(app);
            remember_shot(app, &pick);
        }
        break;
    case MOUSE_MIDDLE:
        if (event->down) fire_with_mouse(app);
        break;
    case MOUSE_RIGHT: mouse->looking = event->down; break;
    }
}

/* The finger that is down with this id, or else a free place for it; NULL if there is none. */
static Finger *find_finger(Input *input, int64_t id) {
    Finger *unused = NULL;
    for (Finger *finger = input->fingers; finger < input->fingers + FINGER_CAPACITY; finger++) {
        if (!finger->stroke.down) unused = finger;
        if (finger->stroke.down && finger->id == id) return finger;
    }
    return unused;
}

/* Lifting it over a button, or the sky, takes the shot back. */
static void aim_with_finger(App *app, Finger *finger, const InputEvent *event, vec2s point) {
    bool is_lifted = event->type == INPUT_FINGER && !event->down;
    if (!finger->stroke.down && (is_lifted || event->type == INPUT_FINGER_MOVE)) return;
    finger->stroke = (Stroke){.down = !is_lifted};
    Pick pick = input_pick(app, point);
    if (!is_lifted)
        aim(app, &pick);
    else if (!ui_covers(app->window.ui, app_window_pixel(&app->window, point)))
        app->mode->controls->press(app, &finger->stroke, &pick);
}

static void touch(App *app, const InputEvent *event, vec2s point) {
    Hand *hand = &app->input.hand;
    if (pinch_take(app, event)) return;
    if (hand_holds(hand, SCHEME_TOUCH) && hand->finger == event->finger) {
        hand->point = point;
        if (event->type == INPUT_FINGER) hand_release(hand);
        return;
    }
    Finger *finger = find_finger(&app->input, event->finger);
    if (!finger) return;
    finger->id = event->finger;
    app->input.mouse.aiming = false;
    if (app->mode->controls->fires_on_lift) {
        aim_with_finger(app, finger, event, point);
        return;
    }
    if (event->type == INPUT_FINGER_MOVE) {
        drag(app, &finger->stroke, point);
        return;
    }
    finger->stroke = (Stroke){0};
    Pick pick = input_pick(app, point);
    if (!event->down) return;
    bool stirs = pick.kind == PICK_WATER && !app->mode->controls->press_fires_on_water;
    if (hand_grab(app, pick.body, point))
        hand->finger = event->finger;
    else if (stirs || !pinch_delay_press(&app->input.pinch, event))
        app->mode->controls->press(app, &finger->stroke, &pick);
}

static void turn_wheel(App *app, float notches) {
    app->input.mouse.last_shot.held = false;
    if (hand_holds(&app->input.hand, SCHEME_MOUSE_AND_KEYS))
        hand_lift(&app->input.hand, LIFT_PER_NOTCH * notches);
    else
        input_zoom(app, notches);
}

/* Returns whether the menu has kept the event for itself. */
static bool point_at_ui(App *app, const InputEvent *event, vec2s point) {
    Ui *ui = app->window.ui;
    vec2s pixel = app_window_pixel(&app->window, point);
    bool kept = ui_is_open(ui);
    bool is_primary = event->type == INPUT_FINGER || event->mouse_button == MOUSE_LEFT;
    if (event->type == INPUT_WHEEL) {
        if (kept) ui_scroll(ui, event->notches);
    } else if (event->type == INPUT_MOUSE_MOVE || event->type == INPUT_FINGER_MOVE) {
        if (!event->at_rest) action_choose(app, ui_point(ui, UI_MOVE, pixel));
    } else if (is_primary && !event->down) {
        action_choose(app, ui_point(ui, UI_RELEASE, pixel));
    } else if (is_primary && ui_covers(ui, pixel)) {
        action_choose(app, ui_point(ui, UI_PRESS, pixel));
        return true;
    }
    return kept;
}

static void point_at_world(App *app, const InputEvent *event, vec2s point) {
    switch (event->type) {
    case INPUT_MOUSE_MOVE: move_mouse(app, event, point); break;
    case INPUT_MOUSE_BUTTON: click(app, event, point); break;
    case INPUT_WHEEL: turn_wheel(app, event->notches); break;
    default: touch(app, event, point); break;
    }
}

static void use_pointer(App *app, const InputEvent *event) {
    if (event->window && event->window != app->window.handle) return; /* it is only a view */
    vec2s point = {{event->x, event->y}};
    if (app->mode->controls && !point_at_ui(app, event, point)) point_at_world(app, event, point);
    /* Behind a menu too, which may close with no further move. */
    if (event->type == INPUT_MOUSE_MOVE) app->input.mouse.point = point;
}

/* --- Keys and gamepads */

static vec2s arrow_direction(SDL_Scancode key) {
    return (vec2s){{(float)((key == SDL_SCANCODE_RIGHT) - (key == SDL_SCANCODE_LEFT)),
                    (float)((key == SDL_SCANCODE_UP) - (key == SDL_SCANCODE_DOWN))}};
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

static Action action_of(const App *app, const InputEvent *event) {
    const Controls *controls = app->mode->controls;
    return bindings_action(event, controls ? controls->bindings : BINDINGS_COMMON,
                           ui_is_open(app->window.ui));
}

static void press_button(App *app, const InputEvent *event) {
    Arrows *arrows = &app->input.arrows;
    if (event->type == INPUT_KEY && event->down && !event->repeat && !ui_is_open(app->window.ui))
        arrows->taps = glms_vec2_add(arrows->taps, arrow_direction(event->key));
    if (event->type == INPUT_KEY && event->key < SDL_NUM_SCANCODES)
        app->input.keys[event->key] = event->down && app->mode->controls;
    Action action = action_of(app, event);
    if (action == ACTION_QUIT)
        app->quit = true; /* even in a kiosk, whose keeper has a keyboard */
    else if (action != ACTION_NONE)
        action_press(app, action);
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
    aim(app, &pick);
}

void input_fire(App *app) {
    if (app->input.scheme != SCHEME_GAMEPAD) {
        fire_with_mouse(app);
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
                                               : pick_under_mouse(app);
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

static Click click_at(const App *app, const Pick *pick) {
    const Input *input = &app->input;
    bool is_aiming = input->scheme == SCHEME_MOUSE_AND_KEYS && input->mouse.aiming &&
                     app->mode->controls->aim && !app->mode->locks_world &&
                     app->offer.actions[ACTION_FIRE];
    if (!is_aiming) return CLICK_UNKNOWN;
    if (ui_covers(app->window.ui, app_window_pixel(&app->window, input->mouse.point)))
        return CLICK_DOES_NOTHING;
    if (input->hovered_body || input->hand.body) return CLICK_GRABS;
    if ((pick->kind == PICK_SKY && !pick->is_on_body) || input->mouse.looking)
        return CLICK_DOES_NOTHING;
    bool touches = pick->kind == PICK_WATER && !app->mode->controls->press_fires_on_water;
    return touches ? CLICK_TOUCHES : CLICK_FIRES;
}

static void hold_controls(App *app, PadState *pad, float seconds) {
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
        aim_with_mouse(app);

    hand_update(app, seconds);
    Pick pick = input->scheme == SCHEME_TOUCH ? (Pick){0} : pick_with_device_in_use(app);
    bool is_stirring = input->mouse.stroke.down || input->pad_stroke.down;
    if (hand_can_grab(app, pick.body) && !is_stirring) input->hovered_body = pick.body;
    input->mouse.click = click_at(app, &pick);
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
    const Pads *pads = &app->input.devices.pads;
    if (app->input.scheme != SCHEME_GAMEPAD || !app->mode->controls || app->mode->locks_world)
        return;
    if (event->type == EVENT_LAUNCH) pads_rumble(pads, 0.15f, 0.5f, 180);
    if (event->type == EVENT_HIT) pads_rumble(pads, 0.9f, 0.6f, 350);
    if (event->type == EVENT_CRATE) pads_rumble(pads, 0.6f, 0.5f, 220);
    if (event->type == EVENT_BLAST) pads_rumble(pads, 0.7f * event_scale(event), 0.6f, 300);
    if (event->type == EVENT_SURGE) pads_rumble(pads, 0.8f, 0.1f, 500);
    if (event->type == EVENT_SHATTER) pads_rumble(pads, 0.1f, 0.7f, 200);
    if (event->type == EVENT_LEVEL_WON) pads_rumble(pads, 0.3f, 0.5f, 450);
    if (event->type == EVENT_SPLIT || event->type == EVENT_SKIP || event->type == EVENT_GOAL)
        pads_rumble(pads, 0, 0.35f, 70);
}

/* --- Taking turns */

enum { NOT_A_PAD = -1 };

void input_reserve(Input *input) {
    input->is_reserved = true;
    input->owner = input->scheme == SCHEME_GAMEPAD ? input->devices.pads.latest : NOT_A_PAD;
    if (input->owner == NOT_A_PAD) return;
    /* Their release would go unseen. */
    memset(input->keys, 0, sizeof input->keys);
    input->mouse = (Mouse){.point = input->mouse.point};
}

void input_share(Input *input) {
    input->is_reserved = false;
}

static PadState read_pads_in_turn(App *app) {
    Input *input = &app->input;
    Pads *pads = &input->devices.pads;
    if (!input->is_reserved || ui_is_open(app->window.ui)) return pads_read(pads);
    if (input->owner == NOT_A_PAD) return (PadState){0};
    if (!pads->pads[input->owner].controller) input_share(input);
    return pads_read_one(pads, input->owner);
}

static bool is_out_of_turn(const App *app, const InputEvent *event) {
    const Pads *pads = &app->input.devices.pads;
    if (!app->input.is_reserved || event->type < INPUT_KEY || ui_is_open(app->window.ui))
        return false;
    Action action = action_of(app, event);
    if (action == ACTION_MENU || action == ACTION_QUIT) return false;
    return app->input.owner != (event->type == INPUT_PAD_PRESS ? pads->latest : NOT_A_PAD);
}

/* --- Routing */

static void welcome(App *app, ControlScheme scheme) {
    if (scheme != app->input.scheme && app->mode == &play_mode) ui_show_shortcuts(app->window.ui);
    app->input.scheme = scheme;
    demo_mode_step_aside(app);
}

static ControlScheme scheme_of(const InputEvent *event) {
    if (event->type == INPUT_PAD_PRESS) return SCHEME_GAMEPAD;
    bool is_finger = event->type == INPUT_FINGER || event->type == INPUT_FINGER_MOVE;
    return is_finger ? SCHEME_TOUCH : SCHEME_MOUSE_AND_KEYS;
}

void app_event(App *app, const InputEvent *event) {
    if (event->type == INPUT_EXPOSED) monitors_redraw(app);
    if (options_are_ambient(app->options)) {
        ambient_event(app, event);
        return;
    }
    if (app->mode->event) app->mode->event(app, event);
    if (app->quit || is_out_of_turn(app, event)) return;
    if (demo_mode_is_deliberate(app, event)) welcome(app, scheme_of(event));
    switch (event->type) {
    case INPUT_QUIT: action_do(app, ACTION_QUIT); break;
    case INPUT_EXPOSED: break;
    case INPUT_FOCUS_LOST: input_let_go(app); break;
    case INPUT_KEYMAP_CHANGED:
        bindings_label(&app->input.labels, app->input.labelled_family);
        break;
    case INPUT_FULLSCREEN_CHANGED:
        app->settings.value[SETTING_FULLSCREEN] = window_is_fullscreen(app->window.handle);
        break;
    case INPUT_DROP_FILE:
        if (app->may.use_own_files) user_files_receive(&app->files, event->path);
        break;
    case INPUT_DROP_COMPLETE: user_files_open_received(app); break;
    case INPUT_KEY:
    case INPUT_PAD_PRESS: press_button(app, event); break;
    default: use_pointer(app, event); break;
    }
}

static PointerShape pointer_shape(const App *app) {
    const Input *input = &app->input;
    if (!app->mode->controls || input->scheme != SCHEME_MOUSE_AND_KEYS) return POINTER_HIDDEN;
    bool is_hand = input->hovered_body || hand_holds(&input->hand, SCHEME_MOUSE_AND_KEYS);
    if (is_hand) return POINTER_HAND;
    return input->mouse.click == CLICK_FIRES ? POINTER_CROSSHAIR : POINTER_ARROW;
}

void input_update(App *app, Nanoseconds elapsed) {
    Input *input = &app->input;
    PadState pad = read_pads_in_turn(app);
    if (stick_is_pushed(pad.left) || stick_is_pushed(pad.right)) welcome(app, SCHEME_GAMEPAD);
    PadFamily family = pads_family(&input->devices.pads);
    if (family != input->labelled_family) bindings_label(&input->labels, family);
    input->labelled_family = family;

    input->hovered_body = 0;
    input->mouse.click = CLICK_UNKNOWN;
    Action direction = pad_repeat_update(&input->pad_repeat, &pad, clock_seconds(elapsed));
    if (ui_is_open(app->window.ui)) {
        input_let_go(app);
        if (direction != ACTION_NONE) action_press(app, direction);
    } else if (app->mode->controls) {
        hold_controls(app, &pad, clock_seconds(elapsed));
    }
    window_set_pointer(pointer_shape(app));
}
