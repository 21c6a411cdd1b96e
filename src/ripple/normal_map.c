/* Shaders need the water's slopes, to bend light, and its curvature, for caustics. Differences
 * taken here cost a twentieth of what they would in a software renderer's shader. */
#include "ripple/grid.h"
#include "ripple/normal_map_kernel.h"

#include "base/integers.h"
#include "base/simd_vector.h"

#include <math.h>

enum { CELLS_WORTH_A_THREAD = 200000 };
/* The map is packed in strips of this many rows, each only as wide as its water. */
enum { STRIP_ROWS = 32 };
/* For each thread: three of the surface, one of the swell, and four of that stretched to this
 * grid's width. Each has two spare blocks before its first cell, and at least two after its last.
 */
enum { ROWS_FOR_A_THREAD = 8, SPARE_CELLS = 2 * SIMD_BLOCK };

/* A cubic B-spline through four cells of the swell, starting from `first`. */
typedef struct {
    int first;
    float weights[4];
} Spline;

struct RippleNormalMap {
    SlopeBoost boost;
    int width, length, swell_width, swell_length;
    int stride; /* of the texels and the rows */
    uint32_t *texels;
    float *rows;
    Spline *splines; /* for each column and then each row, with one more at either end */
    Columns *strips; /* outside these, a strip's texels are level */
};

typedef struct {
    RippleNormalMap *map;
    const Ripple *water, *swell;
    float seconds_since;
} Job;

/* One thread's way down a strip. */
typedef struct {
    const Job *job;
    Columns columns; /* on block boundaries */
    float *rows;
    int next_swell_row; /* the four before it have been stretched */
} Strip;

RippleStatus ripple_normal_map_create(RippleNormalMap **map) {
    if (!map) return RIPPLE_NULL_ARGUMENT;
    *map = calloc(1, sizeof **map);
    return *map ? RIPPLE_OK : RIPPLE_OUT_OF_MEMORY;
}

static void free_arrays(RippleNormalMap *map) {
    simd_free((float *)map->texels);
    simd_free(map->rows);
    free(map->splines);
    free(map->strips);
    *map = (RippleNormalMap){.boost = map->boost};
}

void ripple_normal_map_destroy(RippleNormalMap *map) {
    if (map) free_arrays(map);
    free(map);
}

