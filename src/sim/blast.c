#include "sim/blast.h"

#include "sim/collision.h"
#include "sim/direction.h"

/* The speed that a blast gives to a body of the standard heft beside it, and the distance at which
 * that is halved. Heft is density times thickness: weight over area. */
#define BLAST_SPEED 5.5f
#define BLAST_HALVED 1.0f
#define STANDARD_HEFT 0.15f
#define SCATTER_REACH 3.5f
/* Each kind throws as if from this far below, so that things rise and do not skid. */
#define SCATTER_DEPTH 0.7f
#define THROW_DEPTH 0.35f
/* A puzzle's blast has this share of the force, so that what it fells stays in view. */
#define THROW_FORCE 0.75f
/* It also throws as if from this far back along the shot, so that a hit on a tower's top still
 * fells it. */
#define THROW_LEAN 0.3f
/* What is hinged is pressed down instead, and this much harder, so that a seesaw is a catapult. */
#define HINGED_GAIN 2.2f
/* A lit barrel hardly moves, so that a chain goes off where it was laid. */
#define LIT_BARREL_SHARE 0.1f
enum { POINTS_ALONG_A_PLANK = 6 };

/* In tonnes, as if it struck dead. It gives no more speed than the second, in m/s, and to what is
 * afloat no more than the third. */
#define STONE_MASS 0.06f
#define HARDEST_BLOW 6.0f
#define HARDEST_BLOW_AFLOAT 2.5f

static float speed_given(float force, float reach, float distance, float heft) {
    float nearness =
        (1 - distance / reach) / (1 + distance * distance / (BLAST_HALVED * BLAST_HALVED));
    float lightness = 2 / (1 + heft / STANDARD_HEFT);
    return BLAST_SPEED * force * nearness * lightness;
}

/* The nearer side takes more of the kick, and so it tumbles. */
static void toss(Bodies *bodies, Body *body, vec3s apart, vec3s kick) {
    vec3s tumble = glms_vec3_cross(kick, vec3_direction(apart));
    bodies_wake(bodies, body);
    body->velocity = glms_vec3_add(body->velocity, kick);
    body->angular_velocity = glms_vec3_muladds(tumble, 1 / body->size, body->angular_velocity);
}

void blast_scatter(Bodies *bodies, vec3s place, float force) {
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        vec3s apart = glms_vec3_sub(body->pose.centre, place);
        float distance = glms_vec3_norm(apart);
        if (!body_can_move(body) || distance >= SCATTER_REACH) continue;
        float speed = speed_given(force, SCATTER_REACH, distance, body->density * body->size);
        toss(bodies, body, apart,
             vec3_with_length((vec3s){{apart.x, apart.y + SCATTER_DEPTH, apart.z}}, speed));
    }
}

/* An impulse at a point, given as the change that it makes in the velocity of the centre. */
static void kick_at(Bodies *bodies, Body *body, vec3s point, vec3s kick) {
    const BodyPose *pose = &body->pose;
    vec3s moment = glms_vec3_cross(glms_vec3_sub(point, pose->centre), kick);
    vec3s spin = glms_vec3_div(pose_to_own(pose, moment), shape_inertia(body->kind, body->size));
    bodies_wake(bodies, body);
    body->velocity = glms_vec3_add(body->velocity, kick);
    body->angular_velocity = glms_vec3_add(body->angular_velocity, pose_to_world(pose, spin));
}

static bool is_sheltered(const Blast *blast, vec3s point, const Body *body, const Bodies *bodies,
                         const Structures *structures) {
    for (const Body *other = bodies->list; other < bodies->list + bodies->count; other++)
        if (other->is_fixed && other != body &&
            collision_cast_body(blast->place, point, other, 0) <= 1)
            return true;
    return structures_cast(structures, blast->place, point) <= 1;
}

static bool is_hinged(const Bodies *bodies, const Body *body) {
    for (const Joint *joint = bodies->joints; joint < bodies->joints + bodies->joint_count; joint++)
        if (joint_is_hinge(joint) && joint->bodies[0] == body->id) return true;
    return false;
}

void blast_throw(const Blast *blast, Bodies *bodies, const Structures *structures) {
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (!body_can_move(body)) continue;
        int points = body->kind == BODY_PLANK ? POINTS_ALONG_A_PLANK : 1;
        float heft = body->density * body->size * 2 * glms_vec3_min(shape_of(body->kind)->half);
        float force =
            THROW_FORCE * blast->force * (body->fuse ? LIT_BARREL_SHARE : 1) / (float)points;
        vec3s lean = at_height(glms_vec2_scale(blast->heading, THROW_LEAN), THROW_DEPTH);
        if (is_hinged(bodies, body)) {
            lean.y = -THROW_DEPTH;
            force *= HINGED_GAIN;
        }
        for (int i = 0; i < points; i++) {
            float along = (((float)i + 0.5f) / (float)points - 0.5f) * body->size;
            vec3s point = glms_vec3_muladds(body->pose.front, along, body->pose.centre);
            vec3s apart = glms_vec3_sub(point, blast->place);
            float distance = glms_vec3_norm(apart);
            if (distance >= blast->reach || is_sheltered(blast, point, body, bodies, structures))
                continue;
            vec3s kick = vec3_with_length(glms_vec3_add(apart, lean),
                                          speed_given(force, blast->reach, distance, heft));
            if (points == 1)
                toss(bodies, body, apart, kick);
            else
                kick_at(bodies, body, point, kick);
        }
    }
}

bool blast_damages(const Blast *blast, const Body *body, const Bodies *bodies,
                   const Structures *structures) {
    return glms_vec3_distance(body->pose.centre, blast->place) < BLAST_CORE * blast->reach &&
           !is_sheltered(blast, body->pose.centre, body, bodies, structures);
}

void stone_strike(Bodies *bodies, Body *body, vec3s point, vec3s velocity) {
    if (!body_can_move(body)) return;
    vec3s sides = glms_vec3_scale(shape_of(body->kind)->half, 2 * body->size);
    float mass = body->density * sides.x * sides.y * sides.z;
    float speed = glms_vec3_norm(velocity) * STONE_MASS / (STONE_MASS + mass);
    if (body->fuse) speed *= LIT_BARREL_SHARE;
    speed = fminf(speed, body->wetness > 0 ? HARDEST_BLOW_AFLOAT : HARDEST_BLOW);
    /* Level and halfway in, since the stone does not grip. */
    kick_at(bodies, body, glms_vec3_center(point, body->pose.centre),
            vec3_with_length(vec3_flattened(velocity), speed));
}
