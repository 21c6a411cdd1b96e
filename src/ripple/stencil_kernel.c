/* Both models are built from 3×3 stencils, and all are worked out the same way: add up each column
 * of three cells, then add each column to its neighbours. The neighbours come from shifting lanes
 * between registers, so each row is loaded once. */
#include "ripple/grid.h"

#include "base/simd_vector.h"

/* The capillary model's constants. It is stable while m (a + b m + 2 v) < 4, where m = 16/3. */
#define GRAVITY 0.06    /* a: pulls the surface level, and carries the long waves */
#define TENSION 0.11    /* b: straightens it, and makes short waves outrun long ones */
#define VISCOSITY 0.016 /* v: makes short waves die first */

typedef enum { STENCIL_EIGHT_PIXEL, STENCIL_PRESSURE, STENCIL_CAPILLARY } Stencil;

typedef struct {
    const float *above, *middle, *below; /* the rows under the stencil */
    const float *now, *before;
    float *result;
    float keep;
} Sweep;

typedef struct {
    Floats middle;
    Floats outer; /* above plus below */
    Floats sum;   /* all three, weighted for the stencil */
} ColumnSums;

VECTOR_INLINE ColumnSums load_columns(Stencil stencil, const Sweep *sweep, int x) {
    Floats middle = floats_load(sweep->middle + x);
    Floats outer = floats_load(sweep->above + x) + floats_load(sweep->below + x);
    Floats sum =
        stencil == STENCIL_EIGHT_PIXEL ? outer + middle : floats_add_scaled(outer, 4, middle);
    return (ColumnSums){middle, outer, sum};
}

/* next = keep (the eight neighbours) / 4 - keep² before */
VECTOR_INLINE Floats eight_pixel(ColumnSums here, Floats sides, Floats before, Floats keep) {
    return floats_flush_tiny((0.25f * keep) * (sides + here.outer) - (keep * keep) * before);
}

/* The stencil 1 4 1 down and across. Less 36 times the centre, it is 6 L, the Laplacian. */
VECTOR_INLINE Floats weighted_sum(ColumnSums here, Floats sides) {
    return floats_add_scaled(sides, 4, here.sum);
}

/* A sixth of a now - b L(now) + v (now - before), with the terms in `now` gathered. */
VECTOR_INLINE Floats pressure_at(ColumnSums here, Floats sides, Floats before) {
    return (float)((GRAVITY + 6 * TENSION + VISCOSITY) / 6) * here.middle -
           (float)(VISCOSITY / 6) * before - (float)(TENSION / 36) * weighted_sum(here, sides);
}

/* next = keep (2 now + L(pressure)) - keep² before */
VECTOR_INLINE Floats capillary(ColumnSums here, Floats sides, Floats now, Floats before,
                               Floats keep) {
    Floats force = weighted_sum(here, sides) - 36 * here.middle;
    return floats_flush_tiny(keep * (floats_add_scaled(-keep * before, 2, now) + force));
}

/* Three vectors of columns that slide along a row, from one run into the next. */
typedef struct {
    int x, direction;
    Floats sum_behind;
    ColumnSums here;
} SlidingWindow;

/* The processor's own prefetching does not reach far enough to hide a trip to main memory. */
VECTOR_INLINE void prefetch(const Sweep *sweep, const SlidingWindow *window) {
    int ahead = window->x + window->direction * LOOKAHEAD;
    __builtin_prefetch((window->direction > 0 ? sweep->below : sweep->above) + ahead);
    __builtin_prefetch(sweep->before + ahead);
}

VECTOR_INLINE void advance(Stencil stencil, const Sweep *sweep, SlidingWindow *window,
                           Floats gain) {
    int x = window->x, next_x = x + window->direction * LANES;
    ColumnSums here = window->here, next = load_columns(stencil, sweep, next_x);
    Floats left = window->direction > 0 ? window->sum_behind : next.sum;
    Floats right = window->direction > 0 ? next.sum : window->sum_behind;
    Floats sides = floats_to_left(left, here.sum) + floats_to_right(here.sum, right);

    Floats before = floats_load(sweep->before + x), keep = sweep->keep * gain, result;
    if (stencil == STENCIL_EIGHT_PIXEL)
        result = eight_pixel(here, sides, before, keep);
    else if (stencil == STENCIL_PRESSURE)
        result = floats_where(gain > 0, pressure_at(here, sides, before));
    else
        result = capillary(here, sides, floats_load(sweep->now + x), before, keep);
    floats_store(sweep->result + x, result);

    if (stencil != STENCIL_CAPILLARY) prefetch(sweep, window);
    *window = (SlidingWindow){next_x, window->direction, here.sum, next};
}

VECTOR_INLINE void cross_shore(Stencil stencil, const Sweep *sweep, SlidingWindow *window,
                               MaskShore shore) {
    for (int x = shore.first; x < shore.end; x += LANES)
        advance(stencil, sweep, window, floats_load(shore.gains + (window->x - shore.first)));
}

