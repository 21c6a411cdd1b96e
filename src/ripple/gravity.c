#include "ripple/grid.h"

#include "base/integers.h"

#include <math.h>
#include <string.h>

/* In cells of the top layer, and fitted by least squares to the dispersion law. */
static const float thicknesses[LAYER_CAPACITY - 1] = {0.98f, 1.74f, 2.82f, 6.12f, 10.18f,
                                                      30,    60,    120,   240};

/* The square of the highest frequency is under this many times g over the size of a cell. */
#define STIFFNESS 5.0f
/* Radians of that in a substep. Two would be unstable, and hulls and viscosity stiffen it more. */
#define LONGEST_SUBSTEP 1.2f
#define FULL_VISCOSITY 0.05f
/* At the waterline, in 1/s. It falls off with the square of the way to the beach's foot, since a
 * sudden loss would reflect. */
#define BEACH_LOSS 22.0f

/* Calling on another thread takes about as long as one pass over this many cells. */
enum { THREAD_OVERHEAD_CELLS = 48 * 1024 };

#define FOR_EACH_CELL(layer, at)                                                                   \
    for (int z = 0; z < (layer)->length; z++)                                                      \
        for (int x = 0, (at) = z * (layer)->stride; x < (layer)->width; x++, (at)++)

/* --- Passes over a layer */

typedef struct {
    Ripple *water;
    const Layer *layer;
    LayerKernel *kernel;
    float keep;
} LayerPass;

static void run_slice(void *work, int part, int parts) {
    const LayerPass *pass = work;
    const Ripple *water = pass->water;
    const Layer *layer = pass->layer;
    LayerRow row = {layer, .end = simd_round_up(layer->width),
                    .scratch = scratch_row(water, part, 0) + 2L * SIMD_BLOCK, .keep = pass->keep,
                    .viscosity = FULL_VISCOSITY * water->desc.viscosity};
    int end = layer->length * (part + 1) / parts;
    for (row.row = layer->length * part / parts; row.row < end; row.row++) {
        if (layer == water->pyramid.layers) {
            row.first = water->mask.rows[row.row].first;
            row.end = water->mask.rows[row.row].end;
            row.now = buffer_row(water, water->now, row.row);
            row.before = buffer_row(water, water->before, row.row);
        }
        if (row.first < row.end) pass->kernel(&row);
    }
}

int ripple_layer_threads(const Ripple *water, const Layer *layer) {
    return cpu_threads_for(&water->cpu, (long)layer->width * layer->length, THREAD_OVERHEAD_CELLS);
}

static void run_pass(Ripple *water, const Layer *layer, LayerKernel *kernel, float keep) {
    parallel_for(&water->cpu.parallel, run_slice, &(LayerPass){water, layer, kernel, keep},
                 ripple_layer_threads(water, layer));
}

/* Down the pyramid and up again, as in a multigrid V-cycle. */
void ripple_gravity_step(Ripple *water) {
    const Pyramid *pyramid = &water->pyramid;
    const Layer *layers = pyramid->layers;
    const Cpu *cpu = &water->cpu;
    /* Damping the potential alone keeps the volume. It holds half of the energy, so it loses twice
     * the share. */
    float keep = 1 - water->desc.damping / (float)pyramid->substeps;
    for (int substep = 0; substep < pyramid->substeps; substep++) {
        run_pass(water, layers, KERNEL_PICK(ripple_accelerate, cpu), keep * keep);
        for (int i = 1; i < pyramid->count; i++)
            run_pass(water, &layers[i], KERNEL_PICK(ripple_restrict, cpu), 0);
        for (int i = pyramid->count - 1; i >= 0; i--)
            run_pass(water, &layers[i], KERNEL_PICK(ripple_flow, cpu), 0);
        swap_buffers(water);
    }
}

/* --- Building the layers. Meanwhile each `conductance` holds the depth of the bed. */

static bool create_layer(Layer *layer, int width, int length, bool is_top) {
    size_t stride = simd_round_up(width) + SIMD_BLOCK;
    size_t size = (length + 2 * FILTER_MARGIN) * stride;
    float *memory = simd_allocate((is_top ? 3 : 4) * size);
    if (!memory) return false;
    float *first = memory + FILTER_MARGIN * stride;
    *layer = (Layer){width,
                     length,
                     (int)stride,
                     .potential = first,
                     .conductance = first + size,
                     .gain = first + 2 * size,
                     .inflow = is_top ? NULL : first + 3 * size,
                     .memory = memory};
    return true;
}

