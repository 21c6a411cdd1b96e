/* The water's heights as a texture. Shaders need their slopes, to bend light, and their curvature,
 * for caustics. Differences taken here cost a twentieth of what they would in a software
 * renderer's shader, so a texel holds those: two slopes and the curvature, ten bits each. */
#pragma once

#include "render/gpu/texture.h"
#include "ripple/water.h"

/* A cubic B-spline through four cells of the swell, starting from `first`. */
typedef struct {
    int first;
    float weights[4];
} Spline;

/* All zeros is ready for relief_upload. */
typedef struct {
    GLuint texture;
    int width, height, swell_height;
    int stride; /* of every array of rows here */
    uint32_t *texels;
    float *rows;       /* three for each thread */
    float *wide_swell; /* the swell's rows, stretched to this grid's width */
    Spline *splines;   /* for each column */
} Relief;

/* `swell` is added to `ripples`, and may be NULL. False if memory is short. */
bool relief_upload(Relief *relief, const Water *ripples, const Water *swell, float alpha,
                   const Cpu *cpu);
void relief_free(Relief *relief);
