/* The mouse and fingers: on the menu if that wants them, and otherwise on the world. */
#include "app/input/input_private.h"

#define RESTING_MOUSE 0.006f /* of the window: as far as a hand slips while it clicks */
#define SAME_AIM 0.001f      /* metres: another kind of shot is aimed afresh, which rounds */
#define LIFT_PER_NOTCH 0.3f  /* metres */

static void drag(App *app, Stroke *stroke, vec2s point) {
    if (!stroke->down) return;
    Pick pick = input_pick(app, point);
    input_stir(app, stroke, &pick);
}

/* --- The mouse */

Pick pointer_pick(App *app) {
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

void pointer_aim(App *app) {
    Mouse *mouse = &app->input.mouse;
    mouse->aiming &= glms_vec2_distance(on_ground(mouse->aimed),
                                        on_ground(app->sim.world->launcher.aim)) < SAME_AIM;
    if (!mouse->aiming || mouse->looking) return;
    Pick pick = pointer_pick(app);
    controls_aim(app, &pick);
    give_mouse_the_aim(app);
}

void pointer_fire(App *app) {
    pointer_aim(app);
    Pick pick = pointer_pick(app);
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
    Pick pick = pointer_pick(app);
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
        if (event->down) pointer_fire(app);
        break;
    case MOUSE_RIGHT: mouse->looking = event->down; break;
    }
}

static void turn_wheel(App *app, float notches) {
    app->input.mouse.last_shot.held = false;
    if (hand_holds(&app->input.hand, SCHEME_MOUSE_AND_KEYS))
        hand_lift(&app->input.hand, LIFT_PER_NOTCH * notches);
    else
        input_zoom(app, notches);
}

/* --- Fingers */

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
        controls_aim(app, &pick);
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

/* --- The menu or the world */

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

void pointer_event(App *app, const InputEvent *event) {
    if (event->window && event->window != app->window.handle) return; /* it is only a view */
    vec2s point = {{event->x, event->y}};
    if (app->mode->controls && !point_at_ui(app, event, point)) point_at_world(app, event, point);
    /* Behind a menu too, which may close with no further move. */
    if (event->type == INPUT_MOUSE_MOVE) app->input.mouse.point = point;
}

/* --- What a click would do */

Click pointer_click_at(const App *app, const Pick *pick) {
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

PointerShape pointer_shape(const App *app) {
    const Input *input = &app->input;
    if (!app->mode->controls || input->scheme != SCHEME_MOUSE_AND_KEYS) return POINTER_HIDDEN;
    bool is_hand = input->hovered_body || hand_holds(&input->hand, SCHEME_MOUSE_AND_KEYS);
    if (is_hand) return POINTER_HAND;
    return input->mouse.click == CLICK_FIRES ? POINTER_CROSSHAIR : POINTER_ARROW;
}
