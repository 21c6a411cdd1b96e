#include "sim/camera_rig.h"

#include "base/array.h"

/* The share of its gap that each stage closes in a step. */
#define SMOOTHING 0.27f
/* A hair short of straight up or down, where a gaze would have no yaw. */
#define STEEPEST 1.5698f
#define STEEPEST_ORBIT_UP 0.35f
#define SHORTEST_ARM 1.2f
#define NEAREST_FOCUS 0.3f
#define LONGEST_ARM 45.0f
#define NARROWEST_LENS 0.15f
#define WIDEST_LENS 1.5f
#define ZOOM_PER_NOTCH 0.88f
/* How far an eye may stray along each axis, and how far it may look. */
#define FARTHEST_EYE 120.0f
#define FARTHEST_GAZE 1e6f

CameraPose pose_between(const CameraPose *from, const CameraPose *to, float share) {
    return (CameraPose){glms_vec3_lerp(from->eye, to->eye, share),
                        glms_vec3_lerp(from->at, to->at, share),
                        glm_lerp(from->field_of_view, to->field_of_view, share)};
}

static Rig rig_between(const Rig *from, const Rig *to, float share) {
    return (Rig){.pivot = glms_vec3_lerp(from->pivot, to->pivot, share),
                 .yaw = glm_lerp(from->yaw, to->yaw, share),
                 .pitch = glm_lerp(from->pitch, to->pitch, share),
                 .length = glm_lerp(from->length, to->length, share),
                 .field_of_view = glm_lerp(from->field_of_view, to->field_of_view, share),
                 .headroom = glm_lerp(from->headroom, to->headroom, share)};
}

vec3s rig_gaze(const Rig *rig) {
    float level = cosf(rig->pitch);
    return (vec3s){{level * sinf(rig->yaw), sinf(rig->pitch), -level * cosf(rig->yaw)}};
}

vec3s rig_within_reach(vec3s eye) {
    return glms_vec3_clamp(eye, -FARTHEST_EYE, FARTHEST_EYE);
}

void rig_head_for(SmoothRig *rig, const CameraPose *pose) {
    vec3s eye = rig_within_reach(pose->eye);
    vec3s arm = glms_vec3_sub(glms_vec3_clamp(pose->at, -FARTHEST_GAZE, FARTHEST_GAZE), eye);
    float level = hypotf(arm.x, arm.z);
    float yaw = level > 0 ? atan2f(arm.x, -arm.z) : 0;
    rig->goal = (Rig){
        .pivot = rig->about_eye ? eye : pose->at,
        .yaw = rig->now.yaw + remainderf(yaw - rig->now.yaw, 2 * GLM_PIf),
        .pitch = glm_clamp(atan2f(arm.y, level), -STEEPEST, STEEPEST),
        .length = glm_clamp(glms_vec3_norm(arm), rig->about_eye ? NEAREST_FOCUS : SHORTEST_ARM,
                            LONGEST_ARM),
        .field_of_view = glm_clamp(pose->field_of_view, NARROWEST_LENS, WIDEST_LENS),
    };
}

SmoothRig rig_at_rest(const CameraPose *pose, bool about_eye) {
    SmoothRig rig = {.about_eye = about_eye};
    rig_head_for(&rig, pose);
    rig_arrive(&rig);
    return rig;
}

void rig_arrive(SmoothRig *rig) {
    rig->before = rig->now = rig->halfway = rig->goal;
}

static float rig_gap(const Rig *a, const Rig *b) {
    return glms_vec3_distance(a->pivot, b->pivot) + fabsf(a->yaw - b->yaw) +
           fabsf(a->pitch - b->pitch) + fabsf(a->length - b->length) +
           fabsf(a->field_of_view - b->field_of_view) + fabsf(a->headroom - b->headroom);
}

void rig_step(SmoothRig *rig) {
    rig->before = rig->now;
    rig->halfway = rig_between(&rig->halfway, &rig->goal, SMOOTHING);
    rig->now = rig_between(&rig->now, &rig->halfway, SMOOTHING);
    /* It comes wholly to rest, so that a still scene need not be drawn again. */
    if (rig_gap(&rig->before, &rig->goal) < 1e-4f) rig->now = rig->halfway = rig->goal;

    /* Whole turns are dropped, or days of circling would wear away the yaw's precision. */
    float turns = 2 * GLM_PIf * truncf(rig->now.yaw / (2 * GLM_PIf));
    Rig *stages[] = {&rig->goal, &rig->halfway, &rig->now, &rig->before};
    for (int i = 0; i < ARRAY_COUNT(stages); i++) stages[i]->yaw -= turns;
}

CameraPose rig_pose(const SmoothRig *rig, float alpha) {
    Rig arm = rig_between(&rig->before, &rig->now, alpha);
    vec3s eye = glms_vec3_muladds(rig_gaze(&arm), rig->about_eye ? 0 : -arm.length, arm.pivot);
    arm.pitch += arm.headroom / 2;
    return (CameraPose){eye, glms_vec3_muladds(rig_gaze(&arm), arm.length, eye),
                        arm.field_of_view + arm.headroom};
}

void rig_turn(SmoothRig *rig, float right, float up) {
    rig->goal.yaw += remainderf(right, 2 * GLM_PIf);
    rig->goal.pitch =
        glm_clamp(rig->goal.pitch + up, -STEEPEST, rig->about_eye ? STEEPEST : STEEPEST_ORBIT_UP);
}

float rig_zoom_factor(float notches) {
    return powf(ZOOM_PER_NOTCH, glm_clamp(notches, -100, 100));
}

void rig_zoom(SmoothRig *rig, float notches) {
    Rig *goal = &rig->goal;
    float factor = rig_zoom_factor(notches);
    if (rig->about_eye)
        goal->field_of_view = glm_clamp(goal->field_of_view * factor, NARROWEST_LENS, WIDEST_LENS);
    else
        goal->length = glm_clamp(goal->length * factor, SHORTEST_ARM, LONGEST_ARM);
}
