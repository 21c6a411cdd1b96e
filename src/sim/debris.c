#include "sim/debris.h"

#include "sim/direction.h"
#include "sim/splash.h"
#include "sim/units.h"

#define THROWN_FROM 0.35f /* metres from the place */
/* Shares of a speed that are kept: by a bounce, by meeting the water, and by a tick afloat. */
#define BOUNCE 0.35f
#define SKID 0.6f
#define PLUNGE 0.22f
#define GLIDE 0.985f
#define BOBBING 0.9f
#define BUOYANCY 70.0f /* a spring's stiffness, in 1/s² */
/* The share of the way to lying flat that a board turns in a tick, once it is down. */
#define SETTLING 0.16f
#define SHALLOWEST_FLOAT 0.03f

static float draw(Random *random, Span span) {
    return random_between(random, span.low, span.high);
}

static void square_up(BodyPose *pose) {
    pose->up = vec3_direction(pose->up);
    pose->front = vec3_direction(
        glms_vec3_muladds(pose->up, -glms_vec3_dot(pose->front, pose->up), pose->front));
}

void debris_throw(Debris *debris, const BoardEmitter *emitter, vec3s place, Random *random) {
    float first_turn = random_between(random, 0, 1);
    for (int i = 0; i < emitter->count && debris->count < DEBRIS_CAPACITY; i++) {
        float share = ((float)i + random_between(random, 0, 0.7f)) / (float)emitter->count;
        vec3s outward = around(first_turn + share);
        Board board = {.pose = {glms_vec3_muladds(outward, THROWN_FROM, place), GLMS_YUP, outward}};
        board.pose.up = glms_vec3_muladds(random_in_ball(random), 0.9f, GLMS_YUP);
        square_up(&board.pose);
        board.pose_before = board.pose;
        board.velocity = glms_vec3_scale(outward, draw(random, emitter->outward));
        board.velocity.y = draw(random, emitter->upward);
        /* Mostly end over end. */
        vec3s axis = glms_vec3_add(glms_vec3_cross(GLMS_YUP, outward), random_in_ball(random));
        board.spin = glms_vec3_scale(axis, emitter->spin / 2);
        board.half.x = draw(random, emitter->width) / 2;
        board.half.y = draw(random, emitter->thickness) / 2;
        board.half.z = draw(random, emitter->length) / 2;
        board.seed = random_between(random, 0, 1);
        board.ticks_left = (int)(draw(random, emitter->seconds) * TICKS_PER_SECOND);
        debris->boards[debris->count++] = board;
    }
}

static void tumble(Board *board) {
    BodyPose *pose = &board->pose;
    pose->centre = glms_vec3_muladds(board->velocity, TICK_SECONDS, pose->centre);
    pose->up = glms_vec3_muladds(glms_vec3_cross(board->spin, pose->up), TICK_SECONDS, pose->up);
    pose->front =
        glms_vec3_muladds(glms_vec3_cross(board->spin, pose->front), TICK_SECONDS, pose->front);
    square_up(pose);
}

/* On whichever face is nearer to being down. */
static void lie_flat(Board *board, vec3s normal) {
    float side = glms_vec3_dot(board->pose.up, normal) < 0 ? -1 : 1;
    board->pose.up = glms_vec3_lerp(board->pose.up, glms_vec3_scale(normal, side), SETTLING);
    square_up(&board->pose);
}

static vec3s ground_normal(const Terrain *terrain, vec3s place, float reach) {
    return vec3_direction((vec3s){{terrain_surface(terrain, place.x - reach, place.z) -
                                       terrain_surface(terrain, place.x + reach, place.z),
                                   2 * reach,
                                   terrain_surface(terrain, place.x, place.z - reach) -
                                       terrain_surface(terrain, place.x, place.z + reach)}});
}

static void meet_ground(Board *board, const Terrain *terrain) {
    vec3s *centre = &board->pose.centre;
    float lowest = terrain_surface(terrain, centre->x, centre->z) + board->half.y;
    if (centre->y > lowest) return;
    centre->y = lowest;
    float rebound = fmaxf(-BOUNCE * board->velocity.y, 0);
    board->velocity = glms_vec3_scale(board->velocity, SKID);
    board->velocity.y = rebound;
    board->spin = glms_vec3_scale(board->spin, SKID);
    lie_flat(board, ground_normal(terrain, *centre, board->half.z));
}

static bool can_float(const Terrain *terrain, vec3s place) {
    return terrain_is_water(terrain, place.x, place.z) &&
           terrain_height(terrain, place.x, place.z) < -SHALLOWEST_FLOAT;
}

static void drift(Board *board, const Terrain *terrain) {
    vec3s *velocity = &board->velocity;
    float glide = can_float(terrain, board->pose.centre) ? GLIDE : 0;
    velocity->x *= glide;
    velocity->z *= glide;
    velocity->y = BOBBING * velocity->y - BUOYANCY * board->pose.centre.y * TICK_SECONDS;
    board->spin = glms_vec3_mul(board->spin, (vec3s){{SKID, GLIDE, SKID}});
    lie_flat(board, GLMS_YUP);
}

/* What has all but stopped stops, before its speeds become subnormal numbers, which are slow. */
static void flush_to_zero(vec3s *vector) {
    for (int axis = 0; axis < 3; axis++)
        if (fabsf(vector->raw[axis]) < 1e-6f) vector->raw[axis] = 0;
}

static void step_board(Board *board, const Terrain *terrain, BoardSplashed splashed,
                       void *listener) {
    board->pose_before = board->pose;
    board->age++;
    tumble(board);
    if (board->is_afloat) {
        drift(board, terrain);
    } else if (!can_float(terrain, board->pose.centre)) {
        board->velocity.y -= GRAVITY * TICK_SECONDS;
        meet_ground(board, terrain);
    } else if (board->pose.centre.y > 0) {
        board->velocity.y -= GRAVITY * TICK_SECONDS;
    } else {
        splashed(listener, board);
        board->is_afloat = true;
        board->velocity = glms_vec3_scale(board->velocity, PLUNGE);
        board->spin = glms_vec3_scale(board->spin, PLUNGE);
    }
    flush_to_zero(&board->velocity);
    flush_to_zero(&board->spin);
    flush_to_zero(&board->pose.up);
}

void debris_step(Debris *debris, const Terrain *terrain, BoardSplashed splashed, void *listener) {
    for (int i = debris->count - 1; i >= 0; i--) {
        Board *board = &debris->boards[i];
        step_board(board, terrain, splashed, listener);
        if (--board->ticks_left <= 0) *board = debris->boards[--debris->count];
    }
}
