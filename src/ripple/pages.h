/* How the water's own files find their way about its memory.
 *
 * A page is the basin's rows, each starting on a block boundary and followed by at least one block
 * of zeros, with a row of zeros above and below. So a stencil never needs to test for a border. */
#pragma once

#include "ripple/water.h"

#include <stddef.h>

/* For each thread: three that roll down its rows, and one for the far side of its last row. */
enum { SCRATCH_ROWS = 4 };

/* The start of a row of the basin. `page` is the water's `now` or `before`. */
static inline float *page_row(const Water *water, float *page, int y) {
    return page + (ptrdiff_t)(y - water->basin.band) * water->stride - water->basin.band;
}

/* The floats from the first row of the basin to the end of its last. */
static inline size_t page_length(const Water *water) {
    return (size_t)water->basin.height * water->stride;
}
