/* The solids that toys are modelled from. Each is as fine as the toy's level of detail. */
#pragma once

#include "render/bodies/instanced.h"
#include "sim/emitters.h"

typedef struct {
    vec3s tint;
    float painted; /* 1 multiplies the tint by the body's own colour */
    float woodiness, metal;
} Finish;

extern const Finish own_paint, white_enamel, red_enamel, yellow_enamel, orange_enamel, beech,
    black_rubber, brass, chrome;

typedef struct {
    MeshBuilder *builder;
    Detail detail;
    int finished; /* the vertices before this one have their finish */
    vec3s grain;  /* the way that it runs in wood */
} Toy;

typedef void ToyMesh(Toy *toy);

/* For all that has been added since the last finish. */
void toy_finish(Toy *toy, Finish finish);
/* Of something that has `fine` of them at DETAIL_FINE. */
int toy_segments(const Toy *toy, int fine);

/* Scaled, then turned by `angles` about X, Y and Z, then moved. */
mat4s toy_place(vec3s centre, vec3s scale, vec3s angles);
/* Turns +Y to each of a cube's six sides. */
mat4s cube_side(int side);
/* Turns +Y to +Z, so that a solid of revolution lies along that. */
mat4s lengthwise(void);
/* Turns +Y outwards along X, to the side -1 or 1, and +Z down. */
mat4s sideways(int side);

enum { PROFILE_CAPACITY = 96 };

/* A profile's point. */
#define AT(radius, height)                                                                         \
    {                                                                                              \
        { radius, height }                                                                         \
    }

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
/* It has no ends. */
void toy_add_rod(Toy *toy, vec3s from, vec3s to, float radius, Finish finish);
/* The top of the transformed cube that runs from -1 to 1. */
void toy_add_square(Toy *toy, mat4s transform, Finish finish);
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
/* Two thin plates, back to back. */
void toy_add_leaf(Toy *toy, mat4s transform, const vec2s *outline, int count, float half_thickness,
                  Finish finish);
/* A regular polygon, with every other corner drawn in to `waist`. The first is towards -Z. */
void star_outline(vec2s *outline, int corners, float radius, float waist);

/* --- toy_mesh.c */

ToyMesh body_add_box, body_add_ball, body_add_plank, body_add_barrel, body_add_duck, body_add_vase,
    body_add_board, body_add_keg, body_add_pier;

/* --- boat_mesh.c */

ToyMesh boat_add_tug, boat_add_dinghy, boat_add_sail, boat_add_bilge;

/* --- launcher_mesh.c: on a wooden pad, a turntable with two cheeks that carry the tube. The tube
 * lies along +Z, about its pivot. */

ToyMesh launcher_add_pad, launcher_add_turntable, launcher_add_tube;

/* --- shot_mesh.c */

ToyMesh shot_add_cluster, shot_add_bomblet, shot_add_depth_charge, shot_add_stone;

/* --- prop_mesh.c */

ToyMesh prop_add_hinge, prop_add_sock_pole, prop_add_sock_hoop, prop_add_sock_stripe,
    prop_add_float, prop_add_buoy, prop_add_pennant, prop_add_confetto, prop_add_shard,
    prop_add_badge, prop_add_topple_sign, prop_add_herd_sign, prop_add_gate_sign,
    prop_add_sink_sign, prop_add_protect_sign, prop_add_tick, prop_add_cross;