VECTOR_INLINE void sweep_row(Stencil stencil, const Slice *slice, int y, Sweep sweep) {
    ptrdiff_t at = y * slice->stride;
    sweep.now = slice->now + at;
    sweep.before = slice->before + at;
    sweep.keep = slice->keep;
    MaskShore left = boundary_mask_left_shore(&slice->mask, y);
    MaskShore right = boundary_mask_right_shore(&slice->mask, y);
    int direction = slice->direction, start = direction > 0 ? left.first : right.end - LANES;
    SlidingWindow window = {
        .x = start,
        .direction = direction,
        .sum_behind = load_columns(stencil, &sweep, start - direction * LANES).sum,
        .here = load_columns(stencil, &sweep, start),
    };
    cross_shore(stencil, &sweep, &window, direction > 0 ? left : right);
#pragma GCC unroll 2
    for (int x = left.end; x < right.first; x += LANES)
        advance(stencil, &sweep, &window, (Floats){0} + 1);
    cross_shore(stencil, &sweep, &window, direction > 0 ? right : left);
}

VECTOR_INLINE void sweep_heights(Stencil stencil, const Slice *slice, int y, float *result) {
    const float *now = slice->now + y * slice->stride;
    sweep_row(stencil, slice, y,
              (Sweep){now - slice->stride, now, now + slice->stride, .result = result});
}

/* No store can change a copy, so it stays in registers. With its direction a constant, each
 * direction gets loops of its own. */
VECTOR_INLINE Slice heading(int direction, const Slice *slice) {
    Slice copy = *slice;
    copy.direction = direction;
    return copy;
}

VECTOR_INLINE void step_eight_pixel(Slice slice) {
    for (int y = slice.first; y != slice.past_last; y += slice.direction)
        sweep_heights(STENCIL_EIGHT_PIXEL, &slice, y, slice.before + y * slice.stride);
}

void KERNEL(ripple_eight_pixel)(const Slice *slice) {
    if (slice->direction > 0)
        step_eight_pixel(heading(1, slice));
    else
        step_eight_pixel(heading(-1, slice));
}

/* The scratch rows, as a slice starts. The first three then roll. */
enum { ROW_BEHIND, ROW_HERE, ROW_AHEAD, ROW_PAST_LAST };

VECTOR_INLINE float *pressure_row(const Slice *slice, int index) {
    return slice->pressures + index * slice->stride;
}

VECTOR_INLINE void find_pressure(const Slice *slice, int y, float *pressure) {
    MaskRow runs = {0};
    if (y >= 0 && y < slice->mask.height) {
        sweep_heights(STENCIL_PRESSURE, slice, y, pressure);
        runs = slice->mask.rows[y];
    }
    /* The dry ends may still hold the pressure of a longer row. */
    int width = slice->mask.width;
    if (runs.first > 0) memset(pressure, 0, runs.first * sizeof(float));
    if (runs.end < width) memset(pressure + runs.end, 0, (width - runs.end) * sizeof(float));
}

void KERNEL(ripple_seam_pressures)(const Slice *slice) {
    const Slice downward = heading(1, slice);
    find_pressure(&downward, slice->first - slice->direction, pressure_row(slice, ROW_BEHIND));
    find_pressure(&downward, slice->first, pressure_row(slice, ROW_HERE));
    find_pressure(&downward, slice->past_last, pressure_row(slice, ROW_PAST_LAST));
}

/* Pressure is kept for only three rows, just ahead of the heights, so it never leaves the cache. */
VECTOR_INLINE void step_capillary(Slice slice) {
    float *behind = pressure_row(&slice, ROW_BEHIND), *here = pressure_row(&slice, ROW_HERE);
    float *ahead = pressure_row(&slice, ROW_AHEAD);
    for (int y = slice.first; y != slice.past_last; y += slice.direction) {
        if (y + slice.direction == slice.past_last)
            ahead = pressure_row(&slice, ROW_PAST_LAST);
        else
            find_pressure(&slice, y + slice.direction, ahead);
        sweep_row(STENCIL_CAPILLARY, &slice, y,
                  (Sweep){behind, here, ahead, .result = slice.before + y * slice.stride});

        float *spare = behind;
        behind = here;
        here = ahead;
        ahead = spare;
    }
}

void KERNEL(ripple_capillary)(const Slice *slice) {
    if (slice->direction > 0)
        step_capillary(heading(1, slice));
    else
        step_capillary(heading(-1, slice));
}

/* Rounding depends on the order of a sum, so any vector width keeps SIMD_BLOCK running sums. */
double KERNEL(ripple_sum_squares)(const float *heights, int count) {
    Floats sums[SIMD_BLOCK / LANES] = {0};
    int x = 0;
    while (x + SIMD_BLOCK <= count) {
        for (int i = 0; i < SIMD_BLOCK / LANES; i++, x += LANES) {
            Floats height = floats_load(heights + x);
            sums[i] += height * height;
        }
    }
    double sum = 0;
    for (int i = 0; i < SIMD_BLOCK; i++) sum += sums[i / LANES][i % LANES];
    for (; x < count; x++) sum += heights[x] * heights[x];
    return sum;
}

bool KERNEL(ripple_exceeds)(const float *heights, size_t count, float limit) {
    for (size_t x = 0; x < count; x += LANES) {
        Floats magnitude = (Floats)((Ints)floats_load(heights + x) & INT32_MAX);
        if (ints_to_bits(magnitude > limit)) return true;
    }
    return false;
}
