/* Reading the water. */
#include "base/hash.h"
#include "ripple/pages.h"
#include "ripple/water_kernel.h"

/* Energy is summed in a fixed number of slices, so the number of threads cannot matter. */
enum { ENERGY_SLICES = CPU_THREADS_MAX };

typedef struct {
    const Water *water;
    WaterSumSquares *kernel;
    double sums[ENERGY_SLICES];
} Energy;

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

static void sum_slice(void *work, int slice, int slices) {
    Energy *energy = work;
    const Water *water = energy->water;
    int height = water->desc.height;
    double sum = 0;
    for (int y = height * slice / slices; y < height * (slice + 1) / slices; y++)
        sum += energy->kernel(water->now + (ptrdiff_t)y * water->stride, water->desc.width);
    energy->sums[slice] = sum;
}

double water_energy(const Water *water, const Cpu *cpu) {
    if (water->calm) return 0;
    Energy energy = {.water = water, .kernel = KERNEL_PICK(water_sum_squares, cpu)};
    Parallel parallel = water_threads(water, cpu) > 1 ? cpu->parallel : (Parallel){0};
    parallel_for(&parallel, sum_slice, &energy, ENERGY_SLICES);
    double sum = 0;
    for (int slice = 0; slice < ENERGY_SLICES; slice++) sum += energy.sums[slice];
    return sum;
}

uint32_t water_hash(const Water *water, const Cpu *cpu, uint32_t hash) {
    uint32_t state[] = {water->desc.width, water->desc.height, water->steps, water->step_debt};
    hash = hash_bytes(hash, state, sizeof state);
    if (water->calm || !water->memory) return hash;
    size_t size = page_length(water) * sizeof(float);
    hash = hash_bulk(hash, page_row(water, water->now, 0), size, cpu);
    return hash_bulk(hash, page_row(water, water->before, 0), size, cpu);
}
