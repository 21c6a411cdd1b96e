#include "sim/contacts.h"

#include "base/integers.h"
#include "sim/direction.h"
#include "sim/units.h"

#include <stdlib.h>

/* The fewer the contacts, the more nearly each is solved. The work is their product, in a tick. */
enum { SOLVER_WORK = 30000, FEWEST_ITERATIONS = 16, MOST_ITERATIONS = 150 };
enum { TICKS_TO_FALL_ASLEEP = 40 };

/* Bodies may overlap by this many metres. A substep takes away a share of any more than that. */
#define CONTACT_SKIN 0.001
#define PARTING_SHARE 0.1
#define FASTEST_PARTING 1.6
#define FASTEST_BODY 22.0f
#define FASTEST_SPIN 30.0f
/* A still body is slower than the first, in m/s; or if it rests on something, strays by less than
 * the second. A sleeper wakes when the water's load on it has changed by the third, in m/s². */
#define STILL_SPEED 0.008f
#define STILL_DISTANCE 0.025f
#define WAKING_LOAD 0.12f
/* What rests on something and is slower than this keeps only this share of its speed in a tick,
 * which takes out the tremor that an inexact solver leaves in a heap. */
#define SETTLING_SPEED 0.1f
#define SETTLING_KEEP 0.7f
#define ROCKING_CURRENT 0.01f
/* In a dense heap that solver lets some body or other creep for ever. So one that has long been
 * slower than this may stray farther: by as much again for each so many ticks, up to a limit. */
#define CREEPING_SPEED 0.45f
enum { TICKS_TO_DOUBLE_STRAY = 45, MOST_SLOW_TICKS = 6 * TICKS_TO_DOUBLE_STRAY };
/* A knock softer than this makes no sound. */
#define SOFTEST_KNOCK 0.5f

/* Linear waves hardly carry anything along, so their drift is made strong enough to play with. */
#define DRIFT_GAIN 32.0f
/* What is driven takes on its current at least this fast, in 1/s, whichever way it faces. */
#define DRIVEN_DRAG 3.0f
/* A boat that is nearly full has lost this share of its freeboard. A full one has this density. */
#define FLOODED_SHARE 0.5f
#define SWAMPED_DENSITY 1.12f
/* No wave is higher than this. */
#define HIGHEST_WAVE 0.6f
/* How fast water slows a ball's spin, in 1/s. */
#define BALL_SPIN_DRAG 5.0f

/* A hinge sticks under its body's weight at this share of its size from the pivot. */
#define HINGE_FRICTION 0.008f

/* While a level's bodies come to rest, they keep this share of their speed in a tick. They are at
 * rest once none has been faster than the second, in m/s, for a few ticks. */
#define RESTING_KEEP 0.88f
#define RESTING_SPEED 0.004f
enum { TICKS_TO_REST = 8, MOST_TICKS_TO_REST = 150 };

/* A leash is a critically damped spring of this frequency in radians a second, which gives at most
 * this acceleration. It also turns a body to face the way that it goes, and holds it upright. */
#define LEASH_FREQUENCY 11.0f
#define STRONGEST_PULL 90.0f
#define STEERING 50.0f
#define STEADYING 9.0f

Physics *physics_create(void) {
    Physics *physics = calloc(1, sizeof *physics);
    bool is_open = physics && dInitODE2(0);
    if (!is_open || !dAllocateODEDataForThread(dAllocateFlagCollisionData)) {
        if (is_open) dCloseODE();
        free(physics);
        return NULL;
    }
    physics->world = dWorldCreate();
    dWorldSetGravity(physics->world, 0, -GRAVITY, 0);
    dWorldSetCFM(physics->world, 1e-7);
    dWorldSetERP(physics->world, PARTING_SHARE);
    dWorldSetContactSurfaceLayer(physics->world, CONTACT_SKIN);
    dWorldSetContactMaxCorrectingVel(physics->world, FASTEST_PARTING);
    physics->contacts = dJointGroupCreate(0);
    physics->boulder = dCreateSphere(NULL, 1);
    physics->box = dCreateBox(NULL, 1, 1, 1);
    for (BodyKind kind = 0; kind < LOOSE_KIND_COUNT; kind++)
        hull_build(&physics->hulls[kind], kind);
    return physics;
}

static void free_rigid(Rigid *rigid) {
    for (int i = 0; i < PART_CAPACITY && rigid->parts[i]; i++) dGeomDestroy(rigid->parts[i]);
    if (rigid->body) dBodyDestroy(rigid->body);
    *rigid = (Rigid){0};
}

