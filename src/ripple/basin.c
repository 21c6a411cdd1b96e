#include "ripple/basin.h"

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

static void survey_row(const Basin *basin, int y, bool (*is_wet)(float, float), float *shares) {
    int row_depth = depth_in_band(y, basin->height, basin->band);
    for (int x = 0; x < basin->width; x++) {
        int cells = int_max(row_depth, depth_in_band(x, basin->width, basin->band));
        float depth = (float)cells * (1.0f / BASIN_BAND);
        shares[x] = 1 - BAND_LOSS * depth * depth;
    }
    if (!is_wet) return;
    float v = visible_centre(y, basin->height, basin->band);
    for (int x = 0; x < basin->width; x++)
        if (!is_wet(visible_centre(x, basin->width, basin->band), v)) shares[x] = 0;
}

static bool block_is_all(const float *block, float share) {
    int matches = 0;
    for (int i = 0; i < SIMD_BLOCK; i++) matches += block[i] == share;
    return matches == SIMD_BLOCK;
}

/* Trims the dry ends, and takes the longest run of open blocks as the open water. */
static BasinRow find_runs(const float *shares, int width) {
    BasinRow row = {.end = width};
    while (row.end > 0 && block_is_all(shares + row.end - SIMD_BLOCK, 0)) row.end -= SIMD_BLOCK;
    while (row.first < row.end && block_is_all(shares + row.first, 0)) row.first += SIMD_BLOCK;
    row.open = row.open_end = row.first;
    for (int x = row.first, start = x; x < row.end; x += SIMD_BLOCK) {
        if (!block_is_all(shares + x, 1)) {
            start = x + SIMD_BLOCK;
        } else if (x + SIMD_BLOCK - start > row.open_end - row.open) {
            row.open = start;
            row.open_end = x + SIMD_BLOCK;
        }
    }
    return row;
}

bool basin_create(Basin *basin, int width, int height, int band, bool (*is_wet)(float, float)) {
    *basin = (Basin){.band = band, .width = width + 2 * band, .height = height + 2 * band};
    int padded_width = simd_round_up(basin->width);
    basin->rows = calloc(basin->height, sizeof *basin->rows);
    /* Room for a grid that is all shore. What is never written costs only address space. */
    basin->shares = malloc(sizeof(float) * padded_width * basin->height);
    if (!basin->rows || !basin->shares) {
        basin_free(basin);
        return false;
    }
    for (int y = 0, used = 0; y < basin->height; y++) {
        float *shares = basin->shares + used;
        memset(shares, 0, sizeof(float) * padded_width);
        survey_row(basin, y, is_wet, shares);

        BasinRow row = find_runs(shares, padded_width);
        int left = row.open - row.first, right = row.end - row.open_end;
        memmove(shares, shares + row.first, sizeof(float) * left);
        memmove(shares + left, shares + row.open_end, sizeof(float) * right);
        row.shares = used;
        basin->rows[y] = row;
        used += left + right;
    }
    return true;
}

void basin_free(Basin *basin) {
    free(basin->rows);
    free(basin->shares);
    *basin = (Basin){0};
}

static void drain_shore(BasinShore shore, int left, int right, float *cells) {
    for (int x = int_max(shore.first, left); x < int_min(shore.end, right); x++)
        cells[x] = shore.shares[x - shore.first] > 0 ? cells[x] : 0;
}

void basin_drain(const Basin *basin, int y, int left, int right, float *cells) {
    const BasinRow *row = &basin->rows[y];
    for (int x = left; x < int_min(row->first, right); x++) cells[x] = 0;
    drain_shore(basin_left_shore(basin, y), left, right, cells);
    drain_shore(basin_right_shore(basin, y), left, right, cells);
    for (int x = int_max(row->end, left); x < right; x++) cells[x] = 0;
}
