/* Collision detection. The broad phase is our own sweep along X, since the order of ODE's differs
 * between its versions, and order changes a result. The ground is met by sampling its height. */
#include "sim/contacts.h"

#include "base/integers.h"
#include "sim/direction.h"
#include "sim/units.h"

#define FRICTION 0.6
/* Slower than this, nothing bounces. */
#define BOUNCE_SPEED 0.6
/* Grass and sand slow what rolls on them, in 1/s. */
#define ROLLING_DRAG 0.9f
#define SLOPE_STEP 0.03f
/* No ground that a body can lie on is steeper than this. */
#define STEEPEST_GROUND 1.0f
#define LAUNCHER_SIDE 0.6f
#define LAUNCHER_HEIGHT 1.0f

enum { FEWEST_SUBSTEPS = 2, MOST_SUBSTEPS = 10 };
/* All that two boxes can have. ODE would choose among them with atan2, which varies by platform. */
enum { CONTACTS_FOR_A_PAIR = 8 };

int island_of(Physics *physics, int place) {
    uint16_t *parents = physics->parents;
    while (parents[place] != place) place = parents[place] = parents[parents[place]];
    return place;
}

void islands_merge(Physics *physics, int one, int other) {
    physics->parents[island_of(physics, one)] = (uint16_t)island_of(physics, other);
}

/* --- The broad phase */

typedef struct {
    vec3s low, high;
    int place;
} Bounds;

/* Round all that a body can reach in the tick, if nothing strikes it hard. */
static Bounds bounds_of(Physics *physics, const Body *body, int place) {
    const Rigid *rigid = rigid_of(physics, body);
    Bounds bounds = {body->pose.centre, body->pose.centre, place};
    for (int i = 0; i < PART_CAPACITY && rigid->parts[i]; i++) {
        dReal box[6];
        dGeomGetAABB(rigid->parts[i], box);
        bounds.low = glms_vec3_minv(bounds.low, from_ode((dReal[]){box[0], box[2], box[4]}));
        bounds.high = glms_vec3_maxv(bounds.high, from_ode((dReal[]){box[1], box[3], box[5]}));
    }
    float swing =
        glms_vec3_norm(body->angular_velocity) * hull_of(physics, body)->reach * body->size;
    vec3s travel = glms_vec3_scale(body->velocity, TICK_SECONDS), zero = glms_vec3_zero();
    float margin = 0.01f + swing * TICK_SECONDS;
    bounds.low = glms_vec3_subs(glms_vec3_add(bounds.low, glms_vec3_minv(travel, zero)), margin);
    bounds.high = glms_vec3_adds(glms_vec3_add(bounds.high, glms_vec3_maxv(travel, zero)), margin);
    return bounds;
}

static int compare_bounds(const void *a, const void *b) {
    const Bounds *one = a, *other = b;
    if (one->low.x != other->low.x) return one->low.x < other->low.x ? -1 : 1;
    return one->place - other->place;
}

static void sweep(Physics *physics, const Bodies *bodies) {
    Bounds all[BODY_CAPACITY];
    int count = 0;
    for (int i = 0; i < bodies->count; i++)
        if (body_is_solid(bodies, &bodies->list[i]))
            all[count++] = bounds_of(physics, &bodies->list[i], i);
    qsort(all, (size_t)count, sizeof *all, compare_bounds);
    physics->pair_count = 0;
    for (const Bounds *a = all; a < all + count; a++)
        for (const Bounds *b = a + 1; b < all + count && b->low.x <= a->high.x; b++) {
            bool is_apart = (b->low.y > a->high.y) | (a->low.y > b->high.y) |
                            (b->low.z > a->high.z) | (a->low.z > b->high.z);
            if (is_apart || physics->pair_count == PAIR_CAPACITY) continue;
            /* The first of a pair can always move. */
            const Bounds *loose = body_can_move(&bodies->list[a->place]) ? a : b;
            if (!body_can_move(&bodies->list[loose->place])) continue;
            physics->pairs[physics->pair_count++] =
                (Pair){(uint16_t)loose->place, (uint16_t)(loose == a ? b : a)->place};
        }
}

