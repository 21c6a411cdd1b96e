/* What is built in and round a pond: edging, walls, fences, bridges, lanterns and the like.
 * Here are their measurements, and the simple solids that everything else meets in their place. */
#pragma once

#include "sim/level.h"

/* A walled waterline's edging reaches this far inland, and this high above the water. */
#define EDGING_WIDTH 0.32f
#define EDGING_TOP 0.15f
#define WALL_THICKNESS 0.32f
/* There is at least this much wall over a gate, and beside it. */
#define GATE_SURROUND 0.3f
#define BRIDGE_DECK_THICKNESS 0.13f
#define BRIDGE_RAIL_HEIGHT 0.5f
/* A bridge stands on two pairs of piles, this share of the way from each end. */
#define BRIDGE_PILE_SHARE 0.3f
#define BRIDGE_PILE_RADIUS 0.055f
#define BENCH_SEAT 0.36f
#define BENCH_BACK 0.76f
#define BENCH_DEPTH 0.44f
#define COTTAGE_DEPTH 2.4f
#define LIGHTHOUSE_RADIUS 0.16f /* as a share of its height */
/* Lanterns lower than this stand on legs under a wide roof, and the others on a column. */
#define TALL_LANTERN 1.0f

/* Distances are exact up to this, and no greater one is given. */
#define STRUCTURE_NEAR 1.0f

typedef struct Terrain Terrain;

/* A box, or an upright cylinder whose radius is half.x. */
typedef struct {
    vec3s centre, half;
    vec3s axes[3];
    bool is_round;
} Solid;

enum { SOLID_CAPACITY = 2048, SOLID_BANDS = 80 };

typedef struct {
    uint64_t bits[SOLID_CAPACITY / 64];
} SolidSet;

typedef struct {
    int count;
    Solid solids[SOLID_CAPACITY];
    /* The ground is cut into bands along X, and again along Z, and each knows the solids near it.
     * Those near a place are the ones in both of its bands. */
    SolidSet bands[2][SOLID_BANDS];
    SolidSet in_water; /* those that break the surface, other than edging */
} Structures;

/* No fewer than structures_build will need. */
int structures_count_solids(const Level *level);
/* Of the terrain it needs only the level and the heights. */
void structures_build(Structures *structures, const Terrain *terrain);

/* Metres to the nearest solid: negative within one. */
float structures_distance(const Structures *structures, vec3s point);
float solid_distance(const Solid *solid, vec3s point);
/* Whether one stands in the water at that place. */
bool structures_block_water(const Structures *structures, vec2s place);
/* The share of a straight line that comes before it meets one, or INFINITY. */
float structures_cast(const Structures *structures, vec3s from, vec3s to);

/* --- Measurements */

typedef struct {
    const Polyline *wall; /* NULL if none is near */
    float along;          /* metres along it */
    float radius, centre; /* of the opening's circle; the second is a height */
    bool is_round;        /* or else its sides go straight down from the centre */
} Gate;

static inline bool structure_is_gate(const Structure *structure) {
    return structure->kind == STRUCTURE_MOON_GATE || structure->kind == STRUCTURE_ARCH;
}

Gate gate_in_wall(const Level *level, const Structure *gate);
/* The heights between which the wall is open, so far along it. They are equal where it is not. */
Span gate_opening(const Gate *gate, float along);

/* +1 if the land is to the right of an outline's direction, seen from above, and -1 if not. */
float outline_land_side(const Level *level, const Outline *outline);
/* The middle of the deck's top, from 0 at one end to 1 at the other. */
vec3s bridge_deck(const Terrain *terrain, const Structure *bridge, float share);
/* Likewise. It is level, and has a pair of piles at the end of each of its bays. */
vec3s jetty_deck(const Terrain *terrain, const Structure *jetty, float share);
int jetty_bays(const Structure *jetty);
/* A fence follows the ground. Its posts are numbered from 0 to its number of bays. */
int fence_bays(const Level *level, const Polyline *fence);
vec3s fence_post_foot(const Terrain *terrain, const Polyline *fence, int number);
/* The middle of a stepping stone's top, or of what anything else stands on. */
vec3s structure_foot(const Terrain *terrain, const Structure *structure);
vec3s lantern_flame(const Terrain *terrain, const Structure *lantern);

static inline float lantern_roof_radius(const Structure *lantern) {
    return lantern->size * (lantern->size < TALL_LANTERN ? 0.5f : 0.25f);
}

/* A narrow one has two storeys, and a wide one has one. */
static inline float cottage_eaves(const Structure *cottage) {
    return cottage->size < 2.6f ? 1.3f + 2.6f / cottage->size : 1.5f;
}

static inline float cottage_ridge(const Structure *cottage) {
    return cottage_eaves(cottage) + 0.38f * cottage->size;
}
