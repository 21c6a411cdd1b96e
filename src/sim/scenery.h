/* What stands on the land. The renderer draws it, and cameras keep out of it. */
#pragma once

#include "sim/terrain.h"

/* It fits in an upright cylinder that stands on `foot`. */
typedef struct {
    PropKind kind; /* a boulder is a stone here */
    vec3s foot;
    float radius, height;
    float seed; /* 0 to 1: picks its variety */
    Species species;
    vec2s along; /* the way that it runs, if it is a length of hedge; or that a building faces */
} Prop;

/* A length of hedge covers this many times its height. */
#define HEDGE_LENGTH 1.6f

static inline bool prop_is_hedge(const Prop *prop) {
    return prop->kind == PROP_BUSH && (prop->along.x != 0 || prop->along.y != 0);
}

/* The far fields lie on a lattice that is turned by an angle, and bent by a wave. Hedgerows follow
 * it, and hills.frag paints crops on it. Its size is in metres, and the bend in fields. */
#define FARM_FIELD_SIZE 34.0f
#define FARM_COSINE 0.8f
#define FARM_SINE 0.6f
#define FARM_BEND 0.1f
#define FARM_BEND_FREQUENCY 0.43f

/* Hedges come last, and those that would not fit are left out. */
enum { SCENERY_CAPACITY = 3072 };

typedef struct {
    int count;
    Prop props[SCENERY_CAPACITY];
} Scenery;

/* The same for every seed. */
void scenery_place(Scenery *scenery, const Terrain *terrain);