static float half_thickness(const Body *body) {
    return glms_vec3_min(shape_of(body->kind)->half) * body->size;
}

bool contacts_touch(const Rigid *one, const Rigid *other) {
    dContactGeom contact;
    for (int i = 0; i < PART_CAPACITY && one->parts[i]; i++)
        for (int j = 0; j < PART_CAPACITY && other->parts[j]; j++)
            if (dCollide(one->parts[i], other->parts[j], 1, &contact, sizeof contact)) return true;
    return false;
}

int contacts_find_pairs(Physics *physics, Bodies *bodies) {
    sweep(physics, bodies);
    int substeps = FEWEST_SUBSTEPS;
    for (const Pair *pair = physics->pairs; pair < physics->pairs + physics->pair_count; pair++) {
        Body *one = &bodies->list[pair->one], *other = &bodies->list[pair->other];
        float travel = glms_vec3_distance(one->velocity, other->velocity) * TICK_SECONDS;
        /* Past the other's middle, a body would be pushed out on the far side. */
        float safe_travel = half_thickness(one) + half_thickness(other);
        substeps = int_max(substeps, 1 + (int)(travel / safe_travel));
        if (is_awake(one) == is_awake(other) || !body_can_move(other)) continue;
        if (travel > safe_travel / 4 ||
            contacts_touch(rigid_of(physics, one), rigid_of(physics, other)))
            bodies_wake(bodies, is_awake(one) ? other : one);
    }
    return int_min(substeps, MOST_SUBSTEPS);
}

/* --- The narrow phase. A normal points towards the first body. */

static vec3s velocity_at(const Rigid *rigid, const dReal *place) {
    dVector3 velocity = {0};
    if (rigid && rigid->body) dBodyGetPointVel(rigid->body, place[0], place[1], place[2], velocity);
    return from_ode(velocity);
}

static void note_knock(Rigid *rigid, float speed, const dReal *place) {
    if (speed <= rigid->knock) return;
    rigid->knock = speed;
    rigid->knock_place = from_ode(place);
}

static void add_contact(Physics *physics, Rigid *one, Rigid *other, const dContactGeom *geom) {
    float bounce = fmaxf(shape_of(one->kind)->bounce, other ? shape_of(other->kind)->bounce : 0);
    dContact contact = {.surface = {.mode = dContactApprox1 | dContactBounce,
                                    .mu = FRICTION,
                                    .bounce = bounce,
                                    .bounce_vel = BOUNCE_SPEED},
                        .geom = *geom};
    dJointAttach(dJointCreateContact(physics->world, physics->contacts, &contact), one->body,
                 jointed_body(other));
    physics->contact_count++;
    one->is_touching = true;
    if (other) other->is_touching = true;
    vec3s closing = glms_vec3_sub(velocity_at(other, geom->pos), velocity_at(one, geom->pos));
    float speed = glms_vec3_dot(closing, from_ode(geom->normal));
    note_knock(one, speed, geom->pos);
    if (other && other->is_fragile) note_knock(other, speed, geom->pos);
}

static bool collide_with_part(Physics *physics, Rigid *one, Rigid *other, dGeomID part) {
    bool touches = false;
    for (int i = 0; i < PART_CAPACITY && one->parts[i]; i++) {
        dContactGeom found[CONTACTS_FOR_A_PAIR];
        int count = dCollide(one->parts[i], part, CONTACTS_FOR_A_PAIR, found, sizeof *found);
        for (int k = 0; k < count; k++) add_contact(physics, one, other, &found[k]);
        touches |= count > 0;
    }
    return touches;
}

