/* Which plant stands where: the scenery's trees, bushes and reeds, the level's hedges and flower
 * beds, and the wild flowers between them. */
#pragma once

#include "render/foliage/species.h"
#include "sim/scenery.h"

typedef struct {
    PlantKind kind;
    PlantInstance instance; /* with no detail, which each camera chooses */
} Plant;

/* Any more are left out. */
enum { PLANT_CAPACITY = 8192 };

typedef struct {
    int count;
    Plant plants[PLANT_CAPACITY];
} Planting;

/* `flower_share` is from 0 to 1: how many of the wild flowers are wanted. */
void planting_lay_out(Planting *planting, const Terrain *terrain, const Scenery *scenery,
                      float flower_share);
