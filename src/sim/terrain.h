/* The shape of the land: a pond with an island, its banks, and hills or dunes beyond. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

typedef enum { GROUND_GRASS, GROUND_DESERT, GROUND_COUNT } Ground;

/* The water's grids cover a square of this side, centred on the origin. */
#define POND_SIZE 16.0f
/* Both grounds have one shape this far from the origin, so the ground never changes a shot. */
#define TERRAIN_SHARED_RADIUS 30.0f
/* The land that is drawn ends here, at the foot of the skyline. */
#define TERRAIN_RADIUS 450.0f

/* Where the launcher and the target stand, each on level ground at that height. */
#define LAUNCHER_SITE ((vec3s){{0.0f, 0.14f, 7.4f}})
#define TARGET_SITE ((vec3s){{0.0f, 0.12f, -3.0f}})

/* Negative under the pond, and nowhere else. */
float terrain_height(Ground ground, float x, float z);
/* The desert's dunes snake away from the pond. The phase grows by one from each trough to the next,
 * and so jumps by their number where the circle closes. */
enum { TERRAIN_DUNES = 21 };
float terrain_dune_phase(float x, float z);
/* 0 along the line from the launcher to the setting sun, and 1 well away from it. The land and the
 * trees keep low there. */
float terrain_beside_sunset(float x, float z);
/* False on the banks, on the island, and where a boulder stands in the water. */
bool terrain_is_water(float x, float z);

/* The large stones on the shoreline, which rings bend round. */
typedef struct {
    float x, z, radius;
} Boulder;

enum { BOULDER_COUNT = 12 };
extern const Boulder terrain_boulders[BOULDER_COUNT];
