/* Disturbing the water. A drop is added to both buffers, so it starts at rest. */
#include "base/integers.h"
#include "ripple/grid.h"

#include <math.h>
#include <string.h>

/* Further from its centre than this many sigmas, a crater holds under a millionth of its volume. */
#define CRATER_REACH 6.0
/* Far above any splash, and low enough that no pile of drops can overflow a float. */
#define STRENGTH_MAX 1e6f

/* Drops are worked out in strips of this many columns, which bounds the tables on the stack. */
enum { STRIP = 256 };

typedef struct {
    double x, y, radius; /* in the grid's cells */
    float strength;
    int left, right, top, bottom; /* the cells in reach; `right` and `bottom` are past them */
} PlacedDrop;

static int clamp_to_cells(double at, int size) {
    return at < 0 ? 0 : at > size ? size : (int)at;
}

static RippleStatus place_drop(PlacedDrop *drop, const Ripple *water, float x, float z,
                               float radius, float strength) {
    if (!water) return RIPPLE_NULL_ARGUMENT;
    if (!isfinite((double)x + z + radius + strength) || radius < 0) return RIPPLE_BAD_NUMBER;
    double cell = water->desc.cell_size, first_centre = 0.5 - water->mask.band;
    *drop = (PlacedDrop){.x = ((double)x - water->desc.origin_x) / cell - first_centre,
                         .y = ((double)z - water->desc.origin_z) / cell - first_centre,
                         .radius = radius / cell,
                         .strength = strength};
    return RIPPLE_OK;
}

/* False if the drop can change nothing. */
static bool clip_drop(PlacedDrop *drop, const Ripple *water, double radii_reached) {
    const BoundaryMask *mask = &water->mask;
    double reach = radii_reached * drop->radius;
    drop->strength = fminf(fmaxf(drop->strength, -STRENGTH_MAX), STRENGTH_MAX);
    drop->left = clamp_to_cells(ceil(drop->x - reach), mask->width);
    drop->right = clamp_to_cells(drop->x + reach + 1, mask->width);
    drop->top = clamp_to_cells(ceil(drop->y - reach), mask->height);
    drop->bottom = clamp_to_cells(drop->y + reach + 1, mask->height);
    return drop->left < drop->right && drop->top < drop->bottom && drop->strength != 0;
}

static int strip_width(const PlacedDrop *drop, int left) {
    return int_min(drop->right - left, STRIP);
}

static void add_to_row(Ripple *water, int y, int left, int count, const float *heights) {
    float *buffers[] = {water->now, water->before};
    for (int buffer = 0; buffer < 2; buffer++) {
        float *row = buffer_row(water, buffers[buffer], y);
        for (int i = 0; i < count; i++) row[left + i] += heights[i];
        ripple_mask_apply(&water->mask, y, left, left + count, row);
    }
    water->calm = false;
}

/* e to the power -q, for q from 0 to 18: a short series for q / 64, squared six times. The C
 * library's exp differs in its last bit between processors, which would change the hash. */
static double exp_of_minus(double q) {
    double t = q / 64, sum = 1;
    for (int term = 8; term > 0; term--) sum = 1 - t * (1.0 / term) * sum;
    for (int i = 0; i < 6; i++) sum *= sum;
    return sum;
}

/* A crater is (q - 1) e^-q, where q = r² / 2σ². With q split into its x and y parts this is
 * rim(x) bell(y) + bell(x) rim(y), so it takes one exponential a row or column, not one a cell. */
static void crater_profile(double offset, double sigma, float *bell, float *rim) {
    double sigmas = offset / sigma, q = sigmas * sigmas / 2;
    /* At extreme distances, rounding can let in cells that are out of reach. */
    double height = fabs(sigmas) <= CRATER_REACH ? exp_of_minus(q) : 0;
    *bell = (float)height;
    *rim = (float)((q - 0.5) * height);
}

RippleStatus ripple_add_crater(Ripple *water, float x, float z, float radius, float depth) {
    PlacedDrop drop = {0};
    RippleStatus status = place_drop(&drop, water, x, z, radius, depth);
    drop.radius = fmax(drop.radius, 1);
    if (status != RIPPLE_OK || !clip_drop(&drop, water, CRATER_REACH)) return status;
    for (int left = drop.left; left < drop.right; left += STRIP) {
        int count = strip_width(&drop, left);
        float bells[STRIP], rims[STRIP], heights[STRIP];
        for (int i = 0; i < count; i++)
            crater_profile(left + i - drop.x, drop.radius, &bells[i], &rims[i]);
        for (int row = drop.top; row < drop.bottom; row++) {
            float bell, rim;
            crater_profile(row - drop.y, drop.radius, &bell, &rim);
            for (int i = 0; i < count; i++)
                heights[i] = drop.strength * (rims[i] * bell + bells[i] * rim);
            add_to_row(water, row, left, count, heights);
        }
    }
    return RIPPLE_OK;
}

RippleStatus ripple_add_blob(Ripple *water, float x, float z, float radius, float height) {
    PlacedDrop drop;
    RippleStatus status = place_drop(&drop, water, x, z, radius, height);
    if (status != RIPPLE_OK || !clip_drop(&drop, water, 1)) return status;
    for (int row = drop.top; row < drop.bottom; row++) {
        double down = row - drop.y;
        for (int left = drop.left; left < drop.right; left += STRIP) {
            int count = strip_width(&drop, left);
            float heights[STRIP];
            for (int i = 0; i < count; i++) {
                double across = left + i - drop.x;
                bool inside = across * across + down * down < drop.radius * drop.radius;
                heights[i] = inside ? drop.strength : 0;
            }
            add_to_row(water, row, left, count, heights);
        }
    }
    return RIPPLE_OK;
}

RippleStatus ripple_set_heights(Ripple *water, const float *heights, int stride) {
    if (!water || !heights) return RIPPLE_NULL_ARGUMENT;
    int width = water->desc.width, band = water->mask.band;
    if (stride < width) return RIPPLE_BAD_SIZE;
    for (ptrdiff_t row = 0; row < water->desc.length; row++)
        for (int i = 0; i < width; i++)
            if (!is_between(heights[row * stride + i], -STRENGTH_MAX, STRENGTH_MAX))
                return RIPPLE_BAD_NUMBER;
    ripple_flatten(water);
    for (int row = 0; row < water->desc.length; row++)
        add_to_row(water, row + band, band, width, heights + (ptrdiff_t)row * stride);
    return RIPPLE_OK;
}

RippleStatus ripple_flatten(Ripple *water) {
    if (!water) return RIPPLE_NULL_ARGUMENT;
    if (water->calm) return RIPPLE_OK;
    size_t size = buffer_length(water) * sizeof(float);
    memset(buffer_row(water, water->now, 0), 0, size);
    memset(buffer_row(water, water->before, 0), 0, size);
    if (water->pyramid.count > 0) memset(water->pyramid.layers[0].potential, 0, size);
    water->calm = true;
    water->steps = 0;
    return RIPPLE_OK;
}
