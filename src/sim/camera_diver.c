#include "sim/camera_diver.h"

#include "base/array.h"
#include "sim/camera_clearance.h"
#include "sim/camera_rig.h"

/* Wide, since Snell's window begins 41 degrees above the horizon. */
#define LENS 1.15f
/* Over this time it goes from beside the fish to under it, and back. */
#define CYCLE_SECONDS 22.0f

/* In metres from the fish, and in radians by which the gaze is above it. */
typedef struct {
    float distance, below, lift;
} Station;
static const Station beside = {1.0f, 0.08f, 0.16f}, beneath = {0.68f, 0.4f, 0.27f};

/* It likes to be this far round from the fish's nose, to see its face as well as its flank. */
#define BEST_BEARING 1.25f
/* No fish comes nearer than this, if the camera can help it. */
#define ELBOW_ROOM 0.58f
/* Where it can, it keeps this much higher than it must, to see over the bed's stones and sticks. */
#define OVER_THE_LITTER 0.12f
#define FARTHEST_KOI 2.6f

/* In m/s, and for the springs in 1/s. */
#define TOP_SPEED 0.9f
#define DRIFT_SPEED 0.2f
#define CHASE 1.6f
#define AGILITY 2.5f
#define SHOVE 5.0f
#define GAZE_CHASE 3.5f
#define GAZE_SPEED 1.5f
#define GLANCE_RETURN 0.25f
/* In radians a second. */
#define DRIFT_TURN 0.45f
#define FASTEST_PAN 1.2f

enum { BEARINGS = 16, PATIENCE_STEPS = 3 * TICKS_PER_SECOND / 2 };

static vec3s along_course(float course) {
    return rig_gaze(&(Rig){.yaw = course});
}

static vec3s at_most(vec3s vector, float length) {
    return glms_vec3_norm(vector) > length ? glms_vec3_scale_as(vector, length) : vector;
}

/* --- The water that it has to move in */

/* The height that is free for an eye, which is negative where there is none. */
static float headroom(const World *world, vec3s place) {
    return clearance_under_water(world, place) - clearance_floor(world, place);
}

static vec3s submerged(const World *world, vec3s place) {
    float lowest = clearance_floor(world, place), highest = clearance_under_water(world, place);
    place.y = fmaxf(fminf(fmaxf(place.y, lowest + OVER_THE_LITTER), highest), lowest);
    return place;
}

static bool has_room(const World *world, vec3s place) {
    return headroom(world, place) >= 0 && clearance_is_open(world, submerged(world, place));
}

static bool can_see(const World *world, vec3s eye, vec3s subject) {
    enum { SAMPLES = 8 };
    for (int i = 1; i < SAMPLES; i++) {
        vec3s point = glms_vec3_lerp(eye, subject, (float)i / SAMPLES);
        if (point.y < terrain_height(&world->terrain, point.x, point.z) ||
            structures_distance(&world->terrain.structures, point) < 0)
            return false;
    }
    return true;
}

static vec3s deepest_water(const World *world) {
    enum { SIDE = 32 };
    vec3s best = world->terrain.level.open_water;
    float most = -INFINITY;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++) {
            vec3s place = {{(float)column / SIDE - 0.5f, 0, (float)row / SIDE - 0.5f}};
            place = glms_vec3_scale(place, POND_SIZE);
            float offshore = -terrain_distance_inland(&world->terrain, place.x, place.z);
            if (offshore <= most || !has_room(world, place)) continue;
            most = offshore;
            best = place;
        }
    return submerged(world, (vec3s){{best.x, -0.5f, best.z}});
}

/* --- With a koi */

static Station station(const Diver *diver) {
    float share = 0.5f - 0.5f * cosf(diver->phase);
    return (Station){diver->range * glm_lerp(beside.distance, beneath.distance, share),
                     glm_lerp(beside.below, beneath.below, share),
                     glm_lerp(beside.lift, beneath.lift, share)};
}

static vec3s out_of_the_way(const Life *life, vec3s eye) {
    vec3s velocity = {0};
    for (const Koi *koi = life->koi; koi < life->koi + life->koi_count; koi++) {
        vec3s away = glms_vec3_sub(eye, koi->pose.position);
        float overlap = ELBOW_ROOM - glms_vec3_norm(away);
        if (overlap > 0)
            velocity = glms_vec3_muladds(glms_vec3_normalize(away), SHOVE * overlap, velocity);
    }
    return velocity;
}

