#include "sim/camera/clearance.h"

#include "sim/pond.h"

/* More than the near plane's distance. */
#define CLEARANCE 0.15f
/* Far land is drawn with larger triangles, which may stand above its true shape. */
#define COARSE_LAND_SLACK 0.015f
/* The floor falls away from an obstacle's rim this steeply. */
#define SKIRT_SLOPE 4.0f

static float level_distance(vec3s a, vec3s b) {
    return glms_vec2_distance((vec2s){{a.x, a.z}}, (vec2s){{b.x, b.z}});
}

float clearance_over_ground(const World *world, vec3s place) {
    float land = terrain_height(world->settings.ground, place.x, place.z);
    float water = fmaxf(pond_height(&world->swell, place), 0);
    float far_out = fmaxf(level_distance(place, glms_vec3_zero()) - POND_SIZE, 0);
    return fmaxf(land, water) + CLEARANCE + COARSE_LAND_SLACK * far_out;
}

static float over_cylinder(vec3s place, vec3s foot, float radius, float height) {
    float outside = glm_max(level_distance(place, foot) - radius - CLEARANCE, 0);
    return foot.y + height + CLEARANCE - SKIRT_SLOPE * outside;
}

float clearance_floor(const World *world, vec3s place) {
    float lowest = clearance_over_ground(world, place);
    lowest = fmaxf(lowest, over_cylinder(place, LAUNCHER_SITE, 0.55f, 1.45f));
    /* Wide enough for its corners, and tall enough for its top when fully burst. */
    lowest =
        fmaxf(lowest, over_cylinder(place, TARGET_SITE, 0.75f * TARGET_SIZE, 1.5f * TARGET_SIZE));

    const Scenery *scenery = &world->scenery;
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++)
        lowest = glm_max(lowest, over_cylinder(place, prop->foot, prop->radius, prop->height));
    const Crate *crates = world->round.crates;
    for (const Crate *crate = crates; crate < crates + CRATE_CAPACITY; crate++)
        if (crate->afloat)
            lowest =
                fmaxf(lowest, over_cylinder(place, crate->pose.centre, crate->size, crate->size));
    return lowest;
}
