/* The filter between layers is the binomial one with ten taps. A shorter one aliases, and leaves a
 * chequered patch where the middle of a ring should be calm. Going up uses the transpose of going
 * down, which keeps the whole step symmetric, and so keeps its energy. */
#include "ripple/gravity.h"

#include "base/simd_vector.h"

/* Every other tap of the filter, and the rest if `step` is negative. They add up to 256. */
VECTOR_INLINE Floats five_taps(const float *centre, ptrdiff_t step) {
    return (9 * floats_load(centre - 2 * step) + 84 * floats_load(centre - step)) +
           (126 * floats_load(centre) + 36 * floats_load(centre + step)) +
           floats_load(centre + 2 * step);
}

VECTOR_INLINE Floats rise_at(const LayerRow *row, ptrdiff_t x) {
    return floats_load(row->now + x) - floats_load(row->before + x);
}

void KERNEL(ripple_accelerate)(const LayerRow *shared) {
    const LayerRow row = *shared;
    ptrdiff_t stride = row.layer->stride;
    float *potential = row.layer->potential + row.row * stride;
    const float *gain = row.layer->gain + row.row * stride;
    Floats left = rise_at(&row, row.first - LANES), here = rise_at(&row, row.first);
    for (int x = row.first; x < row.end; x += LANES) {
        Floats right = rise_at(&row, x + LANES);
        Floats around = (floats_to_left(left, here) + floats_to_right(here, right)) +
                        (rise_at(&row, x - stride) + rise_at(&row, x + stride));
        Floats pressure = floats_load(row.now + x) + row.viscosity * (4 * here - around);
        Floats next = row.keep * floats_load(potential + x) - pressure;
        floats_store(potential + x,
                     floats_flush_tiny(floats_where(floats_load(gain + x) > 0, next)));
        left = here;
        here = right;
    }
}

VECTOR_INLINE Floats filter_down_columns(const float *even_row, ptrdiff_t stride) {
    return five_taps(even_row, -2 * stride) + five_taps(even_row + stride, 2 * stride);
}

void KERNEL(ripple_restrict)(const LayerRow *row) {
    const Layer *layer = row->layer, *above = layer - 1;
    const ptrdiff_t stride = above->stride, at = (ptrdiff_t)row->row * layer->stride;
    const ptrdiff_t first = row->first, end = row->end;
    const float *fine = above->potential + 2 * stride * row->row, *gain = layer->gain + at;
    float *evens = row->scratch, *odds = evens + layer->stride + SIMD_BLOCK;
    for (ptrdiff_t x = first - LANES; x < end + LANES; x += LANES) {
        /* Beyond a row's border lie its neighbours' cells. */
        Floats low = {0}, high = {0};
        if (x >= 0 && 2 * x < above->width) {
            low = filter_down_columns(fine + 2 * x, stride);
            high = filter_down_columns(fine + 2 * x + LANES, stride);
        }
        floats_store(evens + x, floats_evens(low, high));
        floats_store(odds + x, floats_odds(low, high));
    }
    float *potential = layer->potential + at;
    for (ptrdiff_t x = first; x < end; x += LANES) {
        Floats sum = (five_taps(evens + x, -1) + five_taps(odds + x, 1)) * (1.0f / (512 * 512));
        floats_store(potential + x, floats_flush_tiny(floats_load(gain + x) * sum));
    }
}

/* Spreads the inflow of the layer below over this row's cells. */
VECTOR_INLINE void prolong(const LayerRow *row, float *spread) {
    const Layer *below = row->layer + 1;
    const ptrdiff_t stride = below->stride, step = row->row % 2 ? -stride : stride;
    const ptrdiff_t first = row->first / 2, end = row->end / 2;
    const float *coarse = below->inflow + row->row / 2 * stride;
    float *columns = row->scratch;
    for (ptrdiff_t x = first - 2; x < end + LANES + 2; x += LANES)
        floats_store(columns + x, five_taps(coarse + x, step) * (1.0f / (256 * 256)));
    for (ptrdiff_t x = first; x < end; x += LANES) {
        Floats evens = five_taps(columns + x, 1), odds = five_taps(columns + x, -1);
        floats_store(spread + 2 * x, floats_zip_low(evens, odds));
        floats_store(spread + 2 * x + LANES, floats_zip_high(evens, odds));
    }
}

typedef struct {
    Floats potential, conductance;
} Cells;

/* Three vectors of cells that slide along a row. */
typedef struct {
    Cells left, here, right;
} Window;

VECTOR_INLINE void slide(Window *window, const float *potential, const float *conductance) {
    *window =
        (Window){window->here, window->right, {floats_load(potential), floats_load(conductance)}};
}

/* A link is as narrow as the shallower of its ends, so it is the same from both. */
VECTOR_INLINE Floats link(Cells here, Cells there) {
    return floats_min(here.conductance, there.conductance) * (here.potential - there.potential);
}

VECTOR_INLINE Floats links_to_sides(Cells here, const Window *row) {
    Cells left = {floats_to_left(row->left.potential, row->here.potential),
                  floats_to_left(row->left.conductance, row->here.conductance)};
    Cells right = {floats_to_right(row->here.potential, row->right.potential),
                   floats_to_right(row->here.conductance, row->right.conductance)};
    return link(here, left) + link(here, right);
}

void KERNEL(ripple_flow)(const LayerRow *row) {
    const Layer *layer = row->layer;
    const ptrdiff_t stride = layer->stride, at = row->row * stride;
    const ptrdiff_t first = row->first, end = row->end;
    float *from_below = row->scratch + stride + SIMD_BLOCK;
    if (layer[1].inflow)
        prolong(row, from_below);
    else
        memset(from_below + first, 0, (end - first) * sizeof *from_below);

    const float *potential = layer->potential + at, *conductance = layer->conductance + at;
    const float *gain = layer->gain + at, *now = row->now;
    float *result = now ? row->before : layer->inflow + at;
    Window up = {0}, middle = {0}, down = {0};
    for (ptrdiff_t x = first - 2L * LANES; x < end; x += LANES) {
        slide(&up, potential + x + LANES - stride, conductance + x + LANES - stride);
        slide(&middle, potential + x + LANES, conductance + x + LANES);
        slide(&down, potential + x + LANES + stride, conductance + x + LANES + stride);
        if (x < first) continue;
        Cells here = middle.here;
        Floats straight =
            links_to_sides(here, &middle) + (link(here, up.here) + link(here, down.here));
        /* Without the diagonals, rings come out square. */
        Floats diagonal = links_to_sides(here, &up) + links_to_sides(here, &down);
        Floats sum = (0.6f * straight + 0.2f * diagonal) + floats_load(from_below + x);
        if (now) sum += floats_load(now + x);
        floats_store(result + x, floats_flush_tiny(floats_load(gain + x) * sum));
    }
}
