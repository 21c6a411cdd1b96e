#include "sim/crate.h"

#include "base/array.h"
#include "sim/direction.h"
#include "sim/units.h"

/* As shares of a crate's side: the circle round its corners, and its centre above the water. */
#define HULL 0.72f
#define FREEBOARD 0.16f
/* Crates veer from whatever comes this near to their hulls, or nearer in a pond of less than this
 * many square metres. */
#define LOOKOUT 0.9f
#define ROOMY_POND 80.0f
/* So that no pile slips between two feelers, and no crate under a bridge. */
#define STRUCTURE_BERTH 0.28f
/* Springs in 1/s², and drags in 1/s. */
#define BUOYANCY 34.0f
#define BOB_DRAG 2.2f
#define RIGHTING 26.0f
#define ROCK_DRAG 1.8f
#define DRIFT_DRAG 1.1f
/* The speed that a splash gives to a crate beside it, and the distance at which that is halved. */
#define PUSH_SPEED 2.2f
#define PUSH_REACH 1.2f

static const vec3s compass[] = {
    {{1, 0, 0}},           {{0.866f, 0, 0.5f}},  {{0.5f, 0, 0.866f}},  {{0, 0, 1}},
    {{-0.5f, 0, 0.866f}},  {{-0.866f, 0, 0.5f}}, {{-1, 0, 0}},         {{-0.866f, 0, -0.5f}},
    {{-0.5f, 0, -0.866f}}, {{0, 0, -1}},         {{0.5f, 0, -0.866f}}, {{0.866f, 0, -0.5f}},
};

/* Feels round a circle for land. `away` is the sum of the directions that lead off it. */
static bool finds_land(const Terrain *terrain, vec3s centre, float radius, vec3s *away) {
    bool found = false;
    *away = glms_vec3_zero();
    for (int i = 0; i < ARRAY_COUNT(compass); i++) {
        vec3s feeler = glms_vec3_muladds(compass[i], radius, centre);
        feeler.y = STRUCTURE_BERTH;
        if (terrain_is_water(terrain, feeler.x, feeler.z) &&
            structures_distance(&terrain->structures, feeler) > STRUCTURE_BERTH)
            continue;
        *away = glms_vec3_sub(*away, compass[i]);
        found = true;
    }
    return found;
}

/* As finds_land, but for other crates too, and for a circle `margin` wider than the hull. */
static bool finds_obstacle(const Bodies *bodies, const Terrain *terrain, const Body *crate,
                           vec3s centre, float margin, vec3s *away) {
    float radius = HULL * crate->size + margin;
    bool found = finds_land(terrain, centre, radius, away);
    for (const Body *other = bodies->list; other < bodies->list + bodies->count; other++) {
        vec3s apart = vec3_flattened(glms_vec3_sub(centre, other->pose.centre));
        if (other == crate || other->kind != BODY_CRATE) continue;
        if (glms_vec3_norm(apart) >= radius + HULL * other->size) continue;
        *away = glms_vec3_add(*away, vec3_direction(apart));
        found = true;
    }
    *away = vec3_direction(*away);
    return found;
}

static float lookout(const Terrain *terrain) {
    return LOOKOUT * fminf(terrain->water_area / ROOMY_POND, 1);
}

static vec3s random_heading(Random *random) {
    return compass[random_below(random, ARRAY_COUNT(compass))];
}

bool crates_add(Bodies *bodies, const Terrain *terrain, Random *random, float size, float speed) {
    if (bodies_count(bodies, BODY_CRATE) == CRATE_CAPACITY) return false;
    const Area *area = &terrain->level.crates;
    const Body trial = {.size = size};
    vec3s centre = {{0, -0.55f * size, 0}}, away;
    centre.x = random_between(random, area->low.x, area->high.x);
    centre.z = random_between(random, area->low.y, area->high.y);
    if (!terrain_is_water(terrain, centre.x, centre.z) ||
        finds_obstacle(bodies, terrain, &trial, centre, 0, &away) ||
        finds_obstacle(bodies, terrain, &trial, centre, lookout(terrain), &away))
        return false;

    Body *crate =
        bodies_add(bodies, BODY_CRATE, size, (BodyPose){centre, GLMS_YUP, random_heading(random)});
    crate->drift.speed = speed;
    crate->drift.course = random_heading(random);
    crate->velocity = glms_vec3_scale(crate->drift.course, speed);
    crate->drift.rocking = glms_vec3_scale(random_heading(random), 1.2f);
    crate->drift.spin = random_between(random, -0.35f, 0.35f);
    return true;
}

