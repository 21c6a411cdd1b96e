/* Making, changing and reading a grid. */
#include "ripple/grid.h"

#include "base/integers.h"

#include <string.h>

const char *ripple_status_text(RippleStatus status) {
    switch (status) {
    case RIPPLE_OK: return "all is well";
    case RIPPLE_NULL_ARGUMENT: return "a pointer that is needed is NULL";
    case RIPPLE_BAD_SIZE: return "a side must have 1 to 16384 cells, and a stride at least as many";
    case RIPPLE_BAD_CHOICE: return "there is no such model, edge or instruction set";
    case RIPPLE_BAD_NUMBER: return "a number is NaN, infinite or out of its range";
    case RIPPLE_OUT_OF_MEMORY: return "out of memory";
    }
    return "there is no such status";
}

static RippleSample sample_cells(const Ripple *water, float x, float y) {
    float width = (float)water->desc.width, length = (float)water->desc.length;
    /* Written so that NaN is outside too. */
    if (!(x >= -0.5f && x < width - 0.5f && y >= -0.5f && y < length - 0.5f))
        return (RippleSample){0};
    int column = x < 0 ? -1 : (int)x, row = y < 0 ? -1 : (int)y;
    float across = x - (float)column, down = y - (float)row;
    RippleSample samples[2];
    for (int i = 0; i < 2; i++) {
        const float *above = (i ? water->before : water->now) + (ptrdiff_t)row * water->stride;
        const float *a = above + column, *b = a + water->stride;
        float upper = a[0] + (a[1] - a[0]) * across, lower = b[0] + (b[1] - b[0]) * across;
        samples[i] = (RippleSample){.height = upper + (lower - upper) * down,
                                    .slope_x = (a[1] - a[0]) * (1 - down) + (b[1] - b[0]) * down,
                                    .slope_z = lower - upper};
    }
    samples[0].rise = samples[0].height - samples[1].height;
    return samples[0];
}

/* --- Resampling: carrying waves over to another grid or another model. */

static float smooth_along_row(const float *cell) {
    return cell[-1] + 2 * cell[0] + cell[1];
}

/* Keeps the shape of the surface, slightly smoothed, and lets it go again from rest. For when waves
 * are about to run at another speed: their old velocity would then be worth more height than they
 * had, and switching back and forth would pump them up without limit. The smoothing takes out
 * the shortest waves, which overshoot when they start from rest. */
static void resample_at_rest(Ripple *water) {
    for (int y = 0; y < water->mask.height; y++) {
        const float *row = buffer_row(water, water->now, y);
        const float *above = row - water->stride, *below = row + water->stride;
        float *smooth = buffer_row(water, water->before, y);
        for (int x = 0; x < water->mask.width; x++) {
            float outer = smooth_along_row(above + x) + smooth_along_row(below + x);
            smooth[x] = (outer + 2 * smooth_along_row(row + x)) / 16;
        }
        ripple_mask_apply(&water->mask, y, 0, water->mask.width, smooth);
    }
    memcpy(buffer_row(water, water->now, 0), buffer_row(water, water->before, 0),
           buffer_length(water) * sizeof(float));
}

static int longer_side(const Ripple *water) {
    return int_max(water->desc.width, water->desc.length);
}

/* Cell for cell, so that dragging a window's corner neither blurs the waves nor stops them. Both
 * arrays are given by their first rows. */
static void copy_cells(const Ripple *to, float *to_cells, const Ripple *from,
                       const float *from_cells, float scale) {
    /* Halving each size by itself keeps odd sizes from walking the waves sideways. */
    int shift_x = from->mask.width / 2 - to->mask.width / 2;
    int shift_y = from->mask.height / 2 - to->mask.height / 2;
    int left = int_max(-shift_x, 0);
    int right = left + int_min(to->mask.width, from->mask.width);
    for (int y = 0; y < to->mask.height; y++) {
        if (y + shift_y < 0 || y + shift_y >= from->mask.height) continue;
        float *row = to_cells + (ptrdiff_t)y * to->stride;
        const float *source = from_cells + (ptrdiff_t)(y + shift_y) * from->stride;
        for (int x = left; x < right; x++) row[x] = scale * source[x + shift_x];
        ripple_mask_apply(&to->mask, y, left, right, row);
    }
}

/* Gravity waves keep their motion in the potential, whose unit depends on the substep. Where they
 * are about to run at another speed it is left out, and they start again from rest. */
static void copy_potential(const Ripple *to, const Ripple *from) {
    const Pyramid *next = &to->pyramid, *last = &from->pyramid;
    if (next->count == 0 || last->count == 0 || to->desc.cell_size != from->desc.cell_size ||
        to->desc.gravity != from->desc.gravity || to->desc.depth != from->desc.depth)
        return;
    float scale = to->desc.rate * (float)next->substeps / (from->desc.rate * (float)last->substeps);
    copy_cells(to, next->layers[0].potential, from, last->layers[0].potential, scale);
}

