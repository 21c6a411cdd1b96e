/* The collar of meniscus, bubbles and shade round what floats. */
#include "render/effects/effects_private.h"
#include "sim/pond.h"

const VertexLayout collar_layout = {sizeof(Vertex), .attributes = {PER_VERTEX(Vertex, position),
                                                                   PER_VERTEX(Vertex, from_hull),
                                                                   PER_VERTEX(Vertex, strength)}};

enum { COLLAR_COLUMNS = 32, COLLAR_CAPACITY = 48 };
#define LEAST_COLLAR_PIXELS 14.0f

/* Every hull is taken for a box with rounded edges. */
typedef struct {
    BodyPose pose; /* of its middle */
    vec3s half;
    float rounding;
    float size; /* which sets the width of the collar */
    vec3s waterline[COLLAR_COLUMNS];
    float width, strength;
} Collar;

static bool is_in_hull(const Collar *collar, vec3s point) {
    vec3s own =
        glms_vec3_abs(pose_to_own(&collar->pose, glms_vec3_sub(point, collar->pose.centre)));
    vec3s core = glms_vec3_scale(collar->half, 1 - collar->rounding);
    vec3s beyond = glms_vec3_maxv(glms_vec3_sub(own, core), glms_vec3_zero());
    return glms_vec3_norm(glms_vec3_div(beyond, collar->half)) < collar->rounding;
}

/* By bisection, outwards from a point of the surface that is within the hull. */
static vec3s hull_waterline(const Collar *collar, vec3s inside, vec3s outward) {
    vec3s outside = glms_vec3_muladds(outward, glms_vec3_norm(collar->half), inside);
    for (int i = 0; i < 8; i++) {
        vec3s middle = glms_vec3_center(inside, outside);
        *(is_in_hull(collar, middle) ? &inside : &outside) = middle;
    }
    return inside;
}

static Vertex collar_vertex(const void *shape, int column, int row) {
    const Collar *collar = shape;
    const vec3s *line = collar->waterline;
    vec3s along = glms_vec3_sub(line[(column + 1) % COLLAR_COLUMNS],
                                line[(column + COLLAR_COLUMNS - 1) % COLLAR_COLUMNS]);
    vec3s outward = glms_vec3_normalize(glms_vec3_cross(along, GLMS_YUP));
    float share = row ? 1 : -0.25f;
    return (Vertex){
        glms_vec3_muladds(outward, share * collar->width, line[column % COLLAR_COLUMNS]),
        .from_hull = share, .strength = collar->strength};
}

/* False if the hull is not afloat, or is too small to see. */
static bool add_collar(Collar *collar, const DrawContext *context) {
    vec3s middle = collar->pose.centre;
    middle.y = swell_height(context->world->swell, middle);
    float pixels = pixels_across(context, middle, collar->size);
    float depth = -terrain_height(&context->world->terrain, middle.x, middle.z);
    collar->width = 0.025f + 0.24f * collar->size;
    collar->strength =
        glm_smoothstep(1, 2, pixels / LEAST_COLLAR_PIXELS) * glm_smoothstep(0.02f, 0.1f, depth);
    if (collar->strength == 0 || !is_in_hull(collar, middle)) return false;
    /* The rays crowd towards the ends of a long hull. */
    vec3s front = {{collar->pose.front.x + 1e-4f, 0, collar->pose.front.z}};
    BodyPose level = {.up = GLMS_YUP, .front = glms_vec3_normalize(front)};
    for (int i = 0; i < COLLAR_COLUMNS; i++) {
        vec3s way = glms_vec3_mul(around(-(float)i / COLLAR_COLUMNS), collar->half);
        collar->waterline[i] =
            hull_waterline(collar, middle, glms_vec3_normalize(pose_to_world(&level, way)));
    }
    builder_add_patch(context->builder, &(Patch){COLLAR_COLUMNS, 1, false, collar_vertex, collar});
    return true;
}

static bool add_body_collar(const Body *body, const DrawContext *context) {
    const float usual_rounding = 0.15f;
    static const float roundings[LOOSE_KIND_COUNT] = {
        [BODY_BALL] = 1, [BODY_BARREL] = 0.7f, [BODY_DUCK] = 0.9f, [BODY_BOAT] = 0.8f};
    const Shape *shape = shape_of(body->kind);
    Collar collar = {body->pose, glms_vec3_scale(shape->half, body->size),
                     fmaxf(roundings[body->kind], usual_rounding), .size = body->size};
    collar.pose.centre = glms_vec3_muladds(
        pose_to_world(&body->pose, shape->middle), body->size,
        glms_vec3_lerp(body->pose_before.centre, body->pose.centre, context->frame->alpha));
    return add_collar(&collar, context);
}

static bool add_duck_collar(const Duck *duck, const DrawContext *context) {
    vec3s half = {{duck->kind == DUCK_DUCKLING ? 0.225f : 0.19f, 0.16f, 0.325f}};
    BodyPose pose = {.centre = glms_vec3_lerp(duck->pose_before.position, duck->pose.position,
                                              context->frame->alpha),
                     .up = GLMS_YUP,
                     .front = {{duck->pose.heading.x, 0, duck->pose.heading.y}}};
    return add_collar(
        &(Collar){pose, glms_vec3_scale(half, duck->length), 0.95f, .size = 0.5f * duck->length},
        context);
}

void collars_update(EffectsPass *effects, const DrawContext *context) {
    const Life *life = &context->world->life;
    const Bodies *bodies = &context->world->bodies;
    int room = context->quality == QUALITY_LOW ? 0 : COLLAR_CAPACITY;
    for (int i = 0; i < life->duck_count && room > 0; i++)
        room -= add_duck_collar(&life->ducks[i], context);
    for (const Body *body = bodies->list; body < bodies->list + bodies->count && room > 0; body++)
        if (body_is_loose(body) && body->wetness > 0) room -= add_body_collar(body, context);
    builder_upload(context->builder, &effects->collars, &collar_layout);
}
