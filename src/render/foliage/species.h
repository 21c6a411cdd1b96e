/* The kinds of plant, and how each one grows. */
#pragma once

#include "render/foliage/plant_mesh.h"
#include "render/programs.h"
#include "sim/scenery.h"

/* They are drawn from the last to the first, since the small hide the large. */
typedef enum {
    PLANT_COTTAGE,
    PLANT_WINDMILL,
    PLANT_HAYSTACK,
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

typedef enum {
    FORM_BUILDING,
    FORM_TREE,
    FORM_BUSH,
    FORM_HERB,
    FORM_LOW_HERB, /* it hardly stands out of the grass */
    FORM_COUNT,
} PlantForm;

static inline PlantForm plant_form(PlantKind kind) {
    static const PlantForm forms[PLANT_KIND_COUNT] = {
        [PLANT_COTTAGE] = FORM_BUILDING,    [PLANT_WINDMILL] = FORM_BUILDING,
        [PLANT_HAYSTACK] = FORM_BUILDING,   [PLANT_OAK] = FORM_TREE,
        [PLANT_BIRCH] = FORM_TREE,          [PLANT_MAPLE] = FORM_TREE,
        [PLANT_CHERRY] = FORM_TREE,         [PLANT_PINE] = FORM_TREE,
        [PLANT_WILLOW] = FORM_TREE,         [PLANT_ACACIA] = FORM_TREE,
        [PLANT_SPRUCE] = FORM_TREE,         [PLANT_PALM] = FORM_TREE,
        [PLANT_CACTUS] = FORM_TREE,         [PLANT_SHRUB] = FORM_BUSH,
        [PLANT_ROSE] = FORM_BUSH,           [PLANT_AZALEA] = FORM_BUSH,
        [PLANT_SAGE] = FORM_BUSH,           [PLANT_GORSE] = FORM_BUSH,
        [PLANT_LAVENDER] = FORM_BUSH,       [PLANT_MEADOWSWEET] = FORM_BUSH,
        [PLANT_CLIPPED] = FORM_BUSH,        [PLANT_HEDGE] = FORM_BUSH,
        [PLANT_HEDGEROW] = FORM_BUSH,       [PLANT_CATTAILS] = FORM_HERB,
        [PLANT_RUSHES] = FORM_HERB,         [PLANT_IRIS] = FORM_HERB,
        [PLANT_FERN] = FORM_HERB,           [PLANT_TUSSOCK] = FORM_HERB,
        [PLANT_STRAW] = FORM_HERB,          [PLANT_LUPINS] = FORM_HERB,
        [PLANT_POPPIES] = FORM_LOW_HERB,    [PLANT_DAISIES] = FORM_LOW_HERB,
        [PLANT_BUTTERCUPS] = FORM_LOW_HERB, [PLANT_CLOVER] = FORM_LOW_HERB,
        [PLANT_LITTER] = FORM_LOW_HERB};
    return forms[kind];
}

static inline bool plant_is_herb(PlantKind kind) {
    return plant_form(kind) == FORM_HERB || plant_form(kind) == FORM_LOW_HERB;
}

void grow_building(PlantBuilder *builder, PlantKind kind); /* farm.c */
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
    return (vec3s){{cosf(GOLDEN_ANGLE * (float)number), 0, sinf(GOLDEN_ANGLE * (float)number)}};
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
