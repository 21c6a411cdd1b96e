#include "asset/image/shrinker.h"

#include "asset/image/srgb.h"
#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

/* The filter reaches two of the result's pixels each way, so a source row adds to four of its rows.
 */
enum { REACH = 2, OPEN_ROWS = 2 * REACH + 1, LIGHT_LEVELS = 16384 };

/* Added to alpha, so that what is wholly clear keeps its colour for the GPU's own filter. */
static const float least_weight = 1.0f / 65536;

typedef float Light
    __attribute__((vector_size(16))); /* red, green, blue, each times alpha; alpha */

/* The source pixels that make one of the result's, along one axis. */
typedef struct {
    int first, count;
    const float *weights;
} Taps;

typedef struct {
    Taps *taps;
    float *weights;
} Filter;

struct Shrinker {
    Picture result;
    Filter across, down;
    int source_width, source_row, rows_done;
    Light *row;  /* the source row in hand */
    Light *sums; /* a ring of the result's open rows, each still as wide as the source */
    float to_light[256];
    uint8_t from_light[LIGHT_LEVELS];
};

static float mitchell(float x) {
    x = fabsf(x);
    if (x < 1) return ((21 * x - 36) * x * x + 16) / 18;
    return x < 2 ? (((-7 * x + 36) * x - 60) * x + 32) / 18 : 0;
}

static bool filter_init(Filter *filter, int source_size, int size) {
    double ratio = (double)source_size / size;
    size_t most_taps = (size_t)(2 * REACH * ratio) + 2;
    filter->taps = calloc((size_t)size, sizeof(Taps));
    filter->weights = calloc((size_t)size * most_taps, sizeof(float));
    if (!filter->taps || !filter->weights) return false;
    for (int i = 0; i < size; i++) {
        double centre = (i + 0.5) * ratio - 0.5, total = 0;
        int first = (int)fmax(ceil(centre - REACH * ratio), 0);
        int count = (int)fmin(floor(centre + REACH * ratio), source_size - 1) - first + 1;
        float *weights = filter->weights + (size_t)i * most_taps;
        for (int tap = 0; tap < count; tap++) {
            weights[tap] = mitchell((float)((first + tap - centre) / ratio));
            total += weights[tap];
        }
        for (int tap = 0; tap < count; tap++) weights[tap] /= (float)total;
        filter->taps[i] = (Taps){first, count, weights};
    }
    return true;
}

Shrinker *shrinker_create(int source_width, int source_height, const Picture *result) {
    Shrinker *shrinker = calloc(1, sizeof *shrinker);
    if (!shrinker) return NULL;
    shrinker->result = *result;
    shrinker->source_width = source_width;
    shrinker->row = calloc((size_t)source_width, sizeof(Light));
    shrinker->sums = calloc((size_t)source_width * OPEN_ROWS, sizeof(Light));
    if (!shrinker->row || !shrinker->sums ||
        !filter_init(&shrinker->across, source_width, result->width) ||
        !filter_init(&shrinker->down, source_height, result->height)) {
        shrinker_destroy(shrinker);
        return NULL;
    }
    for (int i = 0; i < 256; i++) shrinker->to_light[i] = srgb_to_linear((float)i / 255);
    for (int i = 0; i < LIGHT_LEVELS; i++)
        shrinker->from_light[i] =
            (uint8_t)lroundf(255 * srgb_from_linear((float)i / (LIGHT_LEVELS - 1)));
    return shrinker;
}

void shrinker_destroy(Shrinker *shrinker) {
    if (!shrinker) return;
    free(shrinker->across.taps);
    free(shrinker->across.weights);
    free(shrinker->down.taps);
    free(shrinker->down.weights);
    free(shrinker->row);
    free(shrinker->sums);
    free(shrinker);
}

static int quantise(float value, int top) {
    return int_clamp((int)(value * (float)top + 0.5f), 0, top);
}

/* Filters a finished sum across, into the result's next row. */
static void finish_row(Shrinker *shrinker, Light *sums) {
    const Picture *result = &shrinker->result;
    uint8_t *pixel = result->pixels + (size_t)shrinker->rows_done++ * (size_t)result->width * 4;
    for (int x = 0; x < result->width; x++, pixel += 4) {
        Taps taps = shrinker->across.taps[x];
        Light light = {0};
        for (int tap = 0; tap < taps.count; tap++)
            light += sums[taps.first + tap] * taps.weights[tap];
        Light colour = light / fmaxf(light[3], least_weight / 2);
        for (int i = 0; i < 3; i++)
            pixel[i] = shrinker->from_light[quantise(colour[i], LIGHT_LEVELS - 1)];
        pixel[3] = (uint8_t)quantise(light[3], 255);
    }
    memset(sums, 0, (size_t)shrinker->source_width * sizeof *sums);
}

void shrinker_add_row(Shrinker *shrinker, const uint8_t *row) {
    int width = shrinker->source_width, source_row = shrinker->source_row++;
    const float *to_light = shrinker->to_light;
    Light *lights = shrinker->row;
    for (int x = 0; x < width; x++, row += 4)
        lights[x] = (Light){to_light[row[0]], to_light[row[1]], to_light[row[2]], 1} *
                    ((float)row[3] * (1.0f / 255) + least_weight);

    for (int y = shrinker->rows_done; y < shrinker->result.height; y++) {
        Taps taps = shrinker->down.taps[y];
        int tap = source_row - taps.first;
        if (tap < 0) break;
        Light *sums = shrinker->sums + (size_t)(y % OPEN_ROWS) * (size_t)width;
        float weight = taps.weights[tap];
        for (int x = 0; x < width; x++) sums[x] += lights[x] * weight;
        if (tap == taps.count - 1) finish_row(shrinker, sums);
    }
}
