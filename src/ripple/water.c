#include "ripple/water.h"

#include "base/hash.h"
#include "base/integers.h"
#include "ripple/water_kernel.h"

#include <assert.h>
#include <string.h>

/* --- Resampling: carrying waves over to another grid or another model. */

static float smooth_along_row(const float *cell) {
    return cell[-1] + 2 * cell[0] + cell[1];
}

/* Keeps the shape of the surface, slightly smoothed, and lets it go again from rest. For when waves
 * are about to run at another speed: their old velocity would then be worth more height than they
 * had, and switching back and forth would pump them up without limit. The smoothing takes out
 * the shortest waves, which overshoot when they start from rest. */
static void resample_at_rest(Water *water) {
    for (int y = 0; y < water->mask.height; y++) {
        const float *row = buffer_row(water, water->now, y);
        const float *above = row - water->stride, *below = row + water->stride;
        float *smooth = buffer_row(water, water->before, y);
        for (int x = 0; x < water->mask.width; x++) {
            float outer = smooth_along_row(above + x) + smooth_along_row(below + x);
            smooth[x] = (outer + 2 * smooth_along_row(row + x)) / 16;
        }
        boundary_mask_apply(&water->mask, y, 0, water->mask.width, smooth);
    }
    memcpy(buffer_row(water, water->now, 0), buffer_row(water, water->before, 0),
           buffer_length(water) * sizeof(float));
}

static int longer_side(const Water *water) {
    return int_max(water->desc.width, water->desc.height);
}

/* Cell for cell, so that dragging a window's corner neither blurs the waves nor stops them. */
static void copy_buffer(const Water *to, float *to_buffer, const Water *from, float *from_buffer) {
    /* Halving each size by itself keeps odd sizes from walking the waves sideways. */
    int shift_x = from->mask.width / 2 - to->mask.width / 2;
    int shift_y = from->mask.height / 2 - to->mask.height / 2;
    int left = int_max(-shift_x, 0);
    int width = int_min(to->mask.width, from->mask.width);
    for (int y = 0; y < to->mask.height; y++) {
        if (y + shift_y < 0 || y + shift_y >= from->mask.height) continue;
        float *row = buffer_row(to, to_buffer, y);
        const float *source = buffer_row(from, from_buffer, y + shift_y);
        memcpy(row + left, source + left + shift_x, width * sizeof *row);
        boundary_mask_apply(&to->mask, y, left, left + width, row);
    }
}

/* Where the centre of a visible cell lies in a grid of another size, along one axis. */
static float position_in(int from_size, int to_size, int cell, float scale) {
    return ((float)cell - 0.5f * (float)(to_size - 1)) * scale + 0.5f * (float)(from_size - 1);
}

static void scale_surface(const Water *to, const Water *from) {
    float scale = (float)longer_side(from) / (float)longer_side(to);
    for (int y = 0; y < to->desc.height; y++) {
        float from_y = position_in(from->desc.height, to->desc.height, y, scale);
        float *row = to->now + (ptrdiff_t)y * to->stride;
        for (int x = 0; x < to->desc.width; x++) {
            float from_x = position_in(from->desc.width, to->desc.width, x, scale);
            row[x] = water_height_at(from, from_x, from_y);
        }
    }
}

/* Fills a calm grid. Centres meet and both axes scale alike, so rings stay round. */
static void resample_waves(Water *to, const Water *from) {
    to->calm = false;
    if (longer_side(to) == longer_side(from)) {
        copy_buffer(to, to->now, from, from->now);
        copy_buffer(to, to->before, from, from->before);
    } else {
        scale_surface(to, from);
        resample_at_rest(to);
    }
}

/* --- Making, changing and clearing a grid. */

static bool create_calm(Water *water, const WaterDesc *desc) {
    int band = desc->edge == WATER_ABSORB ? ABSORBING_BAND : 0;
    *water = (Water){.desc = *desc, .calm = true};
    if (!boundary_mask_create(&water->mask, desc->width, desc->height, band, desc->is_wet,
                              desc->shape))
        return false;

    size_t stride = simd_round_up(water->mask.width) + SIMD_BLOCK;
    size_t buffer = (water->mask.height + 2) * stride, spare = WATER_LOOKAHEAD;
    size_t scratch = stride * SCRATCH_ROWS * CPU_THREADS_MAX;
    water->memory = simd_allocate(spare + 2 * buffer + scratch + spare);
    if (!water->memory) {
        water_free(water);
        return false;
    }
    water->stride = (int)stride;
    water->now = water->memory + spare + (band + 1) * stride + band;
    water->before = water->now + buffer;
    water->scratch = water->memory + spare + 2 * buffer;
    return true;
}

