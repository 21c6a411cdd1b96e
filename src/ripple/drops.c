/* Disturbing the water. A drop is added to both buffers, so it starts at rest. */
#include "base/integers.h"
#include "ripple/water_kernel.h"

#include <math.h>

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
} Footprint;

static int clamp_to_cells(double at, int size) {
    return at < 0 ? 0 : at > size ? size : (int)at;
}

/* False if the drop can change nothing. */
static bool clip_drop(Footprint *drop, const Water *water, double radii_reached) {
    if (!isfinite(drop->x + drop->y + drop->radius + drop->strength)) return false;
    const BoundaryMask *mask = &water->mask;
    double reach = radii_reached * drop->radius;
    drop->strength = fminf(fmaxf(drop->strength, -STRENGTH_MAX), STRENGTH_MAX);
    drop->x += mask->band;
    drop->y += mask->band;
    drop->left = clamp_to_cells(ceil(drop->x - reach), mask->width);
    drop->right = clamp_to_cells(drop->x + reach + 1, mask->width);
    drop->top = clamp_to_cells(ceil(drop->y - reach), mask->height);
    drop->bottom = clamp_to_cells(drop->y + reach + 1, mask->height);
    return drop->left < drop->right && drop->top < drop->bottom && drop->strength != 0;
}

static int strip_width(const Footprint *drop, int left) {
    return int_min(drop->right - left, STRIP);
}

static void add_to_row(Water *water, int y, int left, int count, const float *heights) {
    float *buffers[] = {water->now, water->before};
    for (int buffer = 0; buffer < 2; buffer++) {
        float *row = buffer_row(water, buffers[buffer], y);
        for (int i = 0; i < count; i++) row[left + i] += heights[i];
        boundary_mask_apply(&water->mask, y, left, left + count, row);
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

void water_add_crater(Water *water, float x, float y, float radius, float strength) {
    Footprint drop = {.x = x, .y = y, .radius = radius < 1 ? 1 : radius, .strength = strength};
    if (!isfinite(radius) || !clip_drop(&drop, water, CRATER_REACH)) return;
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
}

void water_add_blob(Water *water, float x, float y, float radius, float strength) {
    Footprint drop = {.x = x, .y = y, .radius = radius, .strength = strength};
    if (!clip_drop(&drop, water, 1)) return;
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
}