static vec3s ground_normal(const Terrain *terrain, vec3s place, float height) {
    return vec3_direction(
        (vec3s){{height - terrain_height(terrain, place.x + SLOPE_STEP, place.z), SLOPE_STEP,
                 height - terrain_height(terrain, place.x, place.z + SLOPE_STEP)}});
}

static void add_fixed_contact(Physics *physics, Rigid *rigid, vec3s place, vec3s normal,
                              float depth) {
    add_contact(physics, rigid, NULL,
                &(dContactGeom){.pos = {place.x, place.y, place.z},
                                .normal = {normal.x, normal.y, normal.z},
                                .depth = depth});
}

static bool stand_on(Physics *physics, Rigid *rigid, const Terrain *terrain, vec3s foot) {
    float height = terrain_height(terrain, foot.x, foot.z);
    if (foot.y >= height) return false;
    vec3s normal = ground_normal(terrain, foot, height);
    add_fixed_contact(physics, rigid, foot, normal, (height - foot.y) * normal.y);
    return true;
}

/* The lowest point of each rim, so that it rolls; and a ring of them when it stands on its end. */
static int list_barrel_feet(vec3s *feet, const Shape *shape, vec3s own_down) {
    bool is_on_end = fabsf(own_down.y) > 0.95f;
    vec3s low = vec3_with_length((vec3s){{own_down.x, 0, own_down.z}}, shape->half.x);
    int count = 0;
    for (int end = -1; end <= 1; end += 2) {
        float y = (float)end * shape->half.y, radius = shape->half.x;
        feet[count++] = (vec3s){{low.x, y, low.z}};
        for (int side = -1; is_on_end && side <= 1; side += 2) {
            feet[count++] = (vec3s){{(float)side * radius, y, 0}};
            feet[count++] = (vec3s){{0, y, (float)side * radius}};
        }
    }
    return count;
}

static void collide_with_ground(Physics *physics, const Body *body, const Terrain *terrain) {
    Rigid *rigid = rigid_of(physics, body);
    const Hull *hull = hull_of(physics, body);
    const Shape *shape = shape_of(body->kind);
    const BodyPose *pose = &body->pose;
    float height = terrain_height(terrain, pose->centre.x, pose->centre.z);
    if (pose->centre.y - height > hull->reach * body->size * sqrtf(1 + STEEPEST_GROUND)) return;

    vec3s down = glms_vec3_negate(ground_normal(terrain, pose->centre, height));
    vec3s own_down = pose_to_own(pose, down), round_feet[FOOT_CAPACITY];
    int count = body->kind == BODY_BARREL ? list_barrel_feet(round_feet, shape, own_down) : 0;
    for (const ShapePart *part = shape->parts; part < shape->parts + PART_CAPACITY; part++)
        if (part->is_sphere)
            round_feet[count++] = glms_vec3_muladds(own_down, part->half.x, part->centre);
    bool rolls = false;
    for (int i = 0; i < count + hull->foot_count; i++) {
        vec3s own = glms_vec3_scale(i < count ? round_feet[i] : hull->feet[i - count], body->size);
        vec3s foot = glms_vec3_add(pose->centre, pose_to_world(pose, own));
        rolls |= stand_on(physics, rigid, terrain, foot) && i < count;
    }
    vec3s braking = glms_vec3_scale(body->angular_velocity, -ROLLING_DRAG * rigid->inertia);
    if (rolls) dBodyAddTorque(rigid->body, braking.x, braking.y, braking.z);
}

static void collide_with_box(Physics *physics, Rigid *rigid, vec3s centre, vec3s half,
                             const vec3s axes[3]) {
    dGeomID box = physics->box;
    dMatrix3 rotation = {0};
    for (int i = 0; i < 9; i++) rotation[4 * (i / 3) + i % 3] = axes[i % 3].raw[i / 3];
    dGeomBoxSetLengths(box, 2 * half.x, 2 * half.y, 2 * half.z);
    dGeomSetPosition(box, centre.x, centre.y, centre.z);
    dGeomSetRotation(box, rotation);
    collide_with_part(physics, rigid, NULL, box);
}

