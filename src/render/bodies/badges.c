/* The badge over each body that has a goal, which says what must become of it, and then whether it
 * has. Badges face the eye, and are as large in the view from anywhere. */
#include "render/bodies/bodies.h"
#include "render/bodies/instanced.h"

const vec3s goal_colours[GOAL_KIND_COUNT] = {[GOAL_TOPPLE] = {{1, 0.17f, 0.005f}},
                                             [GOAL_HERD] = {{0.3f, 0.025f, 0.7f}},
                                             [GOAL_GATE] = {{1.15f, 0.62f, 0.01f}},
                                             [GOAL_SINK] = {{0.008f, 0.07f, 0.55f}},
                                             [GOAL_PROTECT] = {{0.9f, 0.04f, 0.22f}}};

static const vec3s white = {{1, 0.97f, 0.9f}}, navy = {{0.005f, 0.015f, 0.06f}},
                   green = {{0.02f, 0.45f, 0.04f}}, red = {{0.6f, 0.01f, 0.01f}},
                   aqua = {{0.02f, 0.6f, 0.9f}};

#define BADGE_SIZE 0.056f /* as a share of the view's height */
#define BADGE_GLOW 0.85f
/* It is drawn at this share of its distance, so that what stands round its body cannot hide it. */
#define DRAWN_AT 0.88f
#define TICK_SHOWN_SECONDS 1.8f

typedef struct {
    vec3s tip; /* of its pointer */
    float scale;
    vec3s colour, ink;
    int sign;
    float flooding;
} Badge;

static Instance *add_layer(InstancedPass *pass, int kind, mat4s transform, vec3s paint) {
    Instance *instance = instance_add(pass, kind, transform, paint);
    instance->glow.y = BADGE_GLOW;
    return instance;
}

static void add_badge(InstancedPass *pass, const View *view, Badge badge) {
    const float pointer = 0.76f, layer = 0.012f;
    vec3s tip = glms_vec3_lerp(view->eye, badge.tip, DRAWN_AT);
    float depth = glms_vec3_dot(glms_vec3_sub(tip, view->eye), view->forward);
    float size = badge.scale * BADGE_SIZE * view->field_of_view * depth;
    if (size <= 0) return;
    mat4s transform = facing(glms_vec3_muladds(view->up, pointer * size, tip),
                             glms_vec3_negate(view->forward), view->up, size);
    if (badge.flooding > 0) add_layer(pass, MESH_BADGE, glms_translate_z(transform, -layer), aqua);
    Instance *face = add_layer(pass, MESH_BADGE, transform, badge.colour);
    /* An instance is cut off at its own waterline, which here shows the layer behind it. */
    if (badge.flooding > 0)
        face->water.x = face->centre.y + 0.84f * size * view->up.y * (badge.flooding - 0.5f);
    add_layer(pass, badge.sign, transform, badge.ink);
}

static vec3s top_of(const Body *body, const Frame *frame) {
    const Shape *shape = shape_of(body->kind);
    vec3s top = glms_vec3_lerp(body->pose_before.centre, body->pose.centre, frame->alpha);
    vec3s reach = glms_vec3_mul(shape->half, pose_to_own(&body->pose, GLMS_YUP));
    float above = glms_vec3_norm(reach) + 2 * shape->middle.y + (body->has_sail ? 0.75f : 0);
    top.y = fmaxf(top.y + above * body->size, 0) + 0.08f;
    return top;
}

/* A tower has one badge, the last of its bodies', over its top. Each other body gets its own as
 * they part. */
static Badge open_badge(const Body *body, const Frame *frame) {
    const Bodies *bodies = &frame->world->bodies;
    Badge badge = {top_of(body, frame),      1,
                   goal_colours[body->goal], body->goal == GOAL_GATE ? navy : white,
                   MESH_SIGN(body->goal),    body->goal == GOAL_SINK ? body->flooding : 0};
    float own_height = badge.tip.y;
    for (const Body *other = bodies->list; other < bodies->list + bodies->count; other++) {
        if (other == body || other->goal != body->goal || other->goal_met_at) continue;
        float apart =
            glms_vec2_distance(on_ground(other->pose.centre), on_ground(body->pose.centre));
        float nearness = 1 - glm_smoothstep(0.6f, 0.75f, apart);
        if (nearness == 0) continue;
        if (other > body) badge.scale = fminf(badge.scale, 1 - nearness);
        badge.tip.y = fmaxf(badge.tip.y, glm_lerp(own_height, top_of(other, frame).y, nearness));
    }
    if (!frame->reduced_motion)
        badge.tip.y += 0.03f * (1 + sinf(2 * GLM_PIf * frame_cycle(frame, 2) + (float)body->slot));
    return badge;
}

/* It springs up. A tick then shrinks away, and a cross stays. */
static Badge closed_badge(vec3s tip, float seconds, bool is_lost) {
    float spring =
        glm_smoothstep(0, 0.12f, seconds) * (1.4f - 0.4f * glm_smoothstep(0.1f, 0.4f, seconds));
    if (is_lost) return (Badge){tip, spring, red, white, .sign = MESH_CROSS};
    tip.y += 0.25f * seconds;
    float left = 1 - glm_smoothstep(TICK_SHOWN_SECONDS - 0.3f, TICK_SHOWN_SECONDS, seconds);
    return (Badge){tip, spring * left, green, white, .sign = MESH_TICK};
}

void badges_add(InstancedPass *pass, const Frame *frame) {
    const World *world = frame->world;
    if (world->attempt.state == ATTEMPT_NONE) return;
    const Bodies *bodies = &world->bodies;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        bool is_spare = world->attempt.state == ATTEMPT_WON && !body->goal_met_at;
        if (body->goal == GOAL_NONE || is_spare) continue;
        float seconds = ((float)(body->age - body->goal_met_at) + frame->alpha) * TICK_SECONDS;
        add_badge(pass, &frame->view,
                  body->goal_met_at
                      ? closed_badge(top_of(body, frame), seconds, body->goal == GOAL_PROTECT)
                      : open_badge(body, frame));
    }
    /* What has shattered has no body left to carry its cross. */
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++)
        if (event->type == EVENT_SHATTER && world->attempt.failed == GOAL_PROTECT)
            add_badge(pass, &frame->view,
                      closed_badge(event->position, seconds_since(event, frame), true));
}
