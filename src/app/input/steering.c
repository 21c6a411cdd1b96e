#include "app/input/steering.h"

#include <math.h>

/* Each is a second's worth, with the stick pushed all the way. */
#define TURN_RADIANS 2.0f
#define ZOOM_NOTCHES 7.0f
#define MOVE_METRES 4.0f
#define AIM_METRES 7.0f
#define CURSOR_HEIGHTS 1.1f

#define SLOW_MOTION 0.25f

static bool is_on_range(const Game *game) {
    return game->world->settings.scene == SCENE_RANGE;
}

void steering_turn(Game *game, float right, float up) {
    if (!is_on_range(game) || (right == 0 && up == 0)) return;
    float sensitivity = (float)game->settings.value[SETTING_LOOK_SENSITIVITY];
    if (settings_on(&game->settings, SETTING_INVERT_LOOK)) up = -up;
    game_send(game,
              (Command){.type = COMMAND_TURN, .turn = {right * sensitivity, up * sensitivity}});
}

void steering_zoom(Game *game, float notches) {
    if (is_on_range(game) && notches != 0)
        game_send(game, (Command){.type = COMMAND_ZOOM, .zoom = notches});
}

/* Squaring the push leaves most of a stick's travel for fine control. */
static vec2s travel(Stick stick, float full_amount) {
    return glms_vec2_scale((vec2s){{stick.x, stick.y}}, hypotf(stick.x, stick.y) * full_amount);
}

static float shoulders(const PadState *pad) {
    return (float)(pad->held[PAD_RIGHT_SHOULDER] - pad->held[PAD_LEFT_SHOULDER]);
}

static float key_pair(const Steering *steering, MoveKey more, MoveKey less) {
    return (float)(steering->keys[move_keys[more]] - steering->keys[move_keys[less]]);
}

static void fly_free_camera(const Steering *steering, Game *game, const PadState *pad,
                            float seconds) {
    vec2s stick = travel(pad->left, 1);
    vec3s move = {{key_pair(steering, MOVE_RIGHT, MOVE_LEFT) + stick.x,
                   key_pair(steering, MOVE_UP, MOVE_DOWN) + shoulders(pad),
                   key_pair(steering, MOVE_FORWARD, MOVE_BACK) + stick.y}};
    float push = glms_vec3_norm(move);
    if (push == 0) return;
    move = glms_vec3_scale(move, MOVE_METRES * seconds / fmaxf(push, 1));
    game_send(game, (Command){.type = COMMAND_MOVE, .move = {move.x, move.y, move.z}});
}

/* Up on the stick is away from the viewer, whichever way the camera faces. */
static void push_aim(Game *game, Stick stick, float seconds) {
    View view = game_view(game);
    vec3s right = view_right(&view);
    vec2s push = travel(stick, AIM_METRES * seconds);
    vec3s aim = game->world->launcher.aim;
    game_send(game, (Command){.type = COMMAND_AIM,
                              .aim = {aim.x + right.x * push.x + right.z * push.y,
                                      aim.z + right.z * push.x - right.x * push.y}});
}

static void push_cursor(Steering *steering, const Game *game, Stick stick, float seconds) {
    vec2s push = travel(stick, CURSOR_HEIGHTS * seconds);
    steering->cursor.x += push.x * (float)game->shape_height / (float)game->shape_width;
    steering->cursor.y -= push.y;
    steering->cursor = glms_vec2_clamp(steering->cursor, 0, 1);
}

static Pick pad_pick(const Steering *steering, const Game *game) {
    if (!is_on_range(game)) return hand_pick(game, steering->cursor);
    if (game->camera.mode == CAMERA_FREE) return hand_pick(game, WINDOW_CENTRE);
    return pick_on_range(game->world, game->world->launcher.aim);
}

void steering_aim(const Steering *steering, Game *game) {
    Pick pick = pad_pick(steering, game);
    hand_aim(game, &pick);
}

void steering_fire(const Steering *steering, Game *game) {
    steering_aim(steering, game);
    Pick pick = pad_pick(steering, game);
    hand_fire(game, &pick);
}

void steering_touch(Steering *steering, Game *game) {
    Pick pick = pad_pick(steering, game);
    hand_stir(game, &steering->stroke, &pick);
}

static void set_slowed(Steering *steering, Game *game, bool slowed) {
    if (slowed == steering->slowed) return;
    steering->slowed = slowed;
    game_send(game, (Command){.type = COMMAND_SPEED, .speed = slowed ? SLOW_MOTION : 1});
}

static void steer_on_range(const Steering *steering, Game *game, const PadState *pad,
                           float seconds) {
    vec2s turn = travel(pad->right, TURN_RADIANS * seconds);
    steering_turn(game, turn.x, turn.y);
    if (game->camera.mode == CAMERA_FREE) {
        fly_free_camera(steering, game, pad, seconds);
    } else {
        steering_zoom(game, shoulders(pad) * ZOOM_NOTCHES * seconds);
        if (stick_is_pushed(pad->left)) push_aim(game, pad->left, seconds);
    }
}

void steering_update(Steering *steering, Game *game, const PadState *pad, float seconds) {
    if (is_on_range(game))
        steer_on_range(steering, game, pad, seconds);
    else
        push_cursor(steering, game, pad->left, seconds);

    if (!pad->held[PAD_LEFT_TRIGGER] && !pad->held[PAD_WEST]) steering->stroke = (Stroke){0};
    if (steering->stroke.down) steering_touch(steering, game);

    steering->slow_button &= pad->held[PAD_EAST];
    set_slowed(steering, game,
               steering->slow_button || steering->keys[SDL_SCANCODE_LSHIFT] ||
                   steering->keys[SDL_SCANCODE_RSHIFT]);
}

void steering_release(Steering *steering, Game *game) {
    set_slowed(steering, game, false);
    *steering = (Steering){.cursor = steering->cursor};
}
