#include "render/life/life.h"

/* A bud is a flower that is shut, and this many times its radius long. */
#define BUD_SCALE 2.1f

/* How far a duck's mesh sits below its hull, in its lengths. */
#define SINKAGE 0.022f
#define EYE_CLEARANCE 0.26f /* metres */
#define DUCKLING_HUNCH 0.055f

static float phase_between(float from, float to, float alpha) {
    return from + alpha * (to - from - floorf(to - from));
}

KoiInstance koi_instance(const Koi *koi, float alpha) {
    const KoiPose *from = &koi->pose_before, *to = &koi->pose;
    vec2s bend = glms_vec2_lerp(from->bend, to->bend, alpha);
    return (KoiInstance){
        glms_vec3_lerp(from->position, to->position, alpha),
        glms_vec3_normalize(glms_vec3_lerp(from->forward, to->forward, alpha)),
        {{bend.x, bend.y, phase_between(from->beat, to->beat, alpha),
          glm_lerp(from->effort, to->effort, alpha)}},
        {{glm_lerp(from->mouth, to->mouth, alpha), glm_lerp(from->fins, to->fins, alpha)}},
        {{koi->length, (float)koi->variety, koi->seed}}};
}

void koi_keep_clear_of(KoiInstance *koi, vec3s eye) {
    float length = koi->looks.x,
          along = glms_vec3_dot(glms_vec3_sub(eye, koi->centre), koi->forward);
    vec3s nearest = glms_vec3_muladds(
        koi->forward, glm_clamp(along, -0.7f * length, KOI_PIVOT * length), koi->centre);
    float crowding = 1 - glm_smoothstep(0, 2 * EYE_CLEARANCE, glms_vec3_distance(nearest, eye));
    /* Always to the same side as it passes, and never up into the air. */
    vec3s left = glms_vec3_crossn(GLMS_YUP, koi->forward);
    float side = glm_clamp(glms_vec3_dot(glms_vec3_sub(nearest, eye), left) / 0.04f, -1, 1);
    vec3s aside = glms_vec3_muladds(GLMS_YUP, fabsf(side) - 1, glms_vec3_scale(left, side));
    koi->centre = glms_vec3_muladds(aside, EYE_CLEARANCE * crowding, koi->centre);
}

LilyInstance lily_instance(const Lily *lily, float alpha) {
    const LilyPose *from = &lily->pose_before, *to = &lily->pose;
    vec2s place = glms_vec2_lerp(from->place, to->place, alpha);
    bool is_bud = lily->kind == LILY_BUD;
    return (LilyInstance){{{place.x, 0, place.y}},
                          lily->root,
                          glms_vec2_lerp(from->facing, to->facing, alpha),
                          glms_vec2_lerp(from->slope, to->slope, alpha),
                          lily->radius * (is_bud ? BUD_SCALE : 1),
                          lily->seed,
                          .shut =
                              is_bud ? 1 - 0.15f * lily->seed : 0.25f * lily->seed * lily->seed};
}

/* --- A duck's skeleton */

static DuckPosture posture_between(const DuckPosture *from, const DuckPosture *to, float alpha) {
    return (DuckPosture){glm_lerp(from->pitch, to->pitch, alpha),
                         glms_vec3_lerp(from->head, to->head, alpha),
                         glm_lerp(from->head_yaw, to->head_yaw, alpha),
                         glm_lerp(from->head_pitch, to->head_pitch, alpha),
                         glm_lerp(from->wings, to->wings, alpha),
                         glm_lerp(from->eyelids, to->eyelids, alpha),
                         glm_lerp(from->tail, to->tail, alpha)};
}

static mat4s hinged(mat4s parent, vec3s pivot, float angle, vec3s axis) {
    return glms_translate(glms_rotate(glms_translate(parent, pivot), angle, axis),
                          glms_vec3_negate(pivot));
}

