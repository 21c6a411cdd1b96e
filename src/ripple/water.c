/* Making, changing and clearing a grid. */
#include "ripple/water.h"

#include "base/simd.h"
#include "ripple/pages.h"
#include "ripple/resample.h"
#include "ripple/water_kernel.h"

#include <assert.h>
#include <string.h>

static bool create_calm(Water *water, const WaterDesc *desc) {
    int band = desc->edge == WATER_ABSORB ? BASIN_BAND : 0;
    *water = (Water){.desc = *desc, .calm = true};
    if (!basin_create(&water->basin, desc->width, desc->height, band, desc->is_wet)) return false;

    size_t stride = simd_round_up(water->basin.width) + SIMD_BLOCK;
    size_t page = (water->basin.height + 2) * stride, spare = WATER_LOOKAHEAD;
    size_t scratch = stride * SCRATCH_ROWS * CPU_THREADS_MAX;
    water->memory = simd_allocate(spare + 2 * page + scratch + spare);
    if (!water->memory) {
        water_free(water);
        return false;
    }
    water->stride = (int)stride;
    water->now = water->memory + spare + (band + 1) * stride + band;
    water->before = water->now + page;
    water->scratch = water->memory + spare + 2 * page;
    return true;
}

static bool same_basin(const WaterDesc *a, const WaterDesc *b) {
    return a->width == b->width && a->height == b->height && a->edge == b->edge &&
           a->is_wet == b->is_wet;
}

bool water_configure(Water *water, const WaterDesc *desc) {
    assert(desc->width > 0 && desc->height > 0);
    assert(desc->damping >= 0 && desc->damping <= 1 && desc->rate >= 0);
    bool model_changes = desc->model != water->desc.model;
    if (same_basin(&water->desc, desc)) {
        water->desc = *desc;
    } else {
        Water next;
        if (!create_calm(&next, desc)) return false;
        next.step_debt = water->step_debt;
        if (water->memory && !water->calm) resample_waves(&next, water);
        water_free(water);
        *water = next;
    }
    if (model_changes && !water->calm) resample_at_rest(water);
    return true;
}

void water_free(Water *water) {
    basin_free(&water->basin);
    simd_free(water->memory);
    *water = (Water){0};
}

void water_flatten(Water *water) {
    if (water->calm || !water->memory) return;
    memset(page_row(water, water->now, 0), 0, page_length(water) * sizeof(float));
    memset(page_row(water, water->before, 0), 0, page_length(water) * sizeof(float));
    water->calm = true;
    water->steps = 0;
}
