/* Shaders need the water's slopes, to bend light, and its curvature, for caustics. Differences
 * taken here cost a twentieth of what they would in a software renderer's shader. */
#include "ripple/grid.h"
#include "ripple/normal_map_kernel.h"

#include "base/integers.h"

#include <math.h>

enum { CELLS_WORTH_A_THREAD = 200000 };
/* For each thread: three of the surface, and three of the swell. */
enum { ROWS_FOR_A_THREAD = 6 };

/* A cubic B-spline through four cells of the swell, starting from `first`. */
typedef struct {
    int first;
    float weights[4];
} Spline;

struct RippleNormalMap {
    int width, length, swell_width, swell_length;
    int stride; /* of every array of rows here */
    uint32_t *texels;
    float *rows;
    float *wide_swell; /* the swell's rows, stretched to this grid's width */
    Spline *splines;   /* for each column */
};

typedef struct {
    RippleNormalMap *map;
    const Ripple *water, *swell;
    float seconds_since;
} Job;

RippleStatus ripple_normal_map_create(RippleNormalMap **map) {
    if (!map) return RIPPLE_NULL_ARGUMENT;
    *map = calloc(1, sizeof **map);
    return *map ? RIPPLE_OK : RIPPLE_OUT_OF_MEMORY;
}

static void free_arrays(RippleNormalMap *map) {
    free(map->texels);
    free(map->rows);
    free(map->wide_swell);
    free(map->splines);
    *map = (RippleNormalMap){0};
}

void ripple_normal_map_destroy(RippleNormalMap *map) {
    if (map) free_arrays(map);
    free(map);
}

/* The cubic keeps curvature continuous, so the swell's cells leave no pattern in the caustics. */
static Spline spline_at(int cell, int cells, int swell_cells) {
    float place = ((float)cell + 0.5f) * (float)swell_cells / (float)cells - 0.5f;
    place = fmaxf(fminf(place, (float)swell_cells - 1.001f), 0);
    float t = place - floorf(place), s = 1 - t;
    return (Spline){(int)place - 1,
                    {s * s * s / 6, (4 + t * t * (3 * t - 6)) / 6, (4 + s * s * (3 * s - 6)) / 6,
                     t * t * t / 6}};
}

static bool resize(RippleNormalMap *map, const RippleDesc *water, const RippleDesc *swell) {
    if (map->width == water->width && map->length == water->length &&
        map->swell_width == swell->width && map->swell_length == swell->length)
        return true;
    free_arrays(map);
    size_t stride = (size_t)simd_round_up(int_max(water->width, swell->width)) + SIMD_BLOCK;
    map->texels = malloc(stride * (size_t)water->length * sizeof *map->texels);
    map->rows = calloc(stride * ROWS_FOR_A_THREAD * CPU_THREADS_MAX, sizeof(float));
    map->wide_swell = calloc(stride * (size_t)(swell->length + 3), sizeof(float));
    map->splines = malloc(stride * sizeof(Spline));
    if (!map->texels || !map->rows || !map->wide_swell || !map->splines) return false;
    map->width = water->width;
    map->length = water->length;
    map->swell_width = swell->width;
    map->swell_length = swell->length;
    map->stride = (int)stride;
    for (int x = -1; x <= map->width; x++)
        map->splines[x + 1] = spline_at(x, map->width, swell->width);
    return true;
}

/* Lists a row of both buffers from a cell before its start, with weights that blend and scale it.
 */
static void list_row(const Ripple *water, int y, float seconds_since, float scale,
                     const float *rows[2], float weights[2]) {
    float blend = ripple_blend(water, seconds_since);
    rows[0] = water->now + (ptrdiff_t)y * water->stride - 1;
    rows[1] = water->before + (ptrdiff_t)y * water->stride - 1;
    weights[0] = blend * scale / water->desc.cell_size;
    weights[1] = (1 - blend) * scale / water->desc.cell_size;
}

static void stretch_columns(const RippleNormalMap *map, const float *row, float *wide, int first,
                            int end) {
    for (int x = first; x < end; x++) {
        const float *cells = row + map->splines[x].first + 1;
        const float *weights = map->splines[x].weights;
        wide[x] = (cells[0] * weights[0] + cells[1] * weights[1]) +
                  (cells[2] * weights[2] + cells[3] * weights[3]);
    }
}

/* In fixed runs, which compilers turn into vector shuffles. Returns how many pairs it made. */
static int interleave(float *restrict out, const float *restrict evens, const float *restrict odds,
                      int pairs) {
    enum { RUN = 8 };
    ptrdiff_t done = 0;
    for (; done + RUN <= pairs; done += RUN)
        for (ptrdiff_t i = 0; i < RUN; i++) {
            out[2 * (done + i)] = evens[done + i];
            out[2 * (done + i) + 1] = odds[done + i];
        }
    return (int)done;
}

