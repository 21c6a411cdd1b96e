#include "render/range/poses.h"

#include "render/range/pass.h"

/* How far from the pivot a missile's middle waits, with its tail in the muzzle. */
#define SEAT 0.6f

static mat4s facing(vec3s position, vec3s forward, vec3s upward, float scale) {
    forward = glms_vec3_normalize(forward);
    vec3s left = glms_vec3_normalize(glms_vec3_cross(upward, forward));
    return (mat4s){.col = {glms_vec4(glms_vec3_scale(left, scale), 0),
                           glms_vec4(glms_vec3_scale(glms_vec3_cross(forward, left), scale), 0),
                           glms_vec4(glms_vec3_scale(forward, scale), 0), glms_vec4(position, 1)}};
}

static vec3s tube_direction(const Frame *frame) {
    const Launcher *launcher = &frame->world->launcher;
    return glms_vec3_normalize(glms_vec3_lerp(launcher->tube_before, launcher->tube, frame->alpha));
}

static vec3s pivot(const Frame *frame) {
    return frame->world->launcher.shot.origin;
}

mat4s pose_of_tube(const Frame *frame) {
    float age = seconds_since_last(EVENT_LAUNCH, frame),
          recoil = glm_smoothstep(0, 0.05f, age) - glm_smoothstep(0.05f, 0.4f, age);
    vec3s direction = tube_direction(frame);
    return facing(glms_vec3_muladds(direction, -0.07f * recoil, pivot(frame)), direction, GLMS_YUP,
                  1);
}

mat4s pose_of_turntable(const Frame *frame) {
    vec3s direction = tube_direction(frame);
    direction.y = 0;
    return facing(frame->world->terrain.level.launcher, direction, GLMS_YUP, 1);
}

mat4s pose_in_flight(const Missile *missile, const Frame *frame) {
    /* The path starts at the pivot, so the missile stays in its seat until the path gets there. */
    float seconds = fmaxf(missile_seconds(missile) - frame_lag(frame),
                          SEAT / glms_vec3_norm(missile->path.velocity));
    return facing(trajectory_position(&missile->path, seconds),
                  trajectory_velocity(&missile->path, seconds), GLMS_YUP, MISSILE_LENGTH);
}

mat4s pose_loaded(const Frame *frame) {
    float risen = glm_smoothstep(1.4f, 1.9f, seconds_since_last(EVENT_LAUNCH, frame));
    vec3s direction = tube_direction(frame);
    return facing(glms_vec3_muladds(direction, SEAT * (0.3f + 0.7f * risen), pivot(frame)),
                  direction, GLMS_YUP, MISSILE_LENGTH * risen);
}

vec3s pose_nozzle(mat4s missile) {
    return glms_mat4_mulv3(missile, (vec3s){{0, 0, -0.5f}}, 1);
}

mat4s pose_of_crate(const Body *crate, const Frame *frame) {
    const BodyPose *from = &crate->pose_before, *to = &crate->pose;
    return facing(glms_vec3_lerp(from->centre, to->centre, frame->alpha),
                  glms_vec3_lerp(from->front, to->front, frame->alpha),
                  glms_vec3_lerp(from->up, to->up, frame->alpha), crate->size);
}

Speck speck_at(const ParticlePool *pool, int index, const Frame *frame) {
    Speck speck = {.look = pool->look[index]};
    float lag = frame_lag(frame);
    for (int axis = 0; axis < 3; axis++) {
        speck.velocity.raw[axis] = pool->velocity[axis][index];
        speck.position.raw[axis] = pool->position[axis][index] - lag * pool->velocity[axis][index];
    }
    speck.age = glm_clamp_zo(1 - pool->life[index] - lag * pool->fade[index]);
    speck.angle = 60 * speck.look.seed + speck.look.spin * speck.age;
    return speck;
}
