#include "sim/body.h"

#include "sim/blast.h"
#include "sim/direction.h"
#include "sim/units.h"

enum { BOARDS_TO_A_FACE = 4, WRECKAGE_TICKS = 70 * TICKS_PER_SECOND, WRECKAGE_CAPACITY = 60 };
/* The current that a burst leaves, which carries its boards off to the shore. */
#define WRECKAGE_CURRENT 0.11f

/* --- The list */

static int free_slot(const Bodies *bodies, const Body *newcomer) {
    bool is_taken[LOOSE_CAPACITY + 1] = {0};
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        is_taken[body->slot] |=
            body_is_loose(newcomer) ? body_is_loose(body) : body->kind == newcomer->kind;
    int slot = 0;
    while (is_taken[slot]) slot++;
    return slot;
}

static void make_room(Bodies *bodies) {
    int count = 0;
    uint32_t oldest = 0;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        count += body_is_loose(body);
        if (!oldest && body_is_loose(body) && body->leash.ticks >= 0) oldest = body->id;
    }
    if (count == LOOSE_CAPACITY) bodies_remove(bodies, oldest);
}

Body *bodies_add(Bodies *bodies, BodyKind kind, float size, BodyPose pose) {
    Body body = {++bodies->last_id, kind, .size = size, .pose = pose, .pose_before = pose};
    if (body_is_loose(&body)) make_room(bodies);
    body.slot = free_slot(bodies, &body);
    body.density = shape_of(kind)->usual_density;
    bodies->list[bodies->count] = body;
    return &bodies->list[bodies->count++];
}

static BodyPose upright_pose(vec3s place, float turn) {
    vec2s front = direction_of_turn(turn);
    return (BodyPose){place, GLMS_YUP, {{front.x, 0, front.y}}};
}

Body *bodies_spawn(Bodies *bodies, const Spawn *spawn) {
    vec3s place = glms_vec3_clamp(spawn->place, -BODY_FENCE, BODY_FENCE);
    place.y = glm_clamp(spawn->place.y, -BODY_CEILING, BODY_CEILING);
    Body *body =
        bodies_add(bodies, spawn->kind, spawn_size(spawn), upright_pose(place, spawn->turn));
    if (spawn->density > 0) body->density = glm_clamp(spawn->density, LIGHTEST_BODY, DENSEST_BODY);
    return body;
}

BodyPose pose_of_placed(const PlacedBody *placed) {
    BodyPose pose = upright_pose(placed->spawn.place, placed->spawn.turn);
    if (placed->tilt == 0) return pose;
    vec2s tilt = direction_of_turn(placed->tilt);
    float sine = tilt.x, cosine = tilt.y;
    return (BodyPose){pose.centre, pose_to_world(&pose, (vec3s){{0, cosine, -sine}}),
                      pose_to_world(&pose, (vec3s){{0, sine, cosine}})};
}

Body *bodies_place(Bodies *bodies, const PlacedBody *placed) {
    Body *body = bodies_spawn(bodies, &placed->spawn);
    const BodyPose *pose = &body->pose;
    body->pose = body->pose_before = pose_of_placed(placed);
    body->goal = placed->goal;
    body->is_fixed = placed->is_fixed;
    body->is_explosive = placed->is_explosive;
    body->is_moored = placed->is_moored;
    body->has_sail = placed->has_sail;
    body->route = placed->route;
    body->mooring = on_ground(pose->centre);
    if (placed->hinge_strength > 0 && !body->is_fixed && bodies->joint_count < JOINT_CAPACITY)
        bodies->joints[bodies->joint_count++] =
            (Joint){++bodies->last_joint_id,
                    {body->id, 0},
                    placed->hinge_strength,
                    glms_vec3_muladds(pose->front, placed->hinge_ahead, pose->centre),
                    glms_vec3_cross(pose->up, pose->front)};
    return body;
}

void bodies_place_targets(Bodies *bodies, const Level *level, uint64_t seed) {
    bodies->count = bodies->joint_count = 0;
    for (int i = 0; i < level->target_count; i++) {
        Target *target = &bodies->targets[i];
        target_init(target, level->targets[i], seed + (uint64_t)i);
        bodies_add(bodies, BODY_TARGET, TARGET_SIZE,
                   (BodyPose){target_centre(target), GLMS_YUP, GLMS_ZUP});
    }
}

