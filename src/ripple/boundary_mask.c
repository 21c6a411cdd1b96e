#include "ripple/boundary_mask.h"

#include "base/integers.h"
#include "base/simd.h"

#include <stdlib.h>
#include <string.h>

/* The share of amplitude that the band's outermost cells lose a step. The loss grows with the
 * square of the depth, since a sudden change would itself reflect. */
#define BAND_LOSS 0.08f
/* No wave can tell deeper water from this, and sums of it cannot overflow. */
#define DEEPEST 1e9f

/* How many cells into the band `at` lies, along an axis of `size` cells. */
static int depth_in_band(int at, int size, int band) {
    return int_max(0, int_max(band - at, at + 1 - (size - band)));
}

float ripple_mask_band_loss(const BoundaryMask *mask, int x, int y) {
    int cells = int_max(depth_in_band(y, mask->height, mask->band),
                        depth_in_band(x, mask->width, mask->band));
    float depth = (float)cells * (1.0f / ABSORBING_BAND);
    return BAND_LOSS * depth * depth;
}

/* At a cell, counted from the first visible one: 0 if it is dry. The band takes after the nearest
 * visible cell. */
static float depth_of_cell(const RippleDesc *desc, int column, int row) {
    if (!desc->depth_at) return desc->depth;
    float x = ((float)int_clamp(column, 0, desc->width - 1) + 0.5f) * desc->cell_size;
    float z = ((float)int_clamp(row, 0, desc->length - 1) + 0.5f) * desc->cell_size;
    float depth = desc->depth_at(desc->bed, desc->origin_x + x, desc->origin_z + z);
    return depth > DEEPEST ? DEEPEST : depth > 0 ? depth : 0;
}

static void compute_row_gains(const BoundaryMask *mask, const RippleDesc *desc, int y, float *gains,
                              float *depths) {
    for (int x = 0; x < mask->width; x++) gains[x] = 1 - ripple_mask_band_loss(mask, x, y);
    for (int x = 0; (desc->depth_at || depths) && x < mask->width; x++) {
        float depth = depth_of_cell(desc, x - mask->band, y - mask->band);
        if (depth == 0) gains[x] = 0;
        if (depths) depths[x] = depth;
    }
}

static bool block_is_all(const float *block, float gain) {
    int matches = 0;
    for (int i = 0; i < SIMD_BLOCK; i++) matches += block[i] == gain;
    return matches == SIMD_BLOCK;
}

/* Trims the dry ends, and takes the longest run of open blocks as the open water. */
static MaskRow find_runs(const float *gains, int width) {
    MaskRow row = {.end = width};
    while (row.end > 0 && block_is_all(gains + row.end - SIMD_BLOCK, 0)) row.end -= SIMD_BLOCK;
    while (row.first < row.end && block_is_all(gains + row.first, 0)) row.first += SIMD_BLOCK;
    row.open = row.open_end = row.first;
    for (int x = row.first, start = x; x < row.end; x += SIMD_BLOCK) {
        if (!block_is_all(gains + x, 1)) {
            start = x + SIMD_BLOCK;
        } else if (x + SIMD_BLOCK - start > row.open_end - row.open) {
            row.open = start;
            row.open_end = x + SIMD_BLOCK;
        }
    }
    return row;
}

BoundaryMask ripple_mask_outline(const RippleDesc *desc) {
    int band = desc->edge == RIPPLE_ABSORB ? ABSORBING_BAND : 0;
    return (BoundaryMask){band, .width = desc->width + 2 * band, .height = desc->length + 2 * band};
}

bool ripple_mask_create(BoundaryMask *mask, const RippleDesc *desc, float *depths, size_t stride) {
    int padded_width = simd_round_up(mask->width);
    mask->rows = calloc(mask->height, sizeof *mask->rows);
    /* Room for a grid that is all shore. What is never written costs only address space. */
    mask->gains = malloc(sizeof(float) * padded_width * mask->height);
    if (!mask->rows || !mask->gains) {
        ripple_mask_free(mask);
        return false;
    }
    for (int y = 0, used = 0; y < mask->height; y++) {
        float *gains = mask->gains + used;
        memset(gains, 0, sizeof(float) * padded_width);
        compute_row_gains(mask, desc, y, gains, depths ? depths + y * stride : NULL);

        MaskRow row = find_runs(gains, padded_width);
        int left = row.open - row.first, right = row.end - row.open_end;
        memmove(gains, gains + row.first, sizeof(float) * left);
        memmove(gains + left, gains + row.open_end, sizeof(float) * right);
        row.gains = used;
        mask->rows[y] = row;
        used += left + right;
    }
    return true;
}

void ripple_mask_free(BoundaryMask *mask) {
    free(mask->rows);
    free(mask->gains);
    *mask = (BoundaryMask){0};
}

static void mask_shore(MaskShore shore, int left, int right, float *cells) {
    for (int x = int_max(shore.first, left); x < int_min(shore.end, right); x++)
        cells[x] = shore.gains[x - shore.first] > 0 ? cells[x] : 0;
}

void ripple_mask_apply(const BoundaryMask *mask, int y, int left, int right, float *cells) {
    const MaskRow *row = &mask->rows[y];
    for (int x = left; x < int_min(row->first, right); x++) cells[x] = 0;
    mask_shore(boundary_mask_left_shore(mask, y), left, right, cells);
    mask_shore(boundary_mask_right_shore(mask, y), left, right, cells);
    for (int x = int_max(row->end, left); x < right; x++) cells[x] = 0;
}
