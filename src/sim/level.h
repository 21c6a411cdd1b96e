/* A level: all that makes one pond differ from another, read from a short text file. The terrain,
 * the water's shape, the scenery and the cameras are built from it. docs/levels.md has the format.
 * Places on the ground are vec2s, whose y is the world's z. */
#pragma once

#include "base/error.h"
#include "sim/direction.h"
#include "sim/puzzle.h"
#include "sim/shape.h"
#include "sim/view.h"
#include "sim/weather.h"

#include <stddef.h>

/* The water's grids cover a square of this side, centred on the origin. */
#define POND_SIZE 16.0f

enum {
    LEVEL_FORMAT = 1,
    LEVEL_SIZE_LIMIT = 1 << 18, /* bytes of text */
    LEVEL_OUTLINE_CAPACITY = 16,
    LEVEL_POINT_CAPACITY = 512, /* in all of the outlines */
    LEVEL_PROP_CAPACITY = 256,
    LEVEL_SCATTER_LIMIT = 200, /* props of one kind */
    LEVEL_BODY_CAPACITY = 256,
    LEVEL_KOI_LIMIT = 32,
    LEVEL_DUCK_LIMIT = 8,
    LEVEL_LILY_PATCH_CAPACITY = 16,
    LEVEL_LILY_LIMIT = 128, /* pads in all */
    LEVEL_POLYLINE_CAPACITY = 48,
    LEVEL_POLYLINE_POINT_CAPACITY = 256, /* in all of them */
    LEVEL_FLOWER_BED_CAPACITY = 48,
    LEVEL_KNOLL_CAPACITY = 24,
    LEVEL_SHOAL_CAPACITY = 8,
    LEVEL_STRUCTURE_CAPACITY = 96,
    TARGET_CAPACITY = 8,
    /* A curved outline is drawn through each two of its points with this many straight pieces. */
    OUTLINE_SUBDIVISIONS = 6,
    OUTLINE_CORNER_CAPACITY = LEVEL_POINT_CAPACITY * OUTLINE_SUBDIVISIONS,
    POLYLINE_CORNER_CAPACITY = LEVEL_POLYLINE_POINT_CAPACITY * OUTLINE_SUBDIVISIONS,
};

typedef enum { GROUND_GRASS, GROUND_DESERT, GROUND_COUNT } Ground;
extern const char *const ground_names[GROUND_COUNT + 1];

/* A closed waterline, as a polygon: a run of the level's corners. */
typedef struct {
    int first, count;
    bool is_island;
    bool is_walled; /* so the water is deep right up to it */
} Outline;

typedef enum { POLYLINE_PATH, POLYLINE_HEDGE, POLYLINE_WALL, POLYLINE_FENCE } PolylineKind;

/* An open line on the ground: a run of the level's polyline_corners. */
typedef struct {
    PolylineKind kind;
    int first, count;
    float size;    /* a path's width, and anything else's height */
    bool is_tiled; /* a wall that is plastered and roofed, instead of bare stone */
    bool on_ground[GROUND_COUNT];
} Polyline;

/* A boulder is a stone that the water and the missiles meet too. */
typedef enum {
    PROP_BOULDER,
    PROP_STONE,
    PROP_REEDS,
    PROP_BUSH,
    PROP_TREE,
    PROP_COTTAGE, /* this and the rest are the farm's, which no level names */
    PROP_WINDMILL,
    PROP_HAYSTACK,
} PropKind;

/* The trees, and then the bushes. */
typedef enum {
    SPECIES_ANY,
    SPECIES_OAK,
    SPECIES_PINE,
    SPECIES_BIRCH,
    SPECIES_MAPLE,
    SPECIES_CHERRY,
    SPECIES_WILLOW,
    SPECIES_CLIPPED,
    SPECIES_AZALEA,
    SPECIES_COUNT,
} Species;

