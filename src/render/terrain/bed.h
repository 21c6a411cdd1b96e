/* The pond's bed, and the weed, leaves and branches on it. */
#pragma once

#include "render/draw_context.h"

enum { CLUMP_CAPACITY = 160 };

/* A run of the weed's mesh, and the sphere that holds it. */
typedef struct {
    vec3s centre;
    float radius;
    int first_index, index_count;
    int coarse_index_count; /* enough for a view through the rippled surface */
} Clump;

typedef struct {
    Mesh floor, weed;
    Clump clumps[CLUMP_CAPACITY];
    int clump_count;
} Bed;

/* Above 0 where weed and stones gather, and below it on the open sand between. */
float bed_lushness(vec2s place);

extern const VertexLayout weed_layout;

void bed_build(Bed *bed, const DrawContext *context);
/* With its program in use. */
void bed_draw_weed(const Bed *bed, const DrawContext *context);
void bed_free(Bed *bed);
