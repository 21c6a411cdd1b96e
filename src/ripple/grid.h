/* What the library's own files share: a Ripple's insides, and the kernels of the two models that
 * are 3×3 stencils.
 *
 * Each row of a buffer starts on a block boundary and is followed by at least one block of zeros,
 * with a row of zeros above and below. So a stencil never needs to test for a border. */
#pragma once

#include "ripple/boundary_mask.h"
#include "ripple/gravity.h"

#define DEFAULT_RATE 60.0f

typedef struct {
    int first, end;
} Columns;

/* How far hulls press the surface down. */
typedef struct {
    float *depths; /* laid out as a buffer is, from its first row */
    Columns *rows; /* outside these, a row is zero */
} Displacement;

struct Ripple {
    RippleDesc desc;
    Cpu cpu;
    float *now, *before; /* each points at the first visible cell */
    int stride;          /* floats from a row to the next */
    bool calm;           /* both buffers are exactly zero */
    uint32_t steps;      /* since the water was last calm */
    double steps_due;    /* less than one, between calls */

    BoundaryMask mask;
    Pyramid pyramid;               /* for gravity waves */
    Displacement displacements[2]; /* the one being gathered, and the one in force */
    float *scratch;                /* a few rows for each thread */
    float *memory, *displacement_memory;
};

/* Puts in force what ripple_float has gathered. */
void ripple_displace(Ripple *water);
/* How many threads a step is shared between. */
int ripple_threads(const Ripple *water);

/* False for NaN. */
static inline bool is_between(double value, double low, double high) {
    return value >= low && value <= high;
}

static inline float or_default(float value, float standard) {
    return value == 0 ? standard : value;
}

/* In cells, with the first visible one's centre at 0. */
static inline float column_at(const RippleDesc *desc, float x) {
    return (float)(((double)x - desc->origin_x) / desc->cell_size - 0.5);
}

static inline float row_at(const RippleDesc *desc, float z) {
    return (float)(((double)z - desc->origin_z) / desc->cell_size - 0.5);
}

/* From differences between neighbouring cells, and between the buffers. */
static inline RippleSample sample_from_cells(const Ripple *water, RippleSample sample) {
    int substeps = water->pyramid.substeps > 0 ? water->pyramid.substeps : 1;
    return (RippleSample){sample.height, sample.slope_x / water->desc.cell_size,
                          sample.slope_z / water->desc.cell_size,
                          sample.rise * water->desc.rate * (float)substeps};
}

/* A step writes the next heights over `before`. */
static inline void swap_buffers(Ripple *water) {
    float *next = water->before;
    water->before = water->now;
    water->now = next;
}

/* For each thread. The capillary model rolls three down its rows, and keeps one for the far side of
 * its last row. Gravity waves use them as two longer ones. */
enum { SCRATCH_ROWS = 6 };

static inline float *scratch_row(const Ripple *water, int part, int index) {
    return water->scratch + (ptrdiff_t)(part * SCRATCH_ROWS + index) * water->stride;
}

/* The start of a row of the grid. `buffer` is the water's `now` or `before`. */
static inline float *buffer_row(const Ripple *water, float *buffer, int y) {
    return buffer + (ptrdiff_t)(y - water->mask.band) * water->stride - water->mask.band;
}

/* The floats from the first row of the grid to the end of its last. */
static inline size_t buffer_length(const Ripple *water) {
    return (size_t)water->mask.height * water->stride;
}

/* --- A step's kernels take a whole slice of rows, since a call for each row would be a third of
 * the cost of a small grid. */

/* How many floats ahead a step prefetches. The buffers have this much spare at either end. */
enum { LOOKAHEAD = 1024 };

/* One thread's rows, in the order that it takes them. */
typedef struct {
    BoundaryMask mask;
    int first, past_last;
    int direction; /* 1 or -1: rows run the way that they follow each other, as one stream */
    float keep;
    ptrdiff_t stride;
    const float *now; /* the start of the grid's first row on each buffer */
    float *before;    /* a step writes the new heights over these */
    float *pressures; /* the thread's scratch rows */
} Slice;

typedef void StencilKernel(const Slice *slice);
KERNEL_DECLARE(StencilKernel, ripple_eight_pixel);
KERNEL_DECLARE(StencilKernel, ripple_capillary);

/* The capillary model needs the pressure in the row beyond each end of a slice. That depends on
 * heights which the next slice will overwrite, so this finds it before any thread starts. */
KERNEL_DECLARE(StencilKernel, ripple_seam_pressures);

typedef double StencilSumSquares(const float *heights, int count);
KERNEL_DECLARE(StencilSumSquares, ripple_sum_squares);

/* Whether any of `count` heights, a whole number of blocks, is further than `limit` from zero. */
typedef bool StencilExceeds(const float *heights, size_t count, float limit);
KERNEL_DECLARE(StencilExceeds, ripple_exceeds);
