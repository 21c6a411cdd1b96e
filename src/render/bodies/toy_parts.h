/* The solids that toys are modelled from. Each is as fine as the toy's level of detail. */
#pragma once

#include "render/bodies/toys.h"

typedef struct {
    vec3s tint;
    float painted; /* 1 multiplies the tint by the body's own colour */
    float woodiness, metal;
} Finish;

extern const Finish white_enamel, red_enamel, black_rubber, brass, chrome;

typedef struct {
    MeshBuilder *builder;
    Detail detail;
    int finished; /* the vertices before this one have their finish */
    vec3s grain;  /* the way that the wood's runs */
} Toy;

/* For all that has been added since the last finish. */
void toy_finish(Toy *toy, Finish finish);
/* Of something that has `fine` of them at DETAIL_FINE. */
int toy_segments(const Toy *toy, int fine);

/* Scaled, then turned by `angles` about X, Y and Z, then moved. */
mat4s toy_place(vec3s centre, vec3s scale, vec3s angles);
/* Turns +Y to each of a cube's six sides. */
mat4s cube_side(int side);

enum { PROFILE_CAPACITY = 96 };

/* Of a circle about (`centre`, 0), between two angles from its top. Returns the count. */
int profile_arc(vec2s *profile, int steps, float centre, float radius, float from, float to);

/* A profile of (radius, height), from the top down, swept about Y through part of a turn. */
typedef struct {
    mat4s transform;
    const vec2s *profile;
    int count, columns;
    float from, turns;
} Sweep;

void toy_add_sweep(Toy *toy, Sweep sweep, Finish finish);
/* A whole turn of a profile whose corners are rounded off, by `fillet` metres. */
void toy_add_turned(Toy *toy, mat4s transform, const vec2s *profile, int count, float fillet,
                    Finish finish);
#define TOY_ADD_TURNED(toy, transform, fillet, finish, ...)                                        \
    toy_add_turned(toy, transform, (const vec2s[]){__VA_ARGS__},                                   \
                   (int)(sizeof((const vec2s[]){__VA_ARGS__}) / sizeof(vec2s)), fillet, finish)

/* Gives the vertices from `first` on the normals of the transformed unit sphere. */
void toy_set_round_normals(Toy *toy, int first, mat4s transform);
void toy_add_ellipsoid(Toy *toy, mat4s transform, int fine, Finish finish);
void toy_add_ring(Toy *toy, vec3s centre, float radius, vec3s angles, Finish finish);
void toy_add_block(Toy *toy, vec3s centre, vec3s half, float rounding, Finish finish);
/* A dome that stands on the transform's origin. The coarser levels leave it out. */
void toy_add_rivet(Toy *toy, mat4s transform, float radius, Finish finish);

/* A plate that rises `height` along Y, with a rounded edge. Its outline is in X and Z, in the order
 * that goes from +X to +Z, and every corner must be in sight of their mean. */
typedef struct {
    mat4s transform;
    const vec2s *outline;
    int count;
    float height, bevel;
} Plate;

void toy_add_plate(Toy *toy, Plate plate, Finish finish);
/* A regular polygon, with every other corner drawn in to `waist`. The first is towards -Z. */
void star_outline(vec2s *outline, int corners, float radius, float waist);

/* --- launcher_mesh.c: on a wooden pad, a turntable with two cheeks that carry the tube. */

void launcher_add_pad(Toy *toy);
void launcher_add_turntable(Toy *toy);
void launcher_add_tube(Toy *toy); /* about its pivot, along +Z */