/* The best open place round the fish that is not far from the eye; or else the eye. */
static vec3s place_beside(const Diver *diver, const World *world, const Koi *koi, float inertia) {
    Station wanted = station(diver);
    float heading = atan2f(koi->pose.forward.x, -koi->pose.forward.z), least = INFINITY;
    vec3s best = diver->eye;
    for (int i = 0; i < BEARINGS; i++) {
        float bearing = 2 * GLM_PIf * ((float)i + 0.5f) / BEARINGS - GLM_PIf;
        vec3s place =
            glms_vec3_muladds(along_course(heading + bearing), wanted.distance, koi->pose.position);
        place.y -= wanted.below;
        float cost =
            fabsf(fabsf(bearing) - BEST_BEARING) + inertia * glms_vec3_distance(place, diver->eye);
        cost += glms_vec3_norm(out_of_the_way(&world->life, place));
        if (cost >= least || !has_room(world, place)) continue;
        least = cost;
        best = submerged(world, place);
    }
    return best;
}

static bool is_in_sight(const Diver *diver, const World *world, const Koi *koi) {
    return glms_vec3_distance(diver->eye, koi->pose.position) < FARTHEST_KOI * diver->range &&
           can_see(world, diver->eye, koi->pose.position);
}

/* The nearest, if any can be seen from here. */
static int koi_to_follow(const Diver *diver, const World *world) {
    int best = NO_KOI;
    float least = INFINITY;
    for (int i = 0; i < world->life.koi_count; i++) {
        vec3s position = world->life.koi[i].pose.position;
        float distance = glms_vec3_distance(diver->eye, position);
        if (distance >= least || !can_see(world, diver->eye, position)) continue;
        least = distance;
        best = i;
    }
    return best;
}

/* The one with the most company and the most water under it. */
static int koi_to_start_with(const World *world) {
    const Life *life = &world->life;
    int best = NO_KOI;
    float most = -INFINITY;
    for (int i = 0; i < life->koi_count; i++) {
        vec3s position = life->koi[i].pose.position;
        float merit = 6 * headroom(world, position);
        for (int other = 0; other < life->koi_count; other++)
            merit += 1 / (1 + glms_vec3_distance(position, life->koi[other].pose.position));
        if (merit <= most) continue;
        most = merit;
        best = i;
    }
    return best;
}

static void keep_koi_in_sight(Diver *diver, const World *world) {
    if (diver->koi >= world->life.koi_count) diver->koi = NO_KOI;
    bool in_sight = diver->koi != NO_KOI && is_in_sight(diver, world, &world->life.koi[diver->koi]);
    diver->steps_lost = in_sight ? 0 : diver->steps_lost + 1;
    if (diver->steps_lost < PATIENCE_STEPS) return;
    diver->steps_lost = 0;
    diver->koi = koi_to_follow(diver, world);
    vec3s gaze = glms_vec3_sub(diver->subject, diver->eye);
    diver->course = atan2f(gaze.x, -gaze.z);
}

/* --- With none */

/* How far offshore the water is, a way along a course. */
static float prospect(const Diver *diver, const World *world, float course) {
    float sum = 0;
    for (int stride = 1; stride <= 3; stride++) {
        vec3s place = glms_vec3_muladds(along_course(course), 0.5f * (float)stride, diver->eye);
        if (!has_room(world, place)) break;
        sum += 1 - terrain_distance_inland(&world->terrain, place.x, place.z);
    }
    return sum;
}

/* It bears towards the deeper side, and to the right if neither is open. */
static void steer(Diver *diver, const World *world) {
    float left = prospect(diver, world, diver->course - 0.7f);
    float right = prospect(diver, world, diver->course + 0.7f);
    float helm =
        prospect(diver, world, diver->course) < 4 ? 1 : glm_clamp(0.5f * (right - left), -1, 1);
    diver->course = remainderf(diver->course + DRIFT_TURN * helm * TICK_SECONDS, 2 * GLM_PIf);
}

static vec3s ahead_of(const Diver *diver) {
    vec3s ahead = glms_vec3_muladds(along_course(diver->course), 2, diver->eye);
    ahead.y += 1.2f * station(diver).below;
    return ahead;
}

/* --- Either way */

Diver diver_start(const World *world) {
    Diver diver = {.koi = koi_to_start_with(world),
                   .eye = deepest_water(world),
                   .range = 1,
                   .phase = GLM_PI_4f};
    diver.course = atan2f(-diver.eye.x, diver.eye.z) - GLM_PI_2f;
    diver.subject = ahead_of(&diver);
    if (diver.koi == NO_KOI) return diver;
    const Koi *koi = &world->life.koi[diver.koi];
    diver.eye = place_beside(&diver, world, koi, 0.1f);
    diver.subject = koi->pose.position;
    return diver;
}

