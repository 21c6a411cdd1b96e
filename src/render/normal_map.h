/* The water's normal map. Shaders need the surface's slopes, to bend light, and their curvature,
 * for caustics. Differences cost far less here than they would for every pixel in a shader, so a
 * texel holds those: two slopes and the curvature, ten bits each. */
#pragma once

#include "gfx/texture.h"
#include "ripple/water.h"

/* A value from -0.5 to 0.5 is stored as one of this many, with zero exactly on the middle one. */
#define NORMAL_MAP_LEVELS 1024.0f

/* A cubic B-spline through four cells of the swell, starting from `first`. */
typedef struct {
    int first;
    float weights[4];
} Spline;

/* All zeros is ready for normal_map_upload. */
typedef struct {
    Texture texture;
    int swell_height;
    int stride; /* of every array of rows here */
    uint32_t *texels;
    float *rows;       /* three for each thread */
    float *wide_swell; /* the swell's rows, stretched to this grid's width */
    Spline *splines;   /* for each column */
} NormalMap;

/* `swell` is added to `ripples`, and may be NULL. False if memory is short. */
bool normal_map_upload(NormalMap *map, const Water *ripples, const Water *swell, float alpha,
                       const Cpu *cpu);
void normal_map_free(NormalMap *map);

/* --- The kernels. Both work in whole blocks, so each row must have room for its last one. */

/* out = the sum of `count` rows, each times its weight. */
typedef void MixRows(float *out, const float *const *rows, const float *weights, int count,
                     int length);
KERNEL_DECLARE(MixRows, normal_map_mix_rows);

/* Three rows of heights, each with one more cell at either end, to a row of texels. */
typedef void PackRow(uint32_t *texels, const float *above, const float *row, const float *below,
                     int length);
KERNEL_DECLARE(PackRow, normal_map_pack_row);