static void free_constraint(Constraint *constraint) {
    if (constraint->id) dJointDestroy(constraint->joint);
    *constraint = (Constraint){0};
}

void physics_clear(Physics *physics) {
    for (int i = 0; i < JOINT_CAPACITY; i++) free_constraint(&physics->constraints[i]);
    for (int i = 0; i < BODY_CAPACITY; i++) free_rigid(&physics->rigids[i]);
}

void physics_destroy(Physics *physics) {
    if (!physics) return;
    physics_clear(physics);
    dGeomDestroy(physics->boulder);
    dGeomDestroy(physics->box);
    dJointGroupDestroy(physics->contacts);
    dWorldDestroy(physics->world);
    dCloseODE();
    free(physics);
}

/* --- Between a Body and ODE */

static void set_rotation(dMatrix3 matrix, const BodyPose *pose) {
    vec3s right = glms_vec3_cross(pose->up, pose->front);
    for (ptrdiff_t row = 0; row < 3; row++) {
        matrix[4 * row] = right.raw[row];
        matrix[4 * row + 1] = pose->up.raw[row];
        matrix[4 * row + 2] = pose->front.raw[row];
        matrix[4 * row + 3] = 0;
    }
}

static dGeomID create_part(const ShapePart *part, dBodyID body, float size) {
    vec3s sides = glms_vec3_scale(part->half, 2 * size), at = glms_vec3_scale(part->centre, size);
    dGeomID geom = part->is_sphere ? dCreateSphere(NULL, sides.x / 2)
                                   : dCreateBox(NULL, sides.x, sides.y, sides.z);
    if (!body) return geom;
    dGeomSetBody(geom, body);
    if (glms_vec3_norm2(at) > 0) dGeomSetOffsetPosition(geom, at.x, at.y, at.z);
    if (part->front.x == 0) return geom;
    dMatrix3 rotation;
    set_rotation(rotation, &(BodyPose){.up = GLMS_YUP, {{part->front.x, 0, part->front.y}}});
    dGeomSetOffsetRotation(geom, rotation);
    return geom;
}

static void create_rigid(Physics *physics, Rigid *rigid, const Body *body) {
    const Shape *shape = shape_of(body->kind);
    free_rigid(rigid);
    *rigid = (Rigid){.id = body->id,
                     .kind = body->kind,
                     .is_fixed = body->is_fixed,
                     .is_fragile = body->is_explosive || body->kind == BODY_VASE};
    rigid->mass =
        body->density * hull_of(physics, body)->volume * glm_pow2(body->size) * body->size;
    if (body_is_loose(body)) {
        vec3s inertia = glms_vec3_scale(shape_inertia(body->kind, body->size), rigid->mass);
        dMass mass;
        dMassSetParameters(&mass, rigid->mass, 0, 0, 0, inertia.x, inertia.y, inertia.z, 0, 0, 0);
        rigid->body = dBodyCreate(physics->world);
        dBodySetMass(rigid->body, &mass);
        rigid->inertia = glms_vec3_min(inertia);
    }
    for (int i = 0; i < PART_CAPACITY && shape->parts[i].half.x > 0; i++)
        rigid->parts[i] = create_part(&shape->parts[i], rigid->body, body->size);
}

static Rigid *rigid_for(Physics *physics, const Body *body) {
    Rigid *rigid = rigid_of(physics, body);
    if (rigid->id != body->id) create_rigid(physics, rigid, body);
    return rigid;
}

static vec3s at_most(vec3s vector, float length) {
    return glms_vec3_norm2(vector) > length * length ? vec3_with_length(vector, length) : vector;
}

static void load(Physics *physics, const Body *body) {
    const Rigid *rigid = rigid_for(physics, body);
    vec3s centre = body->pose.centre, velocity = at_most(body->velocity, FASTEST_BODY);
    vec3s spin = at_most(body->angular_velocity, FASTEST_SPIN);
    dMatrix3 rotation;
    set_rotation(rotation, &body->pose);
    if (!rigid->body) {
        dGeomSetPosition(rigid->parts[0], centre.x, centre.y, centre.z);
        dGeomSetRotation(rigid->parts[0], rotation);
        return;
    }
    dBodySetPosition(rigid->body, centre.x, centre.y, centre.z);
    dBodySetRotation(rigid->body, rotation);
    dBodySetLinearVel(rigid->body, velocity.x, velocity.y, velocity.z);
    dBodySetAngularVel(rigid->body, spin.x, spin.y, spin.z);
}