typedef struct {
    PropKind kind;
    Species species;
    vec2s place;
    float size; /* a boulder's radius, and anything else's height */
    bool on_ground[GROUND_COUNT];
} PlacedProp;

typedef enum {
    SCATTER_STONES, /* along the waterline */
    SCATTER_ROCKS,  /* inland */
    SCATTER_REEDS,
    SCATTER_BUSHES,
    SCATTER_TREES,
    SCATTER_KIND_COUNT,
} ScatterKind;

typedef struct {
    int count;
    Span distance; /* from the origin */
    int seed;
} Scatter;

typedef struct {
    vec2s low, high;
} Area;

typedef struct {
    Spawn spawn;
    bool is_put_down;     /* on whatever is there, so that its height is measured from that */
    float joint_strength; /* if it is joined to the earlier ones that it touches */
    GoalKind goal;
    float tilt; /* degrees by which its front is raised */
    bool is_fixed, is_explosive;
    bool is_moored; /* it floats back to its place */
    /* A hinge lies across it, so many metres ahead of its middle. 0 strength is no hinge. */
    float hinge_ahead, hinge_strength;
    bool has_sail;
    int route; /* that it sails, counted from 1; with 0 it runs before the wind */
} PlacedBody;

enum { ROUTE_CAPACITY = 8, ROUTE_POINT_CAPACITY = 24 };

/* A closed course, which boats sail round for ever. No two points in a row are the same. */
typedef struct {
    vec2s points[ROUTE_POINT_CAPACITY];
    int count;
    float speed; /* with no wind */
} Route;

typedef struct {
    vec2s place;
    float radius;
    int count;
} LilyPatch;

typedef struct {
    vec2s place;
    float radius;
    bool on_ground[GROUND_COUNT];
} FlowerBed;

typedef struct {
    vec2s place;
    float radius, height;
} Knoll;

typedef struct {
    vec2s place;
    float radius;
    float depth; /* of the water over its level top */
} Shoal;

typedef enum {
    STRUCTURE_STEPPING_STONE,
    STRUCTURE_BRIDGE,
    STRUCTURE_MOON_GATE,
    STRUCTURE_ARCH,
    STRUCTURE_LANTERN,
    STRUCTURE_SPOUT,
    STRUCTURE_JETTY,
    STRUCTURE_BENCH,
    STRUCTURE_COTTAGE,
    STRUCTURE_LIGHTHOUSE,
} StructureKind;

typedef struct {
    StructureKind kind;
    vec2s place;
    vec2s end;      /* a deck's far end, where a spout's stream lands, or what it faces */
    float size;     /* a stepping stone's radius, the height of what is tall, or else the width */
    bool is_rustic; /* a bridge of bare timber, instead of red lacquer */
} Structure;

typedef enum { VIEWPOINT_OVERVIEW, VIEWPOINT_TARGET, VIEWPOINT_ROUND, VIEWPOINT_COUNT } Viewpoint;

