/* Shared by physics.c, which moves the bodies, and contacts.c, which finds where they touch. */
#pragma once

#include "sim/physics.h"

#include <ode/ode.h>

/* A body as ODE has it. */
typedef struct {
    uint32_t id; /* of the Body that it was made for */
    BodyKind kind;
    dBodyID body; /* only if it is loose */
    dGeomID parts[PART_CAPACITY];
    float mass, inertia; /* in tonnes; the second is the least about any axis */
    vec3s force, torque; /* of the water and the leash, over this tick */
    float knock;         /* the greatest speed at which it hit something in this tick */
    vec3s knock_place;
    bool is_touching;
    bool is_fixed;
    bool is_fragile; /* so its knocks count even as the second of a pair */
} Rigid;

/* A weld or a hinge, as ODE has it. */
typedef struct {
    uint32_t id; /* of the Joint that it was made for */
    dJointID joint;
    dJointFeedback feedback;
    float load; /* summed over this tick's substeps */
} Constraint;

typedef struct {
    uint16_t one, other; /* places in the list of bodies */
} Pair;

/* Enough for a heap in which every body is near to 32 others. Beyond it, pairs are passed over. */
enum { PAIR_CAPACITY = 16 * BODY_CAPACITY };

struct Physics {
    dWorldID world;
    dJointGroupID contacts;
    dGeomID boulder, box; /* each is moved to wherever it is needed */
    Hull hulls[LOOSE_KIND_COUNT];
    Rigid rigids[BODY_CAPACITY];
    Constraint constraints[JOINT_CAPACITY];

    Pair pairs[PAIR_CAPACITY];
    int pair_count, contact_count;
    /* A disjoint-set forest of the bodies that touched in this tick, by their places in the list.
     */
    uint16_t parents[BODY_CAPACITY];
};

static inline Rigid *rigid_of(Physics *physics, const Body *body) {
    int first = body_is_loose(body)        ? 0
                : body->kind == BODY_CRATE ? LOOSE_CAPACITY
                                           : LOOSE_CAPACITY + CRATE_CAPACITY;
    return &physics->rigids[first + body->slot];
}

static inline const Hull *hull_of(const Physics *physics, const Body *body) {
    return &physics->hulls[body_is_loose(body) ? body->kind : BODY_BOX];
}

static inline bool is_awake(const Body *body) {
    return body_can_move(body) && !body->island;
}

/* To a joint, whatever cannot move is the world, which is NULL. */
static inline dBodyID jointed_body(const Rigid *rigid) {
    return rigid && !rigid->is_fixed ? rigid->body : NULL;
}

static inline vec3s from_ode(const dReal *vector) {
    return (vec3s){{(float)vector[0], (float)vector[1], (float)vector[2]}};
}

int island_of(Physics *physics, int place);
void islands_merge(Physics *physics, int one, int other);

/* Lists the pairs that may touch within the tick, and wakes the sleepers that are touched. Returns
 * how many substeps it takes for nothing to pass through anything. */
int contacts_find_pairs(Physics *physics, Bodies *bodies);
/* Makes the contact joints for a substep. */
void contacts_make(Physics *physics, const Bodies *bodies, const Terrain *terrain);
bool contacts_touch(const Rigid *one, const Rigid *other);
