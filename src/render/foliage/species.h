/* The kinds of plant, and how each one grows. */
#pragma once

#include "render/foliage/plant_mesh.h"
#include "sim/scenery.h"

typedef enum {
    /* farm.c */
    PLANT_COTTAGE,
    PLANT_WINDMILL,
    PLANT_HAYSTACK,
    /* trees.c */
    PLANT_OAK,
    PLANT_BIRCH,
    PLANT_MAPLE,
    PLANT_CHERRY,
    PLANT_PINE,
    PLANT_WILLOW,
    PLANT_ACACIA,
    PLANT_SPRUCE,
    PLANT_PALM,
    PLANT_CACTUS,
    /* bushes.c */
    PLANT_SHRUB,
    PLANT_ROSE,
    PLANT_AZALEA,
    PLANT_SAGE,
    PLANT_GORSE,
    PLANT_LAVENDER,
    PLANT_MEADOWSWEET,
    PLANT_CLIPPED,
    PLANT_HEDGE,    /* a length of it along X, clipped */
    PLANT_HEDGEROW, /* and left to grow */
    /* herbs.c */
    PLANT_CATTAILS,
    PLANT_RUSHES,
    PLANT_IRIS,
    PLANT_FERN,
    PLANT_TUSSOCK,
    PLANT_STRAW,
    PLANT_LUPINS,
    PLANT_POPPIES,
    PLANT_DAISIES,
    PLANT_BUTTERCUPS,
    PLANT_CLOVER,
    PLANT_LITTER, /* fallen leaves or petals, which take the tint that they are given */
    PLANT_KIND_COUNT,
} PlantKind;

static inline bool plant_is_building(PlantKind kind) {
    return kind < PLANT_OAK;
}

static inline bool plant_is_herb(PlantKind kind) {
    return kind >= PLANT_CATTAILS;
}

/* One that hardly stands out of the grass. */
static inline bool plant_is_small(PlantKind kind) {
    return kind >= PLANT_POPPIES;
}

void grow_building(PlantBuilder *builder, PlantKind kind);
void grow_tree(PlantBuilder *builder, PlantKind kind);
void grow_bush(PlantBuilder *builder, PlantKind kind);
void grow_herb(PlantBuilder *builder, PlantKind kind);

/* --- What they share. */

#define MASS_BRIGHTNESS 1.2f /* its sprite has the shade between the boughs painted in */

static inline float between(PlantBuilder *builder, float low, float high) {
    return random_between(&builder->random, low, high);
}

static inline vec3s any_direction(PlantBuilder *builder) {
    return glms_vec3_normalize(random_in_ball(&builder->random));
}

/* Each golden angle round the compass falls in the widest gap so far, as leaves do round a stem. */
static inline vec3s spiral_direction(int number) {
    const float golden_angle = 2.39996f;
    return (vec3s){{cosf(golden_angle * (float)number), 0, sinf(golden_angle * (float)number)}};
}

/* From a point, so far along a level direction and so far up. */
static inline vec3s out_and_up(vec3s from, vec3s direction, float out, float up) {
    from.y += up;
    return glms_vec3_muladds(direction, out, from);
}

/* A nearby colour: lighter and yellower, or darker and bluer. */
static inline vec3s varied(PlantBuilder *builder, vec3s colour, float amount) {
    float change = between(builder, -amount, amount);
    return glms_vec3_mul(colour, (vec3s){{1 + 1.5f * change, 1 + change, 1 + 0.3f * change}});
}