static void read_back(Body *body, const Rigid *rigid) {
    const dReal *matrix = dBodyGetRotation(rigid->body);
    body->pose = (BodyPose){from_ode(dBodyGetPosition(rigid->body)),
                            from_ode((dReal[]){matrix[1], matrix[5], matrix[9]}),
                            from_ode((dReal[]){matrix[2], matrix[6], matrix[10]})};
    body->velocity = from_ode(dBodyGetLinearVel(rigid->body));
    body->angular_velocity = from_ode(dBodyGetAngularVel(rigid->body));
}

/* --- The water and the leash */

static RippleVec3 to_ripple(vec3s vector) {
    return (RippleVec3){vector.x, vector.y, vector.z};
}

static RippleLoad float_hull(const Body *body, const Hull *hull, float mass, Ripple *swell) {
    RippleVoxel voxels[VOXEL_CAPACITY];
    for (int i = 0; i < hull->voxel_count; i++) {
        RippleVec3 centre = hull->voxels[i].centre, size = hull->voxels[i].size;
        float scale = body->size;
        voxels[i] = (RippleVoxel){{scale * centre.x, scale * centre.y, scale * centre.z},
                                  {scale * size.x, scale * size.y, scale * size.z},
                                  hull->voxels[i].fill};
    }
    const BodyPose *pose = &body->pose;
    vec3s through_water = glms_vec3_muladds(body->drift.course, -body->drift.speed, body->velocity);
    RippleHull afloat = {voxels,
                         hull->voxel_count,
                         mass,
                         to_ripple(pose->centre),
                         .velocity = to_ripple(through_water),
                         .drag = to_ripple(shape_of(body->kind)->drag),
                         .drift = DRIFT_GAIN};
    if (body->is_driven) {
        afloat.drag.x = afloat.drag.z = fmaxf(afloat.drag.x, DRIVEN_DRAG);
        afloat.drift = 1;
    }
    /* A ball is the same every way up, which its voxels are not. */
    if (body->kind != BODY_BALL) {
        afloat.axes[0] = to_ripple(glms_vec3_cross(pose->up, pose->front));
        afloat.axes[1] = to_ripple(pose->up);
        afloat.axes[2] = to_ripple(pose->front);
        afloat.angular_velocity = to_ripple(body->angular_velocity);
    }
    RippleLoad water;
    ripple_float(swell, &afloat, TICK_SECONDS, &water);
    return water;
}

/* Of the water in a boat's hold, against the boat's own. */
static float flood_weight(const Body *body) {
    float added = body->flooding < 1 ? FLOODED_SHARE * body->flooding * (1 - body->density)
                                     : SWAMPED_DENSITY - body->density;
    return fmaxf(added, 0) / body->density;
}

void physics_float(Physics *physics, Bodies *bodies, Ripple *swell) {
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (body->kind == BODY_TARGET || body->is_fixed) continue;
        Rigid *rigid = rigid_for(physics, body);
        const Hull *hull = hull_of(physics, body);
        RippleLoad water = {0};
        if (body->pose.centre.y - hull->reach * body->size < HIGHEST_WAVE)
            water = float_hull(body, hull, rigid->mass, swell);
        body->wetness = water.displaced * body->density / rigid->mass;
        rigid->force = (vec3s){{water.force.x, water.force.y, water.force.z}};
        rigid->force.y -= flood_weight(body) * rigid->mass * GRAVITY;
        rigid->torque = (vec3s){{water.torque.x, water.torque.y, water.torque.z}};
        if (body->kind == BODY_BALL)
            rigid->torque = glms_vec3_scale(body->angular_velocity,
                                            -BALL_SPIN_DRAG * body->wetness * rigid->inertia);
        if (body->island &&
            glms_vec3_distance(rigid->force, body->sleeping_load) > WAKING_LOAD * rigid->mass)
            bodies_wake(bodies, body);
    }
}

