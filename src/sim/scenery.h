/* What stands on the land. The renderer draws it, and cameras keep out of it. */
#pragma once

#include "sim/terrain.h"

/* It fits in an upright cylinder that stands on `foot`. */
typedef struct {
    PropKind kind; /* a boulder is a stone here */
    vec3s foot;
    float radius, height;
    float seed; /* 0 to 1: picks its variety */
} Prop;

enum { SCENERY_CAPACITY = 2048 };

typedef struct {
    int count;
    Prop props[SCENERY_CAPACITY];
} Scenery;

/* The same for every seed. */
void scenery_place(Scenery *scenery, const Terrain *terrain);