static void collide_with_fixtures(Physics *physics, const Body *body, const Level *level) {
    Rigid *rigid = rigid_of(physics, body);
    vec3s centre = body->pose.centre;
    float reach = hull_of(physics, body)->reach * body->size;
    for (const PlacedProp *prop = level->props; prop < level->props + level->prop_count; prop++) {
        float radius = BOULDER_WATERLINE * prop->size, apart = radius + reach;
        if (prop->kind != PROP_BOULDER ||
            glms_vec2_distance2(prop->place, on_ground(centre)) > apart * apart)
            continue;
        dGeomSphereSetRadius(physics->boulder, radius);
        dGeomSetPosition(physics->boulder, prop->place.x, 0, prop->place.y);
        collide_with_part(physics, rigid, NULL, physics->boulder);
    }
    vec3s site = level->launcher;
    if (glms_vec3_distance(centre, site) < reach + LAUNCHER_SIDE + LAUNCHER_HEIGHT)
        collide_with_box(physics, rigid, site,
                         (vec3s){{LAUNCHER_SIDE / 2, LAUNCHER_HEIGHT, LAUNCHER_SIDE / 2}},
                         (vec3s[]){GLMS_XUP, GLMS_YUP, GLMS_ZUP});
    for (int axis = 0; axis < 3; axis++) {
        float along = axis == 1 ? centre.y - BODY_CEILING : fabsf(centre.raw[axis]) - BODY_FENCE;
        vec3s normal = {0};
        normal.raw[axis] = -copysignf(1, centre.raw[axis]);
        if (along >= 0) add_fixed_contact(physics, rigid, centre, normal, along);
    }
}

static void collide_with_structures(Physics *physics, const Body *body,
                                    const Structures *structures) {
    vec3s centre = body->pose.centre;
    float reach = hull_of(physics, body)->reach * body->size;
    if (structures_distance(structures, centre) >= reach) return;
    for (const Solid *solid = structures->solids; solid < structures->solids + structures->count;
         solid++) {
        if (solid_distance(solid, centre) >= reach) continue;
        /* ODE cannot meet two cylinders, so a round one is a box that is turned to face the body.
         */
        vec3s axes[3] = {solid->axes[0], solid->axes[1], solid->axes[2]};
        vec2s out = vec2_direction(on_ground(glms_vec3_sub(centre, solid->centre)));
        if (solid->is_round && glms_vec2_norm2(out) > 0) {
            axes[0] = at_height(out, 0);
            axes[2] = at_height(right_of(out), 0);
        }
        collide_with_box(physics, rigid_of(physics, body), solid->centre, solid->half, axes);
    }
}

void contacts_make(Physics *physics, const Bodies *bodies, const Terrain *terrain) {
    physics->contact_count = 0;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (!is_awake(body)) continue;
        collide_with_ground(physics, body, terrain);
        collide_with_fixtures(physics, body, &terrain->level);
        collide_with_structures(physics, body, &terrain->structures);
    }
    for (const Pair *pair = physics->pairs; pair < physics->pairs + physics->pair_count; pair++) {
        const Body *a = &bodies->list[pair->one], *b = &bodies->list[pair->other];
        Rigid *one = rigid_of(physics, a), *other = rigid_of(physics, b);
        /* A sleeper that has not been woken in time is touched in the next tick. */
        if (!is_awake(a) || b->island) continue;
        if (other->body && dAreConnectedExcluding(one->body, other->body, dJointTypeContact))
            continue;
        for (int i = 0; i < PART_CAPACITY && other->parts[i]; i++)
            if (collide_with_part(physics, one, other, other->parts[i]) && jointed_body(other))
                islands_merge(physics, pair->one, pair->other);
    }
}
