#include "app/input/pointer.h"

#include "app/input/steering.h"

#define RADIANS_PER_WINDOW_HEIGHT 2.2f
#define RESTING_MOUSE 0.006f /* of the window: as far as a hand slips while it clicks */

static Pick pick_under_mouse(Pointer *pointer, const Game *game) {
    const World *world = game->world;
    pointer->last_shot.held &=
        glms_vec2_distance(pointer->mouse, pointer->last_shot.mouse) < RESTING_MOUSE &&
        game->camera.mode == pointer->last_shot.camera && game->camera.mode != CAMERA_FREE &&
        world->settings.scene == SCENE_RANGE && world->round.phase != ROUND_PLAYING;
    return pointer->last_shot.held ? pointer->last_shot.pick : hand_pick(game, pointer->mouse);
}

static void remember_shot(Pointer *pointer, const Game *game, const Pick *pick) {
    pointer->last_shot.held = true;
    pointer->last_shot.pick = *pick;
    pointer->last_shot.mouse = pointer->mouse;
    pointer->last_shot.camera = game->camera.mode;
}

static void aim_at(Pointer *pointer, Game *game, const Pick *pick) {
    hand_aim(game, pick);
    pointer->aimed = game->world->launcher.aim;
}

static void take_aim(Pointer *pointer, const Game *game) {
    pointer->aiming = true;
    pointer->aimed = game->world->launcher.aim;
}

void pointer_aim(Pointer *pointer, Game *game) {
    if (!glms_vec3_eqv(pointer->aimed, game->world->launcher.aim)) pointer->aiming = false;
    if (!pointer->aiming || pointer->looking) return;
    Pick pick = pick_under_mouse(pointer, game);
    aim_at(pointer, game, &pick);
}

void pointer_fire(Pointer *pointer, Game *game) {
    pointer_aim(pointer, game);
    Pick pick = pick_under_mouse(pointer, game);
    hand_fire(game, &pick);
    if (pointer->aiming) remember_shot(pointer, game, &pick);
}

/* Returns whether it fired. In a round the thing to aim at is the water ahead of a crate, so there
 * every press fires. */
static bool press(Pointer *pointer, Game *game, Stroke *stroke, const Pick *pick) {
    *stroke = (Stroke){0};
    if (pick->kind == PICK_SKY) return false;
    if (pick->kind == PICK_WATER && game->world->round.phase != ROUND_PLAYING) {
        hand_stir(game, stroke, pick);
        return false;
    }
    aim_at(pointer, game, pick);
    hand_fire(game, pick);
    return true;
}

static void drag(Game *game, Stroke *stroke, vec2s point) {
    if (!stroke->down) return;
    Pick pick = hand_pick(game, point);
    hand_stir(game, stroke, &pick);
}

/* From positions, not from relative mouse mode, which virtual machines and remote desktops lack. */
static void move_mouse(Pointer *pointer, Game *game, const DeviceEvent *event) {
    vec2s point = {{event->x, event->y}};
    vec2s moved = glms_vec2_scale(glms_vec2_sub(point, pointer->mouse), RADIANS_PER_WINDOW_HEIGHT);
    float aspect = (float)game->shape_width / (float)game->shape_height;
    if (pointer->looking) steering_turn(game, moved.x * aspect, -moved.y);
    pointer->mouse = point;
    if (!event->at_rest) take_aim(pointer, game);
    drag(game, &pointer->mouse_stroke, point);
}

static void click(Pointer *pointer, Game *game, const DeviceEvent *event) {
    pointer->mouse = (vec2s){{event->x, event->y}};
    take_aim(pointer, game);
    Pick pick = pick_under_mouse(pointer, game);
    switch (event->mouse_button) {
    case MOUSE_LEFT:
        pointer->mouse_stroke = (Stroke){0};
        if (event->down && press(pointer, game, &pointer->mouse_stroke, &pick))
            remember_shot(pointer, game, &pick);
        break;
    case MOUSE_MIDDLE:
        if (event->down) pointer_fire(pointer, game);
        break;
    case MOUSE_RIGHT: pointer->looking = event->down; break;
    }
}

/* The finger that is down with this id, or else a free place for it; NULL if there is none. */
static Finger *find_finger(Pointer *pointer, int64_t id) {
    Finger *unused = NULL;
    for (Finger *finger = pointer->fingers; finger < pointer->fingers + FINGER_CAPACITY; finger++) {
        if (!finger->stroke.down) unused = finger;
        if (finger->stroke.down && finger->id == id) return finger;
    }
    return unused;
}

static void touch(Pointer *pointer, Game *game, const DeviceEvent *event) {
    Finger *finger = find_finger(pointer, event->finger);
    if (!finger) return;
    vec2s point = {{event->x, event->y}};
    finger->id = event->finger;
    pointer->aiming = false;
    if (event->type == DEVICE_FINGER_MOVE) {
        drag(game, &finger->stroke, point);
    } else if (event->down) {
        Pick pick = hand_pick(game, point);
        press(pointer, game, &finger->stroke, &pick);
    } else {
        finger->stroke = (Stroke){0};
    }
}

void pointer_handle(Pointer *pointer, Game *game, const DeviceEvent *event) {
    switch (event->type) {
    case DEVICE_MOUSE_MOVE: move_mouse(pointer, game, event); break;
    case DEVICE_MOUSE_BUTTON: click(pointer, game, event); break;
    case DEVICE_WHEEL:
        pointer->last_shot.held = false;
        steering_zoom(game, event->notches);
        break;
    case DEVICE_FINGER:
    case DEVICE_FINGER_MOVE: touch(pointer, game, event); break;
    default: break;
    }
}

void pointer_release(Pointer *pointer) {
    *pointer = (Pointer){.mouse = pointer->mouse};
}