static mat4s body_bone(vec3s centre, vec2s heading, vec2s slope, float length, float pitch) {
    vec3s up = glms_vec3_normalize((vec3s){{-slope.x, 1, -slope.y}});
    vec3s left = glms_vec3_crossn(up, (vec3s){{heading.x, 0, heading.y}});
    mat4s body = {.col = {glms_vec4(left, 0), glms_vec4(up, 0),
                          glms_vec4(glms_vec3_cross(left, up), 0), glms_vec4(centre, 1)}};
    /* It rises from the water as it rears up, and sinks as it tips forward. */
    body = glms_translate_y(glms_scale_uni(body, length),
                            (pitch < 0 ? -0.07f : -0.02f) * pitch - SINKAGE);
    return glms_rotate_x(body, pitch);
}

/* `side` is 1 for the left, and -1 for the right. */
static void pose_limbs(mat4s *arm, mat4s body, float side, float wings, float wingbeat,
                       float paddle, float effort) {
    const vec3s mirror = {{side, 1, 1}};
    float stroke = 2 * GLM_PIf * wingbeat;
    arm[0] = hinged(body, glms_vec3_mul(DUCK_SHOULDER, mirror),
                    side * wings * (0.4f + 0.7f * wings * sinf(stroke)), GLMS_ZUP);
    arm[1] = hinged(arm[0], glms_vec3_mul(DUCK_WRIST, mirror),
                    -side * wings * wings * (0.15f + 0.45f * cosf(stroke)), GLMS_ZUP);

    /* The feet take turns. A web is spread as it pushes back, and furled as it comes forward. */
    float step = 2 * GLM_PIf * paddle + (side > 0 ? 0 : GLM_PIf);
    vec3s heel = glms_vec3_mul(DUCK_HEEL, mirror);
    mat4s foot =
        glms_rotate_x(glms_translate(body, heel), 0.55f + (0.25f + 0.55f * effort) * sinf(step));
    foot = glms_scale(foot, (vec3s){{0.8f + 0.35f * cosf(step), 1, 1}});
    arm[2] = glms_translate(foot, glms_vec3_negate(heel));
}

DuckInstance duck_instance(const Duck *duck, float alpha) {
    const DuckPose *from = &duck->pose_before, *to = &duck->pose;
    DuckInstance instance = {glms_vec3_lerp(from->position, to->position, alpha),
                             .posture = posture_between(&from->posture, &to->posture, alpha)};
    const DuckPosture *posture = &instance.posture;
    vec3s head = posture->head;
    if (duck->kind == DUCK_DUCKLING) head.y -= DUCKLING_HUNCH;
    mat4s bones[BONE_COUNT];
    mat4s body = bones[BONE_BODY] =
        body_bone(instance.centre, glms_vec2_lerp(from->heading, to->heading, alpha),
                  glms_vec2_lerp(from->slope, to->slope, alpha), duck->length, posture->pitch);
    bones[BONE_TAIL] = hinged(body, DUCK_RUMP, -0.45f * posture->tail, GLMS_YUP);
    /* The neck shares out the head's movement. */
    for (int bone = BONE_LOWER_NECK; bone <= BONE_HEAD; bone++) {
        float share = (float)(bone - BONE_BODY) / (BONE_HEAD - BONE_BODY);
        mat4s neck = glms_translate(body, glms_vec3_scale(head, share));
        neck = hinged(neck, DUCK_NECK, share * posture->head_yaw, GLMS_YUP);
        bones[bone] = hinged(neck, DUCK_NECK, share * share * posture->head_pitch, GLMS_XUP);
    }
    for (int right = 0; right < 2; right++)
        pose_limbs(&bones[right ? BONE_RIGHT_ARM : BONE_LEFT_ARM], body, right ? -1 : 1,
                   posture->wings, phase_between(from->wingbeat, to->wingbeat, alpha),
                   phase_between(from->paddle, to->paddle, alpha), to->effort);
    for (int bone = 0; bone < BONE_COUNT; bone++)
        for (int row = 0; row < 3; row++)
            instance.bones[bone][row] = glms_mat4_transpose(bones[bone]).col[row];
    return instance;
}