RippleStatus ripple_normal_map_boost(RippleNormalMap *map, float gain, float limit) {
    if (!map) return RIPPLE_NULL_ARGUMENT;
    if (gain != 0 && !(is_between(gain, 0.001f, 1000) && is_between(limit, 0.001f, 1000)))
        return RIPPLE_BAD_NUMBER;
    if ((gain > 0) != (map->boost.gain > 0)) free_arrays(map); /* level texels differ too */
    map->boost = (SlopeBoost){gain, limit};
    return RIPPLE_OK;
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

static Spline *column_spline(const RippleNormalMap *map, int x) {
    return &map->splines[1 + x];
}

static Spline *row_spline(const RippleNormalMap *map, int y) {
    return &map->splines[map->width + 3 + y];
}

static int strip_count(const RippleNormalMap *map) {
    return (map->length + STRIP_ROWS - 1) / STRIP_ROWS;
}

static bool resize(RippleNormalMap *map, const RippleDesc *water, const RippleDesc *swell) {
    if (map->width == water->width && map->length == water->length &&
        map->swell_width == swell->width && map->swell_length == swell->length)
        return true;
    free_arrays(map);
    map->width = water->width;
    map->length = water->length;
    map->swell_width = swell->width;
    map->swell_length = swell->length;
    map->stride = simd_round_up(int_max(water->width, swell->width)) + 2 * SPARE_CELLS;
    map->texels = (uint32_t *)simd_allocate((size_t)map->stride * (size_t)map->length);
    map->rows = simd_allocate((size_t)map->stride * ROWS_FOR_A_THREAD * CPU_THREADS_MAX);
    map->splines = calloc((size_t)map->width + (size_t)map->length + 4, sizeof(Spline));
    map->strips = calloc((size_t)strip_count(map), sizeof(Columns));
    if (!map->texels || !map->rows || !map->splines || !map->strips) {
        free_arrays(map);
        return false;
    }
    for (int x = -1; x <= map->width; x++)
        *column_spline(map, x) = spline_at(x, map->width, swell->width);
    for (int y = -1; y <= map->length; y++)
        *row_spline(map, y) = spline_at(y, map->length, swell->length);
    for (int i = 0; i < strip_count(map); i++) map->strips[i].end = map->width;
    return true;
}

/* --- Where the waves are */

static const Columns no_columns = {RIPPLE_SIDE_LIMIT, 0};

static Columns join(Columns a, Columns b) {
    return (Columns){int_min(a.first, b.first), int_max(a.end, b.end)};
}

/* Every height outside them is zero, from row `top` to row `bottom`. */
static Columns wet_columns(const Ripple *water, int top, int bottom) {
    const BoundaryMask *mask = &water->mask;
    Columns wet = no_columns;
    if (water->calm) return wet;
    for (int y = int_max(top + mask->band, 0); y <= bottom + mask->band && y < mask->height; y++) {
        const MaskRow *row = &mask->rows[y];
        if (row->first < row->end)
            wet = join(wet, (Columns){row->first - mask->band, row->end - mask->band});
    }
    return wet;
}

/* A height reaches two cells of the swell by its spline, and one more texel by the differences. */
static Columns columns_to_pack(const Job *job, int top, int end) {
    const RippleNormalMap *map = job->map;
    Columns wet = wet_columns(job->water, top - 1, end);
    if (job->swell) {
        Columns coarse = wet_columns(job->swell, row_spline(map, top - 1)->first,
                                     row_spline(map, end)->first + 3);
        if (coarse.first < coarse.end)
            wet = join(wet, (Columns){(coarse.first - 2) * map->width / map->swell_width,
                                      (coarse.end + 2) * map->width / map->swell_width + 1});
    }
    if (wet.first >= wet.end) return (Columns){0, 0};
    return (Columns){int_clamp(wet.first - 1, 0, map->width - 1) / SIMD_BLOCK * SIMD_BLOCK,
                     simd_round_up(int_clamp(wet.end + 1, 1, map->width))};
}

/* --- Packing a strip */

static float *strip_row(const Strip *strip, int index) {
    return strip->rows + (ptrdiff_t)index * strip->job->map->stride + SPARE_CELLS;
}

static float *stretched_row(const Strip *strip, int swell_row) {
    return strip_row(strip, 4 + (swell_row & 3));
}

/* Lists a row of both buffers from column `x`, with weights that blend and scale it. */
static void list_row(const Ripple *water, int x, int y, float seconds_since, float scale,
                     const float *rows[2], float weights[2]) {
    float blend = ripple_blend(water, seconds_since);
    rows[0] = water->now + (ptrdiff_t)y * water->stride + x;
    rows[1] = water->before + (ptrdiff_t)y * water->stride + x;
    weights[0] = blend * scale / water->desc.cell_size;
    weights[1] = (1 - blend) * scale / water->desc.cell_size;
}

static int to_next_row(const Ripple *water, int y) {
    return y < water->desc.length ? water->stride : 0;
}

static Floats weigh_cells(const float *row, const Spline *spline) {
    _Static_assert(LANES == 4, "outside a kernel, a vector holds one spline");
    return floats_load(row + spline->first) * floats_load(spline->weights);
}

static Floats add_pairs(Floats low, Floats high) {
    return floats_evens(low, high) + floats_odds(low, high);
}

static void stretch_columns(const RippleNormalMap *map, const float *row, float *wide, int first,
                            int end) {
    const Spline *spline = column_spline(map, first);
    int x = first;
    for (; x + LANES <= end; x += LANES, spline += LANES) {
        Floats low = add_pairs(weigh_cells(row, spline), weigh_cells(row, spline + 1));
        Floats high = add_pairs(weigh_cells(row, spline + 2), weigh_cells(row, spline + 3));
        floats_store(wide + x, add_pairs(low, high));
    }
    for (; x < end; x++, spline++) {
        Floats terms = weigh_cells(row, spline);
        wide[x] = (terms[0] + terms[1]) + (terms[2] + terms[3]);
    }
}

static void stretch_swell(const Strip *strip, int y) {
    const Job *job = strip->job;
    const RippleNormalMap *map = job->map;
    const Cpu *cpu = &job->water->cpu;
    int left = strip->columns.first - 1, right = int_min(strip->columns.end, map->width);
    int from = column_spline(map, left)->first, to = column_spline(map, right)->first + 4;
    const float *rows[2];
    float weights[2], *blended = strip_row(strip, 3), *wide = stretched_row(strip, y);
    list_row(job->swell, from, y, job->seconds_since, (float)map->width / (float)map->swell_width,
             rows, weights);
    KERNEL_PICK(ripple_mix_rows, cpu)
    (blended + from, rows, weights, 2, to - from, to_next_row(job->swell, y));
    if (map->width != 2 * map->swell_width) {
        stretch_columns(map, blended, wide, left, right + 1);
        return;
    }
    /* At twice the width, the columns have only two splines between them, but for the outermost. */
    int start = strip->columns.first - SIMD_BLOCK;
    KERNEL_PICK(ripple_double_row, cpu)(wide + start, blended + start / 2, (right - start) / 2 + 1);
    stretch_columns(map, blended, wide, left, 1);
    stretch_columns(map, blended, wide, map->width - 1, right + 1);
}

/* One row of the surface as it is drawn, from a block before the strip to a cell past its end. */
static void mix_row(Strip *strip, int y, float *out) {
    const Job *job = strip->job;
    const float *rows[6];
    float weights[6];
    int start = strip->columns.first - SIMD_BLOCK, count = 2;
    list_row(job->water, start, y, job->seconds_since, 1, rows, weights);
    const Spline *spline = row_spline(job->map, y);
    for (int k = 0; job->swell && k < 4; k++, count++) {
        int swell_row = spline->first + k;
        if (swell_row >= strip->next_swell_row) {
            stretch_swell(strip, swell_row);
            strip->next_swell_row = swell_row + 1;
        }
        rows[count] = stretched_row(strip, swell_row) + start;
        weights[count] = spline->weights[k];
    }
    KERNEL_PICK(ripple_mix_rows, &job->water->cpu)
    (out + start, rows, weights, count, strip->columns.end + 1 - start, to_next_row(job->water, y));
}

static void pack_strip(Strip *strip, int top, int end) {
    const RippleNormalMap *map = strip->job->map;
    int x = strip->columns.first;
    float *above = strip_row(strip, 0), *row = strip_row(strip, 1), *below = strip_row(strip, 2);
    mix_row(strip, top - 1, above);
    mix_row(strip, top, row);
    for (int y = top; y < end; y++) {
        mix_row(strip, y + 1, below);
        KERNEL_PICK(ripple_pack_row, &strip->job->water->cpu)
        (map->texels + (ptrdiff_t)y * map->stride + x, above + x, row + x, below + x,
         strip->columns.end - x, map->boost);
        float *spare = above;
        above = row;
        row = below;
        below = spare;
    }
}

static void level_strip(const RippleNormalMap *map, Columns columns, int top, int end) {
    uint32_t level = map->boost.gain > 0 ? 128 << 16 | 128 << 8 | 128 : 512 << 20 | 512 << 10 | 512;
    for (ptrdiff_t y = top; y < end; y++)
        for (int x = columns.first; x < columns.end; x++) map->texels[y * map->stride + x] = level;
}

static void pack_strips(void *work, int part, int parts) {
    const Job *job = work;
    const RippleNormalMap *map = job->map;
    float *rows = map->rows + (ptrdiff_t)ROWS_FOR_A_THREAD * map->stride * part;
    int count = strip_count(map);
    for (int i = count * part / parts; i < count * (part + 1) / parts; i++) {
        int top = i * STRIP_ROWS, end = int_min(top + STRIP_ROWS, map->length);
        Columns old = map->strips[i], columns = map->strips[i] = columns_to_pack(job, top, end);
        if (old.first < columns.first || old.end > columns.end) level_strip(map, old, top, end);
        if (columns.first < columns.end)
            pack_strip(&(Strip){job, columns, rows, .next_swell_row = -1}, top, end);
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
    parallel_for(&water->cpu.parallel, pack_strips, &job, parts);
    *texels = (RippleTexels){map->texels, map->width, map->length, map->stride};
    return RIPPLE_OK;
}