/* The list is in the order of the ids. */
Body *bodies_find(const Bodies *bodies, uint32_t id) {
    int low = 0, high = bodies->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (bodies->list[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < bodies->count && bodies->list[low].id == id ? (Body *)&bodies->list[low] : NULL;
}

int bodies_count(const Bodies *bodies, BodyKind kind) {
    int count = 0;
    for (int i = 0; i < bodies->count; i++) count += bodies->list[i].kind == kind;
    return count;
}

void bodies_remove(Bodies *bodies, uint32_t id) {
    Body *body = bodies_find(bodies, id);
    if (!body) return;
    bodies_wake(bodies, body);
    for (bodies->count--; body < bodies->list + bodies->count; body++) body[0] = body[1];
    int kept = 0;
    for (const Joint *joint = bodies->joints; joint < bodies->joints + bodies->joint_count; joint++)
        if (joint->bodies[0] != id && joint->bodies[1] != id) bodies->joints[kept++] = *joint;
    bodies->joint_count = kept;
}

void bodies_remove_crates(Bodies *bodies) {
    for (int i = bodies->count - 1; i >= 0; i--)
        if (bodies->list[i].kind == BODY_CRATE) bodies_remove(bodies, bodies->list[i].id);
}

void bodies_remove_loose(Bodies *bodies) {
    for (int i = bodies->count - 1; i >= 0; i--)
        if (body_is_loose(&bodies->list[i])) bodies_remove(bodies, bodies->list[i].id);
}

void bodies_join(Bodies *bodies, uint32_t one, uint32_t other, float strength) {
    if (bodies->joint_count == JOINT_CAPACITY) return;
    bodies->joints[bodies->joint_count++] =
        (Joint){++bodies->last_joint_id, {one, other}, .strength = strength};
    bodies_wake(bodies, bodies_find(bodies, one));
    bodies_wake(bodies, bodies_find(bodies, other));
}

void bodies_wake(Bodies *bodies, Body *body) {
    uint32_t island = body->island;
    body->still_ticks = 0;
    for (Body *other = bodies->list; island && other < bodies->list + bodies->count; other++)
        if (other->island == island) other->island = other->still_ticks = 0;
}

void bodies_wake_all(Bodies *bodies) {
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        body->island = body->still_ticks = 0;
}

/* --- Wreckage */

static void hurry_old_wreckage(Bodies *bodies) {
    int count = 0;
    for (int i = bodies->count - 1; i >= 0; i--)
        if (bodies->list[i].ticks_left > VANISHING_TICKS && ++count > WRECKAGE_CAPACITY)
            bodies->list[i].ticks_left = VANISHING_TICKS;
}

/* Each is short of the face's width, so that none overlaps its neighbour round the corner. */
static uint32_t throw_board(Bodies *bodies, Target *target, int face, int row, vec3s along) {
    const float size = 0.86f * TARGET_SIZE, thickness = 2 * shape_of(BODY_PLANK)->half.y * size;
    vec3s right, up;
    target_face_axes(face, &right, &up);
    vec3s out = glms_vec3_cross(right, up);
    float rise = 0.8f * TARGET_SIZE * (((float)row + 0.5f) / BOARDS_TO_A_FACE - 0.5f);
    vec3s offset = glms_vec3_muladds(up, rise, glms_vec3_scale(out, (TARGET_SIZE - thickness) / 2));
    Body *board = bodies_add(bodies, BODY_PLANK, size,
                             (BodyPose){glms_vec3_add(target_centre(target), offset), out, right});
    Random *random = &target->random;
    vec3s away = glms_vec3_muladds(random_in_ball(random), 0.55f, vec3_direction(offset));
    board->velocity = glms_vec3_muladds(away, random_between(random, 2.2f, 3.6f), along);
    board->velocity.y = fabsf(board->velocity.y) / 2 + random_between(random, 3, 5);
    board->angular_velocity = glms_vec3_scale(random_in_ball(random), 11);
    board->ticks_left = WRECKAGE_TICKS + random_below(random, 10 * TICKS_PER_SECOND);
    board->drift.course = vec3_direction(vec3_flattened(board->velocity));
    board->drift.speed = WRECKAGE_CURRENT;
    return board->id;
}

void bodies_burst_target(Bodies *bodies, const Body *target, vec3s missile_velocity) {
    Target *dents = &bodies->targets[target->slot];
    dents->is_burst = true;
    dents->standing = 0;
    bodies_wake_all(bodies);
    /* Back towards the launcher, where they can be seen. */
    vec3s along = glms_vec3_scale(missile_velocity, -0.06f);
    for (int face = 0; face < TARGET_FACES; face++) {
        uint32_t ids[BOARDS_TO_A_FACE];
        for (int row = 0; row < BOARDS_TO_A_FACE; row++)
            ids[row] = throw_board(bodies, dents, face, row, along);
        /* Two of each face are still nailed together, until they take a knock. */
        Body *one = bodies_find(bodies, ids[1]), *other = bodies_find(bodies, ids[2]);
        other->angular_velocity = one->angular_velocity;
        other->drift = one->drift;
        vec3s apart = glms_vec3_sub(other->pose.centre, one->pose.centre);
        other->velocity =
            glms_vec3_add(one->velocity, glms_vec3_cross(one->angular_velocity, apart));
        bodies_join(bodies, ids[1], ids[2], USUAL_JOINT_STRENGTH / 2);
    }
    hurry_old_wreckage(bodies);
}

void bodies_age(Bodies *bodies) {
    for (int i = bodies->count - 1; i >= 0; i--) {
        Body *body = &bodies->list[i];
        body->pose_before = body->pose;
        body->age++;
        if (body->ticks_left > 0 && --body->ticks_left == 0) {
            bodies_remove(bodies, body->id);
            continue;
        }
        if (body->kind != BODY_TARGET) continue;
        bool was_solid = body_is_solid(bodies, body);
        target_step(&bodies->targets[body->slot]);
        /* It shakes off the boards that lie in its place. */
        if (!was_solid && body_is_solid(bodies, body))
            blast_scatter(bodies, bodies->targets[body->slot].foot, 1.2f);
    }
}