/* Holds its course in open water, so that a player can tell where it will be. */
static void steer(const Bodies *bodies, const Terrain *terrain, Body *crate) {
    vec3s away;
    if (!finds_obstacle(bodies, terrain, crate, crate->pose.centre, lookout(terrain), &away))
        return;
    if (glms_vec3_dot(crate->drift.course, away) > 0.5f) return;
    vec3s side = {{-crate->drift.course.z, 0, crate->drift.course.x}};
    float turn = copysignf(1.7f * crate->drift.speed / lookout(terrain), glms_vec3_dot(side, away));
    crate->drift.course =
        vec3_direction(glms_vec3_muladds(side, turn * TICK_SECONDS, crate->drift.course));
}

/* A move that would touch something is not made: the crate rebounds instead. */
static void drift(const Bodies *bodies, const Terrain *terrain, Body *crate) {
    vec3s slip = glms_vec3_muladds(crate->drift.course, -crate->drift.speed,
                                   vec3_flattened(crate->velocity));
    crate->velocity = glms_vec3_muladds(slip, -DRIFT_DRAG * TICK_SECONDS, crate->velocity);

    vec3s next =
              glms_vec3_muladds(vec3_flattened(crate->velocity), TICK_SECONDS, crate->pose.centre),
          away;
    if (!finds_obstacle(bodies, terrain, crate, next, 0, &away)) {
        crate->pose.centre = next;
        return;
    }
    float closing = fmaxf(-glms_vec3_dot(crate->velocity, away), 0);
    crate->velocity = glms_vec3_muladds(away, 1.4f * closing + 0.02f, crate->velocity);
    float heading_in = fmaxf(-glms_vec3_dot(crate->drift.course, away), 0);
    crate->drift.course =
        vec3_direction(glms_vec3_muladds(away, 2 * heading_in, crate->drift.course));
}

/* The mean height and the normal of the water under a crate. */
static float feel_swell(const Body *crate, const Ripple *swell, vec3s *normal) {
    float reach = 0.4f * crate->size, mean = 0;
    *normal = (vec3s){{0, 1, 0}};
    for (int i = 0; i < ARRAY_COUNT(compass); i++) {
        float share =
            swell_height(swell, glms_vec3_muladds(compass[i], reach, crate->pose.centre)) /
            ARRAY_COUNT(compass);
        mean += share;
        *normal = glms_vec3_muladds(compass[i], -2 * share / reach, *normal);
    }
    return mean;
}

static void bob(Body *crate, const Ripple *swell) {
    BodyPose *pose = &crate->pose;
    vec3s normal;
    float rest = feel_swell(crate, swell, &normal) + FREEBOARD * crate->size;
    crate->velocity.y +=
        (BUOYANCY * (rest - pose->centre.y) - BOB_DRAG * crate->velocity.y) * TICK_SECONDS;
    pose->centre.y += crate->velocity.y * TICK_SECONDS;

    /* The current drags at its keel, so it leans a little as it goes. */
    normal = vec3_direction(glms_vec3_muladds(vec3_flattened(crate->velocity), 0.08f, normal));
    vec3s torque = glms_vec3_scale(glms_vec3_sub(normal, pose->up), RIGHTING);
    torque = glms_vec3_muladds(crate->drift.rocking, -ROCK_DRAG, torque);
    crate->drift.rocking = glms_vec3_muladds(torque, TICK_SECONDS, crate->drift.rocking);
    pose->up = vec3_direction(glms_vec3_muladds(crate->drift.rocking, TICK_SECONDS, pose->up));

    vec3s right = glms_vec3_cross(pose->up, pose->front);
    right = glms_vec3_muladds(pose->front, -crate->drift.spin * TICK_SECONDS, right);
    pose->front = vec3_direction(glms_vec3_cross(right, pose->up));
}

void crates_step(Bodies *bodies, const Terrain *terrain, const Ripple *swell) {
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (body->kind != BODY_CRATE) continue;
        steer(bodies, terrain, body);
        drift(bodies, terrain, body);
        bob(body, swell);
    }
}

void crates_push(Bodies *bodies, vec3s splash) {
    for (Body *crate = bodies->list; crate < bodies->list + bodies->count; crate++) {
        if (crate->kind != BODY_CRATE) continue;
        vec3s apart = vec3_flattened(glms_vec3_sub(crate->pose.centre, splash));
        vec3s away = vec3_direction(apart);
        float force = 1 / (1 + glms_vec3_norm2(apart) / (PUSH_REACH * PUSH_REACH));
        crate->velocity = glms_vec3_muladds(away, PUSH_SPEED * force, crate->velocity);
        crate->drift.course =
            vec3_direction(glms_vec3_muladds(away, 0.95f * force, crate->drift.course));
        /* Capped, so that a salvo cannot capsize it. */
        crate->drift.rocking = glms_vec3_muladds(away, 2.5f * force, crate->drift.rocking);
        if (glms_vec3_norm(crate->drift.rocking) > 3)
            crate->drift.rocking = vec3_with_length(crate->drift.rocking, 3);
    }
}