static void pull_on_leash(Body *body, Rigid *rigid) {
    Leash *leash = &body->leash;
    const BodyPose *pose = &body->pose;
    vec3s stretch = glms_vec3_sub(leash->point, pose->centre);
    vec3s pull = glms_vec3_muladds(stretch, LEASH_FREQUENCY / 2,
                                   glms_vec3_sub(leash->velocity, body->velocity));
    pull = glms_vec3_scale(pull, 2 * LEASH_FREQUENCY);
    /* It may brake a rise, which would overshoot, but a fall is left to gravity. */
    float least_lift = -2 * LEASH_FREQUENCY * fmaxf(body->velocity.y, 0);
    pull.y = leash->point.y > 0 ? fmaxf(pull.y + GRAVITY, least_lift) : 0;
    /* The water's drag is made good, so that a tow keeps to its line and its speed. */
    rigid->force.x = rigid->force.z = 0;
    rigid->force = glms_vec3_muladds(at_most(pull, STRONGEST_PULL), rigid->mass, rigid->force);

    vec3s heading = at_most((vec3s){{body->velocity.x, 0, body->velocity.z}}, 1);
    vec3s turn =
        glms_vec3_add(glms_vec3_cross(pose->front, heading), glms_vec3_cross(pose->up, GLMS_YUP));
    turn = glms_vec3_muladds(body->angular_velocity, -STEADYING, glms_vec3_scale(turn, STEERING));
    vec3s inertia = glms_vec3_scale(shape_inertia(body->kind, body->size), rigid->mass);
    rigid->torque = glms_vec3_add(
        rigid->torque, pose_to_world(pose, glms_vec3_mul(inertia, pose_to_own(pose, turn))));

    leash->point = glms_vec3_muladds(leash->velocity, TICK_SECONDS, leash->point);
    leash->ticks -= leash->ticks > 0;
    body->still_ticks = 0;
}

/* --- Joints */

static Constraint *find_constraint(Physics *physics, uint32_t id) {
    for (int i = 0; i < JOINT_CAPACITY; i++)
        if (physics->constraints[i].id == id) return &physics->constraints[i];
    return NULL;
}

/* It has no stops, for which ODE would need atan2. Its friction is a motor that holds still. */
static dJointID create_hinge(Physics *physics, const Joint *joint, const Body *body) {
    const Rigid *rigid = rigid_of(physics, body);
    dJointID hinge = dJointCreateHinge(physics->world, NULL);
    dJointAttach(hinge, rigid->body, NULL);
    dJointSetHingeAnchor(hinge, joint->pivot.x, joint->pivot.y, joint->pivot.z);
    dJointSetHingeAxis(hinge, joint->axis.x, joint->axis.y, joint->axis.z);
    dJointSetHingeParam(hinge, dParamFMax, HINGE_FRICTION * body->size * rigid->mass * GRAVITY);
    return hinge;
}

static dJointID create_weld(Physics *physics, const Body *one, const Body *other) {
    dJointID weld = dJointCreateFixed(physics->world, NULL);
    dJointAttach(weld, jointed_body(rigid_of(physics, one)),
                 jointed_body(rigid_of(physics, other)));
    dJointSetFixed(weld);
    return weld;
}

/* A hinge's is its first again. */
static const Body *second_body(const Bodies *bodies, const Joint *joint) {
    return bodies_find(bodies, joint->bodies[!joint_is_hinge(joint)]);
}

/* Gives ODE a joint for each of ours, and no other. */
static void match_constraints(Physics *physics, const Bodies *bodies) {
    const Joint *joints = bodies->joints, *end = joints + bodies->joint_count;
    for (int i = 0; i < JOINT_CAPACITY; i++) {
        Constraint *constraint = &physics->constraints[i];
        const Joint *joint = joints;
        while (constraint->id && joint < end && joint->id != constraint->id) joint++;
        constraint->load = 0;
        if (joint == end) free_constraint(constraint);
    }
    for (const Joint *joint = joints; joint < end; joint++) {
        const Body *one = bodies_find(bodies, joint->bodies[0]);
        const Body *other = second_body(bodies, joint);
        if (!one->is_fixed && !other->is_fixed)
            islands_merge(physics, (int)(one - bodies->list), (int)(other - bodies->list));
        if (find_constraint(physics, joint->id)) continue;
        Constraint *constraint = find_constraint(physics, 0);
        constraint->id = joint->id;
        constraint->joint = joint_is_hinge(joint) ? create_hinge(physics, joint, one)
                                                  : create_weld(physics, one, other);
        dJointSetFeedback(constraint->joint, &constraint->feedback);
    }
}

