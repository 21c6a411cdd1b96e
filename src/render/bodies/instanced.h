/* Small meshes that are drawn as instances, and painted as toys are: loose bodies, shots, the
 * launcher, and a puzzle's props and badges. */
#pragma once

#include "render/draw_context.h"

/* Each kind of loose body is the number of its own mesh, and these follow. They are drawn from the
 * last to the first, which is roughly front to back. */
enum {
    MESH_BOARD = LOOSE_KIND_COUNT, /* of a burst target */
    MESH_KEG,
    MESH_PIER,
    MESH_DINGHY,
    MESH_SAIL,
    MESH_BILGE,
    MESH_HINGE,
    MESH_CLUSTER,
    MESH_BOMBLET,
    MESH_DEPTH_CHARGE,
    MESH_STONE,
    MESH_SOCK_POLE,
    MESH_SOCK_HOOP,
    MESH_SOCK_STRIPE,
    MESH_FLOAT,
    MESH_BUOY,
    MESH_PENNANT,
    MESH_SHARD,
    MESH_PAD,
    MESH_TURNTABLE,
    MESH_TUBE,
    MESH_CONFETTO,
    MESH_BADGE,
    MESH_TICK,
    MESH_CROSS,
    MESH_SIGNS, /* one for each goal, from GOAL_TOPPLE on */
    MESH_COUNT = MESH_SIGNS + GOAL_KIND_COUNT - GOAL_TOPPLE
};

#define MESH_SIGN(goal) (MESH_SIGNS - GOAL_TOPPLE + (int)(goal))

/* Each stripe of the wind sock is this share of the last. The other two are shares of a stripe's
 * length: its mouth's radius, and how far the first stands from the pole. */
#define SOCK_TAPER 0.88f
#define SOCK_GIRTH 0.62f
#define SOCK_STANDOFF 0.7f
/* How far the water in a dinghy can rise, as a share of its size. */
#define BILGE_DEPTH 0.066f

typedef enum {
    DETAIL_SPECK,
    DETAIL_COARSE,
    DETAIL_MEDIUM,
    DETAIL_FINE,
    DETAIL_FINEST,
    DETAIL_COUNT
} Detail;

typedef struct {
    vec3s centre, up, front;
    float size;
    vec3s paint;
    vec3s water; /* its height at the centre, and its slopes along X and Z */
    vec2s glow;  /* round its rim, and all over in its own colour */
    float seed;
    float density; /* 0 for what is fixed in place */
    int kind;
    BodyKind shape; /* of a body's blob shadow */
} Instance;

/* The most floats round a pen, or pennants over a gate. */
enum { STRING_CAPACITY = 96, SOCK_STRIPES = 5 };
/* Room for a badge on each of a level's bodies, and for all its props. */
enum { INSTANCE_CAPACITY = 3072 };

typedef struct {
    Mesh meshes[MESH_COUNT][DETAIL_COUNT];
    int count, body_count; /* the loose bodies come first */
    Instance instances[INSTANCE_CAPACITY];
    /* Room to work in. */
    Instance batch[INSTANCE_CAPACITY];
    Detail details[INSTANCE_CAPACITY];
} InstancedPass;

void instanced_pass_update(InstancedPass *pass, const DrawContext *context);
void instanced_pass_draw(InstancedPass *pass, const DrawContext *context);
void instanced_pass_free(InstancedPass *pass);

/* The transform's scale is its size. It is dry, and fixed in place. A full pass overwrites its
 * last. */
Instance *instance_add(InstancedPass *pass, int kind, mat4s transform, vec3s paint);

/* --- props.c */

void props_add(InstancedPass *pass, const Frame *frame);

/* --- badges.c */

/* A goal's badge, its bodies and its floats are all of one colour. */
extern const vec3s goal_colours[GOAL_KIND_COUNT];

void badges_add(InstancedPass *pass, const Frame *frame);

extern const Program instanced_programs[];