/* At twice the width, the columns have only two splines between them, but for those at the ends.
 * Each is then a mix of four shifted rows. The two rows after `row` are room to work in. */
static void stretch_to_double(const Job *job, float *row, float *wide) {
    const RippleNormalMap *map = job->map;
    const float *shifted[] = {row, row + 1, row + 2, row + 3};
    float *evens = row + map->stride, *odds = evens + map->stride;
    MixRows *mix = KERNEL_PICK(ripple_mix_rows, &job->water->cpu);
    mix(evens, shifted, map->splines[2].weights, 4, map->swell_width - 1);
    mix(odds, shifted, map->splines[3].weights, 4, map->swell_width - 1);
    int pairs = interleave(wide + 2, evens, odds, map->swell_width - 1);
    stretch_columns(map, row, wide, 0, 2);
    stretch_columns(map, row, wide, 2 + 2 * pairs, map->width + 2);
}

static void widen_swell(void *work, int part, int parts) {
    const Job *job = work;
    const RippleNormalMap *map = job->map;
    float *blended = map->rows + (ptrdiff_t)map->stride * (ROWS_FOR_A_THREAD * part + 3);
    int count = map->swell_length + 2;
    for (int y = count * part / parts; y < count * (part + 1) / parts; y++) {
        const float *rows[2];
        float blend[2], cell_ratio = (float)map->width / (float)map->swell_width;
        list_row(job->swell, y - 1, job->seconds_since, cell_ratio, rows, blend);
        KERNEL_PICK(ripple_mix_rows, &job->water->cpu)
        (blended, rows, blend, 2, map->swell_width + 2);
        float *wide = map->wide_swell + (ptrdiff_t)y * map->stride;
        if (map->width == 2 * map->swell_width)
            stretch_to_double(job, blended, wide);
        else
            stretch_columns(map, blended, wide, 0, map->width + 2);
    }
}

/* One row of the surface as it is drawn, from a cell before its start to a cell past its end. */
static void mix_row(const Job *job, int y, float *out) {
    const RippleNormalMap *map = job->map;
    const float *rows[6];
    float weights[6];
    list_row(job->water, y, job->seconds_since, 1, rows, weights);
    int count = 2;
    if (job->swell) {
        Spline spline = spline_at(y, map->length, map->swell_length);
        for (ptrdiff_t k = 0; k < 4; k++, count++) {
            rows[count] = map->wide_swell + (spline.first + 1 + k) * map->stride;
            weights[count] = spline.weights[k];
        }
    }
    KERNEL_PICK(ripple_mix_rows, &job->water->cpu)(out, rows, weights, count, map->width + 2);
}

static void pack_band(void *work, int part, int parts) {
    const Job *job = work;
    const RippleNormalMap *map = job->map;
    ptrdiff_t stride = map->stride;
    float *above = map->rows + ROWS_FOR_A_THREAD * stride * part;
    float *row = above + stride, *below = row + stride;
    int first = map->length * part / parts, end = map->length * (part + 1) / parts;
    mix_row(job, first - 1, above);
    mix_row(job, first, row);
    for (int y = first; y < end; y++) {
        mix_row(job, y + 1, below);
        KERNEL_PICK(ripple_pack_row, &job->water->cpu)
        (map->texels + y * stride, above, row, below, map->width);
        float *spare = above;
        above = row;
        row = below;
        below = spare;
    }
}

RippleStatus ripple_normal_map_update(RippleNormalMap *map, const Ripple *water,
                                      const Ripple *swell, float seconds_since,
                                      RippleTexels *texels) {
    if (texels) *texels = (RippleTexels){0};
    if (!map || !water || !texels) return RIPPLE_NULL_ARGUMENT;
    if (!(seconds_since >= 0)) return RIPPLE_BAD_NUMBER;
    if (!resize(map, &water->desc, swell ? &swell->desc : &(RippleDesc){0}))
        return RIPPLE_OUT_OF_MEMORY;
    Job job = {map, water, swell && !swell->calm ? swell : NULL, seconds_since};
    int parts = cpu_threads_for(&water->cpu, (long)map->width * map->length, CELLS_WORTH_A_THREAD);
    if (job.swell) parallel_for(&water->cpu.parallel, widen_swell, &job, parts);
    parallel_for(&water->cpu.parallel, pack_band, &job, parts);
    *texels = (RippleTexels){map->texels, map->width, map->length, map->stride};
    return RIPPLE_OK;
}
