/* Free play on the range: touch the pond, play with what floats, aim, fire and look round. */
#include "app/app.h"
#include "base/array.h"

#include <math.h>

#define AIM_STEP 0.005f /* metres; smaller changes would only lengthen a replay */
/* Each is a second's worth, with the stick pushed all the way. */
#define TURN_RADIANS 2.0f
#define ZOOM_NOTCHES 7.0f
#define MOVE_METRES 4.0f
#define AIM_METRES 7.0f

static bool applies(const App *app) {
    return app->sim.world->settings.scene == SCENE_RANGE;
}

/* --- Pointing */

void play_aim(App *app, const Pick *pick) {
    const World *world = app->sim.world;
    vec3s wanted = pick->position;
    Launcher trial = world->launcher;
    launcher_aim(&trial, &world->terrain, &world->bodies, wanted.x, wanted.z);
    if (glms_vec3_distance(trial.aim, world->launcher.aim) < AIM_STEP) return;
    if (pick->kind == PICK_TARGET &&
        glms_vec2_eqv(on_ground(wanted), on_ground(level_focus(&world->terrain.level))))
        app_send(app, (Command){.type = COMMAND_AIM_TARGET});
    else
        app_send(app, (Command){COMMAND_AIM, .aim = {wanted.x, wanted.z}});
}

void play_fire(App *app, const Pick *pick) {
    (void)pick;
    app_send(app, (Command){.type = COMMAND_FIRE});
}

bool play_press_to_fire(App *app, Stroke *stroke, const Pick *pick) {
    (void)stroke;
    if (pick->kind == PICK_SKY) return false;
    play_aim(app, pick);
    play_fire(app, pick);
    return true;
}

static bool press(App *app, Stroke *stroke, const Pick *pick) {
    if (pick->kind != PICK_WATER) return play_press_to_fire(app, stroke, pick);
    input_stir(app, stroke, pick);
    return false;
}

/* --- Steering */

static float key_pair(const App *app, MoveKey more, MoveKey less) {
    return (float)(app->input.keys[move_keys[more]] - app->input.keys[move_keys[less]]);
}

static void fly_free_camera(App *app, const PadState *pad, float seconds) {
    vec2s stick = input_travel(pad->left, 1);
    vec3s move = {{key_pair(app, MOVE_RIGHT, MOVE_LEFT) + stick.x,
                   key_pair(app, MOVE_UP, MOVE_DOWN) + input_shoulders(pad),
                   key_pair(app, MOVE_FORWARD, MOVE_BACK) + stick.y}};
    float push = glms_vec3_norm(move);
    if (push == 0) return;
    move = glms_vec3_scale(move, MOVE_METRES * seconds / fmaxf(push, 1));
    app_send(app, (Command){COMMAND_MOVE, .move = {move.x, move.y, move.z}});
}

void play_steer_camera(App *app, const PadState *pad, float seconds) {
    vec2s turn = input_travel(pad->right, TURN_RADIANS * seconds);
    input_turn(app, turn.x, turn.y);
    if (app->sim.camera.mode == CAMERA_FREE)
        fly_free_camera(app, pad, seconds);
    else
        input_zoom(app, input_shoulders(pad) * ZOOM_NOTCHES * seconds);
}

/* Up, on the stick or the arrows, is away from the viewer, whichever way the camera faces. */
void play_steer_aim(App *app, const PadState *pad, float seconds) {
    vec2s push = app->input.arrows.travel;
    if (app->sim.camera.mode != CAMERA_FREE)
        push = glms_vec2_add(push, input_travel(pad->left, AIM_METRES * seconds));
    if (push.x == 0 && push.y == 0) return;
    View view = simulation_view(app);
    vec3s right = view_right(&view), aim = app->sim.world->launcher.aim;
    app_send(app, (Command){COMMAND_AIM, .aim = {aim.x + right.x * push.x + right.z * push.y,
                                                 aim.z + right.z * push.x - right.x * push.y}});
}

static void steer(App *app, const PadState *pad, float seconds) {
    play_steer_camera(app, pad, seconds);
    play_steer_aim(app, pad, seconds);
}

Pick play_pad_pick(const App *app) {
    if (app->sim.camera.mode == CAMERA_FREE) return input_pick(app, WINDOW_CENTRE);
    return pick_on_range(app->sim.world, app->sim.world->launcher.aim);
}

const Controls play_controls = {press,         play_aim,           play_fire,        steer,
                                play_pad_pick, BINDINGS_FREE_PLAY, .holds_aim = true};

void play_offer_bodies(Offer *offer, bool offered) {
    static const Action actions[] = {ACTION_GRAB,  ACTION_LIFT,          ACTION_THROW,
                                     ACTION_SPAWN, ACTION_SPAWN_IN_VIEW, ACTION_NEXT_KIND};
    for (int i = 0; i < ARRAY_COUNT(actions); i++) offer->actions[actions[i]] = offered;
}

static void offer(const App *app, Offer *offer) {
    static const Action actions[] = {ACTION_FIRE, ACTION_LOOK,        ACTION_ZOOM,
                                     ACTION_MOVE, ACTION_NEXT_CAMERA, ACTION_RESET};
    static const Action hints[] = {ACTION_AIM,  ACTION_FIRE,       ACTION_TOUCH,
                                   ACTION_GRAB, ACTION_SPAWN,      ACTION_LOOK,
                                   ACTION_MENU, ACTION_OPEN_FILES, ACTION_NONE};
    static const Action shortcuts[] = {ACTION_LEVELS, ACTION_START_ROUND, ACTION_NEXT_SCENE,
                                       ACTION_NONE};
    for (int i = 0; i < ARRAY_COUNT(actions); i++) offer->actions[actions[i]] = true;
    play_offer_bodies(offer, true);
    offer->actions[ACTION_TURN_MODEL] = app->files.missile_path[0];
    offer->captions[ACTION_FIRE] = "Fire at the target"; /* a click on the water only touches it */
    offer->hints = hints;
    offer->shortcuts = shortcuts;
}

const Mode play_mode = {applies, .leave = hand_let_go, .controls = &play_controls,
                        .before_tick = hand_step, .offer = offer};
