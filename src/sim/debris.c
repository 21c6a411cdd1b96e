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
/* The share of the way to lying flat that a fragment turns in a tick, once it is down. */
#define SETTLING 0.16f
#define SHALLOWEST_FLOAT 0.03f

static void square_up(BodyPose *pose) {
    pose->up = vec3_direction(pose->up);
    pose->front = vec3_direction(
        glms_vec3_muladds(pose->up, -glms_vec3_dot(pose->front, pose->up), pose->front));
}

void debris_throw(Debris *debris, const FragmentEmitter *emitter, vec3s place, Random *random) {
    float first_turn = random_between(random, 0, 1);
    for (int i = 0; i < emitter->count && debris->count < DEBRIS_CAPACITY; i++) {
        float share = ((float)i + random_between(random, 0, 0.7f)) / (float)emitter->count;
        vec3s outward = around(first_turn + share);
        Fragment fragment = {
            .pose = {glms_vec3_muladds(outward, THROWN_FROM, place), GLMS_YUP, outward}};
        fragment.pose.up = glms_vec3_muladds(random_in_ball(random), 0.9f, GLMS_YUP);
        square_up(&fragment.pose);
        fragment.pose_before = fragment.pose;
        fragment.velocity = glms_vec3_scale(outward, random_in_span(random, emitter->outward));
        fragment.velocity.y = random_in_span(random, emitter->upward);
        /* Mostly end over end. */
        vec3s axis = glms_vec3_add(glms_vec3_cross(GLMS_YUP, outward), random_in_ball(random));
        fragment.spin = glms_vec3_scale(axis, emitter->spin / 2);
        fragment.half.x = random_in_span(random, emitter->width) / 2;
        fragment.half.y = random_in_span(random, emitter->thickness) / 2;
        fragment.half.z = random_in_span(random, emitter->length) / 2;
        fragment.seed = random_between(random, 0, 1);
        fragment.ticks_left = (int)(random_in_span(random, emitter->seconds) * TICKS_PER_SECOND);
        debris->fragments[debris->count++] = fragment;
    }
}

static void tumble(Fragment *fragment) {
    BodyPose *pose = &fragment->pose;
    pose->centre = glms_vec3_muladds(fragment->velocity, TICK_SECONDS, pose->centre);
    pose->up = glms_vec3_muladds(glms_vec3_cross(fragment->spin, pose->up), TICK_SECONDS, pose->up);
    pose->front =
        glms_vec3_muladds(glms_vec3_cross(fragment->spin, pose->front), TICK_SECONDS, pose->front);
    square_up(pose);
}

/* On whichever face is nearer to being down. */
static void lie_flat(Fragment *fragment, vec3s normal) {
    float side = glms_vec3_dot(fragment->pose.up, normal) < 0 ? -1 : 1;
    fragment->pose.up = glms_vec3_lerp(fragment->pose.up, glms_vec3_scale(normal, side), SETTLING);
    square_up(&fragment->pose);
}

static vec3s ground_normal(const Terrain *terrain, vec3s place, float reach) {
    return vec3_direction((vec3s){{terrain_surface(terrain, place.x - reach, place.z) -
                                       terrain_surface(terrain, place.x + reach, place.z),
                                   2 * reach,
                                   terrain_surface(terrain, place.x, place.z - reach) -
                                       terrain_surface(terrain, place.x, place.z + reach)}});
}

static void meet_ground(Fragment *fragment, const Terrain *terrain) {
    vec3s *centre = &fragment->pose.centre;
    float lowest = terrain_surface(terrain, centre->x, centre->z) + fragment->half.y;
    if (centre->y > lowest) return;
    centre->y = lowest;
    float rebound = fmaxf(-BOUNCE * fragment->velocity.y, 0);
    fragment->velocity = glms_vec3_scale(fragment->velocity, SKID);
    fragment->velocity.y = rebound;
    fragment->spin = glms_vec3_scale(fragment->spin, SKID);
    lie_flat(fragment, ground_normal(terrain, *centre, fragment->half.z));
}

static bool can_float(const Terrain *terrain, vec3s place) {
    return terrain_is_water(terrain, place.x, place.z) &&
           terrain_height(terrain, place.x, place.z) < -SHALLOWEST_FLOAT;
}

static void drift(Fragment *fragment, const Terrain *terrain) {
    vec3s *velocity = &fragment->velocity;
    float glide = can_float(terrain, fragment->pose.centre) ? GLIDE : 0;
    velocity->x *= glide;
    velocity->z *= glide;
    velocity->y = BOBBING * velocity->y - BUOYANCY * fragment->pose.centre.y * TICK_SECONDS;
    fragment->spin = glms_vec3_mul(fragment->spin, (vec3s){{SKID, GLIDE, SKID}});
    lie_flat(fragment, GLMS_YUP);
}

/* What has all but stopped stops, before its speeds become subnormal numbers, which are slow. */
static void flush_to_zero(vec3s *vector) {
    for (int axis = 0; axis < 3; axis++)
        if (fabsf(vector->raw[axis]) < 1e-6f) vector->raw[axis] = 0;
}

static void step_fragment(Fragment *fragment, const Terrain *terrain, FragmentSplashed splashed,
                          void *listener) {
    fragment->pose_before = fragment->pose;
    fragment->age++;
    tumble(fragment);
    if (fragment->is_afloat) {
        drift(fragment, terrain);
    } else if (!can_float(terrain, fragment->pose.centre)) {
        fragment->velocity.y -= GRAVITY * TICK_SECONDS;
        meet_ground(fragment, terrain);
    } else if (fragment->pose.centre.y > 0) {
        fragment->velocity.y -= GRAVITY * TICK_SECONDS;
    } else {
        splashed(listener, fragment);
        fragment->is_afloat = true;
        fragment->velocity = glms_vec3_scale(fragment->velocity, PLUNGE);
        fragment->spin = glms_vec3_scale(fragment->spin, PLUNGE);
    }
    flush_to_zero(&fragment->velocity);
    flush_to_zero(&fragment->spin);
    flush_to_zero(&fragment->pose.up);
}

void debris_step(Debris *debris, const Terrain *terrain, FragmentSplashed splashed,
                 void *listener) {
    for (int i = debris->count - 1; i >= 0; i--) {
        Fragment *fragment = &debris->fragments[i];
        step_fragment(fragment, terrain, splashed, listener);
        if (--fragment->ticks_left <= 0) *fragment = debris->fragments[--debris->count];
    }
}
