/* Which plant stands where: the scenery's trees, bushes and reeds, the level's hedges and flower
 * beds, and the wild flowers between them. */
#pragma once

#include "render/foliage/species.h"
#include "sim/scenery.h"

typedef struct {
    PlantKind kind;
    PlantInstance instance; /* each camera fills in its detail */
} Plant;

/* Any more are left out. */
enum { PLANT_CAPACITY = 8000 };

typedef struct {
    int count;
    Plant plants[PLANT_CAPACITY];
} Planting;

/* `flower_share` is from 0 to 1: how many of the wild flowers are wanted. */
void planting_lay_out(Planting *planting, const Terrain *terrain, const Scenery *scenery,
                      float flower_share);
