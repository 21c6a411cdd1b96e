/* What holds the water: which cells are dry, and which soak up waves.
 *
 * Every cell has a share that multiplies its `keep`: 1 in open water, less in the absorbing band,
 * and 0 where it is dry. Reading one for each cell would slow a step by a third, so each row is cut
 * into runs, and only its two shores store theirs:
 *
 *     dry | shore | open water | shore | dry
 *       first    open       open_end  end
 *
 * Here cells count from the corner of the band, not from the first visible one. */
#pragma once

#include <stdbool.h>

/* The width in cells of the band round an absorbing grid. */
enum { BASIN_BAND = 24 };

typedef struct {
    int first, open, open_end, end; /* each on a block boundary */
    int shares;                     /* where those of both shores start in the basin's list */
} BasinRow;

typedef struct {
    int band;          /* unseen cells beyond each side */
    int width, height; /* with the band */
    BasinRow *rows;
    float *shares;
} Basin;

/* `width` and `height` count visible cells. `is_wet` may be NULL. False if memory is short. */
bool basin_create(Basin *basin, int width, int height, int band, bool (*is_wet)(float u, float v));
void basin_free(Basin *basin);

typedef struct {
    int first, end;
    const float *shares; /* one for each cell, from `first` */
} BasinShore;

static inline BasinShore basin_left_shore(const Basin *basin, int y) {
    const BasinRow *row = &basin->rows[y];
    return (BasinShore){row->first, row->open, basin->shares + row->shares};
}

static inline BasinShore basin_right_shore(const Basin *basin, int y) {
    const BasinRow *row = &basin->rows[y];
    int after_left = row->shares + (row->open - row->first);
    return (BasinShore){row->open_end, row->end, basin->shares + after_left};
}

/* Zeroes the dry cells of row `y` from `left` up to `right`. `cells` is the start of that row. */
void basin_drain(const Basin *basin, int y, int left, int right, float *cells);