static bool same_mask(const WaterDesc *a, const WaterDesc *b) {
    return a->width == b->width && a->height == b->height && a->edge == b->edge &&
           a->is_wet == b->is_wet && a->shape == b->shape && a->shape_version == b->shape_version;
}

bool water_configure(Water *water, const WaterDesc *desc) {
    assert(desc->width > 0 && desc->height > 0);
    assert(desc->damping >= 0 && desc->damping <= 1 && desc->rate >= 0);
    bool model_changes = desc->model != water->desc.model;
    if (same_mask(&water->desc, desc)) {
        water->desc = *desc;
    } else {
        Water next;
        if (!create_calm(&next, desc)) return false;
        next.step_accumulator = water->step_accumulator;
        if (water->memory && !water->calm) resample_waves(&next, water);
        water_free(water);
        *water = next;
    }
    if (model_changes && !water->calm) resample_at_rest(water);
    return true;
}

void water_free(Water *water) {
    boundary_mask_free(&water->mask);
    simd_free(water->memory);
    *water = (Water){0};
}

void water_flatten(Water *water) {
    if (water->calm || !water->memory) return;
    memset(buffer_row(water, water->now, 0), 0, buffer_length(water) * sizeof(float));
    memset(buffer_row(water, water->before, 0), 0, buffer_length(water) * sizeof(float));
    water->calm = true;
    water->steps = 0;
}

/* --- Reading the water. */

float water_height_at(const Water *water, float x, float y) {
    float width = (float)water->desc.width, height = (float)water->desc.height;
    /* Written so that NaN is outside too. */
    if (!(x >= -0.5f && x < width - 0.5f && y >= -0.5f && y < height - 0.5f)) return 0;
    int column = x < 0 ? -1 : (int)x, row = y < 0 ? -1 : (int)y;
    float across = x - (float)column, down = y - (float)row;
    const float *above = water->now + (ptrdiff_t)row * water->stride + column;
    const float *below = above + water->stride;
    float upper = above[0] + (above[1] - above[0]) * across;
    float lower = below[0] + (below[1] - below[0]) * across;
    return upper + (lower - upper) * down;
}

/* Energy is summed in a fixed number of slices, so the number of threads cannot matter. */
enum { ENERGY_SLICES = CPU_THREADS_MAX };

typedef struct {
    const Water *water;
    WaterSumSquares *kernel;
    double sums[ENERGY_SLICES];
} EnergyJob;

static void sum_slice(void *work, int slice, int slices) {
    EnergyJob *energy = work;
    const Water *water = energy->water;
    int height = water->desc.height;
    double sum = 0;
    for (int y = height * slice / slices; y < height * (slice + 1) / slices; y++)
        sum += energy->kernel(water->now + (ptrdiff_t)y * water->stride, water->desc.width);
    energy->sums[slice] = sum;
}

double water_energy(const Water *water, const Cpu *cpu) {
    if (water->calm) return 0;
    EnergyJob energy = {.water = water, .kernel = KERNEL_PICK(water_sum_squares, cpu)};
    Parallel parallel = water_threads(water, cpu) > 1 ? cpu->parallel : (Parallel){0};
    parallel_for(&parallel, sum_slice, &energy, ENERGY_SLICES);
    double sum = 0;
    for (int slice = 0; slice < ENERGY_SLICES; slice++) sum += energy.sums[slice];
    return sum;
}

uint32_t water_hash(const Water *water, const Cpu *cpu, uint32_t hash) {
    uint32_t state[] = {water->desc.width, water->desc.height, water->steps,
                        water->step_accumulator};
    hash = hash_bytes(hash, state, sizeof state);
    if (water->calm || !water->memory) return hash;
    size_t size = buffer_length(water) * sizeof(float);
    hash = hash_bulk(hash, buffer_row(water, water->now, 0), size, cpu);
    return hash_bulk(hash, buffer_row(water, water->before, 0), size, cpu);
}