/* It slides along whatever it meets. */
static void swim(Diver *diver, const World *world, vec3s wanted) {
    diver->velocity = glms_vec3_lerp(diver->velocity, wanted, AGILITY * TICK_SECONDS);
    /* A trough may leave it with no room where it is, and then any way will do. */
    float least = fminf(headroom(world, diver->eye), 0);
    static const float swerves[] = {0, 0.6f, -0.6f, 1.2f, -1.2f};
    for (int i = 0; i < ARRAY_COUNT(swerves); i++) {
        vec3s velocity = glms_vec3_rotate(diver->velocity, swerves[i], GLMS_YUP);
        vec3s next = submerged(
            world, glms_vec3_muladds(velocity, cosf(swerves[i]) * TICK_SECONDS, diver->eye));
        if (headroom(world, next) < least || !clearance_is_open(world, next)) continue;
        diver->eye = next;
        return;
    }
    diver->velocity = glms_vec3_zero();
}

/* A fish that darts past the lens is not worth a whip of the view. Near the vertical, a small turn
 * of the gaze swings the yaw a long way, so it turns slower still. */
static void limit_pan(Diver *diver, vec3s old_gaze) {
    vec3s gaze = glms_vec3_sub(diver->subject, diver->eye), was = glms_vec3_normalize(old_gaze);
    float fastest = FASTEST_PAN * glm_clamp(1.5f * hypotf(was.x, was.z), 0.1f, 1);
    vec3s turn = at_most(glms_vec3_sub(glms_vec3_normalize(gaze), was), fastest * TICK_SECONDS);
    diver->subject = glms_vec3_add(
        diver->eye, glms_vec3_scale_as(glms_vec3_add(was, turn), glms_vec3_norm(gaze)));
}

void diver_step(Diver *diver, const World *world) {
    vec3s old_gaze = glms_vec3_sub(diver->subject, diver->eye);
    diver->phase = fmodf(diver->phase + 2 * GLM_PIf * TICK_SECONDS / CYCLE_SECONDS, 2 * GLM_PIf);
    diver->glance = glms_vec2_scale(diver->glance, 1 - GLANCE_RETURN * TICK_SECONDS);
    keep_koi_in_sight(diver, world);

    vec3s velocity, subject;
    if (diver->koi == NO_KOI) {
        steer(diver, world);
        velocity = glms_vec3_scale(along_course(diver->course), DRIFT_SPEED);
        velocity.y = -0.3f - station(diver).below - diver->eye.y;
        subject = ahead_of(diver);
    } else {
        /* Both aim ahead of the fish by as much as they trail it. */
        const Koi *koi = &world->life.koi[diver->koi];
        vec3s swimming = glms_vec3_scale(koi->pose.forward, fminf(koi->speed, TOP_SPEED));
        vec3s gap = glms_vec3_sub(place_beside(diver, world, koi, 1.2f), diver->eye);
        velocity = at_most(glms_vec3_muladds(gap, CHASE, swimming), TOP_SPEED);
        subject = glms_vec3_muladds(swimming, 1 / GAZE_CHASE, koi->pose.position);
    }
    swim(diver, world, glms_vec3_add(velocity, out_of_the_way(&world->life, diver->eye)));
    vec3s pan = glms_vec3_scale(glms_vec3_sub(subject, diver->subject), GAZE_CHASE);
    diver->subject = glms_vec3_muladds(at_most(pan, GAZE_SPEED), TICK_SECONDS, diver->subject);
    limit_pan(diver, old_gaze);
}

CameraPose diver_pose(const Diver *diver) {
    vec3s gaze = glms_vec3_sub(diver->subject, diver->eye);
    float pitch = atan2f(gaze.y, hypotf(gaze.x, gaze.z)) + station(diver).lift;
    Rig rig = {.yaw = atan2f(gaze.x, -gaze.z) + diver->glance.x,
               .pitch = glm_clamp(pitch + diver->glance.y, -1.5f, 1.5f)};
    return (CameraPose){
        diver->eye,
        glms_vec3_muladds(rig_gaze(&rig), fmaxf(glms_vec3_norm(gaze), ELBOW_ROOM), diver->eye),
        LENS};
}

void diver_turn(Diver *diver, float right, float up) {
    diver->glance.x = remainderf(diver->glance.x + right, 2 * GLM_PIf);
    diver->glance.y = glm_clamp(diver->glance.y + up, -GLM_PI_2f, GLM_PI_2f);
}

void diver_zoom(Diver *diver, float notches) {
    diver->range = glm_clamp(diver->range * rig_zoom_factor(notches), 0.7f, 2.5f);
}