/* Where the centre of a visible cell lies in a grid of another size, along one axis. */
static float position_in(int from_size, int to_size, int cell, float scale) {
    return ((float)cell - 0.5f * (float)(to_size - 1)) * scale + 0.5f * (float)(from_size - 1);
}

static void scale_surface(const Ripple *to, const Ripple *from) {
    float scale = (float)longer_side(from) / (float)longer_side(to);
    for (int y = 0; y < to->desc.length; y++) {
        float from_y = position_in(from->desc.length, to->desc.length, y, scale);
        float *row = to->now + (ptrdiff_t)y * to->stride;
        for (int x = 0; x < to->desc.width; x++) {
            float from_x = position_in(from->desc.width, to->desc.width, x, scale);
            row[x] = sample_cells(from, from_x, from_y).height;
        }
    }
}

/* Fills a calm grid. Centres meet and both axes scale alike, so rings stay round. */
static void resample_waves(Ripple *to, const Ripple *from) {
    to->calm = false;
    if (longer_side(to) == longer_side(from)) {
        copy_cells(to, buffer_row(to, to->now, 0), from, buffer_row(from, from->now, 0), 1);
        copy_cells(to, buffer_row(to, to->before, 0), from, buffer_row(from, from->before, 0), 1);
        copy_potential(to, from);
    } else {
        scale_surface(to, from);
        resample_at_rest(to);
    }
}

/* --- Making and changing a grid. */

static RippleStatus check(const RippleDesc *desc) {
    if (!is_between(desc->width, 1, RIPPLE_SIDE_LIMIT) ||
        !is_between(desc->length, 1, RIPPLE_SIDE_LIMIT))
        return RIPPLE_BAD_SIZE;
    if ((unsigned)desc->model > RIPPLE_GRAVITY || (unsigned)desc->edge > RIPPLE_REFLECT ||
        (unsigned)desc->instructions > RIPPLE_AVX512)
        return RIPPLE_BAD_CHOICE;
    bool good = is_between(desc->damping, 0, 1) && is_between(desc->rate, 1, 1e4) &&
                is_between(desc->cell_size, 1e-4f, 1e4) && is_between(desc->origin_x, -1e9, 1e9) &&
                is_between(desc->origin_z, -1e9, 1e9) && is_between(desc->depth, 0, 1e9) &&
                is_between(desc->gravity, 1e-3f, 1000) && is_between(desc->beach_depth, 0, 1e9) &&
                is_between(desc->viscosity, 0, 1) && desc->threads.count >= 0;
    return good ? RIPPLE_OK : RIPPLE_BAD_NUMBER;
}

static Cpu choose_cpu(const RippleDesc *desc) {
    InstructionSet widest = simd_widest_instructions();
    if (desc->instructions != RIPPLE_WIDEST)
        widest = (InstructionSet)int_min((int)widest, (int)desc->instructions - RIPPLE_BASELINE);
    const RippleThreads *threads = &desc->threads;
    return (Cpu){widest, {threads->run, threads->pool, threads->run ? threads->count : 0}};
}

static void free_grid(Ripple *water) {
    ripple_mask_free(&water->mask);
    ripple_pyramid_free(&water->pyramid);
    simd_free(water->memory);
    simd_free(water->displacement_memory);
    for (int i = 0; i < 2; i++) free(water->displacements[i].rows);
}

static bool create_calm(Ripple *water, const RippleDesc *desc) {
    *water = (Ripple){.desc = *desc, .cpu = choose_cpu(desc), .calm = true};
    water->mask = ripple_mask_outline(desc);
    size_t stride = simd_round_up(water->mask.width) + SIMD_BLOCK, band = water->mask.band;
    size_t buffer = (water->mask.height + 2) * stride, spare = LOOKAHEAD;
    size_t scratch = stride * SCRATCH_ROWS * CPU_THREADS_MAX;
    water->memory = simd_allocate(spare + 2 * buffer + scratch + spare);
    if (!water->memory) return false;
    water->stride = (int)stride;
    water->now = water->memory + spare + (band + 1) * stride + band;
    water->before = water->now + buffer;
    water->scratch = water->memory + spare + 2 * buffer;
    if (desc->model == RIPPLE_GRAVITY) return ripple_pyramid_create(water);
    return ripple_mask_create(&water->mask, desc, NULL, 0);
}

static bool is_same_grid(const RippleDesc *a, const RippleDesc *b) {
    if (a->width != b->width || a->length != b->length || a->edge != b->edge ||
        a->cell_size != b->cell_size || a->origin_x != b->origin_x || a->origin_z != b->origin_z ||
        a->depth_at != b->depth_at || a->bed != b->bed || a->bed_version != b->bed_version)
        return false;
    if (a->model != RIPPLE_GRAVITY && b->model != RIPPLE_GRAVITY) return true;
    return a->model == b->model && a->rate == b->rate && a->gravity == b->gravity &&
           a->depth == b->depth && a->beach_depth == b->beach_depth;
}

