#include "app/input/hand.h"

#include "app/app.h"
#include "sim/collision.h"

#include <math.h>

/* Lengths are in metres. */
#define FARTHEST_REACH 30.0f
#define HIGHEST_LIFT 3.0f
#define CLEARANCE 0.15f /* of what is carried over land */
#define PULL_STEP 0.01f /* smaller changes would only lengthen a replay */
#define SPAWN_HEIGHT 1.5f

/* A finger has no wheel, so it lifts by a long press. */
#define LONG_PRESS_SECONDS 0.5f
#define LONG_PRESS_SLIP 0.015f /* of the window */
#define LONG_PRESS_LIFT 1.0f

/* A flick is faster than this in radians a second as the eye sees it, so alike at any zoom. */
#define SLOWEST_FLICK 0.45f
#define FLICK_SECONDS 0.06f /* over which its speed is smoothed */
/* A throw has a share of the flick's speed, up to a limit in m/s, and leaves at 45 degrees. */
#define THROW_SHARE 0.6f
#define FASTEST_THROW 5.5f
/* The spring trails a moving point by this many seconds. So a point kept that far ahead of the body
 * brings it to any velocity, within a few ticks. */
#define SPRING_LAG 0.18f
enum { SWING_TICKS = 9 };

/* NULL too if a reset has taken it away, or a script has taken it over. */
static const Body *held_body(const App *app) {
    const Body *body = app->input.hand.body ? world_held_body(app->sim.world) : NULL;
    return body && body->id == app->input.hand.body ? body : NULL;
}

static vec3s within_fence(vec3s place) {
    place = glms_vec3_clamp(place, -BODY_FENCE, BODY_FENCE);
    return vec3_flattened(place);
}

/* A plane, unlike the land, has no edges over which the place would leap. */
static vec3s pointed_place(const App *app, const Hand *hand) {
    if (hand->scheme == SCHEME_GAMEPAD) return app->mode->controls->pad_pick(app).position;
    View view = simulation_view(app);
    vec2s centred = {{2 * hand->point.x - 1, 1 - 2 * hand->point.y}};
    vec3s ray = view_ray(&view, app_window_aspect(&app->window), centred);
    float drop = fmaxf(view.eye.y - hand->plane, CLEARANCE);
    return glms_vec3_muladds(ray, drop / fmaxf(-ray.y, drop / FARTHEST_REACH), view.eye);
}

static float half_height(const Body *body) {
    return shape_of(body->kind)->half.y * body->size;
}

/* --- Taking and leaving */

bool hand_holds(const Hand *hand, ControlScheme scheme) {
    return hand->body && !hand->is_released && hand->scheme == scheme;
}

bool hand_can_grab(const App *app, uint32_t body) {
    const Hand *hand = &app->input.hand;
    return body && app->offer.actions[ACTION_GRAB] && !hand_holds(hand, hand->scheme);
}

bool hand_grab(App *app, uint32_t id, vec2s point) {
    if (!hand_can_grab(app, id)) return false;
    app_send(app, (Command){COMMAND_GRAB, .grab = id});
    Hand *hand = &app->input.hand;
    *hand = (Hand){id, app->input.scheme, .point = point, .first_point = point};
    const Body *body = held_body(app);
    if (!body) return false;

    vec3s centre = body->pose.centre;
    float ground =
        collision_top(&app->sim.world->terrain, &app->sim.world->bodies, centre.x, centre.z);
    /* What is caught in flight stays up. */
    if (centre.y - ground > body->size) hand_lift(hand, centre.y - ground - half_height(body));
    hand->plane = centre.y - hand->lift;
    hand->offset = glms_vec3_sub(centre, pointed_place(app, hand));
    hand->place = hand->pull = within_fence(centre);
    return true;
}

void hand_lift(Hand *hand, float metres) {
    hand->lift = glm_clamp(hand->lift + metres, 0, HIGHEST_LIFT);
}

void hand_release(Hand *hand) {
    hand->is_released = true;
}

void hand_let_go(App *app) {
    bool holds = held_body(app);
    app->input.hand = (Hand){0};
    if (holds) app_send(app, (Command){.type = COMMAND_LET_GO});
}

/* --- Following the pointer */

static void lift_on_long_press(Hand *hand, float seconds) {
    if (glms_vec2_distance(hand->point, hand->first_point) > LONG_PRESS_SLIP)
        hand->seconds_unmoved = -1;
    if (hand->seconds_unmoved < 0) return;
    hand->seconds_unmoved += seconds;
    if (hand->seconds_unmoved > LONG_PRESS_SECONDS) hand->lift = fmaxf(hand->lift, LONG_PRESS_LIFT);
}

