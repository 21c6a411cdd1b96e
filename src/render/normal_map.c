#include "render/normal_map.h"

#include <math.h>
#include <stdlib.h>

enum { CELLS_WORTH_A_THREAD = 200000 };

typedef struct {
    NormalMap *map;
    const Water *ripples;
    bool with_swell;
    float blend;
    const Cpu *cpu;
} PackJob;

/* The cubic keeps curvature continuous, so the swell's cells leave no pattern in the caustics. */
static Spline spline_at(int cell, int cells, int swell_cells) {
    float place = ((float)cell + 0.5f) * (float)swell_cells / (float)cells - 0.5f;
    place = fminf(fmaxf(place, 0), (float)swell_cells - 1.001f);
    float t = place - floorf(place), s = 1 - t;
    return (Spline){(int)place - 1,
                    {s * s * s / 6, (4 + t * t * (3 * t - 6)) / 6, (4 + s * s * (3 * s - 6)) / 6,
                     t * t * t / 6}};
}

static bool resize(NormalMap *map, const Water *ripples, int swell_height) {
    int width = ripples->desc.width, height = ripples->desc.height;
    if (map->texture.width == width && map->texture.height == height &&
        map->swell_height == swell_height)
        return true;
    normal_map_free(map);
    size_t stride = (size_t)simd_round_up(width) + SIMD_BLOCK;
    map->texels = malloc(stride * (size_t)height * sizeof *map->texels);
    map->rows = calloc(stride * 3 * CPU_THREADS_MAX, sizeof(float));
    map->wide_swell = calloc(stride * (size_t)(swell_height + 2), sizeof(float));
    map->splines = malloc(stride * sizeof(Spline));
    if (!map->texels || !map->rows || !map->wide_swell || !map->splines) return false;
    texture_create(&map->texture, &(TextureDesc){width, height, .format = FORMAT_RGB10_A2}, NULL);
    map->swell_height = swell_height;
    map->stride = (int)stride;
    return true;
}

static void widen_swell(NormalMap *map, const Water *swell, float blend) {
    float cell_ratio = (float)map->texture.width / (float)swell->desc.width;
    for (int x = -1; x <= map->texture.width; x++)
        map->splines[x + 1] = spline_at(x, map->texture.width, swell->desc.width);
    float *blended = map->rows;
    for (ptrdiff_t y = -1; y <= swell->desc.height; y++) {
        const float *now = swell->now + y * swell->stride - 1,
                    *before = swell->before + y * swell->stride - 1;
        for (int x = 0; x < swell->desc.width + 2; x++)
            blended[x] = cell_ratio * (before[x] + (now[x] - before[x]) * blend);
        float *wide = map->wide_swell + (y + 1) * map->stride;
        for (int x = 0; x < map->texture.width + 2; x++) {
            const float *cells = blended + map->splines[x].first + 1,
                        *weights = map->splines[x].weights;
            wide[x] = (cells[0] * weights[0] + cells[1] * weights[1]) +
                      (cells[2] * weights[2] + cells[3] * weights[3]);
        }
    }
}

/* One row of the surface as it is drawn, from a cell before its start to a cell past its end. */
static void mix_row(const PackJob *job, int y, float *out) {
    const NormalMap *map = job->map;
    ptrdiff_t start = (ptrdiff_t)y * job->ripples->stride - 1;
    const float *rows[6] = {job->ripples->now + start, job->ripples->before + start};
    float weights[6] = {job->blend, 1 - job->blend};
    int count = 2;
    if (job->with_swell) {
        Spline spline = spline_at(y, map->texture.height, map->swell_height);
        for (ptrdiff_t k = 0; k < 4; k++, count++) {
            rows[count] = map->wide_swell + (spline.first + 1 + k) * map->stride;
            weights[count] = spline.weights[k];
        }
    }
    KERNEL_PICK(normal_map_mix_rows, job->cpu)(out, rows, weights, count, map->texture.width + 2);
}

static void pack_band(void *work, int part, int parts) {
    const PackJob *job = work;
    const NormalMap *map = job->map;
    ptrdiff_t stride = map->stride;
    float *above = map->rows + 3 * stride * part, *row = above + stride, *below = row + stride;
    int first = map->texture.height * part / parts, end = map->texture.height * (part + 1) / parts;
    mix_row(job, first - 1, above);
    mix_row(job, first, row);
    for (int y = first; y < end; y++) {
        mix_row(job, y + 1, below);
        KERNEL_PICK(normal_map_pack_row, job->cpu)
        (map->texels + y * stride, above, row, below, map->texture.width);
        float *spare = above;
        above = row;
        row = below;
        below = spare;
    }
}

bool normal_map_upload(NormalMap *map, const Water *ripples, const Water *swell, float alpha,
                       const Cpu *cpu) {
    if (!resize(map, ripples, swell ? swell->desc.height : 0)) return false;
    PackJob job = {map, ripples, swell && !swell->calm, water_blend(ripples, alpha), cpu};
    if (job.with_swell) widen_swell(map, swell, water_blend(swell, alpha));
    long cells = (long)map->texture.width * map->texture.height;
    parallel_for(&cpu->parallel, pack_band, &job,
                 cpu_threads_for(cpu, cells, CELLS_WORTH_A_THREAD));
    texture_update(&map->texture, 0, map->texture.height, map->texels, map->stride);
    return true;
}

void normal_map_free(NormalMap *map) {
    texture_free(&map->texture);
    free(map->texels);
    free(map->rows);
    free(map->wide_swell);
    free(map->splines);
    *map = (NormalMap){0};
}
