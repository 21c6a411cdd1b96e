/* The land's shape, built from a level: the pond's bed and banks, and hills or dunes beyond. */
#pragma once

#include "sim/structure.h"

/* The land that is drawn ends here, at the foot of the skyline. */
#define TERRAIN_RADIUS 450.0f

/* The share of a boulder's radius that stands in the water. */
#define BOULDER_WATERLINE 0.75f

/* A signed distance field of the waterline, a little wider than the pond's square. */
#define FIELD_SIZE 20.0f
enum { FIELD_CELLS = 320, BOULDER_CELLS = 40 };

typedef float DistanceField[FIELD_CELLS + 1][FIELD_CELLS + 1];

struct Terrain {
    Level level;
    uint32_t id; /* differs between levels, for those who keep things built from one */
    Ground ground;
    float water_area, waterline_length;
    float water_reach;  /* how far from the origin the water gets */
    float turf_nearest; /* and how near to it turf does */

    bool has_beach, has_edging; /* the two kinds of waterline */
    DistanceField inland;
    DistanceField from_beach; /* only if it has both */
    bool is_near_boulder[BOULDER_CELLS][BOULDER_CELLS];
    Structures structures;
};

/* It keeps its ground. */
void terrain_build(Terrain *terrain, const Level *level);

/* Metres from the nearest waterline: positive on land. */
float terrain_distance_inland(const Terrain *terrain, float x, float z);
/* Likewise, but to one that is not walled, and never negative. With none, it is FIELD_SIZE. */
float terrain_distance_to_beach(const Terrain *terrain, float x, float z);
/* Negative under the pond. Elsewhere it is so only within a walled waterline's edging, which hides
 * its climb from the bed to the bank. */
float terrain_height(const Terrain *terrain, float x, float z);
/* The land, a boulder or the calm water, for missiles to meet. It leaves out the hills and dunes,
 * which start too far off to be hit, so that the ground never changes a shot. */
float terrain_surface(const Terrain *terrain, float x, float z);
/* False on land, and where a boulder or a structure stands in the water. */
bool terrain_is_water(const Terrain *terrain, float x, float z);

/* The desert's dunes snake away from the pond. The phase grows by one from each trough to the next,
 * and so jumps by their number where the circle closes. */
enum { TERRAIN_DUNES = 21 };
#define DUNE_CREST 0.65f /* of the way from one trough to the next */
float terrain_dune_phase(float x, float z);
/* 0 along the line from the pond's south bank to the setting sun, and 1 well away from it. The land
 * and the trees keep low there. */
float terrain_beside_sunset(float x, float z);
