#include "app/input/picking.h"

#include "sim/collision.h"

#include <math.h>

#define REACH 80.0f /* metres: well beyond where a missile can land */
#define MISSED INFINITY

typedef struct {
    vec3s origin, direction;
} Ray;

static vec3s ray_at(const Ray *ray, float distance) {
    return glms_vec3_muladds(ray->direction, distance, ray->origin);
}

static bool is_below_surface(Ground ground, vec3s place) {
    return place.y <= fmaxf(terrain_height(ground, place.x, place.z), 0);
}

/* Strides lengthen with distance, where a pixel covers more; halving then finds the exact place. */
static float distance_to_surface(const Ray *ray, Ground ground) {
    float above = 0, below = 0.05f;
    while (!is_below_surface(ground, ray_at(ray, below))) {
        if (below > REACH) return MISSED;
        above = below;
        below += 0.05f + 0.03f * below;
    }
    for (int i = 0; i < 14; i++) {
        float middle = (above + below) / 2;
        if (is_below_surface(ground, ray_at(ray, middle)))
            below = middle;
        else
            above = middle;
    }
    return below;
}

Pick pick_on_range(vec3s position) {
    return (Pick){
        .kind = terrain_is_water(position.x, position.z) ? PICK_WATER : PICK_GROUND,
        .position = position,
        .spot = water_uv_under(position),
    };
}

static void try_cube(const Ray *ray, const BodyPose *pose, float size, PickKind kind,
                     float *nearest, Pick *pick) {
    float distance = REACH * collision_sweep_cube(ray->origin, ray_at(ray, REACH), pose, size / 2);
    if (distance >= *nearest) return;
    *nearest = distance;
    *pick = (Pick){.kind = kind, .position = pose->centre};
}

static Pick pick_along(const World *world, const Ray *ray) {
    float nearest = distance_to_surface(ray, world->settings.ground);
    Pick pick = nearest < MISSED ? pick_on_range(ray_at(ray, nearest))
                                 : (Pick){.kind = PICK_SKY, .position = ray_at(ray, REACH)};
    BodyPose target = collision_target_cube();
    try_cube(ray, &target, TARGET_SIZE, PICK_TARGET, &nearest, &pick);
    for (int i = 0; i < CRATE_CAPACITY; i++) {
        const Crate *crate = &world->round.crates[i];
        if (crate->afloat) try_cube(ray, &crate->pose, crate->size, PICK_CRATE, &nearest, &pick);
    }
    return pick;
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
    return pick_along(world, &(Ray){view->eye, view_ray(view, aspect, centred)});
}
