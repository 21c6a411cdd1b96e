#include "ripple/boundary_mask.h"

#include "base/integers.h"
#include "base/simd.h"

#include <stdlib.h>
#include <string.h>

/* The share of amplitude that the band's outermost cells lose a step. The loss grows with the
 * square of the depth, since a sudden change would itself reflect. */
#define BAND_LOSS 0.08f

/* How many cells into the band `at` lies, along an axis of `size` cells. */
static int depth_in_band(int at, int size, int band) {
    return int_max(0, int_max(band - at, at + 1 - (size - band)));
}

/* From 0 to 1 across the visible cells. The band takes after the nearest of them. */
static float visible_centre(int at, int size, int band) {
    int visible = size - 2 * band;
    return ((float)int_clamp(at - band, 0, visible - 1) + 0.5f) / (float)visible;
}

static void compute_row_gains(const BoundaryMask *mask, int y, ShapeTest *is_wet, const void *shape,
                              float *gains) {
    int row_depth = depth_in_band(y, mask->height, mask->band);
    for (int x = 0; x < mask->width; x++) {
        int cells = int_max(row_depth, depth_in_band(x, mask->width, mask->band));
        float depth = (float)cells * (1.0f / ABSORBING_BAND);
        gains[x] = 1 - BAND_LOSS * depth * depth;
    }
    if (!is_wet) return;
    float v = visible_centre(y, mask->height, mask->band);
    for (int x = 0; x < mask->width; x++)
        if (!is_wet(shape, visible_centre(x, mask->width, mask->band), v)) gains[x] = 0;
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

bool boundary_mask_create(BoundaryMask *mask, int width, int height, int band, ShapeTest *is_wet,
                          const void *shape) {
    *mask = (BoundaryMask){.band = band, .width = width + 2 * band, .height = height + 2 * band};
    int padded_width = simd_round_up(mask->width);
    mask->rows = calloc(mask->height, sizeof *mask->rows);
    /* Room for a grid that is all shore. What is never written costs only address space. */
    mask->gains = malloc(sizeof(float) * padded_width * mask->height);
    if (!mask->rows || !mask->gains) {
        boundary_mask_free(mask);
        return false;
    }
    for (int y = 0, used = 0; y < mask->height; y++) {
        float *gains = mask->gains + used;
        memset(gains, 0, sizeof(float) * padded_width);
        compute_row_gains(mask, y, is_wet, shape, gains);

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

void boundary_mask_free(BoundaryMask *mask) {
    free(mask->rows);
    free(mask->gains);
    *mask = (BoundaryMask){0};
}

static void mask_shore(MaskShore shore, int left, int right, float *cells) {
    for (int x = int_max(shore.first, left); x < int_min(shore.end, right); x++)
        cells[x] = shore.gains[x - shore.first] > 0 ? cells[x] : 0;
}

void boundary_mask_apply(const BoundaryMask *mask, int y, int left, int right, float *cells) {
    const MaskRow *row = &mask->rows[y];
    for (int x = left; x < int_min(row->first, right); x++) cells[x] = 0;
    mask_shore(boundary_mask_left_shore(mask, y), left, right, cells);
    mask_shore(boundary_mask_right_shore(mask, y), left, right, cells);
    for (int x = int_max(row->end, left); x < right; x++) cells[x] = 0;
}
