#include "render/relief.h"

#include "render/relief_kernel.h"

#include <math.h>
#include <stdlib.h>

enum { CELLS_WORTH_A_THREAD = 200000 };

typedef struct {
    Relief *relief;
    const Water *ripples;
    bool with_swell;
    float blend;
    const Cpu *cpu;
} Job;

/* The cubic keeps curvature continuous, so the swell's cells leave no pattern in the caustics. */
static Spline spline_at(int cell, int cells, int swell_cells) {
    float place = ((float)cell + 0.5f) * (float)swell_cells / (float)cells - 0.5f;
    place = fminf(fmaxf(place, 0), (float)swell_cells - 1.001f);
    float t = place - floorf(place), s = 1 - t;
    return (Spline){(int)place - 1,
                    {s * s * s / 6, (4 + t * t * (3 * t - 6)) / 6, (4 + s * s * (3 * s - 6)) / 6,
                     t * t * t / 6}};
}

static bool resize(Relief *relief, const Water *ripples, int swell_height) {
    int width = ripples->desc.width, height = ripples->desc.height;
    if (relief->width == width && relief->height == height && relief->swell_height == swell_height)
        return true;
    relief_free(relief);
    size_t stride = (size_t)simd_round_up(width) + SIMD_BLOCK;
    relief->texels = malloc(stride * (size_t)height * sizeof *relief->texels);
    relief->rows = calloc(stride * 3 * CPU_THREADS_MAX, sizeof(float));
    relief->wide_swell = calloc(stride * (size_t)(swell_height + 2), sizeof(float));
    relief->splines = malloc(stride * sizeof(Spline));
    if (!relief->texels || !relief->rows || !relief->wide_swell || !relief->splines) return false;
    relief->texture = texture_create(&(TextureDesc){.unit = UNIT_RELIEF, .format = GL_RGB10_A2},
                                     width, height, NULL);
    relief->width = width;
    relief->height = height;
    relief->swell_height = swell_height;
    relief->stride = (int)stride;
    return true;
}

static void widen_swell(Relief *relief, const Water *swell, float blend) {
    float cell_ratio = (float)relief->width / (float)swell->desc.width;
    for (int x = -1; x <= relief->width; x++)
        relief->splines[x + 1] = spline_at(x, relief->width, swell->desc.width);
    float *blended = relief->rows;
    for (ptrdiff_t y = -1; y <= swell->desc.height; y++) {
        const float *now = swell->now + y * swell->stride - 1,
                    *before = swell->before + y * swell->stride - 1;
        for (int x = 0; x < swell->desc.width + 2; x++)
            blended[x] = cell_ratio * (before[x] + (now[x] - before[x]) * blend);
        float *wide = relief->wide_swell + (y + 1) * relief->stride;
        for (int x = 0; x < relief->width + 2; x++) {
            const float *cells = blended + relief->splines[x].first + 1,
                        *weights = relief->splines[x].weights;
            wide[x] = (cells[0] * weights[0] + cells[1] * weights[1]) +
                      (cells[2] * weights[2] + cells[3] * weights[3]);
        }
    }
}

/* One row of the surface as it is drawn, from a cell before its start to a cell past its end. */
static void mix_row(const Job *job, int y, float *out) {
    const Relief *relief = job->relief;
    ptrdiff_t start = (ptrdiff_t)y * job->ripples->stride - 1;
    const float *rows[6] = {job->ripples->now + start, job->ripples->before + start};
    float weights[6] = {job->blend, 1 - job->blend};
    int count = 2;
    if (job->with_swell) {
        Spline spline = spline_at(y, relief->height, relief->swell_height);
        for (ptrdiff_t k = 0; k < 4; k++, count++) {
            rows[count] = relief->wide_swell + (spline.first + 1 + k) * relief->stride;
            weights[count] = spline.weights[k];
        }
    }
    KERNEL_PICK(relief_mix_rows, job->cpu)(out, rows, weights, count, relief->width + 2);
}

static void pack_band(void *work, int part, int parts) {
    const Job *job = work;
    const Relief *relief = job->relief;
    ptrdiff_t stride = relief->stride;
    float *above = relief->rows + 3 * stride * part, *row = above + stride, *below = row + stride;
    int first = relief->height * part / parts, end = relief->height * (part + 1) / parts;
    mix_row(job, first - 1, above);
    mix_row(job, first, row);
    for (int y = first; y < end; y++) {
        mix_row(job, y + 1, below);
        KERNEL_PICK(relief_pack_row, job->cpu)
        (relief->texels + y * stride, above, row, below, relief->width);
        float *spare = above;
        above = row;
        row = below;
        below = spare;
    }
}

bool relief_upload(Relief *relief, const Water *ripples, const Water *swell, float alpha,
                   const Cpu *cpu) {
    if (!resize(relief, ripples, swell ? swell->desc.height : 0)) return false;
    Job job = {relief, ripples, swell && !swell->calm, water_blend(ripples, alpha), cpu};
    if (job.with_swell) widen_swell(relief, swell, water_blend(swell, alpha));
    long cells = (long)relief->width * relief->height;
    parallel_for(&cpu->parallel, pack_band, &job,
                 cpu_threads_for(cpu, cells, CELLS_WORTH_A_THREAD));

    texture_bind(UNIT_RELIEF, relief->texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, relief->stride);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, relief->width, relief->height, GL_RGBA,
                    GL_UNSIGNED_INT_2_10_10_10_REV, relief->texels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    return true;
}

void relief_free(Relief *relief) {
    glDeleteTextures(1, &relief->texture);
    free(relief->texels);
    free(relief->rows);
    free(relief->wide_swell);
    free(relief->splines);
    *relief = (Relief){0};
}