/* Filters `values`, which lie on the layer above, into this one's potential. */
static void filter_down(Ripple *water, Layer *layer, float *values) {
    float *potential = layer[-1].potential;
    layer[-1].potential = values;
    run_pass(water, layer, KERNEL_PICK(ripple_restrict, &water->cpu), 0);
    layer[-1].potential = potential;
}

/* A cell is wet if the four above it are. Returns the greatest depth. */
static float sound_layer(Ripple *water, Layer *layer) {
    const Layer *above = layer - 1;
    float *wet = above->potential, deepest = 0;
    FOR_EACH_CELL(above, at) wet[at] = above->conductance[at] > 0;
    FOR_EACH_CELL(layer, at) {
        const float *four = wet + 2 * ((ptrdiff_t)z * above->stride + x);
        layer->gain[at] = four[0] * four[1] * four[above->stride] * four[above->stride + 1];
    }
    filter_down(water, layer, wet);
    FOR_EACH_CELL(layer, at) if (layer->gain[at] > 0) layer->gain[at] /= layer->potential[at];
    filter_down(water, layer, above->conductance);
    FOR_EACH_CELL(layer, at) {
        layer->conductance[at] = layer->potential[at];
        if (layer->potential[at] > deepest) deepest = layer->potential[at];
    }
    return deepest;
}

static float sound_top(const Ripple *water, Layer *top, float seconds) {
    const RippleDesc *desc = &water->desc;
    float deepest = 0, rate_share = seconds * DEFAULT_RATE;
    FOR_EACH_CELL(top, at) {
        float depth = top->conductance[at];
        if (depth == 0) continue;
        float shoal = depth < desc->beach_depth ? 1 - depth / desc->beach_depth : 0;
        float band_loss = 2 * ripple_mask_band_loss(&water->mask, x, z) * rate_share;
        top->gain[at] = 1 / (1 + BEACH_LOSS * seconds * shoal * shoal + band_loss);
        if (depth > deepest) deepest = depth;
    }
    return deepest;
}

/* A layer ends where the bed rises through it, which is all that shoaling and refraction need. */
static void set_conductance(Layer *layer, float top, float thickness, float scale) {
    FOR_EACH_CELL(layer, at) {
        float filled = layer->conductance[at] - top;
        layer->conductance[at] = scale * (filled < 0 ? 0 : filled < thickness ? filled : thickness);
    }
    memset(layer->potential, 0, sizeof(float) * layer->length * layer->stride);
}

bool ripple_pyramid_create(Ripple *water) {
    const RippleDesc *desc = &water->desc;
    Pyramid *pyramid = &water->pyramid;
    float highest_frequency = sqrtf(STIFFNESS * desc->gravity / desc->cell_size);
    pyramid->substeps = 1 + (int)(highest_frequency / desc->rate / LONGEST_SUBSTEP);
    float seconds = 1 / (desc->rate * (float)pyramid->substeps);
    float scale = desc->gravity * seconds * seconds / (desc->cell_size * desc->cell_size);

    Layer *layer = pyramid->layers;
    if (!create_layer(layer, water->mask.width, water->mask.height, true) ||
        !ripple_mask_create(&water->mask, desc, layer->conductance, layer->stride))
        return false;
    float deepest = sound_top(water, layer, seconds), top = 0;
    for (bool is_last = false; !is_last; layer++) {
        float thickness = thicknesses[pyramid->count++] * desc->cell_size;
        is_last = deepest <= top + thickness || pyramid->count == LAYER_CAPACITY - 1 ||
                  int_min(layer->width, layer->length) < 2;
        if (!is_last) {
            if (!create_layer(layer + 1, layer->width / 2, layer->length / 2, false)) return false;
            deepest = sound_layer(water, layer + 1);
        }
        set_conductance(layer, top, thickness, scale);
        top += thickness;
        scale /= 4;
    }
    return true;
}

void ripple_pyramid_free(Pyramid *pyramid) {
    for (int i = 0; i < LAYER_CAPACITY; i++) simd_free(pyramid->layers[i].memory);
    *pyramid = (Pyramid){0};
}