static void break_overloaded(Physics *physics, Bodies *bodies, PhysicsKnock knock, void *listener) {
    int kept = 0;
    for (const Joint *joint = bodies->joints; joint < bodies->joints + bodies->joint_count;
         joint++) {
        const Body *one = bodies_find(bodies, joint->bodies[0]);
        const Body *other = second_body(bodies, joint);
        float weight =
            GRAVITY * fminf(rigid_of(physics, one)->mass, rigid_of(physics, other)->mass);
        if (one->island || other->island ||
            find_constraint(physics, joint->id)->load <= joint->strength * weight)
            bodies->joints[kept++] = *joint;
        else
            knock(listener, one, glms_vec3_center(one->pose.centre, other->pose.centre),
                  FASTEST_BODY);
    }
    bodies->joint_count = kept;
}

void physics_join_newest(Physics *physics, Bodies *bodies, float strength) {
    const float gap = 0.02f;
    if (bodies->count == 0) return;
    const Body *newest = &bodies->list[bodies->count - 1];
    if (!body_is_loose(newest)) return;
    load(physics, newest);
    for (const Body *other = bodies->list; other < newest; other++) {
        if (!body_is_loose(other) || (other->is_fixed && newest->is_fixed)) continue;
        Body nearer = *other;
        vec3s apart = glms_vec3_sub(newest->pose.centre, other->pose.centre);
        nearer.pose.centre = glms_vec3_add(other->pose.centre, vec3_with_length(apart, gap));
        load(physics, &nearer);
        if (contacts_touch(rigid_of(physics, newest), rigid_of(physics, other)))
            bodies_join(bodies, newest->id, other->id, strength);
    }
}

/* --- A tick */

static float speed_of(const Body *body) {
    return glms_vec3_norm(body->velocity) + glms_vec3_norm(body->angular_velocity) * body->size / 4;
}

static void slow_down(Body *body, float keep) {
    body->velocity = glms_vec3_scale(body->velocity, keep);
    body->angular_velocity = glms_vec3_scale(body->angular_velocity, keep);
}

static void settle(Body *body, bool is_touching, bool is_rocked) {
    const BodyPose *now = &body->pose, *then = &body->still_pose;
    float turned =
        glms_vec3_distance(now->up, then->up) + glms_vec3_distance(now->front, then->front);
    float strayed = glms_vec3_distance(now->centre, then->centre) + turned * body->size / 4;
    float speed = speed_of(body);
    bool rolls = body->kind == BODY_BALL || body->kind == BODY_BARREL;
    if (is_touching && speed < SETTLING_SPEED && !rolls && !is_rocked)
        slow_down(body, SETTLING_KEEP);
    bool creeps = speed < CREEPING_SPEED && body->wetness == 0 && !rolls && !body->leash.ticks;
    body->slow_ticks = creeps ? int_min(body->slow_ticks + is_touching, MOST_SLOW_TICKS) : 0;
    int patience = body->slow_ticks / TICKS_TO_DOUBLE_STRAY;
    bool is_still = is_touching || patience > 0 ? strayed < STILL_DISTANCE * (float)(1 + patience)
                                                : speed < STILL_SPEED;
    body->still_ticks = is_still ? body->still_ticks + 1 : 0;
    if (!is_still) body->still_pose = body->pose;
}

static void fall_asleep(Physics *physics, const Bodies *bodies, Body *body) {
    body->island = bodies->list[island_of(physics, (int)(body - bodies->list))].id;
    body->velocity = body->angular_velocity = glms_vec3_zero();
    body->slow_ticks = 0;
    body->sleeping_load = rigid_of(physics, body)->force;
}

/* Bodies that touch fall asleep together, once all have been still for a while. */
static void let_sleep(Physics *physics, Bodies *bodies) {
    bool is_restless[BODY_CAPACITY] = {0}, is_rocked[BODY_CAPACITY] = {0};
    /* A tower on a raft must be free to sway while waves pass. */
    for (int i = 0; i < bodies->count; i++)
        is_rocked[island_of(physics, i)] |=
            bodies->list[i].is_driven && bodies->list[i].drift.speed > ROCKING_CURRENT;
    for (int i = 0; i < bodies->count; i++) {
        Body *body = &bodies->list[i];
        if (!is_awake(body)) continue;
        settle(body, rigid_of(physics, body)->is_touching, is_rocked[island_of(physics, i)]);
        is_restless[island_of(physics, i)] |= body->still_ticks < TICKS_TO_FALL_ASLEEP;
    }
    for (int i = 0; i < bodies->count; i++) {
        Body *body = &bodies->list[i];
        if (is_awake(body) && !is_restless[island_of(physics, i)])
            fall_asleep(physics, bodies, body);
    }
}

