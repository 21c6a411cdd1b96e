#include "app/input/picking.h"

#include "sim/collision.h"

#define REACH 80.0f /* metres: well beyond where a missile can land */

Pick pick_on_range(const World *world, vec3s position) {
    return (Pick){
        .kind =
            terrain_is_water(&world->terrain, position.x, position.z) ? PICK_WATER : PICK_GROUND,
        .position = position,
        .spot = water_uv_under(position),
    };
}

static Pick pick_along(const World *world, vec3s origin, vec3s direction) {
    Contact contact = collision_cast(&world->terrain, &world->bodies, origin,
                                     glms_vec3_muladds(direction, REACH, origin), 0);
    if (contact.kind == CONTACT_NONE) return (Pick){.kind = PICK_SKY, .position = contact.position};
    if (!contact.body) return pick_on_range(world, contact.position);
    return (Pick){.kind = contact.body->kind == BODY_TARGET ? PICK_TARGET : PICK_CRATE,
                  .position = contact.body->pose.centre};
}

Pick pick_in_view(const World *world, const View *view, float aspect, vec2s point) {
    point = glms_vec2_clamp(point, 0, 1);
    if (world->settings.scene == SCENE_PICTURE) {
        vec2s share = water_share_in_view(&world->ripples, aspect);
        return (Pick){
            .kind = PICK_WATER,
            .spot = {0.5f + (point.x - 0.5f) * share.x, 0.5f + (point.y - 0.5f) * share.y}};
    }
    vec2s centred = {{2 * point.x - 1, 1 - 2 * point.y}};
    return pick_along(world, view->eye, view_ray(view, aspect, centred));
}
