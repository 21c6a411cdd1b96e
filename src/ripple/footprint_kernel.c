#include "ripple/footprint_kernel.h"

#include "base/integers.h"
#include "base/simd_vector.h"

/* Sums are kept in four lanes whatever the vectors' width, so that they round alike. */
typedef float Sum __attribute__((vector_size(16)));

VECTOR_INLINE void accumulate(Sum *sum, Floats values) {
    for (int i = 0; i < LANES; i += 4)
        *sum += (Sum){values[i], values[i + 1], values[i + 2], values[i + 3]};
}

VECTOR_INLINE float total_of(Sum sum) {
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

typedef struct {
    Floats weights, slopes;
} Bump;

/* (1 - offset²)², and how it changes as its centre moves. It is zero from the cell `end` on. */
VECTOR_INLINE Bump bump_at(int first, int end, float centre, float per_cell) {
    Floats cells = (Floats){EACH_LANE(LATER, 0)} + (float)first;
    Floats offset = (cells - centre) * per_cell;
    Floats inside = floats_where((offset * offset < 1) & (cells < (float)end), 1 - offset * offset);
    return (Bump){inside * inside, 4 * per_cell * offset * inside};
}

VECTOR_INLINE bool find_profile(Profile *profile, float centre, float reach, int cells) {
    if (!(centre > -reach && centre < (float)cells + reach)) return false;
    int first = (int)(centre - reach + 2 * WIDEST_REACH + 1) - 2 * WIDEST_REACH;
    /* The same span wherever it lies, so that the processor can predict the loops. */
    int end = first + (int)(2 * reach) + 1;
    float per_cell = 1 / reach;
    Sum weight = {0}, slope = {0};
    for (int cell = first; cell < end; cell += LANES) {
        Bump bump = bump_at(cell, end, centre, per_cell);
        accumulate(&weight, bump.weights);
        accumulate(&slope, bump.slopes);
    }
    float share = 1 / total_of(weight), total_slope = total_of(slope);
    first = int_max(first, 0);
    end = int_min(end, cells);
    for (int i = 0; first + i < end; i += LANES) {
        Bump bump = bump_at(first + i, end, centre, per_cell);
        Floats weights = bump.weights * share;
        floats_store(profile->weights + i, weights);
        floats_store(profile->slopes + i, (bump.slopes - weights * total_slope) * share);
    }
    profile->first = first;
    profile->count = end - first;
    return first < end;
}

bool KERNEL(ripple_place_footprint)(Footprint *footprint, const Ripple *water, float column,
                                    float row, float reach) {
    return find_profile(&footprint->across, column, reach, water->mask.width) &&
           find_profile(&footprint->along, row, reach, water->mask.height);
}

RippleSample KERNEL(ripple_feel)(const Footprint *footprint, const Ripple *water) {
    if (water->calm) return (RippleSample){0};
    const Profile *across = &footprint->across, *along = &footprint->along;
    const float *now = buffer_row(water, water->now, along->first) + across->first;
    const float *before = buffer_row(water, water->before, along->first) + across->first;
    Sum height = {0}, slope_x = {0}, slope_z = {0}, rise = {0};
    for (int i = 0; i < across->count; i += LANES) {
        Floats column_height = {0}, column_slope = {0}, column_rise = {0};
        for (ptrdiff_t j = 0, at = i; j < along->count; j++, at += water->stride) {
            Floats heights = floats_load(now + at);
            column_height += along->weights[j] * heights;
            column_slope += along->slopes[j] * heights;
            column_rise += along->weights[j] * (heights - floats_load(before + at));
        }
        Floats weights = floats_load(across->weights + i);
        accumulate(&height, weights * column_height);
        accumulate(&slope_x, floats_load(across->slopes + i) * column_height);
        accumulate(&slope_z, weights * column_slope);
        accumulate(&rise, weights * column_rise);
    }
    return (RippleSample){total_of(height), total_of(slope_x), total_of(slope_z), total_of(rise)};
}

void KERNEL(ripple_press)(const Footprint *footprint, Ripple *water, float depth) {
    const Profile *across = &footprint->across, *along = &footprint->along;
    const Displacement next = water->displacements[0];
    const ptrdiff_t stride = water->stride;
    const int first = across->first, count = across->count, rows = along->count;
    for (int i = 0; i < count; i += LANES) {
        Floats depths = depth * floats_load(across->weights + i);
        float *cells = next.depths + along->first * stride + first + i;
        for (int j = 0; j < rows; j++)
            floats_store(cells + j * stride,
                         floats_load(cells + j * stride) + along->weights[j] * depths);
    }
    for (Columns *used = next.rows + along->first; used < next.rows + along->first + rows; used++) {
        if (first < used->first || used->end == 0) used->first = first;
        if (first + count > used->end) used->end = first + count;
    }
}