/* It holds no pointers, so it may be copied and hashed. */
typedef struct {
    char name[64]; /* empty unless it is built in */
    char title[64];
    char pond[64]; /* the built-in one that it is set on, or else its own name */
    Outline outlines[LEVEL_OUTLINE_CAPACITY];
    vec2s corners[OUTLINE_CORNER_CAPACITY];
    int outline_count, corner_count;
    float depth; /* that the bed levels off towards */
    float shelf; /* how far out it has half of that depth */
    Shoal shoals[LEVEL_SHOAL_CAPACITY];
    int shoal_count;

    /* The look that it asks for, where it does. */
    bool has_ground, has_weather, has_hour;
    Ground ground;
    Weather weather;
    float hour;

    PlacedProp props[LEVEL_PROP_CAPACITY];
    int prop_count;
    Scatter scatters[GROUND_COUNT][SCATTER_KIND_COUNT];
    Area clearing; /* where no reeds grow */
    Area lawn;     /* where the grass is mown */
    FlowerBed flower_beds[LEVEL_FLOWER_BED_CAPACITY];
    int flower_bed_count;
    Knoll knolls[LEVEL_KNOLL_CAPACITY];
    int knoll_count;

    Polyline polylines[LEVEL_POLYLINE_CAPACITY];
    vec2s polyline_corners[POLYLINE_CORNER_CAPACITY];
    int polyline_count, polyline_corner_count;
    Structure structures[LEVEL_STRUCTURE_CAPACITY];
    int structure_count;

    PlacedBody bodies[LEVEL_BODY_CAPACITY];
    int body_count;
    Route routes[ROUTE_CAPACITY];
    int route_count;
    Puzzle puzzle;
    vec2s wind; /* the sideways acceleration of a shot, in m/s² */

    int koi_count, duck_count;
    LilyPatch lily_patches[LEVEL_LILY_PATCH_CAPACITY];
    int lily_patch_count;

    vec3s launcher, targets[TARGET_CAPACITY]; /* the middle of each one's foot */
    int target_count;
    vec3s open_water; /* clear of everything */
    Area crates;      /* where those of a round bob up */
    CameraPose cameras[VIEWPOINT_COUNT];
} Level;

/* A message names the file, the line and the cause. After a failure the level is of no use. */
bool level_parse(Level *level, const char *name, const char *text, size_t size, Error *error);
/* A pond of data/levels or a level of the campaign, by its name without its number or ending. */
bool level_built_in(Level *level, const char *name, Error *error);
#define LEVEL_STANDARD "meadow"

/* Metres from the nearest waterline: positive on land. It is exact, and slow: see terrain.h. */
float level_distance_inland(const Level *level, vec2s place);
/* Metres from the nearest edge of a path: negative on it, and INFINITY if this ground has none. It
 * tries every piece of every path, so it suits building things, not each frame. */
float level_distance_to_path(const Level *level, Ground ground, vec2s place);
/* From its middle line. */
float polyline_distance(const Level *level, const Polyline *line, vec2s place);
float polyline_length(const Level *level, const Polyline *line);
/* The place that is so many metres along it. Beyond its ends it goes straight on. */
vec2s polyline_place(const Level *level, const Polyline *line, float along);
/* What the launcher first aims at: the first target's foot, or else the open water. */
vec3s level_focus(const Level *level);
/* The mean of the waterline's corners. */
vec3s level_middle_of_water(const Level *level);
/* A place that is given from the launcher's foot, as metres to the right of the line of fire, up
 * from the water, and ahead. It is for a line of STANDARD_RANGE, and stretches to fit this one. */
vec3s level_along_range(const Level *level, vec3s right_up_ahead);
#define STANDARD_RANGE 10.4f

static inline bool area_contains(Area area, vec2s place) {
    return place.x > area.low.x && place.x < area.high.x && place.y > area.low.y &&
           place.y < area.high.y;
}

static inline bool polyline_is_built(const Polyline *line) {
    return line->kind == POLYLINE_WALL || line->kind == POLYLINE_FENCE;
}

bool outline_contains(const Level *level, const Outline *outline, vec2s place);
/* Whether the line from a to b meets that from c to d. */
bool edges_cross(vec2s a, vec2s b, vec2s c, vec2s d);
bool outlines_cross(const Level *level, const Outline *a, const Outline *b, vec2s *where);
vec2s outline_spline(vec2s a, vec2s b, vec2s c, vec2s d, float share);

/* An outline's corners are counted round and round, from -1. */
static inline vec2s outline_corner(const Level *level, const Outline *outline, int number) {
    return level->corners[outline->first + (number + outline->count) % outline->count];
}

static inline float distance_to_edge_squared(vec2s place, vec2s from, vec2s to) {
    vec2s along = glms_vec2_sub(to, from), out = glms_vec2_sub(place, from);
    float share = glm_clamp_zo(glms_vec2_dot(out, along) / glms_vec2_norm2(along));
    return glms_vec2_norm2(glms_vec2_muladds(along, -share, out));
}
