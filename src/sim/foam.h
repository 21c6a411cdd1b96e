/* What waves leave behind them: foam on the water, and wet sand on the shore. It is only for the
 * eye, so nothing reads it back and it is left out of the world's hash. */
#pragma once

#include "ripple/ripple.h"
#include "sim/terrain.h"

/* The grid covers the pond's square, in the same order as the water's. */
enum { FOAM_GRID = 128, SHORE_CAPACITY = 6144 };

/* No wave climbs higher than this above the calm water, in metres. */
#define HIGHEST_RUN_UP 0.1f

/* A cell on the waterline. Heights are in metres above the calm water. */
typedef struct {
    int cell;            /* row * FOAM_GRID + column */
    vec2s place, to_sea; /* the second is a unit vector */
    float run_up;        /* how high the swash is now */
    float wet_height;    /* how high the sand is still wet */
} ShoreCell;

typedef struct {
    float cover[FOAM_GRID][FOAM_GRID]; /* the share of the water that is white, from 0 to 1 */
    bool is_water[FOAM_GRID][FOAM_GRID];
    ShoreCell shore[SHORE_CAPACITY];
    int shore_count;
    int turn; /* which rows are stepped next */
} Foam;

/* Clear water and a dry shore. */
void foam_reset(Foam *foam, const Terrain *terrain);
/* One tick. Both waters must cover the pond's square. Steep waves make foam by themselves. */
void foam_step(Foam *foam, const Ripple *ripples, const Ripple *swell);
/* A round patch, which adds `cover` at its middle and nothing beyond `radius`. */
void foam_add(Foam *foam, vec3s position, float radius, float cover);
/* One tick of the trail behind something that moves through the surface. */
void foam_add_trail(Foam *foam, vec3s position, vec3s velocity, float radius);
