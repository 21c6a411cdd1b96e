/* The loose bodies and the launcher. */
#pragma once

#include "render/draw_context.h"

/* --- toy_mesh.c: a mesh for each kind of loose body, for a board of a burst target, and for the
 * launcher's parts. */

enum { TOY_BOARD = LOOSE_KIND_COUNT, TOY_PAD, TOY_TURNTABLE, TOY_TUBE, TOY_COUNT };

typedef enum { DETAIL_COARSE, DETAIL_MEDIUM, DETAIL_FINE, DETAIL_FINEST, DETAIL_COUNT } Detail;

void toy_add(MeshBuilder *builder, int kind, Detail detail);

/* --- toys.c */

typedef struct {
    vec3s centre, up, front;
    float size;
    vec3s paint;
    vec3s water; /* its height at the centre, and its slopes along X and Z */
    float seed, highlight;
    float density; /* 0 for what is fixed in place */
    int kind;
} ToyInstance;

typedef struct {
    vec3s centre, along, across; /* half of each side */
    vec2s softness;              /* the share of those over which it fades */
    float roundness, darkness;
} BlobShadow;

enum { TOY_CAPACITY = LOOSE_CAPACITY + TOY_COUNT - TOY_PAD };

typedef struct {
    Mesh meshes[TOY_COUNT][DETAIL_COUNT], land_shadows, bed_shadows;
    int count;
    ToyInstance toys[TOY_CAPACITY];
    /* Room to work in. */
    ToyInstance batch[TOY_CAPACITY];
    BlobShadow
        shadows[LOOSE_CAPACITY + LEVEL_KOI_LIMIT + LEVEL_DUCK_LIMIT + LEVEL_LILY_PATCH_CAPACITY];
} ToysPass;

void toys_pass_update(ToysPass *pass, const DrawContext *context);
void toys_pass_draw(ToysPass *pass, const DrawContext *context);
void toys_pass_draw_shadows(const ToysPass *pass, const DrawContext *context);
void toys_pass_free(ToysPass *pass);

extern const Program toys_programs[];
