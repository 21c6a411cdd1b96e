#include "app/input/pick.h"

#include "sim/collision.h"

/* Lengths are in metres. */
#define REACH 80.0f /* well beyond where a missile can land */
#define SIGHT_IN_WATER 1.5f
#define STRIDE_IN_WATER 0.04f
/* A loose body is picked from this far outside it: as an angle at the eye, or as a length at a
 * gamepad's aim. */
#define POINTER_MARGIN 0.014f
#define AIM_MARGIN 0.3f

/* One that is on the line itself comes before any that is only near it. */
static uint32_t loose_body_on(const World *world, vec3s from, vec3s to, float margin) {
    const Body *body = collision_cast_loose(&world->bodies, from, to, 0);
    if (!body) body = collision_cast_loose(&world->bodies, from, to, margin);
    return body ? body->id : 0;
}

Pick pick_on_range(const World *world, vec3s position) {
    vec3s above = {{position.x, BODY_CEILING, position.z}};
    vec3s below = {{position.x, -BODY_CEILING, position.z}};
    return (Pick){
        .kind =
            terrain_is_water(&world->terrain, position.x, position.z) ? PICK_WATER : PICK_GROUND,
        .position = position,
        .spot = water_uv_under(position),
        .body = loose_body_on(world, above, below, AIM_MARGIN),
    };
}

/* From under water, the pointer is on the surface where its ray leaves the water, or else over
 * the place where that meets the bed. */
static Pick pick_from_below(const World *world, vec3s origin, vec3s direction) {
    vec3s end = origin;
    for (int stride = 0; stride < (int)(POND_SIZE / STRIDE_IN_WATER); stride++) {
        vec3s next = glms_vec3_muladds(direction, STRIDE_IN_WATER * (float)stride, origin);
        if (next.y < terrain_height(&world->terrain, next.x, next.z)) break;
        if (next.y > 0) {
            end = glms_vec3_muladds(direction, -origin.y / direction.y, origin);
            break;
        }
        end = next;
    }
    Pick pick = pick_on_range(world, vec3_flattened(end));
    pick.body = loose_body_on(world, origin, end, POINTER_MARGIN * glms_vec3_distance(origin, end));
    return pick;
}

static Pick pick_along(const World *world, vec3s origin, vec3s direction) {
    if (origin.y < 0) return pick_from_below(world, origin, direction);
    Contact contact = collision_cast(&world->terrain, &world->bodies, origin,
                                     glms_vec3_muladds(direction, REACH, origin), 0);
    Pick pick = {.kind = PICK_SKY, .position = contact.position};
    float margin = 0; /* so that a board beside the target does not take a shot meant for that */
    if (contact.body) {
        pick.kind = contact.body->kind == BODY_TARGET ? PICK_TARGET : PICK_CRATE;
        pick.position = contact.body->pose.centre;
    } else if (contact.kind != CONTACT_NONE) {
        pick = pick_on_range(world, contact.position);
        margin = POINTER_MARGIN * fminf(glms_vec3_distance(origin, pick.position), 2 * BODY_FENCE);
    }
    float beyond = pick.kind == PICK_WATER ? SIGHT_IN_WATER : 0;
    pick.body = loose_body_on(world, origin, glms_vec3_muladds(direction, beyond, contact.position),
                              margin);
    const Body *body = collision_cast_loose(&world->bodies, origin, contact.position, 0);
    pick.is_on_body = body;
    if (body)
        pick.on_body = glms_vec3_lerp(origin, contact.position,
                                      collision_cast_body(origin, contact.position, body, 0));
    return pick;
}

Pick pick_in_view(const World *world, const View *view, float aspect, vec2s point) {
    point = glms_vec2_clamp(point, 0, 1);
    if (world->settings.scene == SCENE_PICTURE) {
        vec2s share = water_share_in_view(world->ripples, aspect);
        return (Pick){
            .kind = PICK_WATER,
            .spot = {0.5f + (point.x - 0.5f) * share.x, 0.5f + (point.y - 0.5f) * share.y}};
    }
    vec2s centred = {{2 * point.x - 1, 1 - 2 * point.y}};
    return pick_along(world, view->eye, view_ray(view, aspect, centred));
}
