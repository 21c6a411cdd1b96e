/* Everything solid that is not the land, in one list: targets, a round's crates, and loose bodies.
 * It is plain data, and all of their state. physics.h moves the loose ones, crate.h the crates. */
#pragma once

#include "sim/level.h"
#include "sim/target.h"

/* When there are this many loose bodies, the oldest makes way for a new one. */
enum { LOOSE_CAPACITY = 512, CRATE_CAPACITY = 8, JOINT_CAPACITY = 256 };
enum { BODY_CAPACITY = TARGET_CAPACITY + CRATE_CAPACITY + LOOSE_CAPACITY };
/* Wreckage shrinks away over the last of its ticks. */
enum { VANISHING_TICKS = 45 };
/* From when a barrel is lit until it explodes. */
enum { FUSE_TICKS = 21 };
#define FUSE_HEIGHT 0.72f /* of its tip above the barrel's middle, as a share of its size */
/* In place of its ticks, for a board that stays for good. */
enum { KEPT_BOARD = -1 };

/* Loose bodies stay within this many metres of the origin along X and Z, and under this height. */
#define BODY_FENCE 11.0f
#define BODY_CEILING 30.0f

typedef struct {
    vec3s centre;
    vec3s up, front; /* unit axes, at right angles */
} BodyPose;

/* How a body moves with the current and, if it is a crate, with the swell. */
typedef struct {
    vec3s course;  /* the horizontal unit vector along which the current carries it */
    float speed;   /* of that current */
    vec3s rocking; /* how fast `up` is changing */
    float spin;    /* radians a second about `up` */
} Drift;

/* A spring that draws a body to a point: the player's hand, or the end of a tow line. */
typedef struct {
    vec3s point; /* it lifts the body to this height, but never pushes it down */
    vec3s velocity;
    int ticks; /* until it lets go. 0 is no leash, and less than that holds for ever */
} Leash;

typedef struct {
    uint32_t id; /* counts up from 1, and is never used again */
    BodyKind kind;
    int slot; /* the least number that no other target, crate or loose body had, as the case is */
    int age;  /* in ticks */
    float size;
    BodyPose pose, pose_before;
    vec3s velocity;
    Drift drift;

    /* For loose bodies */
    vec3s angular_velocity;
    float density;
    float wetness;  /* the share of it that is under water */
    int ticks_left; /* for a board of a burst target, until it has gone; otherwise 0 */
    GoalKind goal;
    int goal_met_at;  /* its age then; 0 until it is. For GOAL_PROTECT, when it was lost */
    int is_explosive; /* an int, since bodies are hashed as bytes */
    int fuse;         /* ticks until it explodes or shatters, once that is sure; otherwise 0 */
    float flooding;   /* the share of a boat's hold that is full of water; at 1 it is lost */
    int is_fixed;     /* nothing moves it */
    int is_driven;    /* its drift is set by afloat.h */
    int can_flood;
    int is_moored, has_sail;
    vec2s mooring;
    int route;       /* as in PlacedBody */
    float sailed;    /* metres along that, of the place that it steers for */
    vec2s wave_flux; /* the Stokes drift of the waves round it, over the last moment */
    Leash leash;
    int slow_ticks; /* for which it has been creeping or at rest on dry land, since it last woke */
    int still_ticks;
    BodyPose still_pose; /* when those began */
    uint32_t island; /* while it sleeps, the id of one of those that it rests with; otherwise 0 */
    vec3s sleeping_load; /* the water's, when it fell asleep */
} Body;

/* It holds two bodies rigidly as they were when it was made, until it is overloaded. If the second
 * is 0, it is a hinge between the first and the world. */
typedef struct {
    uint32_t id, bodies[2];
    float strength;    /* the most that it bears, in weights of the lighter body */
    vec3s pivot, axis; /* of a hinge */
} Joint;

static inline bool joint_is_hinge(const Joint *joint) {
    return joint->bodies[1] == 0;
}

#define USUAL_JOINT_STRENGTH 40.0f
#define UNBREAKABLE 1e6f

typedef struct {
    Body list[BODY_CAPACITY]; /* oldest first */
    Joint joints[JOINT_CAPACITY];
    int count, joint_count;
    uint32_t last_id, last_joint_id;
    Target targets[TARGET_CAPACITY]; /* their dents, by slot */
} Bodies;

static inline bool body_is_loose(const Body *body) {
    return body->kind < LOOSE_KIND_COUNT;
}

static inline bool body_can_move(const Body *body) {
    return body_is_loose(body) && !body->is_fixed;
}

/* False for a target that has burst and not yet mended. */
static inline bool body_is_solid(const Bodies *bodies, const Body *body) {
    return body->kind != BODY_TARGET || !bodies->targets[body->slot].is_burst;
}

/* Between the world's axes and a body's own. */
static inline vec3s pose_to_world(const BodyPose *pose, vec3s own) {
    vec3s sum = glms_vec3_scale(glms_vec3_cross(pose->up, pose->front), own.x);
    return glms_vec3_muladds(pose->front, own.z, glms_vec3_muladds(pose->up, own.y, sum));
}

static inline vec3s pose_to_own(const BodyPose *pose, vec3s world) {
    return (vec3s){{glms_vec3_dot(world, glms_vec3_cross(pose->up, pose->front)),
                    glms_vec3_dot(world, pose->up), glms_vec3_dot(world, pose->front)}};
}

BodyPose pose_of_placed(const PlacedBody *placed);

/* Leaves only the level's targets, whole. */
void bodies_place_targets(Bodies *bodies, const Level *level, uint64_t seed);
/* There must be room for a target or a crate. */
Body *bodies_add(Bodies *bodies, BodyKind kind, float size, BodyPose pose);
/* What is out of range is brought within it. */
Body *bodies_spawn(Bodies *bodies, const Spawn *spawn);
/* With all that a level says of it, other than its joints to earlier bodies. */
Body *bodies_place(Bodies *bodies, const PlacedBody *placed);
/* NULL if it has gone. Like strchr, it gives back what may be written if the list may. */
Body *bodies_find(const Bodies *bodies, uint32_t id);
int bodies_count(const Bodies *bodies, BodyKind kind);
void bodies_remove(Bodies *bodies, uint32_t id);
void bodies_remove_crates(Bodies *bodies);
void bodies_remove_loose(Bodies *bodies);

void bodies_join(Bodies *bodies, uint32_t one, uint32_t other, float strength);
/* And those that it rests with. */
void bodies_wake(Bodies *bodies, Body *body);
void bodies_wake_all(Bodies *bodies);
/* Turns a target into boards, until it mends. */
void bodies_burst_target(Bodies *bodies, const Body *target, vec3s missile_velocity);
/* What time alone does: ageing, mending and the vanishing of wreckage. */
void bodies_age(Bodies *bodies);
