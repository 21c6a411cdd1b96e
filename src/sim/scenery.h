/* What stands on the land. The renderer draws it, and cameras keep out of it. */
#pragma once

#include "sim/terrain.h"

typedef enum { PROP_STONE, PROP_REEDS, PROP_BUSH, PROP_TREE } PropKind;

/* It fits in an upright cylinder that stands on `foot`. */
typedef struct {
    PropKind kind;
    vec3s foot;
    float radius, height;
    float seed; /* 0 to 1: picks its variety */
} Prop;

enum { SCENERY_CAPACITY = 1024 };

typedef struct {
    Ground ground;
    int count;
    Prop props[SCENERY_CAPACITY];
} Scenery;

/* The same for every seed. */
void scenery_place(Scenery *scenery, Ground ground);
/* The top of whatever is within `margin` of a place: water, land or a prop. */
float scenery_top(const Scenery *scenery, float x, float z, float margin);