RippleStatus ripple_configure(Ripple *water, const RippleDesc *desc) {
    if (!water || !desc) return RIPPLE_NULL_ARGUMENT;
    RippleDesc full = *desc;
    full.rate = or_default(full.rate, DEFAULT_RATE);
    full.cell_size = or_default(full.cell_size, 1);
    full.depth = or_default(full.depth, 1);
    full.gravity = or_default(full.gravity, 9.81f);
    RippleStatus status = check(&full);
    if (status != RIPPLE_OK) return status;

    bool model_changes = full.model != water->desc.model;
    if (is_same_grid(&water->desc, &full)) {
        water->desc = full;
        water->cpu = choose_cpu(&full);
    } else {
        Ripple next;
        if (!create_calm(&next, &full)) {
            free_grid(&next);
            return RIPPLE_OUT_OF_MEMORY;
        }
        next.steps_due = water->steps_due;
        /* Hulls are lifted out, or they would add their volume to the new grid a second time. */
        ripple_displace(water);
        ripple_displace(water);
        if (water->memory && !water->calm) resample_waves(&next, water);
        free_grid(water);
        *water = next;
    }
    if (model_changes && !water->calm) resample_at_rest(water);
    return RIPPLE_OK;
}

RippleStatus ripple_create(const RippleDesc *desc, Ripple **water) {
    if (!water) return RIPPLE_NULL_ARGUMENT;
    *water = calloc(1, sizeof **water);
    RippleStatus status = *water ? ripple_configure(*water, desc) : RIPPLE_OUT_OF_MEMORY;
    if (status == RIPPLE_OK) return status;
    free(*water);
    *water = NULL;
    return status;
}

void ripple_destroy(Ripple *water) {
    if (water) free_grid(water);
    free(water);
}

/* --- Reading the water. */

RippleDesc ripple_desc(const Ripple *water) {
    return water ? water->desc : (RippleDesc){0};
}

RippleSample ripple_sample(const Ripple *water, float x, float z) {
    if (!water) return (RippleSample){0};
    return sample_from_cells(
        water, sample_cells(water, column_at(&water->desc, x), row_at(&water->desc, z)));
}

RippleGrid ripple_grid(const Ripple *water) {
    if (!water) return (RippleGrid){0};
    return (RippleGrid){water->now,    water->before, water->desc.width, water->desc.length,
                        water->stride, water->calm,   water->steps,      ripple_threads(water)};
}

/* Energy is summed in a fixed number of slices, so the number of threads cannot matter. */
enum { ENERGY_SLICES = CPU_THREADS_MAX };

typedef struct {
    const Ripple *water;
    double sums[ENERGY_SLICES];
} EnergyJob;

static void sum_slice(void *work, int slice, int slices) {
    EnergyJob *energy = work;
    const Ripple *water = energy->water;
    StencilSumSquares *kernel = KERNEL_PICK(ripple_sum_squares, &water->cpu);
    int length = water->desc.length;
    double sum = 0;
    for (int y = length * slice / slices; y < length * (slice + 1) / slices; y++)
        sum += kernel(water->now + (ptrdiff_t)y * water->stride, water->desc.width);
    energy->sums[slice] = sum;
}

double ripple_energy(const Ripple *water) {
    if (!water || water->calm) return 0;
    EnergyJob energy = {.water = water};
    Parallel parallel = ripple_threads(water) > 1 ? water->cpu.parallel : (Parallel){0};
    parallel_for(&parallel, sum_slice, &energy, ENERGY_SLICES);
    double sum = 0;
    for (int slice = 0; slice < ENERGY_SLICES; slice++) sum += energy.sums[slice];
    return sum;
}

RippleStatus ripple_visit_state(const Ripple *water,
                                void (*visit)(void *context, const void *bytes, size_t size),
                                void *context) {
    if (!water || !visit) return RIPPLE_NULL_ARGUMENT;
    const double counts[] = {water->desc.width, water->desc.length, water->steps, water->steps_due};
    visit(context, counts, sizeof counts);
    if (water->calm) return RIPPLE_OK;
    const float *buffers[] = {buffer_row(water, water->now, 0), buffer_row(water, water->before, 0),
                              water->pyramid.layers[0].potential};
    for (int i = 0; i < 3; i++)
        if (buffers[i]) visit(context, buffers[i], buffer_length(water) * sizeof(float));
    const Displacement *pressed = &water->displacements[1];
    for (ptrdiff_t row = 0; pressed->depths && row < water->mask.height; row++) {
        Columns used = pressed->rows[row];
        if (used.end > 0)
            visit(context, pressed->depths + row * water->stride + used.first,
                  (size_t)(used.end - used.first) * sizeof(float));
    }
    return RIPPLE_OK;
}
