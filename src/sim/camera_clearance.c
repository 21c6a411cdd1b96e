#include "sim/camera_clearance.h"

#include "sim/pond.h"

/* More than the near plane's distance. */
#define CLEARANCE 0.15f
/* Far land is drawn with larger triangles, which may stand above its true shape. */
#define COARSE_LAND_SLACK 0.015f
/* The floor falls away from an obstacle's rim this steeply. */
#define SKIRT_SLOPE 4.0f
/* In metres. */
#define GRADIENT_STEP 0.02f
#define TOUCHING 0.001f
#define NARROWEST_GAP 0.11f

enum { MOST_PUSHES = 6 };

static float horizontal_distance(vec3s a, vec3s b) {
    return glms_vec2_distance(on_ground(a), on_ground(b));
}

float clearance_over_water(const World *world, vec3s place) {
    return fmaxf(swell_height(world->swell, place), 0) + CLEARANCE;
}

float clearance_over_ground(const World *world, vec3s place) {
    float land = terrain_height(&world->terrain, place.x, place.z);
    float far_out = fmaxf(horizontal_distance(place, glms_vec3_zero()) - POND_SIZE, 0);
    return land + CLEARANCE + COARSE_LAND_SLACK * far_out;
}

static float over_cylinder(vec3s place, vec3s foot, float radius, float height) {
    float outside = glm_max(horizontal_distance(place, foot) - radius - CLEARANCE, 0);
    return foot.y + height + CLEARANCE - SKIRT_SLOPE * outside;
}

float clearance_floor(const World *world, vec3s place) {
    float lowest = clearance_over_ground(world, place);
    lowest = fmaxf(lowest, over_cylinder(place, world->terrain.level.launcher, 0.55f, 1.45f));
    const Scenery *scenery = &world->scenery;
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++)
        lowest = glm_max(lowest, over_cylinder(place, prop->foot, prop->radius, prop->height));
    for (const Body *body = world->bodies.list; body < world->bodies.list + world->bodies.count;
         body++) {
        if (body_is_loose(body)) continue;
        /* Wide enough for its corners, and tall enough for a target's top when fully burst. */
        float radius = body->kind == BODY_TARGET ? 0.75f * body->size : body->size;
        lowest = fmaxf(lowest, over_cylinder(place, body->pose.centre, radius, body->size));
    }
    return lowest;
}

float clearance_under_water(const World *world, vec3s place) {
    return fminf(swell_height(world->swell, place), 0) - CLEARANCE;
}

static float distance_to_structures(const World *world, vec3s place) {
    return structures_distance(&world->terrain.structures, place);
}

bool clearance_is_open(const World *world, vec3s place) {
    return distance_to_structures(world, place) >= CLEARANCE &&
           place.y >= clearance_floor(world, place);
}

/* The gradient of the distance field. */
static vec3s away_from_structures(const World *world, vec3s place) {
    vec3s away;
    for (int axis = 0; axis < 3; axis++) {
        vec3s more = place, less = place;
        more.raw[axis] += GRADIENT_STEP;
        less.raw[axis] -= GRADIENT_STEP;
        away.raw[axis] = distance_to_structures(world, more) - distance_to_structures(world, less);
    }
    return glms_vec3_normalize(away);
}

vec3s clearance_keep_out(const World *world, vec3s eye) {
    eye.y = fmaxf(eye.y, clearance_floor(world, eye));
    /* A push from one thing may be into another. */
    for (int push = 0; push < MOST_PUSHES; push++) {
        float overlap = CLEARANCE - distance_to_structures(world, eye);
        if (overlap < TOUCHING) return eye;
        eye = glms_vec3_muladds(away_from_structures(world, eye), overlap, eye);
        eye.y = fmaxf(eye.y, clearance_floor(world, eye));
    }
    /* In a gap too narrow for it, there is always room above. */
    while (distance_to_structures(world, eye) < NARROWEST_GAP) eye.y += GRADIENT_STEP;
    return eye;
}