static void substep(Physics *physics, Bodies *bodies, const Terrain *terrain, int substeps) {
    contacts_make(physics, bodies, terrain);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        const Rigid *rigid = rigid_of(physics, body);
        if (!is_awake(body)) continue;
        dBodyAddForce(rigid->body, rigid->force.x, rigid->force.y, rigid->force.z);
        dBodyAddTorque(rigid->body, rigid->torque.x, rigid->torque.y, rigid->torque.z);
    }
    int iterations = SOLVER_WORK / (1 + substeps * physics->contact_count);
    dWorldSetQuickStepNumIterations(physics->world,
                                    int_clamp(iterations, FEWEST_ITERATIONS, MOST_ITERATIONS));
    dWorldQuickStep(physics->world, TICK_SECONDS / (dReal)substeps);
    dJointGroupEmpty(physics->contacts);
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (is_awake(body)) read_back(body, rigid_of(physics, body));
    for (int i = 0; i < JOINT_CAPACITY; i++) {
        Constraint *constraint = &physics->constraints[i];
        if (constraint->id)
            constraint->load += glms_vec3_norm(from_ode(constraint->feedback.f1)) / (float)substeps;
    }
}

void physics_step(Physics *physics, Bodies *bodies, const Terrain *terrain, PhysicsKnock knock,
                  void *listener) {
    bool any_awake = false;
    for (int i = 0; i < bodies->count; i++) any_awake |= is_awake(&bodies->list[i]);
    if (!any_awake) return;

    for (int i = 0; i < bodies->count; i++) {
        load(physics, &bodies->list[i]);
        physics->parents[i] = (uint16_t)i;
    }
    match_constraints(physics, bodies);
    int substeps = contacts_find_pairs(physics, bodies);
    for (Rigid *rigid = physics->rigids; rigid < physics->rigids + LOOSE_CAPACITY; rigid++)
        if (rigid->body) dBodyDisable(rigid->body);
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (!is_awake(body)) continue;
        Rigid *rigid = rigid_of(physics, body);
        dBodyEnable(rigid->body);
        rigid->knock = 0;
        rigid->is_touching = false;
        if (body->leash.ticks) pull_on_leash(body, rigid);
    }
    /* The solver shuffles its constraints with ODE's one random generator. */
    dRandSetSeed((unsigned long)bodies->list[bodies->count - 1].age);
    for (int i = 0; i < substeps; i++) substep(physics, bodies, terrain, substeps);

    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        const Rigid *rigid = rigid_of(physics, body);
        if (!is_awake(body)) continue;
        /* The solver cannot hold a tiny body up under one a million times as heavy, and meets
         * the fence only once a body is through it. */
        vec3s *centre = &body->pose.centre;
        centre->x = glm_clamp(centre->x, -BODY_FENCE, BODY_FENCE);
        centre->z = glm_clamp(centre->z, -BODY_FENCE, BODY_FENCE);
        centre->y =
            glm_clamp(centre->y, terrain_height(terrain, centre->x, centre->z), BODY_CEILING);
        if (rigid->knock > SOFTEST_KNOCK) knock(listener, body, rigid->knock_place, rigid->knock);
    }
    break_overloaded(physics, bodies, knock, listener);
    let_sleep(physics, bodies);
}

static void ignore_knock(void *listener, const Body *body, vec3s place, float speed) {
    (void)listener, (void)body, (void)place, (void)speed;
}

void physics_bring_to_rest(Physics *physics, Bodies *bodies, const Terrain *terrain,
                           Ripple *swell) {
    Body *end = bodies->list + bodies->count;
    for (int tick = 0, quiet = 0; tick < MOST_TICKS_TO_REST && quiet < TICKS_TO_REST; tick++) {
        physics_float(physics, bodies, swell);
        physics_step(physics, bodies, terrain, ignore_knock, NULL);
        quiet++;
        for (Body *body = bodies->list; body < end; body++) {
            if (speed_of(body) > RESTING_SPEED) quiet = 0;
            slow_down(body, RESTING_KEEP);
            /* All stay awake, so that the last step finds all that touch. */
            body->still_ticks = 0;
        }
    }
    for (Body *body = bodies->list; body < end; body++) slow_down(body, 0);
    physics_float(physics, bodies, swell);
    for (Body *body = bodies->list; body < end; body++) {
        if (is_awake(body)) fall_asleep(physics, bodies, body);
        body->pose_before = body->pose;
    }
    physics_clear(physics);
    ripple_advance(swell, 0);
    ripple_flatten(swell);
}
