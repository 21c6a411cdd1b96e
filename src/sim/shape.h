/* The kinds of loose body, and each one's shape: for contacts, for the ground and for the water.
 * All is for a size of 1, about the centre of mass, with +Y up and +Z to the front. */
#pragma once

#include "ripple/ripple.h"

#include <cglm/struct.h>

typedef enum {
    BODY_BOX,
    BODY_BALL,
    BODY_PLANK,
    BODY_BARREL,
    BODY_DUCK,
    BODY_BOAT,
    BODY_VASE, /* a hard knock shatters it */
    LOOSE_KIND_COUNT,
    /* These two follow rules of their own, and nothing that is loose can move them. */
    BODY_TARGET = LOOSE_KIND_COUNT,
    BODY_CRATE,
} BodyKind;

/* The first so many kinds are those that the player can drop in the pond. */
enum { TOY_KIND_COUNT = BODY_VASE };

extern const char *const body_kind_names[LOOSE_KIND_COUNT + 1];

/* What may be asked for. A size is the longest side in metres, and water's density is 1. */
#define SMALLEST_BODY 0.05
#define LARGEST_BODY 3.0
#define LIGHTEST_BODY 0.02
#define DENSEST_BODY 20.0

/* What a level or a command asks for. A size or density of 0 is the kind's usual one. */
typedef struct {
    BodyKind kind;
    vec3s place;
    float size, density;
    float turn; /* degrees, from facing +Z towards +X */
} Spawn;

float spawn_size(const Spawn *spawn);
/* On the ground, for a turn as a Spawn has it. */
vec2s direction_of_turn(float degrees);

enum { PART_CAPACITY = 4, VOXEL_CAPACITY = 48, FOOT_CAPACITY = 20 };

/* Only boxes and spheres, whose contacts ODE works out alike on every platform. */
typedef struct {
    vec3s centre, half; /* a sphere's radius is half.x */
    bool is_sphere;
    vec2s front; /* where a box's +Z points, if it is turned about Y */
} ShapePart;

typedef struct {
    float usual_size, usual_density;
    vec3s middle, half; /* of the box round the hull, which is all that floats */
    vec3s drag;         /* as for RippleHull */
    float bounce;
    ShapePart parts[PART_CAPACITY]; /* up to the first that has no size */
    int voxels_along[3];
} Shape;

/* A target or a crate has the box's. */
const Shape *shape_of(BodyKind kind);
/* About each of its own axes, for a mass of 1. */
vec3s shape_inertia(BodyKind kind, float size);

/* What follows from a shape. */
typedef struct {
    RippleVoxel voxels[VOXEL_CAPACITY];
    vec3s feet[FOOT_CAPACITY]; /* the points that meet the ground; a sphere or a rim needs none */
    int voxel_count, foot_count;
    float volume;
    float reach; /* the radius of the sphere round it all */
} Hull;

void hull_build(Hull *hull, BodyKind kind);
