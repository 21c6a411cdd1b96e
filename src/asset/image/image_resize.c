#include "asset/image/image_resize.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The filter reaches two of the result's pixels each way, so a source row adds to four rows. */
enum { REACH = 2, OPEN_ROWS = 2 * REACH + 1 };

/* The source pixels that make one of the result's, along one axis. */
typedef struct {
    int first, count;
    const float *weights;
} Taps;

struct Resizer {
    Picture result;
    const ColourSpace *space;
    Taps *across, *down;
    int source_width, source_height, source_row, rows_done;
    LinearRgba *row;      /* the source row in hand */
    LinearRgba *sums;     /* a ring of the result's open rows, each still as wide as the source */
    LinearRgba *finished; /* one of them, filtered across */
};

static float mitchell(float x) {
    x = fabsf(x);
    if (x < 1) return ((21 * x - 36) * x * x + 16) / 18;
    return x < 2 ? (((-7 * x + 36) * x - 60) * x + 32) / 18 : 0;
}

/* The taps of each pixel along one axis, and after them their weights. For free(). */
static Taps *make_filter(int source_size, int size) {
    double ratio = (double)source_size / size;
    size_t most_taps = (size_t)(2 * REACH * ratio) + 2;
    Taps *taps = calloc((size_t)size, sizeof(Taps) + most_taps * sizeof(float));
    for (int i = 0; taps && i < size; i++) {
        double centre = (i + 0.5) * ratio - 0.5, total = 0;
        int first = (int)fmax(ceil(centre - REACH * ratio), 0);
        int count = (int)fmin(floor(centre + REACH * ratio), source_size - 1) - first + 1;
        float *weights = (float *)(taps + size) + (size_t)i * most_taps;
        for (int tap = 0; tap < count; tap++) {
            weights[tap] = mitchell((float)((first + tap - centre) / ratio));
            total += weights[tap];
        }
        for (int tap = 0; tap < count; tap++) weights[tap] /= (float)total;
        taps[i] = (Taps){first, count, weights};
    }
    return taps;
}

Resizer *resizer_create(int source_width, int source_height, const ColourSpace *space,
                        const Picture *result) {
    Resizer *resizer = calloc(1, sizeof *resizer);
    if (!resizer) return NULL;
    *resizer = (Resizer){.result = *result,
                         .space = space,
                         .across = make_filter(source_width, result->width),
                         .down = make_filter(source_height, result->height),
                         .source_width = source_width,
                         .source_height = source_height,
                         .row = calloc((size_t)source_width, sizeof(LinearRgba)),
                         .sums = calloc((size_t)source_width * OPEN_ROWS, sizeof(LinearRgba)),
                         .finished = calloc((size_t)result->width, sizeof(LinearRgba))};
    if (resizer->across && resizer->down && resizer->row && resizer->sums && resizer->finished)
        return resizer;
    resizer_destroy(resizer);
    return NULL;
}

void resizer_destroy(Resizer *resizer) {
    if (!resizer) return;
    free(resizer->across);
    free(resizer->down);
    free(resizer->row);
    free(resizer->sums);
    free(resizer->finished);
    free(resizer);
}

static void write_row(Resizer *resizer, const LinearRgba *linear) {
    const Picture *result = &resizer->result;
    uint8_t *pixels = picture_pixel(result, 0, resizer->rows_done++);
    colour_space_encode(resizer->space, pixels, linear, result->width);
}

/* Filters a finished sum across, into the result's next row. */
static void finish_row(Resizer *resizer, LinearRgba *sums) {
    for (int x = 0; x < resizer->result.width; x++) {
        Taps taps = resizer->across[x];
        LinearRgba light = {0};
        for (int tap = 0; tap < taps.count; tap++)
            light += sums[taps.first + tap] * taps.weights[tap];
        resizer->finished[x] = light;
    }
    write_row(resizer, resizer->finished);
    memset(sums, 0, (size_t)resizer->source_width * sizeof *sums);
}

void resizer_add_row(Resizer *resizer, const void *row) {
    int width = resizer->source_width, source_row = resizer->source_row++;
    LinearRgba *linear = resizer->row;
    colour_space_decode(resizer->space, linear, row, width);
    if (resizer->result.width == width && resizer->result.height == resizer->source_height) {
        write_row(resizer, linear);
        return;
    }
    for (int y = resizer->rows_done; y < resizer->result.height; y++) {
        Taps taps = resizer->down[y];
        int tap = source_row - taps.first;
        if (tap < 0) break;
        LinearRgba *sums = resizer->sums + (size_t)(y % OPEN_ROWS) * (size_t)width;
        float weight = taps.weights[tap];
        for (int x = 0; x < width; x++) sums[x] += linear[x] * weight;
        if (tap == taps.count - 1) finish_row(resizer, sums);
    }
}
