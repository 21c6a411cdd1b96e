/* All that is painted like a toy: loose bodies, the launcher, and the props of a puzzle. */
#pragma once

#include "render/draw_context.h"

/* --- toy_mesh.c: a mesh for each kind of loose body, and for each of these. */

enum {
    /* Bodies that look other than their kind does. */
    TOY_BOARD = LOOSE_KIND_COUNT, /* of a burst target */
    TOY_KEG,
    TOY_PIER,
    TOY_DINGHY,
    /* From here on they are not bodies, and some have their origin at one end. */
    TOY_SAIL,
    TOY_BILGE,
    TOY_HINGE,
    TOY_CLUSTER,
    TOY_BOMBLET,
    TOY_DEPTH_CHARGE,
    TOY_STONE,
    TOY_SOCK_POLE,
    TOY_SOCK_HOOP,
    TOY_SOCK_STRIPE,
    TOY_FLOAT,
    TOY_BUOY,
    TOY_PENNANT,
    TOY_SHARD,
    /* From here on they are not reflected. The launcher stands too far up the beach. */
    TOY_PAD,
    TOY_TURNTABLE,
    TOY_TUBE,
    /* From here on they cast no shadow either. */
    TOY_CONFETTO,
    TOY_BADGE,
    TOY_TICK,
    TOY_CROSS,
    TOY_SIGNS, /* one for each goal, from GOAL_TOPPLE on */
    TOY_COUNT = TOY_SIGNS + GOAL_KIND_COUNT - GOAL_TOPPLE
};

#define TOY_SIGN(goal) (TOY_SIGNS - GOAL_TOPPLE + (int)(goal))

/* Each stripe of the wind sock is this share of the last. The other two are shares of a stripe's
 * length: its mouth's radius, and how far the first stands from the pole. */
#define SOCK_TAPER 0.88f
#define SOCK_GIRTH 0.62f
#define SOCK_STANDOFF 0.7f
/* How far the water in a dinghy can rise, as a share of its size. */
#define BILGE_DEPTH 0.066f

typedef enum { DETAIL_COARSE, DETAIL_MEDIUM, DETAIL_FINE, DETAIL_FINEST, DETAIL_COUNT } Detail;

void toy_add(MeshBuilder *builder, int kind, Detail detail);

/* --- toys.c */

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
} ToyInstance;

typedef struct {
    vec3s centre, along, across; /* half of each side */
    vec2s softness;              /* the share of those over which it fades */
    float roundness, darkness;
} BlobShadow;

/* The most floats round a pen, or pennants over a gate. */
enum { STRING_CAPACITY = 96, SOCK_STRIPES = 5 };
/* Room for a badge on each of a level's bodies, and for all its props. */
enum { TOY_CAPACITY = 3072 };

typedef struct {
    Mesh meshes[TOY_COUNT][DETAIL_COUNT], land_shadows, bed_shadows;
    int count;
    ToyInstance toys[TOY_CAPACITY];
    /* Room to work in. */
    ToyInstance batch[TOY_CAPACITY];
    Detail details[TOY_CAPACITY];
    BlobShadow
        shadows[LOOSE_CAPACITY + LEVEL_KOI_LIMIT + LEVEL_DUCK_LIMIT + LEVEL_LILY_PATCH_CAPACITY];
} ToysPass;

void toys_pass_update(ToysPass *pass, const DrawContext *context);
void toys_pass_draw(ToysPass *pass, const DrawContext *context);
void toys_pass_draw_shadows(const ToysPass *pass, const DrawContext *context);
void toys_pass_free(ToysPass *pass);

/* The transform's scale is its size. It is dry, and fixed in place. A full pass overwrites its
 * last. */
ToyInstance *toys_add(ToysPass *pass, int kind, mat4s transform, vec3s paint);
/* The plane that best fits the swell round a toy: its height, and its slopes along X and Z. */
vec3s water_round(const Frame *frame, vec3s centre, float size);
/* The swell at a place, or the land if that is higher. */
vec3s on_surface(const Frame *frame, vec2s place);

/* --- props.c */

void props_add(ToysPass *pass, const Frame *frame);

/* --- badges.c */

/* A goal's badge, its bodies and its floats are all of one colour. */
extern const vec3s goal_colours[GOAL_KIND_COUNT];

void badges_add(ToysPass *pass, const Frame *frame);

extern const Program toys_programs[];