static void drop_or_throw(App *app, Hand *hand) {
    float speed = glms_vec3_norm(hand->velocity);
    if (speed <= SLOWEST_FLICK * glms_vec3_distance(simulation_view(app).eye, hand->place)) {
        hand_let_go(app);
        return;
    }
    speed = fminf(THROW_SHARE * speed, FASTEST_THROW);
    hand->velocity = glms_vec3_scale_as(hand->velocity, speed);
    hand->velocity.y = speed;
    hand->swing_ticks = SWING_TICKS;
}

void hand_update(App *app, float seconds) {
    Hand *hand = &app->input.hand;
    if (!held_body(app)) *hand = (Hand){0};
    if (!hand->body || hand->swing_ticks > 0) return;

    vec3s place = within_fence(glms_vec3_add(pointed_place(app, hand), hand->offset));
    if (seconds > 0) {
        vec3s velocity = glms_vec3_divs(glms_vec3_sub(place, hand->place), seconds);
        hand->velocity = glms_vec3_lerp(velocity, hand->velocity, expf(-seconds / FLICK_SECONDS));
    }
    hand->place = place;
    if (hand->scheme == SCHEME_TOUCH) lift_on_long_press(hand, seconds);
    if (hand->is_released) drop_or_throw(app, hand);
}

/* --- Pulling */

/* Over whatever lies on its way; or 0, to leave it afloat, if that is all water. */
static float carrying_height(const Terrain *terrain, const Bodies *bodies, const Body *body,
                             const Hand *hand) {
    enum { SAMPLES = 8 };
    float top = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        vec3s place = glms_vec3_lerp(body->pose.centre, hand->place, (float)i / SAMPLES);
        top = fmaxf(top, collision_top(terrain, bodies, place.x, place.z));
    }
    if (top == 0 && hand->lift == 0) return 0;
    return top + half_height(body) + fmaxf(hand->lift, CLEARANCE);
}

static void pull(App *app, vec3s place) {
    /* Whole millimetres are short to write. */
    for (int axis = 0; axis < 3; axis++) place.raw[axis] = roundf(1000 * place.raw[axis]) / 1000;
    if (glms_vec3_distance(place, app->input.hand.pull) < PULL_STEP) return;
    app->input.hand.pull = place;
    app_send(app, (Command){COMMAND_PULL, .pull = place});
}

void hand_step(App *app) {
    Hand *hand = &app->input.hand;
    const Body *body = held_body(app);
    if (!body) return;
    if (hand->swing_ticks == 0) {
        float height =
            carrying_height(&app->sim.world->terrain, &app->sim.world->bodies, body, hand);
        pull(app, (vec3s){{hand->place.x, height, hand->place.z}});
    } else if (--hand->swing_ticks > 0) {
        pull(app, glms_vec3_muladds(hand->velocity, SPRING_LAG, body->pose.centre));
    } else {
        hand_let_go(app);
    }
}

/* --- Dropping in more */

BodyKind hand_next_kind(const App *app) {
    return (BodyKind)((BODY_DUCK + app->input.spawn_count) % TOY_KIND_COUNT);
}

/* In degrees. Its multiples never line up. */
static float golden_angle_times(uint32_t count) {
    return fmodf(137.5f * (float)(count % 144), 360);
}

void hand_spawn_over(App *app, vec3s place) {
    if (!app->offer.actions[ACTION_SPAWN]) return;
    place = within_fence(place);
    place.y = collision_top(&app->sim.world->terrain, &app->sim.world->bodies, place.x, place.z) +
              SPAWN_HEIGHT;
    Spawn spawn = {hand_next_kind(app), place, .turn = golden_angle_times(app->input.spawn_count)};
    app->input.spawn_count++;
    app_send(app, (Command){COMMAND_SPAWN, .spawn = spawn});
}

void hand_spawn_in_view(App *app) {
    Pick pick = input_pick(app, WINDOW_CENTRE);
    vec3s place =
        pick.kind == PICK_WATER ? pick.position : app->sim.world->terrain.level.open_water;
    /* Round that place, so that each makes a splash of its own. */
    float angle = glm_rad(golden_angle_times(app->input.spawn_count));
    hand_spawn_over(app, glms_vec3_muladds((vec3s){{cosf(angle), 0, sinf(angle)}}, 0.7f, place));
}
