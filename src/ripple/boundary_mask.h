/* The boundary mask: which cells are dry, and which absorb waves.
 *
 * Every cell has a gain that multiplies its `keep`: 1 in open water, less in the absorbing band,
 * and 0 where it is dry. Reading one for each cell would slow a step by a third, so each row is cut
 * into runs, and only its two shores store theirs:
 *
 *     dry | shore | open water | shore | dry
 *       first    open       open_end  end
 *
 * Here cells count from the corner of the band, not from the first visible one. */
#pragma once

#include "ripple/ripple.h"

/* The width in cells of the band round an absorbing grid. */
enum { ABSORBING_BAND = 24 };

typedef struct {
    int first, open, open_end, end; /* each on a block boundary */
    int gains;                      /* where those of both shores start in the grid's list */
} MaskRow;

typedef struct {
    int band;          /* unseen cells beyond each side */
    int width, height; /* with the band */
    MaskRow *rows;
    float *gains;
} BoundaryMask;

/* A mask's size, with no rows yet. */
BoundaryMask ripple_mask_outline(const RippleDesc *desc);
/* Fills in an outline. Asking about the bed is most of what making a grid costs, so the answers are
 * kept in `depths`, unless that is NULL. False if memory is short. */
bool ripple_mask_create(BoundaryMask *mask, const RippleDesc *desc, float *depths, size_t stride);
void ripple_mask_free(BoundaryMask *mask);

/* The share of amplitude that a cell loses in a step for being in the band. */
float ripple_mask_band_loss(const BoundaryMask *mask, int x, int y);

typedef struct {
    int first, end;
    const float *gains; /* one for each cell, from `first` */
} MaskShore;

static inline MaskShore boundary_mask_left_shore(const BoundaryMask *mask, int y) {
    const MaskRow *row = &mask->rows[y];
    return (MaskShore){row->first, row->open, mask->gains + row->gains};
}

static inline MaskShore boundary_mask_right_shore(const BoundaryMask *mask, int y) {
    const MaskRow *row = &mask->rows[y];
    int after_left = row->gains + (row->open - row->first);
    return (MaskShore){row->open_end, row->end, mask->gains + after_left};
}

/* Zeroes the dry cells of row `y` from `left` up to `right`. `cells` is the start of that row. */
void ripple_mask_apply(const BoundaryMask *mask, int y, int left, int right, float *cells);
