/* The standard pond, and the places on it that scripts and scores rely on. */
#pragma once

#include "sim/body.h"
#include "sim/world.h"
#include "unit.h"

#define LAUNCHER_SITE ((vec3s){{0.0f, 0.14f, 7.4f}})
#define TARGET_SITE ((vec3s){{0.0f, 0.12f, -3.0f}})
#define TARGET_CENTRE ((vec3s){{0.0f, 0.72f, -3.0f}})
#define OPEN_WATER ((vec3s){{2.2f, 0, 1.2f}})

/* No result depends on it, and the plainest code takes three times as long. */
#define FASTEST_CPU (&(Cpu){.instructions = simd_widest_instructions()})

static inline const Level *built_in(const char *name) {
    static Level level;
    Error error;
    if (!level_built_in(&level, name, &error)) fail_msg("%s", error.message);
    return &level;
}

static inline int boats_in(const Level *level) {
    int boats = 0;
    for (int i = 0; i < level->body_count; i++) boats += level->bodies[i].spawn.kind == BODY_BOAT;
    return boats;
}

static inline const Terrain *meadow(void) {
    static Terrain terrain;
    if (!terrain.id) terrain_build(&terrain, built_in("meadow"));
    return &terrain;
}

/* The top of whatever is within `margin` of a place: the bed, the land or a prop. */
static inline float scenery_top(const World *world, float x, float z, float margin) {
    float top = terrain_height(&world->terrain, x, z);
    const Scenery *scenery = &world->scenery;
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++)
        if (hypotf(prop->foot.x - x, prop->foot.z - z) < prop->radius + margin)
            top = fmaxf(top, prop->foot.y + prop->height);
    return top;
}

/* It stands still, and is the newest body. */
static inline Body *put_crate(Bodies *bodies, float size, BodyPose pose) {
    Body *crate = &bodies->list[bodies->count++];
    *crate = (Body){++bodies->last_id, BODY_CRATE,   .age = 1,
                    .size = size,      .pose = pose, .pose_before = pose};
    return crate;
}

static inline float ripple_cell(const Ripple *ripples, float column, float row) {
    return ripple_sample(ripples, column + 0.5f, row + 0.5f).height;
}

/* In metres. */
static inline float ripples_height(const World *world, vec3s place) {
    vec2s cell = water_uv_to_cells(water_uv_under(place), world->ripples);
    return ripple_sample(world->ripples, cell.x, cell.y).height * POND_SIZE /
           (float)ripple_grid(world->ripples).width;
}

/* For aiming without a world. */
static inline const Bodies *whole_targets(void) {
    static Bodies bodies;
    return &bodies;
}
